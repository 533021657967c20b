"""Rewritings that keep an expression's meaning and its facts, and make it plainer to say."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from graphprose.facts.values import Part
from graphprose.logic.expressions import (
    Complement,
    Count,
    Datatype,
    Expression,
    Named,
    NodeKind,
    Nothing,
    Only,
    Tree,
    Union,
    stating,
)

_IMPLIED_BY = {"Literal": Datatype, "BlankNodeOrIRI": Named}


def denial_of(expression: Expression) -> Expression | None:
    """What it denies, if that is all it does. Its own facts are not passed on."""
    if isinstance(expression, Complement):
        return expression.operand
    if isinstance(expression, Count) and (expression.least, expression.most, expression.exclusive) == (0, 0, False):
        return replace(expression, facts=(), least=1, most=None)
    if isinstance(expression, Only) and isinstance(expression.filler, Nothing):
        return Count(expression.filler.facts, expression.path, 1, None)
    return None


def unstated(tree: object) -> object:
    """Equal for trees that differ only in their facts."""
    if isinstance(tree, Part):
        return tree.value
    if isinstance(tree, Tree):
        return type(tree), unstated(astuple(tree)[1:])
    return tuple(map(unstated, tree)) if isinstance(tree, tuple) else tree


def closures(conditions: Sequence[Expression]) -> list[list[int]]:
    """The places of "some A", "some B" and then "only A or B", which together list all that a thing has."""
    some = {
        unstated((each.path, each.filler)): at
        for at, each in enumerate(conditions)
        if isinstance(each, Count) and (each.least, each.most) == (1, None) and isinstance(each.filler, Named)
    }
    found = []
    for at, each in enumerate(conditions):
        if isinstance(each, Only):
            kinds = each.filler.operands if isinstance(each.filler, Union) else (each.filler,)
            keys = {unstated((each.path, kind)) for kind in kinds}
            if keys <= some.keys():
                found.append([*sorted(some.pop(key) for key in keys), at])
    return found


def without_implied(operands: list[Expression]) -> list[Expression]:
    """Of conditions that all hold. A value with a datatype is a literal, and a member of a class is none."""
    kept = list(operands)
    for operand in operands:
        if isinstance(operand, NodeKind) and (kind := _IMPLIED_BY.get(operand.name)):
            at = next((at for at, each in enumerate(kept) if isinstance(each, kind)), None)
            if at is not None:
                kept[at] = stating(kept[at], operand.facts)
                kept.remove(operand)
    return kept
