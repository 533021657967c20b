"""A fact that another fact of the same subject implies shares that one's words."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.statements import Statement

_TURNED = "said the other way round"
_OPPOSITES = {"broader": "narrower", "broadMatch": "narrowMatch", "topConceptOf": "hasTopConcept"}
_MUTUAL = ("related", "relatedMatch", "closeMatch", "exactMatch", "sameAs")
_CONVERSES = _OPPOSITES | {back: forth for forth, back in _OPPOSITES.items()} | {each: each for each in _MUTUAL}


def without_broader(graph: Graph) -> Graph:
    """A reasoner's output has "is a relative of Bo" beside "is a parent of Bo"."""
    nodes: dict[str, Node | None] = {}
    for term, node in graph.nodes.items():
        if not any(map(_broader, node.statements)):
            continue
        plain = {
            (each.predicate.iri, each.fact.object.term): each
            for each in node.statements
            if type(each.fact.object) is Entity and _is_plain(each)
        }
        takers: dict[Statement, Statement] = {}
        for (iri, value), each in plain.items():
            for broader in _broader(each):
                other = plain.get((broader, value))
                if other and iri not in _broader(other):
                    takers[other] = each
        if takers:
            nodes[term] = replace(node, statements=_merged(node, takers))
    return graph.changed(nodes)


def _broader(statement: Statement) -> tuple[str, ...]:
    schema = statement.fact.predicate.schema
    return schema.broader if schema else ()


def without_copied_names(graph: Graph) -> Graph:
    """A joined table has a `confederation` and, beside it, that one's name."""
    nodes: dict[str, Node | None] = {}
    for term, node in graph.nodes.items():
        plain = {(each.predicate.key, each.value.text): each for each in node.statements if _is_plain(each)}
        takers = {
            each: taker
            for (key, text), each in plain.items()
            if key.endswith("name") and text and (taker := plain.get((key.removesuffix("name"), text)))
        }
        if takers:
            nodes[term] = replace(node, statements=_merged(node, takers))
    return graph.changed(nodes)


def without_converses(graph: Graph) -> Graph:
    """A thesaurus gives each link from both ends: steel is narrower than iron, and iron is broader than steel."""
    focus = graph.nodes.get(graph.focus or "")
    if not (focus and focus.incoming):
        return graph
    own = {(_sense(each), each.fact.object.term) for each in focus.statements if not each.fact.qualifiers}
    turned = [each.at for each in focus.incoming if (_CONVERSES.get(_sense(each)), each.fact.subject.term) in own]
    return graph.changed({focus.term: focus.without(turned)}, dict.fromkeys(turned, _TURNED)) if turned else graph


def _sense(statement: Statement) -> str:
    return statement.predicate.general.id if statement.predicate.general else ""


def _is_plain(statement: Statement) -> bool:
    # A predicate with no name says less than the broader one does.
    return not (statement.fact.qualifiers or statement.details or statement.target or statement.predicate.nameless)


def _merged(node: Node, takers: dict[Statement, Statement]) -> list[Statement]:
    facts = {each: each.facts for each in node.statements if each not in takers}
    for giver, taker in takers.items():
        while taker in takers:
            taker = takers[taker]
        facts[taker] += giver.facts
    return [replace(each, facts=own) for each, own in facts.items()]
