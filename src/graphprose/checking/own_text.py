"""The sentences of a text that the grammar itself writes for the facts. This needs no knowledge of any language."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from graphprose.checking.verdict import Finding
from graphprose.facts import Description, Entity, Fact, Paragraph, Said, Span
from graphprose.facts.labels import ENGLISH, Label
from graphprose.grammar import GrammarEngine
from graphprose.readers.graph.narrowing import named

_STOP = re.compile(r"""[.!?]["”»“’)]*(?:\s+|$)""")
_MOST_ALIKE = 8


def draft_of(
    grammar: GrammarEngine, id: str, facts: Sequence[Fact], names: Mapping[str, str]
) -> tuple[Paragraph, dict[Fact, Fact]]:
    """The grammar's text for the facts, and the facts as it was given them."""
    description = description_of(id, facts, names, grammar.lang)
    return grammar.describe(description), dict(zip(facts, description.facts, strict=True))


def description_of(id: str, facts: Sequence[Fact], names: Mapping[str, str], lang: str = ENGLISH) -> Description:
    """A record keeps its names apart from its facts."""
    description = Description(id, facts)
    if names:
        description = named(description, lambda term: Label(names[term], lang) if names.get(term) else None, lang)
    subject = next((fact.subject for fact in description.facts if fact.subject.term == id), None)
    return replace(description, subject=subject)


def findings_in(draft: Paragraph, facts: Sequence[Fact], as_drafted: Mapping[Fact, Fact]) -> list[Finding]:
    """For a text that is the whole draft. What the grammar leaves unsaid has a reason, and is no fault."""
    if [said.fact for said in draft.facts] == list(facts):
        return [Finding(said.fact, said.span, proved=True) for said in draft.facts]
    spans = {said.fact: said.span for said in draft.facts}
    return [Finding(fact, spans.get(as_drafted.get(fact, fact)), proved=True) for fact in facts]


def as_worded(draft: Paragraph, text: str, lost: Collection[Fact]) -> dict[Fact, Span]:
    """Where a text has the draft's own words for these facts, if those are no mere name: a feminine form, a century."""
    found: dict[Fact, Span] = {}
    for said in draft.facts:
        words = draft.text[slice(*said.span)]
        if (
            said.fact in lost
            and words != draft.names.get(said.fact.object.term, said.fact.object.term)
            and words in text
        ):
            place = re.search(rf"(?<![\w−-])(?<!\d[.,\s]){re.escape(words)}(?![\w-]|[.,\s]\d)", text)
            found |= {said.fact: place.span()} if place and words else {}
    return found


class OwnSentence(NamedTuple):
    place: Span
    """In the draft."""
    said: Sequence[Said]
    """With their spans in the text."""
    unnamed: frozenset[str]
    """The subjects that it does not name, and that an earlier sentence of the draft has put in mind."""

    @property
    def subject(self) -> Entity | None:
        return min(self.said, key=lambda said: said.span).fact.subject if self.said else None


class Draft:
    def __init__(self, paragraph: Paragraph) -> None:
        self._text, self._names = paragraph.text, paragraph.names
        self._said = sorted(paragraph.facts, key=lambda said: said.span)
        self._first: dict[str, int] = {}
        for said in reversed(self._said):
            self._first[said.fact.subject.term] = self._first[said.fact.object.term] = said.span[0]
        self._starts: dict[str, list[int]] = defaultdict(list)
        self._ends: dict[int, int] = {}
        start = 0
        for stop in _STOP.finditer(self._text):
            end = stop.start() + len(stop[0].rstrip())
            self._starts[self._text[start:end]].append(start)
            self._ends[end] = start = stop.end()

    def find(self, text: str, span: Span, after: OwnSentence | None) -> OwnSentence | None:
        """The sentence of the draft that is this one of the text, whose closing signs `span` may lack."""
        first, last = _STOP.search(text, span[0]), _STOP.search(text, span[1] - 1)
        if not (first and last):
            return None
        opening, whole = (text[span[0] : stop.end()].rstrip() for stop in (first, last))
        expected = [self._ends[after.place[1]]] if after else []
        for start in (*expected, *self._starts.get(opening, ())[:_MOST_ALIKE]):
            if self._text.startswith(whole, start) and (end := start + len(whole)) in self._ends:
                low, high = (bisect_left(self._said, at, key=lambda said: said.span[0]) for at in (start, end))
                shift = span[0] - start
                said = [Said(each.fact, (each.span[0] + shift, each.span[1] + shift)) for each in self._said[low:high]]
                return OwnSentence(
                    (start, end), said, self._unnamed(said, whole, start) if [start] != expected else frozenset()
                )
        return None

    def _unnamed(self, said: Sequence[Said], sentence: str, start: int) -> frozenset[str]:
        subjects = {each.fact.subject.term for each in said} - {each.fact.object.term for each in said}
        folded = sentence.casefold()
        return frozenset(
            term
            for term in subjects
            if self._first[term] < start and self._names.get(term, "\0").casefold() not in folded
        )
