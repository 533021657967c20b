"""A fact, with its predicate looked up and its object parsed."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from graphprose.facts import Fact, Role
from graphprose.facts.senses import Sense
from graphprose.facts.values import Datum, Facts, Form
from graphprose.meaning.predicates import Predicate


class Statement(Struct, frozen=True, eq=False, gc=False):
    at: int
    """The fact's place in the description."""
    fact: Fact
    """The one that gives the value, where several have been folded together."""
    predicate: Predicate
    value: Datum
    facts: Facts
    """All that the words for the value state."""
    target: str = ""
    """The node that it points at, if its object is one."""
    details: "tuple[Detail, ...]" = ()
    """What the in-between node that it came from adds to it."""

    def within(self) -> "list[Statement]":
        """The statements that have been folded into this one."""
        value, inner = self.value, [detail.statement for detail in self.details]
        if isinstance(value, Roles):
            return inner + [each for own in value.fillers.values() for each in own]
        return inner + list(value.statements) if isinstance(value, Members) else inner


class Detail(NamedTuple):
    role: Role
    statement: Statement


class Members(Datum, frozen=True, gc=False):
    """The statements that give a list's members, in order."""

    statements: tuple[Statement, ...] = ()
    choice: bool = False

    form = Form.LIST


class Roles(Datum, frozen=True, gc=False):
    """The statements that fill the roles of one sense."""

    sense: Sense = Sense("")
    fillers: Mapping[str, tuple[Statement, ...]] = {}
    dates: tuple[Detail, ...] = ()
    """Those of them that start or end it."""

    form = Form.LIST

    def __hash__(self) -> int:
        return id(self)
