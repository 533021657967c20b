"""The guard: the first of a model's candidates that is as true as the grammar's draft."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from graphprose.checking import Finding, Verdict, check_text
from graphprose.facts import Entity, Paragraph, Said, Skipped
from graphprose.lang import language
from graphprose.neural.deep_check import DeepChecker
from graphprose.neural.fidelity import Draft

_FIDELITY = language().fidelity
# Stricter than `check --deep`: a false alarm here costs only the next candidate.
_THRESHOLD = 0.5
_RESPELT = (re.compile(r"[\d,]+"), _FIDELITY.pattern("dates", "in_words"))


class Rejection(Struct, frozen=True):
    """A text that the model wrote and the guard refused."""

    draft: str
    text: str
    reasons: tuple[str, ...]


class Ruling(Struct):
    accepted: Paragraph | None = None
    rejected: list[Rejection] = []


class Inspection(NamedTuple):
    verdict: Verdict
    faults: list[str]


class Inspector:
    """All of the guard that needs no model: the fast tier, and the comparison with the draft."""

    def __init__(self, piece: Paragraph) -> None:
        self.draft = Draft(piece)
        # What the fast tier cannot trace in the draft came from the lexicon, and is as good in the model's text.
        self._excused = {words.text for words in self._check(piece.text).unsupported}

    def in_house_style(self, text: str) -> str:
        """With typed dates and numbers spelt as the draft spells them, so that a paragraph has one style."""
        piece = self.draft.paragraph
        pairs = zip(self._check(text).findings, piece.facts, strict=True)
        typed = {
            finding.span: piece.text[slice(*said.span)]
            for finding, said in pairs
            if finding.span and not isinstance(said.fact.object, Entity)
        }
        limit = len(text)
        for (start, end), words in sorted(typed.items(), reverse=True):
            if end <= limit and any(form.fullmatch(words) and form.fullmatch(text[start:end]) for form in _RESPELT):
                before = _FIDELITY.without_last_article(text[:start]) if " " in words else text[:start]
                text, limit = before + words + text[end:], len(before)
        return text

    def inspect(self, text: str) -> Inspection:
        fast = self._check(text)
        findings = [
            self._unless_kept(*each, text) for each in zip(fast.findings, self.draft.paragraph.facts, strict=True)
        ]
        unsupported = [words for words in fast.unsupported if words.text not in self._excused]
        verdict = replace(fast, findings=findings, unsupported=unsupported)
        faults = self.faults(verdict) or self.draft.faults(text, [finding.span for finding in findings if finding.span])
        return Inspection(verdict, list(dict.fromkeys(faults)))

    def faults(self, verdict: Verdict) -> list[str]:
        """Either tier's findings in words, but for facts whose sentences are the draft's own."""
        piece = self.draft.paragraph
        missing = [
            f"{piece.text[slice(*said.span)]!r}: {finding.problem or 'its value is not in the text'}"
            for finding, said in zip(verdict.findings, piece.facts, strict=True)
            if (finding.problem or not finding.span) and not self.draft.kept_span(said, verdict.text)
        ]
        return missing + [f"no fact supports {words.text!r}" for words in verdict.unsupported]

    def _check(self, text: str) -> Verdict:
        return check_text(self.draft.facts, text, names=self.draft.paragraph.names, exact=True)

    def _unless_kept(self, finding: Finding, said: Said, text: str) -> Finding:
        span = self.draft.kept_span(said, text)
        return Finding(said.fact, span) if span else finding


class Guard:
    def __init__(self, *, offline: bool, jobs: int | None) -> None:
        self._deep = DeepChecker(threshold=_THRESHOLD, offline=offline, jobs=jobs)

    def rule(self, pieces: Sequence[Paragraph], candidates: Sequence[Sequence[str]]) -> list[Ruling]:
        """For each piece, the best candidate that passes, if any does, and the better ones that do not."""
        cases = [_Case(piece, texts) for piece, texts in zip(pieces, candidates, strict=True)]
        # The deep tier is the dear one, so it sees one candidate of each piece at a time, all in one batch.
        while waiting := [(case, verdict) for case in cases if (verdict := case.next_for_deep_tier())]:
            for (case, _), verdict in zip(waiting, self._deep.review([verdict for _, verdict in waiting]), strict=True):
                case.settle(verdict, case.inspector.faults(verdict))
        return [case.ruling for case in cases]

    def states_any(self, claims: Sequence[str], text: str) -> bool:
        return max(self._deep.judge.chances([(claim, text) for claim in claims]), default=0) >= _THRESHOLD


class _Case:
    def __init__(self, piece: Paragraph, candidates: Sequence[str]) -> None:
        self.piece, self.ruling = piece, Ruling()
        self._candidates = iter(candidates)

    @cached_property
    def inspector(self) -> Inspector:
        return Inspector(self.piece)

    def next_for_deep_tier(self) -> Verdict | None:
        while not self.ruling.accepted and (text := next(self._candidates, None)) is not None:
            if text == self.piece.text:
                self.ruling.accepted = replace(self.piece, engine="neural")
                break
            verdict, faults = self.inspector.inspect(self.inspector.in_house_style(text))
            if not faults:
                return verdict
            self.settle(verdict, faults)
        return None

    def settle(self, verdict: Verdict, faults: Sequence[str]) -> None:
        if faults:
            self.ruling.rejected.append(Rejection(self.piece.text, verdict.text, tuple(faults)))
        else:
            self.ruling.accepted = _traced(self.piece, verdict)


def unguarded(piece: Paragraph, candidates: Sequence[str]) -> Ruling:
    """The best candidate, whatever it says."""
    if not candidates:
        return Ruling()
    return Ruling(_traced(piece, check_text([said.fact for said in piece.facts], candidates[0], names=piece.names)))


def _traced(piece: Paragraph, verdict: Verdict) -> Paragraph:
    said = [Said(finding.fact, finding.span) for finding in verdict.findings if finding.span]
    lost = [Skipped(finding.fact, "the model left it out") for finding in verdict.findings if not finding.span]
    return replace(piece, text=verdict.text, engine="neural", facts=said, skipped=[*piece.skipped, *lost])
