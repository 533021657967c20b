"""The words for each group of axioms, and the answers that the planner needs in order to group them."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from graphprose.lang.common.grammar import Grammar
from graphprose.lang.common.logic.axioms import Classes
from graphprose.lang.common.logic.conditions import Conditions
from graphprose.lang.common.logic.descriptions import Descriptions
from graphprose.lang.common.logic.reports import Reports
from graphprose.lang.common.logic.rules import Rules
from graphprose.lang.common.logic.shapes import Shapes
from graphprose.lang.common.logic.terms import Terms
from graphprose.lang.common.logic.words import Words
from graphprose.lang.common.phrase import Determiner, Phrase
from graphprose.lang.common.senses import Frames
from graphprose.lang.common.sentences import Sentences
from graphprose.logic import axioms, terms
from graphprose.logic.expressions import ClassExpression, Named
from graphprose.logic.outline import Item
from graphprose.planning.plans import Reference, SentencePlan


class Wording:
    def __init__(self, grammar: Grammar, frames: Frames, sentences: Sentences) -> None:
        words = self._words = Words(grammar)
        self._plain = sentences.plain
        conditions, for_entry = (
            Conditions(words, Terms(words, frames, sentences.values, each)) for each in (False, True)
        )
        classes, shapes, descriptions = Classes(conditions), Shapes(for_entry), Descriptions(conditions)
        rules, self._reports = Rules(conditions, classes), Reports(for_entry, shapes)
        self._conditions, self._classes, self._shapes = conditions, classes, shapes
        self.names_term = descriptions.names_term
        self._of_group: dict[type, Callable[[Any], Item]] = {
            axioms.Subsumption: classes.subsumptions,
            axioms.Subclass: classes.kinds,
            axioms.Exclusion: classes.exclusions,
            axioms.Finding: self._reports.findings,
        }
        self._of_one: dict[type, Callable[[Any], Item]] = {
            axioms.Definition: classes.definition,
            axioms.Disjoint: classes.disjoint,
            axioms.Partition: classes.partition,
            axioms.Key: classes.key,
            axioms.Declaration: classes.declaration,
            axioms.Different: classes.different,
            axioms.Rule: rules.rule,
            axioms.Characteristic: rules.characteristic,
            axioms.DisjointProperties: rules.disjoint,
            axioms.Domain: rules.bounds,
            axioms.Range: rules.bounds,
            axioms.Note: shapes.note,
            axioms.Verdict: self._reports.verdict,
            terms.Signature: descriptions.signature,
            terms.Kinship: descriptions.kinship,
            terms.Gloss: descriptions.gloss,
        }

    def shared_by(self, axiom: axioms.Subsumption | axioms.Field | axioms.Finding) -> Hashable:
        if isinstance(axiom, axioms.Subsumption):
            return self._classes.shared_by(axiom)
        return self._shapes.shared_by(axiom) if isinstance(axiom, axioms.Field) else self._reports.fault_of(axiom)

    def keeps_topic(self, gloss: terms.Gloss) -> bool:
        return False

    def names_genus(self, gloss: terms.Gloss, broader: Named) -> bool:
        return False

    def sentence(self, plan: SentencePlan) -> str:
        return self._words.on_one_line(self._item(plan))

    def outline(self, plan: SentencePlan) -> Item:
        return self._polished(self._item(plan))

    def _polished(self, item: Item) -> Item:
        return Item(self._plain(item.text), list(map(self._polished, item.children)))

    def _item(self, plan: SentencePlan) -> Item:
        group: Sequence[Any] = plan.axioms
        if isinstance(group[0], axioms.Requirement):
            return self._shapes.requirements(group, plan.subject.how is Reference.PRONOUN)
        kind = type(group[0])
        return self._of_group[kind](group) if kind in self._of_group else self._of_one[kind](group[0])

    def class_phrase(self, value: ClassExpression) -> Phrase:
        thing = self._conditions.thing(value.expression)
        after = self._words.on_one_line(Item((thing.after and " " + thing.after) + thing.relative, thing.children))
        word = thing.word
        return Phrase(word.text, thing.facts, Determiner.INDEFINITE, word.gender, is_common=True, after=after)
