"""All of the guard that needs no model: `check` with `exact`, and the comparison with the draft."""

import re
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from graphprose.checking import Finding, Unplaced, Verdict, check_text
from graphprose.facts import Entity, Said, Span
from graphprose.grammar.drafts import Draft, Sentence
from graphprose.lang import language
from graphprose.neural import fidelity
from graphprose.neural.fidelity import touches
from graphprose.neural.reading import Reading
from graphprose.neural.rivals import misassigned

_BOUNDARIES, _FIDELITY = language().boundaries, language().fidelity
_RESPELT = (re.compile(r"[\d,]+"), _FIDELITY.pattern("dates", "in_words"))


class Inspection(NamedTuple):
    verdict: Verdict
    faults: list[str]


class Inspector:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        # What `check` cannot trace in the draft came from the lexicon, and is as good in the model's text.
        self._excused = {words.text for words in self._check(draft.text).unsupported}

    def _sentence_of(self, said: Said) -> Sentence:
        return next(each for each in self.draft.sentences if said.span[0] <= each.span[1])

    def in_house_style(self, text: str) -> str:
        """With typed dates and numbers spelt as the draft spells them, so that a paragraph has one style."""
        typed = {
            finding.span: self.draft.text[slice(*said.span)]
            for finding, said in zip(self._check(text).findings, self.draft.facts, strict=True)
            if finding.span and not isinstance(said.fact.object, Entity)
        }
        limit = len(text)
        for (start, end), words in sorted(typed.items(), reverse=True):
            if end <= limit and any(form.fullmatch(words) and form.fullmatch(text[start:end]) for form in _RESPELT):
                before = _FIDELITY.without_last_article(text[:start]) if " " in words else text[:start]
                text, limit = before + words + text[end:], len(before)
        return text

    def inspect(self, text: str) -> Inspection:
        draft, checked, kept = self.draft, self._check(text), self._kept(text)
        findings = [self._unless_kept(*each, kept) for each in zip(checked.findings, draft.facts, strict=True)]
        unsupported = [words for words in checked.unsupported if words.text not in self._excused]
        faults = [
            f"it must keep this sentence as it is: {draft.text[slice(*each.span)]}"
            for each in draft.sentences
            if each.is_fixed and each not in kept
        ] or [
            f"{draft.text[slice(*said.span)]!r}: {finding.problem or 'its value is not in the text'}"
            for finding, said in zip(findings, draft.facts, strict=True)
            if finding.problem or not finding.span
        ]
        faults += [f"no fact supports {words.text!r}" for words in unsupported]
        if not faults:
            reworded = [self._sentence_of(said) not in kept for said in draft.facts]
            faults += fidelity.faults(draft, text, [finding.span for finding in findings if finding.span], reworded)
        unplaced = [words for words in checked.unplaced if not touches(words.span, list(kept.values()))]
        return Inspection(replace(checked, findings=findings, unsupported=unsupported, unplaced=unplaced), faults)

    def read(self, verdict: Verdict) -> tuple[Reading, list[str]]:
        """What is left to ask the model of a text with no fault, and why it must not be asked, if it must not."""
        reading = self._by_clause(Reading(verdict, self.draft.drafter, is_strict=True))
        questions = reading.claim_questions.values()
        faults = [f"it adds {words!r}" for question in questions for words in reading.unseen_additions(question)]
        # The model takes "is a type of fire" for "its type is Fire", so only the rules can vouch for such a fact.
        for finding in reading.verdict.findings:
            telling = self.draft.drafter.telling(finding.fact)
            if telling and not (finding.proved or telling.is_everyday):
                faults.append(f"it must say more plainly {self.draft.drafter.statement(finding.fact)!r}")
        prove = partial(check_text, names=self.draft.names, allow_missing=True)
        statements = (self.draft.drafter.statement(each.fact) for each in misassigned(reading, prove))
        return reading, [*faults, *(f"it changes the subject of {each!r}" for each in statements)]

    def _by_clause(self, reading: Reading) -> Reading:
        """The rules prove all of a sentence or none of it, so each clause of one that failed is tried alone."""
        verdict, unplaced = reading.verdict, []
        findings = list(verdict.findings)
        for claim in reading.claim_questions:
            alone = self._check(claim.resolved, allow_missing=True)
            if not alone.faithful:
                unplaced.append(Unplaced(verdict.text[slice(*claim.span)], claim.span))
                continue
            pairs = zip(findings, alone.findings, strict=True)
            findings = [replace(own, proved=own.proved or there.proved) for own, there in pairs]
        return Reading(replace(verdict, findings=findings, unplaced=unplaced), self.draft.drafter, is_strict=True)

    def _check(self, text: str, allow_missing: bool = False) -> Verdict:
        facts, names = [said.fact for said in self.draft.facts], self.draft.names
        return check_text(facts, text, names=names, draft=self.draft, exact=True, allow_missing=allow_missing)

    def _kept(self, text: str) -> dict[Sentence, Span]:
        """Where the text repeats each of the draft's sentences in the same sense."""
        openings, kept = [start for start, _ in _BOUNDARIES.sentences(text)], {}
        named = 0
        for sentence in self.draft.sentences:
            start, end = sentence.span
            # A pronoun means what the sentences since the last name make it mean.
            named = start if self.draft.text[start:end] == sentence.alone else named
            found = next((at for at in openings if text.startswith(self.draft.text[named:end], at)), None)
            if found is not None:
                kept[sentence] = found + start - named, found + end - named
        return kept

    def _unless_kept(self, finding: Finding, said: Said, kept: dict[Sentence, Span]) -> Finding:
        sentence = self._sentence_of(said)
        if sentence not in kept:
            return finding
        shift = kept[sentence][0] - sentence.span[0]
        return Finding(said.fact, (said.span[0] + shift, said.span[1] + shift), proved=True)
