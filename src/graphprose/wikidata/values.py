"""Wikibase's dates, amounts and coordinates, whether they come from JSON or from RDF."""

import math
import re
from decimal import Decimal

from msgspec.structs import replace

from graphprose.facts import Coordinates, Entity, Precision, Quantity, Time

URL = "http://www.w3.org/2001/XMLSchema#anyURI"
JULIAN, EARTH, NO_UNIT = "Q1985786", "Q2", "Q199"

_TIMESTAMP = re.compile(r"([+-]?[0-9]{1,16})-(0[0-9]|1[0-2])-([0-2][0-9]|3[01])(?:T[0-9:.]+Z?)?")
_DECIMAL = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?")
_PRECISIONS = list(Precision)
_DAYS_IN_FOUR_YEARS = 1461
_REFORM = (1582, 10, 15)


def json_time(timestamp: str, precision: int, calendar: str) -> Time:
    return _time(timestamp, *_split(timestamp), precision, calendar.endswith(JULIAN))


def rdf_time(timestamp: str, precision: int, calendar: str) -> Time:
    """Undo what the RDF export does: it converts Julian days to Gregorian, and counts 1 BC as year 0."""
    year, month, day = _split(timestamp)
    julian = calendar.endswith(JULIAN)
    if julian and precision >= Precision.DAY:
        year, month, day = _to_julian(year, month, day)
    if year <= 0 and precision >= Precision.YEAR:
        year -= 1
    return _time(timestamp, year, month, day, precision, julian)


def truthy_time(timestamp: str) -> Time:
    """A date with no stated precision. An unknown month or day is written 01, so a closing 01 is not trusted."""
    year, month, day = _split(timestamp)
    precision = Precision.DAY if day > 1 else Precision.MONTH if month > 1 else Precision.YEAR
    # Only years of a finer precision than a decade are shifted, so a round one may or may not have been.
    if year < 0 and year % 10 == 0 and precision is Precision.YEAR:
        return Time(timestamp, year, precision=precision, approximate=True)
    time = _time(timestamp, year if year > 0 else year - 1, month, day, precision, julian=False)
    return replace(time, converted=True) if precision is Precision.DAY and (year, month, day) < _REFORM else time


def _split(timestamp: str) -> tuple[int, int, int]:
    parts = _TIMESTAMP.fullmatch(timestamp)
    if not parts:
        raise ValueError(f"{timestamp!r} is not a time like +1952-03-11T00:00:00Z")
    return int(parts[1]), int(parts[2]), int(parts[3])


def _time(term: str, year: int, month: int, day: int, precision: int, julian: bool) -> Time:
    if precision < 0:
        raise ValueError(f"{precision} is not a precision of time")
    known = min(precision, Precision.YEAR if not month else Precision.MONTH if not day else Precision.DAY)
    if known == Precision.DAY:
        return Time(term, year, month, day, Precision.DAY, julian)
    return Time(term, year, month if known == Precision.MONTH else 0, 0, _PRECISIONS[known])


def _to_julian(year: int, month: int, day: int) -> tuple[int, int, int]:
    """A Gregorian day in the Julian calendar. Years are counted from March, so that a leap day ends its year."""
    early = month < 3
    year, month = year - early, (month - 3) % 12
    drift = year // 100 - year // 400 - 2
    days = _DAYS_IN_FOUR_YEARS * year // 4 + (153 * month + 2) // 5 + day - 1 - drift
    year = (4 * days + 3) // _DAYS_IN_FOUR_YEARS
    days -= _DAYS_IN_FOUR_YEARS * year // 4
    month = (5 * days + 2) // 153
    return year + (month >= 10), (month + 2) % 12 + 1, days - (153 * month + 2) // 5 + 1


def quantity(amount: str, unit: Entity | None, lower: str | None = None, upper: str | None = None) -> Quantity:
    for number in (amount, lower, upper):
        if number is not None and not _DECIMAL.fullmatch(number):
            raise ValueError(f"{number!r} is not a decimal number like +12.5")
    if lower is None or upper is None or lower == upper:
        return Quantity(amount, unit)
    return Quantity(amount, unit, lower, upper)


def coordinates(
    term: str, latitude: float, longitude: float, precision: float | None, globe: Entity | None
) -> Coordinates:
    """Wikibase stores 48°53′12″ as 48.886666666667. Only the digits that the precision supports are kept."""
    if not (abs(latitude) <= 360 and abs(longitude) <= 360):
        raise ValueError(f"{latitude}, {longitude} are not degrees of latitude and longitude")
    digits = 6
    if precision and 0 < precision < math.inf:
        digits = min(max(math.ceil(round(-math.log10(precision), 6)), 2), 9)
    north, east = (f"{Decimal(f'{degrees:z.{digits}f}').normalize():f}" for degrees in (latitude, longitude))
    return Coordinates(term, north, east, globe)
