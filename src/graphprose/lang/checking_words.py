"""The words that the checker must know, from a language's `checking.toml` and `demonyms.toml`."""

import re
import unicodedata
from functools import cached_property
from pathlib import Path
from typing import Any

from graphprose.lang.tables import read_table, words_in
from graphprose.lazy_patterns import lazy_pattern

_ACCENT = lazy_pattern("[\u0300-\u036f]")
_SMALL = [*range(20), *range(20, 100, 10)]


class CheckingWords:
    """`en/checking.toml` explains each list."""

    def __init__(self, path: Path) -> None:
        self._path, self._table = path, read_table(path)
        table, numbers = self._table, self._table["numbers"]

        self.function = words_in(table["function"])
        self.generic = words_in(table["generic"])
        self.common = words_in(table["common"])
        self.distinguishing = words_in(table["distinguishing"])
        self.negations = words_in(table["negations"])
        self.unknowns = words_in(table["unknowns"])
        self.before_christ = words_in(table["before_christ"])
        self.minus = words_in(table["minus"])
        self.common_era = words_in(table["common_era"])
        self.indefinite = words_in(table["indefinite"])
        self.sameness = words_in(table["sameness"])
        self.doubts = words_in(table["doubts"])
        self.calendar_units = words_in(table["calendar_units"])
        self.date_fillers = words_in(table["date_fillers"])
        self.raising = words_in(table["raising"])
        self.unit_fillers = words_in(table["unit_fillers"])
        self.clause_openers = words_in(table["clause_openers"])
        self.list_words = words_in(table["list_words"])
        self.within_names = words_in(table["within_names"])
        self.evident = words_in(table["evident"])
        self.unit_parts: dict[str, str] = table["unit_parts"]
        self.ordinary = self.common | self.generic

        self.derivations: tuple[str, ...] = tuple(table["derivations"].split())
        self.plurals: tuple[str, ...] = tuple(table.get("plurals", "").split())
        self.plain_endings = words_in(table["plain_endings"]) | {""}

        self.capitals_show_names: bool = table["capitals_show_names"]
        self.before_names = words_in(table.get("before_names", ""))
        self.article: str = table["article"]
        self.language: str = table["language"]
        self.calendars: dict[str, str] = table["calendars"]
        self.zones: str = table["zones"]
        self.half_days: list[str] = table["half_days"].split()
        self.seasons = [words_in(words) for words in table["seasons"]]
        self.relations = {relation: words_in(words) for relation, words in table["relations"].items()}
        self.compass: str = table["compass"]
        self.abbreviations: dict[str, str] = table["abbreviations"]
        self.booleans: list[str] = table["booleans"].split()
        self.truths: dict[str, bool] = table["truths"]
        self.codes: dict[str, str] = table["codes"]
        self.periods = {period: words_in(words) for period, words in table["periods"].items()}
        self.genders = {gender: words_in(words) for gender, words in table["genders"].items()}
        self.months = {word: number for number, words in enumerate(table["months"], 1) for word in words.split()}
        self.units: dict[str, str] = {
            form: unit for unit, words in table["units"].items() for form in self._forms(words)
        }

        self.variables: str = table["logic"]["variables"]
        self.logic_extras: dict[str, str] = table["logic"]["extras"]
        self.logic_cues: dict[str, str] = table["logic"]["cues"]

        self.cardinals = dict(zip(numbers["cardinals"].split(), _SMALL, strict=True))
        self.ordinals = dict(zip(numbers["ordinals"].split(), _SMALL, strict=True))
        self.scales: dict[str, int] = numbers["scales"]
        self.number_words = self.cardinals | self.ordinals
        self.counting = frozenset([*self.number_words, *self.scales])
        self.ordinal_suffixes: list[str] = numbers["ordinal_suffixes"].split()
        self.one: str = numbers["cardinals"].split()[1]
        self.number_article: str = numbers["article"]
        self.number_joiner: str = numbers["joiner"]
        self.scale_acronyms = words_in(numbers["acronyms"])
        self.changes_amount = re.compile(numbers["changed_by"])
        self.idiomatic = words_in(numbers["idiomatic"])
        self.paraphrases = {number: words_in(words) for number, words in numbers["paraphrases"].items()}

    def _forms(self, words: str) -> list[str]:
        """Each word with each of the language's `inflections`, with its accents and without."""
        endings = ["", *self._table.get("inflections", "").split()]
        forms = [word + ending for word in words.split() for ending in (endings if word[1:] else [""])]
        return list(dict.fromkeys([*forms, *(_ACCENT.sub("", unicodedata.normalize("NFD", form)) for form in forms)]))

    @cached_property
    def syntax(self) -> dict[str, Any]:
        """Whatever the language's own parser needs."""
        table: dict[str, Any] = self._table["syntax"]
        return table

    @cached_property
    def logic_nouns(self) -> dict[str, str]:
        """The grammar's own nouns for datatypes, kinds of node and common fields."""
        if not (path := self._path.with_name("logic") / "words.toml").exists():
            return {}
        table = read_table(path)
        return {**table["datatypes"], **table["node_kinds"], **table["fields"]}

    @cached_property
    def alias_groups(self) -> list[tuple[list[str], list[str]]]:
        """The names of each country or other thing that has several, with the words for its people."""
        groups = self._translated_countries() if "peoples" in self._table else self._listed_countries()
        for first, *others in self._table["aliases"]["groups"]:
            if known := next((names for names, _ in groups if first in names), None):
                known += others
            else:
                groups.append(([first, *others], []))
        return groups

    def _listed_countries(self) -> list[tuple[list[str], list[str]]]:
        countries: dict[tuple[str, ...], list[str]] = {}
        for name, demonyms in read_table(self._path.with_name("demonyms.toml")).items():
            countries.setdefault(tuple(demonyms), []).append(name)
        return [(names, list(demonyms)) for demonyms, names in countries.items()]

    def _translated_countries(self) -> list[tuple[list[str], list[str]]]:
        """A graph often has only the English name of a country, which a writer will translate."""
        from babel import Locale

        english, peoples = Locale("en").territories, self._table["peoples"]
        own = Locale(self._path.parent.name).territories.items()
        return [([name, english[code]], self._forms(peoples.get(code, ""))) for code, name in own if code.isalpha()]
