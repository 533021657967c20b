"""Link specifications in words."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from graphprose.batch.wording import Wording
from graphprose.errors import UsageError
from graphprose.linkspec.explanation import Explainer, Explanation
from graphprose.linkspec.reading import holds_expressions, parse_rules, read_lines_or_unread, read_or_unread, read_rules
from graphprose.linkspec.rule import Rule
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from graphprose.linkspec.evaluation.records import File

Spec = str | os.PathLike[str] | Source
_RULES_AT_ONCE = 256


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
    engine: str = "grammar",
    model: str | Path | None = None,
    beam: int | None = None,
    guard: bool = True,
    offline: bool = False,
) -> Explanations:
    """Say when the rules of `spec`, an expression or the path of a file, link two records.

    `style` is `prose`, `list` or `auto`. `summary` drops the conditions that add nothing. Given the records in
    `source` and `target`, the text is the smallest part of the rule whose links reach the F-measure `min_f` or,
    with the IDs of a `pair`, why those two are linked or not. With the neural `engine`, a model writes the text.

    >>> print(explain("levenshtein(x.name,y.name)|0.5"))
    Two records are linked when their names are at most one edit apart (Levenshtein).
    """
    wording = Wording(engine=engine, model=model, beam=beam, guard=guard, offline=offline)
    explainer = Explainer(lang, style_for(wording, style, pair), summary, source, target, min_f, pair)
    rules = rules_of(spec, any_notation=takes_any_notation(wording))
    return Explanations(filter(None, reworded(map(explainer.explain, rules), wording, lang)))


def explain_text(text: str, *, lang: str = "en", style: str = "auto", summary: bool = False) -> Explanations:
    """As `explain`, for an expression or a whole configuration. It opens nothing, whatever `text` says."""
    return Explanations(map(Explainer(lang, style, summary).explain, parse_rules(text)))


def names_file(spec: Spec, any_notation: bool = False) -> bool:
    """Every notation that we read has a bracket of some kind, so text without one can only be a path."""
    marks = {*"(< "} if any_notation else {*"(<"}
    return not isinstance(spec, str) or (bool(spec.strip()) and not marks & {*spec}) or os.path.isfile(spec)  # noqa: PTH113 (Path.is_file raises on long text)


def rules_of(spec: Spec, any_notation: bool = False) -> Iterator[Rule]:
    if not names_file(spec, any_notation):
        return iter((read_or_unread if any_notation else parse_rules)(str(spec)))
    source = Source.at(spec)
    return read_lines_or_unread(source) if any_notation and holds_expressions(source) else read_rules(source)


def takes_any_notation(wording: Wording) -> bool:
    """A user's model may know a notation that we do not. There is then no rule for the guard to go by."""
    return wording.model is not None and not wording.guard


def style_for(wording: Wording, style: str, pair: object) -> str:
    if wording.is_neural and (style == "list" or pair):
        raise UsageError("a model writes a rule as prose, so --style list and --pair need the grammar engine.")
    return "prose" if wording.is_neural and style == "auto" else style


def reworded(explanations: Iterable[Explanation | None], wording: Wording, lang: str) -> Iterator[Explanation | None]:
    """In the words of the engine that `wording` asks for. `None` keeps the place of a line that could not be read."""
    remaining = iter(explanations)
    if not wording.is_neural:
        yield from remaining
        return
    from graphprose.neural.rules import RuleEngine

    engine = None
    while batch := list(islice(remaining, _RULES_AT_ONCE)):
        engine = engine or RuleEngine(
            lang, wording.model, beam=wording.beam, guard=wording.guard, offline=wording.offline
        )
        written = iter(engine.reword(list(filter(None, batch))))
        yield from (each and next(written) for each in batch)
