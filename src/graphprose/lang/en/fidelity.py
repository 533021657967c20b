"""The English that it takes to hold a rewording to its draft, with the word lists of `fidelity.toml`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from graphprose.facts.kinds import Gender
from graphprose.lang.en.dates import date_in_words
from graphprose.lang.en.morphology import indefinite, is_countable
from graphprose.lang.tables import WordLists
from graphprose.meaning.dates import iso_date

_LISTS = WordLists(Path(__file__).with_suffix(".toml"))
_DATA, listed = _LISTS.table, _LISTS.words
_LISTED_NOUN = re.compile(r"(\w+) included?\b")
_AFTER_ARTICLE = re.compile(r"\ban? ([a-z]+)(?= (?:by|of|from|in|that|which)\b|[.,])")
_COUNTED_NOUN = re.compile(r" ([a-z]+?)s?\b")

PRONOUNS = {Gender.MALE: listed("pronouns", "masculine"), Gender.FEMALE: listed("pronouns", "feminine")}
RELATED: str = _DATA["sequences"]["related"]
NAMELESS_SUBJECT: str = _DATA["sequences"]["nameless_subject"]
UNSPECIFIED: str = _DATA["sequences"]["unspecified"]
UNSPECIFIED_DATE: str = _DATA["sequences"]["unspecified_date"]


def pattern(section: str, name: str) -> re.Pattern[str]:
    return re.compile(_DATA[section][name])


def bare_statement(subject: str, predicate: str, value: str) -> str:
    if predicate.lower() in ("type", "instance of"):
        return f"{subject} is {indefinite(value)}."
    return f"The {predicate} of {subject} is {value}."


def with_plain_sums(text: str) -> str:
    for written, plain in _DATA["claims"]["sums"]:
        text = re.sub(written, plain, text)
    return text


def as_unspecified(text: str) -> str:
    return text.replace("unknown", UNSPECIFIED)


def without_filler(text: str, filler: str) -> str:
    return re.sub(rf"\b(an?) {filler} (\w+)", lambda found: indefinite(found[2]), text).replace(f" {filler} ", " ")


def without_last_article(text: str) -> str:
    return text.removesuffix("the ")


def made_unique(draft: str, text: str) -> Iterator[str]:
    return (noun for noun in _LISTED_NOUN.findall(draft) if re.search(rf"\b(?:is|was) the {noun} of\b", text))


def made_countable(draft: str, text: str) -> Iterator[str]:
    added = (found for found in _AFTER_ARTICLE.finditer(text) if found[0] not in draft)
    return (found[1] for found in added if f" {found[1]} " in draft and not is_countable(found[1]))


def used_as_things(text: str, properties: Sequence[str]) -> Iterator[str]:
    any_other = "|".join(map(re.escape, properties))
    for name in properties:
        bare = rf"\b(?:an?|is|was) {re.escape(name)}(?:[.,;]| and\b)"
        equated = rf"\b(?:{any_other}) (?:is|was) (?:an? |the )?{re.escape(name)}\b"
        if re.search(f"{bare}|{equated}", text):
            yield name


def counted_noun(following: str) -> tuple[str, str] | None:
    found = _COUNTED_NOUN.match(following)
    return (found[0], found[1]) if found else None


def opening(sentence: str) -> str:
    words = sentence.split()
    return " ".join(words[: 2 if words[:1] == ["The"] else 1]).removesuffix(",").removesuffix("'s")


def without_possessive(word: str) -> str:
    return word.removesuffix("'s")


def date_words(iso: str) -> str | None:
    date = iso_date(iso)
    return date_in_words(date) if date else None
