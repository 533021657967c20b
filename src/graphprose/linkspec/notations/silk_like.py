"""The paper's Silk-like notation, `max(jaroSimilarity(?x/p:name, ?y/p:name), ...)`: scores with no engine."""

import re
from decimal import Decimal

from graphprose.linkspec import measures
from graphprose.linkspec.notations.expression import Expression, Written
from graphprose.linkspec.notations.silk_values import read_path
from graphprose.linkspec.rule import Closeness, Combined, Comparison, Node, Rule, Value
from graphprose.linkspec.scores import MEANS

SIGN = re.compile(r"\(\s*+\??\s*+\w++\s*+[/\\]")
"""A path after a variable, where LIMES has a dot."""

_AGGREGATES = {name.upper(): name for name in ("min", "max", *MEANS)}
_NAME = re.compile(r"(.+?)(similarity|distance)?", re.IGNORECASE)


def read_silk_like(expression: Expression, id: str) -> Rule:
    score = _score(expression.parse(tuple(_AGGREGATES), bare_thresholds=True), expression)
    warnings = tuple(dict.fromkeys(expression.warnings))
    return Rule(id=id, notation="silk-like", condition=score, expression=expression.text, warnings=warnings)


def _score(node: Written, expression: Expression) -> Node:
    for number in (node.threshold, node.weight):
        if isinstance(number, Decimal):
            expression.warnings.append(
                f"the number {number} beside {node.name} is left out: this notation has no thresholds or weights"
            )
    if node.infix:
        expression.fail(f"{node.name} needs thresholds, and this notation has none", node.start, "Use min or max.")
    if node.operands:
        return Combined(_AGGREGATES[node.name], tuple(_score(operand, expression) for operand in node.operands))
    name = _NAME.fullmatch(node.name)
    assert name
    (first, source), (second, target) = (_value(*argument, expression) for argument in node.arguments)
    if (first, second) in (("y", "x"), ("b", "a")):
        source, target = target, source
    found = measures.limes_measure(name[1])
    measure = found[1] if found and name[1].lower() in (found[0], f"{found[0]}s") else measures.SILK.get(name[1])
    if measure is None:
        expression.warnings.append(f"{node.name} is not a known measure, so it is named as it is")
        return Closeness(Comparison(node.name, "score", source, target, known=False))
    comparison = Comparison(measure, measures.SCALES[measure], source, target)
    sense = (name[2] or "").lower()
    distance = sense == "distance" or (not sense and comparison.scale not in ("similarity", "relation"))
    return Closeness(comparison, curve="distance" if distance else "linear")


def _value(text: str, start: int, expression: Expression) -> tuple[str | None, Value]:
    def fail(at: int) -> Exception:
        expression.fail("expected a variable and a path, as in ?x/p:name", start + max(at - 1, 0))

    variable, value = read_path("?" + "".join(text.lstrip("?").split()), fail)
    if not value.steps:
        fail(0)
    return variable, value
