"""Facts with their roles changed, which an entailment model overlooks and the rules can prove."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from graphprose.checking import Finding, Verdict
from graphprose.checking.verdict import terms
from graphprose.facts import Entity, Fact
from graphprose.lang.protocols import Claim
from graphprose.neural.fidelity import touches
from graphprose.neural.reading import Reading

_MOST_FACTS = 8

Prover = Callable[[Sequence[Fact], str], Verdict]
"""The default check, with facts allowed to be missing."""


def misassigned(reading: Reading, prove: Prover) -> Iterator[Finding]:
    """The facts whose clause is proved once they are turned round, or given to something else."""
    for claim, question in reading.claim_questions.items():
        if not reading.new_words(question):
            yield from _in_claim(reading, claim, prove)


def _in_claim(reading: Reading, claim: Claim, prove: Prover) -> Iterator[Finding]:
    near = [each for each in reading.verdict.findings if each.span and touches(claim.sentence, [each.span])]
    facts = [each.fact for each in near]
    if len(facts) > _MOST_FACTS or prove(facts, claim.resolved).faithful:
        return
    stated = {terms(each.fact) for each in reading.verdict.findings}
    things = {end.term: end for fact in facts for end in (fact.subject, fact.object) if isinstance(end, Entity)}
    for finding in near:
        if finding.proved or not reading.drafter.telling(finding.fact):
            continue
        for rival in _rivals(finding.fact, list(things.values()), reading):
            verdict = prove([rival, *(each for each in facts if each is not finding.fact)], claim.resolved)
            if verdict.faithful and verdict.findings[0].proved and terms(rival) not in stated:
                yield finding
                break


def _rivals(fact: Fact, things: Sequence[Entity], reading: Reading) -> Iterator[Fact]:
    if isinstance(fact.object, Entity) and not reading.is_mutual(fact):
        yield replace(fact, subject=fact.object, object=fact.subject)
    # A thing is truly said to be wherever its town is.
    if not reading.drafter.places(fact):
        own = fact.subject.term, fact.object.term
        yield from (replace(fact, subject=other) for other in things if other.term not in own)
