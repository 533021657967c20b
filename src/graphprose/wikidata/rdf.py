"""Wikibase's RDF, full or truthy, folded into the qualified facts that its JSON gives.

`fold` is a pure function of one subject's facts and those of its statement and value nodes.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from graphprose.facts import Absent, Description, Entity, Fact, Literal, Qualifier, Skipped, Unknown, Value
from graphprose.facts.labels import ENGLISH, Label, best_label, primary_language
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.wikidata import values
from graphprose.wikidata.claims import RankedStatement, describe_claims, ordered_qualifiers
from graphprose.wikidata.ids import WD, name_entity
from graphprose.wikidata.model import Rank, languages
from graphprose.wikidata.names import ALIAS, DESCRIPTION
from graphprose.wikidata.qualifiers import value_fault
from graphprose.wikidata.table import is_id_table, name_ids
from graphprose.wikidata.transience import may_have_ended

_ONTOLOGY = "http://wikiba.se/ontology#"
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_OF_THE_RECORD = {
    f"{scheme}://schema.org/{name}" for scheme in ("http", "https") for name in ("version", "dateModified")
}
"""The query service hangs the revision of an item's page on the item itself."""
_REFERENCE = "http://www.w3.org/ns/prov#wasDerivedFrom"
_XSD = "http://www.w3.org/2001/XMLSchema#"

_PROPERTY = re.compile(r"(https?://.+?/)prop/((?:direct|statement|qualifier|reference|novalue)[a-z/-]*/)?(P[0-9]+)")
_ENTITY = re.compile(r"https?://.+/entity/([LPQ][0-9]+(?:-[FS][0-9]+)?)")
PART = re.compile(
    r"/entity/statement/[LPQlpq][0-9]+|//www\.wikidata\.org/(?:value|entity/statement)/|/value/[0-9a-f]{32}$"
)
_SCAFFOLDING = re.compile(
    r"http://wikiba\.se/ontology#|https?://www\.wikidata\.org/(?:reference/|wiki/Special:EntityData/)"
    r"|https?://.+/reference/[0-9a-f]{40}$|https://[a-z.-]*\bwik[a-z]+\.org/$"
)
_SITELINK = re.compile(r"https://[a-z.-]*\bwik[a-z]+\.org/wiki/")
_POINT = re.compile(r"(?:<([^>]*)> *)?Point\((\S+) (\S+)\)", re.IGNORECASE)

_RANKS: dict[str, Rank] = {_ONTOLOGY + "PreferredRank": "preferred", _ONTOLOGY + "DeprecatedRank": "deprecated"}
_DATATYPES = {
    _ONTOLOGY + "String": "string",
    _ONTOLOGY + "ExternalId": "external-id",
    _ONTOLOGY + "CommonsMedia": "commonsMedia",
    _ONTOLOGY + "GeoShape": "geo-shape",
    _ONTOLOGY + "TabularData": "tabular-data",
    _ONTOLOGY + "Math": "math",
    _ONTOLOGY + "MusicalNotation": "musical-notation",
    "http://www.w3.org/1998/Math/MathML": "math",
}
_MEDIA = re.compile(r"https?://commons\.wikimedia\.org/(?:wiki/Special:FilePath|data/main)/")

_Nodes = Mapping[str, list[Fact]]


class _Property(NamedTuple):
    base: str
    use: str
    """What follows `prop/`: nothing for `p:`, `direct/` for `wdt:`, `statement/value/` for `psv:`, and so on."""
    id: str


@lru_cache(maxsize=1 << 14)
def _property(iri: str) -> _Property | None:
    parts = _PROPERTY.fullmatch(iri) if "/prop/" in iri else None
    return _Property(parts[1], parts[2] or "", parts[3]) if parts else None


def property_entity(predicate: str) -> str | None:
    """The IRI that has the label of a `wdt:`, `p:`, `ps:`, `pq:` or `wdno:` term: `wd:P19` for `wdt:P19`."""
    known = _property(predicate)
    return f"{known.base}entity/{known.id}" if known else None


def is_part(iri: str) -> bool:
    """Whether this is a statement or value node, whose facts belong with those of the entity that reaches it."""
    return PART.search(iri) is not None


def is_scaffolding(iri: str, types: Iterable[str]) -> bool:
    """Whether this subject is a reference, a sitelink or a declaration, which JSON does not count as facts either."""
    if _SITELINK.match(iri) and "http://schema.org/Article" in types:
        return True
    return _SCAFFOLDING.match(iri) is not None or _property(iri) is not None


def is_wikibase(description: Description) -> bool:
    if description.subject is None:
        return False
    if is_id_table(description) or any(map(_is_structure, description.facts)):
        return True
    return description.subject.term.startswith(WD) and any(
        f.predicate.term in _OF_THE_RECORD for f in description.facts
    )


def fold(
    description: Description, say_all: bool = False, truthy: bool = False, lang: str = ENGLISH
) -> Description | None:
    """The description as entity JSON would give it, or `None` for a lexeme or an entity that only has names.

    `truthy` tells that the graph has no statement nodes, so that facts which point at the subject hide no qualifiers.
    """
    subject = description.subject
    if subject is None:
        return description
    if is_id_table(description):
        return name_ids(description)
    nodes: dict[str, list[Fact]] = {}
    for fact in description.facts:
        nodes.setdefault(fact.subject.term, []).append(fact)
    own = nodes.get(subject.term, [])
    named = replace(_entity(subject) or subject, ended=subject.ended, end=subject.end)
    skipped = list(description.skipped)
    claims = _claims(own, nodes, skipped)
    others = [fact for fact in own if not _is_structure(fact) and fact.predicate.term not in _OF_THE_RECORD]
    extra = _of_other_subjects(description.facts, named, skipped, truthy)
    if (named.iri or "").startswith(WD + "L") or not (claims or extra or skipped or any(map(_tells, others))):
        return None
    terms, unused = _terms(others, languages(lang))
    unused += (Skipped(fact, "bookkeeping of a wiki page") for fact in own if fact.predicate.term in _OF_THE_RECORD)
    if name := next((fact.object for fact in terms if fact.predicate.term in NAME_PROPERTIES), None):
        label = Label(name.term, primary_language(getattr(name, "language", None)))
        named = replace(named, types=()).labelled(best_label([label, named.whole_label], lang))
    folded = describe_claims(named, [(fact.predicate, fact.object) for fact in terms], claims, say_all, lang)
    return Description(description.id, [*folded.facts, *extra], folded.subject, [*skipped, *folded.skipped, *unused])


def _of_other_subjects(facts: Iterable[Fact], subject: Entity, skipped: list[Skipped], truthy: bool) -> list[Fact]:
    """Facts that point at the subject, and those of blank nodes that another vocabulary hangs under it."""
    kept = []
    for fact in facts:
        if fact.subject.term == subject.term or is_part(fact.subject.term):
            continue
        known = _property(fact.predicate.term)
        if known and known.use == "direct/":
            other = _entity(fact.subject) or fact.subject
            predicate, value = _predicate(fact.predicate), _simple_value(fact.object)
            incoming = Fact(other, predicate, value, fact.graph, (), may_have_ended(predicate, value))
            if reason := value_fault(other) if truthy else "its qualifiers are told under its own subject":
                skipped.append(Skipped(incoming, reason))
            else:
                kept.append(incoming)
        elif not _is_structure(fact):
            kept.append(fact)
    return kept


def _is_structure(fact: Fact) -> bool:
    predicate, value = fact.predicate.term, fact.object.term
    if predicate == _TYPE:
        return value.startswith(_ONTOLOGY) or _property(value) is not None
    return predicate.startswith(_ONTOLOGY) or _property(predicate) is not None


def _tells(fact: Fact) -> bool:
    """An export names and glosses each entity that it mentions, which is no reason to describe them all."""
    return fact.predicate.term not in NAME_PROPERTIES and fact.predicate.term not in (ALIAS, DESCRIPTION)


def _terms(facts: list[Fact], tags: tuple[str, ...]) -> tuple[list[Fact], list[Skipped]]:
    """Of labels, descriptions and aliases, those in the best language there is. Other facts pass through."""
    kept, unused = [], []
    groups: dict[str, list[tuple[int, Fact]]] = {}
    for fact in facts:
        if _tells(fact) or not isinstance(fact.object, Literal):
            kept.append(fact)
        elif (language := (fact.object.language or tags[0]).lower()) in tags:
            groups.setdefault(fact.predicate.term, []).append((tags.index(language), fact))
        else:
            unused.append(Skipped(fact, "another language"))
    terms = []
    for predicate in sorted(groups, key=lambda iri: (NAME_PROPERTIES.get(iri, len(NAME_PROPERTIES)), iri)):
        best = min(rank for rank, _ in groups[predicate])
        for rank, fact in sorted(groups[predicate], key=lambda ranked: ranked[1].object.term):
            if rank == best:
                terms.append(fact)
            else:
                unused.append(Skipped(fact, "another language"))
    return terms + kept, unused


def _claims(own: list[Fact], nodes: _Nodes, skipped: list[Skipped]) -> dict[Entity, list[RankedStatement]]:
    """Full statements where a property has them, else its truthy values."""
    full: dict[str, list[tuple[Entity, RankedStatement]]] = {}
    truthy: dict[str, list[tuple[Entity, RankedStatement]]] = {}
    normalised = set()
    for fact in own:
        absent = fact.predicate.term == _TYPE and isinstance(fact.object, Entity)
        source = fact.object if absent and isinstance(fact.object, Entity) else fact.predicate
        if not (known := _property(source.term)):
            continue
        try:
            if known.use == "direct-normalized/":
                normalised.add(known.id)
            elif known.use in ("direct/", "novalue/"):
                value = Absent() if absent else _simple_value(fact.object)
                claim = RankedStatement(
                    value, graph=fact.graph, may_have_ended=may_have_ended(_predicate(source), value)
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
        claims[_predicate(source)] = [claim for _, claim in group]
    return claims


def _predicate(source: Entity, use: str = "direct/") -> Entity:
    known = _property(source.term)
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
        if fact.predicate.term == _ONTOLOGY + "rank":
            rank = _RANKS.get(fact.object.term, "normal")
        elif fact.predicate.term == _TYPE and isinstance(fact.object, Entity) and _property(fact.object.term):
            absent.append(fact.object)
        elif known := _property(fact.predicate.term):
            key = (known.use.startswith("qualifier"), known.id)
            if known.use in ("statement/", "qualifier/"):
                simple.setdefault(key, []).append((fact.predicate, _simple_value(fact.object)))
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
        qualifiers += [Qualifier(_predicate(source, "qualifier/"), value) for source, value in pairs + unknown]
    return _with_absences(main, rank, qualifiers, absent)


def _with_absences(
    main: Value | None, rank: Rank, qualifiers: list[Qualifier], absent: list[Entity]
) -> RankedStatement | None:
    """A `wdno:` class on a statement stands for its main value if it has none, else for a qualifier."""
    if main is None:
        return RankedStatement(Absent(), rank, None, ordered_qualifiers(qualifiers)) if absent else None
    qualifiers += [Qualifier(_predicate(source, "qualifier/"), Absent()) for source in absent]
    return RankedStatement(main, rank, None, ordered_qualifiers(qualifiers))


def _entity(value: Value | None) -> Entity | None:
    if not isinstance(value, Entity) or not (named := _ENTITY.fullmatch(value.term)):
        return None
    return name_entity(value.term, named[1], value.whole_label, foreign=not value.term.startswith(WD))


def _simple_value(value: Value) -> Value:
    if isinstance(value, Entity):
        if value.blank or "/.well-known/genid/" in value.term:
            return Unknown()
        return _entity(value) or (value if value.label else Literal(value.term, values.URL))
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
    fields = {fact.predicate.term.removeprefix(_ONTOLOGY): fact.object for fact in facts}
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
    return _entity(value) or value
