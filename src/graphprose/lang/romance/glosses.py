"""An English noun phrase that the lexicon lacks, from parts that it has: "Prime Minister of Denmark"."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Link, Word
from graphprose.lang.romance.names import Names
from graphprose.lang.romance.nouns import RomanceNouns
from graphprose.lang.romance.phrases import PLACE, Phrases

_COMPLEMENT = re.compile(r"([\w -]+) (of|in) (?:the )?([A-Z][\w.' -]*)")
_LONGEST = 6
# After these, the word before says what it is of, as in "tennis player", and nothing else.
_TAKING_A_FIELD = frozenset(["club", "coach", "company", "magazine", "player", "school", "team", "writer"])


class Glosses:
    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns, names: Names, phrases: Phrases) -> None:
        self._lexicon, self._nouns, self._names, self._phrases = lexicon, nouns, names, phrases
        self._adjectives: dict[str, str] = lexicon.tables["adjectives"]

    def word(self, english: str) -> Word | None:
        if english.count(" ") >= _LONGEST:
            return None
        if found := _COMPLEMENT.fullmatch(english):
            return self._with_complement(*found.groups())
        return self._nouns.borrowed(english) or (self._plain(english) if english[-1:].islower() else None)

    def _plain(self, english: str) -> Word | None:
        if (word := self._lexicon.translated(english)) or " " not in english:
            return word if word and word.gender else None
        first, _, rest = english.partition(" ")
        if (adjective := self._adjectives.get(first.lower()) or self._of_a_country(first)) and rest.islower():
            word = self._plain(rest)
            # After "ville d'Espagne", an adjective would go with the wrong noun.
            if not word or word.text.rpartition(" ")[2][-1:].isupper() or any(map(str.isupper, word.text[1:])):
                return None
            own = self._nouns.agreeing(adjective, word.gender, word.is_plural)
            return Word(f"{word.text} {own}", word.gender, "", word.is_plural)
        field, _, head = english.rpartition(" ")
        word, of = self._lexicon.translated(head) if head in _TAKING_A_FIELD else None, self._lexicon.translated(field)
        if not (word and of and of.gender) or self._nouns.is_role(of.text):
            return None
        return Word(self._finished(f"{word.text} {self._lexicon.phrases['of']} {of.text}"), word.gender)

    def _of_a_country(self, adjective: str) -> str:
        return "" if adjective in self._lexicon.countries else self._lexicon.demonym(adjective)

    def _with_complement(self, english: str, preposition: str, name: str) -> Word | None:
        """Only a role may have capitals, since "Bank of Spain" is a name. Its complement is a place or a body."""
        word, country = self._plain(english.lower()), self._lexicon.countries.get(name)
        is_role = bool(word and self._nouns.is_role(word.text))
        if not word or not (english.islower() or (is_role and preposition == "of")):
            return None
        phrase = self._names.phrase(Name(country.name.text if country else name, extent=bool(country)), Kind.PLACE)
        # "Minister of Transport" would stay half in English.
        if not (country or phrase.gender or self._names.is_proper(name)):
            return None
        [words] = self._phrases.governed(Link(self._lexicon.phrases["of"], PLACE), [phrase])
        return Word(f"{word.text} {self._finished(words)}", word.gender, "", word.is_plural)

    def _finished(self, words: str) -> str:
        return self._phrases.polished(words).replace(SPACE, " ")
