"""An item's names that only repeat another, or are only there to be searched for."""

import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher

from graphprose.facts import Entity, Fact, Literal
from graphprose.wikidata.ids import WD

ALIAS = "http://www.w3.org/2004/02/skos/core#altLabel"
DESCRIPTION = "http://schema.org/description"
_SHORT_NAME, _LONGEST_CODE = WD + "P1813", 3
FOR_SEARCHING = "an alias for searching"
_RESPELT = 0.8
_NATIVE_NAMES, _FULL_NAMES = {WD + "P1559", WD + "P1705"}, {WD + "P1477", WD + "P1559"}
# Given names, family names, patronymics and the parts of a Roman name.
_NAME_PARTS = {WD + key for key in ("P735", "P734", "P1950", "P6978", "P7377", "P5056", "P2358", "P2359", "P2365")}
# Official, birth, native and short names, nicknames, pseudonyms, titles, and the names of taxa and of drugs.
NAMES = {WD + key for key in "P225 P742 P1448 P1449 P1476 P1477 P1559 P1705 P1813 P1843 P2275 P2561".split()}  # noqa: SIM905
_PSEUDONYM, _FAMILY_NAME, _COMMON_NAME = WD + "P742", WD + "P734", WD + "P1843"


def idle_names(subject: Entity, facts: list[Fact]) -> Iterator[tuple[int, str]]:
    label = subject.label or ""
    native = {_language(fact) for fact in facts if fact.predicate.iri in _NATIVE_NAMES}
    others = (fact.object.term for fact in facts if fact.predicate.iri in _FULL_NAMES or fact.predicate.term == ALIAS)
    full = {word for name in others for word in words_of(name)}
    has_plain_pseudonym = any(fact.predicate.iri == _PSEUDONYM and is_latin(fact.object.term) for fact in facts)
    seen = {letters_of(label)}
    for place, fact in enumerate(facts):
        iri, value = fact.predicate.iri, fact.object
        if iri in _NAME_PARTS and isinstance(value, Entity):
            part = letters_of((value.label or "").partition(" (")[0])
            # The text calls a person by a family name that the label holds.
            if iri == _FAMILY_NAME and f" {value.label} " in f" {label} " and not fact.qualifiers:
                continue
            if any(is_respelt(part, word) for word in words_of(label.replace("-", " ")) | words_of(label)):
                yield place, "part of the label"
            elif part in full:
                yield place, "part of another name"
        elif iri in NAMES and isinstance(value, Literal):
            letters = letters_of(value.term)
            if not letters or (iri == _SHORT_NAME and len(value.term) <= _LONGEST_CODE and value.term.istitle()):
                yield place, FOR_SEARCHING
            elif iri in _NATIVE_NAMES and words_of(value.term) < words_of(label) and is_latin(value.term):
                yield place, "part of the label"
            elif letters in seen and not fact.qualifiers:
                yield place, "the same as the label" if letters == letters_of(label) else "the same as another name"
            elif (native and _language(fact) not in {*native, "en", "mul"} and iri != _COMMON_NAME) or (
                iri == _PSEUDONYM and has_plain_pseudonym and not is_latin(value.term)
            ):
                yield place, "in another language"
            elif not fact.qualifiers:
                seen.add(letters)


def is_latin(name: str) -> bool:
    return letters_of(name)[:1].isascii()


def is_respelt(letters: str, other: str) -> bool:
    return letters == other or (letters[:1] == other[:1] and SequenceMatcher(None, letters, other).ratio() >= _RESPELT)


def _language(fact: Fact) -> str:
    return (fact.object.language or "en").partition("-")[0] if isinstance(fact.object, Literal) else "en"


def words_of(name: str) -> set[str]:
    """Without initials."""
    return {letters for word in name.split() if len(letters := letters_of(word)) > 1}


def letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold().removeprefix("the ")))
