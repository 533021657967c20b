"""A name that a text shortens, inflects or reorders, pieced together from its words."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from enum import IntEnum, auto
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from graphprose.checking.aliases import aliases, are_related, is_generic
from graphprose.checking.target import Leftovers
from graphprose.checking.words import LISTS, NUMBER, Run, Words, root, singular

_ROMAN = re.compile(r"(?=.)X{0,3}(?:IX|IV|V?I{0,3})")
_LIST_GAP = re.compile(r"[,;/&]")
_SEASON = re.compile(r"#(\d\d)\d\d##(\d\d)#")
_PROSE = 8
"""With this many words, a value is a phrase and not a name."""
_ENOUGH, _ENOUGH_OF_PROSE = 0.6, 0.75
_GENERIC_WEIGHT = 0.25
_LONGEST_ACRONYM = 10
_MOST_TRIES = 50
"""A search starts from the rarest word of a name, and tries this many of its mentions."""


class _Need(IntEnum):
    """How badly a word of a name is needed."""

    CORE = auto()
    ALWAYS = auto()
    """It tells namesakes apart: the 12 of Apollo 12, the New of New Mexico, the B of Serie B."""
    GENERIC = auto()
    DETAIL = auto()
    """An initial, or the region after a place."""
    NEVER = auto()
    """In brackets."""


class _Part(NamedTuple):
    key: str
    need: _Need
    capital: bool
    item: int
    """Its place in a list such as "salt, pepper and oil"."""


_Match = Sequence[tuple[_Part, Run | None]]
"""Each part of a name, and where the text has it."""


class ShortForms:
    def __init__(self, name: Words, aside: Collection[int]) -> None:
        """`aside` holds the words of the name that are in brackets."""
        self._name, self._aside = name, aside
        self._parts: list[_Part] = []
        region, item = self._region_start(), 0
        for index, key in enumerate(name.keys):
            item += index < region and (key in LISTS.list_words or _LIST_GAP.search(name.gap(index)) is not None)
            if need := self._need(index, index >= region):
                self._parts.append(_Part(key, need, not name.word(index).islower(), item))
        self.initials = "".join(part.key[0] for part in self._parts)

    def _region_start(self) -> int:
        """Where ", Texas" begins in a name such as "Wheeler, Texas"."""
        name = self._name
        commas = [index for index in range(1, len(name)) if "," in name.gap(index) and index not in self._aside]
        placed = 0 < len(commas) <= 3 and not any(name.word(index)[0].islower() for index in (0, *commas))
        return commas[0] if placed and LISTS.list_words.isdisjoint(name.keys[commas[0] :]) else len(name)

    def _need(self, index: int, in_region: bool) -> _Need | None:
        name = self._name
        key, word, dotted = name.keys[index], name.word(index), "." in name.gap(index + 1)
        if index in self._aside:
            return None if key in LISTS.function else _Need.NEVER
        ends_name = index and name.gap(index) == " " and (index + 1 == len(name) or index + 1 in self._aside)
        numbered = key[0] == NUMBER or (index and not dotted and _ROMAN.fullmatch(word))
        lettered = len(key) == 1 and word.isupper() and ends_name
        if numbered or lettered or (key in LISTS.distinguishing and not in_region and len(name) < _PROSE):
            return _Need.ALWAYS
        if key in LISTS.function and not (word.isupper() and (len(key) > 1 or dotted)):
            return None
        if in_region or (len(key) == 1 and key.isascii()):
            return _Need.DETAIL
        return _Need.GENERIC if is_generic(key) else _Need.CORE

    @cached_property
    def _stand_ins(self) -> list[tuple[range, list[str]]]:
        keys = [part.key for part in self._parts]
        found = []
        for start, key in enumerate(keys):
            for alias, others, is_demonym in aliases().get(singular(key), ()):
                end = start + len(alias)
                # Spanish stands for Spain, but Spain is not the Spanish language.
                if tuple(map(singular, keys[start:end])) == alias and not (is_demonym and LISTS.language in keys):
                    found.append((range(start, end), others))
            pair = keys[start - 1] + key if start else NUMBER
            if season := _SEASON.fullmatch(pair):
                found.append((range(start, start + 1), [f"#{season[1]}{season[2]}#"]))
            elif len(keys) < _PROSE and NUMBER not in pair:
                found.append((range(start - 1, start + 1), [pair]))
        return found

    def stand_ins(self, words: Words) -> Iterator[tuple[range, list[Run]]]:
        """Other words for a stretch of parts: Danish for Denmark, 2015 for the end of 2014–15, two words as one."""
        for stretch, others in self._stand_ins:
            yield from ((stretch, runs) for other in others if (runs := _meant(other, words)))

    def synonyms(self, words: Words) -> Iterator[list[Run]]:
        return (runs for stretch, runs in self.stand_ins(words) if len(stretch) == len(self._parts))

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        parts, places = self._parts, self._places(words, exact)
        found = [
            (max(part.need, _Need.ALWAYS), len(runs), runs) for part, runs in zip(parts, places, strict=True) if runs
        ]
        reach = 2 * len(parts) + 3
        for anchor, _ in min(found, key=itemgetter(0, 1))[2][:_MOST_TRIES] if found else ():
            match, used = [], set[int]()
            for part, runs in zip(parts, places, strict=True):
                run = _nearest(runs, anchor)
                distance = abs(run[0] - anchor) if run else reach + 1
                # A region may be given once for several places, and is then no part of this mention.
                match.append((part, run if distance <= reach or part.need is _Need.DETAIL else None))
                if run and distance <= (reach if part.need < _Need.DETAIL else len(parts)):
                    used.update(range(*run))
            is_said = _is_whole(match) if exact else self._is_enough(match, words, leftovers)
            if is_said and (
                any(index not in leftovers.taken for index in used) or self._is_shared(used, words, leftovers)
            ):
                return sorted(used)
        return []

    def _is_shared(self, used: Collection[int], words: Words, leftovers: Leftovers) -> bool:
        """Whether these words are all of another value and all that matters of this one, as "English" may be."""
        start, end = leftovers.taken[min(used)]
        return words.keys[start:end] == [part.key for part in self._parts if part.capital or part.need < _Need.GENERIC]

    def _places(self, words: Words, exact: bool) -> list[list[Run]]:
        """Where the text has each part, in order."""
        others = list(self.stand_ins(words))
        if exact:
            places = [self._inflected(part.key, words) for part in self._parts]
            # Two words run together have the same keys whatever became of their accents.
            others = [(stretch, runs) for stretch, runs in others if not self._has_keys(stretch, words, runs[0])]
        else:
            is_acronym = self._name.text.isupper()
            places = [_related(part.key, words) or _spelt_out(part.key * is_acronym, words) for part in self._parts]
            others += self._abbreviated(words) if words.acronyms else ()
        added: dict[int, list[list[Run]]] = {}
        for stretch, runs in others:
            for index in stretch:
                added.setdefault(index, []).append(runs)
        return [words.merged([runs, *added[index]]) if index in added else runs for index, runs in enumerate(places)]

    def _abbreviated(self, words: Words) -> Iterator[tuple[range, list[Run]]]:
        for letters, start in stretches_of(self.initials).items():
            if letters in words.acronyms:
                yield range(start, start + len(letters)), words.acronyms[letters]

    def _has_keys(self, stretch: range, words: Words, run: Run) -> bool:
        return "".join(words.keys[slice(*run)]) == "".join(self._parts[index].key for index in stretch)

    def _inflected(self, key: str, words: Words) -> list[Run]:
        spellings = {singular(self._name.letters([index])) for index in self._name.positions[key]}
        alike = words.singulars.get(singular(key), ())
        return words.remembered(
            (key, *sorted(spellings), ShortForms),
            lambda: [(index, index + 1) for index in alike if singular(words.letters([index])) in spellings],
        )

    def _is_enough(self, match: _Match, words: Words, leftovers: Leftovers) -> bool:
        parts = [part for part, _ in match if part.need < _Need.DETAIL]
        said = [(part, run) for part, run in match if run and part.need < _Need.DETAIL]
        dropped = [part for part, run in match if not run and part.need < _Need.DETAIL]
        if not dropped:
            return bool(said)
        items = {part.item for part in parts if part.need is not _Need.GENERIC}
        if any(part.need is _Need.ALWAYS for part in dropped) or items - {part.item for part, _ in said}:
            return False
        if any(self._is_altered(run, dropped, words, leftovers) for _, run in said):
            return False
        share = 1 - sum(map(_weight, dropped)) / sum(map(_weight, parts))
        if len(parts) >= _PROSE:
            return share >= _ENOUGH_OF_PROSE
        is_proper = all(part.capital or part.need is _Need.GENERIC for part in parts)
        return share >= _ENOUGH or (is_proper and any(_is_telling(*pair, words, leftovers) for pair in said))

    def _is_altered(self, run: Run, dropped: Sequence[_Part], words: Words, leftovers: Leftovers) -> bool:
        """Whether another word stands where a dropped one belongs: Alan Shepard is not a short form of Alan Bean."""
        for index, gap in ((run[0] - 1, run[0]), (run[1], run[1])):
            if (
                0 <= index < len(words)
                and words.gap(gap) in (" ", "-")
                and words.keys[index] not in self._name.positions
            ):
                retitled = index == run[1] and words.word(index).istitle() and is_generic(words.keys[index])
                if index in leftovers.strangers or (
                    retitled and index not in leftovers.taken and any(part.capital for part in dropped)
                ):
                    return True
        return False


def stretches_of(initials: str) -> dict[str, int]:
    """Each acronym that some of these initials in a row make, and where it first starts."""
    starts = reversed(range(len(initials)))
    return {initials[start : start + size]: start for start in starts for size in range(1, _LONGEST_ACRONYM + 1)}


def _meant(keys: str, words: Words) -> list[Run]:
    return words.remembered((_meant, keys), lambda: [run for run in words.find(keys) if words.means(run, "")])


def _related(key: str, words: Words) -> list[Run]:
    def search() -> list[Run]:
        alike = {*words.roots.get(root(key), ()), *words.singulars.get(singular(key), ())}
        return [(index, index + 1) for index in sorted(alike) if are_related(words.keys[index], key)] or words.find(key)

    return words.remembered((_related, key), search)


def _nearest(runs: Sequence[Run], anchor: int) -> Run | None:
    after = bisect_left(runs, (anchor, 0))
    return min(runs[max(after - 1, 0) : after + 1], key=lambda run: abs(run[0] - anchor), default=None)


def _weight(part: _Part) -> float:
    return _GENERIC_WEIGHT if part.need is _Need.GENERIC else 1.0


def _is_whole(match: _Match) -> bool:
    """Only a bracket may go, or a lower-case noun such as the last of "English language"."""
    has_core = any(part.need < _Need.GENERIC for part, _ in match)
    return all(
        run or part.need is _Need.NEVER or (part.need is _Need.GENERIC and has_core and not part.capital)
        for part, run in match
    )


def _is_telling(part: _Part, run: Run, words: Words, leftovers: Leftovers) -> bool:
    """Whether this word can stand for the whole name, as a surname does."""
    is_free = run[0] not in leftovers.taken and words.word(run[0])[0].isupper()
    return is_free and part.need is _Need.CORE and singular(part.key) not in LISTS.common


def _spelt_out(acronym: str, words: Words) -> list[Run]:
    """Where three or more capitalised words in a row have these initials."""
    if len(acronym) < 3:
        return []
    initials, content = words.initials
    matches = re.finditer(re.escape(acronym.upper()), initials)
    return [(content[match.start()], content[match.end() - 1] + 1) for match in matches]
