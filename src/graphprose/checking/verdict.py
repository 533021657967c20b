"""What a check found in one text."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from graphprose.facts import Fact, Span
from graphprose.facts.display import Displayed


class Finding(Struct, frozen=True):
    fact: Fact
    span: Span | None = None
    """The words for the object, where there are any."""
    problem: str | None = None
    """Why the fact does not count as said."""
    support: float = 1.0
    """How much of it is said, from 0 to 1."""
    proved: bool = False
    """The text ties the value to its subject with words that mean the predicate."""


class Unsupported(Struct, frozen=True):
    text: str
    span: Span
    kind: str
    """`name`, `number`, or `statement`."""


class Unplaced(Struct, frozen=True):
    """Words that are no sure fault, and that could not be tied to a fact either."""

    text: str
    span: Span


class Verdict(Displayed, Struct, frozen=True):
    id: str
    text: str
    findings: Sequence[Finding]
    """One for each fact, in order."""
    unsupported: Sequence[Unsupported] = ()
    names: Mapping[str, str] = {}
    unplaced: Sequence[Unplaced] = ()
    allow_missing: bool = False
    """The facts that the text leaves out are listed, and are no fault."""
    optional: Sequence[Fact] = ()
    """The facts that the text may state, and need not."""

    @property
    def missing(self) -> list[Fact]:
        return [finding.fact for finding in self.findings if finding.problem]

    @property
    def faithful(self) -> bool | None:
        """True if all of the text is accounted for, False for a sure fault, and otherwise None."""
        if self.unsupported or (not self.allow_missing and any(finding.problem for finding in self.findings)):
            return False
        return None if self.unplaced else True

    @property
    def coverage(self) -> float:
        return sum(finding.support for finding in self.findings) / len(self.findings) if self.findings else 1.0

    def __bool__(self) -> bool:
        return self.faithful is True

    def to_record(self) -> dict[str, Any]:
        """The verdict as `check --format jsonl` writes it."""
        return {
            "id": self.id,
            "faithful": self.faithful,
            "coverage": round(self.coverage, 4),
            "missing": [list(terms(fact)) for fact in self.missing],
            "unsupported": [words.text for words in self.unsupported],
            "problems": [finding.problem for finding in self.findings if finding.problem],
            "unsupported_spans": [list(words.span) for words in self.unsupported],
            "fact_spans": [finding.span and list(finding.span) for finding in self.findings],
            "unplaced": [words.text for words in self.unplaced],
            "unplaced_spans": [list(words.span) for words in self.unplaced],
        }


def terms(fact: Fact) -> tuple[str, str, str]:
    return fact.subject.term, fact.predicate.term, fact.object.term
