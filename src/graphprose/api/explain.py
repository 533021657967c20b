"""Link specifications in words."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from graphprose.linkspec.explanation import Explainer, Explanation
from graphprose.linkspec.reading import parse_rules, read_rules
from graphprose.linkspec.rule import Rule
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from graphprose.linkspec.evaluation.records import File

Spec = str | os.PathLike[str] | Source


class Explanations(list[Explanation]):
    """One explanation for each rule. Most specifications hold one, so the whole has a text and warnings too."""

    @property
    def text(self) -> str:
        return "\n\n".join(explanation.text for explanation in self)

    @property
    def warnings(self) -> list[str]:
        return [warning for explanation in self for warning in explanation.warnings]

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        from graphprose.writers.explanations import STYLE, article
        from graphprose.writers.notebook import notebook_html

        return notebook_html("".join(map(article, self)), STYLE)


def explain(
    spec: Spec,
    *,
    lang: str = "en",
    style: str = "auto",
    summary: bool = False,
    source: "File | None" = None,
    target: "File | None" = None,
    min_f: float = 0.8,
    pair: tuple[str, str] | None = None,
) -> Explanations:
    """Say when the rules of `spec`, an expression or the path of a file, link two records.

    `style` is `prose`, `list` or `auto`. `summary` drops the conditions that add nothing. Given the records in
    `source` and `target`, the text is the smallest part of the rule whose links reach the F-measure `min_f` or,
    with the IDs of a `pair`, why those two are linked or not.

    >>> print(explain("levenshtein(x.name,y.name)|0.5"))
    Two records are linked when their names are at most one edit apart (Levenshtein).
    """
    return Explanations(map(Explainer(lang, style, summary, source, target, min_f, pair).explain, rules_of(spec)))


def explain_text(text: str, *, lang: str = "en", style: str = "auto", summary: bool = False) -> Explanations:
    """As `explain`, for an expression or a whole configuration. It opens nothing, whatever `text` says."""
    return Explanations(map(Explainer(lang, style, summary).explain, parse_rules(text)))


def names_file(spec: Spec) -> bool:
    """Every notation has a bracket of some kind, so text without one can only be a path."""
    return not isinstance(spec, str) or (bool(spec.strip()) and not {*"(<"} & {*spec}) or os.path.isfile(spec)  # noqa: PTH113 (Path.is_file raises on long text)


def rules_of(spec: Spec) -> Iterator[Rule]:
    return read_rules(spec) if names_file(spec) else iter(parse_rules(str(spec)))
