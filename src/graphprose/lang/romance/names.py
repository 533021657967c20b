"""Which proper names take an article, and what sort of place a name is, since its preposition depends on that."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import COMMA, SPACE, Determiner, Phrase, Word, sealed
from graphprose.lang.en.morphology import parts_of_speech
from graphprose.lang.language import language
from graphprose.lang.romance.endings import Endings
from graphprose.lang.romance.foreign import ForeignNames
from graphprose.lang.romance.nouns import RomanceNouns
from graphprose.lang.romance.sorts import SortedNames

_ENGLISH = re.compile(r" (?:of|for|and|the) |'s ")
_CAPITALISED = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_FOLLOWING = re.compile(r" \W?(\w+)")
# A catalogue's heading, "France. Ministère de la Culture", and an address that brings its own preposition.
_BREAKS_A_SENTENCE = re.compile(r"[^«»\"]*[^\W\d_][a-zé]{4}\. [A-ZÉ][a-zé]|(?:In|At|Near) [A-Z].*, ")
_TITLES = (Kind.WORK, Kind.PRODUCT, Kind.VEHICLE)
_OF_WORKS = frozenset(
    [
        "dictionary",
        "encyclopedia",
        "journal",
        "times",
        "herald",
        "thesaurus",
        "act",
        "code",
        "treaty",
        "license",
        "licence",
    ]
)


def _is_description(text: str) -> bool:
    """English words in lower case would read as a faulty part of the sentence: "Roman numismatics"."""
    first, *others = text.split(" ")
    common = [each for each in others if each.islower() and len(each) > 3 and parts_of_speech(each.rstrip(","))]
    if first.islower() and others and parts_of_speech(first):
        return True
    return first[:1].isalpha() and bool(common) and (common[-1] == others[-1] or len(common) > 1)


def _is_english_noun(text: str) -> bool:
    return text.islower() and text.isalpha() and "noun" in parts_of_speech(text)


class Names:
    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns, endings: Endings) -> None:
        self._lexicon, self._lists, self._nouns = lexicon, lexicon.lists, nouns
        self._foreign = ForeignNames(lexicon)
        self._sorted = SortedNames(lexicon, nouns, endings, self._foreign)
        self._club, self._abstract = (re.compile(lexicon.tables["patterns"][each]) for each in ("club", "abstract"))
        self._linking = lexicon.lists["prepositions"] - {"a"} | {"d", "du", "des"}
        self._in_towns = self._linking | lexicon.lists["prepositions"] | lexicon.lists["function"] | {"l", "lès"}
        self.sort_of_place: Callable[[str], str] = lru_cache(50_000)(self._sort_of_place)

    def _table(self, name: str) -> dict[str, Word]:
        """Names by their article. `Bavaria>Bavière` is also found by its English name."""
        found: dict[str, Word] = {}
        for article, names in self._lexicon.tables[name].items():
            for each in names.split():
                spellings = each.replace("_", " ").split(">")
                found |= dict.fromkeys(spellings, self._lexicon.word(f"{article} {spellings[-1]}"))
        return found

    @cached_property
    def _regions(self) -> dict[str, Word]:
        return self._table("regions")

    @cached_property
    def _areas(self) -> dict[str, Word]:
        return self._table("areas")

    @cached_property
    def _listed(self) -> dict[str, Word]:
        countries = {each.name.text: each.name for each in self._lexicon.countries.values()}
        return self._table("names") | self._areas | self._regions | countries

    def phrase(self, name: Name, kind: Kind | None, sort: str = "") -> Phrase:
        """A comma closes a place in two parts: "Austin, Texas, tiene"."""
        kind = kind or (Kind.PLACE if sort == "place" else None)
        phrase = self._phrase(name, kind, sort)
        is_in_parts = ", " in name.text and not (name.text.isupper() or phrase.text.endswith("»"))
        if is_in_parts and (kind is Kind.PLACE or (name.kind is Kind.PLACE and kind is Kind.THING)):
            phrase.after = COMMA
        return phrase

    def _phrase(self, name: Name, kind: Kind | None, sort: str) -> Phrase:
        text, is_place = name.text, kind is Kind.PLACE
        if kind is Kind.PERSON or kind is Kind.TERM or "://" in text:
            return Phrase(sealed(text), is_person=kind is Kind.PERSON)
        if not sort and kind not in _TITLES and self._is_plain(text):
            return Phrase(sealed(text), is_place=is_place)
        if _BREAKS_A_SENTENCE.match(text):
            return Phrase(self._lexicon.formats.quotation.format(sealed(text)), is_place=is_place)
        is_town = (
            sort == "place" and text.count(" ") == 1 and self._foreign.head(text) in self._foreign.lists["in_towns"]
        )
        word = None if is_town else self._word(name, kind)
        if not name.is_native:
            text, word = self._translated(name, word, kind)
        if (
            (sort or kind in _TITLES or text.startswith(("Un", "19", "20")))
            and text == name.text
            and (own := self._sorted.phrase(name, kind, sort, word))
        ):
            return own
        is_bare = not (word and word.gender)
        if is_bare and not name.is_native and (_is_description(text) or (name.cased and _is_english_noun(text))):
            word = self._lexicon.translated(text)
            text = word.text if word else self._lexicon.formats.quotation.format(text)
        if not (word and word.gender):
            return Phrase(sealed(text), is_place=is_place)
        return Phrase(sealed(text), (), Determiner.DEFINITE, word.gender, word.is_plural, is_place=is_place)

    @staticmethod
    def is_proper(text: str) -> bool:
        """Has it no word of English?"""
        return not any(parts_of_speech(each.lower()) for each in text.split())

    def _is_plain(self, text: str) -> bool:
        """Most names are words with capitals that no table or rule knows, and leaving them alone at once saves time."""
        if not _CAPITALISED.fullmatch(text) or text in self._listed or text in self._towns:
            return False
        lower = text.lower()
        return self._telling.isdisjoint(lower.split()) and not (
            self._telling_end.search(lower) or self._club.search(text)
        )

    @cached_property
    def _telling(self) -> frozenset[str]:
        return self._lists["name_heads"] | self._lists["title_heads"] | self._lists["preposed"] | self._foreign.heads

    @cached_property
    def _telling_end(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self._abstract.pattern.removesuffix('$')}|{self._foreign.endings})\\b")

    def _translated(self, name: Name, word: Word | None, kind: Kind | None) -> tuple[str, Word | None]:
        """The language's own name for a region, a town or a language that the data names in English."""
        text = name.text
        if word and word is self._listed.get(text):
            return word.text, word
        if text.endswith(" language") and (own := self._languages.get(text.removesuffix(" language"))):
            return own, Word(own, "m")
        return self._towns.get(text, text) if kind is Kind.PLACE else text, word

    @cached_property
    def _languages(self) -> dict[str, str]:
        own = self._lexicon.formats.language_names
        return {name: own[code] for code, name in language("en").formats.language_names.items() if code in own}

    @cached_property
    def _towns(self) -> dict[str, str]:
        return {english: own for english, _, own in (each.partition(">") for each in self._lists["towns"])}

    def _word(self, name: Name, kind: Kind | None) -> Word | None:
        """It has a gender if the name takes an article."""
        text = name.text
        if kind in _TITLES and not text[0].islower():
            return self._of_a_title(name, kind)
        if word := self._listed.get(text):
            return word if kind is Kind.PLACE or text not in self._lists["ambiguous"] else None
        if not _ENGLISH.search(text) and self._opens_with_a_noun(name, kind):
            return self._nouns.noun(text)
        if kind is not Kind.PLACE and self._club.search(text):
            return Word(text, "m")
        return self._part_of_a_land(name) or self._foreign.word(text, kind is Kind.PLACE)

    def _of_a_title(self, name: Name, kind: Kind | None) -> Word | None:
        """A title has no article, unless its head says what the thing is."""
        _, head, rest = self._nouns.parts(name.text)
        is_own = name.is_native or (not name.language and not self._linking.isdisjoint(rest.split()[:2]))
        if is_own and head.lower() in self._lists["title_heads"] and rest.startswith((" ", ". ")):
            return self._nouns.noun(name.text)
        is_described = self._foreign.head(name.text) in _OF_WORKS or name.text.partition(" ")[0].endswith(
            ("gesetz", "Art.")
        )
        return self._foreign.word(name.text, False) if is_described else None

    def _opens_with_a_noun(self, name: Name, kind: Kind | None) -> bool:
        """As "tour Eiffel" and "Banco de España" do, and "Pierre Curie" does not."""
        modifiers, head, rest = self._nouns.parts(text := name.text)
        lower, following = head.lower(), found[1] if (found := _FOLLOWING.match(rest)) else ""
        is_linked = following in self._linking or (name.is_native and following in self._lists["placing"])
        if head.islower():
            is_english = not (name.is_native or self._nouns.entry(head)) and parts_of_speech(head)
            return not (is_english or name.language)
        if not (following or modifiers or rest.startswith(". ")):
            return False
        if lower in self._lists["name_heads"]:
            return name.is_native or is_linked or not (name.language or self._foreign.is_english(text))
        if lower in self._lists["title_heads"] and (name.is_native or is_linked):
            return True
        if name.language or head in self._lists["ambiguous"]:
            return False
        if kind is Kind.PLACE:
            # The name of a town has no adjective in lower case.
            return bool(
                name.is_native and following.islower() and following not in self._in_towns and self._nouns.entry(lower)
            )
        if name.is_native and self._abstract.search(lower):
            return True
        entry = self._nouns.entry(lower) if following.islower() and (name.cased or is_linked) else None
        return bool(entry and (entry.is_plural or not self._nouns.is_role(text)))

    def _part_of_a_land(self, name: Name) -> Word | None:
        """ "Pays-Bas méridionaux" and "Allemagne de l'Ouest" go as their countries do."""
        first, _, rest = name.text.partition(" ")
        is_land = name.is_native and rest[:1].islower() and (first in self._regions or first in self._lexicon.countries)
        return self._listed.get(first) if is_land and first not in self._lists["ambiguous"] else None

    def _sort_of_place(self, text: str) -> str:
        """`land` for a country or a region like one, `area` for another place that one is within, or else nothing."""
        text = text.replace(SPACE, " ").partition(" (")[0]
        if text in self._areas:
            return "area"
        if text in self._regions or text in self._lexicon.countries:
            return "land"
        if self._nouns.parts(text).head.lower() in self._lists["area_heads"]:
            return "area"
        if self._foreign.head(text) in self._foreign.lists["areas"] or text.endswith("shire"):
            return "area"
        return "land" if self._part_of_a_land(Name(text, is_native=True)) else ""
