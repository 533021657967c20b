"""The English that it takes to hold a rewording to its draft, with the word lists of `fidelity.toml`."""

import re
from collections.abc import Iterator
from pathlib import Path

from graphprose.lang.en.dates import date_in_words
from graphprose.lang.en.morphology import plural
from graphprose.lang.tables import WordLists
from graphprose.meaning.dates import iso_date

_LISTS = WordLists(Path(__file__).with_suffix(".toml"))
_DATA, listed = _LISTS.table, _LISTS.words
_LISTED_NOUN = re.compile(r"(\w+) included?\b")
_COUNTED_NOUN = re.compile(r" ([a-z]+)s\b")
_QUALIFYING = re.compile(r".*(?:\)|\d(?: BC| CE| AD)?)")


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(form for word in words.split() for form in (word, plural(word) if len(word) > 1 else word))


MASCULINE, FEMININE = listed("pronouns", "masculine"), listed("pronouns", "feminine")
PAIRED = [_with_plurals(group) for group in _DATA["words"]["paired"]]
LICENSED = {_with_plurals(group): _with_plurals(f"{group} {more}") for group, more in _DATA["licensed"].items()}
UNSPECIFIED: str = _DATA["sequences"]["unspecified"]
UNSPECIFIED_DATE: str = _DATA["sequences"]["unspecified_date"]


def made_unique(draft: str, text: str) -> Iterator[str]:
    return (noun for noun in _LISTED_NOUN.findall(draft) if re.search(rf"\b(?:is|was) the {noun} of\b", text))


def counted_noun(following: str) -> tuple[str, str] | None:
    found = _COUNTED_NOUN.match(following)
    return (found[0], found[1]) if found else None


def qualifiers_end(text: str, start: int, end: int) -> int | None:
    found = _QUALIFYING.match(text, start, end)
    return found.end() if found else None


def opening(sentence: str) -> str:
    words = sentence.split()
    return " ".join(words[: 2 if words[:1] == ["The"] else 1]).removesuffix(",").removesuffix("'s")


def without_possessive(word: str) -> str:
    return word.removesuffix("'s")


def date_words(iso: str) -> str | None:
    date = iso_date(iso)
    return date_in_words(date) if date else None
