"""A fact, with its predicate looked up and its object parsed."""

from msgspec import Struct

from graphprose.facts import Fact, Qualifier
from graphprose.facts.values import Datum, Facts, Form
from graphprose.meaning.predicates import Predicate


class Statement(Struct, frozen=True, eq=False, gc=False):
    at: int
    """The fact's place in the description."""
    fact: Fact
    predicate: Predicate
    value: Datum
    facts: Facts
    """All that the words for the value state."""
    target: str = ""
    """The node that it points at, if its object is one."""
    qualifiers: tuple[Qualifier, ...] = ()
    qualifying: tuple[Facts, ...] = ()
    """For each qualifier, the facts that it was, if it was any."""


class Members(Datum, frozen=True, gc=False):
    """The statements that give a list's members, in order."""

    statements: tuple[Statement, ...] = ()
    choice: bool = False

    form = Form.LIST
