"""What an ontology's plain triples say of a class or a property: its comments, its domain and range, and its kin."""

from enum import StrEnum

from graphprose.facts.values import Name, Part
from graphprose.logic.axioms import Axiom
from graphprose.logic.expressions import Expression, Named, Property, Tree
from graphprose.logic.sorts import TermSort


class Term(Tree, frozen=True):
    """Its facts are those that declare it."""

    sort: TermSort
    name: Name
    meaning: Named | Property


class OfTerm(Axiom, frozen=True):
    term: Term

    opens = True


class Signature(OfTerm, frozen=True):
    """What has a property, and what its values are."""

    domain: Expression | None
    range: Expression | None
    is_typical: bool = False
    """They are only what is expected, as with schema.org's `domainIncludes`."""
    names_term: bool = True
    """Its sentence is about the property, and not about what has it. The planner asks the language."""


class Kinship(OfTerm, frozen=True):
    broader: tuple[Property, ...]
    inverses: tuple[Property, ...]


class GlossRole(StrEnum):
    """By the IDs of their senses, in the order in which they are said."""

    DEFINITION = "definition"
    DESCRIPTION = "description"
    SCOPE_NOTE = "scopeNote"
    EXAMPLE = "example"


class Gloss(OfTerm, frozen=True):
    """The author's own words for a term."""

    role: GlossRole
    value: Part
    is_further: bool = False
    """It follows another in the same role."""
    keeps_topic: bool = False
    """A pronoun after it can only stand for the term. The planner asks the language."""
