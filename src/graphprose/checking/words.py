"""A text as words and numbers, each with a key that is the same however it is spelt."""

import sys
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Hashable, Iterable, Iterator
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, TypeVar

import regex

from graphprose.checking.spoken import LISTS as LISTS
from graphprose.checking.spoken import per_language, spoken
from graphprose.checking.spoken import root as root
from graphprose.checking.spoken import singular as singular
from graphprose.facts import Span

Found = TypeVar("Found")

Run = tuple[int, int]
"""Start and end, counted in words."""

_TOKEN = r"""
    [\p{L}\p{M}]+ (?: (?: \+\+ | \# ) (?![\p{L}\p{N}]) )?
    | (?: (?<![0-9][.,]) (?:
            [1-9][0-9]{0,2} (?: [,\u00a0\u2009\u202f] [0-9]{3} )+ (?: \.[0-9]+ )? (?![0-9])
            | [1-9][0-9]? (?: ,[0-9]{2} )+ ,[0-9]{3} (?!,?[0-9])
            | [0-9]+ \.[0-9]+ (?: [eE][-+]?[0-9]{1,3} (?![0-9\p{L}]) )? (?!\.?[0-9])
            | [0-9]+ ,[0-9]{1,2} (?!,?[0-9])
        ) | (?<![\p{L}\p{N}.)\]]) \.[0-9]+ | [0-9]+ )
      (?: (?i: \L<ordinal_suffixes> ) (?!\p{L}) )?
    | \p{Nd}+ | \p{N}
"""
_SUFFIX = regex.compile(r"\p{L}+$")
_MARK_IN_FIGURE = regex.compile(r"(?<=[0-9])[.,](?=[0-9])")
_ACRONYM = regex.compile(r"(?<!\p{L})(?:[A-Z]{2,}|[A-Z](?:\.[A-Z])+)(?!\p{L})")
_DECIMAL_COMMA = regex.compile(r",(?=[0-9]{1,2}$)")
_SEPARATORS = str.maketrans("", "", ",\u00a0\u2009\u202f")
# Accents, and the letters that Unicode does not take apart.
_PLAIN = dict.fromkeys(range(768, 880), "") | str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "ə": "a", "ʻ": "", "ʼ": ""}
)
_WITHIN_NUMBER = ("", " ", "-", "\u00a0")
# A longer text is searched through an index of how the words from each place begin.
_LONG_TEXT, _INDEXED = 5000, 160

NUMBER = "#"
"""The mark on both sides of a number's key, which keeps 1 and 2 apart from 12 when keys are joined."""


def number_key(amount: Decimal | int) -> str:
    digits = f"{Decimal(amount).copy_abs():f}"
    return f"#{digits.rstrip('0').rstrip('.') if '.' in digits else digits}#"


@lru_cache(maxsize=1 << 16)
def word_key(word: str) -> str:
    if word[0] in ".0123456789":
        digits = _DECIMAL_COMMA.sub(".", _SUFFIX.sub("", word.lower())).translate(_SEPARATORS)
        # The zeros that open a code such as 01234 are part of it.
        return f"#{digits}#" if digits.isdigit() else number_key(Decimal(digits))
    if word.isascii():
        return word.lower()
    if word.isdecimal():
        return f"#{''.join(str(unicodedata.decimal(digit)) for digit in word)}#"
    return unicodedata.normalize("NFKD", word.casefold()).translate(_PLAIN) or word


@per_language
def _tokeniser() -> Callable[[str], Iterator[regex.Match[str]]]:
    """Where the comma is the decimal sign, it changes places with the point, so that one pattern reads all figures."""
    tokens = regex.compile(_TOKEN, regex.VERBOSE, ordinal_suffixes=LISTS.ordinal_suffixes).finditer
    if "." in spoken().formats.number(Decimal("0.5")):
        return tokens
    return lambda text: tokens(_MARK_IN_FIGURE.sub(lambda mark: ".,"[mark[0] == "."], text))


def _positions(keys: Iterable[str]) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for index, key in enumerate(keys):
        found.setdefault(key, []).append(index)
    return found


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        matches = list(_tokeniser()(text))
        self.starts = [match.start() for match in matches]
        self.ends = [match.end() for match in matches]
        self.keys = [word_key(match[0]) for match in matches]
        self._answers: dict[Hashable, Any] = {}
        if not LISTS.counting.isdisjoint(self.keys):
            self._read_number_words()

    def __len__(self) -> int:
        return len(self.keys)

    def word(self, index: int) -> str:
        return self.text[self.starts[index] : self.ends[index]]

    def key(self, index: int) -> str:
        """Empty beyond either end."""
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def gap(self, index: int) -> str:
        """What stands between this word and the one before."""
        end = self.starts[index] if index < len(self.keys) else len(self.text)
        return self.text[self.ends[index - 1] if index else 0 : end]

    def span(self, run: Run) -> Span:
        return self.starts[run[0]], self.ends[run[1] - 1]

    def run(self, span: Span) -> Run:
        """The words that a span touches."""
        return bisect_right(self.ends, span[0]), bisect_left(self.starts, span[1])

    @cached_property
    def positions(self) -> dict[str, list[int]]:
        return _positions(self.keys)

    @cached_property
    def singulars(self) -> dict[str, list[int]]:
        return _positions(map(singular, self.keys))

    @cached_property
    def roots(self) -> dict[str, list[int]]:
        return _positions(map(root, self.keys))

    @cached_property
    def acronyms(self) -> dict[str, list[Run]]:
        """The places of each word such as USAF or U.S.A.F., by its key."""
        found: dict[str, list[Run]] = {}
        for match in _ACRONYM.finditer(self.text):
            found.setdefault(match[0].replace(".", "").lower(), []).append(self.run(match.span()))
        return found

    @cached_property
    def initials(self) -> tuple[str, list[int]]:
        """The first letter of each word that is no function word, and which words those are."""
        content = [index for index, key in enumerate(self.keys) if key not in LISTS.function]
        return "".join(self.text[self.starts[index]] for index in content), content

    @cached_property
    def acronym_at(self) -> dict[int, str]:
        return {index: acronym for acronym, runs in self.acronyms.items() for run in runs for index in range(*run)}

    @cached_property
    def _joined(self) -> tuple[str, dict[int, int]]:
        offsets = accumulate(map(len, self.keys), initial=0)
        return "".join(self.keys), {offset: index for index, offset in enumerate(offsets)}

    def remembered(self, question: Hashable, answer: Callable[[], Found]) -> Found:
        """Each search of the text is made once, so that values which read alike share the answer."""
        if question not in self._answers:
            self._answers[question] = answer()
        found: Found = self._answers[question]
        return found

    def runs_of(self, key: str) -> list[Run]:
        """Where a word is, or a phrase of several."""
        if " " in key:
            return self.remembered(key, lambda: self.find(key.replace(" ", "")))
        return self.remembered(key, lambda: [(index, index + 1) for index in self.positions.get(key, ())])

    def merged(self, lists: Iterable[list[Run]]) -> list[Run]:
        """The runs of all these, in order. The same lists give the same list."""
        filled = {id(runs): runs for runs in lists if runs}
        if len(filled) < 2:
            return next(iter(filled.values()), [])
        # The lists are kept too, so that no others take their identities.
        return self.remembered(frozenset(filled), lambda: (sorted(set().union(*filled.values())), filled))[0]

    @cached_property
    def _sorted_starts(self) -> tuple[list[str], list[int]]:
        joined, boundaries = self._joined
        starts = sorted(boundaries, key=lambda start: joined[start : start + _INDEXED])
        return [joined[start : start + _INDEXED] for start in starts], starts

    def find(self, joined_keys: str) -> list[Run]:
        """The runs of whole words that spell these keys, however they are parted: U.S.A., AidaLuna, hip-hop."""
        joined, boundaries = self._joined
        if len(joined) > _LONG_TEXT and joined_keys:
            openings, starts = self._sorted_starts
            low, high = (bisect_left(openings, joined_keys[:_INDEXED] + more) for more in ("", chr(sys.maxunicode)))
            size = len(joined_keys)
            fitting = (at for at in starts[low:high] if at + size in boundaries and joined.startswith(joined_keys, at))
            return [(boundaries[start], boundaries[start + size]) for start in sorted(fitting)]
        runs = []
        start = joined.find(joined_keys) if joined_keys else -1
        while start >= 0:
            end = start + len(joined_keys)
            if start in boundaries and end in boundaries:
                runs.append((boundaries[start], boundaries[end]))
            start = joined.find(joined_keys, start + 1)
        return runs

    def means(self, run: Run, spelling: str) -> bool:
        """Whether these words are more than a chance likeness, as "us" is of US and "in a" of Ina."""
        if self.keys[run[0]] not in LISTS.function or not LISTS.function.issuperset(self.keys[run[0] : run[1]]):
            return True
        said = self.text[slice(*self.span(run))]
        return said.isupper() or said in spelling or said.lower() in spelling or self.text.islower()

    def letters(self, indexes: Iterable[int]) -> str:
        """These words with their accents, and without their case or any number."""
        spelt = "".join(self.word(index) for index in indexes if self.keys[index][0] != NUMBER)
        return unicodedata.normalize("NFKC", spelt).casefold()

    def _read_number_words(self) -> None:
        """Make one word of "twenty-one", "two hundred and five" or "1.5 million"."""
        index = 0
        while index < len(self.keys):
            key = self.keys[index]
            if key in LISTS.number_words or (
                (key[0] == NUMBER or key == LISTS.number_article) and self._is_scaled(index)
            ):
                amount, end = self._amount_from(index)
                self.keys[index:end] = [number_key(amount)]
                del self.starts[index + 1 : end], self.ends[index : end - 1]
            index += 1

    def _is_scaled(self, index: int) -> bool:
        return (
            self.key(index + 1) in LISTS.scales
            and self.gap(index + 1) in _WITHIN_NUMBER
            and self.word(index + 1) not in LISTS.scale_acronyms
        )

    def _amount_from(self, start: int) -> tuple[Decimal, int]:
        first = LISTS.one if self.keys[start] == LISTS.number_article else self.keys[start]
        closed, part = Decimal(0), Decimal(LISTS.number_words.get(first, first.strip(NUMBER)))
        # The next number word must be below this, or it begins another number.
        room = 10 if part >= 20 and first in LISTS.cardinals else 0
        end = start + 1
        while self.keys[end - 1] not in LISTS.ordinals:
            index = end + (room > 10 and self.key(end) == LISTS.number_joiner)
            key = self.key(index)
            if not key or self.gap(index) not in _WITHIN_NUMBER:
                break
            if key in LISTS.scales and part and index == end:
                part, room = part.scaleb(LISTS.scales[key]), 10 ** LISTS.scales[key] * (first in LISTS.cardinals)
                if room > 100:
                    closed, part = closed + part, Decimal(0)
            elif 0 < LISTS.number_words.get(key, 0) < room:
                part, room = part + LISTS.number_words[key], 10 * (LISTS.number_words[key] >= 20)
            else:
                break
            end = index + 1
        return closed + part, end
