"""What LIMES 1.8 does with an expression: its planner's thresholds and its mappers' scales."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import ROUND_FLOOR, Decimal
from functools import lru_cache

from graphprose.linkspec import measures
from graphprose.linkspec.notations.expression import Expression, Written
from graphprose.linkspec.rule import (
    MAX_COMPARISONS,
    UNLIMITED,
    Comparison,
    Group,
    Node,
    Rule,
    Side,
    Step,
    Test,
    Value,
    group,
    negation,
)

OPERATORS = ("AND", "OR", "MINUS", "XOR", "MIN", "MAX", "ADD")
Lookup = Callable[[Side, str], Value]
Threshold = Decimal | None
"""`None` is the acceptance threshold, where the expression does not give one."""

_ZERO, _ONE = Decimal(0), Decimal(1)
_DEAD_OPERATOR = re.compile(r"(?<![\w.:/#-])(DIFF|MULT)\s*\(", re.IGNORECASE)
_ARGUMENT = re.compile(r"\??([\w-]+)\s*\.\s*(\S.*)", re.DOTALL)
_STEP = re.compile(r"(\^?)(<[^<>]*>|[a-z][\w+.-]*://.*?(?=/\^?(?:<|[a-z]+://)|$)|[^/]+)", re.IGNORECASE)
_HARMLESS_ENDINGS = ("", "s", "phone", "similarity", "distance", "obershelp", "phonetic", "soundex")
_USUAL_VARIABLES = (("x", "y"), ("a", "b"), ("s", "t"), ("source", "target"))
_ENDLESS = 26
"""A number with this many digits came from a division that did not end."""


def read_expression(expression: Expression, id: str) -> Rule:
    """A bare expression, prefix or infix. A threshold on its root is the acceptance threshold."""
    tree = parse(expression)
    plan = Plan(expression, _variables(tree), lambda _side, name: property_path(name))
    condition = plan.condition(tree, tree.threshold, tree.threshold)
    return Rule(
        id=id,
        notation="infix" if tree.infix else "limes",
        condition=condition,
        open_weights=tuple(plan.open_weights),
        run_at=tuple(plan.run_at.items()),
        expression=expression.text,
        warnings=tuple(dict.fromkeys(expression.warnings)),
    )


def parse(expression: Expression) -> Written:
    if dead := _DEAD_OPERATOR.search(expression.text):
        cause = f"LIMES knows the name {dead[1].upper()} but cannot run it, so the rule has no meaning"
        expression.fail(cause, dead.start(), f"Use one of {', '.join(OPERATORS)}.")
    return expression.parse(OPERATORS)


@lru_cache(maxsize=4096)
def property_path(text: str) -> Value:
    """`a/^b`: along a, then backward along b. The slashes of an IRI are not steps."""
    steps = tuple(Step(term.strip("<> "), backward=bool(hat)) for hat, term in _STEP.findall(text))
    return Value("path", steps or (Step(text),))


class Plan:
    """Turns a written tree into conditions, and adds to the expression's warnings on the way."""

    def __init__(self, expression: Expression, variables: tuple[str, str], lookup: Lookup) -> None:
        self._expression, self._variables, self._lookup = expression, variables, lookup
        self.warn: Callable[[str], None] = expression.warnings.append
        self.open_weights: dict[tuple[Decimal, Decimal], None] = {}
        self.run_at: dict[Test, Decimal] = {}
        self._tests = 0

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """For a second run at a higher threshold: a lower one that mattered in the first is not without effect."""
        warn, self.warn = self.warn, lambda _message: None
        yield
        self.warn = warn

    def condition(self, node: Written, own: Threshold, floor: Threshold) -> Node:
        """When `node`, run at the threshold `own`, gives a pair a score of at least `floor`."""
        floor = _higher(own, floor)
        if not node.operands:
            return self._test(node, own, floor)
        operands = list(zip(node.operands, self._operand_thresholds(node, own), strict=True))
        if node.name == "XOR":
            return self._exactly_one(operands, own, floor)
        if node.name == "MINUS":
            (kept, threshold), *dropped = operands
            exceptions = [negation(self.condition(operand, limit, limit)) for operand, limit in dropped]
            return group("all", [self.condition(kept, threshold, floor), *exceptions])
        parts = [self.condition(operand, threshold, floor) for operand, threshold in operands]
        return group("any" if node.name in ("OR", "MAX") else "all", parts)

    def _exactly_one(self, operands: list[tuple[Written, Threshold]], own: Threshold, floor: Threshold) -> Node:
        present = [self.condition(operand, threshold, own) for operand, threshold in operands]
        if floor != own:
            # A threshold from above filters the winner's score, but the other side still excludes at its lower one.
            with self.quietly():
                passing = [self.condition(operand, threshold, floor) for operand, threshold in operands]
            if passing != present:
                pairs = zip(passing, reversed(present), strict=True)
                return group("any", [group("all", [winner, negation(other)]) for winner, other in pairs])
        return Group("one", tuple(present))

    def _operand_thresholds(self, node: Written, own: Threshold) -> list[Threshold]:
        self._check_operands(node)
        if node.name not in ("MIN", "MAX", "ADD"):
            return [operand.threshold for operand in node.operands]
        thresholds = self._add_thresholds(node, own) if node.name == "ADD" else [own] * len(node.operands)
        for operand, threshold in zip(node.operands, thresholds, strict=True):
            if operand.threshold is not None and operand.threshold != _higher(threshold, own):
                self.warn(
                    f"the threshold {operand.threshold} on {_cite(operand)} has no effect: {node.name} ignores it"
                )
        return thresholds

    def _check_operands(self, node: Written) -> None:
        count = len(node.operands)
        if count < 2 or (count > 2 and node.name in ("XOR", "ADD")):
            self._expression.fail(f"{node.name} takes two operands, not {count}", node.start, "Nest it to join more.")
        if count > 2 and not node.infix:
            self.warn(f"{node.name} has {count} operands, but LIMES takes exactly two operands. Nest them")
        for operand in node.operands:
            if operand.weight is not None and node.name != "ADD":
                self.warn(f"the weight {operand.weight} on {_cite(operand)} has no effect: only ADD reads weights")
            if operand.threshold is None and node.name in ("AND", "OR", "MINUS", "XOR") and not operand.infix:
                self.warn(
                    f"{_cite(operand)} has no threshold, and LIMES refuses {node.name} without one on each operand"
                )

    def _add_thresholds(self, node: Written, own: Threshold) -> list[Threshold]:
        first, second = (_ONE if operand.weight is None else operand.weight for operand in node.operands)
        if first <= 0 or second <= 0:
            self._expression.fail("a weight of ADD must be above 0", node.start)
        self.warn(
            "ADD is documented as a weighted sum, but LIMES computes none: it demands both operands, "
            f"at thresholds that it derives from the weights {first} and {second}"
        )
        if own is None:
            self.open_weights[first, second] = None
            return [None, None]
        return [abs(own - second) / first, abs(own - first) / second]

    def _test(self, node: Written, own: Threshold, floor: Threshold) -> Test:
        self._tests += 1
        if self._tests > 4 * MAX_COMPARISONS:
            cause = f"the XORs of this rule unfold into more than {MAX_COMPARISONS:,} comparisons"
            self._expression.fail(cause, node.start, "Give nested XORs the same threshold, or split the rule.")
        comparison = self._comparison(node)
        test = _threshold_test(comparison, floor)
        if own is not None and own != floor and comparison.measure in measures.SCREENED_BY_THRESHOLD:
            self.run_at[test] = min(own, self.run_at.get(test, own))
        if own is not None and own <= 0:
            self.warn(f"LIMES refuses the threshold {own} on {_cite(node)}: it must be above 0")
        elif own is not None and own != floor and own == node.threshold and _threshold_test(comparison, own) != test:
            self.warn(f"the threshold {own} on {_cite(node)} has no effect: an outer threshold raises it to {floor}")
        return test

    def _comparison(self, node: Written) -> Comparison:
        found = measures.limes_measure(node.name)
        if found is None:
            self.warn(f"{node.name} is not a LIMES measure, so it is named as it is")
            return Comparison(node.name, "score", *self._values(node, follows_variables=True), known=False)
        name, measure = found
        if node.name[len(name) :].lower() not in _HARMLESS_ENDINGS:
            self.warn(f"LIMES reads only the start of a measure's name, so {node.name} runs as {name}")
        if name in measures.RUNS_AS:
            self.warn(measures.RUNS_AS[name][1])
        parameters = (("cobalt", measures.APPROXIMATIONS[name][1]),) if name in measures.APPROXIMATIONS else ()
        source, target = self._values(node, follows_variables=measure in measures.FOLLOW_VARIABLES)
        return Comparison(measure, measures.SCALES[measure], source, target, parameters)

    def _values(self, node: Written, *, follows_variables: bool) -> tuple[Value, Value]:
        (first, source), (second, target) = (self._argument(*argument) for argument in node.arguments)
        if (second, first) == self._variables != (first, second) and follows_variables:
            source, target = target, source
        elif (first, second) != self._variables or first == second:
            self.warn(
                f"{_cite(node)} does not name the source ({self._variables[0]}) and then the target "
                f"({self._variables[1]}). It is read by position: the first property is the source's"
            )
        return self._value("source", source), self._value("target", target)

    def _argument(self, text: str, start: int) -> tuple[str, str]:
        match = _ARGUMENT.fullmatch(text)
        if not match or not all(name.strip() for name in match[2].split("|")):
            self._expression.fail("expected a variable, a dot and a property, as in x.name", start)
        return match[1], match[2]

    def _value(self, side: Side, names: str) -> Value:
        if "|" not in names:
            return self._lookup(side, names)
        return Value("joined", parts=tuple(self._lookup(side, name.strip()) for name in names.split("|")))


@lru_cache(maxsize=4096)
def _threshold_test(comparison: Comparison, threshold: Threshold) -> Test:
    """The test that a LIMES threshold stands for. A distance d scores 1/(1+d)."""
    if comparison.scale == "relation" and (threshold is None or 0 < threshold <= 1):
        return Test(comparison, _ZERO)
    if threshold is None:
        return Test(comparison, None)
    if comparison.rises or threshold > 1:
        if not comparison.rises:
            comparison = Comparison(comparison.measure, "score", comparison.source, comparison.target)
        return Test(comparison, max(threshold, _ZERO), places=6 if _endless(threshold) else None)
    if threshold <= 0:
        return Test(comparison, UNLIMITED)
    distance = 1 / threshold - 1
    if _endless(threshold):
        distance = Decimal(f"{distance:.20f}").normalize()
    if comparison.scale == "edits":
        return Test(comparison, distance.to_integral_value(ROUND_FLOOR))
    if (distance + 1) * threshold == 1 and not _endless(distance + 1):
        return Test(comparison, distance)
    # Two more decimals than the threshold has keep the distances of different thresholds apart.
    decimals = 4 if _endless(threshold) else -int(threshold.normalize().as_tuple().exponent)
    return Test(comparison, distance, places=None if len(distance.as_tuple().digits) < 10 else decimals + 2)


def _endless(number: Decimal) -> bool:
    return len(number.as_tuple().digits) >= _ENDLESS


def _higher(first: Threshold, second: Threshold) -> Threshold:
    return second if first is None else first if second is None else max(first, second)


def _cite(node: Written) -> str:
    return f"{node.name}({','.join(text for text, _ in node.arguments) or '...'})"


def _measures_in(node: Written) -> Iterator[Written]:
    if not node.operands:
        yield node
    for operand in node.operands:
        yield from _measures_in(operand)


def _variables(tree: Written) -> tuple[str, str]:
    """With no configuration to say which variable is the source, custom decides, or else the first comparison."""
    first, second = (text.partition(".")[0].strip("? ") for text, _ in next(_measures_in(tree)).arguments)
    usual = (pair for pair in _USUAL_VARIABLES if {first, second} <= set(pair))
    return next(usual, (first, second))
