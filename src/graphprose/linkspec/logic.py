"""What follows from a rule alone: conditions that never hold, always hold, or add nothing.

Comparisons count as independent, but for the thresholds of one and the same comparison.
A truth table is one integer, with a bit for each way that a pair of records can fall between those thresholds.
"""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from math import prod

from msgspec.structs import replace

from graphprose.linkspec.rule import (
    UNLIMITED,
    Closeness,
    Combined,
    Comparison,
    Group,
    Node,
    Required,
    Rule,
    Test,
    Value,
    group,
    negation,
    nodes,
)

_MAX_ROWS = 1 << 16
_MAX_ATOMS = 64
"""Past either of these, a group is simplified part by part."""


def summarised(rule: Rule) -> Rule:
    """The same rule without the conditions that add nothing to it."""
    condition, review = (node and simplified(node, rule.skips_missing) for node in (rule.condition, rule.review))
    return replace(rule, condition=condition, review=review)


def simplified(node: Node, skips_missing: bool = False) -> Node:
    if isinstance(node, Required):
        return Required((simplified(node.parts[0], skips_missing),))
    if isinstance(node, Combined):
        parts = tuple(simplified(part, skips_missing) for part in node.parts)
        return replace(node, parts=tuple(dict.fromkeys(parts)) if node.how in ("min", "max") else parts)
    if not isinstance(node, Group):
        return node
    # Where missing values are skipped, a condition has a third outcome, which a truth table does not show.
    table = None if skips_missing else _Table.of(node)
    if table:
        return table.pruned(node)
    shorter = [simplified(part, skips_missing) for part in node.parts]
    if node.operator == "all" or node.operator == "any":
        return group(node.operator, _deciding(shorter, node.operator))
    return Group(node.operator, tuple(shorter))


def findings(rule: Rule) -> Iterator[str]:
    """Warnings about conditions that can never fail or never hold, or that others make idle."""
    node = rule.review or rule.condition
    if node is None:
        return
    everything = list(nodes(node))
    tests = [part for part in everything if isinstance(part, Test)]
    for test in tests:
        if is_impossible(test):
            yield f"{_cite(test)} can never hold: no score is above 1"
        elif rule.notation == "silk" and _is_certain(test):
            yield f"{_cite(test)} always holds where there are values: its threshold allows any distance"
    if any(isinstance(part, Combined) and part.how == "quadraticMean" and part.minimum == 0 for part in everything):
        yield "a quadratic mean is never negative, so it always holds where there are values"
    if isinstance(node, Group) and len({test.comparison for test in tests}) < len(tests) and not rule.skips_missing:
        yield from _idle_parts(node, tests)


def is_impossible(test: Test) -> bool:
    return test.comparison.rises and test.comparison.known and test.limit is not None and test.limit > 1


def _is_certain(test: Test) -> bool:
    comparison = test.comparison
    if test.limit is None or test.strict:
        return False
    if comparison.rises:
        return test.limit <= 0
    return test.limit == UNLIMITED or (
        comparison.known and comparison.scale in ("distance", "relation") and test.limit >= 1
    )


def _idle_parts(node: Group, tests: list[Test]) -> Iterator[str]:
    table = _Table.of(node)
    if table and (constant := table.first_constant(node)):
        part, outcome = constant
        what = "the rule" if part is node else f"the group that starts with {_cite(_atoms(part)[0])}"
        yield f"{what} always holds" if outcome else f"{what} can never hold: its conditions contradict each other"
        return
    kept = set(nodes(table.pruned(node) if table else simplified(node)))
    for test in dict.fromkeys(tests):
        if test not in kept and not is_impossible(test):
            yield f"{_cite(test)} has no effect: the other conditions decide without it"


def _cite(node: Node) -> str:
    if not isinstance(node, Test | Closeness):
        return _cite(node.parts[0])
    comparison = node.comparison
    limit = node.limit if isinstance(node, Test) and comparison.scale != "relation" else None
    at = (
        ""
        if limit is None or limit == UNLIMITED
        else f" at {float(limit):g}{'' if comparison.rises else ' ' + comparison.scale}"
    )
    return f"{comparison.measure}({_terms(comparison.source)},{_terms(comparison.target)}){at}"


def _terms(value: Value) -> str:
    return "|".join("/".join(step.term for step in path.steps) for path in value.paths()) or value.text


def _ladder_of(node: Node) -> Comparison | Node:
    """Tests of one comparison are rungs of one ladder. Any other condition is a ladder with one rung."""
    return node.comparison if isinstance(node, Test) and node.limit is not None else node


def _deciding(parts: list[Node], operator: str) -> list[Node]:
    """Of several thresholds on one comparison, the strictest decides an `all` and the mildest an `any`."""
    choose = max if operator == "all" else min
    ladders: dict[Comparison | Node, list[Node]] = defaultdict(list)
    for part in parts:
        ladders[_ladder_of(part)].append(part)
    return [choose(rungs, key=_rung) for rungs in ladders.values()]


def _rung(node: Node) -> tuple[Decimal, bool]:
    """Sorts the tests of one comparison from the mildest to the strictest."""
    if not isinstance(node, Test) or node.limit is None:
        return Decimal(0), False
    return node.limit if node.comparison.rises else -node.limit, node.strict


def _atoms(node: Node) -> list[Node]:
    return [atom for part in node.parts for atom in _atoms(part)] if isinstance(node, Group) else [node]


@lru_cache(maxsize=4096)
def _column(rows: int, run: int, states: int, first_true: int) -> int:
    """The rows in which a ladder, whose state changes every `run` rows, has reached `first_true`."""
    period = run * states
    return ((1 << period) - (1 << run * first_true)) * (((1 << rows) - 1) // ((1 << period) - 1))


class _Table:
    def __init__(self, ladders: list[list[Node]], rows: int) -> None:
        self._true = (1 << rows) - 1
        self._columns: dict[Node, int] = {}
        run = 1
        for rungs in ladders:
            for state, rung in enumerate(sorted(rungs, key=_rung), 1):
                never = isinstance(rung, Test) and is_impossible(rung)
                self._columns[rung] = 0 if never else _column(rows, run, len(rungs) + 1, state)
            run *= len(rungs) + 1

    @classmethod
    def of(cls, node: Group) -> "_Table | None":
        atoms = _atoms(node)
        ladders: dict[Comparison | Node, list[Node]] = defaultdict(list)
        for atom in dict.fromkeys(atoms):
            ladders[_ladder_of(atom)].append(atom)
        rows = prod(len(rungs) + 1 for rungs in ladders.values())
        return cls(list(ladders.values()), rows) if rows <= _MAX_ROWS and len(atoms) <= _MAX_ATOMS else None

    def truth(self, node: Node) -> int:
        if not isinstance(node, Group):
            return self._columns[node]
        result = self.truth(node.parts[0])
        for part in node.parts[1:]:
            column = self.truth(part)
            result = (
                result & column
                if node.operator == "all"
                else result | column
                if node.operator == "any"
                else result ^ column
            )
        return result ^ self._true if node.operator == "not" else result

    def first_constant(self, node: Node) -> tuple[Node, bool] | None:
        """The outermost group whose outcome is the same for every pair, and that outcome."""
        if not isinstance(node, Group):
            return None
        if (truth := self.truth(node)) in (0, self._true):
            return node, bool(truth)
        return next(filter(None, map(self.first_constant, node.parts)), None)

    def pruned(self, node: Node) -> Node:
        """`node`, less one part after another for as long as its truth table stays the same."""
        if self.truth(node) in (0, self._true):
            return node
        while (shorter := self._shorter(node, self._true)) is not None:
            node = shorter
        return node

    def _shorter(self, node: Node, care: int) -> Node | None:
        """A smaller condition that agrees with `node` in the rows of `care`, which are those where it matters."""
        if not isinstance(node, Group):
            return None
        columns = [self.truth(part) for part in node.parts]
        for index in reversed(range(len(columns))):
            part, others = node.parts[index], [*node.parts[:index], *node.parts[index + 1 :]]
            matters, idle = care, self._true if node.operator == "all" else 0
            for other, column in enumerate(columns):
                if other != index and node.operator != "one":
                    matters &= ~(column ^ idle)
            if others and not (columns[index] ^ idle) & matters:
                return _rebuilt(node, others)
            if (shorter := self._shorter(part, matters)) is not None:
                return _rebuilt(node, [*others[:index], shorter, *others[index:]])
        return None


def _rebuilt(node: Group, parts: list[Node]) -> Node:
    if node.operator == "not":
        return negation(parts[0])
    if node.operator == "one":
        return Group("one", tuple(parts)) if len(parts) > 1 else parts[0]
    return group(node.operator, parts)
