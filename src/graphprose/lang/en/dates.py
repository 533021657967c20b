"""Dates and times in words, each to its precision and no further."""

from decimal import Decimal

from graphprose.facts import Precision
from graphprose.facts.values import Date
from graphprose.lang.en.morphology import numbered

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_SEASONS = ("spring", "summer", "autumn", "winter")


def preposition_of(date: Date) -> str:
    if date.relation:
        return date.relation
    if date.verbatim:
        return "on" if date.precision is Precision.DAY else "in"
    return "on" if date.day else "in" if date.month or date.year is not None else "at"


def date_in_words(date: Date) -> str:
    return f"{_date(date)} (date uncertain)" if date.uncertain else _date(date)


def _date(date: Date) -> str:
    if date.verbatim:
        return date.text
    zone = "" if not date.zone else "UTC" if date.zone == "Z" else f"UTC{date.zone}"
    clock = f"{date.clock} {zone}" if zone else date.clock
    if not date.month:
        if date.year is not None:
            return f"{_SEASONS[date.season - 1]} {_year(date.year)}" if date.season else _period(date.year, date)
        return f"the {numbered(date.day)} of the month" if date.day else clock
    words = f"{date.day} {MONTHS[date.month - 1]}" if date.day else MONTHS[date.month - 1]
    words = words if date.year is None else f"{words} {_year(date.year)}"
    if date.clock:
        return f"{words} at {clock}"
    note = zone or (date.calendar and date.day and f"{date.calendar.capitalize()} calendar")
    return f"{words} ({note})" if note else words


def _year(year: int) -> str:
    digits = f"{abs(year):,}" if abs(year) > 9999 else str(abs(year))
    return f"{digits} BC" if year < 0 else f"AD {digits}" if year < 100 else digits


def _period(year: int, date: Date) -> str:
    precision, years, era = date.precision, abs(year), " BC" if year < 0 else ""
    if precision is Precision.DECADE:
        return f"the {years // 10 * 10}s{era}"
    if precision in (Precision.CENTURY, Precision.MILLENNIUM):
        length, period = (100, "century") if precision is Precision.CENTURY else (1000, "millennium")
        return f"the {numbered(max(1, -(-years // length)))} {period}{era}"
    for size, word in ((10**9, "billion"), (10**6, "million")) if date.relation and year < 0 else ():
        if years >= size and precision is not Precision.TEN_THOUSAND_YEARS:
            return f"{Decimal(years) / size:f} {word} years ago"
    return _year(year)
