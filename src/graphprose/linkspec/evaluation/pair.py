"""Why two records are or are not linked: each condition with its values, its score and its outcome."""

import math
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal

import numpy as np

from graphprose.lang import Language
from graphprose.linkspec.evaluation import similarity
from graphprose.linkspec.evaluation.engine import Engine
from graphprose.linkspec.evaluation.outcomes import FAILS, HOLDS, Evaluator, Pairs, runnable
from graphprose.linkspec.evaluation.records import Records
from graphprose.linkspec.rule import Combined, Leaf, Rule, Test
from graphprose.linkspec.wording.layout import Passage
from graphprose.linkspec.wording.notes import scoring
from graphprose.linkspec.wording.outline import Item, Outliner

_LONGEST_VALUE = 80
_VISIBLE = 1e-6
_PASSED_OVER_FOR = {"levenshtein": "pieces", "jaro": "lengths", "jarowinkler": "case", "ratcliff": "case"}


class Pair:
    def __init__(
        self, rule: Rule, engine: Engine, source: Records, target: Records, ids: tuple[str, str], language: Language
    ) -> None:
        self._engine, self._condition = engine, runnable(rule, engine)
        self._rule, self._language, self._words = rule, language, language.link_words["pair"]
        self._source, self._target = source, target
        self._ids = source.find(ids[0]), target.find(ids[1])
        self._pairs = Pairs(engine, source, self._ids[:1], target, self._ids[1:])
        self._evaluator = Evaluator(self._pairs.column, engine)
        self._outliner = Outliner(rule, language, merge=False)
        sides = zip((source, target), (rule.source, rule.target), self._ids, strict=True)
        self._outside = [id for records, scope, id in sides if not records.within(scope, [id])]
        self._is_self = rule.excludes_self and self._ids[0] == self._ids[1]

    @property
    def verdict(self) -> str:
        """`linked`, `review` or `unlinked`."""
        if self._outside or self._is_self:
            return "unlinked"
        if self._evaluator.outcome(self._condition)[0] == HOLDS:
            return "linked"
        return "review" if self._rule.review and self._evaluator.outcome(self._rule.review)[0] == HOLDS else "unlinked"

    def passages(self) -> list[Passage]:
        words, verdict = self._words, self.verdict
        source, target = map(self._language.formats.quote, self._ids)
        limited = verdict == "linked" and self._rule.limit is not None
        passages = [Passage(words["limited" if limited else verdict].format(source=source, target=target))]
        passages += [Passage(words["outside"].format(self._language.formats.quote(id))) for id in self._outside]
        passages += [Passage(self._language.link_words["notes"]["excludes_self"])] if self._is_self else []
        passages.append(Passage(words["linked_heading"], [self._marked(self._outliner.item(self._condition), False)]))
        if self._rule.review and verdict != "linked":
            passages.append(
                Passage(words["review_heading"], [self._marked(self._outliner.item(self._rule.review), False)])
            )
        return passages

    def notes(self) -> list[str]:
        return [*self._outliner.values.notes(), *scoring(self._rule, self._language)]

    def _marked(self, item: Item, as_score: bool) -> Item:
        node, words = item.node, self._words
        marks = []
        if not as_score:
            outcome = self._evaluator.outcome(node)[0]
            marks.append(
                words[
                    "holds"
                    if outcome == HOLDS
                    else "fails"
                    if outcome == FAILS or not self._rule.skips_missing
                    else "skipped"
                ]
            )
        if as_score or isinstance(node, Combined):
            score = float(self._evaluator.score(node)[0])
            if not math.isnan(score):
                marks.append(
                    words["score"].format(self._amount(score, "score" if self._rule.signed_scores else "similarity"))
                )
        text = f"[{', '.join(marks) or words['skipped' if self._rule.skips_missing else 'fails']}] {item.text}"
        if isinstance(node, Leaf):
            text += f" — {self._evidence(node, as_score)}"
        return Item(
            node, text, [self._marked(child, as_score or isinstance(node, Combined)) for child in item.children]
        )

    def _evidence(self, leaf: Leaf, as_score: bool) -> str:
        """The best pair of values, and how they measure."""
        comparison, engine, words = leaf.comparison, self._engine, self._words
        sources = engine.compared(comparison, self._source.values(self._ids[0], comparison.source))
        targets = engine.compared(comparison, self._target.values(self._ids[1], comparison.target))
        if not sources or not targets:
            return words["no_target" if sources else "no_source"]
        if ratio := engine.of_whole_sets.get(comparison.measure):
            matrix = similarity.overlap([sources], [targets], ratio)
            sources, targets = [", ".join(sources)], [", ".join(targets)]
        else:
            matrix = engine.measured(comparison, sources, targets, None, None)
        row, column = np.unravel_index((-matrix if engine.rises(comparison) else matrix).argmin(), matrix.shape)
        values = words["values"].format(source=self._quoted(sources[row]), target=self._quoted(targets[column]))
        measure, colon = float(matrix[row, column]), self._language.link_words["layout"]["colon"]
        if not math.isfinite(measure):
            return f"{values}{colon} {words['unreadable']}"
        if comparison.scale in ("relation", "score"):
            return values
        judged = self._pairs.judged(leaf, as_score, np.array([measure]))[0]
        if (
            isinstance(leaf, Test)
            and not as_score
            and judged == FAILS
            and not leaf.strict
            and math.isclose(measure, engine.limit(leaf))
        ):
            # It fails by the engine's rounding alone, which must show.
            measure += -_VISIBLE if engine.rises(comparison) else _VISIBLE
        amount = self._amount(
            measure if engine.rises(comparison) == comparison.rises else 1 - measure, comparison.scale
        )
        if judged != self._pairs.column(leaf, as_score)[0]:
            reason = "silk" if engine.is_silk else _PASSED_OVER_FOR[comparison.measure]
            amount = words[f"passed_over_{reason}"].format(amount)
        return f"{values}{colon} {amount}"

    def _quoted(self, text: str) -> str:
        return self._language.formats.quote(text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…")

    def _amount(self, measure: float, scale: str) -> str:
        """Rounded towards failing, so that a near miss never reads as a pass."""
        rounding = ROUND_FLOOR if scale in ("similarity", "score") else ROUND_CEILING
        value = (Decimal(f"{measure:.9f}") * 1000).to_integral_value(rounding) / 1000
        if scale == "similarity":
            return self._language.formats.percent(value)
        return self._language.link_words.quantity(value, scale, in_digits=True)
