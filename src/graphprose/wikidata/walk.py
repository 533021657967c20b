"""A run of IDs or labels read as a walk: thing, property, thing, property, thing."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts import Description, Entity, Fact, Precision, Time, Value
from graphprose.facts.labels import FindLabel
from graphprose.wikidata import values
from graphprose.wikidata.ids import WD, id_named, name_entity, parse_id, wikidata_id

_DATE = re.compile(r"(?P<year>[+-]?\d{1,12})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d)(?:T00:00:00Z)?)?)?", re.ASCII)
_NUMBER = re.compile(r"[+-]?\d[\d,]*(?:\.\d+)?", re.ASCII)
_AMOUNT = re.compile(r"[+-]?\d+(?:\.\d+)?", re.ASCII)
_YEAR = re.compile(r"[12]\d{3}", re.ASCII)
_DATE_PLACEHOLDER = "XMLSchema#dateTime"
_DATE_PROPERTIES = {
    *("P569", "P570", "P571", "P575", "P576", "P577", "P580", "P582", "P585", "P606", "P619", "P620", "P729"),
    *("P730", "P746", "P1191", "P1249", "P1317", "P1619", "P1636", "P2031", "P2032", "P2669", "P2754", "P3999"),
    *("P4602", "P6949", "P7588"),
}
_OF_PEOPLE = "P50 P57 P58 P86 P87 P110 P161 P344 P488 P655 P676 P725 P1040"
_OF_THINGS = """P53 P69 P81 P102 P108 P118 P123 P135 P136 P144 P159 P166 P171 P176 P179 P195 P206 P241 P264 P272 P276
P279 P355 P361 P397 P400 P403 P452 P463 P551 P607 P610 P641 P706 P749 P800 P937 P974 P1056 P1344 P1376 P1411
P1433 P1830"""
_RANGES = dict.fromkeys(_OF_PEOPLE.split(), "Q5") | dict.fromkeys(_OF_THINGS.split(), "Q35120")
"""What a property's values are, which settles whether a relative clause takes "who" or "which"."""


def is_placeholder(term: str) -> bool:
    """Whether it is the mark that Lay's corpus puts for a date, bare, in angle brackets or as a whole IRI."""
    return term.removesuffix(">").endswith(_DATE_PLACEHOLDER)


def name_terms(terms: Sequence[str], label: FindLabel, foreign: bool) -> list[Entity]:
    """Each term as an entity. An ID that nothing names has no label."""
    return [
        name_entity(entity_id, entity_id, label(entity_id), foreign=foreign)
        if (entity_id := parse_id(term))
        else Entity(term, term)
        for term in terms
    ]


def why_not_a_walk(terms: Sequence[str]) -> str | None:
    """What is wrong with the order of the terms, whatever their labels, if anything is."""
    for place, term in enumerate(terms):
        letter = (parse_id(term) or " ")[0]
        if is_placeholder(term):
            return f"term {place + 1} stands for a date but does not give it"
        if place % 2 and (letter == "Q" or _DATE.fullmatch(term) or _NUMBER.fullmatch(term)):
            return f"term {place + 1}, {term!r}, should be a property"
        if not place % 2 and (letter == "P" or _is_misplaced_property(terms, place)):
            return f"term {place + 1}, {term!r}, is a property where a thing should be"
    if len(terms) < 3:
        return "it has fewer than three terms"
    return None if len(terms) % 2 else f"it ends with the property {terms[-1]!r}, which has no value"


def _is_misplaced_property(terms: Sequence[str], place: int) -> bool:
    """Many names, such as "country", are both a property and a thing. A proper name beside one settles it."""
    neighbours = [*terms[max(place - 1, 0) : place], *terms[place + 1 : place + 2]]
    return bool(id_named(terms[place], "P")) and any(
        term.istitle() and not parse_id(term) and not id_named(term.lower(), "P") for term in neighbours
    )


def read_walk(walk_id: str, terms: Sequence[Entity]) -> Description:
    """Each property leads on from the last thing before it. A date or a number is no thing, and leads nowhere."""
    subject, facts = _known_as(terms[0], "Q"), []
    for place in range(1, len(terms), 2):
        predicate = _known_as(terms[place], "P")
        value = _value(terms[place + 1], predicate)
        if isinstance(value, Entity) and value.label and (kind := _RANGES.get(wikidata_id(predicate))):
            value = replace(value, types=(WD + kind,))
        facts.append(Fact(subject, predicate, value))
        if isinstance(value, Entity) and not _NUMBER.fullmatch(value.term):
            subject = value
        elif isinstance(value, Entity) and _YEAR.fullmatch(value.term) and place + 2 < len(terms):
            remedy = "Put it last, or give its ID if it is a thing."
            raise InputError(f"{value.term} could be a number or a name, so what follows is ambiguous", remedy=remedy)
    return Description(walk_id, facts)


def _known_as(entity: Entity, letter: str) -> Entity:
    """The label of a built-in property or item is as good as its ID."""
    if entity.iri or parse_id(entity.term):
        return entity
    namesake = id_named(entity.term, letter)
    return Entity(entity.term, entity.label, namesake and WD + namesake)


def _value(entity: Entity, predicate: Entity) -> Value:
    date = _DATE.fullmatch(entity.term)
    if not date or not (date["month"] or wikidata_id(predicate) in _DATE_PROPERTIES):
        # With no label it is read by its look, as a table's cell is.
        return Entity(entity.term) if _AMOUNT.fullmatch(entity.term) else _known_as(entity, "Q")
    try:
        time = values.json_time(f"{date['year']}-{date['month'] or '00'}-{date['day'] or '00'}", Precision.DAY, "")
    except ValueError:
        time = None
    if time is None or not time.year:
        raise InputError(f"{entity.term} is not a date", remedy="Write dates as 1961-08-04, 1961-08 or 1961.")
    return Time(entity.term, time.year, time.month, time.day, time.precision)
