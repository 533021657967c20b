"""Rewritings that keep an expression's meaning and its facts, and make it plainer to say."""

from collections.abc import Sequence
from typing import TypeGuard

from msgspec.structs import astuple, replace

from graphprose.facts.values import Part
from graphprose.logic.axioms import Axiom, Constraint, Definition, Field, Requirement, Subclass, Subsumption
from graphprose.logic.expressions import (
    Anything,
    Complement,
    Count,
    Datatype,
    Expression,
    HasValue,
    Intersection,
    Inverse,
    Named,
    NodeKind,
    Nothing,
    OneOf,
    Only,
    Property,
    Tree,
    Union,
    all_of,
    any_of,
    conjuncts,
    stated_by,
    stating,
)
from graphprose.logic.namespaces import RDF, XSD

_IMPLIED_BY = {"Literal": Datatype, "BlankNodeOrIRI": Named}
"""A value with a datatype is a literal, and a member of a class is none."""


def denial_of(expression: Expression) -> Expression | None:
    """What it denies, if that is all it does. Its own facts are not passed on."""
    if isinstance(expression, Complement):
        return expression.operand
    if isinstance(expression, Count) and (expression.least, expression.most, expression.exclusive) == (0, 0, False):
        return replace(expression, facts=(), least=1, most=None)
    if isinstance(expression, Only) and isinstance(expression.filler, Nothing):
        return Count(expression.filler.facts, expression.path, 1, None)
    return None


def is_some(count: Count) -> bool:
    return (count.least, count.most, count.exclusive) == (1, None, False)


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


def merged(conditions: Sequence[Expression]) -> list[Expression]:
    """Of conditions that all hold, those that say one thing between them become one."""
    kept = dict(enumerate(conditions))
    first: dict[object, int] = {}
    for at, each in enumerate(conditions):
        first.setdefault((HasValue, unstated(each.path)) if isinstance(each, HasValue) else type(each), at)
    alike: dict[object, int] = {}
    for at, each in enumerate(conditions):
        if (twin := alike.setdefault(unstated(each), at)) != at and twin in kept:
            kept[twin] = stating(kept[twin], stated_by(kept.pop(at)))
        elif isinstance(each, NodeKind) and (into := first.get(_IMPLIED_BY.get(each.name))) is not None:
            kept[into] = stating(kept[into], kept.pop(at).facts)
        elif _allows_one(each) and (into := first.get((HasValue, unstated(each.path)))) is not None:
            kept[into] = stating(replace(kept[into], is_sole=True), stated_by(kept.pop(at)))
    return list(kept.values())


def merged_requirements(requirements: Sequence[Requirement]) -> list[Requirement]:
    """Several property shapes may speak of one field, or ask the same."""
    kept: dict[object, Requirement] = {}
    for each in requirements:
        about = each.path if isinstance(each, Field) else each.condition if isinstance(each, Constraint) else each
        key = each.scope, Complement if _barred(each) else unstated(about)
        first = kept.setdefault(key, each)
        if isinstance(first, Field) and isinstance(each, Field) and first is not each:
            values = [one for one in (first.each, each.each) if one]
            most = min((one for one in (first.most, each.most) if one is not None), default=None)
            first = replace(
                first, least=max(first.least, each.least), most=most, each=all_of(values) if values else None
            )
            kept[key] = stating(first, each.facts + stated_by(each.path))
        elif first is not each and (classes := _barred(each)):
            condition = Complement((), any_of([*_barred(first), *classes]))
            kept[key] = Constraint(first.facts + each.facts, each.scope, condition)
        elif first is not each:
            kept[key] = stating(first, stated_by(each))
    return list(kept.values())


def _barred(requirement: Requirement) -> list[Expression]:
    """The classes that it keeps its targets out of, if that is all it does."""
    match requirement:
        case Constraint(condition=Complement(facts=facts, operand=operand)):
            first, *rest = operand.operands if isinstance(operand, Union) else (operand,)
            if all(isinstance(each, Named) for each in (first, *rest)):
                return [stating(first, facts + operand.facts), *rest]
    return []


def without_echoes(axioms: list[Axiom]) -> list[Axiom]:
    """A condition that the definition of its class repeats is said there."""
    at = next((at for at, each in enumerate(axioms) if isinstance(each, Definition)), None)
    if at is None or not isinstance(definition := axioms[at], Definition):
        return axioms
    term, conditions = unstated(definition.term), conjuncts(definition.meaning)
    places = {unstated(each): place for place, each in enumerate(conditions)}
    kept = dict(enumerate(axioms))
    for own, each in enumerate(axioms):
        if isinstance(each, Subsumption | Subclass):
            subject = each.term if isinstance(each, Subclass) else each.narrower
            if unstated(subject) == term and (place := places.get(unstated(each.broader))) is not None:
                conditions[place] = stating(conditions[place], stated_by(each.broader))
                kept[at] = replace(definition, meaning=all_of(conditions))
                del kept[own]
    return list(kept.values())


def _allows_one(expression: Expression) -> TypeGuard[Count]:
    if not isinstance(expression, Count) or expression.exclusive:
        return False
    return expression.least <= 1 and expression.most == 1 and isinstance(expression.filler, Anything)


def is_of_literals(expression: Expression) -> bool:
    operands = expression.operands if isinstance(expression, Intersection | Union) else ()
    return isinstance(expression, Datatype) or any(map(is_of_literals, operands))


def counted_class(field: Field) -> Part | None:
    """The class whose members a shape counts, by targeting it and following `rdf:type` backwards."""
    match field.path, field.scope.targets:
        case Inverse(path=Property(sense=sense)), OneOf(members=(kind,)) if sense.id == "instanceOf":
            return kind if field.each is None and field.least else None
    return None


def fixed_types(field: Field) -> tuple[Part, ...]:
    """The classes that a field on `rdf:type` lists, if it asks for as many as it allows."""
    match field:
        case Field(path=Property(sense=sense), each=OneOf(members=members), most=None) if sense.id == "instanceOf":
            return members if len({each.value for each in members}) == field.least > 1 else ()
    return ()


def is_list_of_names(expression: Expression) -> bool:
    operands = expression.operands if isinstance(expression, Union) else (expression,)
    return all(isinstance(each, Named | Datatype) for each in operands) or isinstance(expression, OneOf)


def as_one_datatype(union: Union) -> Datatype | None:
    """`rdf:PlainLiteral` has the strings with a language tag and those without."""
    datatypes = [each for each in union.operands if isinstance(each, Datatype)]
    if len(union.operands) != 2 or {each.iri for each in datatypes} != {XSD + "string", RDF + "langString"}:
        return None
    return replace(datatypes[0], facts=stated_by(union.operands), iri=RDF + "PlainLiteral")
