"""Senses that an item's statements have only together: a start and an end are one period."""

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.values import Date, Datum, Interval, Name, Number, Part
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.adjuncts import Adjunct
from graphprose.meaning.entry_senses import in_place_of
from graphprose.meaning.messages import Fillers, Message, When
from graphprose.meaning.vocabulary import Vocabulary

_PERIODS = {("careerStart", "careerEnd"): "floruit", ("firstAired", "lastAired"): "aired", ("startTime", "endTime"): ""}
"""The last is a period only for an event that is over."""
_JOINT = {
    "players": ("minimumNumberOfPlayers", "maximumNumberOfPlayers"),
    "placeInJournal": ("volume", "issue", "pages", "page"),
}
"""For each sense with several roles, the senses that fill them."""
_RANGE = lazy_pattern("[-–]")
_MOST_CHILDREN = 12

BySense = dict[str, list[Message]]


def with_joint_senses(messages: list[Message], vocabulary: Vocabulary) -> list[Message]:
    by_sense: BySense = {}
    for each in messages:
        if not each.inverse:
            is_range = each.sense.id == "page" and _RANGE.search(each.value.text)
            by_sense.setdefault("pages" if is_range else each.sense.id, []).append(each)
    joined = [
        *(_period(by_sense, ends, name, vocabulary) for ends, name in _PERIODS.items() if ends[1] in by_sense),
        *(_joint(by_sense, name, vocabulary) for name, senses in _JOINT.items() if senses[0] in by_sense),
        _children(by_sense, vocabulary) if "numberOfChildren" in by_sense else None,
    ]
    joined += _terms(by_sense["positionHeld"]) if len(by_sense.get("positionHeld", ())) > 1 else []
    found = [each for each in joined if each]
    places: dict[int, Message | None] = {id(part): None for _, parts in found for part in parts}
    places |= {id(parts[0]): whole for whole, parts in found}
    return [kept for each in messages if (kept := places.get(id(each), each))]


Joined = tuple[Message, list[Message]] | None
"""A message, and those that it stands for."""


def _period(by_sense: BySense, ends: tuple[str, str], name: str, vocabulary: Vocabulary) -> Joined:
    starts, stops = (by_sense.get(each, []) for each in ends)
    if not len(starts) == len(stops) == 1:
        return None
    start, stop = parts = [*starts, *stops]
    is_plain = all(
        type(each.value) is Date and not each.value.relation and each.when is not When.SCHEDULED for each in parts
    )
    is_alike = start.circumstances == stop.circumstances and all(
        each.adjunct is Adjunct.CAPACITY for each in start.arguments
    )
    if not (is_plain and is_alike and (name or start.subject.ended)) or (not name and "eventDate" in by_sense):
        return None
    if not name and start.subject.kind is not Kind.THING:
        return None
    sense = in_place_of(start.sense, name or "eventDate", vocabulary)
    if start.value == stop.value:
        return replace(start, sense=sense, facts=start.facts + stop.facts), parts
    period = Interval(parts=tuple(Part(each.value, each.facts) for each in parts))
    return replace(start, sense=sense, value=period, facts=()), parts


def _terms(posts: list[Message]) -> list[Joined]:
    """Terms of one office, of which each begins on the day that the last ends, are one."""
    runs: list[list[Message]] = []
    for post in posts:
        run = next((each for each in runs if _goes_on(each[-1], post)), None)
        if run is None:
            runs.append([post])
        else:
            run.append(post)
    return [(_as_one_term(run), run) for run in runs if len(run) > 1]


def _goes_on(term: Message, following: Message) -> bool:
    ends, starts = _dates(term, Role.END), _dates(following, Role.START)
    details = [{one for one in each.arguments if one.role not in (Role.START, Role.END)} for each in (term, following)]
    is_same = bool(term.entity) and term.entity == following.entity and details[0] == details[1]
    return is_same and len(ends) == 1 and ends == starts and type(ends[0]) is Date and bool(ends[0].day)


def _dates(message: Message, role: Role) -> list[Datum]:
    return [each.value for each in message.arguments if each.role is role]


def _as_one_term(run: list[Message]) -> Message:
    arguments = [each for each in run[0].arguments if each.role is not Role.END]
    arguments += [each for each in run[-1].arguments if each.role is Role.END]
    return replace(run[-1], arguments=tuple(arguments), facts=tuple(at for each in run for at in each.facts))


def _joint(by_sense: BySense, name: str, vocabulary: Vocabulary) -> Joined:
    own = [by_sense.get(each, []) for each in _JOINT[name]]
    parts = [each for same in own for each in same]
    sense = in_place_of(parts[0].sense, name, vocabulary)
    is_filled = all(
        len(same) == 1 or not (same or role.required) for same, role in zip(own, sense.parameters, strict=True)
    )
    is_plain = all(type(each.value) in (Name, Number) and not each.arguments for each in parts)
    if not (is_filled and is_plain) or (name == "players" and parts[0].value == parts[1].value):
        return None
    return _filled(sense, own), parts


def _children(by_sense: BySense, vocabulary: Vocabulary) -> Joined:
    counts, named = by_sense["numberOfChildren"], by_sense.get("children", [])
    parts = [*counts, *named]
    if len(counts) > 1 or not 0 < len(named) <= _MOST_CHILDREN or any(each.arguments for each in parts):
        return None
    count = counts[0].value.text
    if not (count.isdigit() and int(count) >= len(named) and all(type(each.value) is Name for each in named)):
        return None
    name = "allChildren" if int(count) == len(named) else "someChildren"
    return _filled(in_place_of(named[0].sense, name, vocabulary), [counts, named]), parts


def _filled(sense: Sense, own: list[list[Message]]) -> Message:
    roles = tuple(
        (role.role, tuple(replace(each, sense=role.takes) for each in same))
        for role, same in zip(sense.parameters, own, strict=True)
        if same
    )
    return Message(sense, own[0][0].subject, Fillers(roles=roles), (), own[0][0].when)
