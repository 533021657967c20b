"""Worded clauses, joined by coordination and as relative clauses."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import CLOSE, trace
from graphprose.facts.values import Name
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.names import is_role
from graphprose.lang.en.phrases import Pronouns, listed, possessive
from graphprose.lang.en.qualifiers import qualifying_words
from graphprose.lang.en.words import PREPOSITIONS
from graphprose.lang.notation import Slot
from graphprose.planning.plans import Clause, Shape, runs_of
from graphprose.planning.value_lists import share_object

_VERB, _NOUN, _PERSON, _CODE = Shape.VERB, Shape.NOUN, Kind.PERSON, Slot.CODE
_PERFECT = ("has", "have")
# "where the capital is" suits these topics, and "where the area is" would not.
_OF_A_LAND = ("content", "leadership")


class Words(Struct, gc=False):
    """A clause without its subject."""

    clause: Clause
    frame: Frame
    verb: str
    before: str
    objects: str
    after: str
    """All that follows the second term."""

    @property
    def rest(self) -> str:
        """What follows the verb, unless the object comes first."""
        return self.before + self.objects + self.after


def flag_words(clause: Clause, frame: Frame) -> Words:
    """A clause whose own words are the value, as "not retired" is."""
    facts = [at for message in clause.messages for at in message.facts]
    after = "".join(qualifying_words(each.arguments, frame.since, True) for each in clause.messages if each.arguments)
    if not frame.before:
        return Words(clause, frame, trace(frame.verb, facts), "", "", after)
    return Words(clause, frame, frame.verb, " ", trace(frame.before.lstrip(), facts), after)


def _coordinated(parts: Sequence[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    return f"{', '.join(parts[:-1])}{',' if ' and ' in parts[-2] else ''} and {parts[-1]}"


def _verb_phrases(clauses: Sequence[Words]) -> str:
    """A verb that they all share is said once: "was built by A and sold to B"."""
    first = clauses[0]
    if len(clauses) == 1:
        return first.verb + first.before + first.objects + first.after
    if first.clause.messages[0].subject.encyclopedic and all(_ends_alike(first, each) for each in clauses):
        return _with_one_object(clauses)
    if first.clause.messages[0].subject.encyclopedic:
        clauses = [first, *(_with_there(each, previous) for previous, each in pairwise(clauses))]
    if first.verb == clauses[1].verb == clauses[-1].verb:
        if all(clause.frame.passive for clause in clauses):
            return f"{first.verb} {_coordinated([clause.rest.lstrip() for clause in clauses])}"
        if first.clause.messages[0].subject.encyclopedic and (
            all(map(_opens_with_preposition, clauses))
            or all(each.before.startswith(" the ") for each in clauses)
            or (first.verb == "has" and all(each.before.endswith(" by ") for each in clauses))
        ):
            return f"{first.verb} {_coordinated([clause.rest.lstrip() for clause in clauses])}"
        if first.verb == "had" and all(_is_figure(each) and each.after == first.after for each in clauses):
            # One date serves them all.
            return f"had {_coordinated([(each.before + each.objects).lstrip() for each in clauses])}{first.after}"
        if all(clause.frame.attribute or (first.verb == "had" and _is_figure(clause)) for clause in clauses):
            runs = [[first.rest.lstrip()]]
            for previous, clause in pairwise(clauses):
                runs += [[]] * _would_absorb(previous, clause)
                runs[-1].append(clause.rest.lstrip())
            return _coordinated([f"{first.verb} {_coordinated(run)}" for run in runs])
    return _coordinated([clause.verb + clause.before + clause.objects + clause.after for clause in clauses])


def _with_there(words: Words, previous: Words) -> Words:
    """ "was founded in Oslo in 1900 and is headquartered there"."""
    (message, *others), earlier = words.clause.messages, [previous.clause, *(part for _, part in previous.clause.parts)]
    places = [one.entity for each in earlier if each.sense.object_kind is Kind.PLACE for one in each.messages]
    if others or message.arguments or not words.before.endswith(" in ") or places != [message.entity]:
        return words
    return replace(words, before=words.before.removesuffix("in "), objects=trace("there", message.facts))


def _ends_alike(first: Words, other: Words) -> bool:
    link = first.frame.link
    return (
        link not in (" ", " of ")
        and other.before.endswith(link)
        and not other.after
        and (other.verb in _PERFECT) is (first.verb in _PERFECT)
        and share_object(first.clause, other.clause)
    )


def _with_one_object(clauses: Sequence[Words]) -> str:
    """ "was born, worked and died in Leiden", "has music and lyrics by Bo"."""
    first, link = clauses[0], clauses[0].frame.link
    verbs = [each.verb + each.before.removesuffix(link) for each in clauses]
    if all(each.verb == first.verb and each.before != link for each in clauses):
        verbs[1:] = [each.removeprefix(first.verb + " ") for each in verbs[1:]]
    facts = [at for each in clauses[1:] for message in each.clause.messages for at in message.facts]
    return _coordinated(verbs) + link + trace(first.objects, facts)


def _opens_with_preposition(words: Words) -> bool:
    return words.before[1:].partition(" ")[0] in PREPOSITIONS


def _is_figure(words: Words) -> bool:
    """Is it one amount as of one date?"""
    message, *others = words.clause.messages
    return not (others or words.frame.after) and [each.role for each in message.arguments] == [Role.MOMENT]


def _would_absorb(first: Words, second: Words) -> bool:
    """Without its verb, the second would read as part of the first: "a price of 5 and 2 doors"."""
    if _is_figure(first) and _is_figure(second):
        return False
    last = first.clause.messages[-1]
    if last.arguments or (type(last.value) is Name and first.before.rstrip().rpartition(" ")[2] in PREPOSITIONS):
        return True
    return second.frame.attribute and second.before == " " and first.before.endswith(" of ")


def _who_or(pronoun: str, kind: Kind | None) -> str:
    return "who" if kind is Kind.PERSON else pronoun


def _with_pronoun(run: Sequence[Words], pronouns: Pronouns) -> str:
    first = run[0]
    if first.frame.shape is _VERB:
        return f"{pronouns[0]} {_verb_phrases(run)}"
    if first.frame.shape is _NOUN:
        return f"{pronouns[1]} {first.frame.noun} {first.verb}{first.before}{first.objects}{first.after}"
    return f"{first.objects} {first.verb}{first.before}{pronouns[2]}{first.after}"


def _with_name(run: Sequence[Words], name: str, kind: Kind | None, many: bool, familiar: bool = False) -> str:
    first = run[0]
    if first.frame.shape is _VERB:
        if first.frame.classifies and len(run) > 1 and kind and not _is_qualified(first.clause):
            if len(run) == 2 and kind is not Kind.PERSON and _needs_no_verb(run[1], first):
                return f"{name} {first.verb}{first.rest}{run[1].rest}"
            return f"{name} {first.verb}{first.rest} {_who_or('that', kind)} {_verb_phrases(run[1:])}"
        return f"{name} {_verb_phrases(run)}"
    if first.frame.shape is not _NOUN:
        return f"{first.objects} {first.verb}{first.before}{name}{first.after}"
    is_light = name.count(" ") <= 2 and (familiar or (name.startswith(("the ", "this ")) and name.islower()))
    if (
        (kind is _PERSON or " " not in name or is_light)
        and ", " not in name
        and not name.rstrip(CLOSE).endswith((")", ",", '"'))
    ):
        return f"{possessive(name, many)} {first.frame.noun} {first.verb}{first.rest}"
    if first.clause.topic == "contact" and first.frame.slot is Slot.CODE and is_possession(first.clause):
        return f"{name} {'have' if many else 'has'} {as_attribute(first)}"
    return f"the {first.frame.noun} of {name} {first.verb}{first.rest}"


def _needs_no_verb(clause: Words, lead: Words) -> bool:
    """ "a club founded in 1880". In "a club that was managed by Bo" only the verb shows that it is over."""
    return clause.frame.passive and clause.verb in ("is", "was") and clause.clause.when is lead.clause.when


def _is_qualified(clause: Clause) -> bool:
    """A relative clause cannot follow "a city until 1950"."""
    parts = [clause, *(part for _, part in clause.parts)]
    return any(message.arguments for part in parts for message in part.messages)


def named_sentence(
    clauses: Sequence[Words], name: str, pronouns: Pronouns | None, kind: Kind | None, many: bool, familiar: bool
) -> str:
    if len(clauses) == 1 or len(runs := runs_of(clauses)) == 1:
        return _with_name(clauses, name, kind, many, familiar)
    first, subject, second = runs[0][0], name, runs[1][0]
    if not pronouns and all(is_possession(each.clause) for each in clauses):
        return f"{name} has {_coordinated([as_attribute(each) for each in clauses])}"
    if len(clauses) == 2 and first.frame.classifies and second.frame.shape is _NOUN and not _is_qualified(first.clause):
        return f"{name} {first.verb}{first.rest} whose {second.frame.noun} {second.verb}{second.rest}"
    if first.frame.shape is _NOUN and second.frame.shape is _VERB:
        subject = f"{name.removesuffix(',')}, whose {first.frame.noun} {first.verb}{first.rest},"
        del runs[0]
    others = [_with_pronoun(run, pronouns) if pronouns else _with_name(run, name, kind, many) for run in runs[1:]]
    return _coordinated([_with_name(runs[0], subject, kind, many, familiar), *others])


def pronoun_sentence(clauses: Sequence[Words], pronouns: Pronouns) -> str:
    if len(clauses) == 1:
        return _with_pronoun(clauses, pronouns)
    return _coordinated([_with_pronoun(run, pronouns) for run in runs_of(clauses)])


def relative(clauses: Sequence[Words], kind: Kind | None, placed: bool) -> str:
    """What follows a name to tell of its bearer: ", who was born in Oslo". `placed` says that it locates something."""
    first = clauses[0]
    if first.frame.classifies and (kind is None or (len(clauses) == 1 and kind is not Kind.PERSON)):
        return "," + first.rest + (f" {_relatives(clauses[1:], 'that')}" if len(clauses) > 1 else "")
    if kind is Kind.PLACE:
        if placed and len(clauses) == 1 and first.verb == "is" and first.before == " located in ":
            return f", {'in ' * first.objects.startswith('the ')}{first.objects}{first.after}"
        if all(each.frame.shape is not _VERB and each.clause.topic in _OF_A_LAND for each in clauses):
            return ", where " + _coordinated([_there(each) for each in clauses])
    return ", " + _relatives(clauses, _who_or("which", kind))


def restrictive(clauses: Sequence[Words], kind: Kind | None) -> str:
    """What follows a noun to say which one is meant: " with a price of 5", " that is sold by Acme"."""
    if not clauses:
        return ""
    if all(map(_is_attribute, clauses)) and not any(each.clause.messages[-1].arguments for each in clauses[:-1]):
        return " with " + listed([as_attribute(clause) for clause in clauses])
    if len(clauses) == 1 and clauses[0].frame.passive and " " not in clauses[0].verb:
        return clauses[0].rest
    return " " + _relatives(clauses, _who_or("that", kind))


def _is_attribute(words: Words) -> bool:
    """ "with the colour red" reads well, and "with the owner Bo" does not."""
    return is_possession(words.clause) or (words.frame.attribute and words.verb == "has")


def is_possession(clause: Clause) -> bool:
    """Can "its colour is red" become "has the colour red"?"""
    frame = cast(Frame, clause.frame)
    if not (frame.is_plain_noun and frame.verb in ("is", "are")) or clause.mentions or clause.closed:
        return False
    if frame.slot is _CODE:
        return True
    return clause.messages[0].value.text.partition(" ")[0] not in PREPOSITIONS and not is_role(frame.noun)


def as_attribute(words: Words) -> str:
    """What follows "with"."""
    return f"the {words.frame.noun}{words.rest}" if words.frame.shape is _NOUN else words.rest.lstrip()


def _there(clause: Words) -> str:
    """A clause about a place, with the place left out."""
    if clause.frame.shape is _NOUN:
        return f"the {clause.frame.noun} {clause.verb}{clause.rest}"
    return f"{clause.objects} {clause.verb}{clause.before.removesuffix(' in ')}"


def _relatives(clauses: Sequence[Words], pronoun: str) -> str:
    parts = []
    for run in runs_of(clauses):
        if run[0].frame.shape is Shape.OBJECT_FIRST:
            parts.append(f"where {_there(run[0])}")
        else:
            parts.append(_with_pronoun(run, (pronoun, "whose", pronoun)))
    return _coordinated(parts)
