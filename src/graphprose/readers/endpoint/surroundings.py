"""What an endpoint must be asked, to tell whether some nodes hang under an excluded fact."""

from collections.abc import Callable, Collection

from graphprose.readers.endpoint.client import Client
from graphprose.readers.endpoint.patterns import as_iri, chunks, values
from graphprose.readers.graph.rows import NODE, Row

_HEIGHT = 4
_NODES_AT_ONCE = 100
_MOST_POINTERS = 10


def surroundings(
    client: Client,
    nodes: Collection[str],
    around: Callable[[list[str]], list[Row]],
    own: Callable[[list[str]], list[Row]],
) -> list[Row]:
    """The rows that lead to the nodes. Of the many that point at a hub, one for each predicate stands for the rest.

    `own` fetches the rows of some nodes, and `around` those that point at them too.
    """
    rows: list[Row] = []
    level, seen = {node for node in nodes if as_iri(node)}, set[str]()
    for _ in range(_HEIGHT):
        seen |= level
        found: list[Row] = []
        for chunk in chunks(level, _NODES_AT_ONCE):
            samples = _samples(client, chunk)
            busy = {row[2] for row in samples}
            found += samples + (own(sorted(busy)) if busy else [])
            found += around(others) if (others := [node for node in chunk if node not in busy]) else []
        rows += found
        level = {row[0] for row in found if not row[0].startswith("_:") and as_iri(row[0])} - seen
    return rows + [row for chunk in chunks(level, _NODES_AT_ONCE) for row in own(chunk)]


def hubs(client: Client, nodes: list[str]) -> list[str]:
    """Those of the nodes that many facts point at."""
    pointing = f"{values('o', nodes)} ?x ?p ?o"
    many = f"{{ SELECT ?o WHERE {{ {pointing} FILTER(isIRI(?x)) }} GROUP BY ?o HAVING(COUNT(*) > {_MOST_POINTERS}) }}"
    return [term[0] for (term,) in client.select(["o"], many) if term]


def _samples(client: Client, nodes: list[str]) -> list[Row]:
    if not (found := hubs(client, nodes)):
        return []
    pattern = f"{values('o', found)} ?x ?p ?o FILTER(isIRI(?x))"
    first = f"{{ SELECT (MIN(STR(?x)) AS ?s) ?p ?o WHERE {{ {pattern} }} GROUP BY ?p ?o }}"
    return [(s[0], p[0], o[0], NODE, "") for s, p, o in client.select(["s", "p", "o"], first) if s and p and o]
