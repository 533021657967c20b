"""The words for each group of axioms, and the answers that the planner needs in order to group them."""

from collections.abc import Hashable, Sequence
from typing import Any

from graphprose.lang.en.logic import glosses
from graphprose.lang.en.logic.axioms import Classes, different
from graphprose.lang.en.logic.conditions import Conditions
from graphprose.lang.en.logic.kinds import kind_of
from graphprose.lang.en.logic.phrase import on_one_line
from graphprose.lang.en.logic.properties import Properties
from graphprose.lang.en.logic.reports import Reports, verdict
from graphprose.lang.en.logic.rules import Rules
from graphprose.lang.en.logic.shapes import Shapes
from graphprose.lang.en.senses import Frames
from graphprose.logic import axioms, terms
from graphprose.logic.expressions import Expression
from graphprose.logic.outline import Item
from graphprose.planning.plans import Reference, SentencePlan


class Wording:
    def __init__(self, frames: Frames) -> None:
        self._conditions = Conditions(frames, for_entry=False)
        self._classes, self._rules = Classes(self._conditions), Rules(self._conditions)
        self._shapes, self._reports = Shapes(frames), Reports(frames)
        self._properties = Properties(self._conditions)

    def shared_by(self, axiom: axioms.Subsumption | axioms.Field | axioms.Finding) -> Hashable:
        if isinstance(axiom, axioms.Subsumption):
            return self._classes.shared_by(axiom)
        return self._shapes.shared_by(axiom) if isinstance(axiom, axioms.Field) else self._reports.shared_by(axiom)

    def names_term(self, signature: terms.Signature) -> bool:
        return self._properties.as_ability(signature) is None

    keeps_topic = staticmethod(glosses.keeps_topic)
    names_genus = staticmethod(glosses.names_genus)

    def sentence(self, plan: SentencePlan) -> str:
        return on_one_line(self.outline(plan))

    def outline(self, plan: SentencePlan) -> Item:
        group: Sequence[Any] = plan.axioms
        classes, rules, is_known = self._classes, self._rules, plan.subject.how is Reference.PRONOUN
        match first := group[0]:
            case terms.Gloss():
                subject = glosses.subject_of(first, plan.subject.how, self._properties.mention(first.term))
                return glosses.glossed(subject, first.value, first.role, group[1:], first.is_further)
            case terms.Signature():
                return self._properties.signature(first, is_known)
            case terms.Kinship():
                return self._properties.kinship(first, is_known)
            case axioms.Requirement():
                return self._shapes.requirements(group, is_known)
            case axioms.Note():
                return self._shapes.note(first)
            case axioms.Finding():
                return self._reports.findings(group)
            case axioms.Verdict():
                return verdict(first)
            case axioms.Subsumption():
                return classes.subsumptions(group)
            case axioms.Subclass():
                return kind_of(group, is_known)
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
