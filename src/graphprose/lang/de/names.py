"""Which proper names take an article in German, and which gender it has."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Determiner, Phrase, Word, sealed
from graphprose.lang.de.nouns import GermanNouns
from graphprose.lang.en.morphology import parts_of_speech

_ARTICLES = ("Der ", "Die ", "Das ", "Ein ", "Eine ")
_END_OF_HEAD = re.compile(r" (?:of|for|in|at|de|di|del) |, | \(| [0-9]")
_DAY = re.compile(r"[0-9]{1,2}\. (\w+)(?: [0-9]+)?")
_ALWAYS_HEADS = ("Award", "Hospital", "Library", "Medal", "Museum", "Press", "Prize", "System")
_INNER_HEADS = ("Airport", "Hotel")
# A building that is called by its address is no street.
_ADDRESS = re.compile(r"[0-9]+ .* (?:Avenue|Street)")
_QUOTES, _ENGLISH = frozenset('„“"«»'), frozenset(["a", "and", "for", "of", "the", "to"])
_LONGEST_SIMPLE = 8
_DEFINITE = Determiner.DEFINITE


class Names:
    def __init__(self, lexicon: Lexicon, nouns: GermanNouns) -> None:
        self._lexicon, self._nouns = lexicon, nouns
        self._registers = tuple(lexicon.lists["registers"])
        self._heads = (*lexicon.lists["name_heads"], *self._registers)
        self._whole, self._foreign, self._leading = (
            {
                name.replace("_", " "): lexicon.word(f"{article} {name}")
                for article, own in lexicon.tables[table].items()
                for name in own.split()
            }
            for table in ("names", "foreign_heads", "leading_heads")
        )

    def phrase(self, name: Name, kind: Kind | None) -> Phrase:
        text = name.text
        bare = Phrase(sealed(text), is_place=kind is Kind.PLACE, is_person=kind is Kind.PERSON)
        if text.startswith(_ARTICLES):
            # Only quotation marks keep its own article from having to follow the case.
            return Phrase(self._lexicon.formats.quotation.format(bare.text))
        if kind is Kind.PERSON or kind is Kind.TERM or "://" in text:
            return bare
        if Kind.WORK in (kind, name.kind) and not self._nouns.parts(text).head.lower().endswith(self._registers):
            return self._title(name, bare)
        if (day := _DAY.fullmatch(text)) and day[1] in self._lexicon.tables["dates"]["months"].split():
            return Phrase(bare.text, (), _DEFINITE, "m")
        country = self._lexicon.countries.get(text)
        word = country.name if country and country.name.text == text else self._whole.get(text)
        if word and not word.gender:
            return Phrase(bare.text, gender="n", is_place=True)
        if word or (not name.language and self._has_article(text) and (word := self._nouns.noun(text)).gender):
            return Phrase(text, (), _DEFINITE, word.gender, word.is_plural, is_common=True, is_place=bare.is_place)
        if not name.language and text[0].islower() and (word := self._nouns.noun(text)).gender:
            return Phrase(text, gender=word.gender, plural=word.is_plural, is_common=True)
        if word := self._foreign_head(text):
            return Phrase(bare.text, (), _DEFINITE, word.gender, word.is_plural, is_place=bare.is_place)
        return bare

    def _title(self, name: Name, bare: Phrase) -> Phrase:
        """A German title of several words would read as a part of the sentence, and in the wrong case."""
        text = name.text
        if name.language or " " not in text or not _QUOTES.isdisjoint(text):
            return bare
        words = text.split(" ")
        is_german = any(self._is_german(each.strip(",:()")) for each in words)
        is_german &= _ENGLISH.isdisjoint(text.lower().split(" "))
        return Phrase(self._lexicon.formats.quotation.format(bare.text)) if is_german else bare

    def _is_german(self, word: str) -> bool:
        """A listed noun, or the plural of a compound that ends in one."""
        if word in self._foreign or parts_of_speech(word.lower()):
            return False
        stems = (word.removesuffix(each) for each in ("", "n", "e", "en") if not each or len(word) > _LONGEST_SIMPLE)
        return any(map(self._nouns.entry, stems))

    def _foreign_head(self, text: str) -> Word | None:
        words, last = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" "), text.rpartition(" ")[2]
        if (
            " " not in text
            or words[0] in ("The", "A")
            or "'s " in text.replace("People's", "")
            or _ADDRESS.fullmatch(text)
        ):
            return None
        # "University of Texas System" is a system, though "Order of the British Empire" is an order.
        word = self._foreign.get(last if last in _ALWAYS_HEADS else words[-1])
        if word and (len(words) > 1 or " of " in text or " for " in text):
            return word
        # "Stadio Olimpico", "Amsterdam Airport Schiphol".
        inner = (self._foreign[each] for each in words[1:-1] if each in _INNER_HEADS)
        return self._leading.get(words[0]) or next(inner, None)

    def _has_article(self, text: str) -> bool:
        """As "Universität Bonn", "Nobelpreis" and "Rotes Kreuz" have, and "Darmstadt" has not."""
        modifiers, head, rest = self._nouns.parts(text)
        if (
            modifiers
            and text[0].isupper()
            and self._nouns.entry(head)
            and any(map(self._nouns.is_adjective, modifiers))
        ):
            return True
        # "Museum of Art" is English, though its first word is German too.
        return head.lower().endswith(self._heads) and not rest.startswith((" of ", " for ", ", "))
