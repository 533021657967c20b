"""A rule as nested items, with the conditions that share properties said together."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from graphprose.lang import Language
from graphprose.linkspec.measures import WHOLE_SET_MEASURES
from graphprose.linkspec.rule import (
    Closeness,
    Combined,
    Group,
    Leaf,
    Node,
    Required,
    Rule,
    Side,
    Step,
    Test,
    Value,
    leaves,
)
from graphprose.linkspec.scores import AGGREGATES
from graphprose.linkspec.wording import clauses
from graphprose.linkspec.wording.phrase import Phrase
from graphprose.linkspec.wording.values import Values, is_plain

_CONJUNCTIONS = {"all": "and", "any": "or"}


class Item(Struct, gc=False):
    """A clause, or a heading over more items."""

    node: Node
    text: str
    children: "Sequence[Item]" = ()


class Outliner:
    def __init__(self, rule: Rule, language: Language, *, merge: bool = True, apart: bool = False) -> None:
        self._rule, self._language, self._merge = rule, language, merge
        self._headings = language.link_words["headings"]
        conditions = (node for node in (rule.condition, rule.review) if node)
        comparisons = [leaf.comparison for node in conditions for leaf in leaves(node)]
        self.values = Values(comparisons, language, apart=apart)

    def item(self, node: Node, subordinate: bool = False) -> Item:
        """With `subordinate`, the item's own text is worded to follow "when"."""
        if isinstance(node, Test):
            return self._clause(node, [node], "and", subordinate)
        if isinstance(node, Closeness):
            return Item(node, clauses.score_phrase(node, self.values, self._language))
        if isinstance(node, Required):
            return self._tagged(self.item(node.parts[0]), self._headings["required"])
        if isinstance(node, Combined):
            return self._combined(node, subordinate)
        if node.operator == "not":
            return self._negation(node, subordinate)
        children = self.parts(node)
        if len(children) == 1:
            return self.parts(node, subordinate)[0] if subordinate else children[0]
        key = node.operator if len(children) > 2 else f"{node.operator}_of_two"
        return Item(node, self._headings[key], children)

    def parts(self, node: Group, subordinate: bool = False) -> list[Item]:
        """The items under a group's heading."""
        if not self._merge or node.operator not in _CONJUNCTIONS:
            return [self.item(part, subordinate) for part in node.parts]
        runs: dict[object, list[Node]] = {}
        for place, part in enumerate(_alternatives(node.parts) if node.operator == "any" else node.parts):
            shares = isinstance(part, Test) and not clauses.is_directed(part, self._language)
            key = (part.comparison.source, part.comparison.target) if shares and isinstance(part, Test) else place
            runs.setdefault(key, []).append(part)
        return [
            self._clause(
                node, [test for test in run if isinstance(test, Test)], _CONJUNCTIONS[node.operator], subordinate
            )
            if len(run) > 1
            else self.item(run[0], subordinate)
            for run in runs.values()
        ]

    def _clause(self, node: Node, tests: list[Test], conjunction: str, subordinate: bool) -> Item:
        return Item(node, clauses.clause(tests, conjunction, self.values, self._language, subordinate))

    def _tagged(self, item: Item, tag: str) -> Item:
        return replace(item, text=f"[{tag}] {item.text}")

    def _negation(self, node: Group, subordinate: bool) -> Item:
        (part,) = node.parts
        inner = self.item(part)
        if inner.children and isinstance(part, Group) and inner.node is part and self._merge:
            return Item(node, self._headings[f"not_{part.operator}"], inner.children)
        heading = self._headings["not_after_when" if subordinate else "not"]
        if inner.children or not self._merge:
            return Item(node, heading, [inner])
        return Item(node, f"{heading}{self._language.link_words['layout']['colon']} {inner.text}")

    def _combined(self, node: Combined, subordinate: bool) -> Item:
        language = self._language
        parts = _alternatives(node.parts) if node.how == "max" and self._merge else node.parts
        children = [self.item(part) for part in parts]
        if node.how == "max" and len(children) == 1 < len(node.parts) and node.minimum is None:
            return children[0]
        if node.weights:
            tags = (self._headings["weight"].format(weight) for weight in node.weights)
            children = [self._tagged(child, tag) for child, tag in zip(children, tags, strict=True)]
        table = language.link_words["aggregates"]
        template = table[
            "other" if node.how not in AGGREGATES else f"{node.how}_weighted" if node.weights else node.how
        ]
        text = template.format(
            scores=Phrase(language, table["conditions" if self._rule.signed_scores else "scores"]),
            name=language.formats.quote(node.how),
            number="" if node.parameter is None else language.formats.number(node.parameter),
        )
        if node.minimum is not None:
            amount = (
                language.formats.number(node.minimum)
                if self._rule.signed_scores
                else clauses.share(node.minimum, language)
            )
            reach = clauses.bound(amount, language, rises=True, strict=node.strict)
            text = clauses.arranged(
                text, [clauses.Predicate(*table["reaches"].format(amount=reach).split("|"))], language, subordinate
            )
        return Item(node, text, children)


def _alternatives(parts: Sequence[Node]) -> Sequence[Node]:
    """Of a choice between comparisons that differ in one property alone, make one comparison with a choice in it."""
    if len({leaf.comparison.measure for leaf in parts if isinstance(leaf, Leaf)}) == sum(
        isinstance(p, Leaf) for p in parts
    ):
        return parts
    return _gathered(_gathered(parts, "target"), "source")


def _gathered(parts: Sequence[Node], side: Side) -> list[Node]:
    found: dict[object, list[Node]] = {}
    order = list(dict.fromkeys(getattr(part.comparison, side).steps for part in parts if isinstance(part, Leaf)))
    for place, part in enumerate(parts):
        key: object = place
        if isinstance(part, Leaf) and part.comparison.measure not in WHOLE_SET_MEASURES:
            value = getattr(part.comparison, side)
            if is_plain(value):
                key = _with_value(part, side, replace(value, steps=()))
        found.setdefault(key, []).append(part)
    return [_one_of(list(dict.fromkeys(alike)), side, order) for alike in found.values()]


def _one_of(alike: list[Node], side: Side, order: list[tuple[Step, ...]]) -> Node:
    """Choices are listed in one `order` throughout, so that the same choices make the same value."""
    first = alike[0]
    if len(alike) == 1 or not isinstance(first, Leaf):
        return first
    values = [getattr(leaf.comparison, side) for leaf in alike if isinstance(leaf, Leaf)]
    choices = tuple(Value("path", steps) for steps in sorted((value.steps for value in values), key=order.index))
    return _with_value(first, side, Value("either", parts=choices, transforms=values[0].transforms))


def _with_value(leaf: Leaf, side: Side, value: Value) -> Leaf:
    return replace(leaf, comparison=replace(leaf.comparison, **{side: value}))
