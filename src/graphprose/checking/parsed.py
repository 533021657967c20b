"""What a text must contain for a value that the grammar has parsed: a date, a duration, a point or a measure."""

from collections.abc import Iterable
from decimal import Decimal

from graphprose.checking.amounts import Amount, Degrees, UnitSign, unit_among
from graphprose.checking.dates import Clock, Date, Period
from graphprose.checking.names import Address, Licence, Name
from graphprose.checking.target import AnyOf, Cue, Target, Targets
from graphprose.checking.words import LISTS, Words, number_key
from graphprose.facts import Precision, values
from graphprose.lang.realiser import Realiser

_AGES_AGO = -(10**6)


def parsed_targets(datum: values.Datum, realiser: Realiser) -> Targets:
    """Nothing for any other value."""
    match datum:
        case values.Date():
            return _date(datum)
        case values.Interval():
            return tuple(target for part in datum.parts if part for target in parsed_targets(part.value, realiser))
        case values.Duration():
            return _duration(datum)
        case values.Point():
            north, south, east, west = (word[0] for word in LISTS.compass.split()[:4])
            return (
                Degrees(datum.latitude, north + south),
                Degrees(datum.longitude, east + west),
                Licence([LISTS.compass]),
            )
        case values.Amount():
            unit = " ".join(realiser.unit_words(datum.unit)) if datum.unit else datum.datatype
            return (measure(Decimal(datum.text), unit),)
        case values.UnitName():
            words = realiser.unit_words(datum.unit)
            return (AnyOf(Name([datum.text, *words]), UnitSign(words)),)
        case values.SomeValue():
            return (Cue(LISTS.unknowns),)
        case values.NoValue():
            return (Cue(LISTS.negations),)
    return ()


def measure(amount: Decimal, unit_name: str, bounds: Iterable[Decimal] = ()) -> Amount:
    margins = (number_key(number) for bound in bounds for number in (bound, bound - amount))
    return Amount(amount, unit_among(unit_name), beside=[*Words(unit_name).keys, *margins], own=True)


def _date(date: values.Date) -> Targets:
    bound = [Cue(LISTS.relations[date.relation])] if date.relation else []
    if date.verbatim:
        return (Date(int(date.text)), *bound) if bound else ()
    doubts = [Cue(LISTS.doubts)] * date.uncertain
    season = [Cue(LISTS.seasons[date.season - 1])] if date.season else []
    # The zone and the calendar may go unsaid.
    notes = [Licence([LISTS.zones, date.zone])] if date.zone or date.clock else []
    notes += [Licence([LISTS.calendars[date.calendar]])] if date.calendar else []
    return *_day(date), *_clock(date), *bound, *doubts, *season, *notes


def _day(date: values.Date) -> list[Target]:
    if date.year is None and not date.month:
        return [Amount(Decimal(date.day))] if date.day else []
    year = date.year or 0
    match date.precision:
        case Precision.DECADE:
            return [Period(abs(year) // 10 * 10, LISTS.periods["decade"], year < 0)]
        case Precision.CENTURY:
            return [Period((abs(year) + 99) // 100, LISTS.periods["century"], year < 0)]
        case Precision.MILLENNIUM:
            return [Period((abs(year) + 999) // 1000, LISTS.periods["millennium"], year < 0)]
    if date.precision < Precision.MILLENNIUM or year <= _AGES_AGO:
        return [Amount(Decimal(abs(year)), beside=LISTS.before_christ)]
    return [Date(year, date.month, date.day)]


def _clock(date: values.Date) -> list[Target]:
    if not date.clock:
        return []
    hour, minute, *second = date.clock.split(":")
    clock = Clock(int(hour), int(minute), "".join(second))
    # Exports pad a plain day with midnight.
    clock.needed = date.clock != "00:00"
    return [clock]


def _duration(duration: values.Duration) -> Targets:
    amounts = [(Decimal(number.replace(",", ".")), unit.concept) for number, unit in duration.amounts]
    if duration.negative:
        amounts[0] = -amounts[0][0], amounts[0][1]
    # P1D may as well be a code.
    return tuple(AnyOf(Amount(number, unit), Address(duration.text)) for number, unit in amounts)
