"""Several values of one frame: some repeat others, some lie inside others, and some exclude others."""

from collections.abc import Hashable, Mapping
from decimal import Decimal

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense, Sort
from graphprose.facts.values import Amount, Date, Datum, Name, Noun, Number, Text
from graphprose.meaning.messages import Message
from graphprose.planning.plans import Clause, Shape
from graphprose.planning.syntax import Syntax

_HAPPENS_ONCE = ("birth", "death")
_SPELT_OUT = frozenset([Name, Noun, Text, Date, Number])
_MOST_COMPARED = 8
_ROOM_FOR_AN_ARGUMENT = 20


def merged(kept: Message, other: Message) -> Message:
    return replace(kept, facts=kept.facts + other.facts, incoming=kept.incoming + other.incoming)


def distinct(messages: list[Message]) -> list[Message]:
    """Facts that say the same thing share their words."""
    found: dict[Hashable, list[Message]] = {}
    for message in messages:
        key = message.entity or message.value.key
        found.setdefault((key, message.arguments, message.sense.unit), []).append(message)
    if len(found) == len(messages):
        return messages
    return [
        replace(
            same[0],
            facts=tuple(at for each in same for at in each.facts),
            incoming=tuple(at for each in same for at in each.incoming),
        )
        for same in found.values()
    ]


def without_echoes(clauses: list[Clause]) -> list[Clause]:
    """A clause says nothing new if another has its sense and its value, or calls the subject by its class."""
    lead, by_sense = clauses[0], {clause.sense.words: clause for clause in clauses}
    for clause in clauses if len(by_sense) < len(clauses) else ():
        if (other := by_sense[clause.sense.words]) is not clause and other.when is clause.when and clause.sense.words:
            _hand_over(clause, other, {each.value.key: at for at, each in enumerate(other.messages) if _is_bare(each)})
    for clause in clauses if lead.frame.classifies else ():
        if (noun := clause.frame.implied_class) and clause.when is lead.when and clause.messages:
            _hand_over(lead, clause, {noun: 0} if not clause.messages[0].arguments else {})
    return [clause for clause in clauses if clause.messages]


def share_object(first: Clause, second: Clause) -> bool:
    """Do two verbs have the same named things for their objects, and nothing more?"""
    plain = all(
        each.frame.shape is Shape.VERB
        and not (each.parts or each.setting)
        and all(one.entity and not one.arguments for one in each.messages)
        for each in (first, second)
    )
    return plain and [each.entity for each in first.messages] == [each.entity for each in second.messages]


def _is_bare(message: Message) -> bool:
    tied = message.arguments or message.target or message.entity or message.inverse
    return not tied and type(message.value) in _SPELT_OUT


def _hand_over(giver: Clause, taker: Clause, places: Mapping[Hashable, int]) -> None:
    """Trace the giver's messages to those of the taker that have the `places` for their values."""
    if giver.whole or taker.whole:
        return
    kept = []
    for message in giver.messages:
        at = places.get(message.value.key) if _is_bare(message) else None
        if at is None:
            kept.append(message)
        else:
            taker.messages[at] = merged(taker.messages[at], message)
    giver.messages = kept


def without_repeats(clause: Clause, syntax: Syntax) -> list[Message]:
    """A value that another implies is traced to that one: 1815 to a day in 1815, or Peru to "Lima, Peru"."""
    messages, sense = clause.messages, clause.sense
    if all(type(each.value) is Number and not each.value.bounds for each in messages) and not messages[0].arguments:
        messages = sorted(messages, key=lambda each: Decimal(each.value.text))
    if sense.parameters:
        return messages
    inverse, placed = messages[0].inverse, sense.object_kind is Kind.PLACE
    comparable = sense.sort in (Sort.DATE, Sort.CLASS) or placed or sense.topic == "location"
    if inverse or len(messages) > _MOST_COMPARED or not comparable:
        return sorted(messages, key=_awkwardness) if inverse or sense.sort is Sort.ANY else messages
    kept: dict[int, Message] = {}
    for at in sorted(range(len(messages)), key=lambda at: -messages[at].value.size):
        message = messages[at]
        fuller = (
            place for place, each in kept.items() if not each.arguments and _implies(each, message, sense, syntax)
        )
        place = None if message.arguments or (message.target and message.target.entity.blank) else next(fuller, None)
        if place is None:
            kept[at] = message
        else:
            kept[place] = merged(kept[place], message)
    # Of several places, the country is named last.
    return [kept[at] for at in sorted(kept, key=lambda at: (placed and bool(_extent(kept[at].value)), at))]


def _implies(fuller: Message, other: Message, sense: Sense, syntax: Syntax) -> bool:
    one, two = fuller.value, other.value
    if isinstance(one, Date) and isinstance(two, Date):
        return one.implies(two)
    if not two.written:
        return False
    if sense.sort is Sort.CLASS:
        return syntax.is_kind_of(one, two)
    long, short = one.text.lower(), two.text.lower()
    return long.endswith(", " + short) or (long == short and is_cased(two))


def is_cased(value: Datum) -> bool:
    return isinstance(value, Noun) or (isinstance(value, Name) and value.cased)


def _extent(value: Datum) -> int | None:
    return value.extent if isinstance(value, Name) else None


def _awkwardness(message: Message) -> tuple[bool, bool]:
    """Codes go last, and so does a name with a comma, which needs no semicolon there."""
    value = message.value
    return type(value) is Name and value.is_opaque, ", " in value.text


def as_nested_places(clause: Clause, messages: list[Message]) -> list[Message] | None:
    """The places from small to large, if each must lie in the next, as one thing's city, state and country do."""
    sense, frame = clause.sense, clause.frame
    if sense.object_kind is not Kind.PLACE or frame.shape is not Shape.VERB or len(messages) > _MOST_COMPARED:
        return None
    if any(each.arguments or each.inverse or _extent(each.value) is None for each in messages):
        return None
    # An item's location lies within its administrative area, unless that is named as a part of it.
    is_item = messages[0].subject.encyclopedic and not any(
        one.value.text.endswith(" " + other.value.text) for one in messages for other in messages
    )
    levels = [
        (_extent(each.value) or 0, is_item and each.sense.id == "administrativeArea", each.sense.rank)
        for each in messages
    ]
    extents = [extent for extent, _, _ in levels if extent]
    if len(set(extents)) < len(extents) or len(set(levels)) < len(messages):
        return None
    if sense.topic != "location" and not (frame.event and extents):
        return None
    return [message for _, message in sorted(zip(levels, messages, strict=True), key=lambda pair: pair[0])]


def are_rivals(clause: Clause) -> bool:
    """Can only one be right, as with two dates of birth? Wikidata never gives a town beside its county."""
    sense, messages = clause.sense, clause.messages
    if messages[0].inverse:
        return False
    if sense.id in ("inception", "foundingDate", "established") and messages[0].subject.encyclopedic:
        return not any(each.arguments for each in messages)
    if sense.topic in _HAPPENS_ONCE:
        return sense.sort is Sort.DATE or (bool(clause.frame.event) and is_cased(messages[0].value))
    if sense.sort is Sort.AMOUNT and messages[0].subject.encyclopedic and _count_different_things(messages):
        return False
    return sense.sort is Sort.AMOUNT and clause.frame.exhaustive and not any(each.arguments for each in messages)


def _count_different_things(messages: list[Message]) -> bool:
    """As "1 season" and "24 episodes" do."""
    units = {each.value.unit if type(each.value) is Amount else each.sense.unit for each in messages}
    return len(units) > 1 and (messages[0].sense.id in ("", "has") or len({each.sense.id for each in messages}) > 1)


def listed_size(message: Message) -> int:
    return message.value.size + len(", ") + _ROOM_FOR_AN_ARGUMENT * len(message.arguments)


def divided(clause: Clause, room: int) -> list[list[Message]]:
    """The messages in runs whose values take about `room` characters each. An ordered list stays whole."""
    runs: list[list[Message]] = [[]]
    filled = 0
    for message in clause.messages:
        size = listed_size(message)
        if runs[-1] and filled + size > room:
            runs.append([])
            filled = 0
        runs[-1].append(message)
        filled += size
    return [clause.messages] if clause.whole or are_rivals(clause) else runs
