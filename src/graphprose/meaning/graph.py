"""A description as nodes and statements. Each step of interpretation takes a graph and returns another."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import NO_LABEL, Description, Entity, Literal, Qualifier, Quoted, Value
from graphprose.facts.values import Datum, Name, Text
from graphprose.meaning.enumerations import items_in
from graphprose.meaning.expected import Expectations
from graphprose.meaning.messages import Account, Quotation, Referent
from graphprose.meaning.namesakes import glossed_namesakes
from graphprose.meaning.predicates import Predicate, Use
from graphprose.meaning.referents import characterise
from graphprose.meaning.statements import Members, Statement
from graphprose.meaning.vocabulary import Vocabulary

EVIDENT = "evident from the rest"

Quoter = Callable[[Quoted, tuple[Qualifier, ...]], Account]
Reasons = dict[int, str]

_FACT, _NAME, _TYPE, _GENDER = Use.FACT, Use.NAME, Use.TYPE, Use.GENDER


class Node(Struct, frozen=True, eq=False):
    referent: Referent
    statements: Sequence[Statement]
    """Those that are still to be said."""
    links: Sequence[Statement] = ()
    """Those that have it as their object."""
    incoming: Sequence[Statement] = ()
    """The links that are told from its side."""

    @property
    def term(self) -> str:
        return self.referent.entity.term

    def own(self) -> list[Statement]:
        """All but its types."""
        return [each for each in self.statements if each.predicate.use is not _TYPE]

    def without(self, gone: Iterable[int]) -> "Node":
        places = set(gone)
        statements = [each for each in self.statements if each.at not in places]
        return Node(self.referent, statements, self.links, [each for each in self.incoming if each.at not in places])


class Graph(Struct, frozen=True):
    nodes: Mapping[str, Node]
    focus: str | None
    reasons: Mapping[int, str]
    values: Sequence[Datum]
    """Each fact's object."""
    first: tuple[str, ...] = ()
    """The nodes to tell before the focus."""

    def changed(self, nodes: Mapping[str, Node | None], reasons: Mapping[int, str] | None = None) -> "Graph":
        """With these nodes in place of the old ones. `None` takes away a node that has become part of a value."""
        if not (nodes or reasons):
            return self
        kept = {term: node for term, old in self.nodes.items() if (node := nodes.get(term, old))}
        return Graph(
            kept, self.focus, {**self.reasons, **reasons} if reasons else self.reasons, self.values, self.first
        )

    def anonymous(self, statement: Statement) -> Node | None:
        """The node that a statement points at, if it could be folded into a value."""
        node = self.nodes.get(statement.target)
        return node if node and node.referent.is_anonymous and statement.target != self.focus else None

    def roots(self) -> list[Node]:
        """Where the telling starts: the subject, then whatever nothing points to, the richest first."""
        if len(self.nodes) == 1:
            return list(self.nodes.values())
        return sorted(
            self.nodes.values(),
            key=lambda node: (
                node.term not in self.first,
                node.term != self.focus,
                bool(node.links),
                0 if node.links else -len(node.statements),
            ),
        )


def types_of(nodes: Iterable[Node]) -> Reasons:
    """The types of nodes that have become part of a value go without saying."""
    return {each.at: EVIDENT for node in nodes for each in node.statements if each.predicate.use is _TYPE}


def graph_of(description: Description, vocabulary: Vocabulary, quote: Quoter, traced: bool = True) -> Graph:
    focus, facts = description.subject, description.facts
    term = focus.term if focus else None
    entities: dict[str, Entity] = {focus.term: focus} if focus else {}
    of_others = [fact for fact in facts if fact.subject is not focus]
    for fact in of_others:
        subject = fact.subject
        if subject.term not in entities and (subject.blank or fact.object.term != term or fact.qualifiers):
            entities[subject.term] = subject
    glossed = glossed_namesakes(description, vocabulary)
    statements: list[Statement] = []
    links: dict[str, list[Statement]] = {}
    values: list[Datum] = []
    read_literal, read_entity, predicate_of = vocabulary.read_literal, vocabulary.read_entity, vocabulary.predicate
    expected = Expectations(facts, vocabulary).met
    for at, fact in enumerate(facts):
        predicate, value, stated = predicate_of(fact.predicate), fact.object, (at,) if traced else ()
        if predicate.varies_by_class and fact.subject.types:
            predicate = vocabulary.for_class(predicate, fact.subject.types)
        if type(value) is Entity:
            if predicate.use is not _FACT:
                datum = _special_value(value, predicate, focus, vocabulary, quote)
            else:
                datum = read_entity(value)
                if not value.label:
                    # A table's cells are entities, and may be anything.
                    if "://" not in value.term:
                        datum = expected(datum, predicate)
                    elif predicate.kind_noun and not value.types and type(datum) is Name:
                        datum = vocabulary.as_kind(datum, predicate.kind_noun)
            if glossed and type(datum) is Name:
                datum = glossed.get(value.term, datum)
            statement = Statement(at, fact, predicate, datum, stated)
            if value.blank or value.term in entities:
                statement = replace(statement, target=value.term)
                entities.setdefault(value.term, value)
                links.setdefault(value.term, []).append(statement)
        elif type(value) is Literal and predicate.use is _FACT:
            datum = expected(read_literal(value), predicate)
            statement = Statement(at, fact, predicate, datum, stated)
            if "," in (text := value.term) or ";" in text or "[" in text:
                statement = _as_list(statement, vocabulary)
        else:
            datum = _special_value(value, predicate, focus, vocabulary, quote)
            datum = expected(datum, predicate) if predicate.use is _FACT else datum
            statement = Statement(at, fact, predicate, datum, stated)
        values.append(datum)
        statements.append(statement)
    own, incoming = _by_subject(statements, term) if of_others else ({term: statements}, [])
    nodes = {}
    for each, entity in entities.items():
        said, pointing = own.get(each, ()), links.get(each, ())
        unlabelled = _unlabelled(description, vocabulary) if each == term and description.skipped else []
        referent = characterise(entity, said, pointing, unlabelled, vocabulary)
        if each in glossed:
            referent = replace(referent, name=glossed[each])
        nodes[each] = Node(referent, said, pointing, incoming if each == term else ())
    return Graph(nodes, term, {}, values)


def _by_subject(
    statements: list[Statement], focus: str | None
) -> tuple[dict[str | None, list[Statement]], list[Statement]]:
    """Each node's own statements, and those that point at the focus and are told from its side."""
    own: dict[str | None, list[Statement]] = {}
    incoming = []
    for each in statements:
        subject = each.fact.subject
        if each.target == focus and subject.term != focus and not (subject.blank or each.fact.qualifiers):
            incoming.append(each)
        else:
            own.setdefault(subject.term, []).append(each)
    return own, incoming


def _special_value(
    value: Value, predicate: Predicate, focus: Entity | None, vocabulary: Vocabulary, quote: Quoter
) -> Datum:
    """A name, a class, a gender, a quoted triple, or a value that the data gives in parts."""
    if predicate.use is _NAME and type(value) is Literal and focus and value.term == focus.label:
        return vocabulary.read_entity(focus)
    if type(value) is Quoted:
        return Quotation(triples=((quote(value, ()), ()),))
    if predicate.use is _TYPE and type(value) is Entity and not value.blank:
        return vocabulary.word_class(value).noun
    if predicate.use is _GENDER and len(value.term) == 1 and (gender := vocabulary.gender(value)):
        return vocabulary.read(Entity(gender.value))
    return vocabulary.read(value)


def _as_list(statement: Statement, vocabulary: Vocabulary) -> Statement:
    value, predicate, noun = statement.value, statement.predicate, "".join(statement.predicate.words[-1:])
    if not isinstance(value, Name | Text) or value.language or statement.fact.qualifiers:
        return statement
    items = items_in(value.written, predicate, vocabulary.analyser.singular(noun) != noun)
    members = tuple(replace(statement, value=vocabulary.read_text(each), facts=()) for each in items)
    if len(members) == 1:
        return replace(statement, value=members[0].value)
    return replace(statement, value=Members(statements=members)) if members else statement


def _unlabelled(description: Description, vocabulary: Vocabulary) -> list[Predicate]:
    """A death in a place that has no label is still a death."""
    return [
        vocabulary.predicate(skipped.fact.predicate)
        for skipped in description.skipped
        if skipped.reason == NO_LABEL and skipped.fact.subject == description.subject and not skipped.fact.qualifiers
    ]
