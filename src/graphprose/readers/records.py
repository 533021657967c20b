"""Texts with their facts: JSON Lines as `say` writes it, or as `say` reads it with a `text` added."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts import (
    Absent,
    Coordinates,
    Entity,
    Fact,
    Literal,
    Paragraph,
    Precision,
    Qualifier,
    Quantity,
    Quoted,
    Role,
    Span,
    Time,
    Unknown,
    Value,
)
from graphprose.facts.naming import PREFIXES
from graphprose.readers.entry import Entry
from graphprose.readers.format import Format, Head, Match
from graphprose.readers.jsonl import decode_lines, object_text, term_text
from graphprose.readers.source import Source

_SHAPE = (
    'Each line must be a record that `say --format jsonl` wrote, or one such as {"id": "1", '
    '"triples": [["Bo", "birthPlace", "Oslo"]], "text": "Bo was born in Oslo."}'
)
_Decimal = Annotated[str, Meta(pattern=r"^[-+]?[0-9]+(\.[0-9]+)?$")]
_WIKIDATA_ID = re.compile(r"[PQ][0-9]+")
_VALUELESS: dict[str, Value] = {value.term: value for value in (Unknown(), Absent())}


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


class _Time(Struct):
    year: int
    month: Annotated[int, Meta(ge=0, le=12)] = 0
    day: Annotated[int, Meta(ge=0, le=31)] = 0
    precision: Precision = Precision.DAY
    julian: bool = False


class _Quantity(Struct):
    unit: str | None = None
    lower: _Decimal | None = None
    upper: _Decimal | None = None


class _Coordinates(Struct):
    latitude: _Decimal
    longitude: _Decimal
    globe: str | None = None


class _Qualifier(Struct, kw_only=True):
    predicate: str
    object: str
    role: Role = Role.DETAIL
    datatype: str | None = None
    language: str | None = None
    time: _Time | None = None
    quantity: _Quantity | None = None
    coordinates: _Coordinates | None = None
    quoted: "_Fact | None" = None

    def value(self) -> Value:
        if time := self.time:
            return Time(self.object, time.year, time.month, time.day, time.precision, time.julian)
        if quantity := self.quantity:
            amount = msgspec.convert(self.object, _Decimal)
            return Quantity(amount, _entity(quantity.unit) if quantity.unit else None, quantity.lower, quantity.upper)
        if point := self.coordinates:
            return Coordinates(
                self.object, point.latitude, point.longitude, _entity(point.globe) if point.globe else None
            )
        if quoted := self.quoted:
            return Quoted(_entity(quoted.subject), _entity(quoted.predicate), quoted.value())
        if self.datatype or self.language:
            return Literal(self.object, self.datatype, self.language)
        return _VALUELESS.get(self.object) or _entity(self.object)


class _Fact(_Qualifier, kw_only=True):
    subject: str
    graph: str | None = None
    span: Span | None = None
    qualifiers: list[_Qualifier] = []

    def fact(self) -> Fact:
        qualifiers = tuple(Qualifier(_entity(each.predicate), each.value(), each.role) for each in self.qualifiers)
        return Fact(_entity(self.subject), _entity(self.predicate), self.value(), self.graph, qualifiers)


class _Record(Struct):
    id: str | int | None = None
    chunk: int | None = None
    text: str | None = None
    triples: list[tuple[msgspec.Raw, msgspec.Raw, msgspec.Raw]] | None = None
    facts: list[_Fact] | None = None
    skipped: list[_Fact] = []
    names: dict[str, str] = {}
    spec: str | None = None
    rule: Any = None
    lang: str | None = None


def _entity(term: str) -> Entity:
    return Entity(
        term, iri=PREFIXES["wd"] + term if _WIKIDATA_ID.fullmatch(term) else None, blank=term.startswith("_:")
    )


def read_claims(source: Source) -> Iterator[tuple[int, FactClaim | RuleClaim]]:
    """Each record with its line."""
    chunks = Chunks()
    for line, record in decode_lines(source, _Record, _SHAPE):
        try:
            claim = _claim(record, str(line if record.id is None else record.id))
        except (ValueError, msgspec.DecodeError) as error:
            raise InputError(str(error), source.name, line, remedy=_SHAPE) from error
        claim = replace(claim, numbered=record.id is None)
        yield (
            line,
            replace(claim, source=source.name, line=line) if isinstance(claim, RuleClaim) else chunks.continued(claim),
        )


def _claim(record: _Record, id: str) -> FactClaim | RuleClaim:
    if record.triples is not None:
        entry = Entry(id, tuple((term_text(s), term_text(p), object_text(o)) for s, p, o in record.triples))
        return FactClaim(id, record.text, entry.description().facts, (), record.names)
    if record.facts is not None:
        said, skipped = ([each.fact() for each in facts] for facts in (record.facts, record.skipped))
        spans = [each.span for each in record.facts if each.span]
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
