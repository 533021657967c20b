"""A heading as the words that its author would use in a sentence."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from graphprose.facts.identifiers import bare, split_identifier
from graphprose.facts.naming import is_iri
from graphprose.grammar.lexicon import built_in_tables
from graphprose.lang import language
from graphprose.lang.tables import WordLists
from graphprose.meaning.analyser import Analyser
from graphprose.readers.tables.values import DATES, NUMBERS, Kind

COLUMNS = WordLists(Path(__file__).with_name("columns.toml"))
_SHORT = dict(COLUMNS.rows("headings", "abbreviations"))
_WHOLE = dict(COLUMNS.rows("headings", "whole"))
_ACRONYMS, _STATISTICS, _LABELS, _POSSESSIONS, _LISTS = (
    COLUMNS.words("headings", name) for name in ("acronyms", "statistics", "labels", "possessions", "lists")
)
_STATES = COLUMNS.words("headings", "states")
_AGENTS = COLUMNS.words("headings", "agents")
_TAILS = sorted(COLUMNS.words("headings", "tails"), key=lambda tail: (-len(tail), tail))
_PARTS = {noun: word for word in COLUMNS.table["parts"] for noun in COLUMNS.words("parts", word)}
_HEADINGS = "urn:graphprose:heading/"
_PLAIN = re.compile(r"[A-Za-z][A-Za-z0-9 _.-]*")
_AXES = ("x", "y", "z")
_SHORTEST_STEM = 3
_FEWEST_AMOUNTS = 6


@cache
def analyser() -> Analyser:
    return language().realiser()


def phrase_of(name: str, kind: Kind, values: Sequence[str]) -> str:
    """`maximum temperature` for `temp_max`. A heading that needs no change stays as it is written."""
    if is_iri(name) or not _PLAIN.fullmatch(name):
        return name
    written = [each.lower() for each in split_identifier(name)]
    words = written if _is_known(name) and bare(name) not in _SHORT else _spelt_out(written)
    if kind in NUMBERS and words[1:] and words[-1] in _STATISTICS and " ".join(words) not in _WHOLE:
        words = [words[-1], *words[:-1]]
    phrase = " ".join(words)
    phrase = _for_its_values(_WHOLE.get(phrase, phrase), kind, values)
    if key := _senses().get(bare(phrase)):
        return key
    if phrase == " ".join(written) and _ACRONYMS.isdisjoint(written) and not name[0].isupper():
        return name
    # A word in capitals is an acronym, unless the whole heading is in capitals.
    capitals = {each.lower() for each in split_identifier(name) if each.isupper() and not _is_shouted(each, name)}
    words = [each.upper() if each in capitals or each in _ACRONYMS else each for each in phrase.split()]
    return name if " " not in name and words == written else " ".join(words)


def _is_shouted(word: str, heading: str) -> bool:
    return heading.isupper() and len(word) > 2 and analyser().is_word(word)


def _is_known(name: str) -> bool:
    return built_in_tables().meanings.named(name) is not None


@cache
def _senses() -> dict[str, str]:
    """The headings that mean more in a table than they would in any graph."""
    keys = built_in_tables().meanings.keys()
    return {bare(key.removeprefix(_HEADINGS)): key for key in keys if key.startswith(_HEADINGS)}


def _spelt_out(written: Sequence[str]) -> list[str]:
    words = [part for word in written for part in _parted(word)]
    return " ".join(
        "number" if word == "num" and at == len(words) - 1 else _SHORT.get(word, word) for at, word in enumerate(words)
    ).split()


def _parted(word: str) -> list[str]:
    """`open` and `date` for `opendate`, which `update` is not."""
    is_word = analyser().is_word
    for tail in () if is_word(word) else _TAILS:
        stem = word.removesuffix(tail)
        if stem != word and len(stem) >= _SHORTEST_STEM and (is_word(stem) or stem in _SHORT):
            return [stem, tail]
    return [word]


def _for_its_values(phrase: str, kind: Kind, values: Sequence[str]) -> str:
    is_worded = kind is Kind.TEXT and all(any(map(str.isalpha, each)) for each in values)
    if kind is Kind.FLAG and phrase.rpartition(" ")[2] in _POSSESSIONS and not phrase.startswith(("has ", "is ")):
        return f"has {phrase}"
    # One may be a partner or have one.
    if kind is Kind.FLAG and analyser().is_role(phrase) and not phrase.startswith(("has ", "is ")):
        return "partner status" if phrase == "partner" else f"is {phrase}"
    if is_worded and phrase in _PARTS:
        return f"{_PARTS[phrase]} {phrase}"
    if is_worded and (owner := phrase.removesuffix(" name")) != phrase and owner in _AGENTS:
        return owner
    if is_worded and phrase == "payment":
        return "payment method"
    is_time = kind in DATES or all(len(each) == 4 and "1500" < each < "2100" for each in values)
    if is_time and phrase in ("start", "end", "left"):
        return "start date" if phrase == "start" else "end date"
    return "birth date" if kind in DATES and phrase == "birthday" else phrase


def is_amount(phrase: str, values: Sequence[str]) -> bool:
    """Whether a column of numbers measures or counts something, and does not label it."""
    words = [each.lower() for each in split_identifier(phrase.rpartition("/")[2])]
    if not words or words[-1] in _LABELS or "year" in words:
        return False
    if not (analyser().is_word(words[-1]) or "per" in words):
        return any("." in each for each in values) and words[-1] not in _AXES
    if any(each[0] == "0" and each[1:2].isdigit() for each in values):
        return False
    is_year = all(len(each) == 4 and "1000" <= each < "2100" for each in values)
    # Codes tend to be all of one length.
    is_varied = len(set(values)) >= _FEWEST_AMOUNTS and not (len({*map(len, values)}) == 1 and len(values[0]) > 3)
    return not is_year and (is_varied or any("." in each for each in values))


def in_words(word: str, values: Sequence[str]) -> dict[str, str]:
    """`in stock` for `in_stock`."""
    joined = {each for each in values if "_" in each and each.islower()} if word in _STATES else ()
    return {each: each.replace("_", " ") for each in joined if each.replace("_", "").isalpha()}


def is_list(word: str, values: Sequence[str]) -> bool:
    """Whether commas part several values. In `Berg, Ida` one does not."""
    parts = [part.strip() for value in values if "," in value for part in value.split(",")]
    if word not in _LISTS or not parts or any(value[0] in "[{" or "(" in value for value in values):
        return False
    if word == "cast" or analyser().may_be_person(word):
        return sum(" " in part for part in parts) > 0.9 * len(parts) and {"Jr.", "Jr", "Inc."}.isdisjoint(parts)
    return not any(part.startswith(("& ", "and ")) or " & " in part for part in parts)
