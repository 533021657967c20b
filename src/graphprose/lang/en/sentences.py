"""Clauses joined into sentences, by coordination and by relative clauses."""

import re
from collections.abc import Sequence

from graphprose.facts.tracing import BEGIN, CLOSE, OPEN
from graphprose.lang.en.clauses import Clause
from graphprose.lang.en.frames import Shape
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.phrases import Pronouns, listed, possessive

_VERB, _NOUN = Shape.VERB, Shape.NOUN
# "where the capital is" suits these topics, and "where the area is" would not.
_OF_A_LAND = ("content", "leadership")
_LOWER_CASE_START = re.compile(f"((?:{OPEN}[0-9,]+{BEGIN})*)([a-zà-ÿ])(?=[a-zà-ÿ'-]*(?:[ ,{CLOSE}]|$))")
# A relative clause cannot follow "a city until 1950".
_QUALIFIED = re.compile(r"\)\Z| (?:since|until) ")
_CLOSED = re.compile(f'[.!?]{CLOSE}*["”]?{CLOSE}*$')


def _coordinated(parts: Sequence[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    return f"{', '.join(parts[:-1])}{',' if ' and ' in parts[-2] else ''} and {parts[-1]}"


def _verb_phrases(clauses: Sequence[Clause]) -> str:
    """A verb that they all share is said once: "was built by A and sold to B"."""
    first = clauses[0]
    if len(clauses) == 1:
        return first.verb + first.rest
    if first.verb == clauses[1].verb == clauses[-1].verb and (
        all(clause.frame.passive for clause in clauses) or all(clause.frame.attribute for clause in clauses)
    ):
        return f"{first.verb} {_coordinated([clause.rest[1:] for clause in clauses])}"
    return _coordinated([clause.verb + clause.rest for clause in clauses])


def _runs(clauses: Sequence[Clause]) -> list[list[Clause]]:
    """Neighbouring verb clauses share their subject. Any other clause stands alone."""
    runs = [[clauses[0]]]
    for clause in clauses[1:]:
        if clause.frame.shape is _VERB is runs[-1][0].frame.shape:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return runs


def _who_or(pronoun: str, kind: Kind | None) -> str:
    return "who" if kind is Kind.PERSON else pronoun


def _with_pronoun(run: list[Clause], pronouns: Pronouns) -> str:
    first = run[0]
    if first.frame.shape is _VERB:
        return f"{pronouns[0]} {_verb_phrases(run)}"
    if first.frame.shape is _NOUN:
        return f"{pronouns[1]} {first.lead} {first.verb}{first.rest}"
    return f"{first.lead} {first.verb}{first.rest}{pronouns[2]}{first.after}"


def _with_name(run: list[Clause], name: str, kind: Kind | None, many: bool) -> str:
    first = run[0]
    if first.frame.shape is _VERB:
        if first.frame.classifies and len(run) > 1 and kind and not _QUALIFIED.search(first.rest):
            return f"{name} {first.verb}{first.rest} {_who_or('that', kind)} {_verb_phrases(run[1:])}"
        return f"{name} {_verb_phrases(run)}"
    if first.frame.shape is not _NOUN:
        return f"{first.lead} {first.verb}{first.rest}{name}{first.after}"
    if (kind is Kind.PERSON or " " not in name) and ", " not in name and not name.endswith((")" + CLOSE, ",", '"')):
        return f"{possessive(name, many)} {first.lead} {first.verb}{first.rest}"
    return f"the {first.lead} of {name} {first.verb}{first.rest}"


def named_sentence(
    clauses: Sequence[Clause], name: str, pronouns: Pronouns | None, kind: Kind | None, many: bool
) -> str:
    runs = _runs(clauses)
    if len(runs) == 1:
        return _with_name(runs[0], name, kind, many)
    first, subject = runs[0][0], name
    if first.frame.shape is _NOUN and runs[1][0].frame.shape is _VERB:
        subject = f"{name.removesuffix(',')}, whose {first.lead} {first.verb}{first.rest},"
        del runs[0]
    others = [_with_pronoun(run, pronouns) if pronouns else _with_name(run, name, kind, many) for run in runs[1:]]
    return _coordinated([_with_name(runs[0], subject, kind, many), *others])


def pronoun_sentence(clauses: Sequence[Clause], pronouns: Pronouns) -> str:
    return _coordinated([_with_pronoun(run, pronouns) for run in _runs(clauses)])


def can_be_relative(clause: Clause, kind: Kind | None) -> bool:
    """ "whose" suits anything, but "who" and "which" need the kind."""
    frame = clause.frame
    if frame.shape is Shape.OBJECT_FIRST:
        return kind is Kind.PLACE and frame.before.endswith(" in ") and not clause.after
    return frame.shape is _NOUN or kind is not None or frame.classifies


def relative(clauses: Sequence[Clause], kind: Kind | None, placed: bool) -> str:
    """What follows a name to tell of its bearer: ", who was born in Oslo". `placed` says that it locates something."""
    first = clauses[0]
    if first.frame.classifies and (kind is None or (len(clauses) == 1 and kind is not Kind.PERSON)):
        return "," + first.rest + (f" {_relatives(clauses[1:], 'that')}" if len(clauses) > 1 else "")
    if kind is Kind.PLACE:
        if placed and len(clauses) == 1 and first.verb == "is" and first.frame.before == " located in ":
            place = first.rest.removeprefix(" located in ")
            return f", in {place}" if place.startswith("the ") else f", {place}"
        if all(clause.frame.shape is not _VERB and clause.frame.topic in _OF_A_LAND for clause in clauses):
            return ", where " + _coordinated([_there(clause) for clause in clauses])
    return ", " + _relatives(clauses, _who_or("which", kind))


def restrictive(clauses: Sequence[Clause], kind: Kind | None) -> str:
    """What follows a noun to say which one is meant: " with a price of 5", " that is sold by Acme"."""
    if not clauses:
        return ""
    if all(clause.frame.attribute and clause.verb == "has" for clause in clauses):
        return " with " + listed([clause.rest[1:] for clause in clauses])
    if len(clauses) == 1 and clauses[0].frame.passive and " " not in clauses[0].verb:
        return clauses[0].rest
    return " " + _relatives(clauses, _who_or("that", kind))


def _there(clause: Clause) -> str:
    """A clause about a place, with the place left out."""
    if clause.frame.shape is _NOUN:
        return f"the {clause.lead} {clause.verb}{clause.rest}"
    return f"{clause.lead} {clause.verb}{clause.rest.removesuffix(' in ')}"


def _relatives(clauses: Sequence[Clause], pronoun: str) -> str:
    parts = []
    for run in _runs(clauses):
        if run[0].frame.shape is Shape.OBJECT_FIRST:
            parts.append(f"where {_there(run[0])}")
        else:
            parts.append(_with_pronoun(run, (pronoun, "whose", pronoun)))
    return _coordinated(parts)


def existential(noun: str, clauses: Sequence[Clause], kind: Kind | None) -> str:
    """The first sentence about something that has no name."""
    return f"there is {noun}{restrictive(clauses, kind)}"


def one_sentence(sentences: Sequence[str]) -> str:
    return ", and ".join(sentences)


def headed(name: str, text: str) -> str:
    """A passage under the name of what it belongs to."""
    return f"{_capitalised(name)}: {text}"


def _capitalised(words: str) -> str:
    """A word such as "iPhone" or "n17" keeps its spelling."""
    start = _LOWER_CASE_START.match(words)
    return f"{start[1]}{start[2].upper()}{words[start.end() :]}" if start else words


def finished(words: str) -> str:
    closed = words.rstrip(CLOSE)[-1] in '.!?"”' and _CLOSED.search(words[-12:])
    return _capitalised(words) + ("" if closed else ".")
