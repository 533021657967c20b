"""OWL, SWRL and SHACL spread one statement over many nodes. This puts trees in their place."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts import Entity, Fact, Literal, Value
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.tracing import printable
from graphprose.facts.values import Datum, Name, Text
from graphprose.logic import owl, reports, shacl, swrl
from graphprose.logic.axioms import Axiom, Note
from graphprose.logic.expressions import ClassExpression, Named
from graphprose.logic.owl_classes import expression, is_expression
from graphprose.logic.triples import OWL, RDFS, SH, SWRL, TYPE, XSD, Link, Triples, Unreadable, facts_of, iri_of
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.salience import OVER_THE_LIMIT
from graphprose.meaning.statements import Statement
from graphprose.meaning.values import NAMELESS
from graphprose.meaning.vocabulary import Vocabulary

_NAMESPACES = (OWL, SH, SWRL)
_PLAIN = frozenset([OWL + "sameAs", OWL + "versionInfo"])
_NESTING = frozenset(RDFS + name for name in ("subClassOf", "subPropertyOf", "domain", "range"))
_ASIDE = "a note inside an expression"


def has_logic(graph: Graph) -> bool:
    for node in graph.nodes.values():
        for each in node.statements:
            iri = each.predicate.iri
            if iri == TYPE:
                term = each.fact.object.term
                if term.endswith("Property") and iri_of(each.fact.object).startswith(OWL):
                    return True
            elif (iri.startswith(_NAMESPACES) and iri not in _PLAIN) or (each.target and iri in _NESTING):
                return True
    return False


def read_axioms(graph: Graph, facts: Sequence[Fact], vocabulary: Vocabulary) -> Graph:
    triples = Triples(facts, _Terms(vocabulary))
    nodes: dict[str, Node] = {}
    for root in graph.roots():
        # A node that has become part of a tree stays only if an ordinary fact points at it too.
        pending = [root.term] if root.term not in triples.entered or root.term == graph.focus else []
        while pending:
            if (term := pending.pop()) not in nodes and term in graph.nodes:
                node = nodes[term] = _with_axioms(graph.nodes[term], triples, graph)
                pending += [each.target for each in node.statements]
    gone = [node for term, node in graph.nodes.items() if term not in nodes]
    reasons = {each.at: EVIDENT if each.predicate.iri == TYPE else _ASIDE for node in gone for each in node.statements}
    reasons |= {at: _ASIDE for node in gone for at in node.referent.naming}
    return graph.changed({term: nodes.get(term) for term in graph.nodes}, reasons | triples.reasons)


def _with_axioms(node: Node, triples: Triples, graph: Graph) -> Node:
    entity, naming = node.referent.entity, node.referent.naming
    axioms: list[Axiom] = []
    used: set[int] = set()
    for links, read in (
        *owl.readings(triples, entity, naming),
        *swrl.readings(triples, entity),
        *shacl.readings(triples, entity, naming),
        *reports.readings(triples, entity),
    ):
        facts = facts_of(links)
        used.update(facts)
        if any(graph.reasons.get(at) == OVER_THE_LIMIT for at in facts):
            triples.skip(links, OVER_THE_LIMIT)
            continue
        try:
            axioms += [each for each in read() if not _is_skipped(each, graph)]
        except Unreadable as error:
            triples.skip(links, str(error))
    statements = [found for each in node.statements if each.at not in used and (found := _as_value(each, triples))]
    # That it is a class, a shape or a report only serves to introduce what else is said of it.
    if used and all(_is_of_the_logic(each) for each in statements):
        triples.reasons |= {each.at: EVIDENT for each in statements}
        statements = []
    if used and not (axioms or statements):
        return replace(node, statements=[], referent=replace(node.referent, naming=()))
    return replace(node, statements=statements, referent=replace(node.referent, axioms=tuple(axioms)))


def _is_skipped(axiom: Axiom, graph: Graph) -> bool:
    return isinstance(axiom, Note) and axiom.value.facts[0] in graph.reasons


def _is_of_the_logic(statement: Statement) -> bool:
    return statement.predicate.iri == TYPE and iri_of(statement.fact.object).startswith((*_NAMESPACES, RDFS))


def _as_value(statement: Statement, triples: Triples) -> Statement | None:
    """An ordinary fact may have a class expression as its object."""
    link = Link(statement.facts, statement.predicate.iri, statement.fact.object, statement.fact.predicate)
    if not is_expression(triples, link):
        return statement
    try:
        return replace(statement, value=ClassExpression(expression=expression(triples, link)), target="")
    except Unreadable as error:
        triples.skip([link], str(error))
        return None


class _Terms:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.name, self.is_native = vocabulary.name, vocabulary.analyser.is_native

    def named_class(self, entity: Entity) -> Named:
        word_class = self._vocabulary.word_class(entity)
        return Named((), word_class.noun, self.name(entity), word_class.kind is Kind.PERSON)

    def sense(self, entity: Entity) -> Sense:
        return self._vocabulary.predicate(entity).sense(None, NAMELESS)

    def field(self, name: str) -> Sense:
        # A form's label starts with a capital, whatever its first word is.
        first, *rest = name.split()
        words = [*self._vocabulary.analyser.words_of(first), *rest] if first.istitle() else [first, *rest]
        words = [each.lower() if each.istitle() and name.istitle() else each for each in words]
        return self._vocabulary.predicate_named(" ".join(words)).sense(None, NAMELESS)

    def value(self, value: Value) -> Datum:
        if type(value) is Literal and value.datatype in (None, XSD + "string"):
            # The string "1" is not the number 1, and a constraint tells them apart.
            language = value.language or ""
            return Text(
                printable(value.term), printable(value.term), "" if self.is_native(language or "und") else language
            )
        if type(value) is Literal or type(value) is Entity:
            datum = self._vocabulary.read(value)
            return replace(datum, literal=True) if type(datum) is Name and type(value) is Literal else datum
        return Text(printable(value.term), printable(value.term))
