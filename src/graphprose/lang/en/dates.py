"""Dates, times and durations in words. Nothing here rounds, and years may lie before the common era."""

import re
from decimal import Decimal

from graphprose.facts import Precision, Time
from graphprose.lang.en.morphology import numbered

Dated = tuple[str, str]
"""The preposition that a date takes, and the date."""

MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905

_ZONE = r"(Z|[+-]\d\d:?\d\d)?"
_CLOCK = r"([01]\d|2[0-4]):([0-5]\d)(?::([0-6]\d(?:\.\d+)?))?"
_DATE = re.compile(rf"([+-]?\d{{4,12}})-(0[1-9]|1[0-2])(?:-(0[1-9]|[12]\d|3[01])(?:[T ]{_CLOCK})?)?{_ZONE}", re.ASCII)
_YEAR = re.compile(rf"(-?\d{{1,12}}){_ZONE}", re.ASCII)
_TIME = re.compile(_CLOCK + _ZONE, re.ASCII)
_RECURRING = re.compile(rf"--(0[1-9]|1[0-2])?(?:-(0[1-9]|[12]\d|3[01]))?{_ZONE}", re.ASCII)
_AMOUNT = r"(?:(\d+(?:[.,]\d+)?){})?"
_DURATION = re.compile(
    "(-)?P" + "".join(map(_AMOUNT.format, "YMWD")) + "(?:T" + "".join(map(_AMOUNT.format, "HMS")) + ")?", re.ASCII
)
_DURATION_UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
_MONTH_NAME = "(?:" + "|".join(month[:3] for month in MONTHS) + r")[a-z]*\.?"
_WRITTEN_DAY = re.compile(
    rf"\d\d?(?:st|nd|rd|th)?(?: of)? {_MONTH_NAME}|{_MONTH_NAME} \d\d?(?!\d)|\d\d?[/.]\d\d?[/.]\d"
)
_WRITTEN_PERIOD = re.compile(rf"(?:{_MONTH_NAME},? )?\d{{3,4}}(?: ?(?:BCE?|AD|CE))?|\d{{1,2}} BCE?")
_VAGUE = re.compile(
    r"(?:(?P<around>c|ca|circa|abt|about|around)|(?P<before>bef|before)|(?P<after>aft|after))\.? ?(?=\d{3,4}$)",
    re.IGNORECASE,
)


def _year(year: int) -> str:
    digits = f"{abs(year):,}" if abs(year) > 9999 else str(abs(year))
    return f"{digits} BC" if year < 0 else f"AD {digits}" if year < 100 else digits


def _xsd_year(digits: str) -> str:
    # XSD counts a year zero, which is 1 BC.
    year = int(digits)
    return _year(year if year > 0 else year - 1)


def _zone(zone: str | None) -> str:
    return "" if not zone else " UTC" if zone in ("Z", "+00:00", "-00:00", "+0000") else f" UTC{zone}"


def _clock(hour: str, minute: str, second: str | None, zone: str | None) -> str:
    seconds = f":{second}" if second and second.strip("0.") else ""
    return f"{hour}:{minute}{seconds}{_zone(zone)}"


def iso_date(text: str, keep_midnight: bool = True) -> Dated | None:
    """A month, a day or an instant. Many exports pad a day with midnight, which `keep_midnight=False` leaves out."""
    found = _DATE.fullmatch(text)
    if not found:
        return None
    year, month, day, hour, minute, second, zone = found.groups()
    date = f"{MONTHS[int(month) - 1]} {_xsd_year(year)}"
    if not day:
        return "in", date
    date = f"{int(day)} {date}"
    if hour and (keep_midnight or (hour + minute + (second or "")).strip("0.")):
        return "on", f"{date} at {_clock(hour, minute, second, zone)}"
    return "on", f"{date} ({_zone(zone)[1:]})" if zone and zone != "Z" and not hour else date


def iso_year(text: str) -> Dated | None:
    found = _YEAR.fullmatch(text)
    return ("in", _xsd_year(found[1])) if found else None


def iso_time(text: str) -> Dated | None:
    found = _TIME.fullmatch(text)
    return ("at", _clock(*found.groups())) if found else None


def iso_recurring(text: str) -> Dated | None:
    """A month or a day of every year, or a day of every month."""
    found = _RECURRING.fullmatch(text)
    if not found or not (found[1] or found[2]):
        return None
    if not found[1]:
        return "on", f"the {numbered(int(found[2]))} of the month"
    month = MONTHS[int(found[1]) - 1]
    return ("on", f"{int(found[2])} {month}") if found[2] else ("in", month)


def iso_duration(text: str) -> str | None:
    found = _DURATION.fullmatch(text)
    if not found:
        return None
    given = [(amount, unit) for amount, unit in zip(found.groups()[1:], _DURATION_UNITS, strict=True) if amount]
    if not given:
        return None
    amounts = [(re.sub(r"^0+(?=\d)", "", amount), unit) for amount, unit in given if amount.strip("0.,")]
    parts = [f"{amount} {unit}{'' if amount == '1' else 's'}" for amount, unit in amounts or [("0", given[-1][1])]]
    words = f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]
    return f"minus {words}" if found[1] else words


def written_date(text: str) -> Dated | None:
    """A date that someone typed. Only its preposition is worked out: 01/02/2024 stays as ambiguous as it came."""
    if _WRITTEN_PERIOD.fullmatch(text):
        return "in", text
    if (vague := _VAGUE.match(text)) and vague.lastgroup:
        return vague.lastgroup, text[vague.end() :]
    return ("on", text) if len(text) < 30 and _WRITTEN_DAY.match(text) else None


def time_in_words(time: Time) -> Dated:
    """A date to its precision and no further."""
    precision, years, era = time.precision, abs(time.year), " BC" if time.year < 0 else ""
    if precision >= Precision.MONTH and 1 <= time.month <= 12:
        date = f"{MONTHS[time.month - 1]} {_year(time.year)}"
        if precision == Precision.MONTH or not time.day:
            return "in", date
        # Readers take a day before 1582 for Julian, and a later one for Gregorian.
        calendar = "Gregorian" if time.converted else "Julian" if time.julian and time.year >= 1582 else ""
        return "on", f"{time.day} {date} ({calendar} calendar)" if calendar else f"{time.day} {date}"
    if time.approximate:
        precision = Precision.MILLION_YEARS
    if precision >= Precision.YEAR:
        return "in", _year(time.year)
    if precision == Precision.DECADE:
        return "in", f"the {years // 10 * 10}s{era}"
    if precision >= Precision.MILLENNIUM:
        length, period = (100, "century") if precision == Precision.CENTURY else (1000, "millennium")
        return "in", f"the {numbered(max(1, -(-years // length)))} {period}{era}"
    for size, word in ((10**9, "billion"), (10**6, "million")):
        if years >= size and precision < Precision.TEN_THOUSAND_YEARS and time.year < 0:
            return "around", f"{Decimal(years) / size:f} {word} years ago"
    return "around", _year(time.year)
