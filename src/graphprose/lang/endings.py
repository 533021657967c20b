"""Stemming by the endings in a language's `checking.toml`, for a language that has no `stemming.py`."""

from graphprose.lang.checking_words import CheckingWords

_SHORTEST_STEM, _SHORTEST_ROOT = 3, 4


class Endings:
    def __init__(self, words: CheckingWords) -> None:
        self._words = words

    def singular(self, key: str) -> str:
        return _without(self._words.plurals, self._words.abbreviations.get(key, key), _SHORTEST_STEM)

    def root(self, key: str) -> str:
        return _without(self._words.derivations, self.singular(key), _SHORTEST_ROOT)

    def is_ordinary(self, key: str) -> bool:
        """Without a dictionary, no word at the start of a sentence is sure to be a name."""
        return True


def _without(endings: tuple[str, ...], key: str, least: int) -> str:
    ending = next((each for each in endings if key.endswith(each) and len(key) - len(each) >= least), "")
    return key.removesuffix(ending)
