"""A rule's condition as the infix line that a model reads.

The reader has done the sums, which a model cannot: thresholds are the effective ones, and distances are worked out.
"""

import re

from graphprose.linkspec.rule import UNLIMITED, Group, Node, Rule, Test, leaves
from graphprose.linkspec.wording.language import language
from graphprose.linkspec.wording.values import is_plain, words_of

MOST_CONDITIONS = 8
_JOINTS = {"all": " AND ", "any": " OR ", "one": " XOR "}
_PLAIN_NAME = re.compile(r"\w+(?: \w+)*")


def is_linear(rule: Rule) -> bool:
    """Whether the line says all that the condition does. Paths, preprocessing and scores have no place in it."""
    if rule.condition is None or len(leaves(rule.condition)) > MOST_CONDITIONS or not _is_linear(rule.condition):
        return False
    comparisons = [leaf.comparison for leaf in leaves(rule.condition)]
    sides = ({getattr(each, side).steps[0].term for each in comparisons} for side in ("source", "target"))
    return all(len(terms) == len(set(map(words_of, terms))) for terms in sides)


def linearise(node: Node) -> str:
    """`jaro(first name, label) 90% AND (exactmatch(zip) OR levenshtein(city) max 2)`."""
    if isinstance(node, Test):
        return _condition(node)
    assert isinstance(node, Group)
    parts = [f"({linearise(part)})" if _has_joints(part) else linearise(part) for part in _gathered(node)]
    return f"NOT {parts[0]}" if node.operator == "not" else _JOINTS[node.operator].join(parts)


def _is_linear(node: Node) -> bool:
    if isinstance(node, Group):
        return all(map(_is_linear, node.parts))
    if not isinstance(node, Test) or node.limit == UNLIMITED or node.strict:
        return False
    comparison = node.comparison
    values = comparison.source, comparison.target
    plain = all(is_plain(v) and not v.transforms and _PLAIN_NAME.fullmatch(words_of(v.steps[0].term)) for v in values)
    return plain and comparison.known and not (comparison.parameters or comparison.reverse)


def _condition(test: Test) -> str:
    comparison, english = test.comparison, language("en")
    names = dict.fromkeys(words_of(value.steps[0].term) for value in (comparison.source, comparison.target))
    call = f"{comparison.measure}({', '.join(names)})"
    if test.limit is None or comparison.scale == "relation":
        return call + " threshold" * (test.limit is None)
    limit = (
        english.percent(test.limit, test.places)
        if comparison.rises
        else f"max {english.number(test.limit, test.places)}"
    )
    return f"{call} {limit}" + " rounded" * (test.places is not None)


def _has_joints(node: Node) -> bool:
    return isinstance(node, Group) and node.operator != "not"


def _gathered(group: Group) -> list[Node]:
    """Conditions on the same two properties side by side, as the text says them."""
    runs: dict[object, list[Node]] = {}
    for place, part in enumerate(group.parts):
        shares = isinstance(part, Test) and group.operator != "one"
        key = (part.comparison.source, part.comparison.target) if shares and isinstance(part, Test) else place
        runs.setdefault(key, []).append(part)
    return [part for run in runs.values() for part in run]
