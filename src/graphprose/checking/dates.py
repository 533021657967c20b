"""Dates, in any order and spelling. Every part that the fact has must be there."""

import re
from decimal import Decimal

from graphprose.checking.target import Target
from graphprose.checking.words import LISTS, NUMBER, Run, Words, number_key

_CLOCK = re.compile(
    r"(?<![\d:])(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?)?(?!\d)"
    rf"(?: ?(?P<half>{'|'.join('[.]?'.join(half) for half in LISTS.half_days)})\b)?",
    re.ASCII | re.IGNORECASE,
)
_NUMERIC_GAPS = ("-", "/", ".", "–", " ", "‐", "‑")
_WORDED_GAPS = frozenset(" ,.-/\u00a0\n")


def _integer(key: str) -> int | None:
    return int(key[1:-1]) if key[:1] == NUMBER and key[1:-1].isdigit() and len(key) < 20 else None


def _is_before_christ(words: Words, index: int) -> bool:
    """Whether the era follows here, as BC or as B.C."""
    return words.key(index) in LISTS.before_christ or words.key(index) + words.key(index + 1) in LISTS.before_christ


class Date(Target):
    """A year, a month of a year, or a day. Parts that are not known are 0, and -44 is 44 BC."""

    def __init__(self, year: int, month: int = 0, day: int = 0) -> None:
        self._year, self._month, self._day = year, month, day
        self._keys = dict.fromkeys([number_key(year), f"#{abs(year):04}#"])
        month_names = (name for name, number in LISTS.months.items() if number == month)
        self.vocabulary = frozenset(
            [*self._keys, *month_names, *(LISTS.before_christ if year < 0 else LISTS.common_era)]
        )
        self.fits_inside = not day

    def find(self, words: Words, exact: bool) -> list[Run]:
        if not self._year:
            return [run for run in self.fragments(words) if any(words.keys[i] in LISTS.months for i in range(*run))]
        runs = []
        for index in (index for key in self._keys for index in words.positions.get(key, ())):
            era = _is_before_christ(words, index + 1)
            if era == (self._year < 0) and (run := self._around(words, index)):
                runs.append((run[0], run[1] + (era and run[1] == index + 1)))
        return runs

    def _around(self, words: Words, year: int) -> Run | None:
        if not self._month:
            return year, year + 1
        wanted = 2 if self._day else 1
        before, after = _neighbours(words, year, -1)[:wanted], _neighbours(words, year, 1)[:wanted]
        if len(before) == wanted and (self._reads(words, *before) or self._reads(words, *reversed(before))):
            return before[-1], year + 1
        # After the year, figures put the month first.
        if len(after) == wanted and (
            self._reads(words, *after)
            or (words.key(after[-1]) in LISTS.months and self._reads(words, *reversed(after)))
        ):
            return year, after[-1] + 1
        return None

    def fragments(self, words: Words) -> list[Run]:
        """The day and month, with no year or the wrong one."""
        if not self._day:
            return [(index, index + 1) for index, key in enumerate(words.keys) if LISTS.months.get(key) == self._month]
        days = {index for key in (f"#{self._day}#", f"#{self._day:02}#") for index in words.positions.get(key, ())}
        return [
            (min(day, month), max(day, month) + 1)
            for day in sorted(days)
            for step in (-1, 1)
            for month in _neighbours(words, day, step)[:1]
            if self._reads(words, month)
        ]

    def _reads(self, words: Words, month: int, day: int | None = None) -> bool:
        if day is not None and _integer(words.key(day)) != self._day:
            return False
        if words.key(month) in LISTS.months:
            return LISTS.months[words.key(month)] == self._month
        beside = words.gap(month), words.gap(month + 1)
        return _integer(words.key(month)) == self._month and any(gap in _NUMERIC_GAPS for gap in beside)


def _neighbours(words: Words, index: int, step: int) -> list[int]:
    """The two nearest words on one side, past any "the" and "of"."""
    found: list[int] = []
    while len(found) < 2 and 0 <= index + step < len(words):
        gap = words.gap(max(index, index + step))
        if gap not in _NUMERIC_GAPS and not _WORDED_GAPS.issuperset(gap):
            break
        index += step
        if words.keys[index] not in LISTS.date_fillers:
            found.append(index)
    return found


class Clock(Target):
    """A time of day, on either clock."""

    def __init__(self, hour: int, minute: int, second: str) -> None:
        self._hour, self._minute, self._second = hour, minute, Decimal(second or 0)
        self.vocabulary = frozenset(LISTS.half_days)

    def find(self, words: Words, exact: bool) -> list[Run]:
        return [words.run(clock.span()) for clock in _CLOCK.finditer(words.text) if self._shows(clock)]

    def _shows(self, clock: re.Match[str]) -> bool:
        hour = int(clock["hour"])
        if clock["half"]:
            hour = hour % 12 + 12 * LISTS.half_days.index(clock["half"].replace(".", "").lower())
        told = hour, int(clock["minute"] or 0), Decimal(clock["second"] or 0)
        return bool(clock["minute"] or clock["half"]) and told == (self._hour, self._minute, self._second)


class Period(Target):
    """A numbered century or millennium, or a decade."""

    def __init__(self, number: int, noun: frozenset[str], before_christ: bool) -> None:
        self._key, self._noun, self._before_christ = number_key(number), noun, before_christ
        self.vocabulary = frozenset([self._key, *noun, *LISTS.before_christ])

    def find(self, words: Words, exact: bool) -> list[Run]:
        return [
            (index, index + 2 + self._before_christ)
            for index in words.positions.get(self._key, ())
            if words.key(index + 1) in self._noun and _is_before_christ(words, index + 2) == self._before_christ
        ]
