"""Texts with their facts: JSON Lines as `say` writes it, or as `say` reads it with a `text` added."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts import (
    Fact,
    Paragraph,
    Span,
)
from graphprose.facts.context import Context, Origin
from graphprose.facts.naming import PREFIXES
from graphprose.readers.entry import Entry
from graphprose.readers.format import Format, Head, Match
from graphprose.readers.jsonl import decode_lines, object_text, term_text
from graphprose.readers.record_facts import RecordedFact, Restored, origin_of
from graphprose.readers.source import Source

_SHAPE = (
    'Each line must be a record that `say --format jsonl` wrote, or one such as {"id": "1", '
    '"triples": [["Bo", "birthPlace", "Oslo"]], "text": "Bo was born in Oslo."}'
)


class FactClaim(Struct, frozen=True):
    """A text, and the facts that it is meant to say."""

    id: str
    text: str | None
    facts: Sequence[Fact]
    optional: Sequence[Fact] = ()
    """Facts that it may say, such as those that an engine skipped."""
    names: Mapping[str, str] = {}
    numbered: bool = False
    """Its ID is only its line."""
    spans: Sequence[Span] = ()
    """Where `say` put each fact, if it wrote the text."""
    chunk: int | None = None
    draft: Paragraph | None = None
    """What the grammar is known to have written for these facts."""
    origin: Origin | None = None
    """What the grammar needs in order to say them again."""


class RuleClaim(Struct, frozen=True):
    """A text, and the link rule that it is meant to explain."""

    id: str
    text: str | None
    rule: Any
    """A rule, an expression, or a record that `explain` wrote."""
    source: str | None = None
    line: int | None = None
    numbered: bool = False


class Chunks:
    """A chunk may finish a value that the one before began, and repeat what the first said of its subject."""

    def __init__(self) -> None:
        self._id: str | None = None
        self._first: Sequence[Fact] = ()
        self._latest: Sequence[Fact] = ()
        self._names: dict[str, str] = {}

    def continued(self, claim: FactClaim) -> FactClaim:
        if not claim.chunk:
            return claim
        if claim.chunk == 1 or claim.id != self._id:
            types = [fact for fact in claim.optional if fact.predicate.term == PREFIXES["rdf"] + "type"]
            self._id, self._first, self._latest, self._names = claim.id, [*claim.facts, *types], (), dict(claim.names)
            return claim
        earlier, self._latest = [*self._first, *self._latest], claim.facts or self._latest
        self._names |= claim.names
        terms = (term.term for fact in earlier for term in (fact.subject, fact.predicate, fact.object))
        names = {term: self._names[term] for term in terms if term in self._names}
        return replace(claim, optional=[*claim.optional, *earlier], names={**names, **claim.names})


class _Record(Struct):
    id: str | int | None = None
    chunk: int | None = None
    text: str | None = None
    triples: list[tuple[msgspec.Raw, msgspec.Raw, msgspec.Raw]] | None = None
    facts: list[RecordedFact] | None = None
    skipped: list[RecordedFact] = []
    names: dict[str, str] = {}
    context: Context | None = None
    spec: str | None = None
    rule: Any = None
    lang: str | None = None


def read_claims(source: Source) -> Iterator[tuple[int, FactClaim | RuleClaim]]:
    """Each record with its line."""
    chunks = Chunks()
    for group in _paragraphs(source):
        restored = [each.restored for each in group if each.restored]
        origin = origin_of(group[0].claim.id, restored) if restored else None
        for line, claim, _ in group:
            if isinstance(claim, RuleClaim):
                yield line, replace(claim, source=source.name, line=line)
            else:
                yield line, chunks.continued(replace(claim, origin=origin))


class _Read(NamedTuple):
    line: int
    claim: FactClaim | RuleClaim
    restored: Restored | None


def _paragraphs(source: Source) -> Iterator[list[_Read]]:
    """A record alone, or the chunks of one description together."""
    group: list[_Read] = []
    for line, record in decode_lines(source, _Record, _SHAPE):
        id, restored = str(line if record.id is None else record.id), None
        try:
            if record.triples is None and record.facts is not None:
                restored = Restored(record.facts, record.skipped, record.names, record.context or Context())
            claim = replace(_claim(record, id, restored), numbered=record.id is None)
        except (ValueError, msgspec.DecodeError) as error:
            raise InputError(str(error), source.name, line, remedy=_SHAPE) from error
        is_chunk = bool(restored and record.chunk)
        if group and not (is_chunk and record.chunk != 1 and id == group[0].claim.id):
            yield group
            group = []
        group.append(_Read(line, claim, restored))
        if not is_chunk:
            yield group
            group = []
    if group:
        yield group


def _claim(record: _Record, id: str, restored: Restored | None) -> FactClaim | RuleClaim:
    if record.triples is not None:
        entry = Entry(id, tuple((term_text(s), term_text(p), object_text(o)) for s, p, o in record.triples))
        return FactClaim(id, record.text, entry.description().facts, (), record.names)
    if restored:
        said, skipped = restored.said, restored.skipped
        spans = [each.span for each in record.facts or () if each.span]
        spans = spans if len(spans) == len(said) else []
        return FactClaim(id, record.text, said, skipped, record.names, spans=spans, chunk=record.chunk)
    if record.spec is not None or record.rule is not None:
        given = {"id": id, "spec": record.spec, "rule": record.rule, "lang": record.lang}
        return RuleClaim(id, record.text, {field: value for field, value in given.items() if value is not None})
    raise ValueError("the record has no `triples`, `facts` or `spec`")


def _probe(head: Head) -> Match:
    line = head.start.partition(b"\n")[0]
    if re.search(rb'"(?:@context|@id|@graph|claims|labels)"\s*:', line) and not re.search(
        rb'"(?:facts|triples)"', line
    ):
        return Match.NONE
    has_field = re.match(rb'\{.*?"(?:triples|facts|spec|rule|text)"\s*:', line)
    return Match.STRONG.when(has_field or head.suffix in (".jsonl", ".ndjson"))


RECORDS = Format(name="jsonl", suffixes=("ndjson",), probe=_probe)
