"""What `say`'s record shows of how its text was put together, as that a code and its label make one phrase.

The spans are the facts' places in the text that `say` wrote. They are never looked up in the text that is checked,
since that may have been edited.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from graphprose.checking.glossary import Glossary, Needs
from graphprose.checking.names import Name
from graphprose.checking.target import Target, either
from graphprose.checking.values import name_of
from graphprose.checking.verdict import Finding
from graphprose.checking.words import Run, Words
from graphprose.facts import Entity, Fact, Span
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import is_iri
from graphprose.grammar.chunking import LEAST_ROOM, LONGEST_NAME
from graphprose.logic.namespaces import TYPE

_HEADING = re.compile(r': ["“]?')
_FIGURE_OR_NAME = re.compile(r"[0-9]|^[A-Z][a-z]")


def as_phrased(
    needs: Sequence[Needs], facts: Sequence[Fact], spans: Sequence[Span], unnamed: set[str], names: Mapping[str, str]
) -> Iterator[Needs]:
    """What is left to find, where the subjects in `unnamed` need no name."""
    for need, fact, (start, end) in zip(needs, facts, spans, strict=True):
        name = names.get(fact.subject.term, "")
        if (
            (end - start == len(name) or fact.predicate.term == TYPE)
            and name
            and bare(name_of(fact.object, names)) in bare(name)
        ):
            # "Room 12" says that it is a room.
            yield need._replace(object=need.subject)
        else:
            yield need._replace(subject=()) if fact.subject.term in unnamed else need


def in_between(facts: Sequence[Fact], focus: str) -> set[str]:
    """The subjects that a paragraph tells of on its way, unlike those that only point at its focus."""
    pointing = {fact.subject.term for fact in facts if fact.object.term == focus}
    reached = {fact.object.term for fact in facts}
    return {fact.subject.term for fact in facts} - (pointing - reached) - {focus}


def nested(spans: Sequence[Span]) -> set[int]:
    """The facts whose words are among those of another."""
    counts, reach, inner = Counter(spans), 0, set[Span]()
    for span in sorted(counts, key=lambda span: (span[0], -span[1])):
        if counts[span] > 1 or span[1] <= reach:
            inner.add(span)
        reach = max(reach, span[1])
    return {at for at, span in enumerate(spans) if span in inner}


def up_to_the_cut(need: Needs, fact: Fact, span: Span, glossary: Glossary, names: Mapping[str, str]) -> Needs:
    """A long value may run on into the next chunk."""
    length = span[1] - span[0]
    starts = [
        text[:length] for text in glossary.values.texts_of(fact.object, names) if len(text) > max(length, LEAST_ROOM)
    ]
    subject = () if len(names.get(fact.subject.term, "")) > LONGEST_NAME else need.subject
    return need._replace(subject=subject, object=either((Name(starts),), need.object) if starts else need.object)


class Remainder(Target):
    """The piece of a long value that follows a chunk's heading."""

    needed = False

    def __init__(self, value: str) -> None:
        self._value = value

    def find(self, words: Words, exact: bool) -> list[Run]:
        headings = _HEADING.finditer(words.text) if len(self._value) > LEAST_ROOM else ()
        return [self._piece(words, heading.end()) for heading in headings]

    def _piece(self, words: Words, start: int) -> Run:
        """The whole words from here on that the value has too."""
        first, text = bisect_left(words.starts, start), words.text
        return first, bisect_left(words.ends, True, first, key=lambda end: text[start:end] not in self._value)


def with_phrases(findings: Sequence[Finding], spans: Sequence[Span], names: Mapping[str, str]) -> list[Finding]:
    """A fact that only shapes its phrase counts as said if the value of another in that phrase is there."""
    found = sorted((*span, at) for at, span in enumerate(spans) if findings[at].span and not findings[at].problem)
    judged = list(findings)
    for at, (start, end) in enumerate(spans):
        if findings[at].problem and not _is_content(findings[at].fact, end - start, names):
            nearby = range(bisect_left(found, (start,)), bisect_left(found, (end,)))
            if inside := next((found[place] for place in nearby if found[place][1] <= end), None):
                judged[at] = Finding(findings[at].fact, findings[inside[2]].span)
    return judged


def _is_content(fact: Fact, length: int, names: Mapping[str, str]) -> bool:
    """Is the value a figure, a name given as a string, or all of its phrase? Nothing else can then stand for it."""
    value = fact.object
    is_thing = is_iri(value.term) or value.term in names or (isinstance(value, Entity) and value.blank)
    return len(name_of(value, names)) == length or (not is_thing and _FIGURE_OR_NAME.search(value.term) is not None)
