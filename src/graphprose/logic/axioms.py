"""What an ontology asserts, what a shape requires, and what a validation report finds."""

from enum import IntEnum, StrEnum
from typing import ClassVar

from msgspec import Struct

from graphprose.facts import Value
from graphprose.facts.senses import Sense
from graphprose.facts.values import Facts, Name, Part
from graphprose.logic.expressions import Expression, Named, Path, Tree

_LETTERS = "XYZWVU"
_STANDARD = ("http://www.w3.org/2003/11/swrlb#", "http://www.w3.org/2002/07/owl#")


class Axiom(Tree, frozen=True):
    opens: ClassVar[bool] = False
    """It comes before all else that is said of its subject."""


class Subsumption(Axiom, frozen=True):
    narrower: Expression
    broader: Expression


class Definition(Axiom, frozen=True):
    term: Expression
    meaning: Expression

    opens = True


class Subclass(Axiom, frozen=True):
    """Both classes have names. Those of one subject share a sentence."""

    term: Named
    broader: Named

    opens = True


class Exclusion(Axiom, frozen=True):
    """Nothing is in both. Those of one subject share a sentence."""

    subject: Expression
    other: Expression
    among: Named | None = None
    """The class above both, if the subject is disjoint with all the others that are directly below it."""


class Disjoint(Axiom, frozen=True):
    """Nothing is in two of them."""

    classes: tuple[Expression, ...]


class Partition(Axiom, frozen=True):
    whole: Expression
    parts: tuple[Expression, ...]

    opens = True


class Key(Axiom, frozen=True):
    subject: Expression
    paths: tuple[Path, ...]


class Declaration(Axiom, frozen=True):
    """A class expression of which nothing is asserted."""

    expression: Expression

    opens = True


class Different(Axiom, frozen=True):
    individuals: tuple[Part, ...]

    opens = True


class Domain(Axiom, frozen=True):
    path: Path
    expression: Expression


class Range(Axiom, frozen=True):
    path: Path
    expression: Expression


class Characteristic(Axiom, frozen=True):
    path: Path
    name: str
    """As OWL calls it, without "Property": `Functional`, `Transitive`."""
    domain: Named | None = None
    range: Named | None = None


class DisjointProperties(Axiom, frozen=True):
    paths: tuple[Path, ...]


class Variable(Struct, frozen=True):
    number: int
    facts: Facts = ()

    @property
    def letter(self) -> str:
        return _LETTERS[self.number] if self.number < len(_LETTERS) else f"X{self.number + 1}"


Argument = Variable | Part


class Atom(Tree, frozen=True):
    arguments: tuple[Argument, ...]


class ClassAtom(Atom, frozen=True):
    expression: Expression


class PropertyAtom(Atom, frozen=True):
    path: Path


class BuiltInAtom(Atom, frozen=True):
    """`iri` is one of SWRL's built-ins, `owl:sameAs`, `owl:differentFrom`, or a function of the ontology's own."""

    iri: str
    name: Name

    @property
    def standard_name(self) -> str:
        """Empty for a function of the ontology's own."""
        return self.iri.rpartition("#")[2] if self.iri.startswith(_STANDARD) else ""


class Rule(Axiom, frozen=True):
    """A SWRL rule, a property chain, or any axiom that is plainest as one."""

    body: tuple[Atom, ...]
    head: tuple[Atom, ...]
    both_ways: bool = False
    name: Part | None = None
    is_active: bool = True


class Severity(StrEnum):
    VIOLATION = "Violation"
    WARNING = "Warning"
    INFO = "Info"


class Scope(Struct, frozen=True):
    """What a requirement applies to, and how strictly."""

    targets: Expression | None
    shape: Name | None
    shape_facts: Facts
    severity: Severity | Name
    is_active: bool


class Requirement(Axiom, frozen=True):
    scope: Scope

    opens = True


class Presence(IntEnum):
    """In the order in which fields are told."""

    REQUIRED = 0
    LIMITED = 1
    CONSTRAINED = 2
    """It may have any number of values, but each must meet a condition."""
    FREE = 3
    FORBIDDEN = 4


class Field(Requirement, frozen=True):
    """How many values a property must have, and what each must be."""

    path: Path
    least: int
    most: int | None
    each: Expression | None

    @property
    def presence(self) -> Presence:
        if self.least:
            return Presence.REQUIRED
        if self.most is not None:
            return Presence.LIMITED if self.most else Presence.FORBIDDEN
        return Presence.CONSTRAINED if self.each else Presence.FREE


class Constraint(Requirement, frozen=True):
    condition: Expression


class Note(Axiom, frozen=True):
    """What a property shape says beside its constraints, or a shape's message if it has no path."""

    path: Path | None
    sense: Sense | None
    """None for the message that a breach gives."""
    value: Part

    opens = True


class Verdict(Axiom, frozen=True):
    conforms: bool

    opens = True


class Finding(Axiom, frozen=True):
    node: Value
    focus: Part
    path: Path | None
    value: Part | None
    component: str
    """The parameter of SHACL that is breached, as in `minCount`. Empty for any other kind of constraint."""
    expected: Expression | None
    """The constraint, where the report has a copy of its shape."""
    severity: Severity | Name
    messages: tuple[Part, ...]

    opens = True
