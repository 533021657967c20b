"""True facts that a reader would not thank us for: old figures, repeated names, a country that is in itself."""

from collections.abc import Iterator

from graphprose.facts import Absent, Entity, Fact, Literal, Quantity, Role, Skipped, Time, Unknown
from graphprose.facts.labels import primary_language
from graphprose.wikidata.ids import WD, wikidata_id
from graphprose.wikidata.names import idle_aliases, idle_names

_LONGEST_SERIES = 3
_AREA, _COUNTRY = WD + "P131", WD + "P17"
_YEAR = 9
"""The precision of a year. A month's and a day's follow it."""
_PUBLISHED, _CAUSE, _MANNER, _NATURAL = WD + "P577", WD + "P509", WD + "P1196", WD + "Q3739104"
# The first property adds nothing where one of the others has the same value, as a location does beside an area.
_IMPLIED_BY = {
    WD + key: [WD + each for each in others.split()]
    for key, others in {
        "P131": "P17 P1376 P159",
        "P276": "P131 P159 P17",
        "P1412": "P103 P6886",
        "P2936": "P37",
        "P361": "P463 P131 P179 P749",
        "P527": "P150 P355",
        "P1830": "P355 P1056",
        "P127": "P749",
        "P279": "P171",
        "P17": "P495",
        "P1001": "P17",
    }.items()
}
# "Oxford is in Oxford" is true of the city and its district, and tells nothing.
_PLACING = {WD + key for key in ("P131", "P36", "P1376", "P159", "P276")}
_RELATIVES, _NOT_YET = (WD + "P40", WD + "P3373", WD + "P1038"), (WD + "P524", WD + "P576", WD + "P582")
"""The second are ends, which go without saying where there is none."""
_CONTINENT, _TRANSCONTINENTAL = WD + "P30", ("Q43", "Q79", "Q159", "Q232")
"""Turkey, Egypt, Russia and Kazakhstan."""
_WIKI_PAGES = ("Category:", "Template:", "Portal:", "Wikipedia:", "Wikidata:", "WikiProject ", "Module:")
# A date adds nothing where one of the others gives it: an event's point in time, and an inception beside an opening.
_DATED_BY = {WD + "P585": (WD + "P580", WD + "P582"), WD + "P571": (WD + "P1619",)}
_POSTAL_CODE, _ADDRESS = WD + "P281", WD + "P6375"
# Demonyms and common names of taxa, which an item has in dozens of languages.
_TRANSLATED = {WD + "P1549", WD + "P1843"}


def without_repetition(subject: Entity, facts: list[Fact], skipped: list[Skipped], lang: str) -> list[Fact]:
    """The facts worth saying. The rest are added to `skipped`."""
    reasons = dict(
        (
            *_idle_facts(subject, facts, lang),
            *idle_aliases(subject, facts),
            *idle_names(subject, facts),
            *_old_figures(facts),
            *_later_releases(facts),
        )
    )
    if not reasons:
        return facts
    skipped += (Skipped(facts[place], reasons[place]) for place in sorted(reasons))
    return [fact for place, fact in enumerate(facts) if place not in reasons]


def _idle_facts(subject: Entity, facts: list[Fact], lang: str) -> Iterator[tuple[int, str]]:
    current = {(f.predicate.iri, f.object.term) for f in facts if all(q.role is Role.START for q in f.qualifiers)}
    causes = [
        fact.object.label or "" for fact in facts if fact.predicate.iri == _CAUSE and isinstance(fact.object, Entity)
    ]
    countries = {
        wikidata_id(fact.object) for fact in facts if fact.predicate.iri == _COUNTRY and isinstance(fact.object, Entity)
    }
    has_one_continent = bool(countries) and countries.isdisjoint({*_TRANSCONTINENTAL, wikidata_id(subject)})
    dated_areas = {f.object.term for f in facts if f.predicate.iri == _AREA and _has_only_a_start(f)}
    for place, fact in enumerate(facts):
        iri, value = fact.predicate.iri, fact.object
        if iri == _COUNTRY and value.term == subject.term:
            yield place, "the subject itself"
        elif isinstance(value, Entity) and (value.label or "").startswith(_WIKI_PAGES) and value.iri:
            yield place, "a link within Wikimedia"
        elif iri in _PLACING and isinstance(value, Entity) and value.label == subject.label:
            yield place, "a place of the same name"
        elif iri == _MANNER and isinstance(value, Entity) and any(_implies(cause, value) for cause in causes):
            yield place, "implied by the cause of death"
        elif iri == _CONTINENT and has_one_continent:
            yield place, "implied by its country"
        elif iri in _NOT_YET and subject.types and isinstance(value, Absent):
            yield place, "evident from the rest"
        elif iri in _RELATIVES and isinstance(value, Unknown):
            yield place, "a relative who is not named"
        elif not fact.qualifiers and _is_implied(fact, facts, current):
            yield place, "implied by another statement"
        elif iri == _COUNTRY and not fact.qualifiers and value.term in dated_areas:
            yield place, "said with its date by another statement"
        elif iri in _TRANSLATED and isinstance(value, Literal) and primary_language(value.language or lang) != lang:
            yield place, "in another language"


def _is_implied(fact: Fact, facts: list[Fact], current: set[tuple[str | None, str]]) -> bool:
    iri, value = fact.predicate.iri, fact.object
    if iri in _IMPLIED_BY:
        return any((each, value.term) in current for each in _IMPLIED_BY[iri])
    if iri == _POSTAL_CODE:
        addresses = (each.object.term.replace(",", " ") for each in facts if each.predicate.iri == _ADDRESS)
        return any(f" {value.term} " in f" {each} " for each in addresses)
    if iri not in _DATED_BY or not isinstance(value, Time):
        return False
    dates = (each.object for each in facts if each.predicate.iri in _DATED_BY[iri] and not each.qualifiers)
    return any(isinstance(each, Time) and _falls_in(each, value) for each in dates)


def _falls_in(day: Time, period: Time) -> bool:
    parts = period.precision - _YEAR + 1
    given = (day.year, day.month, day.day)[:parts] == (period.year, period.month, period.day)[:parts]
    return parts > 0 and day.precision >= period.precision and given


def _implies(cause: str, manner: Entity) -> bool:
    return manner.iri == _NATURAL or str(manner.label) in cause or (manner.label == "accident" and "collision" in cause)


def _later_releases(facts: list[Fact]) -> Iterator[tuple[int, str]]:
    """A film has a date for each country, and a lead gives the first."""
    days = {
        place: (time.year, time.month or 13, time.day or 32)
        for place, fact in enumerate(facts)
        if fact.predicate.iri == _PUBLISHED and isinstance(time := fact.object, Time)
    }
    if len(days) > _LONGEST_SERIES:
        first = min(days.values())
        yield from ((place, "an earlier release is given") for place, day in days.items() if day > first)


def _has_only_a_start(fact: Fact) -> bool:
    return bool(fact.qualifiers) and all(qualifier.role is Role.START for qualifier in fact.qualifiers)


def _old_figures(facts: list[Fact]) -> Iterator[tuple[int, str]]:
    """Of a long run of dated figures, such as fifty censuses, a lead gives the last."""
    series: dict[tuple[object, ...], dict[int, tuple[int, int, int]]] = {}
    for place, fact in enumerate(facts):
        if fact.qualifiers and isinstance(fact.object, Quantity):
            scope = (fact.predicate, *(q for q in fact.qualifiers if q.role in (Role.PART, Role.DETAIL)))
            for qualifier in fact.qualifiers:
                if qualifier.role is Role.MOMENT and isinstance(time := qualifier.object, Time):
                    series.setdefault(scope, {})[place] = time.year, time.month, time.day
    for days in series.values():
        if len(days) > _LONGEST_SERIES:
            latest = max(days.values())
            yield from ((place, "a later figure is given") for place, day in days.items() if day < latest)
