"""A reified triple is quoted, so that it is never taken as asserted."""

from msgspec.structs import replace

from graphprose.facts import Entity, Quoted
from graphprose.facts.kinds import Kind
from graphprose.facts.naming import PREFIXES
from graphprose.meaning.graph import EVIDENT, Graph, Node, Quoter, Reasons
from graphprose.meaning.messages import Quotation
from graphprose.meaning.vocabulary import Vocabulary

REIFYING = frozenset(["subject", "annotatedsource", "reifies"])
"""A graph with none of these among its predicates' keys has no reified triple."""

_RDF, _OWL = PREFIXES["rdf"], PREFIXES["owl"]
_PARTS = (
    (_RDF + "subject", _RDF + "predicate", _RDF + "object"),
    (_OWL + "annotatedSource", _OWL + "annotatedProperty", _OWL + "annotatedTarget"),
)
_REIFIES = Entity(_RDF + "reifies")
_STATEMENTS = (_RDF + "Statement", _OWL + "Axiom")


def quote_statements(graph: Graph, vocabulary: Vocabulary, quote: Quoter) -> Graph:
    nodes: dict[str, Node | None] = {}
    reasons: Reasons = {}
    for term, node in graph.nodes.items():
        node = nodes[term] = _with_quotations(node, vocabulary, quote)
        quoting = [each for each in node.statements if each.predicate.iri == _REIFIES.term]
        triples = tuple(
            (account, each.facts)
            for each in quoting
            if isinstance(each.value, Quotation)
            for account, _ in each.value.triples
        )
        if triples and node.referent.name is None:
            evident = [each.at for each in node.statements if each.fact.object.term in _STATEMENTS]
            reasons |= dict.fromkeys(evident, EVIDENT)
            referent = replace(node.referent, stands_for=Quotation(triples=triples), kind=Kind.THING)
            said = [each.at for each in quoting if isinstance(each.value, Quotation)]
            nodes[term] = replace(node.without([*evident, *said]), referent=referent)
    return graph.changed(nodes, reasons)


def _with_quotations(node: Node, vocabulary: Vocabulary, quote: Quoter) -> Node:
    """Three facts that spell out a triple become one that has it as its object."""
    for iris in _PARTS:
        parts = [each for iri in iris for each in node.statements if each.predicate.iri == iri]
        if tuple(each.predicate.iri for each in parts) != iris:
            continue
        subject, predicate, value = (each.fact.object for each in parts)
        if isinstance(subject, Entity) and isinstance(predicate, Entity):
            quotation = Quotation(triples=((quote(Quoted(subject, predicate, value)), ()),))
            facts = tuple(each.at for each in parts)
            whole = replace(parts[0], predicate=vocabulary.predicate(_REIFIES), value=quotation, facts=facts, target="")
            statements = [whole if each is parts[0] else each for each in node.statements if each not in parts[1:]]
            node = replace(node, statements=statements)
    return node
