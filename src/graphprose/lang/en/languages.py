"""The English names of languages and of countries' people."""

from functools import cache

from graphprose.facts.values import Datum, Name
from graphprose.lang import language
from graphprose.lang.en.words import country_adjectives
from graphprose.lazy_patterns import lazy_pattern

_FORMATS = language("en").formats
_TAG = lazy_pattern(r"[a-z]{2,3}(?:-[A-Za-z]{2,4})?")
_IRI = lazy_pattern(r"https?://(?:id\.loc\.gov/vocabulary/iso639-[12]|lexvo\.org/id/iso639-[13])/([a-z]{2,3})")


def language_of(value: Datum) -> str:
    """ "English" from `en`, from a standard IRI, or from "English language"."""
    coded = _IRI.fullmatch(value.written)
    tag = coded[1] if coded else value.written
    return (_TAG.fullmatch(tag) and language_name(tag)) or value.text.removesuffix(" language")


def is_language(name: Name) -> bool:
    text = name.text
    if text.endswith((" language", " languages")) or text in _adjectives() or name.cased:
        return True
    return language_of(name) != text or any(word in _FORMATS.language_names.values() for word in (text, *text.split()))


def language_name(tag: str) -> str | None:
    names = _FORMATS.language_names
    code, _, region = tag.partition("-")
    name = names.get(code.lower())
    return names.get(f"{code.lower()}_{region.upper()}") or (f"{name} ({region})" if name and region else name)


def demonym_of(country: str) -> str | None:
    return country_adjectives().get(country) or (country if country in _adjectives() else None)


@cache
def _adjectives() -> frozenset[str]:
    return frozenset(country_adjectives().values())
