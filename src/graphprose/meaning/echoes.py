"""Graphs that state each link in both directions. The way back from an in-between node says nothing new."""

from msgspec.structs import replace

from graphprose.facts.naming import local_name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary

_SAID_ONE_WAY = "the inverse of a fact that is said"
# CIDOC CRM and its extensions write the inverse of P4 as P4i.
_CODE = lazy_pattern(r"([A-Z]+\d+)(i?)_")


def without_echoes(graph: Graph, vocabulary: Vocabulary) -> Graph:
    """A node that has a pattern keeps its links, since they may fill its roles."""
    nodes: dict[str, Node] = {}
    reasons: dict[int, str] = {}
    pending = [graph.focus] if graph.focus else []
    seen = set(pending)
    for term in pending:
        for link in graph.nodes[term].statements:
            node = graph.nodes.get(link.target)
            if node is None or node.term in seen or not node.referent.entity.blank:
                continue
            seen.add(node.term)
            pending.append(node.term)
            echoes = [each for each in node.statements if each.target == term and _are_inverse(link, each)]
            if echoes and not vocabulary.patterns_for(node.referent.entity.types):
                reasons |= {each.at: _SAID_ONE_WAY for each in echoes}
                nodes[node.term] = node.without(each.at for each in echoes)
                above = nodes.get(term, graph.nodes[term])
                links = [each for each in above.links if each not in echoes]
                nodes[term] = replace(above, links=links)
    return graph.changed(nodes, reasons)


def _are_inverse(one: Statement, other: Statement) -> bool:
    if other.fact.qualifiers:
        return False
    schema = one.fact.predicate.schema
    if schema and schema.inverse and schema.inverse.term == other.fact.predicate.term:
        return True
    first, second = (_CODE.match(local_name(each.predicate.iri)) for each in (one, other))
    return bool(first and second and first[1] == second[1] and first[2] != second[2])
