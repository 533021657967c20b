"""Spanish identifiers, such as `fechaApertura` and `estaEn`, with the accents and the "de" that they leave out."""

import re
from collections.abc import Sequence
from functools import cached_property

from graphprose.lang.common.lexicon import Lexicon

_UNACCENTED = str.maketrans("áéíóúüñ", "aeiouun")


class Identifiers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _spellings(self) -> dict[str, str]:
        words = {word for noun in self._lexicon.listed for word in noun.split()} | self._lexicon.lists["accented"]
        return {word.translate(_UNACCENTED): word for word in sorted(words)}

    def _respelt(self, word: str) -> str:
        return self._spellings.get(word) or re.sub("(?<=[cs])ion$", "ión", word)

    def label(self, words: Sequence[str]) -> str:
        spelt = [self._respelt(word.lower()) for word in words]
        lists, last = self._lexicon.lists, spelt[-1]
        is_noun = last in self._lexicon.listed or last.endswith(("s", "ión", "ura", "miento"))
        if len(spelt) == 2 and spelt[0] in lists["with_de"] and is_noun and last not in lists["postposed"]:
            spelt.insert(1, "de")
        return " ".join(spelt)
