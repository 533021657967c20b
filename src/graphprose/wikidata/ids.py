"""Entity IDs, and the built-in names of those that the lexicon knows."""

import re
from functools import cache, lru_cache

from graphprose.facts import Entity
from graphprose.facts.labels import ENGLISH, UNMARKED, Label
from graphprose.lang import language
from graphprose.lazy_patterns import lazy_pattern

WD = "http://www.wikidata.org/entity/"

_IDENTIFIER_NAME = lazy_pattern(r"\b(?:ID|iD|id|[Ii]dentifier|username|subreddit|entity code)\b|\A[A-Z][A-Z0-9-]{2,}\Z")
_LANGUAGE = language()
_WRITTEN_ID = lazy_pattern(
    r"(?:wdt?:|https?://(?:www\.|m\.)?wikidata\.org/(?:entity/|prop/direct/|wiki/(?:Property:)?))?([PQ][1-9][0-9]*)",
    re.IGNORECASE,
)


def parse_id(text: str) -> str | None:
    """The ID in `Q42`, `q42`, `wd:Q42`, or the IRI or page address of an item or property."""
    written = _WRITTEN_ID.fullmatch(text.strip())
    return written[1].upper() if written else None


def wikidata_id(entity: Entity) -> str:
    """What Wikidata calls this entity, or nothing if it is only another Wikibase's."""
    return entity.iri.removeprefix(WD) if entity.iri else ""


def name_entity(term: str, entity_id: str, label: Label | None, *, foreign: bool = False) -> Entity:
    """An entity as the engine needs it. Another Wikibase's IDs mean nothing to us, so there the label decides."""
    if foreign:
        namesake = id_named(label.english or label.text, entity_id[0]) if label else None
        return Entity(term, iri=namesake and WD + namesake).labelled(label)
    if not label:
        label = built_in_label(entity_id)
    elif not label.english and label.language not in (ENGLISH, *UNMARKED) and (known := built_in_label(entity_id)):
        label = label._replace(english=known.text)
    return Entity(term, iri=WD + entity_id).labelled(label)


@lru_cache(maxsize=1 << 14)
def names_an_identifier(label: str | None) -> bool:
    return bool(label and _IDENTIFIER_NAME.search(label))


def built_in_label(entity_id: str) -> Label | None:
    names = _LANGUAGE.wikidata_names.get(entity_id)
    return Label(names[0], _LANGUAGE.code) if names else None


def id_named(label: str, letter: str) -> str | None:
    """The built-in property (letter P) or item (letter Q) with this name."""
    return _ids_by_name().get((letter, label))


@cache
def _ids_by_name() -> dict[tuple[str, str], str]:
    return {(entity_id[0], name): entity_id for entity_id, names in _LANGUAGE.wikidata_names.items() for name in names}
