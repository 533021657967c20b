"""A rule's outcome for every pair of records at once."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from itertools import chain
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphprose.errors import UsageError
from graphprose.linkspec.evaluation import similarity
from graphprose.linkspec.evaluation.engine import Engine
from graphprose.linkspec.evaluation.records import Records
from graphprose.linkspec.evaluation.similarity import Matrix
from graphprose.linkspec.logic import is_impossible
from graphprose.linkspec.rule import (
    Closeness,
    Combined,
    Comparison,
    Group,
    Leaf,
    Node,
    Required,
    Rule,
    Test,
    leaves,
    nodes,
)
from graphprose.linkspec.scores import AGGREGATES
from graphprose.linkspec.wording.layout import lead_of

MAX_PAIRS = 25_000_000
_PAIRS_AT_ONCE = 1_500_000
HOLDS, FAILS, MISSING = 1, 0, -1

Column = NDArray[Any]
"""For each pair, a condition's outcome or a score. A missing score is NaN."""
LeafColumns = Callable[[Leaf, bool], Column]
"""A leaf's column: its score if the flag is set, and otherwise its outcome."""


def runnable(rule: Rule, engine: Engine) -> Node:
    """The rule's condition, or an error that names what keeps it from being run."""
    if rule.condition is None:
        raise UsageError(f"the configuration {rule.id} has no rule yet, so there is nothing to run on records.")
    if lead_of(rule.condition) == "scored":
        raise UsageError("this rule has no threshold, so it links no records. Leave out --source and --target.")
    for node in nodes(rule.condition):
        if isinstance(node, Combined) and node.how not in AGGREGATES:
            raise UsageError(f"the aggregate {node.how} cannot be run on records.")
    for leaf in leaves(rule.condition):
        engine.require_support(leaf.comparison)
        if rule.open_weights or (isinstance(leaf, Test) and leaf.limit is None):
            raise UsageError(
                "running this rule on records needs its acceptance threshold. Add one at its end, as in |0.9."
            )
    return rule.condition


class Pairs:
    """Every source against every target."""

    def __init__(
        self, engine: Engine, source: Records, sources: Sequence[str], target: Records, targets: Sequence[str]
    ) -> None:
        _check_size(len(sources), len(targets), "records")
        self._engine, self._sides = engine, ((source, sources), (target, targets))
        self._values = cache(self._values_of)
        self.measured = lru_cache(maxsize=2)(self._measure)
        self.column = cache(self._column)

    def blocks(self, uses: Sequence[tuple[Leaf, bool]]) -> Iterator[tuple[range, list[Column]]]:
        """A few sources at a time, each time with the columns of some leaves, so that memory stays small."""
        (_, sources), (_, targets) = self._sides
        sizes = [prod(sum(map(len, side)) for side in self._values(leaf.comparison)[:2]) for leaf, _ in uses]
        step = max(len(sources) * _PAIRS_AT_ONCE // max(len(sources) * len(targets), *sizes), 1)
        for start in range(0, len(sources), step):
            block = range(len(sources))[start : start + step]
            yield block, [self._column(*use, block) for use in uses]

    def _values_of(self, comparison: Comparison) -> tuple[list[list[str]], list[list[str]], list[str]]:
        """Those of each source and each target, and the values that must be in every block."""
        left, right = (
            [self._engine.compared(comparison, records.values(id, value)) for id in ids]
            for (records, ids), value in zip(self._sides, (comparison.source, comparison.target), strict=True)
        )
        if comparison.measure not in self._engine.of_whole_sets:
            _check_size(sum(map(len, left)), sum(map(len, right)), "values")
        return left, right, self._engine.deciding([*chain(*left)]) if any(left) else []

    def _measure(
        self, comparison: Comparison, screened_at: float | None, bound: float | None = None, block: range | None = None
    ) -> Matrix:
        """For each pair of records, the measure of their best pair of values."""
        left, right, deciding = self._values(comparison)
        left = left if block is None else left[block.start : block.stop]
        shape = len(left), len(right)
        rows, columns = ([number for number, texts in enumerate(side) if texts] for side in (left, right))
        left, right = [*filter(None, left)], [*filter(None, right)]
        if not (rows and columns):
            return np.full(prod(shape), np.nan)
        if ratio := self._engine.of_whole_sets.get(comparison.measure):
            best = similarity.overlap(left, right, ratio)
        else:
            (sources, source_places), (targets, target_places) = _distinct(left), _distinct(right)
            best = self._engine.measured(comparison, sources + deciding, targets, screened_at, bound)
            better = np.maximum if self._engine.rises(comparison) else np.minimum
            for axis, (side, places) in enumerate(((left, source_places), (right, target_places))):
                best = best.take(places, axis)
                if len(places) > len(side):
                    best = better.reduceat(best, similarity.starts(side), axis)
        if best.shape == shape:
            return best.ravel()
        matrix = np.full(shape, np.nan)
        matrix[np.ix_(rows, columns)] = best
        return matrix.ravel()

    def _column(self, leaf: Leaf, as_score: bool, block: range | None = None) -> Column:
        screened_at, bound = self._engine.screened_at(leaf), self._engine.bound(leaf, as_score)
        return self.judged(leaf, as_score, self.measured(leaf.comparison, screened_at, bound, block))

    def judged(self, leaf: Leaf, as_score: bool, measured: Matrix) -> Column:
        if isinstance(leaf, Closeness):
            return np.where(np.isnan(measured), np.nan, _closeness(leaf, measured))
        limit, slack = self._engine.limit(leaf), self._engine.slack
        if as_score:
            score = 1 - measured / limit if limit else np.where(measured <= slack, 1, -1)
            return np.where(np.isnan(measured), np.nan, np.maximum(score, -1))
        with np.errstate(invalid="ignore"):
            margin = self._engine.margin(leaf, measured)
        return _outcome(np.minimum(margin, -1) if is_impossible(leaf) else margin, leaf.strict, slack)


def _check_size(sources: int, targets: int, what: str) -> None:
    if sources * targets > MAX_PAIRS:
        raise UsageError(
            f"{sources:,} by {targets:,} {what} are more than {MAX_PAIRS:,} pairs. Use a sample of the records."
        )


def _distinct(values: list[list[str]]) -> tuple[list[str], list[int]]:
    places: dict[str, int] = {}
    indexes = [places.setdefault(text, len(places)) for texts in values for text in texts]
    return list(places), indexes


def _closeness(score: Closeness, measured: Matrix) -> Column:
    if score.comparison.rises:
        return np.maximum(1 - measured, 0)
    if not score.zero_at:
        return np.asarray(measured == 0)
    share = np.minimum(measured / float(score.zero_at), 1)
    curve = {"linear": 1 - share, "logistic": 1 / (1 + np.exp(10 * share - 5))}.get(score.curve, 1)
    return np.where(share == 0, 1, np.where(share < 1, curve, 0))


def _outcome(margin: Column, strict: bool, slack: float) -> Column:
    outcome: Column = (margin > slack if strict else margin >= -slack).astype(np.int8)
    outcome[np.isnan(margin)] = MISSING
    return outcome


class Evaluator:
    def __init__(self, columns: LeafColumns, engine: Engine) -> None:
        self._columns, self._skips_missing, self._slack = columns, engine.skips_missing, engine.slack

    def outcome(self, node: Node) -> Column:
        if isinstance(node, Leaf):
            return self._columns(node, False)
        if isinstance(node, Required):
            return self.outcome(node.parts[0])
        if isinstance(node, Combined):
            return _outcome(self.score(node) - float(node.minimum or 0), node.strict, self._slack)
        parts = np.array([self.outcome(part) for part in node.parts])
        result: Column
        if node.operator in ("not", "one"):
            result = ((parts == HOLDS).sum(axis=0) == (node.operator == "one")).astype(np.int8)
        elif node.operator == "any":
            result = parts.max(axis=0)
        else:
            result = (
                np.where((parts == FAILS).any(axis=0), FAILS, parts.max(axis=0))
                if self._skips_missing
                else parts.min(axis=0)
            )
        return _voided(result, node, parts == MISSING, MISSING)

    def score(self, node: Node) -> Column:
        if isinstance(node, Leaf):
            return self._columns(node, True)
        if not isinstance(node, Combined):
            return self.score(node.parts[0])
        parts = np.array([self.score(part) for part in node.parts])
        missing = np.isnan(parts)
        with np.errstate(all="ignore"):
            result = _combined(node, parts, missing)
        if not self._skips_missing and node.how not in ("max", "negate", "handleMissingValues", "firstNonEmpty"):
            result = np.where(missing.any(axis=0), np.nan, result)
        if not self._skips_missing and node.how == "max":
            result = np.nan_to_num(result, nan=-1)
        if not self._skips_missing and node.how == "min":
            result = np.where(result >= 0, result, -1)
        return _voided(result, node, missing, np.nan)


def _voided(result: Column, node: Group | Combined, missing: Column, void: float) -> Column:
    required = [isinstance(part, Required) for part in node.parts]
    return np.where(missing[required].any(axis=0), void, result) if any(required) else result


def _combined(node: Combined, parts: Column, missing: Column) -> Column:
    """The aggregate of the parts that have a score."""
    weights = np.array(node.weights or [1] * len(parts), dtype=float)[:, None] * ~missing
    present, parameter = np.nan_to_num(parts), float(node.parameter or Decimal(0))

    def mean(values: Column) -> Any:
        return (values * weights).sum(axis=0) / weights.sum(axis=0)

    ways: dict[str, Callable[[], Column]] = {
        "min": lambda: np.fmin.reduce(parts),
        "max": lambda: np.fmax.reduce(parts),
        "average": lambda: mean(present),
        "quadraticMean": lambda: np.sqrt(mean(present**2)),
        "geometricMean": lambda: np.where(
            missing.all(axis=0), np.nan, (present**weights).prod(axis=0) ** (1 / weights.sum(axis=0))
        ),
        "negate": lambda: np.nan_to_num(-parts[0], nan=1),
        "scale": lambda: parts[0] * parameter,
        "handleMissingValues": lambda: np.nan_to_num(parts[0], nan=parameter),
        "firstNonEmpty": lambda: parts[missing.argmin(axis=0), np.arange(parts.shape[1])],
    }
    return ways[node.how]()
