"""A referent's facts as messages: values that share a frame and a tense, in the order that they will be said."""

from msgspec import Struct

from graphprose.facts import Absent, Entity, Qualifier, Role
from graphprose.grammar.lexicon import TOPIC_WIDTH, TOPICS
from graphprose.grammar.scene import Referent, Scene
from graphprose.lang.en.clauses import absent_frame, flipped, noun_frame
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import Tense
from graphprose.lang.en.phrases import unknown_value
from graphprose.lang.en.values import Form, Reading

# What is said about the record, and not about its subject, stays in the present.
_TIMELESS = frozenset(["contact", "identifiers", "notes"])
# These end with either party.
_MUTUAL = frozenset(["family", "leadership"])
_LAST = TOPICS.index("contact") * TOPIC_WIDTH


class Item(Struct):
    """One value. Facts that say the same thing share it."""

    facts: list[int]
    reading: Reading
    referent: Referent | None = None
    qualifiers: tuple[Qualifier, ...] = ()
    rank: int = 0


class Message(Struct):
    frame: Frame
    tense: Tense
    items: list[Item]
    rank: int
    whole: list[int] | None = None
    """For a list, whose order matters: the facts that all of it states."""


def messages_of(scene: Scene, referent: Referent) -> list[Message]:
    grouped: dict[object, Message] = {}
    said: dict[object, Item] = {}
    for at in referent.facts:
        fact, predicate, reading = scene.facts[at], scene.predicates[at], scene.readings[at]
        if at in scene.lists:
            grouped[at] = _list_message(scene, referent, at)
            continue
        other = scene.objects.get(at)
        frame = predicate.frame(referent.kind, reading)
        rank = frame.rank
        if reading.form is Form.UNKNOWN or reading.form is Form.ABSENT:
            frame, reading = _without_value(scene, referent, at)
        tense = (
            _tense(frame, referent, other, fact.qualifiers)
            if referent.ended or other or fact.qualifiers
            else Tense.PRESENT
        )
        if reading.form is Form.UNKNOWN and frame.shape is Shape.NOUN:
            tense = Tense.PRESENT
        key = (frame.wording, tense, other is not None and other.name is None and predicate)
        value = fact.object
        # Two things may share a name, but two classes or two strings that read alike are one value.
        same = (key, value.term if type(value) is Entity and (reading.name or other) else reading.text, fact.qualifiers)
        if same in said:
            said[same].facts.append(at)
            continue
        item = said[same] = Item([at], reading, other, fact.qualifiers, rank)
        if key in grouped:
            grouped[key].items.append(item)
            grouped[key].rank = min(grouped[key].rank, rank)
        else:
            grouped[key] = Message(frame, tense, [item], rank)
    for at in referent.incoming:
        _add_incoming(scene, referent, at, grouped, said)
    return sorted(grouped.values(), key=lambda message: (message.rank, bool(message.items[0].qualifiers)))


def _list_message(scene: Scene, referent: Referent, at: int) -> Message:
    members, links = scene.lists[at]
    items = [Item([member], scene.readings[member], scene.objects.get(member)) for member in members]
    predicate = scene.predicates[at]
    frames = {predicate.frame(referent.kind, item.reading) for item in items}
    frame = frames.pop() if len(frames) == 1 else None
    if frame is None or frame.slot is Slot.FLAG or any(member in scene.lists for member in members):
        frame = noun_frame(predicate.noun)
    return Message(frame, _tense(frame, referent, None, ()), items, predicate.rank, [at, *links])


def _without_value(scene: Scene, referent: Referent, at: int) -> tuple[Frame, Reading]:
    predicate, reading = scene.predicates[at], scene.readings[at]
    frame = predicate.variants[-1] if predicate.variants else None
    if reading.form is Form.ABSENT:
        return (frame and frame.none) or absent_frame(predicate.noun), reading
    if frame and not frame.noun and frame.shape is Shape.VERB and (words := unknown_value(frame)):
        return frame, Reading(Form.UNKNOWN, words)
    return noun_frame(predicate.noun), reading


def _tense(frame: Frame, referent: Referent, other: Referent | None, qualifiers: tuple[Qualifier, ...]) -> Tense:
    roles = {qualifier.role for qualifier in qualifiers if type(qualifier.object) is not Absent}
    if Role.END in roles or Role.MOMENT in roles:
        return Tense.PAST
    if (referent.ended and frame.topic not in _TIMELESS) or (
        other and other.ended and other.kind is Kind.PERSON and frame.topic in _MUTUAL
    ):
        return Tense.PAST
    return Tense.PERFECT if Role.START in roles and not referent.ended else Tense.PRESENT


def _add_incoming(
    scene: Scene, referent: Referent, at: int, grouped: dict[object, Message], said: dict[object, Item]
) -> None:
    """These come last, unless one only repeats from the other side what the referent's own facts say."""
    subject, predicate = scene.facts[at].subject, scene.predicates[at]
    frame = predicate.frame(scene.vocabulary.kind_of(subject.types), scene.readings[at])
    turned = flipped(frame, predicate.noun)
    tense = _tense(frame, referent, None, ())
    key = (turned.wording, tense, False)
    if (key, subject.term, ()) in said:
        said[key, subject.term, ()].facts.append(at)
        return
    item = said[key, subject.term, ()] = Item([at], scene.vocabulary.read(subject))
    grouped.setdefault(key, Message(turned, tense, [], _LAST - 1)).items.append(item)
