"""Dates, times and durations, parsed. Nothing here rounds, and years may lie before the common era."""

import re

from msgspec.structs import replace

from graphprose.facts import Precision, Time
from graphprose.facts.dates import MONTH_NAME
from graphprose.facts.values import Date, Datum, Duration, Number, Unit
from graphprose.lazy_patterns import lazy_pattern

_ZONE = r"(Z|[+-]\d\d:?\d\d)?"
# Databases write zones in ways of their own: "+02", " +0200", " UTC".
_CLOCK_ZONE = r" ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)"
_CLOCK = r"([01]\d|2[0-4]):([0-5]\d)(?::([0-6]\d(?:\.\d+)?))?"
_DATE = lazy_pattern(
    rf"([+-]?\d{{4,12}})-(0[1-9]|1[0-2])(?:-(0[1-9]|[12]\d|3[01])(?:[T ]{_CLOCK}(?:{_CLOCK_ZONE}$)?)?)?{_ZONE}",
    re.ASCII,
)
_YEAR = lazy_pattern(rf"(-?\d{{1,12}}){_ZONE}", re.ASCII)
_TIME = lazy_pattern(_CLOCK + _ZONE, re.ASCII)
_RECURRING = lazy_pattern(rf"--(0[1-9]|1[0-2])?(?:-(0[1-9]|[12]\d|3[01]))?{_ZONE}", re.ASCII)
_AMOUNT = r"(?:(\d+(?:[.,]\d+)?){})?"
_DURATION = lazy_pattern(
    "(-)?P" + "".join(map(_AMOUNT.format, "YMWD")) + "(?:T" + "".join(map(_AMOUNT.format, "HMS")) + ")?", re.ASCII
)
_DURATION_UNITS = [Unit(name) for name in ("year", "month", "week", "day", "hour", "minute", "second")]
_TYPED_DAY = lazy_pattern(
    rf"\d\d?(?:st|nd|rd|th)?(?: of)? {MONTH_NAME}|{MONTH_NAME} \d\d?(?!\d)|(?:\d\d?|\d{{4}})[/.]\d\d?[/.]\d"
)
_COMPACT_DAY = lazy_pattern(r"([12][0-9]{3})([01][0-9])([0-3][0-9])")
_TYPED_PERIOD = lazy_pattern(rf"(?:{MONTH_NAME},? )?\d{{3,4}}(?: ?(?:BCE?|AD|CE))?|\d{{1,2}} BCE?")
_VAGUE = lazy_pattern(
    r"(?:(?P<around>c|ca|circa|abt|about|around)|(?P<before>bef|before)|(?P<after>aft|after))\.? ?(?=\d{3,4}$)",
    re.IGNORECASE,
)
_BARE_YEAR = lazy_pattern(r"[1-9][0-9]{0,3}")
_SHORT_YEAR = lazy_pattern(r"[+-]?[0-9]{4}-")
_UTC = ("Z", "+00:00", "-00:00", "+0000", "+00", "UTC", "GMT")
_REFORM = 1582
_DAY = Precision.DAY


def _xsd_year(digits: str) -> int:
    # XSD counts a year zero, which is 1 BC.
    year = int(digits)
    return year if year > 0 else year - 1


def _clock(hour: str, minute: str, second: str | None) -> str:
    second = second.rstrip("0").rstrip(".") if second and "." in second else second
    return f"{hour}:{minute}:{second}" if second and second.strip("0.") else f"{hour}:{minute}"


def _zone(zone: str | None) -> str:
    return "Z" if zone in _UTC else zone or ""


def iso_date(text: str) -> Date | None:
    """A month, a day or an instant."""
    found = _DATE.fullmatch(text)
    if not found:
        return None
    year, month, day, hour, minute, second, clock_zone, zone = found.groups()
    if not day:
        return Date(text, text, _xsd_year(year), int(month), 0, Precision.MONTH)
    clock = _clock(hour, minute, second) if hour else ""
    zone = _zone(clock_zone or (zone != "Z") * zone) if clock_zone or zone else ""
    return Date(text, text, _xsd_year(year), int(month), int(day), _DAY, clock, zone)


def iso_year(text: str) -> Date | None:
    found = _YEAR.fullmatch(text)
    return Date(text, text, _xsd_year(found[1]), precision=Precision.YEAR) if found else iso_date(text)


def iso_time(text: str) -> Date | None:
    found = _TIME.fullmatch(text)
    return Date(text, text, clock=_clock(found[1], found[2], found[3]), zone=_zone(found[4])) if found else None


def iso_recurring(text: str) -> Date | None:
    """A month or a day of every year, or a day of every month."""
    found = _RECURRING.fullmatch(text)
    return Date(text, text, None, int(found[1] or 0), int(found[2] or 0)) if found and (found[1] or found[2]) else None


def iso_duration(text: str, typed: bool) -> Duration | None:
    found = _DURATION.fullmatch(text)
    given = [pair for pair in zip(found.groups()[1:], _DURATION_UNITS, strict=True) if pair[0]] if found else []
    if not (found and given):
        return None
    amounts = tuple((re.sub(r"^0+(?=\d)", "", amount), unit) for amount, unit in given if amount.strip("0.,"))
    return Duration(text, text, amounts or (("0", given[-1][1]),), bool(found[1]), not typed and "T" not in text)


def from_time(time: Time) -> Date:
    # Readers take a day before the reform for Julian, and a later one for Gregorian.
    calendar = "gregorian" if time.converted else "julian" if time.julian and time.year >= _REFORM else ""
    relation = "around" if time.approximate or time.precision < Precision.MILLENNIUM else ""
    month = time.month if time.precision >= Precision.MONTH and 1 <= time.month <= 12 else 0
    day = time.day if month and time.precision >= Precision.DAY else 0
    precision = min(time.precision, Precision.DAY if day else Precision.MONTH if month else Precision.YEAR)
    return Date(time.term, "", time.year, month, day, precision, calendar=calendar, relation=relation)


def as_date(value: Datum) -> Date | None:
    """The value as a date, where one is expected."""
    text = value.text
    if type(value) is Number:
        if compact := _COMPACT_DAY.fullmatch(text):
            return None if value.is_amount else iso_date("-".join(compact.groups()))
        return iso_year(text) if _BARE_YEAR.fullmatch(text) and not value.bounds else None
    if type(value) is Date:
        date: Date | None = value
    elif not value.written:
        return None
    else:
        date = iso_date(text) if _SHORT_YEAR.match(text) else iso_time(text) or _typed_date(text)
    # Many exports pad a day with midnight.
    return replace(date, clock="", zone="") if date and date.day and date.clock == "00:00" else date


def _typed_date(text: str) -> Date | None:
    if _TYPED_PERIOD.fullmatch(text):
        return Date(text, text, precision=Precision.YEAR, verbatim=True)
    if (vague := _VAGUE.match(text)) and vague.lastgroup:
        return Date(text[vague.end() :], text, precision=Precision.YEAR, relation=vague.lastgroup, verbatim=True)
    return Date(text, text, verbatim=True) if len(text) < 30 and _TYPED_DAY.match(text) else None
