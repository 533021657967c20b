"""What the wording of a paragraph rests on besides its facts, and how a record carries that."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct, ValidationError, convert, json, to_builtins

from graphprose.facts.dates import has_ended, period_of
from graphprose.facts.description import Description, Fact
from graphprose.facts.naming import PREFIXES
from graphprose.facts.terms import Coordinates, Day, Entity, Quantity, Quoted, Value
from graphprose.lazy_patterns import lazy_pattern

_WIKIDATA_ID = lazy_pattern(r"[PQ][0-9]+")
_Count = Annotated[int, Meta(ge=1)]


class Manner(Struct, frozen=True, omit_defaults=True):
    """The options that shaped a text, other than its language and lexicons."""

    as_of: Day | None = None
    say_all: bool = False
    max_facts: _Count | None = None
    max_chars: _Count | None = None
    one_sentence: bool = False


class Origin(Struct, frozen=True, gc=False):
    """All that the grammar needs in order to say a paragraph again."""

    description: Description
    manner: Manner


class Context(Manner, frozen=True):
    """A record's `context`. A term with an entry has its name as its label, unless the entry gives another or ""."""

    subject: str | None = None
    """Only where that is not the record's ID. Empty if there is none."""
    things: dict[str, dict[str, Any]] = {}
    predicates: dict[str, dict[str, Any]] = {}

    @property
    def manner(self) -> Manner:
        return Manner(*(getattr(self, field) for field in Manner.__struct_fields__))


def bare_entity(term: str) -> Entity:
    """What the spelling of a term shows."""
    iri = PREFIXES["wd"] + term if _WIKIDATA_ID.fullmatch(term) else None
    return Entity(term, iri=iri, blank=term.startswith("_:"))


def entities_of(entries: Mapping[str, Mapping[str, Any]], names: Mapping[str, str]) -> dict[str, Entity]:
    entities = {}
    for term, entry in entries.items():
        label = entry.get("label", names.get(term)) or None
        try:
            entities[term] = convert({**_spelt(term), **entry, "term": term, "label": label}, Entity)
        except ValidationError as error:
            raise ValueError(f"in the entry of `context` for {term}: {error}") from error
    return entities


def usual_subject(id: str, facts: Iterable[Fact]) -> str:
    return id if any(fact.subject.term == id for fact in facts) else ""


def context_of(origin: Origin, facts: Sequence[Fact], names: Mapping[str, str]) -> dict[str, Any]:
    """For a record that lists these facts of the description."""
    subject, day = origin.description.subject, origin.manner.as_of
    things, predicates, is_dated = {subject.term: subject} if subject else {}, dict[str, Entity](), False
    for fact in facts:
        things.setdefault(fact.subject.term, fact.subject)
        for predicate, value in _pairs(fact, things) if fact.qualifiers or type(fact.object) is Quoted else _pair(fact):
            predicates[predicate.term] = predicate
            if thing := _thing_in(value):
                things.setdefault(thing.term, thing)
            is_dated = is_dated or _is_ahead(value, day)
    context: dict[str, Any] = to_builtins(origin.manner)
    # What has passed stays past, so most records need no day, and are the same on any.
    if context.pop("as_of", None) and is_dated:
        context["as_of"] = list(day or ())
    if (term := subject.term if subject else "") != usual_subject(origin.description.id, facts):
        context["subject"] = term
    for field, entities in (("things", things), ("predicates", predicates)):
        entries = ((term, _entry(entity, names.get(term), day)) for term, entity in entities.items())
        if known := {term: dict(entry) for term, entry in entries if entry is not None}:
            context[field] = known
    return context


def _pair(fact: Fact | Quoted) -> Iterable[tuple[Entity, Value]]:
    return ((fact.predicate, fact.object),)


def _pairs(fact: Fact, things: dict[str, Entity]) -> Iterator[tuple[Entity, Value]]:
    for predicate, value in (*_pair(fact), *((each.predicate, each.object) for each in fact.qualifiers)):
        while type(value) is Quoted:
            things.setdefault(value.subject.term, value.subject)
            yield predicate, value
            predicate, value = value.predicate, value.object
        yield predicate, value


def _thing_in(value: Value) -> Entity | None:
    if type(value) is Entity:
        return value
    return value.unit if type(value) is Quantity else value.globe if type(value) is Coordinates else None


def _is_ahead(value: Value, day: Day | None) -> bool:
    """A bare number of four figures is seldom a year."""
    if not value.term[1:2].isdigit() or (value.term.isdigit() and "Year" not in (getattr(value, "datatype", "") or "")):
        return False
    period = period_of(value)
    return bool(period and day and period.last >= day)


def _spelt(term: str) -> dict[str, Any]:
    fields: dict[str, Any] = to_builtins(bare_entity(term))
    return fields


@lru_cache(maxsize=4096)
def _entry(entity: Entity, name: str | None, day: Day | None) -> dict[str, Any] | None:
    if entity == (bare := bare_entity(entity.term)):
        return None
    entry: dict[str, Any] = json.decode(json.encode(entity))
    # The day of a death is no fact of this record, and may have been filtered out.
    for field in ("term", "label", "iri", "blank", "end", "ended"):
        entry.pop(field, None)
    entry |= {"label": entity.label or ""} if entity.label != name else {}
    entry |= {
        field: getattr(entity, field) for field in ("iri", "blank") if getattr(entity, field) != getattr(bare, field)
    }
    return entry | {"ended": True} if day and has_ended(entity, day) else entry
