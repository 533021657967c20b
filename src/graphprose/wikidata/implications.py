"""Statements that another statement of the same item implies, as an award implies its nomination."""

import re
from collections.abc import Callable, Iterator

from graphprose.facts import Entity, Fact, Precision, Quantity, Role, Time, Value
from graphprose.wikidata.ids import WD, wikidata_id
from graphprose.wikidata.names import DESCRIPTION

# The first property adds nothing where one of the others has the same value, as a location does beside an area.
_IMPLIED_BY = {
    WD + key: [WD + each for each in others.split()]
    for key, others in {
        "P131": "P17 P1376 P159",
        "P276": "P131 P159 P17 P195 P706",
        "P1412": "P103 P6886",
        "P2936": "P37",
        "P361": "P279 P463 P131 P179 P749 P17 P30 P206 P706 P4552 P8345 P3450 P118 P59",
        "P527": "P150 P355",
        "P1830": "P355 P1056 P527 P115 P1716",
        "P127": "P749",
        "P279": "P171",
        "P17": "P495",
        "P1001": "P17",
        "P138": "P825",
        "P417": "P825",
        "P607": "P361",
        "P1867": "P1831",
        "P240": "P238",
        "P291": "P159",
        "P1050": "P509",
        "P206": "P403",
        "P6886": "P103",
        "P407": "P364",
        "P1532": "P27",
        "P205": "P17",
        "P921": "P31 P136 P180",
        "P36": "P159",
        "P706": "P4552",
        "P8345": "P179",
        "P937": "P108",
        "P2541": "P17",
        "P1066": "P184",
        "P802": "P185",
        "P366": "P2868",
    }.items()
}
_OF_A_CAREER = ("P39", "P54", "P69", "P108", "P166", "P937", "P1411")
"""A bare statement of these adds nothing to one that has the same value, with its dates."""
_VOICE = WD + "Q17172850"
_CELSIUS, _FAHRENHEIT = WD + "Q25267", WD + "Q42289"
_REGIONS = ("County", "District", "Governorate", "Municipality", "Oblast", "Prefecture", "Province", "Region")
_CONTINENTS, _QUARTERS = ("Africa", "Asia", "Europe"), ("Central", "Eastern", "Northern", "Southern", "Western")
_IDLE_IN_A_SPORT = ("association", "racing", "sport")

ByProperty = dict[str, list[Fact]]


def implied_facts(facts: list[Fact]) -> set[int]:
    """Their places."""
    current = {(f.predicate.iri, f.object.term) for f in facts if all(q.role is Role.START for q in f.qualifiers)}
    by_property: ByProperty = {}
    for fact in facts:
        by_property.setdefault(wikidata_id(fact.predicate) or fact.predicate.term, []).append(fact)
    detailed = {(key, fact.object.term) for key in _OF_A_CAREER for fact in by_property.get(key, ()) if fact.qualifiers}
    implied = set()
    for place, fact in enumerate(facts):
        others, test = _IMPLIED_BY.get(fact.predicate.iri or "", ()), _TESTS.get(wikidata_id(fact.predicate))
        is_repeated = others and not fact.qualifiers and any((each, fact.object.term) in current for each in others)
        is_repeated = is_repeated or (
            not fact.qualifiers and (wikidata_id(fact.predicate), fact.object.term) in detailed
        )
        if is_repeated or (test and (test in _OF_DATED or not fact.qualifiers) and test(fact, by_property)):
            implied.add(place)
    return implied


def _values(by_property: ByProperty, *properties: str) -> Iterator[Value]:
    return (fact.object for each in properties for fact in by_property.get(each, ()))


def _words(value: Value) -> str:
    return value.label or "" if isinstance(value, Entity) else value.term


def _is_placed_already(place: Fact, by_property: ByProperty) -> bool:
    """By the seat, or by a place within it: Europe by Eastern Europe, and Minsk Region by Minsk."""
    if any((each.object, each.qualifiers) == (place.object, place.qualifiers) for each in by_property.get("P159", ())):
        return True
    name, others = _words(place.object), [_words(each) for each in _values(by_property, wikidata_id(place.predicate))]
    town, _, noun = name.rpartition(" ")
    is_around = (noun in _REGIONS and town in others) or any(
        f"{each} {name}" in others for each in _QUARTERS if name in _CONTINENTS
    )
    return is_around and not place.qualifiers


def _is_in_the_description(fact: Fact, by_property: ByProperty) -> bool:
    return any(_words(fact.object) in each.term for each in _values(by_property, DESCRIPTION))


def _is_what_it_is_called(fact: Fact, by_property: ByProperty) -> bool:
    """A "medication for pain" needs no "is used as a medication"."""
    name = _words(fact.object)
    return bool(name) and any(f"{each.term} ".startswith(name + " ") for each in _values(by_property, DESCRIPTION))


def _is_a_counted_season(part: Fact, by_property: ByProperty) -> bool:
    """A series that has three seasons includes its "season 1"."""
    return "P2437" in by_property and _words(part.object).startswith(f"{part.subject.label}, season ")


def _is_the_employer(place: Fact, by_property: ByProperty) -> bool:
    return _is_placed_already(place, by_property) or (
        not place.qualifiers and place.object in _values(by_property, "P108")
    )


def _is_given_in_celsius(point: Fact, by_property: ByProperty) -> bool:
    """To within a degree."""
    given = [each for each in _values(by_property, wikidata_id(point.predicate)) if isinstance(each, Quantity)]
    celsius = [float(each.term) for each in given if each.unit and each.unit.iri == _CELSIUS]
    own = point.object
    if not (isinstance(own, Quantity) and own.unit and own.unit.iri == _FAHRENHEIT):
        return False
    return any(abs((float(own.term) - 32) / 1.8 - each) <= 1 for each in celsius)


def _is_the_parent(whole: Fact, by_property: ByProperty) -> bool:
    is_lasting = all(each.role is Role.DETAIL for each in whole.qualifiers)
    return is_lasting and any(
        each.object == whole.object and not each.qualifiers for each in by_property.get("P749", ())
    )


def _was_won(nomination: Fact, by_property: ByProperty) -> bool:
    """The same award in the same year, for the same work."""

    def occasion(fact: Fact) -> set[object]:
        return {each.object.year if isinstance(each.object, Time) else each.object for each in fact.qualifiers}

    awards = (each for each in by_property.get("P166", ()) if each.object == nomination.object)
    return any(occasion(nomination) <= occasion(each) for each in awards)


def _has_a_school(degree: Fact, by_property: ByProperty) -> bool:
    return any(one.object == degree.object for each in by_property.get("P69", ()) for one in each.qualifiers)


def _gave_a_degree(school: Fact, by_property: ByProperty) -> bool:
    return any(one.object == school.object for each in by_property.get("P512", ()) for one in each.qualifiers)


def _has_a_team(country: Fact, by_property: ByProperty) -> bool:
    return any(_words(each).startswith(_words(country.object)) for each in _values(by_property, "P54"))


def _is_of_the_calling(sport: Fact, by_property: ByProperty) -> bool:
    """Nobody needs telling the sport of a swimmer or of a football club."""
    said = " ".join(map(_words, _values(by_property, "P31", "P106", DESCRIPTION))).lower()
    stems = [
        each.removesuffix("ing")[:4] for each in _words(sport.object).lower().split() if each not in _IDLE_IN_A_SPORT
    ]
    return bool(stems) and all(re.search(rf"\b{re.escape(each)}", said) for each in stems)


def _has_a_day_of_birth(_: Fact, by_property: ByProperty) -> bool:
    return any(isinstance(each, Time) and each.precision >= Precision.DAY for each in _values(by_property, "P569"))


def _has_a_voice_type(instrument: Fact, by_property: ByProperty) -> bool:
    return isinstance(instrument.object, Entity) and instrument.object.iri == _VOICE and "P412" in by_property


def _is_in_the_address(code: Fact, by_property: ByProperty) -> bool:
    return any(f" {code.object.term} " in f" {each.term.replace(',', ' ')} " for each in _values(by_property, "P6375"))


def _dated_by(*properties: str) -> Callable[[Fact, ByProperty], bool]:
    def is_dated(fact: Fact, by_property: ByProperty) -> bool:
        dates = (each.object for key in properties for each in by_property.get(key, ()) if not each.qualifiers)
        return any(falls_in(each, fact.object) for each in dates)

    return is_dated


def falls_in(day: Value, period: Value) -> bool:
    if not (isinstance(day, Time) and isinstance(period, Time)):
        return False
    parts = period.precision - Precision.YEAR + 1
    given = (day.year, day.month, day.day)[:parts] == (period.year, period.month, period.day)[:parts]
    return parts > 0 and day.precision >= period.precision and given


_TESTS: dict[str, Callable[[Fact, ByProperty], bool]] = {
    "P69": _gave_a_degree,
    "P131": _is_placed_already,
    "P276": _is_placed_already,
    "P291": _is_placed_already,
    "P551": _is_placed_already,
    "P915": _is_placed_already,
    "P931": _is_in_the_description,
    "P937": _is_the_employer,
    "P527": _is_a_counted_season,
    "P366": _is_what_it_is_called,
    "P2868": _is_what_it_is_called,
    "P2101": _is_given_in_celsius,
    "P2102": _is_given_in_celsius,
    "P281": _is_in_the_address,
    "P361": _is_the_parent,
    "P512": _has_a_school,
    # An inception beside an opening or a first record, and an event's point in time beside its start or its end.
    "P571": _dated_by("P1619", "P1249"),
    "P585": _dated_by("P580", "P582"),
    "P641": _is_of_the_calling,
    "P1303": _has_a_voice_type,
    "P1411": _was_won,
    "P1532": _has_a_team,
    "P3150": _has_a_day_of_birth,
}
_OF_DATED = (_is_the_employer, _is_given_in_celsius, _is_placed_already, _is_in_the_address, _is_the_parent, _was_won)
"""These hold of a statement with qualifiers too. The others hold only of a statement that has none."""
