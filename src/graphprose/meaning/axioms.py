"""OWL class expressions, which RDF spreads over many blank nodes, read back as trees."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Datum, Part
from graphprose.logic.classes import (
    ClassExpression,
    Complement,
    Expression,
    Intersection,
    Named,
    OneOf,
    Quantifier,
    Restriction,
    Union,
)
from graphprose.meaning.graph import Graph, Node, types_of
from graphprose.meaning.statements import Members, Statement
from graphprose.meaning.values import NAMELESS
from graphprose.meaning.vocabulary import Vocabulary

_OWL = PREFIXES["owl"]
_SUBCLASS = PREFIXES["rdfs"] + "subClassOf"
_DEEPEST = 8
_QUANTIFIERS = {"someValuesFrom": Quantifier.SOME, "allValuesFrom": Quantifier.ONLY}
_BOUNDS = {"min": Quantifier.AT_LEAST, "max": Quantifier.AT_MOST}


class _NotAnExpression(Exception):
    """The nodes are not well-formed OWL, and are told fact by fact."""


def fold_axioms(graph: Graph, vocabulary: Vocabulary) -> Graph:
    nodes: dict[str, Node | None] = {}
    absorbed: dict[str, Node] = {}
    values = list(graph.values)
    for holder in graph.roots():
        statements, axioms, found = [], [], len(absorbed)
        for statement in holder.statements if holder.term not in absorbed else ():
            reader = _Reader(graph, vocabulary)
            expression = reader.read(statement)
            if expression is None or holder.term in reader.nodes:
                statements.append(statement)
                continue
            absorbed |= reader.nodes
            for at, noun in reader.nouns.items():
                values[at] = noun
            if statement.predicate.iri == _SUBCLASS and holder.referent.name:
                axioms.append(expression)
            else:
                statements.append(replace(statement, value=ClassExpression(expression=expression), target=""))
        if len(absorbed) > found:
            referent = holder.referent
            if axioms:
                referent = replace(referent, axioms=tuple(axioms), noun=vocabulary.word_class(referent.entity).noun)
            nodes[holder.term] = replace(holder, referent=referent, statements=statements)
    return replace(graph.changed(nodes | dict.fromkeys(absorbed), types_of(absorbed.values())), values=values)


class _Reader:
    def __init__(self, graph: Graph, vocabulary: Vocabulary) -> None:
        self._graph, self._vocabulary = graph, vocabulary
        self.nodes: dict[str, Node] = {}
        self.nouns: dict[int, Datum] = {}

    def read(self, statement: Statement) -> Expression | None:
        node = self._graph.anonymous(statement)
        if not (node and any(each.predicate.iri.startswith(_OWL) for each in node.statements)):
            return None
        try:
            return self._class(statement, 0)
        except _NotAnExpression:
            return None

    def _class(self, statement: Statement, depth: int) -> Expression:
        value, node = statement.fact.object, self._graph.anonymous(statement)
        if not isinstance(value, Entity) or depth > _DEEPEST:
            raise _NotAnExpression
        if not value.blank:
            noun = self.nouns[statement.at] = self._vocabulary.word_class(value).noun
            return Named(statement.facts, noun)
        if node is None or len(node.links) > 1:
            raise _NotAnExpression
        self.nodes[node.term] = node
        own = node.own()
        parts = {each.predicate.iri.removeprefix(_OWL): each for each in own}
        if len(parts) < len(own):
            raise _NotAnExpression
        found = self._restriction(parts, depth + 1) if "onProperty" in parts else self._combination(parts, depth + 1)
        return replace(found, facts=(*statement.facts, *found.facts))

    def _combination(self, parts: dict[str, Statement], depth: int) -> Expression:
        if len(parts) != 1:
            raise _NotAnExpression
        [(operator, statement)] = parts.items()
        if operator == "complementOf":
            return Complement((), self._class(statement, depth))
        members = statement.value.statements if isinstance(statement.value, Members) else ()
        if not members or operator not in ("oneOf", "unionOf", "intersectionOf"):
            raise _NotAnExpression
        if operator == "oneOf":
            return OneOf(statement.facts, tuple(map(_individual, members)))
        operands = tuple(self._class(each, depth) for each in members)
        return (Union if operator == "unionOf" else Intersection)(statement.facts, operands)

    def _restriction(self, parts: dict[str, Statement], depth: int) -> Expression:
        on, counted = parts.pop("onProperty"), parts.pop("onClass", None)
        entity = on.fact.object
        if not isinstance(entity, Entity) or entity.blank or len(parts) != 1:
            raise _NotAnExpression
        sense = self._vocabulary.predicate(entity).sense(None, NAMELESS)
        [(operator, statement)] = parts.items()
        if operator.lower().endswith("cardinality"):
            bound = _BOUNDS.get(operator[:3], Quantifier.EXACTLY)
            filler = self._class(counted, depth) if counted else None
            return Restriction((), sense, on.facts, bound, filler, _individual(statement))
        if counted is None and operator == "hasValue":
            return Restriction((), sense, on.facts, Quantifier.VALUE, None, _individual(statement))
        if counted is None and operator in _QUANTIFIERS:
            return Restriction((), sense, on.facts, _QUANTIFIERS[operator], self._class(statement, depth))
        raise _NotAnExpression


def _individual(statement: Statement) -> Part:
    value = statement.fact.object
    if (isinstance(value, Entity) and value.blank) or statement.value.is_planned:
        raise _NotAnExpression
    return Part(statement.value, statement.facts)
