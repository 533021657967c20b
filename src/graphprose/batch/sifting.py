"""Filtering for a graph in a `Store`: its questions, and its sieve, in SQL."""

from collections.abc import Collection
from functools import cached_property

from graphprose.batch.store import POINTS, Store, among, link_blanks, matches
from graphprose.batch.subgraphs import MENTION, QUOTED_PREDICATE
from graphprose.readers.filtering.lookup import ADDRESS
from graphprose.readers.filtering.sieve import DATE, Sieve
from graphprose.readers.graph.rows import PAST, QUOTED, WITHHELD, Row

_ROWS = "SELECT s, p, o, t, g FROM triples"


class StoreLookup:
    """A `filtering.lookup.Lookup`."""

    def __init__(self, store: Store, has_quoted: bool) -> None:
        self._store, self._has_quoted = store, has_quoted

    def having(self, predicates: Collection[str], values: Collection[str] | None = None) -> list[Row]:
        if not predicates:
            return []
        chosen = "true" if values is None else f"o IN ({self._asked(values)})"
        return self._store.fetch(f"{_ROWS} WHERE {among(self._store, 'p', predicates)} AND {chosen}")

    def values(self, predicates: Collection[str]) -> set[str]:
        return self._objects(among(self._store, "p", predicates)) if predicates else set()

    def links(self, predicates: Collection[str]) -> list[Row]:
        chosen, address = among(self._store, "p", predicates), matches(self._store, "o", ADDRESS.pattern)
        nodes = f"SELECT s FROM triples UNION ALL SELECT o FROM triples WHERE {POINTS} AND NOT {chosen} AND {address}"
        return self._store.fetch(f"{_ROWS} WHERE {chosen} AND {POINTS} AND o IN ({nodes})")

    def about(self, nodes: Collection[str]) -> list[Row]:
        """A blank node comes with all that are linked to it, or a long list would take a query for each cell."""
        wanted = self._asked(nodes)
        if any(node.startswith("_:") for node in nodes):
            linked = f"SELECT component FROM {self._components} WHERE node IN ({wanted})"
            wanted += f" UNION ALL SELECT node FROM {self._components} WHERE component IN ({linked})"
        return self._store.fetch(f"{_ROWS} WHERE t <> '{MENTION}' AND s IN ({wanted})")

    def pointing_at(self, nodes: Collection[str]) -> list[Row]:
        return self._store.fetch(f"{_ROWS} WHERE {POINTS} AND o IN ({self._asked(nodes)})")

    def quoted_predicates(self) -> set[str]:
        return self._objects(f"t = '{MENTION}' AND p = '{QUOTED_PREDICATE}'") if self._has_quoted else set()

    def quoting(self, terms: Collection[str]) -> list[Row]:
        if not self._has_quoted:
            return []
        subjects = f"SELECT s FROM triples WHERE t = '{MENTION}' AND o IN ({self._asked(terms)})"
        return self._store.fetch(f"{_ROWS} WHERE t = '{QUOTED}' AND s IN ({subjects})")

    @cached_property
    def _components(self) -> str:
        link_blanks(self._store)
        return "components"

    def _objects(self, condition: str) -> set[str]:
        return {value for (value,) in self._store.fetch(f"SELECT DISTINCT o FROM triples WHERE {condition}")}

    def _asked(self, terms: Collection[str]) -> str:
        return _listed(self._store, "asked", terms)


def sift(store: Store, sieve: Sieve) -> None:
    """Leave in `triples` what `Sieve.kept` would."""
    nodes, quoted = _listed(store, "gone", sieve.nodes), _listed(store, "unquoted", sieve.quoted)
    dropped, graphs = among(store, "p", sieve.predicates), sieve.selection.graphs
    dated = f"{among(store, 'p', sieve.endings_if_dated)} AND {matches(store, 'o', DATE.pattern)}"
    in_graph = f"{among(store, 'g', graphs)} OR {among(store, 'p', sieve.from_any_graph)}" if graphs else "true"
    store.create(
        "triples",
        f"""SELECT s, p, CASE WHEN {dropped} THEN '{PAST}' ELSE o END AS o,
            CASE WHEN {dropped} THEN '{WITHHELD}' ELSE t END AS t, g FROM triples
        LEFT JOIN ({_listed(store, "pending", sieve.pending)}) later ON o = later.term
        LEFT JOIN ({nodes}) subjects ON s = subjects.term
        LEFT JOIN ({nodes}) objects ON o = objects.term AND ({POINTS} OR t = '{MENTION}')
        LEFT JOIN ({quoted}) quotes ON o = quotes.term AND t = '{QUOTED}'
        WHERE subjects.term IS NULL AND (t = '{MENTION}' OR {in_graph})
        AND CASE WHEN {dropped} THEN ({among(store, "p", sieve.endings)} OR {dated}) AND later.term IS NULL
            ELSE objects.term IS NULL AND quotes.term IS NULL END""",
    )


def _listed(store: Store, table: str, terms: Collection[str]) -> str:
    store.put(table, ["term"], [(term,) for term in terms])
    return f"SELECT term FROM {table}"
