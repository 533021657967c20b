"""Cells as values. What a cell means, such as `1,500` or `03/04/2020`, is decided for its whole column."""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from enum import Enum
from typing import Any

from graphprose.facts import Literal
from graphprose.readers.cells import SYNTAX, XSD, cell_value
from graphprose.readers.document import Document
from graphprose.readers.graph.rows import BLANK, CELL, LANGUAGE, NODE, TEXT, TYPED, Row

NO_VALUES = frozenset(["", "#N/A", "\\N", "NaT", "<NA>", "#NULL!", "#VALUE!", "#REF!", "#DIV/0!", "#NAME?", "#NUM!"])
"""What programs write for a gap."""
GAPS = NO_VALUES | {"NULL", "null", "NaN", "nan", "N/A", "n/a"}
"""In a column of one property, these are gaps too."""
TRUE = frozenset(["true", "t", "yes", "y", "1"])
FALSE = frozenset(["false", "f", "no", "n", "0"])
NUMBER = re.compile(r"[-+]?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|[-+]?\.\d+")

_BOOLEAN, _DATE, _DATE_TIME = (TYPED + XSD + name for name in ("boolean", "date", "dateTime"))
_ISO = re.compile(r"(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)? ?(Z|UTC|[-+]\d\d(?::?\d\d)?)?)?")
_LOCAL_DATE = re.compile(r"(\d\d?)([./-])(\d\d?)\2(\d{4})")
_SPELT_DATE = re.compile(r"(?:(\d\d?)[ -])?([A-Za-z]{3,9})\.?(?: (\d\d?))?,?[ -](\d{4})")
_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_WITH_COMMA = re.compile(r"[-+]?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:[. \xa0\u202f]\d{3})+)(?:,\d+)?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(?:,\d{3})*(?:\.\d+)?|0(?:\.\d+)?")
_BINARY = re.compile(r"(?:0x|\\x)[0-9A-Fa-f]{40,}")
_CODE_NAME = re.compile(r"phone|fax|mobile|code|zip|number|\b(?:id|ip|no|tel)\b")
_SPACES = frozenset(" \xa0\u202f")
_EPOCH = re.compile(r"[6-9]\d{8}|1\d{9}")
"""From 1989 to 2033."""
_MOST = 0.66
_SHORT_NUMBER = 10
_NOISY = re.compile(r"-?(?=[\d.]{17,20}$)\d+\.\d*(?:0{6}|9{6})\d\d?")
_FLAG_NAME = re.compile(
    r"(?:is|has|can|was) .+|active|enabled|available|alive|senior citizen|smoker|(?!.*eed$)[a-z]{4,}ed"
)


class Kind(Enum):
    TEXT = "text"
    NUMBER = "number"
    WHOLE = "whole number with a point"
    COMMA = "number with a decimal comma"
    GROUPED = "number with commas between the thousands"
    FLAG = "flag"
    DATE = "date"
    SPELT = "date with the name of its month"
    EPOCH = "seconds since 1970"
    YEAR = "year that is written as its first day"
    DAY_FIRST = "date with the day first"
    MONTH_FIRST = "date with the month first"
    BINARY = "binary"


NUMBERS = (Kind.NUMBER, Kind.WHOLE, Kind.COMMA, Kind.GROUPED)
DATES = (Kind.DATE, Kind.DAY_FIRST, Kind.MONTH_FIRST, Kind.SPELT, Kind.EPOCH)


def text_of(cell: Any) -> str:
    """A cell as a CSV would have it. A gap is "", and a list or a dictionary is written out."""
    if type(cell) is str:
        return cell.strip()
    if type(cell).__module__ == "numpy" and not cell.shape:
        cell = plain_scalar(cell)
    if cell is None or type(cell).__name__ in ("NAType", "NaTType") or (isinstance(cell, float) and cell != cell):
        return ""
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float):
        # Workbooks and data frames keep whole numbers as floats.
        return repr(cell).removesuffix(".0")
    if isinstance(cell, bytes):
        return "0x" + cell.hex()
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    return cell.isoformat() if isinstance(cell, datetime.date | datetime.time) else str(cell).strip()


def plain_scalar(scalar: Any) -> Any:
    """NumPy's own `item` would make a bare number of a fine time, and add digits to a short float."""
    if scalar.dtype.kind == "M":
        return (scalar.astype("datetime64[us]") if isinstance(scalar.item(), int) else scalar).item()
    return float(str(scalar)) if scalar.dtype.kind == "f" else scalar.item()


def key_of(cell: Any) -> str:
    """pandas writes 2 as 2.0 in a column that has gaps."""
    text = cell.strip() if type(cell) is str else text_of(cell)
    return "" if text in GAPS else text[:-2] if "." in text and text.endswith(".0") and text[:-2].isdigit() else text


def kind_of(words: str, values: Sequence[str], decimal_comma: bool) -> Kind:
    """The kind of a column, from the words of its heading and some of its values."""
    found = set(values) - {"NA"}
    lower = {value.lower() for value in found}
    if not found:
        return Kind.TEXT
    if lower <= {"true", "false", "yes", "no"} and found != {"NO"} and not _CODE_NAME.search(words):
        return Kind.FLAG
    if lower <= TRUE | FALSE and _FLAG_NAME.fullmatch(words):
        return Kind.FLAG
    if words == "timestamp" and all(map(_EPOCH.fullmatch, found)):
        return Kind.EPOCH
    if number := _number_kind(words, found, decimal_comma):
        return number
    if words.endswith("year") and all(value[4:].startswith("-01-01") for value in found):
        return Kind.YEAR
    for kind, pattern in ((Kind.NUMBER, NUMBER), (Kind.DATE, _ISO), (Kind.BINARY, _BINARY)):
        # One "about 12" does not cost the other numbers their unit.
        if sum(pattern.fullmatch(value) is not None for value in found) >= _MOST * len(found):
            return kind
    if all(map(_spelt_date, found)):
        return Kind.SPELT
    dates = [date for value in found if (date := _LOCAL_DATE.fullmatch(value))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    # A column that could be read either way is said as it is written.
    if len(dates) < len(found) or day_first == any(int(date[3]) > 12 for date in dates):
        return Kind.TEXT
    return Kind.DAY_FIRST if day_first else Kind.MONTH_FIRST


def _number_kind(words: str, found: set[str], decimal_comma: bool) -> Kind | None:
    """The kind of a column of numbers that are not written as RDF has them."""
    text, is_grouped = "|".join(found), all(map(_GROUPED.fullmatch, found))
    if all(map(_WITH_COMMA.fullmatch, found)) and not _CODE_NAME.search(words):
        is_spaced = not _SPACES.isdisjoint(text)
        if is_spaced or ("," in text and not is_grouped) or (decimal_comma and ("," in text or "." in text)):
            return Kind.COMMA
    if is_grouped and "," in text:
        return Kind.GROUPED
    is_whole = all(value.removesuffix(".0").lstrip("-").isdigit() for value in found)
    return Kind.WHOLE if is_whole and "." in text and "version" not in words else None


def literal(text: str, kind: Kind, unit: str) -> tuple[str, str]:
    """The text and tag of a value. One that does not fit its column stays as it is. `unit` is the tag for a number."""
    if kind in NUMBERS:
        if kind is Kind.COMMA and _WITH_COMMA.fullmatch(text):
            text = re.sub(r"[.\s]", "", text).replace(",", ".")
        elif kind is Kind.WHOLE:
            text = text.removesuffix(".0")
        elif kind is Kind.GROUPED and _GROUPED.fullmatch(text):
            text = text.replace(",", "")
        elif len(text) > _SHORT_NUMBER:
            text = _without_noise(text)
        return text, unit if unit == TEXT or NUMBER.fullmatch(text) else TEXT
    if kind is Kind.FLAG and (word := text.lower()) in TRUE | FALSE:
        return str(word in TRUE).lower(), _BOOLEAN
    if kind is Kind.YEAR and text[4:].startswith("-01-01"):
        return text[:4], TEXT
    if kind is Kind.DATE and (date := _ISO.fullmatch(text)):
        day, time = "-".join(date.groups()[:3]), f"{date[4]}{date[5] or ':00'}"
        # Databases keep a day as its midnight.
        return (day, _DATE) if not date[4] or time == "00:00:00" else (f"{day}T{time}{_zone(date[6])}", _DATE_TIME)
    if kind is Kind.EPOCH and _EPOCH.fullmatch(text):
        return f"{datetime.datetime.fromtimestamp(int(text), datetime.UTC):%Y-%m-%dT%H:%M:%SZ}", _DATE_TIME
    if kind is Kind.SPELT and (spelt := _spelt_date(text)):
        return spelt, _DATE
    if kind in (Kind.DAY_FIRST, Kind.MONTH_FIRST) and (date := _LOCAL_DATE.fullmatch(text)):
        day, month = (date[1], date[3]) if kind is Kind.DAY_FIRST else (date[3], date[1])
        if int(month) <= 12:
            return f"{date[4]}-{month:0>2}-{day:0>2}", _DATE
    return text, TEXT


def _without_noise(text: str) -> str:
    """`41.49932` for `41.499320000000004`, which is how a binary float prints."""
    return f"{float(text):.15g}" if _NOISY.fullmatch(text) and abs(float(text)) > 1e-3 else text


def _spelt_date(text: str) -> str | None:
    """`2000-01-31` for `Jan 31, 2000` and `31-Jan-2000`."""
    if not (date := _SPELT_DATE.fullmatch(text)) or bool(date[1]) == bool(date[3]):
        return None
    month = next((at for at, name in enumerate(_MONTHS, 1) if name.startswith(date[2].lower())), None)
    return f"{date[4]}-{month:02}-{date[1] or date[3]:0>2}" if month else None


def _zone(zone: str | None) -> str:
    return "" if not zone else "Z" if zone in ("Z", "UTC") else f"{zone[:3]}:{zone[3:].lstrip(':') or '00'}"


def cell_row(subject: str, predicate: str, value: str, graph: str, document: Document) -> Row:
    """A triple whose terms are cells, each of which may be a thing or a value."""
    # The colon of `Email:` is no prefix.
    predicate = predicate.rstrip(":") or predicate
    if value not in NO_VALUES and SYNTAX.isdisjoint(subject[:1] + predicate[:1] + value[0] + graph[:1]):
        return subject, predicate, value, CELL, graph

    # Beside a predicate in angle brackets, quotation marks are N-Triples syntax too.
    is_string = predicate.startswith("<") and len(value) > 1 and value[0] == value[-1] == '"'
    found = cell_value(f"{value}^^xsd:string" if is_string else "" if value in NO_VALUES else value)
    if isinstance(found, Literal):
        text = found.term
        tag = LANGUAGE + found.language if found.language else TYPED + found.datatype if found.datatype else TEXT
    else:
        text, tag = _node(value, document), BLANK if found.blank else CELL if found.term == value else NODE
    return _node(subject, document), cell_value(predicate).term, text, tag, cell_value(graph).term


def _node(cell: str, document: Document) -> str:
    found = cell_value(cell)
    return cell if isinstance(found, Literal) else document.blank + cell[2:] if found.blank else found.term
