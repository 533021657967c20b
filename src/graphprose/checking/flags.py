"""True and false, which a text says by asserting or denying the predicate."""

import re

from graphprose.checking.target import Target
from graphprose.checking.words import LISTS, Run, Words, root

_CLAUSE_END = re.compile(r"[,;.!?]")


class Flag(Target):
    fits_inside = True

    def __init__(self, holds: bool, predicate: str) -> None:
        keys = Words(predicate).keys
        self._holds = holds
        self._denied = holds == any(key in LISTS.negations for key in keys)
        self._roots = [root(key) for key in keys if key not in LISTS.function] or [root(key) for key in keys]
        self.vocabulary = frozenset(LISTS.truths)

    def find(self, words: Words, exact: bool) -> list[Run]:
        runs = [(index, index + 1) for index, key in enumerate(words.keys) if key == LISTS.booleans[self._holds]]
        places = sorted({index for stem in self._roots for index in words.roots.get(stem, ())})
        # The last of the predicate's words in a row is the one that any "not" comes before.
        for end in (index for index in places if not {index + 1, index + 2, index + 3} & set(places)):
            denial = _denial_before(words, end)
            answer = LISTS.truths.get(words.key(end + 1 + (words.key(end + 1) in LISTS.function - LISTS.truths.keys())))
            if (denial is not None) == self._denied if answer is None else answer == self._holds:
                runs.append((end if denial is None else denial, end + 1))
        return runs


class Wording(Flag):
    """A frame that says its value itself, as "is not stated" says SPDX's NOASSERTION."""

    def __init__(self, frame: str) -> None:
        super().__init__(True, frame)
        self.vocabulary = frozenset(Words(frame).keys)

    def find(self, words: Words, exact: bool) -> list[Run]:
        if not all(stem in words.roots for stem in self._roots):
            return []
        ends = words.roots[self._roots[-1]] if self._roots else ()
        return [(end, end + 1) for end in ends if (_denial_before(words, end) is not None) == self._denied]


def _denial_before(words: Words, end: int) -> int | None:
    for index in range(end - 1, -1, -1):
        if _CLAUSE_END.search(words.gap(index + 1)) or words.keys[index] in LISTS.clause_openers:
            break
        if words.keys[index] in LISTS.negations:
            return index
    return None
