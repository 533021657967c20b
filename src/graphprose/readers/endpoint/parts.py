"""Finding, a few queries at a time, the parts that hang under some subjects of an endpoint."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from graphprose.readers.endpoint.client import Client
from graphprose.readers.endpoint.patterns import as_iri, chunks, values
from graphprose.readers.endpoint.surroundings import hubs
from graphprose.readers.graph.parts import MOST_ALIKE, PartRule, Summary
from graphprose.readers.graph.rows import NODE, Row
from graphprose.readers.graph.tree import reach

_NODES_AT_ONCE = 100


class PartSearch:
    def __init__(
        self,
        client: Client,
        own: Callable[[list[str]], list[Row]],
        rule_for: Callable[[list[Row]], tuple[PartRule, Summary]],
    ) -> None:
        """`own` fetches the rows of some nodes, and `rule_for` looks up what some rows mention."""
        self._client, self._own, self._rule_for = client, own, rule_for
        self.parts: set[str] = set()
        self.pointers: dict[str, list[Row]] = defaultdict(list)

    def completed(self, rows: list[Row], subjects: Collection[str], climb: bool) -> list[Row]:
        """The rows of `subjects`, with those of the parts under them.

        With `climb`, the other subjects in `rows` may be parts too, and then come with the links from their holders.
        """
        found, seen = list(rows), set[str]()
        level = {row[0] for row in rows} | self._likely_under(rows)
        while level := {node for node in level - seen if as_iri(node) and not node.startswith("_:")}:
            seen |= level
            pointers = self._pointing_at(level)
            rule, summary = self._rule_for(pointers)
            likely = {row[2] for row in pointers if rule.is_likely(row, summary)}
            likely -= self._crowded([row for row in pointers if row[2] in likely])
            fetched = [row for chunk in chunks(likely - {*subjects}, _NODES_AT_ONCE) for row in self._own(chunk)]
            own: dict[str, list[Row]] = defaultdict(list)
            for row in (*fetched, *(row for row in rows if row[0] in subjects)):
                own[row[0]].append(row)
            rule, summary = self._rule_for([*pointers, *(row for node in likely for row in own[node])])
            parts = {node for node in likely if rule.is_part(node, own[node], self.pointers[node], summary)}
            self.parts |= parts
            below = _with_blanks(parts - {*subjects}, own)
            above = [row for node in parts for row in self.pointers[node] if climb and not row[0].startswith("_:")]
            found += below + above
            level = self._likely_under(below) | {row[0] for row in above}
        return found

    def _likely_under(self, rows: list[Row]) -> set[str]:
        rule, summary = self._rule_for(rows)
        return {row[2] for row in rows if row[3] == NODE and rule.is_likely(row, summary)}

    def _crowded(self, pointers: list[Row]) -> set[str]:
        crowds = set()
        for chunk in chunks({row[0] for row in pointers if not row[0].startswith("_:")}, _NODES_AT_ONCE):
            links = f"{values('s', chunk)} ?s ?p ?o FILTER(isIRI(?o))"
            many = f"{{ SELECT ?s ?p WHERE {{ {links} }} GROUP BY ?s ?p HAVING(COUNT(DISTINCT ?o) > {MOST_ALIKE}) }}"
            crowds |= {(s[0], p[0]) for s, p in self._client.select(["s", "p"], many) if s and p}
        return {row[2] for row in pointers if row[:2] in crowds}

    def _pointing_at(self, nodes: set[str]) -> list[Row]:
        """What many point at is taken for a thing, since fetching all of those links would cost too much."""
        rows: list[Row] = []
        for chunk in chunks(nodes, _NODES_AT_ONCE):
            if few := set(chunk) - set(hubs(self._client, chunk)):
                solutions = self._client.select(["s", "p", "o"], f"{values('o', sorted(few))} ?s ?p ?o")
                rows += [(s[0], p[0], o[0], NODE, "") for s, p, o in solutions if s and p and o]
        for row in rows:
            self.pointers[row[2]].append(row)
        return rows

    def told_elsewhere(
        self,
        rows: list[Row],
        subjects: Iterable[str],
        selected: Collection[str],
        kept: Callable[[list[Row]], Iterable[Row]],
    ) -> set[str]:
        """Those of the subjects that are parts of another of the `selected` ones, and in no cycle with it."""
        below: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            if row[2] in self.parts or row[2].startswith("_:"):
                below[row[0]].append(row[2])
        return {
            node
            for node in self.parts.intersection(subjects)
            if {row[0] for row in kept(self.pointers[node]) if row[0] in selected} - reach([node], below.__getitem__)
        }


def _with_blanks(nodes: set[str], own: dict[str, list[Row]]) -> list[Row]:
    under = reach(nodes, lambda node: (row[2] for row in own[node] if row[2].startswith("_:")))
    return [row for node in under for row in own[node]]
