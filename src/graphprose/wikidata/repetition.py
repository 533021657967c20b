"""True facts that a reader would not thank us for: old figures, repeated names, a country that is in itself."""

import unicodedata
from collections.abc import Iterator

from graphprose.facts import Entity, Fact, Literal, Quantity, Role, Skipped, Time
from graphprose.wikidata.ids import WD

ALIAS = "http://www.w3.org/2004/02/skos/core#altLabel"

_LONGEST_SERIES = 3
_FOR_SEARCHING = "an alias for searching"
_AREA, _COUNTRY, _GIVEN_NAME, _SHORT_NAME = WD + "P131", WD + "P17", WD + "P735", WD + "P1813"
# An administrative area adds nothing if it is the country, nor a language if it is the native or the official one.
_IMPLIED_BY = {_AREA: _COUNTRY, WD + "P1412": WD + "P103", WD + "P2936": WD + "P37"}
# Official, birth, native and short names, nicknames, titles and taxon names.
_NAMES = {WD + key for key in ("P225", "P1448", "P1449", "P1476", "P1477", "P1559", "P1705", "P1813", "P2561")}
_SYMBOLS = {WD + "P246", WD + "P274"}
# Demonyms and common names of taxa, which an item has in dozens of languages.
_TRANSLATED = {WD + "P1549", WD + "P1843"}


def without_repetition(subject: Entity, facts: list[Fact], skipped: list[Skipped]) -> list[Fact]:
    """The facts worth saying. The rest are added to `skipped`."""
    reasons = dict((*_idle_facts(subject, facts), *_idle_aliases(subject, facts), *_old_figures(facts)))
    if not reasons:
        return facts
    skipped += (Skipped(facts[place], reasons[place]) for place in sorted(reasons))
    return [fact for place, fact in enumerate(facts) if place not in reasons]


def _idle_facts(subject: Entity, facts: list[Fact]) -> Iterator[tuple[int, str]]:
    current = {(f.predicate.iri, f.object.term) for f in facts if all(q.role is Role.START for q in f.qualifiers)}
    dated_areas = {f.object.term for f in facts if f.predicate.iri == _AREA and _has_only_a_start(f)}
    for place, fact in enumerate(facts):
        iri, value = fact.predicate.iri, fact.object
        if iri == _COUNTRY and value.term == subject.term:
            yield place, "the subject itself"
        elif iri in _NAMES and value.term == subject.label and not fact.qualifiers:
            yield place, "the same as the label"
        elif iri == _SHORT_NAME and not _letters(value.term):
            yield place, _FOR_SEARCHING
        elif iri == _GIVEN_NAME and isinstance(value, Entity) and value.label in (subject.label or "").split():
            yield place, "part of the label"
        elif iri in _IMPLIED_BY and not fact.qualifiers and (_IMPLIED_BY[iri], value.term) in current:
            yield place, "implied by another statement"
        elif iri == _COUNTRY and not fact.qualifiers and value.term in dated_areas:
            yield place, "said with its date by another statement"
        elif iri in _TRANSLATED and isinstance(value, Literal) and (value.language or "en").partition("-")[0] != "en":
            yield place, "in another language"


def _has_only_a_start(fact: Fact) -> bool:
    return bool(fact.qualifiers) and all(qualifier.role is Role.START for qualifier in fact.qualifiers)


def _idle_aliases(subject: Entity, facts: list[Fact]) -> Iterator[tuple[int, str]]:
    """Aliases are there to be searched for, so many are respellings, codes and emoji."""
    aliases = [(place, fact.object.term) for place, fact in enumerate(facts) if fact.predicate.term == ALIAS]
    if not aliases:
        return
    label = subject.label or ""
    names = (fact.object.term for fact in facts if fact.predicate.iri in _NAMES or fact.predicate.iri in _SYMBOLS)
    seen = {_letters(name) for name in (label, *names)}
    for place, alias in aliases:
        letters = _letters(alias)
        if not letters or letters in seen or (alias.islower() and label[:1].isupper()) or alias.startswith(label + ","):
            yield place, _FOR_SEARCHING
        seen.add(letters)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().removeprefix("the ")))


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
