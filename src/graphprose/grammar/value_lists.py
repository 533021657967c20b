"""Several values of one frame: some repeat others, some lie inside others, and some exclude others."""

from decimal import Decimal

from graphprose.grammar.messages import Item, Message
from graphprose.lang.en.clauses import for_some
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.names import is_a_kind_of
from graphprose.lang.en.numbers import NUMBER
from graphprose.lang.en.values import Form, date_of, extent_of, is_opaque

_HAPPENS_ONCE = ("birth", "death")
_MOST_COMPARED = 8
_ROOM_FOR_A_QUALIFIER = 20


def without_repeats(frame: Frame, items: list[Item]) -> list[Item]:
    """A value that another implies is traced to that one: 1815 to a day in 1815, or Peru to "Lima, Peru"."""
    if (
        all(item.reading.form is Form.NUMBER and NUMBER.fullmatch(item.reading.written) for item in items)
        and not items[0].qualifiers
    ):
        items = sorted(items, key=lambda item: Decimal(item.reading.written))
    if len(items) > _MOST_COMPARED or not (
        frame.slot in (Slot.WHEN, Slot.A) or frame.object_kind is Kind.PLACE or frame.topic == "location"
    ):
        return sorted(items, key=_awkwardness) if frame.slot is Slot.ANY else items
    dated = frame.slot is Slot.WHEN
    texts = [(date_of(item.reading) or ("", ""))[1] if dated else item.reading.text.lower() for item in items]

    def implies(fuller: int, other: int) -> bool:
        if items[fuller].qualifiers or not texts[other]:
            return False
        if frame.slot is Slot.A:
            return is_a_kind_of(texts[fuller], texts[other])
        return texts[fuller].endswith((" " if dated else ", ") + texts[other]) or (
            texts[fuller] == texts[other] and (dated or items[other].reading.cased)
        )

    kept: list[int] = []
    for at in sorted(range(len(items)), key=lambda at: -len(texts[at])):
        item = items[at]
        fuller = next((other for other in kept if implies(other, at)), None)
        if fuller is None or item.qualifiers or (item.referent and item.referent.entity.blank):
            kept.append(at)
        else:
            items[fuller].facts += item.facts
    # Of several places, the country is named last.
    kept.sort(key=lambda at: (frame.object_kind is Kind.PLACE and bool(extent_of(items[at].reading)), at))
    return [items[at] for at in kept]


def _awkwardness(item: Item) -> tuple[bool, bool]:
    """Codes go last, and so does a name with a comma, which needs no semicolon there."""
    return is_opaque(item.reading), ", " in item.reading.text


def as_nested_places(frame: Frame, items: list[Item]) -> list[Item] | None:
    """The places from small to large, if each must lie in the next, as one thing's city, state and country do."""
    if frame.object_kind is not Kind.PLACE or frame.shape is not Shape.VERB or len(items) > _MOST_COMPARED:
        return None
    if any(item.qualifiers or not item.reading.name for item in items):
        return None
    levels = [(extent_of(item.reading), item.rank) for item in items]
    extents = [extent for extent, _ in levels if extent is not None and extent > 0]
    if any(extent is None for extent, _ in levels) or len(set(extents)) < len(extents) or len(set(levels)) < len(items):
        return None
    if frame.topic != "location" and not (frame.event and extents):
        return None
    return [item for _, item in sorted(zip(levels, items, strict=True), key=lambda pair: pair[0])]


def are_rivals(frame: Frame, items: list[Item]) -> bool:
    """Can only one be right, as with two dates of birth? Wikidata never gives a town beside its county."""
    if frame.topic in _HAPPENS_ONCE:
        return frame.slot is Slot.WHEN or (bool(frame.event) and items[0].reading.cased)
    return frame.slot is Slot.NUMBER and frame.verb != "include" and not any(item.qualifiers for item in items)


def divided(message: Message, room: int) -> list[Message]:
    """The message as several whose values take about `room` characters each. An ordered list stays whole."""
    shares: list[list[Item]] = [[]]
    filled = 0
    for item in message.items:
        size = len(item.reading.text) + len(", ") + _ROOM_FOR_A_QUALIFIER * len(item.qualifiers)
        if shares[-1] and filled + size > room:
            shares.append([])
            filled = 0
        shares[-1].append(item)
        filled += size
    if len(shares) == 1 or message.whole or are_rivals(message.frame, message.items):
        return [message]
    return [Message(for_some(message.frame), message.tense, items, message.rank) for items in shares]
