"""Identifiers such as `fechaApertura` and `estSitueA`, with the accents and the "de" that they leave out."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property

from graphprose.lang.common.lexicon import Lexicon


def _unaccented(word: str) -> str:
    return unicodedata.normalize("NFD", word.replace("œ", "oe")).encode("ascii", "ignore").decode()


class Identifiers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _spellings(self) -> dict[str, str]:
        words = {word for noun in self._lexicon.listed for word in noun.split()} | self._lexicon.lists["roles"]
        accented = {_unaccented(word): word for word in sorted(words) if len(word) > 2}
        return accented | {word: word for word in words} | {_unaccented(w): w for w in self._lexicon.lists["accented"]}

    def _respelt(self, word: str) -> str:
        singular = self._spellings.get(word.removesuffix("s"))
        return self._spellings.get(word) or (singular + "s" if singular and singular[-1] in "aeoé" else word)

    def label(self, words: Sequence[str]) -> str:
        spelt = [self._respelt(word.lower()) for word in words]
        lists, last = self._lexicon.lists, spelt[-1]
        is_noun = last in self._lexicon.listed or last.endswith(("s", "ion", "ión", "ura", "ure", "miento", "ment"))
        if len(spelt) == 2 and spelt[0] in lists["with_de"] and is_noun and last not in lists["postposed"]:
            spelt.insert(1, self._lexicon.phrases["of"])
        label = " ".join(spelt)
        for pattern, replacement in self._lexicon.tables["respellings"].items():
            label = re.sub(pattern, replacement, label)
        return label
