"""A language's words: `words.toml`, and the frames, nouns, countries and units of its `lexicon/` folder."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from graphprose.facts.identifiers import bare
from graphprose.lang.common.phrase import Link, Word
from graphprose.lang.en.words import country_adjectives, demonyms
from graphprose.lang.language import Language, language
from graphprose.lang.tables import read_table, words_in


class Country(NamedTuple):
    name: Word
    """It has a gender only if it takes an article."""
    adjective: str


class Lexicon:
    """`de/words.toml` and the files of `de/lexicon/` explain each table."""

    def __init__(self, own: Language) -> None:
        self.code, self.formats = own.code, own.formats
        self.tables: dict[str, dict[str, Any]] = defaultdict(dict)
        for path in [own.folder / "words.toml", *sorted((own.folder / "lexicon").rglob("*.toml"))]:
            for name, table in read_table(path).items():
                self.tables[name] |= table
        self.phrases: dict[str, str] = self.tables["phrases"]
        self.lists = {name: words_in(words) for name, words in self.tables["lists"].items()}
        self._articles: dict[str, str] = self.tables["articles"]

    def word(self, entry: str) -> Word:
        """From `die Stadt/Städte`. The article gives the gender, and a plural that follows the rules is left out."""
        singular, _, plural = entry.partition("/")
        article, _, text = singular.partition(" ")
        if not (text and article in self._articles):
            return Word(singular, "", plural)
        gender, _, number = self._articles[article].partition(" ")
        return Word(text, gender, text if number else plural, bool(number))

    def entry(self, word: Word) -> str:
        """With its article."""
        features = word.gender + " plural" * word.is_plural
        return next((f"{article} {word.text}" for article, own in self._articles.items() if own == features), word.text)

    def split_link(self, words: str) -> tuple[str, Link]:
        """The words before a hole, and the link that ends them."""
        rest, space, last = words.rstrip().rpartition(" ")
        if words.endswith(" ") and ("+" in last or last in self.lists["prepositions"]):
            return rest + space, Link.of(last)
        return words, Link()

    def translated(self, english: str) -> Word | None:
        """The noun for an English noun, identifier or class."""
        return self._nouns.get(bare(english))

    def predicate(self, words: Sequence[str]) -> str:
        """The frame for an English identifier that no vocabulary knows, if it has one."""
        name = " ".join(words).lower()
        return self._predicates.get(bare(name)) or self._predicates.get(bare(name.removeprefix("is ")), "")

    @cached_property
    def _predicates(self) -> dict[str, str]:
        return {bare(english): frame for english, frame in self.tables["predicates"].items()}

    def in_english(self, noun: str) -> str:
        """The English for one of its nouns. Any other text stays as it is."""
        return self._english.get(noun, noun)

    @cached_property
    def _nouns(self) -> dict[str, Word]:
        return {bare(english): self.word(entry) for english, entry in self.tables["nouns"].items()}

    @cached_property
    def _english(self) -> dict[str, str]:
        return {
            self._nouns[bare(english)].text: english.replace("_", " ") for english in reversed(self.tables["nouns"])
        }

    @cached_property
    def listed(self) -> dict[str, Word]:
        """Every noun whose gender is listed, by its own text."""
        others = (f"{article} {each}" for article, own in self.tables["genders"].items() for each in words_in(own))
        return {word.text: word for word in (*reversed(self._nouns.values()), *map(self.word, sorted(others)))}

    @cached_property
    def countries(self) -> dict[str, Country]:
        """By their names in English and in the language."""
        found: dict[str, Country] = {}
        for english, entry in self.tables["countries"].items():
            names, _, adjective = entry.partition(": ")
            own = [Country(self.word(name), adjective) for name in names.split("|")]
            found |= dict.fromkeys(english.replace("_", " ").split("|"), own[0]) | {
                each.name.text: each for each in own
            }
        return found

    def demonym(self, text: str) -> str:
        """The adjective for a country, or for the English adjective of one."""
        country = self.countries.get(text)
        return country.adjective if country else self._demonyms.get(text, "")

    @cached_property
    def _demonyms(self) -> dict[str, str]:
        known = {name: country.adjective for name in country_adjectives() if (country := self.countries.get(name))}
        return {word + s: own for name, own in known.items() for word in demonyms()[name] for s in ("", "s")}

    def language_named(self, english: str) -> str:
        return self.formats.language_names.get(self._language_codes.get(english, ""), "")

    @cached_property
    def _language_codes(self) -> dict[str, str]:
        return {name: code for code, name in language("en").formats.language_names.items()}

    def unit(self, name: str) -> str:
        """The entry for a unit's concept or its English name. A symbol has none, since its case matters."""
        return (
            self._units.get(bare(name).replace("meter", "metre"), "")
            if name.replace(" ", "").replace("-", "").isalpha()
            else ""
        )

    @cached_property
    def _units(self) -> dict[str, str]:
        return {bare(name): entry for name, entry in self.tables["units"].items()}
