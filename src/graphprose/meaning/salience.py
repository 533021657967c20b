"""Keeping the most telling facts when only so many may be said."""

from collections import Counter

from msgspec.structs import replace

from graphprose.facts.senses import TOPICS
from graphprose.facts.values import Name
from graphprose.meaning.graph import Graph, Node
from graphprose.meaning.leads import DESCRIBING, is_named_in
from graphprose.meaning.statements import Statement
from graphprose.meaning.weights import essential_places

OVER_THE_LIMIT = "over the limit on facts"

_FIRST = ("identity", "birth", "death", "location", "making", "origin", "career", "leadership", "works", "awards")
_LAST = ("names", "contact", "identifiers", "notes")
_PRIORITY = {
    topic: place
    for place, topic in enumerate([*_FIRST, *(topic for topic in TOPICS if topic not in _FIRST + _LAST), *_LAST])
}
# A predicate's second value is worth as much as the first value of one this many topics further down.
_REPEAT_COST = 6


def limit(graph: Graph, most: int) -> Graph:
    """The facts that a name states are free."""
    kept: set[int] = set()
    for statement in _by_worth(graph):
        if len(kept) == most:
            break
        wanted = _with_blank_nodes(graph, statement, most) - kept
        if len(wanted) <= most - len(kept):
            kept |= wanted
    over = {
        term: [each.at for each in (*node.statements, *node.incoming) if each.at not in kept]
        for term, node in graph.nodes.items()
    }
    nodes = {term: _cut(graph.nodes[term], places) for term, places in over.items() if places}
    return graph.changed(nodes, {at: OVER_THE_LIMIT for places in over.values() for at in places})


def _cut(node: Node, places: list[int]) -> Node:
    """A value that is kept must not seem to be the only one."""
    rest = node.without(places)
    thinned = {each.predicate for each in set(node.statements).difference(rest.statements)}
    some = (each.at for each in rest.statements if each.predicate in thinned and type(each.value) is Name)
    return replace(rest, referent=replace(rest.referent, among_others=rest.referent.among_others.union(some)))


def _by_worth(graph: Graph) -> list[Statement]:
    worth: dict[Statement, tuple[float, ...]] = {}
    for depth, node in enumerate(graph.roots()):
        if node.referent.entity.blank and node.links and node.term != graph.focus:
            continue
        described = " ".join(each.value.text for each in node.statements if each.predicate.key in DESCRIBING)
        for incoming, statements in enumerate([node.statements, node.incoming]):
            repeats: Counter[object] = Counter()
            for statement in statements:
                predicate = statement.predicate
                cost = _cost(statement, node, described, incoming > 0) + _REPEAT_COST * repeats[predicate]
                repeats[predicate] += 1
                worth[statement] = (depth, incoming, cost, predicate.rank, statement.at)
    return sorted(worth, key=worth.__getitem__)


def _cost(statement: Statement, node: Node, described: str, incoming: bool) -> float:
    """What the thing is comes first, then what matters most for its kind, and then the rest by topic."""
    predicate, referent = statement.predicate, node.referent
    if statement.at in referent.gendering:
        return _PRIORITY["notes"]
    if incoming:
        return _PRIORITY[predicate.topic]
    if predicate.key in DESCRIBING and referent.encyclopedic:
        return -2 * _REPEAT_COST
    if predicate.classifies:
        return -_REPEAT_COST / 2 if referent.encyclopedic and described else -_REPEAT_COST
    places = essential_places(referent.kind)
    place = places.get(predicate.sense(referent.kind, statement.value).id)
    cost = _PRIORITY[predicate.topic] if place is None else _REPEAT_COST * (place / len(places) - 1)
    return cost - 1 if described and is_named_in(described, statement.value.text) else cost


def _with_blank_nodes(graph: Graph, first: Statement, most: int) -> set[int]:
    """A fact and those of the blank nodes under it, which make no sense apart. Counting stops past `most`."""
    found, pending = {first.at}, [first]
    while pending and len(found) <= most:
        node = graph.nodes.get(pending.pop().target)
        if node and node.referent.entity.blank and node.term != graph.focus:
            pending += [each for each in node.statements if each.at not in found]
            found.update(each.at for each in node.statements)
    return found
