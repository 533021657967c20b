"""The English that it takes to hold a rewording to its draft, with the word lists of `fidelity.toml`."""

import re
from collections.abc import Iterator
from pathlib import Path

from graphprose.facts import Span
from graphprose.lang.en.dates import date_in_words
from graphprose.lang.en.morphology import indefinite, plural
from graphprose.lang.tables import WordLists
from graphprose.meaning.dates import iso_date

_LISTS = WordLists(Path(__file__).with_suffix(".toml"))
_DATA, listed = _LISTS.table, _LISTS.words
_LISTED_NOUN = re.compile(r"(\w+) included?\b")
_COUNTED_NOUN = re.compile(r" ([a-z]+)s\b")
_QUALIFYING = re.compile(r".*(?:\)|\d(?: BC| CE| AD)?)")
_STEMS: dict[str, str] = {
    verb + ending: verb
    for verb in _DATA["negatives"]["regular_verbs"].split()
    for ending in ("s", "d" if verb.endswith("e") else "ed")
} | dict(_LISTS.rows("negatives", "other_verbs"))
_VERB = (
    r"\b(?:(?P<auxiliary>is|are|was|were|can|(?:has|have|had)(?= been| \w+ed\b))(?: be| been| also)?(?: \w+ed| led)?"
    rf"|{'|'.join(_STEMS)}|(?<=[^,] )[a-z]{{3,}}(?:ed|es)(?= (?:in|on|at|for|the|a|to|with)\b))\b"
)


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(form for word in words.split() for form in (word, plural(word) if len(word) > 1 else word))


MASCULINE, FEMININE = listed("pronouns", "masculine"), listed("pronouns", "feminine")
PAIRED = [_with_plurals(group) for group in _DATA["words"]["paired"]]
LICENSED = {_with_plurals(group): _with_plurals(f"{group} {more}") for group, more in _DATA["licensed"].items()}
UNSPECIFIED: str = _DATA["sequences"]["unspecified"]
UNSPECIFIED_DATE: str = _DATA["sequences"]["unspecified_date"]


def pattern(section: str, name: str) -> re.Pattern[str]:
    return re.compile(_DATA[section][name])


def templates(section: str, name: str) -> list[str]:
    return list(_DATA[section][name])


def denials(text: str, start: int, end: int) -> Iterator[tuple[Span, list[str]]]:
    for found in re.compile(_VERB).finditer(text, start, end):
        verb = found["auxiliary"] or found[0]
        if found["auxiliary"]:
            ways = [*[f"{verb} not"] * 3, f"{verb} never", "cannot" if verb == "can" else f"{verb}n't"]
        elif stem := _STEMS.get(verb):
            do = "does" if verb.endswith("s") else "do" if verb == stem else "did"
            ways = [f"never {verb}", *[f"{do} not {stem}"] * 2, f"{do}n't {stem}"]
        else:
            ways = [f"never {verb}"]
        yield (found.start(), found.start() + len(verb)), ways


def without_filler(text: str, filler: str) -> str:
    return re.sub(rf"\b(an?) {filler} (\w+)", lambda found: indefinite(found[2]), text).replace(f" {filler} ", " ")


def without_last_article(text: str) -> str:
    return text.removesuffix("the ")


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
