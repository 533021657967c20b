"""Which proper names take an article in German, and which gender it has."""

import re

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Name
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.common.phrase import Determiner, Phrase, sealed
from graphprose.lang.de.nouns import GermanNouns

_ARTICLES = ("Der ", "Die ", "Das ", "Ein ", "Eine ")
_END_OF_HEAD = re.compile(r" (?:of|for|in|at|de|di|del) |, | \(| [0-9]")
_DAY = re.compile(r"[0-9]{1,2}\. (\w+)(?: [0-9]+)?")
_ALWAYS_HEADS = ("Award", "Hospital", "Library", "Medal", "Museum", "Press", "Prize", "System")
_DEFINITE = Determiner.DEFINITE


class Names:
    def __init__(self, lexicon: Lexicon, nouns: GermanNouns) -> None:
        self._lexicon, self._nouns = lexicon, nouns
        self._heads = tuple(lexicon.lists["name_heads"])
        self._whole, self._foreign = (
            {
                name.replace("_", " "): lexicon.word(f"{article} {name}")
                for article, own in lexicon.tables[table].items()
                for name in own.split()
            }
            for table in ("names", "foreign_heads")
        )

    def phrase(self, name: Name, kind: Kind | None) -> Phrase:
        text = name.text
        bare = Phrase(sealed(text), is_place=kind is Kind.PLACE, is_person=kind is Kind.PERSON)
        if text.startswith(_ARTICLES):
            # Only quotation marks keep its own article from having to follow the case.
            return Phrase(self._lexicon.formats.quotation.format(bare.text))
        if kind is Kind.PERSON or kind is Kind.WORK or kind is Kind.TERM or "://" in text:
            return bare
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
        words = _END_OF_HEAD.split(text, maxsplit=1)[0].split(" ")
        # "University of Texas System" is a system, though "Order of the British Empire" is an order.
        last = text.rpartition(" ")[2]
        word = (
            self._foreign.get(last if last in _ALWAYS_HEADS else words[-1])
            if " " in text and words[0] not in ("The", "A")
            else None
        )
        if word and (len(words) > 1 or " of " in text or " for " in text) and "'s " not in text.replace("People's", ""):
            return Phrase(bare.text, (), _DEFINITE, word.gender, word.is_plural, is_place=bare.is_place)
        return bare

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
