"""A referent's facts as messages: values that share a frame and a tense, in the order that they will be said."""

from operator import attrgetter

from msgspec import Struct

from graphprose.facts import Absent, Entity, Qualifier, Role, Value
from graphprose.facts.naming import PREFIXES
from graphprose.grammar.lexicon import topic_rank
from graphprose.grammar.scene import Referent, Scene
from graphprose.lang.en.clauses import absent_frame, flipped, noun_frame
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
    for at in referent.facts:
        if at in scene.lists:
            grouped[at] = _list_message(scene, referent, at)
            continue
        fact, reading, other = facts[at], readings[at], objects.get(at)
        frame = predicates[at].frame(referent.kind, reading)
        rank, tense, value = frame.rank, _PRESENT, fact.object
        if reading.form is _UNKNOWN or reading.form is _ABSENT:
            frame, reading = _without_value(scene, at)
        qualifiers = scene.roles[at][0] if at in scene.roles else fact.qualifiers
        named = type(value) is Entity and bool(reading.name or other)
        item = Item([at], reading, other, qualifiers, rank, value.term if named else "")
        key: object = frame.wording
        if referent.ended or referent.retired or other or qualifiers or (type(value) is Entity and value.ended):
            tense = _PRESENT if _is_lasting(scene, at, frame) else _tense(frame, referent, value, other, qualifiers)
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
    tense = _tense(frame, referent, head, None)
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
    frame: Frame, referent: Referent, value: Value, other: Referent | None, qualifiers: tuple[Qualifier, ...] = ()
) -> Tense:
    roles = [qualifier.role for qualifier in qualifiers if type(qualifier.object) is not Absent]
    if Role.END in roles or Role.MOMENT in roles:
        return Tense.PAST
    if referent.ended:
        return _PRESENT if frame.topic in _TIMELESS else Tense.PAST
    dead = (type(value) is Entity and value.ended) or (other and other.ended and other.kind is Kind.PERSON)
    if (dead and frame.topic in _MUTUAL) or (referent.retired and frame.topic == "career" and frame.verb != "is"):
        return Tense.PAST
    return Tense.PERFECT if Role.START in roles else _PRESENT


def _add_incoming(scene: Scene, referent: Referent, at: int, grouped: dict[object, Message]) -> None:
    """These come late, unless one only says from the other side what the referent's own facts say."""
    subject, predicate = scene.facts[at].subject, scene.predicates[at]
    frame = predicate.frame(scene.vocabulary.kind_of(subject.types), scene.readings[at])
    turned, tense = flipped(frame, predicate.noun), _tense(frame, referent, subject, None)
    tense = Tense.PAST if subject.ended and frame.topic not in _TIMELESS else tense
    if tense is Tense.PAST and frame.past and not frame.inverse:
        turned, tense = flipped(frame.past, predicate.noun), _PRESENT
    key = turned.wording if tense is _PRESENT else (turned.wording, tense, None)
    message = grouped.setdefault(key, Message(turned, tense, [], _INCOMING))
    message.items.append(Item([at], scene.read(subject), entity=subject.term))
