"""The deep tier: does the grammar's prose entail each claim of a text, and the text each fact?"""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from graphprose.checking import Finding, Unplaced, Unsupported, Verdict, check_text
from graphprose.checking.own_text import description_of
from graphprose.errors import needs_extra
from graphprose.grammar import GrammarEngine
from graphprose.lang.protocols import Claim
from graphprose.neural.entailment import Entailment
from graphprose.neural.fidelity import touches
from graphprose.neural.reading import Reading
from graphprose.neural.rivals import misassigned

# Chances of entailment. The model is seldom unsure, so they lie near the ends.
_RULED_OUT = 0.001
_REMOTE = 0.02
_UNLIKELY = 0.1
_UNSTATED = 0.25
_DOUBTFUL = 0.5
_VOUCHED_FOR = 0.9
_PARTLY = 0.5
_SURER = 1.8
"""How many times less doubt the model must have of a fact that is turned round."""
_NEW_WORDS = 3
"""A clause with this many words that no fact has adds a claim. One with fewer misstates a fact, if it is wrong."""


class DeepChecker:
    """Settles what the default tier left open.

    `model` is the folder of a checker that release 0.1.0 trained. It then judges which facts are stated.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        lexicons: Sequence[Path] = (),
        as_of: date | None = None,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        self._judge = None
        if model is not None:
            with needs_extra("neural", "the deep check"):
                from graphprose.neural.judge import Judge
            self._judge = Judge(model, offline=offline, jobs=jobs)
        self._entailment = Entailment(offline=offline, jobs=jobs)
        self._lexicons, self._as_of = tuple(lexicons), as_of
        self._grammar = GrammarEngine(lexicons, say_all=True, as_of=as_of)

    def review(self, verdicts: Sequence[Verdict]) -> list[Verdict]:
        """The verdicts, with the claims that no fact supports and the facts that their texts do not state."""
        readings = [self._reading(each) for each in verdicts if not _is_settled(each)]
        stated = self._stated(readings)
        misplaced = map(set.union, map(self._misassigned, readings), self._turned(readings, stated))
        reviewed = map(_reviewed, readings, self._supported(readings), stated, misplaced)
        return [each if _is_settled(each) else _with_facts_of(each, next(reviewed)) for each in verdicts]

    def _reading(self, verdict: Verdict) -> Reading:
        facts = [*(each.fact for each in verdict.findings), *verdict.optional]
        description = description_of(verdict.id, facts, verdict.names)
        findings = [replace(each, fact=fact) for each, fact in zip(verdict.findings, description.facts, strict=False)]
        optional = description.facts[len(findings) :]
        return Reading(replace(verdict, findings=findings), self._grammar.drafter(description), optional)

    def _misassigned(self, reading: Reading) -> set[Finding]:
        names = reading.verdict.names
        prove = partial(check_text, names=names, lexicons=self._lexicons, as_of=self._as_of, allow_missing=True)
        return set(misassigned(reading, prove))

    def _turned(
        self, readings: Sequence[Reading], stated: Sequence[Mapping[Finding, float | None]]
    ) -> list[set[Finding]]:
        """The model accepts a relation either way round, but is surer of the way that the text has it."""
        asked = [
            {
                each: (question, chance)
                for each, chance in own.items()
                if chance and not (self._judge or each.problem) and (question := reading.turned_question(each))
            }
            for reading, own in zip(readings, stated, strict=True)
        ]
        turned = iter(self._entailment.chances([question for own in asked for question, _ in own.values()]))
        return [
            {each for each, (_, chance) in own.items() if 1 - chance > _SURER * (1 - (next(turned) or 0))}
            for own in asked
        ]

    def _supported(self, readings: Sequence[Reading]) -> list[dict[Claim, float | None]]:
        asked = [
            {claim: question for claim, question in each.claim_questions.items() if not each.unseen_additions(question)}
            for each in readings
        ]
        chances = iter(self._entailment.chances([question for own in asked for question in own.values()]))
        return [
            {claim: next(chances) if claim in own else 0.0 for claim in reading.claim_questions}
            for reading, own in zip(readings, asked, strict=True)
        ]

    def _stated(self, readings: Sequence[Reading]) -> list[dict[Finding, float | None]]:
        asked = [
            {
                each: question
                for each in reading.verdict.findings
                if not (each.proved or (each.problem and reading.verdict.allow_missing))
                and (question := reading.fact_question(each))
            }
            for reading in readings
        ]
        if self._judge:
            chances = iter(self._judge.chances([(each.fact, text) for own in asked for each, (text, _) in own.items()]))
        else:
            chances = iter(self._entailment.chances([question for own in asked for question in own.values()]))
        return [{each: next(chances) for each in own} for own in asked]


def _is_settled(verdict: Verdict) -> bool:
    return not verdict.unplaced and all(each.proved for each in verdict.findings)


def _reviewed(
    reading: Reading,
    supported: Mapping[Claim, float | None],
    stated: Mapping[Finding, float | None],
    misplaced: set[Finding],
) -> Verdict:
    verdict, text = reading.verdict, reading.verdict.text
    chances = {claim: chance for claim, chance in supported.items() if chance is not None}
    added = [claim.span for claim, chance in chances.items() if _adds(reading, claim, chance)]
    wrong = [claim.span for claim, chance in chances.items() if chance < _DOUBTFUL and claim.span not in added]
    vouched = [claim.span for claim, chance in chances.items() if chance >= _VOUCHED_FOR]
    settled = [*added, *vouched]
    unplaced = [Unplaced(text[slice(*claim.span)], claim.span) for claim in supported if claim.span not in settled]
    sentences = [claim.sentence for claim in supported]
    unplaced += [words for words in verdict.unplaced if not touches(words.span, sentences)]
    findings = []
    for finding in verdict.findings:
        span, is_open = finding.span, not (finding.proved or finding.problem)
        if is_open and span and (change := reading.misstated(finding) or (finding in misplaced and "subject")):
            findings.append(replace(finding, problem=f"the text gives it another {change}", support=_PARTLY))
            # A missing fact is then no fault, but this text must not pass.
            unplaced += [Unplaced(text[slice(*span)], span)] * verdict.allow_missing
        elif is_open and span and touches(span, wrong):
            findings.append(replace(finding, problem="the text says something else of it", support=_PARTLY))
        elif is_open and span and touches(span, vouched) and reading.is_in_apposition(finding):
            # Asked the other way round, the model often misses a fact in an apposition.
            findings.append(finding)
        else:
            findings.append(_judged(finding, stated.get(finding), reading))
    unsupported = [*verdict.unsupported, *(Unsupported(text[slice(*span)], span, "statement") for span in added)]
    return replace(
        verdict,
        findings=findings,
        unsupported=sorted(unsupported, key=lambda words: words.span),
        unplaced=sorted(unplaced, key=lambda words: words.span),
    )


def _adds(reading: Reading, claim: Claim, chance: float) -> bool:
    new_words = reading.new_words(reading.claim_questions[claim])
    is_idle = not touches(claim.span, [each.span for each in reading.verdict.findings if each.span and not each.proved])
    if len(new_words) >= _NEW_WORDS:
        return chance < _UNLIKELY
    return chance < (_REMOTE if new_words and is_idle else _RULED_OUT)


def _judged(finding: Finding, chance: float | None, reading: Reading) -> Finding:
    if chance is None:
        return finding
    if finding.problem:
        # The model is no judge of digits or spelling, so it cannot clear a name or a figure that the rules missed.
        if chance >= _VOUCHED_FOR and reading.has_plain_value(finding):
            return replace(finding, problem=None, support=1.0)
        return replace(finding, support=(finding.support + chance) / 2)
    if chance < _UNSTATED:
        return replace(finding, problem="the text does not state this relation", support=_PARTLY)
    return finding


def _with_facts_of(given: Verdict, reviewed: Verdict) -> Verdict:
    pairs = zip(given.findings, reviewed.findings, strict=True)
    return replace(reviewed, findings=[replace(judged, fact=own.fact) for own, judged in pairs])
