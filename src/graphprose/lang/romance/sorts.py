"""The article that a name takes from the sort of thing that it names: "el bakso", "la Fiat Croma", "les Falcons"."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Determiner, Phrase, Word, sealed
from graphprose.lang.en.morphology import parts_of_speech, singular
from graphprose.lang.romance.endings import Endings
from graphprose.lang.romance.foreign import ForeignNames
from graphprose.lang.romance.nouns import RomanceNouns

_INITIALS = re.compile(r"\b(?:[A-Z]{2,4}|(?:[A-Z]\.){1,3}[A-Z])\b")
_YEAR = re.compile(r"^[0-9]{4} ")
_COMMON = ("dish", "music", "people")
_OF_PLACES = ("river", "mountain", "region", "museum", "building", "institution")


class SortedNames:
    """A language's `[sort_articles]` gives each sort a gender, the name of some `[endings]`, or a noun to go first."""

    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns, endings: Endings, foreign: ForeignNames) -> None:
        self._lexicon, self._nouns, self._endings, self._foreign = lexicon, nouns, endings, foreign
        self._indefinite = lexicon.tables["determiners"]["indefinite"].split("|")[:2]
        self._rules: dict[str, str] = lexicon.tables["sort_articles"]

    def phrase(self, name: Name, kind: Kind | None, sort: str, word: Word | None) -> Phrase | None:
        """`word` is what the name itself shows. None leaves it to that."""
        text = name.text
        first = _YEAR.sub("", text).partition(" ")[0]
        if kind is Kind.VEHICLE or sort in ("", "vehicle"):
            is_made = first in self._foreign.lists["makes"] and first != text and kind is not Kind.WORK
            sort = "car" if is_made else sort or ("vehicle" if kind is Kind.VEHICLE else "")
        if kind is Kind.PRODUCT and not sort and name.is_native and text.partition(" ")[2][:1].islower():
            sort = "dish" if self._nouns.entry(first.lower()) else ""
        rule = self._rules.get(sort)
        if (kind is Kind.WORK and sort not in ("dish", "award")) or first.lower() in self._indefinite:
            return None if word else self._title(name)
        if rule is None or first.lower() in self._foreign.lists["articles"] or not text[0].isalnum():
            return None
        if (kind is Kind.PLACE and sort not in _OF_PLACES) or (name.literal and ", " in text):
            return None
        if (own := self._of_a_noun(name, sort)) and own.gender:
            return self._definite(own if sort in _COMMON else own._replace(text=text))
        if (own := word or self._foreign.word(text, kind is Kind.PLACE)) and own.gender:
            return self._definite(own._replace(text=text))
        if sort in ("people", "team") and (own := self._several(name, sort)):
            return self._definite(own)
        if " " in rule:
            noun = self._lexicon.word(rule)
            text = self._lexicon.formats.quotation.format(text) if text[0].islower() else text
            return self._definite(noun._replace(text=f"{noun.text} {text}"))
        if sort == "team" and _INITIALS.search(text):
            rule = "m"
        gender = self._endings.feature(rule, text.partition(" (")[0]) if len(rule) > 1 else rule
        return self._definite(Word(text, gender)) if gender else None

    @staticmethod
    def _definite(word: Word) -> Phrase:
        return Phrase(sealed(word.text), (), Determiner.DEFINITE, word.gender, word.is_plural)

    def _of_a_noun(self, name: Name, sort: str) -> Word | None:
        """Where the sort is known, any noun of the language at the start of the name is its head."""
        text, head = name.text, self._nouns.parts(name.text).head
        if sort in _COMMON and not name.is_native and (own := self._lexicon.translated(text)):
            return own
        if sort in ("car", "ship", "vehicle", "river", "mountain", "region"):
            return None
        is_foreign = name.language or (not name.is_native and (sort == "team" or self._foreign.is_english(text)))
        if is_foreign or not self._nouns.entry(head):
            return self._nouns.borrowed(text) if sort == "music" else None
        word = self._nouns.noun(text)
        if sort == "people" and not (word.is_plural or word.gender == "f"):
            return None
        return word if sort in _COMMON or " " in text else None

    def _several(self, name: Name, sort: str) -> Word | None:
        """ "Atlanta Falcons" is a plural, and a people that is named by one of its members becomes one."""
        text, last = name.text, self._foreign.head(name.text) or name.text.lower()
        if sort == "team":
            is_noun = singular(last) != last and "noun" in parts_of_speech(singular(last))
            is_plural = " " in text and (is_noun or last.endswith(("ans", "ers")))
            return Word(text, "m", text, True) if is_plural else None
        if not name.is_native:
            return Word(text, "m", text, True) if last.endswith(("s", "ese", "ish", "i")) else None
        many = self._nouns.agreeing(text[0].lower() + text[1:], "m", True)
        return Word(
            many if self._lexicon.tables["links"]["peoples_in_lower_case"] else text[0] + many[1:], "m", "", True
        )

    def _title(self, name: Name) -> Phrase | None:
        """One that is written as a sentence is would read as a part of the sentence around it."""
        words = name.text.split(" ")
        has_article = words[0].lower() in self._foreign.lists["articles"] and words[1:] and words[1].islower()
        is_prose = name.is_native and (words[-1].islower() or has_article) and len(words) > 1 and name.text[0].isalpha()
        return Phrase(self._lexicon.formats.quotation.format(sealed(name.text))) if is_prose else None
