"""An English noun phrase that the lexicon lacks, from parts that it has: "Swedish bank", "shoe size"."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Link, Word
from graphprose.lang.de.declension import Declension
from graphprose.lang.de.names import Names
from graphprose.lang.de.nouns import GermanNouns
from graphprose.lang.en.morphology import parts_of_speech, singular

_COMPLEMENT = re.compile(r"([\w -]+) (of|in) (?:the )?([A-Z][\w.' -]*)")
_TERRITORIES = frozenset(
    "borough canton city commune county district island municipality prefecture province region town village".split()  # noqa: SIM905
)
_LONGEST = 6
_WITH_S = ("ung", "heit", "keit", "schaft", "tät", "ion", "ling", "tum")


def _compounded(first: str, last: Word) -> Word | None:
    is_hyphenated = first.endswith("-") or last.text.isupper() or not first.isalpha()
    text = f"{first.removesuffix('-')}-{last.text}" if is_hyphenated else first + last.text.lower()
    return None if " " in last.text else Word(text, last.gender)


class Glosses:
    def __init__(self, lexicon: Lexicon, nouns: GermanNouns, names: Names, declension: Declension) -> None:
        self._lexicon, self._nouns, self._names, self._declension = lexicon, nouns, names, declension
        self._adjectives, self._firsts, self._lasts = (
            {english.replace("_", " "): own for english, own in lexicon.tables[name].items()}
            for name in ("english_adjectives", "first_parts", "last_parts")
        )

    def word(self, english: str) -> Word | None:
        english = english.replace(" ID", " id")
        if english.count(" ") >= _LONGEST:
            return None
        if found := _COMPLEMENT.fullmatch(english):
            return self._with_place(*found.groups())
        return self._plain(english) if english[-1:].islower() else None

    def _plain(self, english: str) -> Word | None:
        if (word := self._lexicon.translated(english)) or " " not in english:
            return word if word and word.gender else None
        first, _, rest = english.partition(" ")
        if " " in rest and rest[0].isupper():
            # "Sri Lankan rupee".
            first, _, rest = english.rpartition(" ")
        of_country = "" if first in self._lexicon.countries else self._lexicon.demonym(first)
        if (adjective := self._adjectives.get(first) or of_country) and rest.islower() and (word := self._plain(rest)):
            ending = "e" if word.gender == "f" else "er" if word.gender == "m" else "es"
            return Word(f"{adjective}{ending} {word.text}", word.gender, "", word.is_plural)
        field, _, head = english.rpartition(" ")
        if first in self._firsts and " " in rest and head in self._lasts and (word := self._lexicon.translated(rest)):
            return _compounded(self._firsts[first], word)
        if english.startswith("number of ") or head == "count":
            return self._count(english.removeprefix("number of ").removesuffix(" count"))
        return self._compound(field, head)

    def _count(self, english: str) -> Word | None:
        word = self._plain(singular(english))
        many = self._nouns.plural(word) if word and " " not in word.text else ""
        return Word(f"Anzahl der {many}", "f") if many else None

    def _compound(self, field: str, head: str) -> Word | None:
        """Only a listed last part is safe, since a "power plant" is no plant."""
        if head not in self._lasts or not (first := self._firsts.get(field) or self._as_first_part(field)):
            return None
        return _compounded(first, self._lexicon.word(self._lasts[head]))

    def _as_first_part(self, english: str) -> str:
        """With its linking letter. A hyphen is right where none can be told."""
        word = self._lexicon.translated(english)
        if not (word and word.gender) or " " in word.text or word.is_plural:
            return ""
        if word.text.endswith(_WITH_S):
            return word.text + "s"
        if word.text.endswith(("ie", "ik", "ur", "er", "el", "or", "ball")) and not word.text.endswith("tor"):
            return word.text
        is_weak = word.gender == "m" and self._nouns.is_weak(word.text)
        return self._nouns.plural(word) if is_weak or (word.gender == "f" and word.text[-1] == "e") else word.text + "-"

    def _with_place(self, english: str, preposition: str, name: str) -> Word | None:
        """Only a role may have capitals, since "Bank of Spain" is a name."""
        word, country = self._plain(english.lower()), self._lexicon.countries.get(name)
        # A title is no sum of its words.
        is_role = bool(word and self._nouns.is_role(word.text) and self._lexicon.translated(english))
        is_role |= english.lower() == "member"
        if not (word and (english.islower() or (is_role and preposition == "of"))):
            return None
        # A "department of France" is no department in France, and a "flag of France" no flag there.
        if preposition == "of" and not is_role and english.rpartition(" ")[2] not in _TERRITORIES:
            return None
        place = self._names.phrase(Name(country.name.text if country else name), Kind.PLACE)
        # "Minister of Transport" would stay half in English.
        is_proper = place.gender or not any(parts_of_speech(each.lower()) for each in name.split())
        if not (country or (is_role and is_proper)):
            return None
        [words] = self._declension.governed(Link("", "G") if is_role and preposition == "of" else Link("in"), [place])
        return Word(f"{word.text} {words.replace(SPACE, ' ')}", word.gender, "", word.is_plural)
