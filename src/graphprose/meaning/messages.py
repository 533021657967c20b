"""What interpretation hands to the planner: referents, and the messages about each."""

from collections.abc import Hashable, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from graphprose.facts import Entity, Role
from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.senses import Sense
from graphprose.facts.values import Datum, Facts, Form, Name, Noun
from graphprose.logic.axioms import Axiom
from graphprose.meaning.adjuncts import Adjunct


class When(StrEnum):
    """When a message holds, seen from the day that tenses are told from."""

    PRESENT = "present"
    """Nothing dates it, so an event is past and a state is present."""
    PAST = "past"
    SO_FAR = "so far"
    """It has held, and may still."""
    ONGOING = "ongoing"
    """It holds, and its end is still to come."""
    FUTURE = "future"
    """It has yet to start."""
    SCHEDULED = "scheduled"
    """It places or dates an event that has yet to happen, and may never."""


class Referent(Struct, frozen=True, eq=False):
    """Something that the paragraph has facts about, or a blank node."""

    entity: Entity
    name: Name | None
    kind: Kind | None = None
    gender: Gender | None = None
    ended: bool = False
    retired: bool = False
    links: int = 0
    """How many facts have it as their object."""
    naming: Facts = ()
    """The facts that its name, or its noun, states."""
    gendering: Facts = ()
    """The facts that a pronoun would state."""
    surname: str = ""
    noun: Noun | None = None
    """What one with no name goes by: its type, or else its role."""
    described: bool = False
    """A description opens its paragraph, so its types come second."""
    implied: bool = False
    """Another message has as good as introduced it, as "was born in Oslo" does a birth."""
    stands_for: "Quotation | None" = None
    axioms: tuple[Axiom, ...] = ()
    """What OWL, SWRL or SHACL says under it."""
    encyclopedic: bool = False
    """It is the subject of an encyclopedia's entry, which has a lead and tells a life in order of time."""
    generic: bool = False
    """It is a class, and its name is the noun for any of its members."""
    classed_as: Noun | None = None
    """The one noun that the text calls it by, whose grammatical gender a pronoun can take."""
    sort: str = ""
    """Finer than its kind, and only for a language that asks: "dish", for what has ingredients."""
    among_others: frozenset[int] = frozenset()
    """The facts whose predicates have, or may well have, values that are not told with them."""

    @property
    def is_anonymous(self) -> bool:
        return self.name is None and self.stands_for is None

    @property
    def plural(self) -> bool:
        return self.name is not None and self.name.plural


class Argument(Struct, frozen=True, gc=False):
    """A value that a message has beside its subject and its object."""

    role: Role
    value: Datum
    name: str
    """What the data calls it."""
    facts: Facts = ()
    adjunct: Adjunct | None = None
    """What a detail is to its message. One that has none is said under its `name`."""
    label: str = ""
    """As a sense's."""


class Message(Struct, frozen=True, gc=False):
    sense: Sense
    subject: Referent
    value: Datum
    facts: Facts
    """Those that the words for the value state."""
    when: When = When.PRESENT
    entity: str = ""
    """The term of a named thing. Two things may share a name, but two strings or classes that read alike are one."""
    target: Referent | None = None
    """The value as a referent, if it is one."""
    arguments: tuple[Argument, ...] = ()
    holds: bool = True
    """False for a flag that is false, and for a value that is absent."""
    inverse: bool = False
    """The sense runs from the value to the subject."""
    incoming: Facts = ()
    """Facts whose object is the subject, so that its mention states them."""
    lead: int | None = None
    """Its place in the lead of an encyclopedia's entry, if it is among the first things to know of its subject."""

    @property
    def circumstances(self) -> Hashable:
        """Equal for messages whose arguments read alike, however the data spells them."""
        return tuple((each.role, each.name, each.value.key) for each in self.arguments)


class Listing(Datum, frozen=True, gc=False):
    """An ordered list."""

    members: tuple[Message, ...] = ()
    choice: bool = False
    """Its members are alternatives."""

    form = Form.LIST
    is_planned = True

    @property
    def size(self) -> int:
        return sum(member.value.size + 6 for member in self.members)


class Fillers(Datum, frozen=True, gc=False):
    """The values of a sense that has several roles."""

    roles: tuple[tuple[str, tuple[Message, ...]], ...] = ()

    form = Form.LIST
    is_planned = True

    @property
    def size(self) -> int:
        return sum(each.value.size + 8 for _, messages in self.roles for each in messages)


class Account(Struct, frozen=True, eq=False):
    """All that is to be told of one description."""

    messages: Mapping[Referent, Sequence[Message]]
    """For every referent, in the order in which their telling may start."""
    focus: Referent | None
    reasons: Mapping[int, str]
    """Why facts are not said."""
    values: Sequence[Datum]
    """Each fact's object."""


class Quotation(Datum, frozen=True, gc=False):
    """Triples that are mentioned and not asserted, each with the facts that spell it out."""

    triples: tuple[tuple[Account, Facts], ...] = ()

    is_planned = True

    @property
    def size(self) -> int:
        return 60 * len(self.triples)
