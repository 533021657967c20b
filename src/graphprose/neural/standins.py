"""Stand-ins for the words that a vocabulary cannot spell, so that names in any script come out exact."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import count, product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tokenizers import Tokenizer


_WORD = re.compile(r"""[^ ,.;:()"'!?/-]+""")
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øØłŁđĐðÐıħ", "oOlLdDdDih", strict=True)) | {"æ": "ae", "Æ": "Ae", "œ": "oe", "þ": "th", "Þ": "Th"}
)
_SYLLABLES = ("Zor", "Kel", "Brin", "Tol", "Mer", "Dal", "Ven", "Gar")
_ENDINGS = ("van", "mar", "dor", "lin", "nik", "ton")
# A shorter word without its accents may be an English one, which the model is free to write.
_SHORTEST_FOLDED = 4


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


class StandIns:
    """The stand-ins for one input: `Dvořák` is shown as `Dvorak`, and `東京` as a made-up name."""

    def __init__(self, shown: Mapping[str, str]) -> None:
        self._shown = shown

    def hide(self, text: str) -> str:
        return _substituted(text, self._shown)

    def restore(self, text: str) -> str:
        return _substituted(text, {stand_in: words for words, stand_in in self._shown.items()})


class Speller:
    def __init__(self, tokenizer: "Tokenizer") -> None:
        self._tokenizer = tokenizer
        self._spells = lru_cache(1 << 16)(self._survives)

    def can_spell(self, text: str) -> bool:
        return all(map(self._spells, _WORD.findall(text)))

    def stand_ins(self, text: str) -> StandIns:
        shown: dict[str, str] = {}
        taken, made_up = text.casefold(), made_up_names(text)
        for words in dict.fromkeys(self._unspellable(text)):
            stand_in = without_accents(words)
            if len(stand_in) < _SHORTEST_FOLDED or stand_in.casefold() in taken or not self.can_spell(stand_in):
                stand_in = next(name for name in made_up if name.casefold() not in taken)
            shown[words] = stand_in
            taken += f"\n{stand_in.casefold()}"
        return StandIns(shown)

    def _unspellable(self, text: str) -> Iterator[str]:
        """Each run of such words, with the spaces inside it."""
        runs: list[tuple[int, int]] = []
        for word in _WORD.finditer(text):
            if not self._spells(word[0]):
                joined = runs and text[runs[-1][1] : word.start()] == " "
                runs.append((runs.pop()[0] if joined else word.start(), word.end()))
        return (text[start:end] for start, end in runs)

    def _survives(self, word: str) -> bool:
        return bool(self._tokenizer.decode(self._tokenizer.encode(word, add_special_tokens=False).ids) == word)


def made_up_names(text: str) -> Iterator[str]:
    """Those that the text does not have."""
    for length in count(1):
        for endings in product(_ENDINGS, repeat=length):
            names = (first + "".join(endings) for first in _SYLLABLES)
            yield from (name for name in names if name.casefold() not in text.casefold())


def _substituted(text: str, replacements: Mapping[str, str]) -> str:
    if not replacements:
        return text
    either = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda found: replacements[found[0]], text)
