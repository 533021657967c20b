"""Names and other text, through the ways in which people shorten, inflect and reorder them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from graphprose.checking.aliases import aliases, are_related
from graphprose.checking.english import COMMON, DISTINGUISHING, FUNCTION, GENERIC
from graphprose.checking.target import Leftovers, Target
from graphprose.checking.words import NUMBER, Run, Words, root, singular

_BRACKET = re.compile(r"\([^()]*\)")
_ROMAN = re.compile(r"(?=.)X{0,3}(?:IX|IV|V?I{0,3})")
_LIST_GAP = re.compile(r"[,;/&]")
_ENOUGH, _ENOUGH_OF_PROSE, _PROSE = 0.6, 0.75, 8
_GENERIC_WEIGHT = 0.25
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "å": "aa", "Å": "Aa"})
_HYPHENED_CODE = re.compile(r"[0-9]+(?:-[0-9]+){2,}(?:-?X)?")


class _Need(Enum):
    """How badly a word of a name is needed."""

    CORE = auto()
    ALWAYS = auto()
    """It tells namesakes apart: the 12 of Apollo 12, the II of Atlas II, the B of Serie B."""
    GENERIC = auto()
    DETAIL = auto()
    """An initial, or the region after a place."""
    NEVER = auto()
    """In brackets."""


_OPTIONAL = (_Need.DETAIL, _Need.NEVER)


class _Part(NamedTuple):
    key: str
    need: _Need
    capital: bool
    item: int
    """Its place in a list such as "salt, pepper and oil"."""


class Name(Target):
    def __init__(self, spellings: Iterable[str]) -> None:
        self._spellings = [_Spelling(spelling) for spelling in dict.fromkeys(spellings)]

    @cached_property
    def vocabulary(self) -> frozenset[str]:  # type: ignore[override]
        return frozenset(key for spelling in self._spellings for key in spelling.keys)

    @cached_property
    def initials(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(letters for spelling in self._spellings for letters in spelling.all_initials())

    def find(self, words: Words, exact: bool) -> list[Run]:
        return [run for spelling in self._spellings for run in spelling.find(words, exact)]

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        found = (spelling.piece_together(words, leftovers, exact) for spelling in self._spellings)
        return next(filter(None, found), [])

    def fragments(self, words: Words) -> list[Run]:
        return [run for spelling in self._spellings for _, run in spelling.stand_ins(words)]


class Licence(Name):
    """Words that a text may use and need not, such as those of a predicate."""

    needed = False

    def find(self, words: Words, exact: bool) -> list[Run]:
        return []


class _Spelling:
    def __init__(self, text: str) -> None:
        self._words = words = Words(text)
        self.keys = words.keys
        bracketed = [words.run(match.span()) for match in _BRACKET.finditer(text)]
        self._aside = {index for start, end in bracketed for index in range(start, end)}
        if len(self._aside) == len(words):
            self._aside = set()
        kept = [index for index in range(len(words)) if index not in self._aside]
        bare = kept[1:] if len(kept) > 1 and words.keys[0] == "the" else kept
        self._forms = {"".join(words.keys[index] for index in form): form for form in (range(len(words)), kept, bare)}
        if not text.isascii() or _HYPHENED_CODE.fullmatch(text.strip('"')):
            respelt = text.replace("-", "") if text.isascii() else text.translate(_UMLAUTS)
            self._forms.setdefault("".join(Words(respelt).keys), range(len(words)))

    def find(self, words: Words, exact: bool) -> Iterator[Run]:
        for joined, form in self._forms.items():
            for run in words.find(joined):
                if _is_meant(words, run, self._words.text) and (not exact or self._same_letters(form, words, run)):
                    yield run

    def _same_letters(self, form: Sequence[int], words: Words, run: Run) -> bool:
        if self._words.text.isascii() and words.text.isascii():
            return True
        return _letters(self._words, form) == _letters(words, range(*run))

    @cached_property
    def _parts(self) -> list[_Part]:
        words, parts, item = self._words, [], 0
        region = self._region_start()
        for index, key in enumerate(words.keys):
            item += index < region and (key in ("and", "or") or _LIST_GAP.search(words.gap(index)) is not None)
            if need := self._need(index, index >= region):
                parts.append(_Part(key, need, not words.word(index).islower(), item))
        return parts

    def _region_start(self) -> int:
        """Where ", Texas" begins in a name such as "Wheeler, Texas"."""
        words = self._words
        commas = [index for index in range(1, len(words)) if "," in words.gap(index) and index not in self._aside]
        placed = 0 < len(commas) <= 3 and not any(words.word(index)[0].islower() for index in (0, *commas))
        return commas[0] if placed and "and" not in words.keys[commas[0] :] else len(words)

    def _need(self, index: int, in_region: bool) -> _Need | None:
        words = self._words
        key, word = words.keys[index], words.word(index)
        if index in self._aside:
            return None if key in FUNCTION else _Need.NEVER
        ends_name = index and words.gap(index) == " " and (index + 1 == len(words) or index + 1 in self._aside)
        numeral = index and "." not in words.gap(index + 1) and _ROMAN.fullmatch(word)
        if (
            key[0] == NUMBER
            or numeral
            or (key in DISTINGUISHING and not in_region and len(words) < _PROSE)
            or (len(key) == 1 and word.isupper() and ends_name)
        ):
            return _Need.ALWAYS
        if key in FUNCTION and not (word.isupper() and (len(key) > 1 or "." in words.gap(index + 1))):
            return None
        if in_region or (len(key) == 1 and key.isascii()):
            return _Need.DETAIL
        return _Need.GENERIC if is_generic(key) else _Need.CORE

    @cached_property
    def _stand_ins(self) -> list[tuple[range, list[str]]]:
        """Other words for a stretch of parts: Danish for Denmark, or two words run together."""
        keys = [part.key for part in self._parts]
        found = []
        for start, key in enumerate(keys):
            for alias, others, is_demonym in aliases().get(singular(key), ()):
                end = start + len(alias)
                # Spanish stands for Spain, but Spain is not the Spanish language.
                if tuple(map(singular, keys[start:end])) == alias and not (is_demonym and "language" in keys):
                    found.append((range(start, end), others))
            if (
                start
                and key[0] == NUMBER
                and len(key) == 4
                and len(keys[start - 1]) == 6
                and keys[start - 1][0] == NUMBER
            ):
                found.append((range(start, start + 1), [keys[start - 1][:3] + key[1:]]))  # The 2015 of 2014–15.
            elif start and len(keys) < _PROSE and NUMBER not in key + keys[start - 1]:
                found.append((range(start - 1, start + 1), [keys[start - 1] + key]))
        return found

    def stand_ins(self, words: Words) -> Iterator[tuple[range, Run]]:
        """Where the text has other words for a stretch of parts."""
        for stretch, others in self._stand_ins:
            yield from ((stretch, run) for other in others for run in words.find(other) if _is_meant(words, run, ""))

    def all_initials(self) -> list[str]:
        return ["".join(part.key[0] for part in self._parts), "".join(key[0] for key in self._words.keys)]

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        if not self._parts:
            return []
        places = self._places(words, exact)
        found = [(part.need, runs) for part, runs in zip(self._parts, places, strict=True) if runs]
        _, anchors = min(found, key=lambda pair: (pair[0].value, len(pair[1])), default=(None, []))
        reach = 2 * len(self._parts) + 3
        for anchor, _ in anchors:
            nearest = [min(runs, key=lambda run: abs(run[0] - anchor), default=None) for runs in places]
            near = [run if run and abs(run[0] - anchor) <= reach else None for run in nearest]
            # A region may be given once for several places.
            chosen = [
                far if part.need is _Need.DETAIL else run
                for part, run, far in zip(self._parts, near, nearest, strict=True)
            ]
            if self._is_whole(chosen) if exact else self._is_enough(chosen, words, leftovers):
                used = [
                    index
                    for part, run in zip(self._parts, near, strict=True)
                    if run and (part.need not in _OPTIONAL or abs(run[0] - anchor) <= len(self._parts))
                    for index in range(*run)
                ]
                if any(index not in leftovers.taken for index in used):
                    return sorted(set(used))
        return []

    def _places(self, words: Words, exact: bool) -> list[list[Run]]:
        """Where the text has each part."""
        places = [self._places_of(part, words, exact) for part in self._parts]
        for stretch, run in self.stand_ins(words):
            for index in stretch:
                places[index].append(run)
        if not exact:
            initials = self.all_initials()[0]
            for key, run in words.acronyms:
                if (start := initials.find(key)) >= 0:
                    for index in range(start, start + len(key)):
                        places[index].append(run)
        return places

    def _places_of(self, part: _Part, words: Words, exact: bool) -> list[Run]:
        indexes = words.roots.get(root(part.key), []) + words.singulars.get(singular(part.key), [])
        if exact:
            letters = {singular(_letters(self._words, [index])) for index in self._words.positions[part.key]}
            return [
                (index, index + 1)
                for index in indexes
                if singular(_letters(words, [index])) in letters or part.key[0] == NUMBER
            ]
        related = [(index, index + 1) for index in indexes if are_related(words.keys[index], part.key)]
        return related or words.find(part.key) or (_spelt_out(part.key, words) if self._words.text.isupper() else [])

    def _is_whole(self, chosen: Sequence[Run | None]) -> bool:
        lone = all(part.need in (_Need.GENERIC, _Need.NEVER) for part in self._parts)
        return all(
            run or part.need is _Need.NEVER or (part.need is _Need.GENERIC and not part.capital and not lone)
            for part, run in zip(self._parts, chosen, strict=True)
        )

    def _is_enough(self, chosen: Sequence[Run | None], words: Words, leftovers: Leftovers) -> bool:
        pairs = [pair for pair in zip(self._parts, chosen, strict=True) if pair[0].need not in _OPTIONAL]
        said = [(part, run) for part, run in pairs if run]
        dropped = [part for part, run in pairs if not run]
        if not dropped:
            return bool(said)
        if any(part.need is _Need.ALWAYS for part in dropped):
            return False
        if any(_is_altered(words, run, leftovers, dropped, self._words.keys) for _, run in said):
            return False
        if len({part.item for part, _ in said}) < len(
            {part.item for part, _ in pairs if part.need is not _Need.GENERIC}
        ):
            return False
        share = sum(_weight(part) for part, _ in said) / sum(_weight(part) for part, _ in pairs)
        if share >= (_ENOUGH_OF_PROSE if len(pairs) >= _PROSE else _ENOUGH):
            return True
        # A surname, or the telling word of a longer name.
        return (
            len(pairs) < _PROSE
            and all(part.capital or part.need is _Need.GENERIC for part, _ in pairs)
            and any(
                part.need is _Need.CORE
                and singular(part.key) not in COMMON
                and run[0] not in leftovers.taken
                and words.word(run[0])[0].isupper()
                for part, run in said
            )
        )


def _weight(part: _Part) -> float:
    return _GENERIC_WEIGHT if part.need is _Need.GENERIC else 1.0


def is_generic(key: str) -> bool:
    return key in GENERIC or singular(key) in GENERIC


def _is_altered(words: Words, run: Run, leftovers: Leftovers, dropped: Sequence[_Part], own: Sequence[str]) -> bool:
    """Whether another word stands where a dropped one belongs: Alan Shepard is not a short form of Alan Bean."""
    for index, gap in ((run[0] - 1, run[0]), (run[1], run[1])):
        if 0 <= index < len(words) and words.gap(gap) in (" ", "-") and words.keys[index] not in own:
            if index in leftovers.strangers:
                return True
            retitled = index == run[1] and words.word(index).istitle() and is_generic(words.keys[index])
            if retitled and index not in leftovers.taken and any(part.capital for part in dropped):
                return True
    return False


def _spelt_out(acronym: str, words: Words) -> list[Run]:
    """Where capitalised words in a row have these initials."""
    if len(acronym) < 3:
        return []
    content = [index for index, key in enumerate(words.keys) if key not in FUNCTION]
    initials = "".join(words.word(index)[0] for index in content)
    return [
        (content[match.start()], content[match.end() - 1] + 1)
        for match in re.finditer(re.escape(acronym.upper()[: len(acronym)]), initials)
    ]


def _is_meant(words: Words, run: Run, spelling: str) -> bool:
    """Whether these words are more than a chance likeness, as "us" is of US and "in a" of Ina."""
    if words.keys[run[0]] not in FUNCTION or not FUNCTION.issuperset(words.keys[run[0] : run[1]]):
        return True
    said = words.text[slice(*words.span(run))]
    return said.isupper() or said in spelling or said.lower() in spelling or words.text.islower()


def _letters(words: Words, indexes: Iterable[int]) -> str:
    spelt = "".join(words.word(index) for index in indexes if words.keys[index][0] != NUMBER)
    return unicodedata.normalize("NFKC", spelt).casefold()
