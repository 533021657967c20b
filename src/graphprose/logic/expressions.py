"""Conditions on a thing or a value. OWL's class expressions and SHACL's constraints are both made of these.

Each node has the facts that it states, so that every triple can be traced to its words.
"""

from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from graphprose.facts.senses import Sense
from graphprose.facts.values import Datum, Facts, Form, Name, Noun, Part


class Tree(Struct, frozen=True):
    facts: Facts


T = TypeVar("T", bound=Tree)


def stating(tree: T, facts: Facts) -> T:
    return replace(tree, facts=(*tree.facts, *facts))


def stated_by(tree: object) -> Facts:
    """The facts of a tree, at any depth."""
    if isinstance(tree, Part):
        return tree.facts
    if isinstance(tree, Tree):
        return tree.facts + stated_by(astuple(tree)[1:])
    return tuple(at for each in tree for at in stated_by(each)) if isinstance(tree, tuple) else ()


class Path(Tree, frozen=True):
    """A way from a thing to its values."""


class Property(Path, frozen=True):
    sense: Sense
    is_attribute: bool = False
    """The ontology declares that its values are literals."""
    code: str = ""
    """What it goes by, if the data has no words for it."""


class Inverse(Path, frozen=True):
    path: Path


class Steps(Path, frozen=True):
    paths: tuple[Path, ...]


class Alternatives(Path, frozen=True):
    paths: tuple[Path, ...]


class Repeated(Path, frozen=True):
    path: Path
    optional: bool
    unbounded: bool


class Expression(Tree, frozen=True):
    pass


class Anything(Expression, frozen=True):
    pass


class Nothing(Expression, frozen=True):
    pass


class Named(Expression, frozen=True):
    term: str
    noun: Noun
    name: Name
    """With the capitals that the data gives it."""
    is_personal: bool = False
    is_code: bool = False
    """The data has no words for it, so its name is no noun."""
    own_noun: str = ""
    """Its label or its lexicon's noun, where the text is not English and that is in its language."""


class Datatype(Expression, frozen=True):
    iri: str
    name: Name


class Combination(Expression, frozen=True):
    operands: tuple[Expression, ...]


class Intersection(Combination, frozen=True):
    pass


class Union(Combination, frozen=True):
    pass


class ExactlyOne(Combination, frozen=True):
    pass


class Complement(Expression, frozen=True):
    operand: Expression


class OneOf(Expression, frozen=True):
    members: tuple[Part, ...]


class Restriction(Expression, frozen=True):
    path: Path


class Count(Restriction, frozen=True):
    """How many of its values meet the filler. OWL's "some" is a count of at least one."""

    least: int
    most: int | None
    filler: Expression = Anything(())
    exclusive: bool = False
    """A value that meets the filler of a sibling constraint is not counted."""


class Only(Restriction, frozen=True):
    filler: Expression


class HasValue(Restriction, frozen=True):
    value: Part
    is_sole: bool = False


class HasSelf(Restriction, frozen=True):
    pass


class UniqueLanguages(Restriction, frozen=True):
    pass


class Comparison(StrEnum):
    EQUAL = "equals"
    DISJOINT = "disjoint"
    LESS = "lessThan"
    AT_MOST = "lessThanOrEquals"


class Pair(Expression, frozen=True):
    """The values of a path beside those of another property. With no path, the thing itself is compared."""

    path: Path | None
    comparison: Comparison
    other: Path


class Facet(Expression, frozen=True):
    name: str
    """As XML Schema, SHACL or RDF calls it: `minInclusive`, `pattern`, `languageIn`."""
    values: tuple[Part, ...]
    flags: Part | None = None


class NodeKind(Expression, frozen=True):
    name: str
    """As SHACL calls it: `IRI`, `BlankNodeOrLiteral`."""


class Conforms(Expression, frozen=True):
    """To a shape that has a name, and is told elsewhere."""

    name: Name


class Closed(Expression, frozen=True):
    allowed: tuple[Path, ...]
    shapes: tuple[Name, ...]
    """Property shapes that are told elsewhere, whose paths are allowed too."""


class Query(Expression, frozen=True):
    """A constraint in SPARQL, which is known only by its messages or its name."""

    messages: tuple[Part, ...]
    name: Name | None = None


def all_of(operands: list[Expression], facts: Facts = ()) -> Expression:
    if len(operands) == 1:
        return stating(operands[0], facts)
    return Intersection(facts, tuple(operands)) if operands else Anything(facts)


def any_of(operands: list[Expression], facts: Facts = ()) -> Expression:
    if len(operands) == 1:
        return stating(operands[0], facts)
    return Union(facts, tuple(operands)) if operands else Nothing(facts)


def conjuncts(expression: Expression) -> list[Expression]:
    """With no intersection among them."""
    if not isinstance(expression, Intersection):
        return [expression]
    first, *rest = [each for operand in expression.operands for each in conjuncts(operand)]
    return [stating(first, expression.facts), *rest]


class ClassExpression(Datum, frozen=True, gc=False):
    """An expression as the object of an ordinary fact."""

    expression: Expression = Anything(())

    form = Form.NAME

    @property
    def size(self) -> int:
        return 80
