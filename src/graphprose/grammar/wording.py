"""Messages to clauses. A blank node is told in place if it is small, and is otherwise introduced for later."""

from msgspec import Struct

from graphprose.facts import Coordinates, Entity, Literal, Qualifier, Quantity, Role
from graphprose.facts.tracing import trace
from graphprose.grammar.messages import Item, Message, messages_of
from graphprose.grammar.referring import Referrer, is_plural
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import in_english
from graphprose.lang.en import clauses, phrases
from graphprose.lang.en.clauses import Clause
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import Tense, singular
from graphprose.lang.en.names import NOT_REALLY
from graphprose.lang.en.values import Form, date_of, extent_of, is_opaque

_FACTS_IN_PLACE = 3
_DEPTH_IN_PLACE = 2
_DEEPEST_LIST = 8
_NAMING_SLOTS = (Slot.ANY, Slot.NAME)
_HAPPENS_ONCE = ("birth", "death")


class Part(Struct):
    """A clause, with what the planner needs to know to place it."""

    clause: Clause
    message: Message
    mentions: list[Referent]
    """Those in it that have facts of their own."""
    last: Referent | None = None
    """The one whose name ends it, and can take a relative clause."""
    closed: bool = False
    """Words after it could be misread as part of it."""
    complete: bool = False
    """It is enough for a sentence."""


class Worder:
    def __init__(self, scene: Scene, referrer: Referrer) -> None:
        self._scene = scene
        self._referrer = referrer

    def parts(self, referent: Referent) -> list[Part]:
        messages = messages_of(self._scene, referent)
        adjective = self._nationality(messages) if len(messages) > 1 else ""
        return [self._part(referent, message, "" if at else adjective) for at, message in enumerate(messages)]

    def _nationality(self, messages: list[Message]) -> str:
        """Take out "is Danish" where it can become "is a Danish writer"."""
        if clauses.classifies(messages[0].frame) and not messages[0].items[0].referent:
            for message in messages:
                item = message.items[0]
                plain = len(message.items) == 1 and not item.qualifiers and not item.referent
                if message.frame.slot is Slot.DEMONYM and message.frame.before == " " and plain:
                    messages.remove(message)
                    return self._value(message.frame, item)
        return ""

    def _part(self, referent: Referent, message: Message, adjective: str) -> Part:
        frame, items, tense = message.frame, message.items, message.tense
        if len(items) > 1 and message.whole is None:
            items = message.items = _without_repeats(frame, items)
        nested = len(items) > 1 and message.whole is None and _are_nested_places(frame, items)
        if frame.many and len(items) > 1 and not nested:
            frame = frame.many
        elif frame.past and tense is Tense.PAST:
            frame, tense = frame.past, Tense.PRESENT
        if referent.described and clauses.classifies(frame):
            frame = clauses.with_also(frame)
        # Only a verb in the present has a perfect: "was educated at Eton from 1990".
        dated = tense if tense is not Tense.PERFECT or clauses.has_perfect(frame) else Tense.PAST
        part = Part(Clause(frame, "", "", ""), message, [], complete=message.rank < 0)
        if frame.slot is Slot.FLAG:
            part.clause = clauses.flag_clause(
                frame, [at for item in items for at in item.facts], tense, is_plural(referent)
            )
            part.clause.rest += "".join(self._qualifiers(item.qualifiers, dated, True) for item in items)
            return part
        if any(item.referent and not item.referent.name and not item.referent.words for item in items):
            frame, objects = self._with_blank_nodes(part, frame)
        else:
            objects = [self._object(part, frame, item, adjective if item is items[0] else "") for item in items]
        ending = ""
        if len(items) == 1:
            ending = self._qualifiers(items[0].qualifiers, dated, True)
            other = items[0].referent
            if other and other.name and not ending and not frame.after and frame.shape is not Shape.OBJECT_FIRST:
                part.last = other if frame.slot not in (Slot.A, Slot.ROLE, Slot.DEMONYM, Slot.TEXT) else None
        elif len(objects) == len(items):
            objects = [
                words + self._qualifiers(item.qualifiers, dated, False)
                for words, item in zip(objects, items, strict=True)
            ]
        if nested:
            words, part.last = phrases.within(objects, as_address=bool(frame.event)), items[-1].referent
        else:
            words = phrases.listed(objects, choice=message.whole is None and _are_rivals(frame, items))
        if message.whole:
            words = trace(words, message.whole)
        one = len(items) == 1 and items[0].reading.written == "1"
        part.clause = clauses.build_clause(frame, words, 1 if nested else len(items), tense, is_plural(referent), one)
        if frame.shape is Shape.OBJECT_FIRST:
            part.clause.after += ending
        else:
            part.clause.rest += ending
        return part

    def _object(self, part: Part, frame: Frame, item: Item, adjective: str = "", depth: int = 0) -> str:
        scene, other, at = self._scene, item.referent, item.facts[0]
        if at in scene.lists:
            return self._inner_list(part, at, depth)
        if other is None:
            return self._value(frame, item, adjective)
        if not other.name and not other.words and not other.number:
            self._referrer.choose_noun(other)
            part.mentions.append(other)
            return self._referrer.introduce([other], item.facts)
        part.mentions.append(other)
        if frame.slot in _NAMING_SLOTS or not other.name or other.naming:
            return self._referrer.name(other, item.facts)
        return self._value(frame, item, adjective)

    def _inner_list(self, part: Part, at: int, depth: int) -> str:
        scene = self._scene
        members, links = scene.lists[at]
        if depth > _DEEPEST_LIST:
            scene.skip_list(at, f"a list nested more than {_DEEPEST_LIST} deep")
            return phrases.inner_list(["…"])
        items = [Item([member], scene.readings[member], scene.objects.get(member)) for member in members]
        words = [self._object(part, clauses.IS, item, depth=depth + 1) for item in items]
        return trace(phrases.inner_list(words), [at, *links])

    def _value(self, frame: Frame, item: Item, adjective: str = "") -> str:
        scene, reading = self._scene, item.reading
        fact = scene.facts[item.facts[0]]
        value = fact.object
        if reading.name or reading.cased:
            if scene.focus and item.facts[0] in scene.objects and not item.referent:
                value = fact.subject
            if type(value) is Entity:
                scene.names[value.term] = reading.text
                if (
                    reading.name
                    and reading.name.gloss
                    and frame.slot is Slot.ANY
                    and len(scene.bearers.get(reading.text, ())) > 1
                ):
                    return phrases.named(reading.name, frame.object_kind, item.facts, glossed=True)
        elif part := (value.unit if type(value) is Quantity else value.globe if type(value) is Coordinates else None):
            scene.names[part.term] = scene.vocabulary.read(part).text
        if reading.form is Form.UNKNOWN:
            return trace(reading.text, item.facts)
        circa = bool(item.qualifiers) and any(qualifier.role is Role.CIRCA for qualifier in item.qualifiers)
        words = phrases.in_slot(frame, reading, item.facts, circa, adjective)
        if type(value) is Literal and value.language and not in_english(value.language):
            return (
                phrases.in_language(words, value.language)
                if frame.slot is Slot.TEXT or reading.form is Form.TEXT
                else words
            )
        return words

    def _qualifiers(self, qualifiers: tuple[Qualifier, ...], tense: Tense, alone: bool) -> str:
        """A value that is alone takes its dates as part of the clause. In a list they go in brackets."""
        if not qualifiers:
            return ""
        scene, values = self._scene, []
        for qualifier in qualifiers:
            reading = scene.read(qualifier.object)
            if isinstance(qualifier.object, Entity):
                scene.names[qualifier.object.term] = reading.text
            predicate = " ".join(scene.vocabulary.predicate(qualifier.predicate).words)
            if qualifier.role is Role.DETAIL:
                scene.names[qualifier.predicate.term] = predicate
            values.append((qualifier.role, predicate, reading))
        when, aside = phrases.qualified(values, tense)
        if not alone:
            when, aside = "", "; ".join(filter(None, (when, aside)))
        return (f" {when}" if when else "") + (f" ({aside})" if aside else "")

    def _with_blank_nodes(self, part: Part, frame: Frame) -> tuple[Frame, list[str]]:
        scene, referrer, message = self._scene, self._referrer, part.message
        role = singular(frame.noun) if frame.shape is Shape.NOUN else ""
        fresh: dict[str, list[Item]] = {}
        objects = []
        for item in message.items:
            node = item.referent
            if not node or node.name or node.words or node.number or item.facts[0] in scene.lists or message.whole:
                objects.append(self._object(part, frame, item))
            else:
                referrer.choose_noun(node, role)
                fresh.setdefault(node.noun, []).append(item)
        if role and not objects and all(noun == role or noun.endswith(" " + role) for noun in fresh):
            frame = clauses.HAS
        elif not objects:
            frame = clauses.without_class_noun(frame)
        for noun, items in fresh.items():
            nodes = [item.referent for item in items if item.referent]
            facts = [at for item in items for at in item.facts]
            if (
                len(message.items) == 1
                and not frame.after
                and frame.shape is not Shape.OBJECT_FIRST
                and self._is_small(nodes[0], 0)
            ):
                objects.append(
                    self._in_place(
                        part,
                        nodes[0],
                        phrases.first_mention(
                            noun, [*facts, *nodes[0].naming], unnamed=not nodes[0].facts and not nodes[0].naming
                        ),
                    )
                )
            else:
                part.mentions += nodes
                objects.append(referrer.introduce(nodes, facts))
        return frame, objects

    def _is_small(self, node: Referent, depth: int) -> bool:
        """Can it be told inside its parent's sentence? A node under it must be its only fact, or readers lose track."""
        scene = self._scene
        if (
            len(node.links) > 1
            or node is scene.focus
            or len(node.facts) > _FACTS_IN_PLACE + bool(depth)
            or depth >= _DEPTH_IN_PLACE
        ):
            return False
        if any(
            at in scene.lists or scene.readings[at].form is Form.TEXT and len(scene.readings[at].text) > 100
            for at in node.facts
        ):
            return False
        if any(
            scene.predicates[at].frame(node.kind, scene.readings[at]).shape is Shape.OBJECT_FIRST for at in node.facts
        ):
            return False
        below = [other for at in node.facts if (other := scene.objects.get(at)) and not other.name]
        return not below or (len(node.facts) <= 1 + bool(depth) and self._is_small(below[0], depth + 1))

    def _in_place(self, part: Part, node: Referent, noun: str) -> str:
        node.told = True
        inner = self.parts(node)
        part.closed = bool(inner)
        part.mentions += [other for each in inner for other in each.mentions]
        return noun + clauses.restrictive([each.clause for each in inner], node.kind)


def _without_repeats(frame: Frame, items: list[Item]) -> list[Item]:
    """Say once, and trace to both facts, a year beside the full date, "city" beside "large city", or "Peru" beside "Lima, Peru"."""
    if len(items) > 8 or (frame.slot not in (Slot.WHEN, Slot.A) and frame.object_kind is not Kind.PLACE):
        return sorted(items, key=lambda item: is_opaque(item.reading)) if frame.slot is Slot.ANY else items
    dated = frame.slot is Slot.WHEN
    texts = [(date_of(item.reading) or ("", ""))[1] if dated else item.reading.text.lower() for item in items]

    def implies(fuller: str, text: str) -> bool:
        if frame.slot is Slot.A:
            return (
                fuller == text
                or fuller.startswith(text + " in ")
                or (fuller.endswith(" " + text) and not fuller.startswith(NOT_REALLY))
            )
        return fuller.endswith(" " + text if dated else ", " + text)

    kept: dict[int, Item] = {}
    for at in sorted(range(len(items)), key=lambda at: -len(texts[at])):
        item = items[at]
        fuller = next(
            (other for own, other in kept.items() if implies(texts[own], texts[at]) and not other.qualifiers), None
        )
        if fuller and not item.qualifiers and not (item.referent and item.referent.entity.blank):
            fuller.facts += item.facts
        else:
            kept[at] = item
    return [kept[at] for at in sorted(kept)]


def _are_rivals(frame: Frame, items: list[Item]) -> bool:
    """Can only one of the values be right, as with two dates of birth? Wikidata never gives a town beside its county."""
    if frame.topic in _HAPPENS_ONCE:
        return frame.slot is Slot.WHEN or (bool(frame.event) and items[0].reading.cased)
    return frame.slot is Slot.NUMBER and not any(item.qualifiers for item in items)


def _are_nested_places(frame: Frame, items: list[Item]) -> bool:
    """Sort places from small to large, if each must lie in the next: one's city, state and country do."""
    if frame.object_kind is not Kind.PLACE or frame.shape is not Shape.VERB or len(items) > 5:
        return False
    if any(item.qualifiers or not item.reading.name for item in items):
        return False
    levels = {id(item): (extent_of(item.reading), item.rank) for item in items}
    extents = [extent for extent, _ in levels.values() if extent]
    if len(set(extents)) < len(extents) or len(set(levels.values())) < len(items):
        return False
    if any(" and " in item.reading.text or " or " in item.reading.text for item in items if not levels[id(item)][0]):
        return False
    if frame.topic != "location" and not (frame.event and extents):
        return False
    items.sort(key=lambda item: levels[id(item)])
    return True
