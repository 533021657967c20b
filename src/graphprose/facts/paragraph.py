"""Traced text: a paragraph with the place of each fact in it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from msgspec import Struct

from graphprose.facts.context import Origin, context_of
from graphprose.facts.description import Description, Fact, Skipped
from graphprose.facts.display import Displayed
from graphprose.facts.terms import Coordinates, Literal, Quantity, Quoted, Time, Value

Span = tuple[int, int]
"""Start and end in code points."""


class Said(Struct, frozen=True, gc=False):
    fact: Fact
    span: Span
    """The words for the object."""


class Paragraph(Displayed, Struct):
    id: str
    text: str
    engine: str
    facts: Sequence[Said]
    skipped: Sequence[Skipped]
    names: Mapping[str, str]
    """The name used for each entity in the text."""

    chunk: int | None = None
    """Its place, from 1, among the chunks of one description."""
    breaks: Sequence[int] = ()
    """Where a long text turns to another topic, so that a page can start a new paragraph. In code points."""
    origin: Origin | None = None
    """What the grammar made it from."""

    def __str__(self) -> str:
        return self.text

    def to_record(self) -> dict[str, Any]:
        """The paragraph as `say --format jsonl` writes it."""
        record: dict[str, Any] = {
            "id": self.id,
            **({"chunk": self.chunk} if self.chunk else {}),
            "text": self.text,
            "engine": self.engine,
            "facts": [{**_fact_record(said.fact), "span": list(said.span)} for said in self.facts],
            "skipped": [{**_fact_record(skipped.fact), "reason": skipped.reason} for skipped in self.skipped],
        }
        if self.breaks:
            record["breaks"] = list(self.breaks)
        if self.names:
            record["names"] = dict(self.names)
        if self.origin:
            self._add_origin(record, self.origin)
        return record

    def _add_origin(self, record: dict[str, Any], origin: Origin) -> None:
        facts = [*(each.fact for each in self.facts), *(each.fact for each in self.skipped)]
        if self.chunk or self.skipped:
            # The order of facts bears on the text, and is lost where they are dealt out to several lists.
            places = {id(fact): place for place, fact in enumerate(origin.description.facts)}
            start = 0 if self.chunk else len(self.facts)
            for fact, listed in zip(facts[start:], [*record["facts"], *record["skipped"]][start:], strict=True):
                if id(fact) in places:
                    listed["place"] = places[id(fact)]
        if context := context_of(origin, facts, self.names):
            record["context"] = context


class Engine(Protocol):
    """Descriptions in, one paragraph for each out, in the same order."""

    def say(self, descriptions: Iterable[Description]) -> Iterator[Paragraph]: ...


def _fact_record(fact: Fact) -> dict[str, Any]:
    record = {"subject": fact.subject.term, "predicate": fact.predicate.term, **_value_record(fact.object)}
    if fact.graph:
        record["graph"] = fact.graph
    if fact.may_have_ended:
        record["may_have_ended"] = True
    if fact.qualifiers:
        record["qualifiers"] = [
            {"predicate": qualifier.predicate.term, **_value_record(qualifier.object), "role": qualifier.role.value}
            for qualifier in fact.qualifiers
        ]
    return record


def _value_record(value: Value) -> dict[str, Any]:
    record: dict[str, Any] = {"object": value.term}
    match value:
        case Literal():
            if value.datatype:
                record["datatype"] = value.datatype
            if value.language:
                record["language"] = value.language
            elif not value.datatype:
                record["literal"] = True
        case Time():
            date = {"year": value.year, "month": value.month, "day": value.day}
            record["time"] = {**date, "precision": int(value.precision), "julian": value.julian}
            record["time"] |= {doubt: True for doubt in ("converted", "approximate") if getattr(value, doubt)}
        case Quantity():
            record["quantity"] = {"unit": value.unit and value.unit.term, "lower": value.lower, "upper": value.upper}
        case Coordinates():
            globe = value.globe and value.globe.term
            record["coordinates"] = {"latitude": value.latitude, "longitude": value.longitude, "globe": globe}
        case Quoted():
            triple = {"subject": value.subject.term, "predicate": value.predicate.term}
            record["quoted"] = triple | _value_record(value.object)
    return record
