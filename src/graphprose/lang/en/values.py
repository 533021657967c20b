"""A value's words, where no slot asks for anything."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from graphprose.facts.tracing import trace
from graphprose.facts.values import (
    Address,
    Amount,
    Code,
    Date,
    Datum,
    Duration,
    Interval,
    Name,
    NoValue,
    Number,
    Part,
    Point,
    Position,
    Range,
    SomeValue,
    UnitName,
)
from graphprose.lang.en.dates import date_in_words
from graphprose.lang.en.morphology import parts_of_speech
from graphprose.lang.en.names import common_noun
from graphprose.lang.en.numbers import amount, degrees, quantity, unit_words, with_unit
from graphprose.lang.en.phrases import named, quoted


def in_words(value: Datum) -> str:
    words = _WORDS.get(type(value))
    return words(value) if words else value.text


def as_named(value: Datum, facts: tuple[int, ...] = ()) -> str:
    """As `in_words`, but a name has its article."""
    return named(value, None, facts) if type(value) is Name else trace(in_words(value), facts)


def _number(number: Number) -> str:
    if number.is_amount:
        return quantity(number.text, None, number.bounds)
    return amount(number.text, grouped_from=5) if number.datatype and not number.text.isdigit() else number.text


def _amount(value: Amount) -> str:
    if value.datatype:
        return f"{value.text} ({value.datatype})"
    words = trace(quantity(value.text, value.unit, value.bounds), value.unit_facts)
    return f"{words} {trace(f'per {unit_words(value.per)[0]}', value.per_facts)}" if value.per else words


def _date(date: Date) -> str:
    return f"{date.relation} {date_in_words(date)}" if date.relation else date_in_words(date)


def _duration(duration: Duration) -> str:
    *most, last = [with_unit(number, unit) for number, unit in duration.amounts]
    return "minus " * duration.negative + (f"{', '.join(most)} and {last}" if most else last)


def _point(point: Point) -> str:
    globe = f" on {as_named(point.globe)}" if point.globe else ""
    return f"{degrees(point.latitude, 'N', 'S')}, {degrees(point.longitude, 'E', 'W')}{globe}"


def _part(part: Part | None) -> str:
    if part is None:
        return ""
    return trace(part.value.text if type(part.value) is Number else in_words(part.value), part.facts)


def from_to(interval: Interval) -> str:
    start, end = (
        "an unknown date" if part and type(part.value) is SomeValue else _part(part) for part in interval.parts
    )
    return f"from {start} to {end}" if start and end else f"from {start} onwards" if start else f"until {end}"


def within_a_day(interval: Interval) -> str | None:
    """ "on 3 May 2020 from 10:30 to 11:00"."""
    start, end = interval.parts
    if not (start and end and type(first := start.value) is Date and type(last := end.value) is Date):
        return None
    days = [date_in_words(replace(each, clock="", zone="")) for each in (first, last)]
    if not (first.day and first.clock and last.clock and days[0] == days[1] and first.zone == last.zone):
        return None
    until = date_in_words(Date(clock=last.clock, zone=last.zone))
    return f"on {days[0]} from {trace(first.clock, start.facts)} to {trace(until, end.facts)}"


def _unit(name: UnitName) -> str:
    """ "the kilowatt-hour", but "metres per second"."""
    one, many = unit_words(name.unit)
    return many if one == "percent" or "per " in one or " of " in one else f"the {one}"


def _code(coded: Code) -> str:
    """ "radiology (SNOMED 394914008)"."""
    display, code, system = coded.parts
    words = " ".join(
        filter(None, [_part(system), trace(code.value.written or in_words(code.value), code.facts) if code else ""])
    )
    return f"{_display(display)} ({words})" if display else words


def _display(display: Part) -> str:
    """A terminology capitalises its terms. One that may begin with a name, as Down syndrome does, is quoted."""
    value = display.value
    if not (type(value) is Name and value.literal and value.text[:1].isupper()):
        return _part(display)
    if value.text.istitle() and " " not in value.text:
        return trace(common_noun(value.text) if parts_of_speech(value.text.lower()) else value.text, display.facts)
    return quoted(_part(display))


def _range(bounds: Range) -> str:
    least, most = map(_part, bounds.parts)
    return f"between {least} and {most}" if least and most else f"at least {least}" if least else f"at most {most}"


_WORDS: dict[type[Datum], Callable[[Any], str]] = {
    Number: _number,
    Amount: _amount,
    Date: _date,
    Duration: _duration,
    Point: _point,
    Range: _range,
    Code: _code,
    UnitName: _unit,
    Address: lambda address: ", ".join(map(_part, address.parts)),
    Position: lambda position: "latitude {} and longitude {}".format(*map(_part, position.parts)),
    Interval: lambda interval: f"the period {from_to(interval)}",
    SomeValue: lambda _: "unknown",
    NoValue: lambda absent: "an empty list" if absent.is_list else "none",
}
