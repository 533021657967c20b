"""Whether a date has passed. Every date goes through `timing`, however it is typed or spelt."""

import re
from datetime import date
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from graphprose.facts.terms import PLACEHOLDERS, Day, Entity, Literal, Precision, Time, Value
from graphprose.lazy_patterns import lazy_pattern

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = rf"(?:{'|'.join(month.title() for month in _MONTHS)})[a-z]*\.?"
_ISO = lazy_pattern(r"([+-]?\d{4,12}|-?\d{1,3}$)(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?(?:[TZ].*|[ +-]\d\d?:.*)?", re.ASCII)
_COMPACT = lazy_pattern(r"([12]\d{3})(0[1-9]|1[0-2])([0-3]\d)(?:T?\d{4,6}Z?)?", re.ASCII)
_MASKED = lazy_pattern(r"\d\d[\dX]X[?~%]?$", re.ASCII)
_EITHER_ORDER = lazy_pattern(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})\b", re.ASCII)
_YEAR = lazy_pattern(r"(?<![^\W_])\d{4}(?![^\W_s])", re.ASCII)
_MONTH = lazy_pattern(rf"\b({'|'.join(_MONTHS)})[a-z]*", re.IGNORECASE)
_DAY = lazy_pattern(r"(?<![\d:])(\d\d?)(?![\d:])", re.ASCII)
_YEARS_IN = {Precision.DECADE: 10, Precision.CENTURY: 100, Precision.MILLENNIUM: 1000}


class Period(NamedTuple):
    """The days that a date may stand for: all of a year, or both readings of 01/02/2024."""

    first: Day
    last: Day


class Timing(Enum):
    PAST = "past"
    NOW = "now"
    """The day that tenses are told from lies inside the date, and is not its last."""
    FUTURE = "future"


_PAST, _NOW, _FUTURE = Timing.PAST, Timing.NOW, Timing.FUTURE


def day_of(day: date) -> Day:
    return day.year, day.month, day.day


def timing(period: Period | None, as_of: Day) -> Timing | None:
    if period is None:
        return None
    return _PAST if period.last <= as_of else _FUTURE if period.first > as_of else _NOW


def timing_of_date(year: int, month: int, day: int, precision: Precision, as_of: Day) -> Timing | None:
    if year < as_of[0] and precision not in _YEARS_IN:
        return _PAST
    return timing(period_of_date(year, month, day, precision), as_of)


def has_ended(entity: Entity, as_of: Day) -> bool:
    """Nobody records a death in advance, so one in the present year has happened."""
    return entity.ended and (entity.end is None or timing(Period(entity.end, entity.end), as_of) is Timing.PAST)


def is_open_ended(end: str) -> bool:
    """Is this what people put for an end that has not come?"""
    word = end.strip('" ').lower()
    return not word or word in PLACEHOLDERS or word in ("current", "now", "ongoing", "open", "present", "today")


def period_of(value: Value) -> Period | None:
    """The value taken as a date, where one is expected. Any whole number of up to four digits is then a year."""
    if isinstance(value, Time):
        return period_of_date(value.year, value.month, value.day, value.precision)
    is_text = isinstance(value, Literal) or (isinstance(value, Entity) and not value.label)
    return period_in(value.term.strip('" ')) if is_text else None


def period_of_date(year: int, month: int, day: int, precision: Precision) -> Period:
    length = _YEARS_IN.get(precision, 1)
    if length == 1:
        return _period(year, month, day)
    # A decade ends in 9, but a century or a millennium in 0.
    last = year + (9 - year % 10 if length == 10 else -year % length)
    return Period((last - length + 1, 1, 1), (last, 12, 31))


def period_in(text: str) -> Period | None:
    return None if len(text) > 60 or "://" in text or text.startswith("0000-00") else _period_in(text)


@lru_cache(maxsize=4096)
def _period_in(text: str) -> Period | None:
    if "BC" in text:
        return _period(-1)
    if _MASKED.match(text):
        first, last = (int(text[:4].replace("X", digit)) for digit in "09")
        return Period((first, 1, 1), (last, 12, 31))
    if found := _COMPACT.fullmatch(text) or _ISO.fullmatch(text):
        year, month, day = (int(part or 0) for part in found.groups())
        if month <= 12 and (month or not found[0].isdigit() or year < 10_000):
            return _period(year, month, day)
    if found := _EITHER_ORDER.match(text):
        one, other, year = map(int, found.groups())
        days = [(year, month, day) for month, day in ((one, other), (other, one)) if month <= 12]
        return Period(min(days), max(days)) if days else None
    years = [int(year) for year in _YEAR.findall(text)]
    if len(years) != 1:
        return Period((min(years), 1, 1), (max(years), 12, 31)) if years else None
    named, numbered = _MONTH.search(text), _DAY.search(text)
    month = _MONTHS.index(named[1].lower()) + 1 if named else 0
    return _period(years[0], month, int(numbered[1]) if named and numbered else 0)


def _period(year: int, month: int = 0, day: int = 0) -> Period:
    return Period((year, month or 1, day or 1), (year, month or 12, day or 31))
