"""The guard: the first of a model's candidates that is shown to be as true as the grammar's draft."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from graphprose.checking import Verdict, check_text
from graphprose.facts import Paragraph, Said, Skipped
from graphprose.grammar.drafts import Draft
from graphprose.neural.entailment import Entailment, Question
from graphprose.neural.inspection import Inspector
from graphprose.neural.reading import Reading

# Stricter than `check --deep`: a false alarm here costs only the next candidate.
_ENTAILED = 0.9

_Doubts = Iterator[tuple[Question, str]]
"""Questions, each with the reason to give if the answer is no."""


class Rejection(Struct, frozen=True):
    """A text that the model wrote and the guard refused."""

    draft: str
    text: str
    reasons: tuple[str, ...]
    """In words that a person or a language model can act on."""


class Ruling(Struct):
    accepted: Paragraph | None = None
    rejected: list[Rejection] = []


class Guard:
    def __init__(self, *, offline: bool, jobs: int | None) -> None:
        self._entailment = Entailment(offline=offline, jobs=jobs)

    def rule(self, drafts: Sequence[Draft], candidates: Sequence[Sequence[str]]) -> list[Ruling]:
        """For each draft, the best candidate that passes, if any does, and the better ones that do not."""
        cases = [_Case(draft, texts) for draft, texts in zip(drafts, candidates, strict=True)]
        # The model is the dear part, so it sees one candidate of each draft at a time, all in one batch.
        while waiting := [(case, reading) for case in cases if (reading := case.next_within_the_rules())]:
            for doubts in (_unsupported_claims, _unstated_facts):
                waiting = self._surviving(waiting, doubts)
            for case, reading in waiting:
                case.ruling.accepted = _traced(case.draft, reading.verdict)
        return [case.ruling for case in cases]

    def entails(self, premise: str, hypothesis: str) -> bool:
        return (self._entailment.chances([(premise, hypothesis)])[0] or 0) >= _ENTAILED

    def _surviving(
        self, waiting: Sequence[tuple["_Case", Reading]], doubts: Callable[[Reading], _Doubts]
    ) -> list[tuple["_Case", Reading]]:
        asked = [list(doubts(reading)) for _, reading in waiting]
        unheard = list({question: None for own in asked for question, _ in own})
        chances = dict(zip(unheard, self._entailment.chances(unheard), strict=True))
        passed = []
        for (case, reading), own in zip(waiting, asked, strict=True):
            if reasons := [reason for question, reason in own if (chances[question] or 0) < _ENTAILED]:
                case.refuse(reading.verdict.text, reasons)
            else:
                passed.append((case, reading))
        return passed


class _Case:
    def __init__(self, draft: Draft, candidates: Sequence[str]) -> None:
        self.draft, self.ruling = draft, Ruling()
        self._candidates = iter(candidates)

    @cached_property
    def _inspector(self) -> Inspector:
        return Inspector(self.draft)

    def next_within_the_rules(self) -> Reading | None:
        while not self.ruling.accepted and (text := next(self._candidates, None)) is not None:
            if text == self.draft.text:
                self.ruling.accepted = replace(self.draft.plain(), engine="neural")
                break
            verdict, faults = self._inspector.inspect(self._inspector.in_house_style(text))
            if not faults:
                reading, faults = self._inspector.read(verdict)
                if not faults:
                    return reading
            self.refuse(verdict.text, faults)
        return None

    def refuse(self, text: str, reasons: Sequence[str]) -> None:
        self.ruling.rejected.append(Rejection(self.draft.text, text, tuple(dict.fromkeys(reasons))))


def _unsupported_claims(reading: Reading) -> _Doubts:
    for claim, question in reading.claim_questions.items():
        yield question, f"the draft does not imply {claim.resolved!r}"


def _unstated_facts(reading: Reading) -> _Doubts:
    for finding in reading.verdict.findings:
        if not finding.proved and (question := reading.fact_question(finding)):
            yield question, f"it does not state {reading.drafter.statement(finding.fact)!r}"


def unguarded(draft: Draft, candidates: Sequence[str]) -> Ruling:
    """The best candidate, whatever it says."""
    if not candidates:
        return Ruling()
    return Ruling(_traced(draft, check_text([said.fact for said in draft.facts], candidates[0], names=draft.names)))


def _traced(draft: Draft, verdict: Verdict) -> Paragraph:
    said = [Said(finding.fact, finding.span) for finding in verdict.findings if finding.span]
    lost = [Skipped(finding.fact, "the model left it out") for finding in verdict.findings if not finding.span]
    return replace(draft.plain(), text=verdict.text, engine="neural", facts=said, skipped=[*draft.skipped, *lost])
