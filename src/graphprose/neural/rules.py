"""Link rules in a model's words, behind a guard that falls back to the rules' own."""

import os
import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from graphprose.checking.rule import check_rule
from graphprose.errors import InputError, UsageError
from graphprose.lang import Language, language
from graphprose.linkspec.explanation import Explanation
from graphprose.linkspec.linearise import MOST_CONDITIONS, is_linear, linearise
from graphprose.linkspec.rule import Rule, leaves
from graphprose.linkspec.wording.layout import Passage, Style, Text, text_of
from graphprose.linkspec.wording.values import Values, words_of
from graphprose.neural.sources import Prompt
from graphprose.neural.standins import StandIns
from graphprose.neural.writer import Writer

# A small model garbles names that it has not met, so it is shown these. There are two for each condition.
_NOUNS = (
    *("title", "label", "author", "street", "brand", "album", "genre", "owner"),
    *("team", "editor", "artist", "region", "venue", "school", "publisher", "director"),
)
assert len(_NOUNS) >= 2 * MOST_CONDITIONS
_SAME = ("same_place", "same")
_OPENING_WORDS = 5
_AMOUNT = re.compile(r"(\w+) (\d[\d.,]*(?<![.,])) ?(%|\w+)?")


def rule_prompt(rule: Rule, lang: str) -> Prompt | None:
    """What a model with `input = "rule"` reads: the condition as we read it, or as written if we cannot."""
    if rule.notation == "unread":
        return Prompt(f"{lang}: {' '.join(str(rule.expression).split())}")
    if not (rule.condition and is_linear(rule)):
        return None
    comparisons = [leaf.comparison for leaf in leaves(rule.condition)]
    terms = dict.fromkeys(value.steps[0].term for each in comparisons for value in (each.source, each.target))
    nouns = dict(zip(dict.fromkeys(map(words_of, terms)), _NOUNS, strict=False))
    shown = {term: nouns[words_of(term)] for term in terms}
    forms = (pair for name, noun in nouns.items() for pair in _forms(name, noun, language(lang)))
    return Prompt(f"{lang}: {linearise(rule, shown)}", StandIns(dict([*shown.items(), *forms])))


def _forms(name: str, noun: str, language: Language) -> Iterator[tuple[str, str]]:
    """Each way that a text has a property, with its stand-in. Of those that share one, the last is put back."""
    spell = Values([], language).name
    yield from ((name, noun), (spell(name), spell(noun)))
    words = language.link_words
    if plural := words["plurals"].get(noun):
        theirs, start, head = words["values"]["same_plural"].format, *name.rpartition(" ")[::2]
        yield from (
            (words["values"][key].format(name=language.formats.quote(name)), theirs(name=plural)) for key in _SAME
        )
        if spell(name) == name and head in words["plurals"]:
            yield theirs(name=f"{start} {words['plurals'][head]}".strip()), theirs(name=plural)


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
        written = self._writer.answer([self._prompt(each.rule) for each in explanations])
        return list(map(self._best, explanations, written))

    def _prompt(self, rule: Rule) -> Prompt | None:
        if self._writer.manifest.input == "rule":
            return rule_prompt(rule, self._language.code)
        return Prompt(rule.expression) if rule.expression else None

    def _best(self, exact: Explanation, candidates: Sequence[str]) -> Explanation:
        if exact.rule.notation == "unread":
            if not candidates:
                raise InputError(f"the model wrote nothing for rule {exact.id}", remedy="Give it a shorter rule.")
            parts = Text([Passage(candidates[0])], [], True)
            return replace(exact, text=candidates[0], parts=parts, engine="neural")
        if not candidates:
            return exact
        (first, *others), notes = self._around(exact)
        own = Text([first], [], True).render(self._language)
        framing = _framing(own, self._language)
        for text in candidates:
            # A model cannot write the no-break space that German puts before a percent sign.
            is_own = text.split() == own.split()
            parts = Text([Passage(own if is_own else text), *others], notes, True)
            whole = parts.render(self._language)
            in_style = not self._is_shipped or _framing(text, self._language) == framing
            if is_own or not self._guard or (in_style and check_rule(exact.rule, whole, exact.lang).faithful):
                return replace(exact, text=whole, parts=parts, engine="mixed" if others or parts.notes else "neural")
        return exact

    def _around(self, exact: Explanation) -> tuple[list[Passage], list[str]]:
        """The rules' passages and notes. A model that reads an outline sees no preprocessing, so a note says it."""
        if self._writer.manifest.input != "rule":
            return exact.parts.conditions, exact.parts.notes
        usual, apart = (text_of(exact.rule, self._language, Style.PROSE, apart=each) for each in (False, True))
        remarks = exact.parts.notes[len(usual.notes) :]
        return apart.conditions, apart.notes + remarks


def _framing(text: str, language: Language) -> tuple[object, ...]:
    """What `check` leaves to each writer: the opening, the words around amounts, and how often a side is named."""
    plain = text.split()
    cues = language.link_words["cues"]
    sides = re.findall(rf"\b(?:{cues['source']}|{cues['target']})\b", text, re.IGNORECASE)
    return plain[:_OPENING_WORDS], sorted(_AMOUNT.findall(" ".join(plain))), len(sides)
