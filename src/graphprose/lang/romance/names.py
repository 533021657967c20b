"""Which proper names take an article, and what sort of place a name is, since its preposition depends on that."""

import re
from collections.abc import Callable
from functools import cached_property, lru_cache

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Determiner, Phrase, Word, sealed
from graphprose.lang.en.morphology import parts_of_speech
from graphprose.lang.language import language
from graphprose.lang.romance.nouns import RomanceNouns

_END_OF_ENGLISH_HEAD = re.compile(r" (?:of|for|in|at|on) |, | \(| [0-9]")
_ENGLISH = re.compile(r" (?:of|for|and|the) |'s ")
_TITLES = (Kind.WORK, Kind.PRODUCT, Kind.VEHICLE)


class Names:
    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns) -> None:
        self._lexicon, self._lists, self._nouns = lexicon, lexicon.lists, nouns
        self._club = (club := lexicon.tables["patterns"].get("club")) and re.compile(club)
        self._title_heads = lexicon.lists.get("title_heads", ())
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

    @cached_property
    def _foreign_heads(self) -> dict[str, Word]:
        return self._table("foreign_heads")

    def phrase(self, name: Name, kind: Kind | None) -> Phrase:
        text, is_place = name.text, kind is Kind.PLACE
        word = None if kind in (Kind.PERSON, Kind.TERM) or "://" in text else self._word(name, kind)
        if not (name.cased and not name.language) and kind is not Kind.PERSON:
            text, word = self._translated(text, word, kind)
        if not (word and word.gender):
            return Phrase(sealed(text), is_place=is_place, is_person=kind is Kind.PERSON)
        return Phrase(sealed(text), (), Determiner.DEFINITE, word.gender, word.is_plural, is_place=is_place)

    def _translated(self, text: str, word: Word | None, kind: Kind | None) -> tuple[str, Word | None]:
        """The language's own name for a region, a town or a language that the data names in English."""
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
        return {english: own for english, _, own in (each.partition(">") for each in self._lists.get("towns", ()))}

    def _word(self, name: Name, kind: Kind | None) -> Word | None:
        """It has a gender if the name takes an article."""
        text = name.text
        _, head, rest = self._nouns.parts(text)
        if name.is_native and head.lower() in self._title_heads and rest.startswith(" "):
            return self._nouns.noun(text)
        if kind in _TITLES and not text[0].islower() and self._english_head(text) not in self._title_heads:
            return None
        if word := self._listed.get(text):
            return word if kind is Kind.PLACE or text not in self._lists["ambiguous"] else None
        if not (name.language or _ENGLISH.search(text)) and self._opens_with_a_noun(name, kind):
            return self._nouns.noun(text)
        if self._club and kind is not Kind.PLACE and self._club.search(text):
            return Word(text, "m")
        return self._foreign_heads.get(self._english_head(text))

    def _opens_with_a_noun(self, name: Name, kind: Kind | None) -> bool:
        """As "tour Eiffel" and "Banco de España" do, and "Pierre Curie" does not."""
        modifiers, head, rest = self._nouns.parts(text := name.text)
        if not text[0].isupper():
            is_english = not (name.is_native or self._nouns.entry(head)) and parts_of_speech(head)
            return head.islower() and not is_english
        if head.lower() in self._lists["name_heads"]:
            return bool(modifiers or rest.startswith(" ")) and self._english_head(text) not in self._foreign_heads
        following = rest.split(" ")[1] if rest.startswith(" ") else ""
        is_linked = following in self._lists["prepositions"] or (name.is_native and following in self._lists["placing"])
        is_phrase = following.islower() and (name.cased or is_linked)
        is_described = is_phrase and self._nouns.entry(head.lower()) and not self._nouns.is_role(text)
        return bool(is_described) and kind is not Kind.PLACE and head not in self._lists["ambiguous"]

    @staticmethod
    def _english_head(text: str) -> str:
        words = _END_OF_ENGLISH_HEAD.split(text, maxsplit=1)[0].split(" ")
        is_phrase = len(words) > 1 or " of " in text or " for " in text
        return words[-1] if is_phrase and words[0] != "A" and "The" not in words else ""

    def _sort_of_place(self, text: str) -> str:
        """`land` for a country or a region like one, `area` for another place that one is within, or else nothing."""
        text = text.replace(SPACE, " ").partition(" (")[0]
        if text in self._areas:
            return "area"
        if text in self._regions or text in self._lexicon.countries:
            return "land"
        heads = (self._nouns.parts(text).head.lower(), self._english_head(text))
        return "" if self._lists["area_heads"].isdisjoint(heads) else "area"
