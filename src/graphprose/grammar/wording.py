"""Messages to clauses. A blank node is told in place if it is small, and is otherwise introduced for later."""

from msgspec import Struct

from graphprose.facts import Literal, Role
from graphprose.facts.tracing import trace
from graphprose.grammar.messages import Item, Message, messages_of
from graphprose.grammar.referring import Referrer
from graphprose.grammar.scene import Referent, Scene
from graphprose.grammar.selection import in_english
from graphprose.grammar.value_lists import are_rivals, as_nested_places, divided, without_repeats
from graphprose.lang.en import clauses, phrases, slots
from graphprose.lang.en.clauses import Clause, build_clause
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.morphology import Tense, singular
from graphprose.lang.en.qualifiers import qualifying_words
from graphprose.lang.en.sentences import restrictive
from graphprose.lang.en.values import Form

_FACTS_IN_PLACE = 3
_DEPTH_IN_PLACE = 2
_LONGEST_IN_PLACE = 100
_DEEPEST_LIST = 8
_DATING = (Role.START, Role.END, Role.MOMENT)
_FLAG, _PAST = Slot.FLAG, Tense.PAST


class Part(Struct, gc=False):
    """A clause, with what the planner needs to know to place it."""

    clause: Clause
    message: Message
    mentions: tuple[Referent, ...] = ()
    """Those in it that have facts of their own."""
    last: Referent | None = None
    """The one whose name ends it, and can take a relative clause."""
    closed: bool = False
    """Words after it could be misread as part of it."""
    complete: bool = False
    """It is enough for a sentence."""

    @property
    def dated(self) -> bool:
        return any(each.role in _DATING for item in self.message.items for each in item.qualifiers)


class Worder:
    def __init__(self, scene: Scene, referrer: Referrer, room: int | None = None) -> None:
        """With `room`, a list of values longer than that many characters is spread over several clauses."""
        self._room = room
        self._scene = scene
        self._referrer = referrer

    def parts(self, referent: Referent) -> list[Part]:
        messages = messages_of(self._scene, referent)
        if self._room:
            messages = [share for message in messages for share in divided(message, self._room)]
        if len(messages) > 1 and messages[0].frame.classifies:
            self._move_nationality(messages)
        return [self._part(referent, message) for message in messages]

    def _move_nationality(self, messages: list[Message]) -> None:
        """ "is a writer" and "is Danish" become "is a Danish writer"."""
        for message in messages:
            if message.frame.slot is Slot.DEMONYM and message.frame.before == " " and len(message.items) == 1:
                item, noun = message.items[0], messages[0].items[0]
                if not (item.qualifiers or item.referent or noun.referent):
                    messages.remove(message)
                    noun.adjective = self._value(message.frame, item)
                return

    def _part(self, referent: Referent, message: Message) -> Part:
        frame, items, tense = message.frame, message.items, message.tense
        nested = None
        if len(items) > 1 and message.whole is None:
            items = without_repeats(frame, items)
            nested = as_nested_places(frame, items) if len(items) > 1 else None
            items = message.items = nested or items
        if frame.many and len(items) > 1 and not nested:
            frame = frame.many
        elif frame.past and tense is _PAST:
            frame, tense = frame.past, Tense.PRESENT
        elif frame.after and len(items) == 1 and items[0].reading.written == "1":
            frame = clauses.for_one(frame)
        elif frame.classifies and referent.described and not items[0].qualifiers:
            frame = clauses.with_also(frame)

        first = items[0]
        if frame.slot is _FLAG:
            clause = clauses.flag_clause(frame, [at for item in items for at in item.facts], tense, referent.plural)
            clause.rest += "".join([self._qualifying(frame, item, tense, True) for item in items])
            return Part(clause, message)
        if len(items) == 1 and not (first.referent or first.qualifiers or message.whole):
            clause = build_clause(frame, self._value(frame, first), 1, tense, referent.plural)
            return Part(clause, message, complete=message.rank < 0)
        return self._compound_part(referent, message, frame, tense, bool(nested))

    def _compound_part(self, referent: Referent, message: Message, frame: Frame, tense: Tense, nested: bool) -> Part:
        """A clause with several values, with qualifiers, or with a value that has facts of its own."""
        items = message.items
        part = Part(Clause(frame, "", "", ""), message)
        mentions: list[Referent] = []
        if any(item.referent and item.referent.is_anonymous for item in items):
            frame, objects = self._with_blank_nodes(part, frame, mentions)
        else:
            objects = [self._object(frame, item, mentions) for item in items]
        ending = self._qualifying(frame, items[0], tense, True) if len(items) == 1 else ""
        if len(objects) == len(items) > 1:
            pairs = zip(objects, items, strict=True)
            objects = [words + self._qualifying(frame, item, tense, False) for words, item in pairs]
        if nested:
            words = phrases.within(objects, as_address=bool(frame.event))
        else:
            words = phrases.listed(
                objects, choice=message.choice or (len(items) > 1 and not message.whole and are_rivals(frame, items))
            )
        count = 1 if nested else len(items)
        part.clause = build_clause(frame, trace(words, message.whole or []), count, tense, referent.plural)
        if frame.shape is Shape.OBJECT_FIRST:
            part.clause.after += ending
        else:
            part.clause.rest += ending
            last = items[-1].referent
            if count == 1 and last and last.name and not ending and not frame.after and frame.slot is not Slot.TEXT:
                part.last = last if frame.slot is not Slot.DEMONYM else None
        part.mentions = tuple(mentions)
        return part

    def _object(self, frame: Frame, item: Item, mentions: list[Referent], depth: int = 0) -> str:
        other = item.referent
        if item.facts[0] in self._scene.lists:
            return self._inner_list(item.facts[0], mentions, depth)
        if other is None:
            return self._value(frame, item)
        mentions.append(other)
        if other.is_anonymous and not other.number:
            self._referrer.choose_noun(other)
            return self._referrer.introduce([other], item.facts)
        if frame.slot in (Slot.ANY, Slot.NAME) or not other.name or other.naming:
            return self._referrer.name(other, item.facts)
        return self._value(frame, item)

    def _inner_list(self, at: int, mentions: list[Referent], depth: int) -> str:
        scene = self._scene
        members, links = scene.lists[at]
        if depth > _DEEPEST_LIST:
            scene.skip_list(at, f"a list nested more than {_DEEPEST_LIST} deep")
            return phrases.inner_list(["…"])
        items = [Item([member], scene.readings[member], scene.objects.get(member)) for member in members]
        words = [self._object(clauses.IS, item, mentions, depth + 1) for item in items]
        return trace(phrases.inner_list(words), [at, *links])

    def _value(self, frame: Frame, item: Item) -> str:
        scene, reading = self._scene, item.reading
        name = reading.name
        if name and name.gloss and frame.slot is Slot.ANY and len(scene.bearers.get(name.text, ())) > 1:
            return phrases.named(name, frame.object_kind, item.facts, glossed=True)
        if item.entity and frame.slot is Slot.ANY and name and scene.is_a_later_namesake(item.entity):
            return phrases.another(phrases.named(name, frame.object_kind, item.facts))
        if item.qualifiers and any(qualifier.role is Role.CIRCA for qualifier in item.qualifiers):
            return slots.approximate(frame, reading, item.facts)
        words = slots.in_slot(frame, reading, item.facts, item.adjective)
        value = scene.facts[item.facts[0]].object
        if type(value) is Literal and value.language and not in_english(value.language):
            return slots.in_language(frame, reading, words, value.language)
        return words

    def _qualifying(self, frame: Frame, item: Item, tense: Tense, alone: bool) -> str:
        if not item.qualifiers:
            return ""
        scene = self._scene
        values = [
            (each.role, " ".join(scene.vocabulary.predicate(each.predicate).words), scene.read(each.object))
            for each in item.qualifiers
        ]
        words = qualifying_words(values, tense is Tense.PERFECT and clauses.takes_since(frame), alone)
        details = [at for fact in item.facts if fact in scene.roles for at in scene.roles[fact][1]]
        return " " + trace(words[1:], details) if words else ""

    def _with_blank_nodes(self, part: Part, frame: Frame, mentions: list[Referent]) -> tuple[Frame, list[str]]:
        """Nodes that share a noun are introduced together: "three offers"."""
        message = part.message
        role = singular(
            frame.noun if frame.shape is Shape.NOUN else self._scene.predicates[message.items[0].facts[0]].noun
        )
        new: dict[str, list[tuple[Referent, Item]]] = {}
        objects = []
        for item in message.items:
            node = item.referent
            if node and node.is_anonymous and not node.number and not message.whole:
                self._referrer.choose_noun(node, role)
                new.setdefault(node.noun, []).append((node, item))
            else:
                objects.append(self._object(frame, item, mentions))
        if not objects:
            # "Its offer is an offer" says less than "It has an offer".
            repeats_role = frame.shape is Shape.NOUN and all(f" {noun}".endswith(f" {role}") for noun in new)
            frame = clauses.HAS if repeats_role else clauses.without_class_noun(frame)
        ends_clause = len(message.items) == 1 and not frame.after and frame.shape is not Shape.OBJECT_FIRST
        for group in new.values():
            nodes, facts = [node for node, _ in group], [at for _, item in group for at in item.facts]
            if ends_clause and self._is_small(nodes[0], 0):
                objects.append(self._in_place(part, nodes[0], facts, mentions))
            elif together := self._told_together(nodes, facts):
                objects.append(together)
            else:
                mentions += nodes
                objects.append(self._referrer.introduce(nodes, facts))
        return frame, objects

    def _told_together(self, nodes: list[Referent], facts: list[int]) -> str | None:
        """Many nodes with one plain value each, of one predicate."""
        scene = self._scene
        if len(nodes) <= _FACTS_IN_PLACE or any(len(node.facts) != 1 or len(node.links) != 1 for node in nodes):
            return None
        own = [node.facts[0] for node in nodes]
        if any(
            at in scene.objects or at in scene.roles or scene.predicates[at] is not scene.predicates[own[0]]
            for at in own
        ):
            return None
        for node in nodes:
            node.told = True
        naming = [at for node in nodes for at in node.naming]
        counted = phrases.first_mention(nodes[0].noun, [*facts, *naming], count=len(nodes))
        values = [self._value(clauses.IS, Item([at], scene.readings[at])) for at in own]
        return phrases.each_with(counted, scene.predicates[own[0]].noun, values)

    def _is_small(self, node: Referent, depth: int) -> bool:
        """Can it be told inside its parent's sentence? A node under it must be its only fact, or readers lose track."""
        scene = self._scene
        # Below the first level, a node's type has not yet been taken for its noun.
        spare = int(depth > 0)
        if len(node.links) > 1 or node is scene.focus or depth >= _DEPTH_IN_PLACE:
            return False
        if len(node.facts) > _FACTS_IN_PLACE + spare:
            return False
        for at in node.facts:
            reading = scene.readings[at]
            if at in scene.lists or (reading.form is Form.TEXT and len(reading.text) > _LONGEST_IN_PLACE):
                return False
            if scene.predicates[at].frame(node.kind, reading).shape is Shape.OBJECT_FIRST:
                return False
        below = [other for at in node.facts if (other := scene.objects.get(at)) and not other.name]
        return not below or (len(node.facts) <= 1 + spare and self._is_small(below[0], depth + 1))

    def _in_place(self, part: Part, node: Referent, facts: list[int], mentions: list[Referent]) -> str:
        node.told = True
        noun = phrases.first_mention(node.noun, [*facts, *node.naming], unnamed=not node.facts and not node.naming)
        inner = self.parts(node)
        part.closed = bool(inner)
        mentions += [other for each in inner for other in each.mentions]
        return noun + restrictive([each.clause for each in inner], node.kind)
