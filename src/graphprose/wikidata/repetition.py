"""True facts that a reader would not thank us for: old figures, repeated names, a country that is in itself."""

from collections.abc import Iterator

from graphprose.facts import Absent, Entity, Fact, Literal, Role, Skipped, Time, Unknown
from graphprose.facts.labels import primary_language
from graphprose.wikidata.aliases import idle_aliases
from graphprose.wikidata.ids import WD, wikidata_id
from graphprose.wikidata.implications import implied_facts
from graphprose.wikidata.names import DESCRIPTION, idle_names
from graphprose.wikidata.series import rest_of_series

_AREA, _COUNTRY = WD + "P131", WD + "P17"
_CAUSE, _MANNER, _NATURAL = WD + "P509", WD + "P1196", WD + "Q3739104"
# "Oxford is in Oxford" is true of the city and its district, and tells nothing.
_PLACING = {WD + key for key in ("P131", "P36", "P1376", "P159", "P276")}
_RELATIVES, _NOT_YET = (WD + "P40", WD + "P3373", WD + "P1038"), (WD + "P524", WD + "P576", WD + "P582")
"""The second are ends, which go without saying where there is none."""
_CONTINENT, _TRANSCONTINENTAL = WD + "P30", ("Q43", "Q79", "Q159", "Q232")
"""Turkey, Egypt, Russia and Kazakhstan."""
_WIKI_PAGES = ("Category:", "Template:", "Portal:", "Wikipedia:", "Wikidata:", "WikiProject ", "Module:", "List of ")
_NAMESAKE, _SOUNDTRACK, _TIME_ZONE = WD + "P138", WD + "P406", WD + "P421"
_QUALITY, _SUBCLASS, _MOMENT = WD + "P1552", WD + "P279", WD + "P585"
_AT_HOME = {WD + key for key in ("P17", "P131", "P276", "P159", "P931", "P749", "P36", "P361", "P669")}
# Demonyms and common names of taxa, which an item has in dozens of languages.
_TRANSLATED = {WD + "P1549", WD + "P1843"}


def without_repetition(subject: Entity, facts: list[Fact], skipped: list[Skipped], lang: str) -> list[Fact]:
    """The facts worth saying. The rest are added to `skipped`."""
    reasons = dict(
        (
            *_idle_facts(subject, facts, lang),
            *idle_aliases(subject, facts, skipped),
            *idle_names(subject, facts),
            *rest_of_series(facts, skipped),
        )
    )
    if not reasons:
        return facts
    skipped += (Skipped(facts[place], reasons[place]) for place in sorted(reasons))
    return [fact for place, fact in enumerate(facts) if place not in reasons]


def _idle_facts(subject: Entity, facts: list[Fact], lang: str) -> Iterator[tuple[int, str]]:
    is_class = any(fact.predicate.iri == _SUBCLASS for fact in facts)
    implied = implied_facts(facts)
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
        elif iri in (_NAMESAKE, _SOUNDTRACK) and isinstance(value, Entity) and value.label == subject.label:
            yield place, "an item of the same name"
        elif iri == _QUALITY and is_class:
            yield place, "Wikidata's own modelling"
        elif iri == _MOMENT and isinstance(value, Time) and str(value.year) == subject.label:
            yield place, "evident from the name"
        elif iri == _MANNER and isinstance(value, Entity) and any(_implies(cause, value) for cause in causes):
            yield place, "implied by the cause of death"
        elif iri == _CONTINENT and has_one_continent:
            yield place, "implied by its country"
        elif iri in _NOT_YET and subject.types and isinstance(value, Absent):
            yield place, "evident from the rest"
        elif iri in _RELATIVES and isinstance(value, Unknown):
            yield place, "a relative who is not named"
        elif iri == _TIME_ZONE and isinstance(value, Entity) and "/" in (value.label or ""):
            yield place, "external identifier"
        elif iri == _NAMESAKE and _is_named_for_its_place(subject, fact, facts):
            yield place, "evident from the name"
        elif place in implied:
            yield place, "implied by another statement"
        elif iri == _COUNTRY and not fact.qualifiers and value.term in dated_areas:
            yield place, "said with its date by another statement"
        elif iri in _TRANSLATED and isinstance(value, Literal) and primary_language(value.language or lang) != lang:
            yield place, "in another language"


def _is_named_for_its_place(subject: Entity, fact: Fact, facts: list[Fact]) -> bool:
    """Oslo Airport, in Oslo, is named after Oslo."""
    name = fact.object.label if isinstance(fact.object, Entity) else None
    is_there = any(each.predicate.iri in _AT_HOME and each.object == fact.object for each in facts)
    is_there |= any(each.predicate.term == DESCRIPTION and str(name) in each.object.term for each in facts)
    return is_there and bool(name) and set(str(name).split()) - {"of"} <= set((subject.label or "").split())


def _implies(cause: str, manner: Entity) -> bool:
    return manner.iri == _NATURAL or str(manner.label) in cause or (manner.label == "accident" and "collision" in cause)


def _has_only_a_start(fact: Fact) -> bool:
    return bool(fact.qualifiers) and all(qualifier.role is Role.START for qualifier in fact.qualifiers)
