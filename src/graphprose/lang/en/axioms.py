"""The words for OWL class expressions."""

from collections.abc import Sequence

from msgspec import Struct

from graphprose.facts.tracing import trace, untraced
from graphprose.lang.en.frames import Frame, Shape
from graphprose.lang.en.morphology import indefinite, indefinite_article, plural, singular
from graphprose.lang.en.phrases import listed

_IN_A_SENTENCE = 3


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

    def traced(self, facts: list[int]) -> "Members":
        return Members(
            trace(self.one, facts), trace(self.does, facts), self.compound, self.part and trace(self.part, facts)
        )


def _being(one: str, compound: bool = False) -> Members:
    return Members(one, f"is {one}", compound)


def _doing(does: str, compound: bool = False) -> Members:
    return Members(f"something that {does}", does, compound)


def _operand(members: Members, words: str) -> str:
    return f"({words})" if members.compound else words


def of_class(noun: str) -> Members:
    return _being(indefinite(noun))


def any_of(parts: Sequence[Members]) -> Members:
    return _being(listed([_operand(part, part.one) for part in parts], choice=True), len(parts) > 1)


def all_of(parts: Sequence[Members]) -> Members:
    first, *rest = parts
    if not rest:
        return first
    if untraced(first.does).startswith(("is a ", "is an ")) and not first.compound:
        return _being(
            f"{first.one} that {listed([_operand(part, part.does) if rest[1:] else part.does for part in rest])}", True
        )
    return _doing(listed([_operand(part, part.does) for part in parts]), True)


def none_of(part: Members) -> Members:
    return _doing(f"is not {_operand(part, part.one)}")


def one_of(names: Sequence[str]) -> Members:
    return _being(listed(names, choice=True), len(names) > 1)


class Restricted(Struct, frozen=True):
    """The property of a restriction, and the fact that names it."""

    frame: Frame
    noun: str
    facts: list[int]

    def _verb(self, objects: str) -> Members | None:
        frame = self.frame
        if frame.shape is not Shape.VERB:
            return None
        return _doing(f"{trace(frame.verb + frame.before.rstrip(), self.facts)} {objects}{frame.after}")

    def _noun(self, many: bool = False) -> str:
        noun = singular(self.frame.noun or self.noun)
        return trace(plural(noun) if many else noun, self.facts)

    def some(self, filler: Members) -> Members:
        noun, value = self._noun(), _operand(filler, filler.one)
        if (
            self.frame.shape is not Shape.VERB
            and not filler.compound
            and untraced(value).endswith(" " + untraced(noun))
        ):
            part = trace(value, self.facts)
            return Members(f"something that has {part}", f"has {part}", part=part)
        return self._verb(value) or _doing(f"has {value} as {indefinite_article(untraced(noun))} {noun}")

    def only(self, filler: Members) -> Members:
        verb = self._verb(f"nothing but {filler.one}")
        return _doing((verb or _doing(f"has no {self._noun()} other than {filler.one}")).does, filler.compound)

    def value(self, name: str) -> Members:
        return self._verb(name) or _doing(f"has {name} as its {self._noun()}")

    def counted(self, bound: str, number: str, filler: Members | None) -> Members:
        many = untraced(number) != "1"
        amount = f"{ {'min': 'at least', 'max': 'at most'}.get(bound, 'exactly') } {number}"
        each = f", counting only what {filler.does}" if filler else ""
        verb = self._verb(f"{amount} thing{'s' * many}{each}")
        return _doing((verb or _doing(f"has {amount} {self._noun(many)}{each}")).does, bool(filler))


def every(noun: str, conditions: Sequence[Members]) -> list[str]:
    """Sentences for what holds of all members. A compound condition has one to itself."""
    parts = [condition.part for condition in conditions if condition.part]
    simple = [condition.does for condition in conditions if not condition.part and not condition.compound]
    groups = [simple[at : at + _IN_A_SENTENCE] for at in range(0, len(simple), _IN_A_SENTENCE)]
    groups += [[condition.does] for condition in conditions if condition.compound]
    if parts:
        groups.insert(0, [f"has {listed(parts)}"])
    return [f"every {noun} {listed(group)}" for group in groups]
