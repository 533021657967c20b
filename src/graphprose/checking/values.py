"""What a text must contain for each kind of value."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from graphprose.checking.amounts import Amount, Degrees, unit_named
from graphprose.checking.dates import Clock, Date, Period
from graphprose.checking.names import Address, Licence, Name
from graphprose.checking.target import AnyOf, Cue, Target
from graphprose.checking.words import LISTS, Words, number_key
from graphprose.facts import (
    Absent,
    Coordinates,
    Entity,
    Literal,
    Precision,
    Quantity,
    Quoted,
    Time,
    Value,
)
from graphprose.facts.identifiers import spaced_out
from graphprose.facts.naming import is_iri, local_name, wiki_title
from graphprose.facts.tracing import printable

Targets = tuple[Target, ...]
"""All of these must be found. A value with none needs no words, as an unnamed blank node does not."""

_XSD = "http://www.w3.org/2001/XMLSchema#"
_NIL = "http://www.w3.org/1999/02/22-rdf-syntax-ns#nil"
_AMOUNT = re.compile(
    r'"?(?P<digits>[-+−]?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3}(?! [a-z]))?)"?'
    rf"(?: (?P<scale>{'|'.join(LISTS.scales)}))?"
    r"(?: ?\((?P<bracketed>[^()\d]+)\)| ?(?P<unit>[^\W\d]+))?",
    re.ASCII,
)
_ZONE = r"(?P<zone>Z|[-+]\d\d:?\d\d)?"
_CLOCK = r"(?P<hour>\d\d):(?P<minute>\d\d)(?::(?P<second>\d\d(?:\.\d+)?))?"
_DATE = re.compile(rf"([-+]?\d{{4,12}})-(0\d|1[0-2])-([0-2]\d|3[01])(?:[T ]{_CLOCK})?{_ZONE}", re.ASCII)
_MONTH = re.compile(r"([1-9]\d{3})-(0[1-9]|1[0-2])", re.ASCII)
_CIRCA = re.compile(r"(?:ca?\.|circa) ?([1-9]\d{2,3})", re.ASCII)
_TYPED_DATE = re.compile(r"(\d{1,4})([/.-])(\d\d?)\2(\d{1,4})", re.ASCII)
_TIME = re.compile(_CLOCK + _ZONE, re.ASCII)
_PARTIAL_DATE = re.compile(r"(?:(-?\d{1,12})|-)(?:-(\d\d))?(?:-(\d\d))?(?:Z|[-+]\d\d:\d\d)?")
_LENGTH = r"(?:(\d+(?:\.\d+)?){})?".format
_DURATION = re.compile(rf"(-)?P(?=T?\d){''.join(map(_LENGTH, 'YMWD'))}(?:T{''.join(map(_LENGTH, 'HMS'))})?", re.ASCII)
_DURATION_UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
_ADDRESS = re.compile(r"\w+://\S+|[^\s@]+@[^\s@]+\.\w+")
_FILE = re.compile(r"/[^/#]*\.(?:html?|php|aspx?|pdf)$")
_CALENDAR = frozenset(_DURATION_UNITS)

ROUGHLY = Cue(LISTS.roughly)
_UNKNOWN, _ABSENT = Cue(LISTS.unknowns), Cue(LISTS.negations)
_JULIAN, _COMPASS = Licence([LISTS.julian]), Licence([LISTS.compass])


def plain_name(term: str) -> str:
    """What to call a term that has no label."""
    name = local_name(term).replace("_", " ")
    return name if wiki_title(term) or " " in name else spaced_out(name)


def name_of(value: Value, names: Mapping[str, str]) -> str:
    if isinstance(value, Entity):
        return names.get(value.term) or value.label or plain_name(value.term)
    return value.term


def symbols_of(value: Value, names: Mapping[str, str]) -> str:
    """The name of a value that has no letter or digit, such as "!!!"."""
    name = printable(name_of(value, names)).strip('" ')
    return "" if _has_words(name) else name


def predicate_name(predicate: Entity, names: Mapping[str, str]) -> str:
    return spaced_out(name_of(predicate, names))


def value_targets(value: Value, predicate: Entity | None, names: Mapping[str, str]) -> Targets:
    match value:
        case Entity():
            return _entity(
                value.term, value.label, names.get(value.term), value.blank, predicate and _unit_in(predicate)
            )
        case Literal():
            return _literal(value.term, value.datatype or "", predicate and _unit_in(predicate))
        case Time():
            return (_time(value), _JULIAN) if value.julian else (_time(value),)
        case Quantity():
            return (_quantity(value, name_of(value.unit, names) if value.unit else ""),)
        case Coordinates():
            globe = value_targets(value.globe, None, names) if value.globe else ()
            return Degrees(value.latitude, "ns"), Degrees(value.longitude, "ew"), *globe, _COMPASS
        case Quoted():
            return value_targets(value.subject, None, names) + value_targets(value.object, value.predicate, names)
    return (_ABSENT if isinstance(value, Absent) else _UNKNOWN,)


@lru_cache(maxsize=1 << 12)
def _unit_in(predicate: Entity) -> str | None:
    """The unit that ends a name such as `lengthInFeet`. The year of `birthYear` is none."""
    *measured, last = (predicate.label or plain_name(predicate.term)).split(" ")
    unit = unit_named(last) if measured and len(last) > 1 else None
    return None if unit in _CALENDAR else unit


@lru_cache(maxsize=1 << 15)
def _entity(term: str, label: str | None, name: str | None, blank: bool, unit: str | None) -> Targets:
    given = [spelling for spelling in (name, label) if spelling]
    if term == _NIL or (blank and not given):
        return ()
    if not (label or blank or is_iri(term)) and (typed := _by_look(term.replace("_", " "), unit)):
        # A record does not say whether 42 is a number or the ID of something that has a name.
        is_id = name and not {*Words(name).keys} & {*Words(term).keys}
        return _text(*given) if is_id else typed
    # The digits of an opaque ID entitle a text to no number. Those in a title's bracket, as in `Alien_(1979_film)`, do.
    if not given or wiki_title(term) or "_(" in term or not (blank or any(map(str.isdigit, term))):
        given.append(plain_name(term))
    if is_iri(term) and (spellings := [spelling for spelling in given if spelling != term and _has_words(spelling)]):
        return (Address(term) if not (name or label) and _FILE.search(term) else AnyOf(Name(spellings), Address(term)),)
    return _text(*given)


@lru_cache(maxsize=1 << 15)
def _literal(text: str, datatype: str, unit: str | None) -> Targets:
    kind = datatype.removeprefix(_XSD)
    if kind in ("gYear", "gYearMonth", "gMonthDay", "gMonth") and (date := _PARTIAL_DATE.fullmatch(text.strip())):
        return (Date(_historical(date[1]) if date[1] else 0, int(date[2] or 0), int(date[3] or 0)),)
    if kind == "gDay" and (day := re.match(r"---(\d\d)", text, re.ASCII)):
        return (Amount(Decimal(day[1])),)
    if kind == "time" and (time := _TIME.fullmatch(text.strip())):
        return _clock(time)
    if datatype and kind == datatype and (amount := _AMOUNT.fullmatch(text)) and amount["digits"] == text:
        return (_amount(text, spaced_out(local_name(datatype)), None, True),)
    return _by_look(text.strip(), unit, is_numeric=bool(kind)) or _text(text)


def _text(*spellings: str) -> Targets:
    if _ADDRESS.fullmatch(spellings[0]):
        return (Address(spellings[0]),)
    return (Name(spellings),) if _has_words(spellings[0]) else ()


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


def _by_look(text: str, unit: str | None, is_numeric: bool = False) -> Targets:
    if (amount := _AMOUNT.fullmatch(text)) and (not amount["unit"] or unit_named(amount["unit"])):
        named = spaced_out(amount["bracketed"] or amount["unit"] or "")
        digits = amount["digits"] + (f"e{LISTS.scales[amount['scale']]}" if amount["scale"] else "")
        return (_amount(digits, named, unit, is_numeric),)
    text = text.strip('"')
    if date := _DATE.fullmatch(text):
        return Date(_historical(date[1]), int(date[2]), int(date[3])), *_clock(date)
    if dates := _typed_dates(text):
        return (AnyOf(Address(text), *dates),)
    if circa := _CIRCA.fullmatch(text):
        return Date(int(circa[1])), ROUGHLY
    if month := _MONTH.fullmatch(text):
        # 2010-11 may as well be a season.
        return (AnyOf(Name([text]), Date(int(month[1]), int(month[2]))),)
    if duration := _DURATION.fullmatch(text):
        given = [(Decimal(n), unit) for n, unit in zip(duration.groups()[1:], _DURATION_UNITS, strict=True) if n]
        parts = [part for part in given if part[0]] or given[-1:]
        signs = [-1 if duration[1] else 1, *[1] * len(parts)]
        # P1D may as well be a code.
        return tuple(
            AnyOf(Amount(sign * n, unit), Address(text)) for sign, (n, unit) in zip(signs, parts, strict=False)
        )
    return ()


def _typed_dates(text: str) -> list[Date]:
    """Each day that figures such as 1815/12/10 or 10.12.1815 can mean."""
    if not (figures := _TYPED_DATE.fullmatch(text)):
        return []
    first, second, last = int(figures[1]), int(figures[3]), int(figures[4])
    orders = [(first, second, last)] if len(figures[1]) == 4 else [(last, second, first), (last, first, second)]
    return [Date(year, month, day) for year, month, day in orders if year > 999 and 0 < month <= 12 and 0 < day <= 31]


def _clock(time: re.Match[str]) -> Targets:
    """The zone may go unsaid. So may midnight, with which exports pad a plain day."""
    zone = Licence([f"UTC GMT {time['zone'] or ''}"])
    if not time["hour"]:
        return (zone,)
    clock = Clock(int(time["hour"]), int(time["minute"]), time["second"])
    clock.needed = bool(f"{time['hour']}{time['minute']}{time['second'] or ''}".strip("0."))
    return clock, zone


def _historical(year: str) -> int:
    """XML Schema has a year 0, which historians call 1 BC."""
    return int(year) - (int(year) <= 0)


def _amount(digits: str, unit_name: str, implied_unit: str | None, is_numeric: bool) -> Target:
    digits = digits.replace(",", "").replace("−", "-")
    padded = re.fullmatch(r"[-+]?(0\d+)", digits)
    if padded and digits.isdigit() and not is_numeric:
        return Name([digits])
    keys = Words(unit_name).keys
    unit = next(filter(None, map(unit_named, unit_name.split())), None)
    spelt = f"#{padded[1]}#" if padded else ""
    return Amount(Decimal(digits), unit or implied_unit, spelt=spelt, beside=keys, own=unit is not None)


def _quantity(quantity: Quantity, unit_name: str) -> Amount:
    amount = Decimal(quantity.term)
    bounds = [Decimal(bound) for bound in (quantity.lower, quantity.upper) if bound]
    beside = [*Words(unit_name).keys, *map(number_key, bounds), *(number_key(bound - amount) for bound in bounds)]
    return Amount(amount, next(filter(None, map(unit_named, unit_name.split())), None), beside=beside, own=True)


def _time(time: Time) -> Target:
    years = abs(time.year)
    match time.precision:
        case Precision.DECADE:
            return Period(years // 10 * 10, LISTS.periods["decade"], time.year < 0)
        case Precision.CENTURY:
            return Period((years + 99) // 100, LISTS.periods["century"], time.year < 0)
        case Precision.MILLENNIUM:
            return Period((years + 999) // 1000, LISTS.periods["millennium"], time.year < 0)
    if time.precision < Precision.MILLENNIUM:
        return Amount(Decimal(years), beside=LISTS.before_christ)
    return Date(
        time.year, time.month * (time.precision >= Precision.MONTH), time.day * (time.precision >= Precision.DAY)
    )
