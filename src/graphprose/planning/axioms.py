"""Where a subject's axioms stand in its paragraph."""

from graphprose.logic.axioms import Axiom, Definition, Requirement, Subclass
from graphprose.logic.expressions import Named, Nothing, OneOf
from graphprose.meaning.messages import Referent
from graphprose.planning.plans import Mention, Reference, SentencePlan
from graphprose.planning.syntax import Syntax


def introduces(axiom: Axiom) -> bool:
    """Its sentence opens with the name of its class, which a pronoun can then stand for."""
    if isinstance(axiom, Definition):
        return isinstance(axiom.term, Named) and not isinstance(axiom.meaning, OneOf | Nothing)
    return isinstance(axiom, Subclass)


def plan_axioms(referent: Referent, syntax: Syntax) -> tuple[list[SentencePlan], list[SentencePlan]]:
    """The sentences before all else that is said of it, such as its definition, and those after."""
    before: list[SentencePlan] = []
    after: list[SentencePlan] = []
    previous = None
    for group in syntax.group_axioms(referent.axioms):
        first = group[0]
        # A shape's requirements all have one subject, which the first of them names.
        known = isinstance(first, Requirement) and isinstance(previous, Requirement)
        known |= isinstance(first, Subclass) and bool(before) and introduces(before[-1].axioms[0])
        mention = Mention(Reference.PRONOUN if known else Reference.NAME, referent)
        (before if first.opens else after).append(SentencePlan(mention, axioms=group))
        previous = first
    return before, after
