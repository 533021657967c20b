"""Link rules in a model's words, behind a guard that falls back to the rules' own."""

import os
import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.checking.rule import check_rule
from graphprose.errors import InputError, UsageError, needs_extra
from graphprose.linkspec.explanation import Explanation
from graphprose.linkspec.linearise import is_linear, linearise
from graphprose.linkspec.rule import Rule
from graphprose.linkspec.wording.language import language
from graphprose.linkspec.wording.layout import Passage, Text
from graphprose.neural.writer import Writer

_OPENING_WORDS = 5
_AMOUNT = re.compile(r"(\w+) (\d[\d.,]*(?<![.,])) ?(%|\w+)?")


def rule_prompt(rule: Rule, lang: str) -> str | None:
    """What a model with `input = "rule"` reads: the condition as we read it, or as written if we cannot."""
    if rule.notation == "unread":
        return f"{lang}: {' '.join(str(rule.expression).split())}"
    return f"{lang}: {linearise(rule.condition)}" if rule.condition and is_linear(rule) else None


class RuleEngine:
    """`model` is a folder that `train` wrote, or else the shipped model."""

    def __init__(
        self,
        lang: str,
        model: str | os.PathLike[str] | None = None,
        *,
        beam: int | None = None,
        guard: bool = True,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        with needs_extra("neural", "the neural engine"):
            self._writer = Writer(model, shipped="link-specs", beam=beam, offline=offline, jobs=jobs)
        manifest, self._language, self._guard = self._writer.manifest, language(lang), guard
        self._is_shipped = model is None
        if manifest.input not in ("rule", "text"):
            raise InputError(
                "this model was trained on facts, not on link rules", str(model), remedy="Use it with say."
            )
        if manifest.languages and self._language.code not in manifest.languages:
            known = " and ".join(manifest.languages)
            raise UsageError(
                f"this model writes {known}, not {lang}. Leave out --engine neural, or choose another --lang."
            )

    def reword(self, explanations: Sequence[Explanation]) -> list[Explanation]:
        """The model says when records are linked. The review band and the notes keep the rules' words."""
        prompts = {at: found for at, each in enumerate(explanations) if (found := self._prompt(each.rule))}
        written = dict(zip(prompts, self._writer.write(list(prompts.values())), strict=True))
        return [self._best(each, written.get(at, ())) for at, each in enumerate(explanations)]

    def _prompt(self, rule: Rule) -> str | None:
        return rule_prompt(rule, self._language.code) if self._writer.manifest.input == "rule" else rule.expression

    def _best(self, exact: Explanation, candidates: Sequence[str]) -> Explanation:
        if exact.rule.notation == "unread":
            if not candidates:
                raise InputError(f"the model wrote nothing for rule {exact.id}", remedy="Give it a shorter rule.")
            parts = Text([Passage(candidates[0])], [], True)
            return replace(exact, text=candidates[0], parts=parts, engine="neural")
        first, *others = exact.parts.conditions
        own = Text([first], [], True).render(self._language)
        for text in candidates:
            # A model cannot write the no-break space that German puts before a percent sign.
            is_own = text.split() == own.split()
            parts = Text([Passage(own if is_own else text), *others], exact.parts.notes, True)
            whole = parts.render(self._language)
            in_style = not self._is_shipped or _framing(text) == _framing(own)
            if is_own or not self._guard or (in_style and check_rule(exact.rule, whole, exact.lang).faithful):
                return replace(exact, text=whole, parts=parts, engine="mixed" if others or parts.notes else "neural")
        return exact


def _framing(text: str) -> tuple[list[str], list[tuple[str, ...]]]:
    """What `check` lets pass, since other people word it their own way: the opening, and the words around amounts."""
    words = text.split()
    return words[:_OPENING_WORDS], sorted(_AMOUNT.findall(" ".join(words)))
