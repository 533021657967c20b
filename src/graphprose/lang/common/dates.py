"""Dates and times in words, from the `[dates]` of a language's `words.toml`."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal

from msgspec.structs import replace

from graphprose.facts.terms import Precision
from graphprose.facts.tracing import trace
from graphprose.facts.values import Date, Facts
from graphprose.lang.common.lexicon import Lexicon

_PERIODS = {Precision.CENTURY: ("century", 100), Precision.MILLENNIUM: ("millennium", 1000)}
_TYPED = ("%d %B %Y", "%B %d %Y", "%B %Y")
_USUAL_YEARS = range(100, 10_000)
_ROMAN = [(100, "C"), (90, "XC"), (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I")]


def _roman(number: int) -> str:
    letters = ""
    for value, letter in _ROMAN:
        times, number = divmod(number, value)
        letters += letter * times
    return letters


def _read(date: Date) -> Date:
    """One that someone typed with the English name of its month, so that the language can use its own."""
    for pattern in _TYPED:
        with suppress(ValueError):
            day = datetime.strptime(date.text.replace(",", ""), pattern)
            return replace(date, year=day.year, month=day.month, day=day.day * ("%d" in pattern), verbatim=False)
    return date


class Dates:
    def __init__(self, lexicon: Lexicon) -> None:
        self._table, self._formats = lexicon.tables["dates"], lexicon.formats
        self._months, self._seasons = self._table["months"].split(), self._table["seasons"].split()
        self._full_day = self._table["with_year"].format(self._table["day"]["words"], "{year}").format
        self._day = re.compile(self._table["day"].get("at", "{}").format(r"[0-9]+\D+[0-9]{4}"))

    def words(self, date: Date, use: str, facts: Facts = ()) -> str:
        """`use` is `bare`, `plain`, `at`, `around`, `from` with `to`, `onwards`, `since` or `until`."""
        shape, words = self._shaped(date)
        if date.uncertain:
            words = self._table["uncertain"].format(words)
        if date.relation and use not in ("bare", "plain", "at", "around"):
            return str(self._table["leads"][use].format(self.words(date, "at", facts)))
        use = date.relation or use
        lead: str = self._table[shape].get(use) or ("{}" if use == "bare" else self._table["leads"][use])
        return lead.format(trace(words, facts))

    def use_after(self, preposition: str) -> str:
        """The use for a date that a frame puts after this preposition, if the two have to be worded together."""
        return str(self._table["uses"].get(preposition, ""))

    def span_of(self, words: str) -> str:
        """`day` or `year`, if these are the words for "on" or "in" one."""
        return "day" if self._day.fullmatch(words) else "year" if words.isdigit() else ""

    def _shaped(self, date: Date) -> tuple[str, str]:
        table, date = self._table, _read(date) if date.verbatim else date
        if date.verbatim:
            return "day" if date.precision is Precision.DAY else "typed", date.text
        if (
            date.day > 1
            and date.month
            and (date.year or 0) in _USUAL_YEARS
            and not (date.clock or date.zone or date.calendar)
        ):
            return "day", self._full_day(day=date.day, month=self._months[date.month - 1], year=date.year)
        zone = "" if not date.zone else "UTC" if date.zone == "Z" else f"UTC{date.zone}"
        clock = f"{table['clock']['words'].format(date.clock)} {zone}".rstrip()
        day = table["first"] if date.day == 1 else date.day
        if not date.month:
            if date.year is not None:
                return self._period(date.year, date)
            return ("day", table["monthly"].format(day)) if date.day else ("clock", clock)
        shape = "day" if date.day else "month"
        words = table[shape]["words"].format(day=day, month=self._months[date.month - 1])
        words = words if date.year is None else table["with_year"].format(words, self._year(date.year))
        if date.clock:
            return shape, f"{words} {table['clock']['at'].format(clock)}"
        note = zone or (date.calendar and date.day and table[date.calendar])
        return shape, f"{words} ({note})" if note else words

    def _year(self, year: int) -> str:
        digits = self._formats.grouped(str(abs(year)), 5)
        return str(
            self._table["bc"].format(digits) if year < 0 else self._table["ad"].format(digits) if year < 100 else digits
        )

    def _period(self, year: int, date: Date) -> tuple[str, str]:
        table, years, era = self._table, abs(year), self._table["bc"] if year < 0 else "{}"
        if date.season:
            return "season", table["with_year"].format(self._seasons[date.season - 1], self._year(year))
        if date.precision is Precision.DECADE:
            return "decade", era.format(table["decade"]["words"].format(years // 10 * 10))
        if date.precision in _PERIODS:
            shape, length = _PERIODS[date.precision]
            number = max(1, -(-years // length))
            words = table[shape].get("first" if number == 1 else "") or table[shape]["words"]
            return shape, era.format(words.format(number=number, roman=_roman(number)))
        if date.relation and year < 0 and years >= 10**6 and date.precision is not Precision.TEN_THOUSAND_YEARS:
            return "ago", table["ago"]["words"].format(self._formats.number(Decimal(years) / 10**6))
        return "year", self._year(year)
