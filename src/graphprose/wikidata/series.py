"""Runs of values of which a lead gives one: a film's releases, a town's censuses, a program's versions."""

from collections.abc import Iterator

from graphprose.facts import Fact, Quantity, Role, Skipped, Time
from graphprose.wikidata.ids import WD

_LONGEST_SERIES = 3
_PUBLISHED, _VERSION, _WEBSITE = WD + "P577", WD + "P348", WD + "P856"


def rest_of_series(facts: list[Fact], skipped: list[Skipped]) -> Iterator[tuple[int, str]]:
    yield from _old_figures(facts)
    yield from _later_releases(facts)
    yield from _old_versions(facts, skipped)
    yield from _further_pages(facts)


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
        if len(days) > _LONGEST_SERIES or len({facts[place].object.term for place in days}) == 1:
            latest = max(days.values())
            yield from ((place, "a later figure is given") for place, day in days.items() if day < latest)


def _old_versions(facts: list[Fact], skipped: list[Skipped]) -> Iterator[tuple[int, str]]:
    """The date of a version is a qualifier that is not said."""
    versions = {place: fact.object.term for place, fact in enumerate(facts) if fact.predicate.iri == _VERSION}
    if len(versions) > _LONGEST_SERIES:
        days = {
            each.fact.object.term: (time.year, time.month, time.day)
            for each in skipped
            for qualifier in each.fact.qualifiers
            if each.fact.predicate.iri == _VERSION
            and qualifier.predicate.iri == _PUBLISHED
            and isinstance(time := qualifier.object, Time)
        }
        dated = {place: days[version] for place, version in versions.items() if version in days}
        latest = max(dated.values(), default=None)
        yield from ((place, "a later version is given") for place, day in dated.items() if day != latest)


def _further_pages(facts: list[Fact]) -> Iterator[tuple[int, str]]:
    """A website is often listed once for each of its languages."""
    pages = [(fact.object.term, place) for place, fact in enumerate(facts) if fact.predicate.iri == _WEBSITE]
    hosts = set()
    for address, place in sorted(pages, key=lambda each: (len(each[0]), each[0])) if len(pages) > 1 else ():
        host = address.partition("://")[2].partition("/")[0].removeprefix("www.")
        if host in hosts and not facts[place].qualifiers:
            yield place, "another page of the same website"
        elif not facts[place].qualifiers:
            hosts.add(host)
