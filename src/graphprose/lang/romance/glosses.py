"""An English noun phrase that the lexicon lacks, from parts that it has: "Prime Minister of Denmark"."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import SPACE, Link, Word
from graphprose.lang.en.morphology import singular
from graphprose.lang.romance.names import Names
from graphprose.lang.romance.nouns import RomanceNouns
from graphprose.lang.romance.phrases import PLACE, Phrases

_COMPLEMENT = re.compile(r"([\w -]+) (of|in) (?:the )?([A-Z][\w.' -]*)")
_LONGEST = 6
_SPELT_OUT = {"id": "identifier"}
# Before these, a noun says what they are of, as in "tennis player" and "status code", and nothing else.
_TAKING_A_FIELD = frozenset(
    """address category club coach code company date description format id identifier level magazine method mode name
    number player school size status team title type writer year""".split()  # noqa: SIM905
)


class Glosses:
    def __init__(self, lexicon: Lexicon, nouns: RomanceNouns, names: Names, phrases: Phrases) -> None:
        self._lexicon, self._nouns, self._names, self._phrases = lexicon, nouns, names, phrases
        self._adjectives: dict[str, str] = lexicon.tables["adjectives"]

    def word(self, english: str) -> Word | None:
        english = english.replace(" ID", " id")
        if english.count(" ") >= _LONGEST:
            return None
        if found := _COMPLEMENT.fullmatch(english):
            return self._with_complement(*found.groups())
        return (self._plain(english) if english[-1:].islower() else None) or self._nouns.borrowed(english)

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
        head, is_linked, field = english.partition(" of ")
        if first.lower() == "id" and not is_linked:
            return self._of_a_field("id", rest, False)
        if not is_linked:
            field, _, head = english.rpartition(" ")
        return self._of_a_field(head, field, bool(is_linked)) if head in _TAKING_A_FIELD or head == "count" else None

    def _of_a_field(self, head: str, field: str, is_linked: bool) -> Word | None:
        """A "room count" and a "number of rooms" are one thing, and a "room number" is another."""
        is_count = head == "count" or (head == "number" and is_linked)
        word = (
            self._lexicon.word(self._lexicon.phrases["count"]) if is_count else self._plain(_SPELT_OUT.get(head, head))
        )
        of = self._lexicon.translated(singular(field) if is_count else field)
        if not (word and of and of.gender):
            return None
        text = self._nouns.plural(of) if is_count else of.text
        return Word(self._finished(f"{word.text} {self._lexicon.phrases['of']} {text}"), word.gender) if text else None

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
