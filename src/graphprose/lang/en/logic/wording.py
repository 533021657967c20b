"""Which axioms share a sentence, and the words for each such group."""

from collections.abc import Sequence
from typing import Any, TypeVar

from graphprose.lang.en.logic.axioms import Classes, different
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.kinds import kind_of
from graphprose.lang.en.logic.phrase import on_one_line
from graphprose.lang.en.logic.reports import Reports, verdict
from graphprose.lang.en.logic.rules import Rules
from graphprose.lang.en.logic.shapes import Shapes
from graphprose.lang.en.senses import Frames
from graphprose.logic import axioms
from graphprose.logic.axioms import Axiom
from graphprose.logic.expressions import Expression, Named
from graphprose.logic.outline import Item
from graphprose.planning.plans import Reference, SentencePlan

T = TypeVar("T", bound=Axiom)


class Wording:
    def __init__(self, frames: Frames) -> None:
        self._conditions = Conditions(frames, for_entry=False)
        self._classes, self._rules = Classes(self._conditions), Rules(self._conditions)
        self._shapes, self._reports = Shapes(frames), Reports(frames)

    def grouped(self, given: Sequence[Axiom]) -> list[Sequence[Axiom]]:
        def of(kind: type[T]) -> list[T]:
            return [each for each in given if isinstance(each, kind)]

        siblings = [each for each in of(axioms.Exclusion) if isinstance(each.other, Named)]
        groups: list[Sequence[Axiom]] = [[each] for each in of(axioms.Verdict)]
        groups += self._reports.grouped(of(axioms.Finding))
        groups += self._shapes.grouped(of(axioms.Requirement))
        groups += self._classes.grouped(of(axioms.Subsumption))
        for among in dict.fromkeys(each.among for each in siblings):
            groups.append([each for each in siblings if each.among == among])
        apart = (axioms.Verdict, axioms.Finding, axioms.Requirement, axioms.Subsumption, axioms.Subclass)
        placed, kinds = set(map(id, siblings)), of(axioms.Subclass)
        groups += [[each] for each in given if not isinstance(each, apart) and id(each) not in placed]
        return groups + [kinds] * bool(kinds)

    def sentence(self, plan: SentencePlan) -> str:
        return on_one_line(self.outline(plan))

    def outline(self, plan: SentencePlan) -> Item:
        group: Sequence[Any] = plan.axioms
        classes, rules = self._classes, self._rules
        match first := group[0]:
            case axioms.Requirement():
                return self._shapes.requirements(group, plan.subject.how is Reference.PRONOUN)
            case axioms.Note():
                return self._shapes.note(first)
            case axioms.Finding():
                return self._reports.findings(group)
            case axioms.Verdict():
                return verdict(first)
            case axioms.Subsumption():
                return classes.subsumptions(group)
            case axioms.Subclass():
                return kind_of(group, plan.subject.how is Reference.PRONOUN)
            case axioms.Exclusion():
                return classes.exclusions(group)
            case axioms.Definition():
                return classes.definition(first)
            case axioms.Disjoint():
                return classes.disjoint(first)
            case axioms.Partition():
                return classes.partition(first)
            case axioms.Key():
                return classes.key(first)
            case axioms.Declaration():
                return classes.declaration(first)
            case axioms.Different():
                return different(first)
            case axioms.Rule():
                return rules.rule(first)
            case axioms.Characteristic():
                return rules.characteristic(first)
            case axioms.DisjointProperties():
                return rules.disjoint(first)
        return rules.bounds(first)

    def as_object(self, expression: Expression) -> str:
        """In brackets if the sentence around it could run on into it."""
        phrase = self._conditions.phrase(expression, nested=True)
        words = on_one_line(
            Item(phrase.nominal.one, phrase.children) if phrase.nominal else phrase.after("something that")
        )
        return f"({words})" if phrase.children else words
