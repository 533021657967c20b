"""A referent's facts as messages: values that share a frame and a tense, in the order that they will be said."""

from operator import attrgetter

from msgspec import Struct

from graphprose.facts import Absent, Entity, Qualifier, Role, Value
from graphprose.facts.dates import Timing, has_ended, is_open_ended, period_of, timing
from graphprose.facts.naming import PREFIXES
from graphprose.facts.terms import Day
from graphprose.grammar.lexicon import topic_rank
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.vocabulary import LEAD
from graphprose.lang.en.clauses import absent_frame, flipped, is_past, noun_frame
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import Tense
from graphprose.lang.en.slots import unknown_value
from graphprose.lang.en.values import Form, Reading

# What is said about the record, and not about its subject, stays in the present.
_TIMELESS = frozenset(["contact", "identifiers", "notes"])
# These end with either party.
_MUTUAL = frozenset(["family", "leadership"])
_INCOMING = topic_rank("death") - 1
_PRESENT, _UNKNOWN, _ABSENT = Tense.PRESENT, Form.UNKNOWN, Form.ABSENT


class Item(Struct, gc=False):
    """One value. Facts that say the same thing share it."""

    facts: list[int]
    reading: Reading
    referent: Referent | None = None
    qualifiers: tuple[Qualifier, ...] = ()
    rank: int = 0
    entity: str = ""
    """The term of a named thing. Two things may share a name, but two strings or classes that read alike are one."""
    adjective: str = ""


class Message(Struct, gc=False):
    frame: Frame
    tense: Tense
    items: list[Item]
    rank: float
    whole: list[int] | None = None
    """For a list, whose order matters: the facts that all of it states."""
    choice: bool = False
    """Its values are alternatives."""


def messages_of(scene: Scene, referent: Referent) -> list[Message]:
    grouped: dict[object, Message] = {}
    facts, predicates, readings, objects = scene.facts, scene.predicates, scene.readings, scene.objects
    # "was born in Oslo" would be false beside a date of birth that is still to come.
    to_come = {
        variant.event
        for at in referent.facts
        if readings[at].timing is Timing.FUTURE
        for variant in predicates[at].variants
        if variant.event and variant.slot is Slot.WHEN
    }
    for at in referent.facts:
        if at in scene.lists:
            grouped[at] = _list_message(scene, referent, at)
            continue
        fact, reading, other = facts[at], readings[at], objects.get(at)
        frame = predicates[at].frame(referent.kind, reading)
        if frame.event in to_come or (frame.topic == "death" and "died" in to_come and is_past(frame)):
            frame = predicates[at].tenseless(frame)
        rank, tense, value = frame.rank, _PRESENT, fact.object
        if reading.form is _UNKNOWN or reading.form is _ABSENT:
            frame, reading = _without_value(scene, at)
        qualifiers = scene.roles[at][0] if at in scene.roles else fact.qualifiers
        named = type(value) is Entity and bool(reading.name or other)
        item = Item([at], reading, other, qualifiers, rank, value.term if named else "")
        key: object = frame.wording
        ended = referent.ended or referent.retired or (type(value) is Entity and value.ended)
        if predicates[at] is LEAD and referent.described_as_past:
            tense = key = Tense.PAST
        elif ended or other or qualifiers or fact.may_have_ended:
            if not _is_lasting(scene, at, frame):
                tense = _tense(scene, frame, referent, value, other, qualifiers, fact.may_have_ended)
            # A blank node may take its noun from its predicate, and so shares no list with another predicate's.
            apart = predicates[at] if other and other.is_anonymous else None
            key = (key, tense, apart) if tense is not _PRESENT or apart else key
        if key in grouped:
            message = grouped[key]
            message.items.append(item)
            message.rank = min(message.rank, rank)
        else:
            # What holds without a date comes before what holds only for a time.
            grouped[key] = Message(frame, tense, [item], rank + 0.5 if qualifiers else rank)
    for at in referent.incoming:
        _add_incoming(scene, referent, at, grouped)
    for message in grouped.values():
        if len(message.items) > 1 and message.whole is None:
            message.items = _distinct(message.items)
    return sorted(grouped.values(), key=attrgetter("rank"))


def _is_lasting(scene: Scene, at: int, frame: Frame) -> bool:
    """Someone is dead now, and their place of death is unknown now, however long ago the death was."""
    if frame.slot is Slot.FLAG:
        return scene.predicates[at].may_end
    return scene.readings[at].form is _UNKNOWN and frame.shape is Shape.NOUN


def _distinct(items: list[Item]) -> list[Item]:
    distinct: dict[object, Item] = {}
    for item in items:
        first = distinct.setdefault((item.entity or item.reading.text, item.qualifiers), item)
        if first is not item:
            first.facts += item.facts
    return list(distinct.values())


def _list_message(scene: Scene, referent: Referent, at: int) -> Message:
    members, links = scene.lists[at]
    items = [Item([member], scene.readings[member], scene.objects.get(member)) for member in members]
    predicate = scene.predicates[at]
    frames = {predicate.frame(referent.kind, item.reading) for item in items}
    frame = frames.pop() if len(frames) == 1 else None
    if frame is None or frame.slot in (Slot.FLAG, Slot.NUMBER) or any(member in scene.lists for member in members):
        frame = noun_frame(predicate.noun)
    head = scene.objects[at].entity
    tense = _tense(scene, frame, referent, head, None)
    return Message(frame, tense, items, predicate.rank, [at, *links], PREFIXES["rdf"] + "Alt" in head.types)


def _without_value(scene: Scene, at: int) -> tuple[Frame, Reading]:
    predicate, reading = scene.predicates[at], scene.readings[at]
    frame = predicate.variants[-1] if predicate.variants else None
    if reading.form is _ABSENT:
        return (frame and frame.none) or absent_frame(predicate.noun), reading
    if frame and not frame.noun and frame.shape is Shape.VERB and (unknown := unknown_value(frame)):
        return frame, unknown
    return noun_frame(predicate.noun), reading


def _tense(
    scene: Scene,
    frame: Frame,
    referent: Referent,
    value: Value,
    other: Referent | None,
    qualifiers: tuple[Qualifier, ...] = (),
    may_have_ended: bool = False,
) -> Tense:
    dated = dated_tense(qualifiers, scene.vocabulary.as_of)
    if dated is Tense.PAST:
        return dated
    if referent.ended:
        return _PRESENT if frame.topic in _TIMELESS else Tense.PAST
    dead = type(value) is Entity and has_ended(value, scene.vocabulary.as_of)
    dead = dead or bool(other and other.ended and other.kind is Kind.PERSON)
    if (dead and frame.topic in _MUTUAL) or (referent.retired and frame.topic == "career" and frame.verb != "is"):
        return Tense.PAST
    return dated or (Tense.PERFECT if may_have_ended else _PRESENT)


def dated_tense(qualifiers: tuple[Qualifier, ...], as_of: Day) -> Tense | None:
    """The tense that a fact's own dates ask for."""
    timings: dict[Role, list[Timing]] = {Role.START: [], Role.END: [], Role.MOMENT: []}
    for qualifier in qualifiers:
        role, value = Role.END if qualifier.role is Role.END_BOUND else qualifier.role, qualifier.object
        # An unknown end is still an end, whereas "N/A" is none.
        if role in timings and type(value) is not Absent and not is_open_ended(value.term):
            timings[role].append(timing(period_of(value), as_of) or Timing.PAST)
    starts, ends, moments = timings.values()
    if starts + moments and all(each is Timing.FUTURE for each in starts + moments):
        return Tense.FUTURE
    if moments or Timing.PAST in ends:
        return Tense.PAST
    if ends or Timing.NOW in starts:
        return Tense.ONGOING
    return Tense.PERFECT if starts else None


def _add_incoming(scene: Scene, referent: Referent, at: int, grouped: dict[object, Message]) -> None:
    """These come late, unless one only says from the other side what the referent's own facts say."""
    fact, predicate = scene.facts[at], scene.predicates[at]
    subject = fact.subject
    frame = predicate.frame(scene.vocabulary.kind_of(subject.types), scene.readings[at])
    turned, tense = (
        flipped(frame, predicate.noun),
        _tense(scene, frame, referent, subject, None, (), fact.may_have_ended),
    )
    tense = Tense.PAST if has_ended(subject, scene.vocabulary.as_of) and frame.topic not in _TIMELESS else tense
    if tense is Tense.PAST and frame.past and not frame.inverse:
        turned, tense = flipped(frame.past, predicate.noun), _PRESENT
    key = turned.wording if tense is _PRESENT else (turned.wording, tense, None)
    message = grouped.setdefault(key, Message(turned, tense, [], _INCOMING))
    message.items.append(Item([at], scene.read(subject), entity=subject.term))
