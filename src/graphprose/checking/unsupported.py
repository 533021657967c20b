"""The names and numbers in a text that no fact accounts for."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from graphprose.checking.amounts import unit_named
from graphprose.checking.english import COMMON, COMMON_ENDINGS, FUNCTION, IDIOMATIC, MONTHS
from graphprose.checking.names import is_generic, misspelling
from graphprose.checking.target import Target
from graphprose.checking.verdict import Unsupported
from graphprose.checking.words import NUMBER, Words, root, singular

_OPENS_SENTENCE = re.compile(r"[.!?:…\n\"“•*]|\s[-–—]\s")


class Vocabulary:
    """All that the facts entitle a text to say. It is gathered only if some word needs it."""

    def __init__(self, targets: Sequence[Target], exact: bool) -> None:
        self._targets, self._exact = targets, exact
        self._stem = singular if exact else root

    @cached_property
    def _keys(self) -> frozenset[str]:
        return frozenset().union(*(target.vocabulary for target in self._targets))

    @cached_property
    def _stems(self) -> set[str]:
        return {*map(self._stem, self._keys), *map(singular, self._keys)}

    def has_number(self, key: str) -> bool:
        return key in self._keys

    def has_word(self, words: Words, index: int) -> bool:
        key = words.keys[index]
        if key in self._keys or self._stem(key) in self._stems or singular(key) in self._stems:
            return True
        if key + words.key(index + 1) in self._keys or words.key(index - 1) + key in self._keys:
            return True
        for acronym, (start, end) in words.acronyms:
            if start <= index < end and (acronym in self._keys or self._abbreviates(acronym)):
                return True
        if len(key) == 1:
            return self._abbreviates(key)
        return not self._exact and misspelling(key, self._keys) is not None

    def _abbreviates(self, letters: str) -> bool:
        return any(letters in initials for target in self._targets for initials in target.initials)


def find_strangers(words: Words, taken: Collection[int], vocabulary: Vocabulary, counts: Collection[str]) -> set[int]:
    """`counts` are the keys of numbers that may be said in words, because a subject has that many values."""
    strangers = set()
    for index, key in enumerate(words.keys):
        if index in taken or key in FUNCTION:
            continue
        if key[0] == NUMBER:
            if _is_number(words, index, counts) and not vocabulary.has_number(key):
                strangers.add(index)
        elif _is_name(words, index) and not vocabulary.has_word(words, index):
            strangers.add(index)
    return strangers


def _is_number(words: Words, index: int, counts: Collection[str]) -> bool:
    word = words.word(index)
    if word[0].isalpha():
        return word.lower() not in IDIOMATIC and words.keys[index] not in counts
    # The power in km2 is no amount.
    return not (word in ("2", "3") and index and not words.gap(index) and unit_named(words.keys[index - 1]))


def _is_name(words: Words, index: int) -> bool:
    word, key = words.word(index), words.keys[index]
    if word.islower() or not word[0].isalpha() or is_generic(key) or unit_named(key):
        return False
    opens = not index or _OPENS_SENTENCE.search(words.gap(index))
    return not (opens and word.istitle() and _is_ordinary(key))


def _is_ordinary(key: str) -> bool:
    return key not in MONTHS and (key in COMMON or singular(key) in COMMON or key.endswith(COMMON_ENDINGS))


def phrases(words: Words, strangers: Iterable[int], taken: Collection[int]) -> list[Unsupported]:
    """Each stranger with the rest of its name: "Alan Shepard", and not "Shepard"."""
    found: list[Unsupported] = []
    end = 0
    for index in sorted(strangers):
        if index < end:
            continue
        start, floor, end = index, end, index + 1
        is_number = words.keys[index][0] == NUMBER
        while start > floor and _continues(words, start - 1, start, is_number, taken):
            start -= 1
        while end < len(words) and _continues(words, end, end, is_number, taken):
            end += 1
        span = words.span((start, end))
        found.append(Unsupported(words.text[slice(*span)], span, "number" if is_number else "name"))
    return found


def _continues(words: Words, index: int, gap: int, is_number: bool, taken: Collection[int]) -> bool:
    key, between = words.keys[index], words.gap(gap)
    if is_number or key[0] == NUMBER:
        return not between and (key[0] == NUMBER or words.word(index).isupper())
    initial = len(words.keys[gap - 1]) == 1
    joined = between in ("", " ", "-", "'", "’") or (initial and between in (".", ". "))
    return joined and index not in taken and words.word(index)[0].isupper() and (key not in FUNCTION or len(key) == 1)
