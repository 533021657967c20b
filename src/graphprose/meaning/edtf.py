"""Dates and intervals in the Extended Date/Time Format, levels 0 and 1: https://www.loc.gov/standards/datetime/."""

import re

from msgspec.structs import replace

from graphprose.facts import Precision
from graphprose.facts.values import Date, Interval, Part, SomeValue
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.dates import iso_date, iso_year

# The draft of 2012, which catalogues still hold, has `u` for `X` and `?~` for `%`.
_DATE = lazy_pattern(
    r"(?:(?P<decade>\d{3})[Xu]|(?P<century>\d\d)[Xu]{2}|(?P<year>-?\d{4})(?:-(?P<season>2[1-4])|(?:-[Xu]{2}){0,2})"
    r"|[Yy](?P<long>-?\d{5,12})|(?P<iso>-?\d{4}-\d\d(?:-\d\d(?:T[\d:.Z+-]+)?)?)(?:-[Xu]{2})?)(?P<doubt>\?~|[?~%])?",
    re.ASCII,
)
_OPEN, _UNKNOWN = ("..", "open"), ("", "unknown")


def edtf_date(text: str) -> Date | None:
    found = _DATE.fullmatch(text)
    if not found:
        return None
    date: Date | None
    if found["decade"]:
        date = Date(year=int(found["decade"]) * 10, precision=Precision.DECADE)
    elif found["century"]:
        date = Date(year=int(found["century"]) * 100 + 1, precision=Precision.CENTURY)
    else:
        date = iso_date(found["iso"]) if found["iso"] else iso_year(found["year"] or found["long"])
    doubt, season = found["doubt"] or "", int(found["season"] or 20) - 20
    relation, uncertain = "around" if doubt.strip("?") else "", bool(doubt.strip("~"))
    return date and replace(date, text=text, written=text, relation=relation, uncertain=uncertain, season=season)


def edtf_interval(text: str) -> Interval | None:
    ends = text.split("/")
    dates = [edtf_date(end) for end in ends] if len(ends) == 2 else []
    if not any(dates) or not all(date or end in _OPEN + _UNKNOWN for date, end in zip(dates, ends, strict=True)):
        return None
    first, last = dates
    # 2019/2018 is no interval, and 2019/0412 is a reference.
    if first and last and (first.year or 0) > (last.year or 0):
        return None
    parts = [None if end in _OPEN else Part(date or SomeValue(), ()) for date, end in zip(dates, ends, strict=True)]
    return Interval(text, parts=tuple(parts))
