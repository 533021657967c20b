"""The statements and values of Wikibase's RDF, read from their nodes."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from graphprose.facts import Absent, Entity, Fact, Literal, Qualifier, Skipped, Unknown, Value
from graphprose.wikidata import values
from graphprose.wikidata.claims import RankedStatement, ordered_qualifiers
from graphprose.wikidata.ids import WD, name_entity
from graphprose.wikidata.model import Rank
from graphprose.wikidata.transience import may_have_ended

ONTOLOGY = "http://wikiba.se/ontology#"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_REFERENCE = "http://www.w3.org/ns/prov#wasDerivedFrom"
_XSD = "http://www.w3.org/2001/XMLSchema#"

_PROPERTY = re.compile(r"(https?://.+?/)prop/((?:direct|statement|qualifier|reference|novalue)[a-z/-]*/)?(P[0-9]+)")
_ENTITY = re.compile(r"https?://.+/entity/([LPQ][0-9]+(?:-[FS][0-9]+)?)")
_POINT = re.compile(r"(?:<([^>]*)> *)?Point\((\S+) (\S+)\)", re.IGNORECASE)

_RANKS: dict[str, Rank] = {ONTOLOGY + "PreferredRank": "preferred", ONTOLOGY + "DeprecatedRank": "deprecated"}
_DATATYPES = {
    ONTOLOGY + "String": "string",
    ONTOLOGY + "ExternalId": "external-id",
    ONTOLOGY + "CommonsMedia": "commonsMedia",
    ONTOLOGY + "GeoShape": "geo-shape",
    ONTOLOGY + "TabularData": "tabular-data",
    ONTOLOGY + "Math": "math",
    ONTOLOGY + "MusicalNotation": "musical-notation",
    "http://www.w3.org/1998/Math/MathML": "math",
}
_MEDIA = re.compile(r"https?://commons\.wikimedia\.org/(?:wiki/Special:FilePath|data/main)/")

_Nodes = Mapping[str, list[Fact]]


class Property(NamedTuple):
    base: str
    use: str
    """What follows `prop/`: nothing for `p:`, `direct/` for `wdt:`, `statement/value/` for `psv:`, and so on."""
    id: str


@lru_cache(maxsize=1 << 14)
def property_in(iri: str) -> Property | None:
    parts = _PROPERTY.fullmatch(iri) if "/prop/" in iri else None
    return Property(parts[1], parts[2] or "", parts[3]) if parts else None


def claims_in(own: list[Fact], nodes: _Nodes, skipped: list[Skipped]) -> dict[Entity, list[RankedStatement]]:
    """Full statements where a property has them, else its truthy values."""
    full: dict[str, list[tuple[Entity, RankedStatement]]] = {}
    truthy: dict[str, list[tuple[Entity, RankedStatement]]] = {}
    normalised = set()
    for fact in own:
        absent = fact.predicate.term == TYPE and isinstance(fact.object, Entity)
        source = fact.object if absent and isinstance(fact.object, Entity) else fact.predicate
        if not (known := property_in(source.term)):
            continue
        try:
            if known.use == "direct-normalized/":
                normalised.add(known.id)
            elif known.use in ("direct/", "novalue/"):
                value = Absent() if absent else simple_value(fact.object)
                claim = RankedStatement(
                    value, graph=fact.graph, may_have_ended=may_have_ended(predicate_of(source), value)
                )
                truthy.setdefault(known.id, []).append((source, claim))
            elif not known.use and (statement := _statement(nodes.get(fact.object.term, []), nodes)):
                statement.graph = fact.graph
                statement.references = sum(each.predicate.term == _REFERENCE for each in nodes[fact.object.term])
                full.setdefault(known.id, []).append((source, statement))
            else:
                skipped.append(Skipped(fact, "no statement node with a value"))
        except ValueError as error:
            skipped.append(Skipped(fact, f"malformed value: {error}"))
    claims = {}
    for property_id, group in (truthy | full).items():
        source = min((source for source, _ in group), key=lambda source: (not source.label, source.term))
        for _, claim in group:
            claim.datatype = _datatype(source, claim.value, property_id in normalised)
        claims[predicate_of(source)] = [claim for _, claim in group]
    return claims


def predicate_of(source: Entity, use: str = "direct/") -> Entity:
    known = property_in(source.term)
    assert known
    term = f"{known.base}prop/{use}{known.id}"
    return name_entity(term, known.id, source.whole_label, foreign=known.base + "entity/" != WD)


def _datatype(predicate: Entity, value: Value, normalised: bool) -> str | None:
    if not isinstance(value, Literal):
        return next((_DATATYPES[iri] for iri in predicate.types if iri in _DATATYPES), None)
    if value.datatype == values.URL:
        return "commonsMedia" if _MEDIA.match(value.term) else "url"
    declared = next((_DATATYPES[iri] for iri in (*predicate.types, value.datatype) if iri in _DATATYPES), None)
    return declared or ("external-id" if normalised else None)


def _statement(facts: list[Fact], nodes: _Nodes) -> RankedStatement | None:
    """A value node says more than the simple value beside it, and replaces it."""
    rank: Rank = "normal"
    simple: dict[tuple[bool, str], list[tuple[Entity, Value]]] = {}
    detailed: dict[tuple[bool, str], list[tuple[Entity, Value]]] = {}
    absent = []
    for fact in facts:
        if fact.predicate.term == ONTOLOGY + "rank":
            rank = _RANKS.get(fact.object.term, "normal")
        elif fact.predicate.term == TYPE and isinstance(fact.object, Entity) and property_in(fact.object.term):
            absent.append(fact.object)
        elif known := property_in(fact.predicate.term):
            key = (known.use.startswith("qualifier"), known.id)
            if known.use in ("statement/", "qualifier/"):
                simple.setdefault(key, []).append((fact.predicate, simple_value(fact.object)))
            elif known.use in ("statement/value/", "qualifier/value/") and (
                value := _full_value(nodes.get(fact.object.term, []))
            ):
                detailed.setdefault(key, []).append((fact.predicate, value))
    main: Value | None = None
    qualifiers = []
    for key, pairs in (simple | detailed).items():
        if not key[0]:
            main = pairs[0][1]
            continue
        # An unknown value has no value node.
        unknown = [pair for pair in simple.get(key, []) if isinstance(pair[1], Unknown)] if key in detailed else []
        qualifiers += [Qualifier(predicate_of(source, "qualifier/"), value) for source, value in pairs + unknown]
    return _with_absences(main, rank, qualifiers, absent)


def _with_absences(
    main: Value | None, rank: Rank, qualifiers: list[Qualifier], absent: list[Entity]
) -> RankedStatement | None:
    """A `wdno:` class on a statement stands for its main value if it has none, else for a qualifier."""
    if main is None:
        return RankedStatement(Absent(), rank, None, ordered_qualifiers(qualifiers)) if absent else None
    qualifiers += [Qualifier(predicate_of(source, "qualifier/"), Absent()) for source in absent]
    return RankedStatement(main, rank, None, ordered_qualifiers(qualifiers))


def entity_of(value: Value | None) -> Entity | None:
    if not isinstance(value, Entity) or not (named := _ENTITY.fullmatch(value.term)):
        return None
    return name_entity(value.term, named[1], value.whole_label, foreign=not value.term.startswith(WD))


def simple_value(value: Value) -> Value:
    if isinstance(value, Entity):
        if value.blank or "/.well-known/genid/" in value.term:
            return Unknown()
        return entity_of(value) or (value if value.label else Literal(value.term, values.URL))
    if not isinstance(value, Literal):
        return value
    if value.datatype == _XSD + "dateTime":
        return values.truthy_time(value.term)
    if value.datatype == _XSD + "decimal":
        return values.quantity(value.term, None)
    if value.datatype and (point := _POINT.fullmatch(value.term)):
        globe = _other_than(values.EARTH, (point[1] and Entity(point[1])) or None)
        return values.coordinates(value.term, float(point[3]), float(point[2]), None, globe)
    return value


def _full_value(facts: list[Fact]) -> Value | None:
    fields = {fact.predicate.term.removeprefix(ONTOLOGY): fact.object for fact in facts}
    text = {name: value.term for name, value in fields.items()}
    if {"timeValue", "timePrecision"} <= text.keys():
        return values.rdf_time(text["timeValue"], int(text["timePrecision"]), text.get("timeCalendarModel", ""))
    if "quantityAmount" in text:
        unit = _other_than(values.NO_UNIT, fields.get("quantityUnit"))
        bounds = text.get("quantityLowerBound"), text.get("quantityUpperBound")
        return values.quantity(text["quantityAmount"], unit, *bounds)
    if {"geoLatitude", "geoLongitude"} <= text.keys():
        north, east, precision = text["geoLatitude"], text["geoLongitude"], float(text.get("geoPrecision", 0))
        globe = _other_than(values.EARTH, fields.get("geoGlobe"))
        return values.coordinates(f"Point({east} {north})", float(north), float(east), precision, globe)
    return None


def _other_than(default: str, value: Value | None) -> Entity | None:
    """A unit or a globe, unless it is the one that goes without saying."""
    if not isinstance(value, Entity) or value.term == WD + default:
        return None
    return entity_of(value) or value
