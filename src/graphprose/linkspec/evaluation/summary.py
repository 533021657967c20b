"""The smallest part of a rule that links nearly the same pairs. A part is the rule with some comparisons left out."""

from collections.abc import Collection, Iterator
from itertools import combinations, count
from math import comb

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import InputError, UsageError
from graphprose.linkspec.evaluation.engine import Engine
from graphprose.linkspec.evaluation.outcomes import HOLDS, Column, Evaluator, Pairs, runnable
from graphprose.linkspec.evaluation.records import Records
from graphprose.linkspec.logic import simplified
from graphprose.linkspec.rule import Combined, Group, Leaf, Node, Required, Rule, Scope, Value, group, leaves, negation
from graphprose.linkspec.scores import passes_on, reaching

# The search tries every part of one size after another for as long as this many operations allow.
_BUDGET = 2_000_000_000
_OVERHEAD = 10_000
"""What handling one column costs, however short it is, in the same operations."""


class Summary(Struct, frozen=True):
    condition: Node
    kept: int
    total: int
    """Comparisons in the summary, and in the full rule."""
    found: int
    wanted: int
    """Links by the summary, and by the full rule."""
    f_measure: float
    is_smallest: bool


def summarise(rule: Rule, engine: Engine, source: Records, target: Records, min_f: float) -> Summary:
    full = runnable(rule, engine)
    comparisons = [leaf.comparison for leaf in leaves(full)]
    sources = _taking_part(source, rule.source, {comparison.source for comparison in comparisons})
    targets = _taking_part(target, rule.target, {comparison.target for comparison in comparisons})
    pairs = Pairs(engine, source, sources, target, targets)
    plain = simplified(full, rule.skips_missing)
    uses = list(dict.fromkeys(_uses(plain, False)))
    tallies = []
    for block, columns in pairs.blocks(uses):
        if rule.excludes_self:
            allowed = np.not_equal.outer(sources[block.start : block.stop], targets).ravel()
            columns = [column[allowed] for column in columns]
        tallies.append(_tallied(columns))
    *columns, counts = map(np.concatenate, zip(*tallies, strict=True))
    tallies.clear()
    *columns, counts = _tallied(columns, counts)
    search = _Search(plain, dict(zip(uses, columns, strict=True)), counts, engine)
    kept, is_smallest = search.smallest(min_f)
    f_measure, found = search.quality(kept)
    condition = _plainest(search.part(kept), rule.skips_missing)
    return Summary(condition, len(leaves(condition)), len(comparisons), found, search.wanted, f_measure, is_smallest)


def _taking_part(records: Records, scope: Scope | None, values: Collection[Value]) -> list[str]:
    ids = [id for id in records.within(scope) if any(records.values(id, value) for value in values)]
    if not ids:
        remedy = "\n".join([*records.warnings, "Check the file, and that --source and --target are not swapped."])
        raise InputError(
            "no record has the type and the properties that the rule asks for", records.name, remedy=remedy
        )
    return ids


def _tallied(columns: list[Column], counts: Column | None = None) -> list[Column]:
    """Most pairs fail alike, so each distinct row of outcomes and scores is kept once. A last column has its count."""
    rows = np.zeros(len(columns[0]), dtype=np.int64)
    for column in columns:
        codes = column + 1 if column.dtype == np.int8 else np.unique(column).searchsorted(column)
        rows *= int(codes.max(initial=0)) + 1
        rows += codes
        if rows.max(initial=0) >> 32:
            rows = np.unique(rows).searchsorted(rows)
    distinct = np.unique(rows)
    rows = distinct.searchsorted(rows)
    examples = np.empty_like(distinct)
    examples[rows] = np.arange(len(rows))
    return [*(column[examples] for column in columns), np.bincount(rows, counts).astype(np.int64)]


class _Search:
    def __init__(self, rule: Node, distinct: dict[tuple[Leaf, bool], Column], counts: Column, engine: Engine) -> None:
        self._rule, self._size, self._counts = rule, len(leaves(rule)), counts
        self._evaluator = Evaluator(lambda leaf, as_score: distinct[leaf, as_score], engine)
        self._links: Column = self._evaluator.outcome(rule) == HOLDS
        self.wanted = int(self._counts[self._links].sum())
        if not self.wanted:
            raise UsageError("the full rule links none of these records, so no summary can be measured against it.")

    def part(self, kept: Collection[int]) -> Node:
        part = _part(self._rule, kept, count())
        assert part
        return part

    def quality(self, kept: Collection[int]) -> tuple[float, int]:
        """The F-measure of a part, and the number of its links."""
        links = self._evaluator.outcome(self.part(kept)) == HOLDS
        found = int(self._counts[links].sum())
        return 2 * int(self._counts[links & self._links].sum()) / (found + self.wanted), found

    def smallest(self, min_f: float) -> tuple[Collection[int], bool]:
        """The comparisons to keep, by position, and whether every smaller choice was tried."""
        budget = _BUDGET
        for size in range(1, self._size):
            budget -= comb(self._size, size) * (size * len(self._counts) * 10 + self._size * _OVERHEAD)
            if budget < 0 and size > 1:
                return self._thinned(min_f), False
            best = max(combinations(range(self._size), size), key=lambda kept: self.quality(kept)[0])
            if self.quality(best)[0] >= min_f:
                return best, True
        return range(self._size), True

    def _thinned(self, min_f: float) -> set[int]:
        """Leave out one comparison after another, the least missed first, while the F-measure holds."""
        kept = set(range(self._size))
        for position in sorted(kept, key=lambda position: -self.quality(kept - {position})[0]):
            if len(kept) > 1 and self.quality(kept - {position})[0] >= min_f:
                kept.remove(position)
        return kept


def _uses(node: Node, as_score: bool) -> Iterator[tuple[Leaf, bool]]:
    if isinstance(node, Leaf):
        yield node, as_score
    else:
        for part in node.parts:
            yield from _uses(part, as_score or isinstance(node, Combined))


def _part(node: Node, kept: Collection[int], positions: Iterator[int]) -> Node | None:
    if isinstance(node, Leaf):
        return node if next(positions) in kept else None
    pruned = [_part(part, kept, positions) for part in node.parts]
    parts = [part for part in pruned if part]
    if not parts:
        return None
    if isinstance(node, Combined) and node.weights:
        weights = tuple(weight for weight, part in zip(node.weights, pruned, strict=True) if part)
        node = replace(node, weights=weights if len(set(weights)) > 1 else ())
    return replace(node, parts=tuple(parts))


def _plainest(node: Node, skips_missing: bool) -> Node:
    """A pruned rule without the groups and means that have only one part left."""
    if isinstance(node, Leaf):
        return node
    parts = [_plainest(part, skips_missing) for part in node.parts]
    if len(parts) == 1 and isinstance(parts[0], Required) and not isinstance(node, Required):
        parts = list(parts[0].parts)
    if isinstance(node, Group):
        if node.operator == "all" or node.operator == "any":
            return group(node.operator, parts)
        return negation(parts[0]) if node.operator == "not" else Group("one", tuple(parts)) if parts[1:] else parts[0]
    node = replace(node, parts=tuple(parts))
    if isinstance(node, Combined) and node.minimum is not None:
        return reaching(replace(node, minimum=None), node.minimum, strict=node.strict)
    is_idle = isinstance(node, Combined) and len(parts) == 1 and passes_on(node.how, skips_missing)
    return parts[0] if is_idle else node
