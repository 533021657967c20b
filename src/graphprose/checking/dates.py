"""Dates, in any order and spelling. Every part that the fact has must be there."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from graphprose.checking.target import Target
from graphprose.checking.words import LISTS, NUMBER, Run, Words, number_key

_Parts = tuple[int, int, int]
_CLOCK = r"(?<![\d:])(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?)?(?!\d)"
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
        self._parts = year, month, day
        month_names = (name for name, number in LISTS.months.items() if number == month)
        eras = LISTS.before_christ if year < 0 else LISTS.common_era
        self.vocabulary = frozenset([number_key(year), f"#{abs(year):04}#", *month_names, *eras])
        self.fits_inside = not day

    def find(self, words: Words, exact: bool) -> list[Run]:
        if self._parts[0]:
            return _dates_in(words).get(self._parts, [])
        return [run for run in self.fragments(words) if any(words.keys[i] in LISTS.months for i in range(*run))]

    def fragments(self, words: Words) -> list[Run]:
        """The day and month, with no year or the wrong one."""
        return _dates_in(words).get((0, *self._parts[1:]), [])


def _dates_in(words: Words) -> dict[_Parts, list[Run]]:
    """Every date that some words of the text can be read as."""

    def search() -> dict[_Parts, list[Run]]:
        found = defaultdict(set)
        for index, key in enumerate(words.keys):
            if key in LISTS.months:
                found[0, LISTS.months[key], 0].add((index, index + 1))
            elif key[0] == NUMBER and (number := _integer(key)):
                for parts, run in _readings(words, index, number):
                    found[parts].add(run)
        return {parts: sorted(runs) for parts, runs in found.items()}

    return words.remembered(_dates_in, search)


def _readings(words: Words, index: int, number: int) -> Iterator[tuple[_Parts, Run]]:
    """With this number as the day of a month, and as a year."""
    before, after, digits = _neighbours(words, index, -1), _neighbours(words, index, 1), len(words.keys[index]) - 2
    for near in (*before[:1], *after[:1]) if digits <= 2 else ():
        if month := _month(words, near):
            yield (0, month, number), (min(index, near), max(index, near) + 1)
    if digits not in (len(str(number)), 4):
        return
    era = _is_before_christ(words, index + 1)
    year, end = -number if era else number, index + 1 + era
    yield (year, 0, 0), (index, end)
    if before and (month := _month(words, before[0])):
        yield (year, month, 0), (before[0], end)
    if after and (month := _month(words, after[0])):
        yield (year, month, 0), (index, after[0] + 1)
    orders = [(pair, (before[1], end)) for pair in (before, before[::-1])] if before[1:] else []
    if after[1:]:
        # After the year, figures put the month first.
        pairs = (after, after[::-1]) if words.key(after[1]) in LISTS.months else (after,)
        orders += [(pair, (index, after[1] + 1)) for pair in pairs]
    for (month_at, day_at), run in orders:
        if (month := _month(words, month_at)) and (day := _integer(words.key(day_at))):
            yield (year, month, day), run


def _month(words: Words, index: int) -> int | None:
    if words.key(index) in LISTS.months:
        return LISTS.months[words.key(index)]
    is_in_figures = words.gap(index) in _NUMERIC_GAPS or words.gap(index + 1) in _NUMERIC_GAPS
    return _integer(words.key(index)) if is_in_figures else None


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
        self._time = hour, minute, Decimal(second or 0)
        self.vocabulary = frozenset(LISTS.half_days)

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.remembered(Clock, lambda: _times_in(words)).get(self._time, [])


def _times_in(words: Words) -> dict[tuple[int, int, Decimal], list[Run]]:
    found = defaultdict(list)
    halves = "|".join("[.]?".join(half) for half in LISTS.half_days) or "(?!)"
    for clock in re.finditer(rf"{_CLOCK}(?: ?(?P<half>{halves})\b)?", words.text, re.ASCII | re.IGNORECASE):
        hour = int(clock["hour"])
        if clock["half"]:
            hour = hour % 12 + 12 * LISTS.half_days.index(clock["half"].replace(".", "").lower())
        if clock["minute"] or clock["half"]:
            found[hour, int(clock["minute"] or 0), Decimal(clock["second"] or 0)].append(words.run(clock.span()))
    return found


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
