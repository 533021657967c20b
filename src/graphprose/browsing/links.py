"""Links between things, each put into a sentence of its own, and the shortest chains of them."""

from itertools import pairwise

import msgspec

from graphprose.browsing.entries import branch_to
from graphprose.browsing.results import Connection, Link, Links
from graphprose.browsing.store import Store
from graphprose.browsing.words import shortened
from graphprose.facts import Description
from graphprose.grammar import GrammarEngine

LONGEST_CHAIN = 8
_MOST_VISITED = 500_000
_MOST_IN_A_BRANCH, _LONGEST_TEXT = 60, 400
_ON_A_PAGE, _IN_A_GROUP = 30, 10

_NEIGHBOURS = """SELECT source, target FROM links WHERE source IN (SELECT value FROM json_each(?1))
    UNION ALL SELECT target, source FROM links WHERE target IN (SELECT value FROM json_each(?1)) ORDER BY 1"""


class Linker:
    def __init__(self, store: Store, grammar: GrammarEngine) -> None:
        self._store, self._grammar = store, grammar

    def groups(self, thing: int) -> list[Links]:
        """Each relation that leads to a thing, the commonest first, with as many links as a page has room for."""
        sql = "SELECT relation FROM links WHERE target = ? GROUP BY relation ORDER BY relation = '', count(*) DESC, 1"
        relations = self._store.column(sql, thing)
        share = min(max(_ON_A_PAGE // max(len(relations), 1), 1), _IN_A_GROUP)
        return [self.group(thing, each, share * (at < _ON_A_PAGE), 0) for at, each in enumerate(relations)]

    def group(self, thing: int, relation: str, limit: int, offset: int) -> Links:
        links = "FROM links WHERE target = ? AND relation = ?"
        [total] = self._store.column(f"SELECT count(*) {links}", thing, relation)
        sql = f"SELECT source, paragraph, at {links} ORDER BY source LIMIT ? OFFSET ?"
        return Links(
            relation, total, [self._link(*row) for row in self._store.rows(sql, thing, relation, limit, offset)]
        )

    def connection(self, one: int, other: int) -> Connection | None:
        if not (chain := self._chain(one, other)):
            return None
        sql = """SELECT source, paragraph, at FROM links WHERE source = ?1 AND target = ?2
            UNION ALL SELECT source, paragraph, at FROM links WHERE source = ?2 AND target = ?1 LIMIT 1"""
        steps = [self._link(*self._store.rows(sql, *pair)[0]) for pair in pairwise(chain)]
        return Connection(list(map(self._store.hit, chain)), steps)

    def _chain(self, one: int, other: int) -> list[int] | None:
        """A breadth-first search from both ends, along links in either direction."""
        came_from: list[dict[int, int | None]] = [{one: None}, {other: None}]
        edges = [[one], [other]]
        for _ in range(LONGEST_CHAIN):
            if came_from[0].keys() & came_from[1].keys() or sum(map(len, came_from)) > _MOST_VISITED:
                break
            side = int(len(edges[1]) < len(edges[0]))
            # A later row wins, and a later number is a thing with fewer links: a hub says least about two things.
            rows = self._store.rows(_NEIGHBOURS, msgspec.json.encode(edges[side]).decode())
            reached = {far: near for near, far in rows if far not in came_from[side]}
            came_from[side] |= reached
            edges[side] = list(reached)
        if not (met := came_from[0].keys() & came_from[1].keys()):
            return None
        halves = [[max(met)], [max(met)]]
        for half, steps in zip(halves, came_from, strict=True):
            while (previous := steps[half[-1]]) is not None:
                half.append(previous)
        return halves[0][::-1] + halves[1][1:]

    def _link(self, source: int, paragraph: int, at: int) -> Link:
        [(id, name)] = self._store.rows("SELECT id, name FROM things WHERE n = ?", source)
        whole = self._store.paragraph(paragraph)
        branch, text = branch_to(whole, at), ""
        if len(branch) <= _MOST_IN_A_BRANCH:
            text = self._grammar.describe(Description(id, branch, branch[0].subject)).text
        # A fact that makes no sentence alone is part of a pattern, which only its whole paragraph tells.
        return Link(id, name, shortened(text or whole.text, _LONGEST_TEXT))
