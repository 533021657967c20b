"""A rule in words, with the options that shape them."""

from decimal import Decimal
from math import floor
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import UsageError
from graphprose.facts.display import Displayed
from graphprose.lang import language
from graphprose.linkspec.logic import summarised
from graphprose.linkspec.rule import Rule
from graphprose.linkspec.wording.layout import Style, Text, text_of

if TYPE_CHECKING:
    from graphprose.linkspec.evaluation.engine import Engine
    from graphprose.linkspec.evaluation.records import File, Records


class Explanation(Displayed, Struct, gc=False):
    rule: Rule
    """What the text says: for a summary, the shortened rule."""
    lang: str
    text: str
    parts: Text
    warnings: tuple[str, ...]
    f_measure: float | None = None
    """Of a summary on records, against the full rule's links."""
    verdict: str | None = None
    """Of a pair: `linked`, `review` or `unlinked`."""
    engine: str = "grammar"

    @property
    def id(self) -> str:
        return self.rule.id

    def __str__(self) -> str:
        return self.text

    def to_record(self) -> dict[str, Any]:
        """As `explain --format jsonl` writes it. `spec` or `rule` lets `check` read the record."""
        record = {
            "id": self.id,
            "text": self.text,
            "engine": self.engine,
            "warnings": list(self.warnings),
            "lang": self.lang,
        }
        if self.verdict:
            return {**record, "verdict": self.verdict}
        rule = {"spec": self.rule.expression} if self.rule.expression else {"rule": self.rule.to_json()}
        return {**record, **({} if self.f_measure is None else {"f_measure": self.f_measure}), **rule}


class Explainer:
    """Explains one rule after another with the same options."""

    def __init__(
        self,
        lang: str = "en",
        style: str = "auto",
        summary: bool = False,
        source: "File | None" = None,
        target: "File | None" = None,
        min_f: float = 0.8,
        pair: tuple[str, str] | None = None,
    ) -> None:
        if style not in list(Style):
            raise UsageError(f"{style!r} is not a style. Choose from {', '.join(Style)}.")
        if (source is None) != (target is None) or (pair and source is None):
            raise UsageError("running a rule on records needs both --source FILE and --target FILE.")
        if not 0 < min_f <= 1:
            raise UsageError(f"--min-f must be above 0 and at most 1, not {min_f}.")
        self._language, self.style = language(lang), Style(style)
        self._summary, self._min_f, self._pair = summary, min_f, pair
        self._files = None if source is None or target is None else (source, target)

    def explain(self, rule: Rule) -> Explanation:
        if self._summary and (self._pair or not self._files):
            rule = _changed(rule, summarised(rule))
        if not self._files:
            return self._explanation(rule, text_of(rule, self._language, self.style))
        from graphprose.linkspec.evaluation.engine import Engine
        from graphprose.linkspec.evaluation.outcomes import runnable
        from graphprose.linkspec.evaluation.records import Records

        engine = Engine(rule)
        runnable(rule, engine)
        source, target = (Records(file, rule.prefixes, engine) for file in self._files)
        explanation = (
            self._of_pair(rule, engine, source, target, self._pair)
            if self._pair
            else self._of_summary(rule, engine, source, target)
        )
        return replace(
            explanation, warnings=(*explanation.warnings, *engine.warnings, *source.warnings, *target.warnings)
        )

    def _explanation(self, rule: Rule, parts: Text) -> Explanation:
        return Explanation(rule, self._language.code, parts.render(self._language), parts, rule.warnings)

    def _of_pair(
        self, rule: Rule, engine: "Engine", source: "Records", target: "Records", ids: tuple[str, str]
    ) -> Explanation:
        from graphprose.linkspec.evaluation.pair import Pair

        pair = Pair(rule, engine, source, target, ids, self._language)
        parts = Text(pair.passages(), pair.notes(), self.style is Style.PROSE)
        return replace(self._explanation(rule, parts), verdict=pair.verdict)

    def _of_summary(self, rule: Rule, engine: "Engine", source: "Records", target: "Records") -> Explanation:
        from graphprose.linkspec.evaluation.summary import summarise

        summary = summarise(rule, engine, source, target, self._min_f)
        if not summary.is_smallest:
            rule = replace(
                rule,
                warnings=(*rule.warnings, "the rule has too many parts to try all, so a smaller summary may exist"),
            )
        rule = _changed(rule, replace(rule, condition=summary.condition, review=None, review_relation=None))
        parts, words = text_of(rule, self._language, self.style), self._language.link_words["summary"]
        counts = {
            name: self._language.formats.number(Decimal(getattr(summary, name)))
            for name in ("kept", "total", "found", "wanted")
        }
        # Rounded down, so that 1 means the very same links.
        f_measure = self._language.formats.number(Decimal(floor(round(summary.f_measure * 1000, 6))) / 1000)
        if summary.kept < summary.total:
            parts.notes.append(words["approximate"].format(f=f_measure, **counts))
        else:
            parts.notes.append(words["whole"].format(f=self._language.formats.number(Decimal(str(self._min_f)))))
        return replace(self._explanation(rule, parts), f_measure=summary.f_measure)


def _changed(rule: Rule, shorter: Rule) -> Rule:
    """A shortened rule is no longer what its expression says."""
    return rule if shorter == rule else replace(shorter, expression=None)
