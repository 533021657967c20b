"""Facts, and the group of them that becomes one paragraph."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from graphprose.facts.terms import Entity, Value

NO_LABEL = "no label"
"""The reason for skipping a fact that has a term with no words."""


class Role(StrEnum):
    """How a qualifier bears on the truth of its fact."""

    START = "start"
    END = "end"
    END_BOUND = "end bound"
    """It shows that the fact ends, and is no date of the end itself: a latest end date, or a date of retirement."""
    MOMENT = "moment"
    CIRCA = "circa"
    HEDGE = "hedge"
    """Its value is an adverb such as "possibly"."""
    PART = "part"
    DISPUTED = "disputed"
    DETAIL = "detail"
    """It adds to the fact, and is said in brackets under its predicate's name."""


class Qualifier(Struct, frozen=True, gc=False):
    predicate: Entity
    object: Value
    role: Role = Role.DETAIL


class Fact(Struct, frozen=True, gc=False):
    subject: Entity
    predicate: Entity
    object: Value
    graph: str | None = None
    qualifiers: tuple[Qualifier, ...] = ()
    may_have_ended: bool = False
    """Its source leaves out end dates, so all that is known is that it has held at some time."""


class Skipped(Struct, frozen=True, gc=False):
    fact: Fact
    reason: str


class Description(Struct):
    """All that an engine needs to write one paragraph.

    For a graph, `facts` are those of `subject`, its labels included, then those of the blank nodes under it (list
    cells too), then any that point at it. An entry has no `subject`, and its facts may be about anything.
    Engines keep the order of `facts` where they have no reason to change it, so a reader of unordered input sorts them.
    """

    id: str
    facts: Sequence[Fact]
    subject: Entity | None = None
    skipped: Sequence[Skipped] = ()
    """What the reader has already ruled out, such as a deprecated statement."""
