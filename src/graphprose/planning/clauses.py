"""Messages to clauses. A blank node is told in place if it is small, and is otherwise introduced for later."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace

from graphprose.facts.senses import Sort
from graphprose.facts.values import Form, Name, Number
from graphprose.meaning.messages import Account, Fillers, Listing, Message, Quotation, Referent
from graphprose.planning.episodes import as_episodes
from graphprose.planning.gathering import gathered
from graphprose.planning.plans import (
    Clause,
    Conjunction,
    Enumeration,
    Filling,
    Join,
    Mention,
    Object,
    Quote,
    Reference,
    Shape,
)
from graphprose.planning.references import References, as_new, noun_of
from graphprose.planning.syntax import Syntax, Variant
from graphprose.planning.value_lists import (
    are_rivals,
    as_nested_places,
    divided,
    without_echoes,
    without_repeats,
)

_FACTS_IN_PLACE = 3
_DEPTH_IN_PLACE = 2
_LONGEST_IN_PLACE = 100
_LONGEST_ASIDE = 30
_MOST_ALIKE, _LONGEST_ALIKE = 4, 240
# A reader takes in each value as a unit, which costs as much as a few characters more.
_VALUE_COST = 4
_LIST_COST = 3
_ARGUMENT_COST = 7
_AS_WRITTEN = frozenset([Sort.CODE, Sort.LINK])
_PLAIN, _ANY, _TEXT, _ADJECTIVE = Variant.PLAIN, Sort.ANY, Sort.TEXT, Join.ADJECTIVE


class ClausePlanner:
    def __init__(
        self,
        account: Account,
        syntax: Syntax,
        references: References,
        told: set[Referent],
        quote: Callable[[Quotation], Quote],
        room: int | None = None,
    ) -> None:
        """With `room`, a list of values longer than that many characters is spread over several clauses."""
        self._account, self._syntax, self._references, self._told = account, syntax, references, told
        self._quote, self._room = quote, room

    def clauses(self, subject: Referent, messages: Sequence[Message]) -> list[Clause]:
        clauses = gathered(messages, self._syntax)
        if len(clauses) > 1:
            clauses = without_echoes(clauses)
        if len(clauses) > 1 and clauses[0].frame.classifies:
            self._move_adjective(clauses, subject)
        if subject.encyclopedic:
            clauses = as_episodes(clauses)
        plural = subject.plural
        if not self._room:
            for clause in clauses:
                self._complete(clause, subject, plural, _PLAIN)
            return clauses
        spread = []
        for clause in clauses:
            runs = divided(clause, self._room)
            for number, run in enumerate(runs):
                spread.append(replace(clause, messages=run, parts=() if number else clause.parts))
                if len(runs) > 1:
                    spread[-1].runs = ()
                self._complete(spread[-1], subject, plural, Variant.SOME if len(runs) > 1 else _PLAIN)
        return spread

    def _move_adjective(self, clauses: list[Clause], subject: Referent) -> None:
        """ "is a writer" and "is Danish" become "is a Danish writer"."""
        lead = clauses[0]
        for clause in clauses:
            if _ADJECTIVE in clause.frame.joins and len(clause.messages) == 1:
                message = clause.messages[0]
                plain = not (message.arguments or message.target or lead.messages[0].target)
                if plain and self._syntax.can_join(lead, clause, Join.ADJECTIVE, subject):
                    clauses.remove(clause)
                    clause.objects = clause.messages
                    lead.parts, lead.size = ((Join.ADJECTIVE, clause),), message.value.size + _VALUE_COST
                return

    def _complete(self, clause: Clause, subject: Referent, plural: bool, variant: Variant) -> None:
        """Choose the clause's objects and its template."""
        several = self._arrange(clause) if len(clause.messages) > 1 or clause.whole else False
        messages, frame = clause.messages, clause.frame
        first = messages[0]
        value = first.value
        if subject.among_others and frame.shape is Shape.NOUN and not subject.among_others.isdisjoint(first.facts):
            # Nobody has one death among others.
            variant = variant if clause.topic == "death" else Variant.SOME
        if variant is _PLAIN:
            if value.text == "1" and type(value) is Number and not several:
                variant = Variant.ONE
            elif frame.names_class and self._syntax.restates_class(frame, value):
                variant = Variant.INTRODUCING
            elif subject.described and frame.classifies and not (first.arguments or clause.setting):
                variant = Variant.ALSO
        if len(messages) == 1 and not (first.target or first.arguments or value.is_planned or clause.whole):
            clause.objects = [self._plain(first)] if type(value) is Name and value.gloss and first.entity else messages
            clause.size += _size(first)
            clause.complete = (
                (clause.complete and subject.encyclopedic)
                or clause.rank < 0
                or (clause.sense.sort is _TEXT and clause.size > _LONGEST_ASIDE)
            )
        else:
            variant = self._with_objects(clause) or variant
        frame = clause.frame = self._syntax.inflect(clause.frame, clause.when, several, plural, variant)
        clause.size += frame.size
        last = messages[-1].target
        if last and last.name and frame.open_ended and not (several or messages[-1].arguments):
            clause.last = last

    def _arrange(self, clause: Clause) -> bool:
        """Order the values of a list and choose its conjunction. Returns whether they count as several."""
        messages = clause.messages
        if clause.whole:
            is_choice = isinstance(clause.whole.value, Listing) and clause.whole.value.choice
            clause.conjunction = Conjunction.OR if is_choice else Conjunction.AND
        elif not clause.runs:
            messages = without_repeats(clause, self._syntax)
            nested = as_nested_places(clause, messages) if len(messages) > 1 else None
            messages = clause.messages = nested or messages
            if nested or (len(messages) > 1 and are_rivals(clause)):
                clause.conjunction = Conjunction.WITHIN if nested else Conjunction.OR
        entity = messages[0].entity
        if clause.runs and entity and all(each.entity == entity for each in messages):
            return False
        return len(messages) > 1 and clause.conjunction is not Conjunction.WITHIN

    def _with_objects(self, clause: Clause) -> Variant | None:
        """For a clause with several values, with arguments, or with a value that has facts of its own."""
        mentions: list[Referent] = []
        objects: list[Object] = []
        clause.size += _LIST_COST * len(clause.messages) * (len(clause.messages) > 1)
        new: dict[Hashable, list[Message]] = {}
        # An ordered list keeps its members in their places, unless they are all alike.
        nouns = {
            each.target and self._references.is_new(each.target) and (noun_of(each.target),) for each in clause.messages
        }
        all_new = len(nouns) == 1 and all(nouns) and not any(each.arguments for each in clause.messages)
        for message in clause.messages:
            node = message.target
            clause.size += _size(message)
            clause.size += sum(each.value.size + _ARGUMENT_COST for each in message.arguments)
            if node and self._references.is_new(node) and (all_new or not clause.whole):
                new.setdefault(id(message) if message.arguments else noun_of(node), []).append(message)
            else:
                objects.append(self._object(message, mentions))
        variant = None
        if new and not objects:
            restating = (self._syntax.restates(clause.frame, same[0].target) for same in new.values() if same[0].target)
            variant = Variant.HAVING if all(restating) else Variant.INTRODUCING
        objects += [self._newcomers(clause, same, mentions) for same in new.values()]
        clause.objects, clause.mentions = objects, tuple(mentions)
        return variant

    def _plain(self, message: Message) -> Object:
        """A named value, told apart from any other that has its name."""
        name = message.value
        if type(name) is Name and name.gloss and self._references.is_shared(name):
            sort = message.sense.sort
            if sort is _ANY or message.inverse or (name.is_namesake and sort not in _AS_WRITTEN):
                return Mention(Reference.VALUE, None, message.facts, message, glossed=True)
        return message

    def _object(self, message: Message, mentions: list[Referent]) -> Object:
        value, other = message.value, message.target
        if isinstance(value, Listing):
            return Enumeration([self._object(member, mentions) for member in value.members], message)
        if isinstance(value, Fillers):
            return Filling({role: [self._object(each, mentions) for each in own] for role, own in value.roles}, message)
        if isinstance(value, Quotation):
            return replace(self._quote(value), message=message)
        if other is None:
            return self._plain(message)
        mentions.append(other)
        if self._references.is_new(other):
            return self._references.introduce([other], [message])
        if message.sense.sort in (_ANY, Sort.NAME) or not other.name or other.naming:
            return self._references.in_full(other, message)
        return message

    def _newcomers(self, clause: Clause, messages: list[Message], mentions: list[Referent]) -> Mention:
        """Nodes that share a noun are introduced together: "three offers"."""
        nodes = [message.target for message in messages if message.target]
        own = [self._account.messages[node] for node in nodes]
        clause.size += nodes[0].noun.size + 3 if nodes[0].noun else 9
        if len(clause.messages) == 1 and clause.frame.open_ended and self._is_small(nodes[0], 0):
            self._told.add(nodes[0])
            mention = as_new(nodes, messages, unnamed=not own[0] and not nodes[0].naming)
            mention.clauses = self.clauses(nodes[0], own[0])
            clause.closed = bool(mention.clauses)
            clause.size += sum(each.size + _ARGUMENT_COST for each in mention.clauses)
            mentions += [other for each in mention.clauses for other in each.mentions]
            return mention
        if len(nodes) > _FACTS_IN_PLACE and all(node.links == 1 for node in nodes) and _are_parallel(own):
            self._told.update(nodes)
            mention = as_new(nodes, messages)
            mention.values = [each[0] for each in own]
            clause.size += sum(each.value.size + _VALUE_COST for each in mention.values)
            return mention
        small = (
            1 < len(nodes) <= _MOST_ALIKE and clause.frame.open_ended and all(self._is_small(each, 1) for each in nodes)
        )
        if (
            small
            and not clause.whole
            and len(messages) == len(clause.messages)
            and all(own)
            and sum(map(_size_of_all, own)) <= _LONGEST_ALIKE
        ):
            self._told.update(nodes)
            mention = as_new(nodes, messages)
            mention.alike = [self.clauses(node, each) for node, each in zip(nodes, own, strict=True)]
            clause.closed = clause.complete = True
            mentions += [other for alike in mention.alike for each in alike for other in each.mentions]
            return mention
        mentions += nodes
        return self._references.introduce(nodes, messages, ordered=clause.whole is not None)

    def _is_small(self, node: Referent, depth: int) -> bool:
        """Can it be told inside its parent's sentence? A node under it must be its only fact, or readers lose track."""
        messages = self._account.messages[node]
        if node.links > 1 or node is self._account.focus or depth >= _DEPTH_IN_PLACE or len(messages) > _FACTS_IN_PLACE:
            return False
        if node.axioms:
            return False
        for message in messages:
            value = message.value
            if type(value) in (Listing, Fillers) or (value.form is Form.TEXT and value.size > _LONGEST_IN_PLACE):
                return False
            if self._syntax.frame(message).shape is Shape.OBJECT_FIRST:
                return False
        below = [message.target for message in messages if message.target and not message.target.name]
        return not below or (len(messages) == 1 and self._is_small(below[0], depth + 1))


def _size(message: Message) -> int:
    value = message.value
    return _VALUE_COST + ((message.sense.sort in _AS_WRITTEN and len(value.written)) or value.size)


def _size_of_all(messages: Sequence[Message]) -> int:
    return sum(_size(each) + _ARGUMENT_COST for each in messages)


def _are_parallel(own: list[Sequence[Message]]) -> bool:
    """Has each node one plain value, of one predicate?"""
    return all(
        len(each) == 1
        and not (each[0].target or each[0].arguments or each[0].value.is_planned)
        and each[0].sense.words == own[0][0].sense.words
        for each in own
    )
