"""The word lists of `lang/en`, loaded once."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files("graphprose.lang.en") / name).read_text(encoding="utf-8"))


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_DATA = _load("checking.toml")
_NUMBERS = _DATA["numbers"]
_SMALL = [*range(20), *range(20, 100, 10)]

FUNCTION, GENERIC, COMMON = _words(_DATA["function"]), _words(_DATA["generic"]), _words(_DATA["common"])
ORDINARY, DISTINGUISHING = COMMON | GENERIC, _words(_DATA["distinguishing"])
NOUN_ENDINGS, MODIFIER_ENDINGS = tuple(_DATA["noun_endings"].split()), tuple(_DATA["modifier_endings"].split())
PHRASE_OPENERS, PLURAL_VERBS = _words(_DATA["phrase_openers"]), _words(_DATA["plural_verbs"])
DERIVATIONS, PLAIN_ENDINGS = tuple(_DATA["derivations"].split()), _words(_DATA["plain_endings"]) | {""}
NEGATIONS, UNKNOWNS = _words(_DATA["negations"]), _words(_DATA["unknowns"])
BEFORE_CHRIST, MINUS = _words(_DATA["before_christ"]), _words(_DATA["minus"])
ROUGHLY, DATE_FILLERS = _words(_DATA["roughly"]), _words(_DATA["date_fillers"])
RAISING, UNIT_FILLERS = _words(_DATA["raising"]), _words(_DATA["unit_fillers"])
PERIODS = {period: _words(words) for period, words in _DATA["periods"].items()}
ABBREVIATIONS: dict[str, str] = _DATA["abbreviations"]
CLAUSE_OPENERS = _words(_DATA["clause_openers"])
TRUTHS: dict[str, bool] = _DATA["truths"]
GENDERS = {gender: _words(words) for gender, words in _DATA["genders"].items()}
LIST_WORDS = _words(_DATA["list_words"])
ARTICLE: str = _DATA["article"]
LANGUAGE: str = _DATA["language"]
JULIAN: str = _DATA["julian"]
COMPASS: str = _DATA["compass"]
CODES: dict[str, str] = _DATA["codes"]
MONTHS = {word: number for number, words in enumerate(_DATA["months"], 1) for word in words.split()}
UNITS: dict[str, str] = {word: unit for unit, words in _DATA["units"].items() for word in words.split()}

CARDINALS = dict(zip(_NUMBERS["cardinals"].split(), _SMALL, strict=True))
ORDINALS = dict(zip(_NUMBERS["ordinals"].split(), _SMALL, strict=True))
SCALES: dict[str, int] = _NUMBERS["scales"]
IDIOMATIC = _words(_NUMBERS["idiomatic"])
PARAPHRASES = {number: _words(words) for number, words in _NUMBERS["paraphrases"].items()}


@cache
def alias_groups() -> list[tuple[list[str], list[str]]]:
    """The names of each country or other thing that has several, with the words for its people."""
    countries: dict[tuple[str, ...], list[str]] = {}
    for name, demonyms in _load("demonyms.toml").items():
        countries.setdefault(tuple(demonyms), []).append(name)
    groups = [(names, list(demonyms)) for demonyms, names in countries.items()]
    for first, *others in _DATA["aliases"]["groups"]:
        if known := next((names for names, _ in groups if first in names), None):
            known += others
        else:
            groups.append(([first, *others], []))
    return groups
