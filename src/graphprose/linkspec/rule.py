"""The rule tree: what an engine does with a pair of records, whatever notation asked for it."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Literal

import msgspec
from msgspec import Struct

MAX_DEPTH = 100
MAX_COMPARISONS = 2000
UNLIMITED = Decimal("Infinity")

Side = Literal["source", "target"]
Parameters = tuple[tuple[str, str], ...]
Scale = Literal["similarity", "score", "relation", "edits", "km", "m", "days", "seconds", "difference", "distance"]
"""What a measure gives. The first two rise with likeness; a `relation` is 0 if it holds and 1 if not."""


class _Node(Struct, frozen=True, cache_hash=True, omit_defaults=True, gc=False, tag=str.lower):
    pass


class Step(_Node, frozen=True):
    term: str
    backward: bool = False
    language: str | None = None
    """The only language tag that is kept. An empty one keeps values that have no tag."""
    filters: tuple[str, ...] = ()


class Transform(_Node, frozen=True):
    name: str
    """Silk's name for it, where Silk has one."""
    parameters: Parameters = ()


class Value(_Node, frozen=True):
    """What one record gives to a comparison.

    A `path` follows `steps`. A `joined` value is made of all its `parts`, and an `either` is any of them.
    """

    kind: Literal["path", "joined", "either", "constant"]
    steps: tuple[Step, ...] = ()
    parts: "tuple[Value, ...]" = ()
    text: str = ""
    transforms: tuple[Transform, ...] = ()

    def then(self, *transforms: Transform) -> "Value":
        return msgspec.structs.replace(self, transforms=self.transforms + transforms)

    def paths(self) -> "Iterator[Value]":
        if self.kind == "path":
            yield self
        for part in self.parts:
            yield from part.paths()


class Comparison(_Node, frozen=True):
    measure: str
    """An ID from `measures`, or the name as written if it is not `known`."""
    scale: Scale
    source: Value
    target: Value
    parameters: Parameters = ()
    known: bool = True
    reverse: bool = False
    """The relation runs from the target to the source."""

    @property
    def rises(self) -> bool:
        return self.scale in ("similarity", "score")


class Test(_Node, frozen=True):
    """A comparison that reaches `limit` or, for a distance, stays within it.

    As a score it is Silk's: 1 for a perfect match, 0 at the limit, and never below −1.
    """

    comparison: Comparison
    limit: Decimal | None
    """In the comparison's own scale. `None` stands for an acceptance threshold that the rule does not give."""
    strict: bool = False
    places: int | None = None
    """The decimals worth saying of a limit that has no end."""


class Closeness(_Node, frozen=True):
    """A comparison as a score from 0 to 1. A distance scores 0 from `zero_at` on."""

    comparison: Comparison
    zero_at: Decimal | None = None
    curve: Literal["linear", "logistic", "step", "distance"] = "linear"
    """How the score falls. `distance` is the bare distance, which the paper's Silk-like notation may ask for."""


class Group(_Node, frozen=True):
    operator: Literal["all", "any", "one", "not"]
    parts: "tuple[Node, ...]"


class Combined(_Node, frozen=True):
    """Scores made into one. With a `minimum` to reach, it is a condition."""

    how: str
    parts: "tuple[Node, ...]"
    weights: tuple[int, ...] = ()
    parameter: Decimal | None = None
    minimum: Decimal | None = None
    strict: bool = False


class Required(_Node, frozen=True):
    """A part that old Silk does not skip when its values are missing: its group then has no score."""

    parts: "tuple[Node]"


Leaf = Test | Closeness
Node = Test | Closeness | Group | Combined | Required


class Demand(_Node, frozen=True):
    """A record must have this property, with one of these values if any are given."""

    term: str
    values: tuple[str, ...] = ()


class Scope(_Node, frozen=True):
    """Which records take part on one side."""

    dataset: str = ""
    demands: tuple[Demand, ...] = ()
    patterns: tuple[str, ...] = ()
    """SPARQL that says more than demands can."""
    needed: tuple[Value, ...] = ()


class Learner(_Node, frozen=True):
    """The algorithm that is to learn the rule, and the thresholds that will apply to it."""

    algorithm: str
    acceptance: Decimal
    review: Decimal


class Rule(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str
    notation: Literal["limes", "infix", "silk-like", "silk", "unread"]
    """An `unread` rule has only its `expression`, for a model that was taught its notation."""
    condition: Node | None
    """When a pair is linked; a bare score if there is no threshold; `None` if there is no rule yet."""
    review: Node | None = None
    """When a pair that is not linked is kept for review."""
    relation: str | None = None
    review_relation: str | None = None
    inverse_relation: str | None = None
    source: Scope | None = None
    target: Scope | None = None
    limit: int | None = None
    unambiguous: bool = False
    excludes_self: bool = False
    skips_missing: bool = False
    """A comparison with no values is left out of its group, and does not fail it."""
    signed_scores: bool = False
    """Scores run from −1 to 1, and not from 0 to 1."""
    review_below: Decimal | None = None
    """Silk's outputs: links that score less go to one of their own."""
    output_from: Decimal | None = None
    """Silk's outputs: the main one takes links from this score on."""
    open_weights: tuple[tuple[Decimal, Decimal], ...] = ()
    """The weights of each LIMES ADD whose effect depends on an acceptance threshold that is not given."""
    run_at: tuple[tuple[Test, Decimal], ...] = ()
    """Tests that LIMES runs at a lower threshold before it filters the results, where that lets more pairs through."""
    learner: Learner | None = None
    prefixes: dict[str, str] = {}
    expression: str | None = None
    """The text of a bare expression."""
    warnings: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        """The tree as plain lists and dicts. Each node has a `type`, and numbers are strings, to keep every digit."""
        tree: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return tree

    @classmethod
    def from_json(cls, tree: object) -> "Rule":
        return msgspec.convert(tree, cls)


def path(*terms: str) -> Value:
    return Value("path", tuple(Step(term) for term in terms))


def leaves(node: Node) -> list[Leaf]:
    if isinstance(node, Test | Closeness):
        return [node]
    return [leaf for part in node.parts for leaf in leaves(part)]


def nodes(node: Node) -> Iterator[Node]:
    yield node
    if not isinstance(node, Test | Closeness):
        for part in node.parts:
            yield from nodes(part)


def negation(node: Node) -> Node:
    return node.parts[0] if isinstance(node, Group) and node.operator == "not" else Group("not", (node,))


def group(operator: Literal["all", "any"], parts: list[Node]) -> Node:
    """`parts` as one condition, with groups of the same kind opened up and repeats dropped."""
    flat: dict[Node, None] = {}
    for part in parts:
        # A required part voids its own group only, so that group keeps its bounds.
        if isinstance(part, Group) and part.operator == operator and not any(type(p) is Required for p in part.parts):
            flat.update(dict.fromkeys(part.parts))
        else:
            flat[part] = None
    if len(flat) > 1:
        return Group(operator, tuple(flat))
    (only,) = flat
    return only.parts[0] if isinstance(only, Required) else only
