"""Clauses, and the ways in which English joins them."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts.tracing import BEGIN, CLOSE, OPEN, trace
from graphprose.lang.en.frames import Frame, Shape, Slot, build_frame
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import Tense, inflect, is_participle, is_plural, plural, simple_past, singular
from graphprose.lang.en.phrases import Pronouns, listed, possessive
from graphprose.lang.en.words import PREPOSITIONS

HAS = build_frame(Shape.VERB, "has")
IS = build_frame(Shape.VERB, "is")

_PLACING = (" in ", " located in ", " based in ", " from ", " at ")
_OF_A_LAND = ("content", "leadership")
_LOWER_CASE_START = re.compile(f"((?:{OPEN}[0-9,]+{BEGIN})*)([a-zà-ÿ])(?=[a-zà-ÿ'-]*(?:[ ,{CLOSE}]|$))")
_CLOSED = re.compile(f'(?:[.]|[.!?]{CLOSE}*["”]){CLOSE}*$')


class Clause(Struct):
    """A clause without its subject. For a noun frame `lead` is the noun, and for an object-first frame the objects."""

    frame: Frame
    lead: str
    verb: str
    rest: str
    after: str = ""
    """What follows the subject of an object-first frame."""


def build_clause(frame: Frame, objects: str, count: int, tense: Tense, many: bool, one: bool = False) -> Clause:
    """`count` objects, and a subject that is plural if `many`. `one` is for the number 1, as in "has 1 page"."""
    if tense is not Tense.PRESENT and _is_perfect(frame):
        # "has played for" is "played for" once it is over, and is already fit for "since".
        participle, _, before = frame.before[1:].partition(" ")
        if tense is Tense.PAST:
            return Clause(frame, "", inflect(simple_past(participle), tense, many), f" {before}{objects}{frame.after}")
        tense = Tense.PRESENT
    if frame.shape is Shape.VERB:
        after = singular(frame.after) if one and frame.after else frame.after
        return Clause(frame, "", inflect(frame.verb, tense, many), _before(frame, count) + objects + after)
    if frame.shape is Shape.OBJECT_FIRST:
        return Clause(
            frame,
            objects,
            inflect(frame.verb, tense, count > 1 or frame.verb in ("are", "were")),
            frame.before,
            frame.after,
        )
    noun = plural(frame.noun) if count > 1 and frame.verb in ("is", "was") else frame.noun
    plural_noun = is_plural(noun) or frame.verb in ("are", "were", "include")
    return Clause(frame, noun, inflect(frame.verb, tense, plural_noun), frame.before + objects + frame.after)


def _before(frame: Frame, count: int) -> str:
    """A noun that introduces the objects agrees with them: "belongs to the families A and B"."""
    lead, found, noun = frame.before.rpartition(" the ")
    if (
        count == 1
        or not found
        or frame.slot not in (Slot.NAME, Slot.CODE)
        or not noun
        or noun.split()[-1] in PREPOSITIONS
    ):
        return frame.before
    return f"{lead}{found}{plural(noun.rstrip())} "


def _is_perfect(frame: Frame) -> bool:
    return frame.shape is Shape.VERB and frame.verb == "has" and is_participle(frame.before[1:].partition(" ")[0])


@lru_cache(maxsize=64)
def with_also(frame: Frame) -> Frame:
    return replace(frame, before=" also ")


def flag_clause(frame: Frame, facts: list[int], tense: Tense, many: bool) -> Clause:
    """A clause whose own words are the value, as "not retired" is."""
    verb = inflect(frame.verb, tense, is_plural(frame.noun) if frame.shape is Shape.NOUN else many)
    if not frame.before:
        return Clause(frame, "", trace(verb, facts), "")
    return Clause(frame, frame.noun, verb, " " + trace(frame.before[1:], facts))


@lru_cache(maxsize=4096)
def absent_frame(noun: str) -> Frame:
    return build_frame(Shape.VERB, "has", f" no {noun}", slot=Slot.FLAG)


@lru_cache(maxsize=4096)
def noun_frame(noun: str) -> Frame:
    return build_frame(Shape.NOUN, "is", noun=noun)


@lru_cache(maxsize=4096)
def flipped(frame: Frame, noun: str) -> Frame:
    """The frame with its object as the topic."""
    if frame.inverse:
        return frame.inverse
    if frame.shape is Shape.OBJECT_FIRST:
        return build_frame(Shape.VERB, frame.verb, frame.before, frame.after)
    if frame.shape is Shape.VERB and frame.slot in (Slot.ANY, Slot.NAME):
        return build_frame(Shape.OBJECT_FIRST, frame.verb, frame.before, frame.after)
    noun = frame.noun or noun
    return build_frame(Shape.VERB, "is", f" {'among ' * is_plural(noun)}the {noun} of ")


def classifies(frame: Frame) -> bool:
    """Does it say what its subject is, as "is a city" does?"""
    return (
        frame.slot in (Slot.A, Slot.ROLE)
        and frame.verb == "is"
        and frame.before == " "
        and not frame.after
        and frame.shape is Shape.VERB
    )


def as_modifier(clause: Clause, person: bool) -> str | None:
    """The clause as words after a noun: "in Denmark", "directed by Ridley Scott"."""
    frame = clause.frame
    if frame.shape is not Shape.VERB or frame.verb not in ("is", "was"):
        return None
    if frame.before in _PLACING:
        return clause.rest.removeprefix(" located")
    made = not person and frame.topic in ("making", "origin") and frame.before.endswith(" by ")
    return clause.rest if made and (_is_passive(clause) or frame.before == " by ") else None


def as_attribute(clause: Clause) -> str | None:
    """ "has a population of 900" as "a population of 900"."""
    frame = clause.frame
    plain = frame.before.startswith((" a ", " an ", " the ")) or frame.before == " "
    return (
        clause.rest[1:]
        if frame.shape is Shape.VERB and frame.verb == "has" and plain and " " not in clause.verb
        else None
    )


def as_alias(clause: Clause) -> str | None:
    """The clause as words between commas after a name: ", also known as Bo,"."""
    return f",{clause.rest}," if clause.frame.before == " also known as " and ", " not in clause.rest else None


def as_continuation(first: Clause, second: Clause) -> str | None:
    """What is left of the second after the words that they share: "belongs to the genus A" and "the family B"."""
    shared, found, _ = first.frame.before.rpartition(" the ")
    alike = first.verb == second.verb and first.frame.shape is second.frame.shape is Shape.VERB
    alike = alike and all(clause.rest.startswith(shared + found) for clause in (first, second))
    if (
        alike
        and shared
        and found
        and second.frame.before.startswith(shared + found)
        and not first.frame.after + second.frame.after
    ):
        return second.rest[len(shared) + 1 :]
    return None


def with_attribute(attribute: str) -> str:
    return f" with {attribute}"


def event_part(clause: Clause, after: Clause) -> str:
    """What the clause adds to its event: " on 3 May" from "was born on 3 May". "Paris, Texas" closes its comma first."""
    return (
        "," * (", " in after.rest.rpartition(" and ")[2] and " and " not in after.rest)
        + clause.rest[len(clause.frame.event) - len(clause.frame.verb) :]
    )


def shared_agent(first: Clause, second: Clause, facts: list[int]) -> str | None:
    """ "written and directed by Ann" from two passives with one agent. `facts` are those of the first."""
    one, other = first.frame.before.split(), second.frame.before.split()
    if first.verb != second.verb or first.lead or second.lead or not one[1:] == other[1:] == ["by"]:
        return None
    if not all(
        clause.rest.startswith(clause.frame.before) and clause.rest.count(OPEN) == 1 for clause in (first, second)
    ):
        return None
    lead, _, agent = second.rest.partition(OPEN)
    return f" {one[0]} and{lead}{trace(OPEN + agent, facts)}"


def has_perfect(frame: Frame) -> bool:
    """Can it take "since"? A frame in the past cannot."""
    return inflect(frame.verb, Tense.PERFECT, False) != frame.verb


def _is_passive(clause: Clause) -> bool:
    return clause.verb in ("is", "was", "are", "were") and is_participle(clause.frame.before[1:].partition(" ")[0])


def verb_phrases(clauses: Sequence[Clause]) -> str:
    """Verb clauses with one subject. A verb that they all share is said once: "was built by A and sold to B"."""
    first = clauses[0]
    if len(clauses) == 1:
        return first.verb + first.rest
    if all(clause.verb == first.verb for clause in clauses) and (
        all(map(_is_passive, clauses)) or all(as_attribute(clause) for clause in clauses)
    ):
        return f"{first.verb} {_coordinated([clause.rest[1:] for clause in clauses])}"
    return _coordinated([clause.verb + clause.rest for clause in clauses])


def _coordinated(parts: Sequence[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    crowded = " and " in parts[-2]
    return f"{', '.join(parts[:-1])}{',' * crowded} and {parts[-1]}"


def _runs(clauses: Sequence[Clause]) -> list[list[Clause]]:
    """Neighbouring verb clauses share their subject. Any other clause stands alone."""
    runs: list[list[Clause]] = []
    for clause in clauses:
        if runs and clause.frame.shape is Shape.VERB is runs[-1][0].frame.shape:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return runs


def _with_pronoun(run: list[Clause], pronouns: Pronouns) -> str:
    first = run[0]
    if first.frame.shape is Shape.VERB:
        return f"{pronouns[0]} {verb_phrases(run)}"
    if first.frame.shape is Shape.NOUN:
        return f"{pronouns[1]} {first.lead} {first.verb}{first.rest}"
    return f"{first.lead} {first.verb}{first.rest}{pronouns[2]}{first.after}"


def _with_name(run: list[Clause], name: str, kind: Kind | None, many: bool) -> str:
    first = run[0]
    if first.frame.shape is Shape.VERB:
        return f"{name} {verb_phrases(run)}"
    if first.frame.shape is Shape.OBJECT_FIRST:
        return f"{first.lead} {first.verb}{first.rest}{name}{first.after}"
    short = kind is Kind.PERSON or " " not in name
    if short and ", " not in name and not name.endswith((")" + CLOSE, ",", '"')):
        return f"{possessive(name, many)} {first.lead} {first.verb}{first.rest}"
    return f"the {first.lead} of {name} {first.verb}{first.rest}"


def sentence(
    clauses: Sequence[Clause], name: str, pronouns: Pronouns | None, kind: Kind | None, many: bool
) -> tuple[str, str]:
    """One sentence, opening with the subject's name and opening with a pronoun. Without pronouns, both have the name."""
    runs = _runs(clauses)
    first = runs[0][0]
    if classifies(first.frame) and len(runs[0]) > 1 and kind and not first.rest.endswith(")"):
        pronoun = "who" if kind is Kind.PERSON else "that"
        runs[0] = [Clause(first.frame, "", first.verb, f"{first.rest} {pronoun} {verb_phrases(runs[0][1:])}")]
    if first.frame.shape is Shape.NOUN and len(runs) > 1 and runs[1][0].frame.shape is Shape.VERB:
        aside = f"{name.removesuffix(',')}, whose {first.lead} {first.verb}{first.rest},"
        opening, others = _with_name(runs[1], aside, kind, many), runs[2:]
    else:
        opening, others = _with_name(runs[0], name, kind, many), runs[1:]
    named = _coordinated(
        [opening, *(_with_pronoun(run, pronouns) if pronouns else _with_name(run, name, kind, many) for run in others)]
    )
    if pronouns is None or (first.frame.shape is Shape.OBJECT_FIRST and kind is not Kind.PERSON):
        return named, named
    return named, _coordinated([_with_pronoun(run, pronouns) for run in runs])


def can_be_relative(clause: Clause, kind: Kind | None) -> bool:
    """ "whose" suits anything, but "who" and "which" need the kind."""
    frame = clause.frame
    if frame.shape is Shape.OBJECT_FIRST:
        return kind is Kind.PLACE and frame.before.endswith(" in ") and not clause.after
    return frame.shape is Shape.NOUN or kind is not None or classifies(frame)


def relative(clauses: Sequence[Clause], kind: Kind | None, placed: bool) -> str:
    """What follows a name to tell of its bearer: ", who was born in Oslo". `placed` says that it follows "in"."""
    first = clauses[0]
    if classifies(first.frame) and (kind is None or (len(clauses) == 1 and kind is not Kind.PERSON)):
        return "," + first.rest + (f" {_relative_runs(clauses[1:], 'that')}" if len(clauses) > 1 else "")
    if kind is Kind.PLACE:
        if placed and len(clauses) == 1 and first.verb == "is" and first.frame.before == " located in ":
            return ", " + first.rest.removeprefix(" located in ").replace(
                "the ", "in the ", first.rest.startswith(" located in the ")
            )
        if all(clause.frame.shape is not Shape.VERB and clause.frame.topic in _OF_A_LAND for clause in clauses):
            return ", where " + _coordinated([_there(clause) for clause in clauses])
    return ", " + _relative_runs(clauses, "who" if kind is Kind.PERSON else "which")


def _there(clause: Clause) -> str:
    """A clause about a place, with the place left out."""
    if clause.frame.shape is Shape.NOUN:
        return f"the {clause.lead} {clause.verb}{clause.rest}"
    return f"{clause.lead} {clause.verb}{clause.rest.removesuffix(' in ')}"


def without_class_noun(frame: Frame) -> Frame:
    """ "shows the item {o}" as "shows {o}", for an object that brings its own noun."""
    before, found, _ = frame.before.rpartition(" the ")
    return (
        build_frame(Shape.VERB, frame.verb, before + " ")
        if found and frame.slot is Slot.NAME and frame.shape is Shape.VERB and not frame.before.endswith(" of ")
        else frame
    )


def restrictive(clauses: Sequence[Clause], kind: Kind | None) -> str:
    """What follows a noun to say which one is meant: " with a price of 5 that is sold by Acme"."""
    attributes = [attribute for clause in clauses if (attribute := as_attribute(clause))]
    others = [clause for clause in clauses if not as_attribute(clause)]
    pronoun = "who" if kind is Kind.PERSON else "that"
    if not others:
        return with_attribute(listed(attributes)) if attributes else ""
    if len(clauses) == 1 and _is_passive(clauses[0]):
        return clauses[0].rest
    return " " + _relative_runs(clauses, pronoun)


def _relative_runs(clauses: Sequence[Clause], pronoun: str) -> str:
    def relative_run(run: list[Clause]) -> str:
        first = run[0]
        if first.frame.shape is Shape.VERB:
            return f"{pronoun} {verb_phrases(run)}"
        return (
            f"whose {first.lead} {first.verb}{first.rest}"
            if first.frame.shape is Shape.NOUN
            else f"where {_there(first)}"
        )

    return _coordinated([relative_run(run) for run in _runs(clauses)])


def existential(noun: str, clauses: Sequence[Clause], kind: Kind | None) -> str:
    """The first sentence about something that has no name."""
    return f"there is {noun}{restrictive(clauses, kind)}"


def mentioned_only(name: str) -> str:
    """For something of which nothing else is known."""
    return f"the data mentions {name}"


def one_sentence(sentences: Sequence[str]) -> str:
    return ", and ".join(sentences)


def headed(name: str, text: str) -> str:
    """A passage under the name of what it belongs to."""
    return f"{capitalised(name)}: {text}"


def capitalised(words: str) -> str:
    """A word such as "iPhone" or "n17" keeps its spelling."""
    start = _LOWER_CASE_START.match(words)
    return f"{start[1]}{start[2].upper()}{words[start.end() :]}" if start else words


def finished(words: str) -> str:
    return capitalised(words) + ("" if _CLOSED.search(words[-12:]) else ".")
