"""How a language writes lists, numbers and quotations, from its `formats.toml`."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import cached_property
from pathlib import Path

from graphprose.facts.tracing import untraced
from graphprose.lang.tables import read_table
from graphprose.printable import spelled_out

_WIDE = Context(prec=200, rounding=ROUND_HALF_UP)


class Formats:
    """`en/formats.toml` explains each entry."""

    def __init__(self, code: str, path: Path) -> None:
        self._code, table = code, read_table(path)
        self.conjunctions: dict[str, str] = table["conjunctions"]
        self._euphony: dict[str, dict[str, str]] = table.get("euphony", {})
        self.quotation: str = table["quotation"]
        numbers = table["numbers"]
        self.thousands: str = numbers["thousands"]
        self.decimal: str = numbers["decimal"]
        self.grouped_from: int = numbers["grouped_from"]
        self._percent: str = numbers["percent"]
        self._singular_below: int = numbers["singular_below"]

    def series(self, items: Sequence[str], conjunction: str, separator: str = ",", serial: bool = False) -> str:
        """`a, b and c`, for the conjunction `and` or `or`. With `serial`, a separator precedes the conjunction too."""
        if len(items) == 1:
            return items[0]
        word, change = self.conjunctions[conjunction], self._euphony.get(conjunction)
        if change and re.match(change["before"], untraced(items[-1]), re.IGNORECASE):
            word = change["becomes"]
        return f"{f'{separator} '.join(items[:-1])}{separator * serial} {word} {items[-1]}"

    def quote(self, text: str) -> str:
        """Users' text in quotation marks, with what a terminal would obey or hide spelled out."""
        return self.quotation.format(spelled_out(text))

    def grouped(self, digits: str, grouped_from: int | None = None) -> str:
        """A whole number with separators, if it has `grouped_from` digits or as many as the language asks for."""
        size = len(digits)
        if size < (grouped_from or self.grouped_from) or not digits.isdigit():
            return digits
        first = size % 3 or 3
        return self.thousands.join([digits[:first], *[digits[at : at + 3] for at in range(first, size, 3)]])

    def number(self, value: Decimal, places: int | None = None) -> str:
        """Every digit of `value`, or exactly `places` decimals."""
        value = value.normalize(_WIDE) if places is None else value.quantize(Decimal(1).scaleb(-places), context=_WIDE)
        whole, _, fraction = f"{value.copy_abs():f}".partition(".")
        return f"{'−' * (value < 0)}{self.grouped(whole)}{fraction and self.decimal + fraction}"

    def percent(self, fraction: Decimal, places: int | None = None) -> str:
        return self._percent.format(self.number(fraction * 100, None if places is None else places - 2))

    def takes_singular(self, value: Decimal) -> bool:
        return value == 1 or value < self._singular_below

    @cached_property
    def language_names(self) -> dict[str, str]:
        """What this language calls each language, by a code such as `de` or `de_AT`."""
        from babel import Locale

        return dict(Locale(self._code).languages)
