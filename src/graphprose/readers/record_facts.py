"""The facts of a record that `say` wrote, as the grammar was given them."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from graphprose.facts import (
    Absent,
    Coordinates,
    Description,
    Entity,
    Fact,
    Literal,
    Precision,
    Qualifier,
    Quantity,
    Quoted,
    Role,
    Skipped,
    Span,
    Time,
    Unknown,
    Value,
)
from graphprose.facts.context import Context, Origin, bare_entity, entities_of, usual_subject
from graphprose.wikidata.values import JULIAN, rdf_time

_Decimal = Annotated[str, Meta(pattern=r"^[-+]?[0-9]+(\.[0-9]+)?$")]
_DATE = re.compile(r"([+-]?[0-9]{1,16})(?:-([0-9]{2}))?(?:-([0-9]{2}))?")
_POINT = re.compile(r"\(\s*(\S+)\s+([^\s)]+)")
_PAIR = re.compile(r"(-?[0-9]+(?:\.[0-9]+)?), ?(-?[0-9]+(?:\.[0-9]+)?)")
_VALUELESS: dict[str, Value] = {value.term: value for value in (Unknown(), Absent())}


class _Terms(dict[str, Entity]):
    def __missing__(self, term: str) -> Entity:
        return self.setdefault(term, bare_entity(term))


class _Time(Struct):
    year: int
    month: Annotated[int, Meta(ge=0, le=12)] = 0
    day: Annotated[int, Meta(ge=0, le=31)] = 0
    precision: Precision = Precision.DAY
    julian: bool = False
    converted: bool = False
    approximate: bool = False

    def fits(self, term: str) -> bool:
        """An export may count years from 0, and may convert a Julian day."""
        if not (found := _DATE.match(term)):
            return False
        year, month, day = (int(part or 0) for part in found.groups())
        if self.julian and self.day and (year, month, day) != (self.year, self.month, self.day):
            given = rdf_time(f"{year}-{month:02}-{day:02}", self.precision, JULIAN)
            return (given.year, given.month, given.day) == (self.year, self.month, self.day)
        return self.year in (year, year - (year <= 0)) and self.month in (0, month) and self.day in (0, day)


class _Quantity(Struct):
    unit: str | None = None
    lower: _Decimal | None = None
    upper: _Decimal | None = None


class _Coordinates(Struct):
    latitude: _Decimal
    longitude: _Decimal
    globe: str | None = None

    def fits(self, term: str) -> bool:
        """The degrees are rounded, to no fewer than two places."""
        point, pair = _POINT.search(term), _PAIR.fullmatch(term)
        written = point.groups()[::-1] if point else pair.groups() if pair else ()
        pairs = zip(written, (self.latitude, self.longitude), strict=False)
        return bool(written) and all(abs(float(one) - float(other)) <= 0.00501 for one, other in pairs)


class _Qualifier(Struct, kw_only=True):
    predicate: str
    object: str
    role: Role = Role.DETAIL
    datatype: str | None = None
    language: str | None = None
    literal: bool = False
    time: _Time | None = None
    quantity: _Quantity | None = None
    coordinates: _Coordinates | None = None
    quoted: "RecordedFact | None" = None

    def value(self, things: _Terms, predicates: _Terms) -> Value:
        if (parts := self.time or self.coordinates) and not parts.fits(self.object):
            # One of the two was edited, and a text that follows the parts must not pass.
            return Literal(self.object)
        if time := self.time:
            return Time(self.object, *msgspec.structs.astuple(time))
        if quantity := self.quantity:
            amount = msgspec.convert(self.object, _Decimal)
            return Quantity(amount, things[quantity.unit] if quantity.unit else None, quantity.lower, quantity.upper)
        if point := self.coordinates:
            return Coordinates(
                self.object, point.latitude, point.longitude, things[point.globe] if point.globe else None
            )
        if quoted := self.quoted:
            return Quoted(things[quoted.subject], predicates[quoted.predicate], quoted.value(things, predicates))
        if self.datatype or self.language or self.literal:
            return Literal(self.object, self.datatype, self.language)
        return _VALUELESS.get(self.object) or things[self.object]


class RecordedFact(_Qualifier, kw_only=True):
    subject: str
    graph: str | None = None
    span: Span | None = None
    qualifiers: list[_Qualifier] = []
    may_have_ended: bool = False
    reason: str = ""
    place: Annotated[int, Meta(ge=0, lt=2**31)] | None = None

    def fact(self, things: _Terms, predicates: _Terms) -> Fact:
        qualifiers = tuple(
            Qualifier(predicates[each.predicate], each.value(things, predicates), each.role) for each in self.qualifiers
        )
        return Fact(
            things[self.subject],
            predicates[self.predicate],
            self.value(things, predicates),
            self.graph,
            qualifiers,
            self.may_have_ended,
        )


class Restored:
    """The facts of one record, with what its context says of their terms."""

    def __init__(
        self, said: Sequence[RecordedFact], skipped: Sequence[RecordedFact], names: Mapping[str, str], context: Context
    ) -> None:
        self.context, self.things = context, _Terms(entities_of(context.things, names))
        predicates = _Terms(entities_of(context.predicates, names))
        self.said, self.skipped = ([each.fact(self.things, predicates) for each in own] for own in (said, skipped))
        self.places = [(each.place, fact) for each, fact in zip(said, self.said, strict=True)]
        self.ruled_out: list[Skipped] = []
        for each, fact in zip(skipped, self.skipped, strict=True):
            if each.place is None:
                self.ruled_out.append(Skipped(fact, each.reason))
            else:
                self.places.append((each.place, fact))


def origin_of(id: str, chunks: Sequence[Restored]) -> Origin:
    """The facts with a place go back to it, and the others fill the gaps in their order."""
    places = [each for chunk in chunks for each in chunk.places]
    placed = sorted(((place, fact) for place, fact in places if place is not None), key=lambda each: each[0])
    rest, facts = (fact for place, fact in places if place is None), list[Fact]()
    for place, fact in placed:
        facts += islice(rest, max(place - len(facts), 0))
        facts.append(fact)
    facts += rest
    first = chunks[0]
    term = usual_subject(id, [*first.said, *first.skipped]) if first.context.subject is None else first.context.subject
    description = Description(id, facts, first.things[term] if term else None, first.ruled_out)
    days = (chunk.context.as_of for chunk in chunks)
    return Origin(description, replace(first.context.manner, as_of=next(filter(None, days), None)))
