"""The words for OWL class expressions."""

from collections.abc import Sequence

from msgspec import Struct

from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import Facts
from graphprose.lang.en.morphology import indefinite, indefinite_article, is_countable, plural, singular
from graphprose.lang.en.phrases import listed
from graphprose.lang.en.senses import Frames
from graphprose.lang.en.values import as_named
from graphprose.logic.classes import Complement, Expression, Intersection, Named, OneOf, Quantifier, Restriction, Union
from graphprose.planning.plans import Shape

_IN_A_SENTENCE = 3
_BOUNDS = {Quantifier.AT_LEAST: "at least", Quantifier.AT_MOST: "at most", Quantifier.EXACTLY: "exactly"}


class Members(Struct, frozen=True):
    """How to speak of what belongs to a class."""

    one: str
    """As a noun phrase: "a pizza"."""
    does: str
    """As a verb phrase: "is a pizza", "has a topping"."""
    compound: bool = False
    """It has an "and" or an "or" of its own, and needs brackets inside another."""
    part: str = ""
    """What they have, where that is all there is to say: "a cheese topping"."""

    def traced(self, facts: Facts) -> "Members":
        part = self.part and trace(self.part, facts)
        return Members(trace(self.one, facts), trace(self.does, facts), self.compound, part)


def members_of(expression: Expression, frames: Frames) -> Members:
    match expression:
        case Named():
            members = _being(indefinite(expression.noun.text))
        case Union():
            parts = [members_of(each, frames) for each in expression.operands]
            members = _being(listed([_operand(part, part.one) for part in parts], choice=True), len(parts) > 1)
        case Intersection():
            members = _all_of(expression, [members_of(each, frames) for each in expression.operands])
        case Complement():
            part = members_of(expression.operand, frames)
            members = _doing(f"is not {_operand(part, part.one)}")
        case OneOf():
            names = [as_named(each.value, each.facts) for each in expression.members]
            members = _being(listed(names, choice=True), len(names) > 1)
        case Restriction():
            members = _restricted(expression, frames)
    return members.traced(expression.facts)


def _being(one: str, compound: bool = False) -> Members:
    return Members(one, f"is {one}", compound)


def _doing(does: str, compound: bool = False) -> Members:
    return Members(f"something that {does}", does, compound)


def _operand(members: Members, words: str) -> str:
    return f"({words})" if members.compound else words


def _all_of(expression: Intersection, parts: Sequence[Members]) -> Members:
    head, (first, *rest) = expression.operands[0], parts
    if not rest:
        return first
    if isinstance(head, Named) and is_countable(head.noun.text):
        conditions = [_operand(part, part.does) if rest[1:] else part.does for part in rest]
        return _being(f"{first.one} that {listed(conditions)}", True)
    return _doing(listed([_operand(part, part.does) for part in parts]), True)


def _restricted(restriction: Restriction, frames: Frames) -> Members:
    frame, facts = frames.of_sense(restriction.sense), restriction.sense_facts
    noun = singular(frame.noun or frames.noun(restriction.sense))
    filler = members_of(restriction.filler, frames) if restriction.filler else None
    value = as_named(restriction.value.value, restriction.value.facts) if restriction.value else ""

    def does(objects: str, otherwise: str, compound: bool = False) -> Members:
        verb = trace(frame.verb + frame.before.rstrip(), facts)
        return _doing(f"{verb} {objects}{frame.after}" if frame.shape is Shape.VERB else f"has {otherwise}", compound)

    if filler and restriction.quantifier is Quantifier.SOME:
        value = _operand(filler, filler.one)
        if frame.shape is not Shape.VERB and not filler.compound and untraced(value).endswith(" " + noun):
            part = trace(value, facts)
            return Members(f"something that has {part}", f"has {part}", part=part)
        return does(value, f"{value} as {indefinite_article(noun)} {trace(noun, facts)}")
    if filler and restriction.quantifier is Quantifier.ONLY:
        return does(f"nothing but {filler.one}", f"no {trace(noun, facts)} other than {filler.one}", filler.compound)
    if restriction.quantifier is Quantifier.VALUE:
        return does(value, f"{value} as its {trace(noun, facts)}")
    many, amount = untraced(value) != "1", f"{_BOUNDS[restriction.quantifier]} {value}"
    each = f", counting only what {filler.does}" if filler else ""
    nouns = trace(plural(noun) if many else noun, facts)
    return does(f"{amount} thing{'s' * many}{each}", f"{amount} {nouns}{each}", bool(filler))


def grouped(axioms: Sequence[Expression], frames: Frames) -> list[list[Expression]]:
    """What members have shares one sentence, and a compound condition has one to itself."""
    worded = [(axiom, members_of(axiom, frames)) for axiom in axioms]
    parts = [axiom for axiom, members in worded if members.part]
    simple = [axiom for axiom, members in worded if not members.part and not members.compound]
    groups = [simple[at : at + _IN_A_SENTENCE] for at in range(0, len(simple), _IN_A_SENTENCE)]
    return [parts] * bool(parts) + groups + [[axiom] for axiom, members in worded if members.compound]


def every(noun: str, axioms: Sequence[Expression], frames: Frames) -> str:
    conditions = [members_of(axiom, frames) for axiom in axioms]
    if conditions[0].part:
        return f"every {noun} has {listed([each.part for each in conditions])}"
    return f"every {noun} {listed([each.does for each in conditions])}"
