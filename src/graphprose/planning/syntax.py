"""What the planner has to ask a language. Every answer is a feature or a yes or no, and never a word."""

from collections.abc import Hashable
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Datum
from graphprose.meaning.messages import Message, Referent, When
from graphprose.planning.plans import Clause, Frame, Join

if TYPE_CHECKING:
    from graphprose.logic.axioms import Field, Finding, Subsumption
    from graphprose.logic.expressions import Named
    from graphprose.logic.terms import Gloss, Signature


class Variant(StrEnum):
    """What a clause has to convey beside its sense."""

    PLAIN = "plain"
    ONE = "one"
    """Its object is the number 1."""
    ALSO = "also"
    """The subject has already been classified."""
    SOME = "some"
    """Other clauses have more of its values."""
    INTRODUCING = "introducing"
    """Its objects bring their own noun."""
    HAVING = "having"
    """Its objects' noun says all that the sense does."""


class Syntax(Protocol):
    def frame(self, message: Message) -> Frame: ...

    def inflect(self, frame: Frame, when: When, several: bool, plural: bool, variant: Variant) -> Frame:
        """The template for a clause with one object or `several`, whose subject may be `plural`.

        It depends on nothing but these features, so a language can cache it.
        """

    def can_join(self, first: Clause, second: Clause, how: Join, subject: Referent) -> bool: ...

    def can_be_relative(self, clause: Clause, kind: Kind | None) -> bool: ...

    def pronoun_class(self, referent: Referent) -> Hashable | None:
        """Referents of equal classes would answer to the same pronoun. None if it can have no pronoun."""

    def is_kind_of(self, narrower: Datum, broader: Datum) -> bool:
        """A "large city" is a city, and a "former city" is none."""

    def restates(self, frame: Frame, referent: Referent) -> bool:
        """Would the referent's noun only repeat the frame, as in "its offer is an offer"?"""

    def restates_class(self, frame: Frame, value: Datum) -> bool:
        """Does the value's name hold the noun that the frame gives it, as in "the sensor sensor 9"?"""

    @property
    def logic(self) -> "LogicSyntax": ...


class LogicSyntax(Protocol):
    def shared_by(self, axiom: "Subsumption | Field | Finding") -> Hashable:
        """Equal for those that can follow one verb, or share one predicate. None if it needs a sentence to itself."""

    def keeps_topic(self, gloss: "Gloss") -> bool:
        """Will the comment be one sentence, with its term as the subject?"""

    def names_term(self, signature: "Signature") -> bool:
        """Will the property be the subject? It is not in "a zone can have a storey"."""

    def names_genus(self, gloss: "Gloss", broader: "Named") -> bool:
        """Does the comment call each member of its class a member of this one, as "a plugin that …" does?"""
