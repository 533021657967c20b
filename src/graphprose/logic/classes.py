"""OWL class expressions. Each node has the facts that it states."""

from enum import StrEnum

from msgspec import Struct

from graphprose.facts.senses import Sense
from graphprose.facts.values import Datum, Facts, Noun, Part


class Expression(Struct, frozen=True):
    facts: Facts


class Named(Expression, frozen=True):
    noun: Noun


class Union(Expression, frozen=True):
    operands: tuple[Expression, ...]


class Intersection(Expression, frozen=True):
    operands: tuple[Expression, ...]


class Complement(Expression, frozen=True):
    operand: Expression


class OneOf(Expression, frozen=True):
    members: tuple[Part, ...]


class Quantifier(StrEnum):
    SOME = "some"
    ONLY = "only"
    VALUE = "value"
    AT_LEAST = "min"
    AT_MOST = "max"
    EXACTLY = "exactly"


class Restriction(Expression, frozen=True):
    sense: Sense
    sense_facts: Facts
    quantifier: Quantifier
    filler: Expression | None = None
    value: Part | None = None
    """The individual, or the count."""


class ClassExpression(Datum, frozen=True, gc=False):
    """An expression as the object of a fact."""

    expression: Expression = Expression(())

    @property
    def size(self) -> int:
        return 80
