"""Link specifications in words."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from graphprose.api.options import Setup
from graphprose.errors import InputError, UsageError
from graphprose.facts.display import Displayed
from graphprose.lang import language
from graphprose.linkspec.explanation import Explainer, Explanation
from graphprose.linkspec.reading import (
    holds_expressions,
    parse_rules,
    read_each,
    read_lines_or_unread,
    read_or_unread,
    read_rules,
)
from graphprose.linkspec.rule import Rule
from graphprose.linkspec.wording.outline import Item, Outliner
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from graphprose.linkspec.evaluation.records import File

Spec = str | os.PathLike[str] | Source
_RULES_AT_ONCE = 256


class Explanations(Displayed, list[Explanation]):
    """One explanation for each rule. Most specifications hold one, so the whole has a text and warnings too."""

    @property
    def text(self) -> str:
        return "\n\n".join(explanation.text for explanation in self)

    @property
    def warnings(self) -> list[str]:
        return [warning for explanation in self for warning in explanation.warnings]

    def __str__(self) -> str:
        return self.text


class ExplainJob:
    """The explanations of rules under one set of options."""

    def __init__(
        self,
        setup: Setup,
        style: str,
        summary: bool,
        source: "File | None",
        target: "File | None",
        min_f: float,
        pair: tuple[str, str] | None,
    ) -> None:
        if setup.options.get("engine") == "llm" or setup.options.get("llm_url"):
            raise UsageError("--engine llm does not word link rules. Use --engine neural, or the grammar.")
        # A rule may be said in languages that facts may not, so its language is kept apart.
        self._lang, self.wording = setup.lang, setup.changed({"lang": "en", "max_chars": None}).wording
        if self.wording.is_neural and (style == "list" or pair):
            raise UsageError("a model writes a rule as prose, so --style list and --pair need the grammar engine.")
        style = "prose" if self.wording.is_neural and style == "auto" else style
        self._explainer = Explainer(self._lang, style, summary, source, target, min_f, pair)
        self._any_notation = takes_any_notation(setup)

    def of(self, spec: Spec) -> Explanations:
        explanations = map(self._explainer.explain, _rules_of(spec, self._any_notation))
        return Explanations(filter(None, self.reworded(explanations)))

    def each(self, spec: Source | str) -> Iterator[Explanation | InputError]:
        """In the grammar's words. A line of a file that cannot be read gives its error, and the rest go on."""
        goes_on = isinstance(spec, Source) and not self._any_notation
        for rule in read_each(Source.at(spec)) if goes_on else _rules_of(spec, self._any_notation):
            yield rule if isinstance(rule, InputError) else self._explainer.explain(rule)

    def reworded(self, explanations: Iterable[Explanation | None]) -> Iterator[Explanation | None]:
        """In the words of the chosen engine. `None` keeps the place of a line that could not be read."""
        remaining, wording = iter(explanations), self.wording
        if not wording.is_neural:
            yield from remaining
            return
        from graphprose.neural.rules import RuleEngine

        engine = None
        while batch := list(islice(remaining, _RULES_AT_ONCE)):
            engine = engine or RuleEngine(
                self._lang, wording.model, beam=wording.beam, guard=wording.guard, offline=wording.offline
            )
            written = iter(engine.reword(list(filter(None, batch))))
            yield from (each and next(written) for each in batch)


def explain_text(text: str, *, lang: str = "en", style: str = "auto", summary: bool = False) -> Explanations:
    """As `explain`, for an expression or a whole configuration. It opens nothing, whatever `text` says."""
    return Explanations(map(Explainer(lang, style, summary).explain, parse_rules(text)))


def names_file(spec: Spec, any_notation: bool = False) -> bool:
    """Every notation that we read has a bracket of some kind, so text without one can only be a path."""
    marks = {*"(< "} if any_notation else {*"(<"}
    return not isinstance(spec, str) or (bool(spec.strip()) and not marks & {*spec}) or os.path.isfile(spec)  # noqa: PTH113 (Path.is_file raises on long text)


def _rules_of(spec: Spec, any_notation: bool = False) -> Iterator[Rule]:
    if not names_file(spec, any_notation):
        return iter((read_or_unread if any_notation else parse_rules)(str(spec)))
    source = Source.at(spec)
    return read_lines_or_unread(source) if any_notation and holds_expressions(source) else read_rules(source)


def takes_any_notation(setup: Setup) -> bool:
    """A user's model may know a notation that we do not. There is then no rule for the guard to go by."""
    return setup.options.get("model") is not None and not setup.options.get("guard", True)


def record_with_tree(explanation: Explanation) -> dict[str, Any]:
    """Its record, with each condition of the rule in words."""
    rule = explanation.rule
    outliner = Outliner(rule, language(explanation.lang), merge=False)
    return explanation.to_record() | {"tree": _branch(outliner.item(rule.condition)) if rule.condition else None}


def _branch(item: Item) -> dict[str, Any]:
    return {"text": item.text, "children": [_branch(child) for child in item.children]}
