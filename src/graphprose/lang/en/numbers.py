"""Numbers and units in words. Numbers stay strings throughout, so that no digit is lost."""

import re
from decimal import Decimal, localcontext

from graphprose.facts import Coordinates, Quantity
from graphprose.lang.en.morphology import plural, singular
from graphprose.lang.en.names import split_words

NUMBER = re.compile(r"([+-]?)(\d+|(?=\.\d))(\.\d+)?(?:[eE]([+-]?\d{1,4}))?", re.ASCII)
Unit = tuple[str, str]
"""Its singular and its plural."""

_WIDEST_EXPONENT = 20
_THOUSANDS = re.compile(r"(?<=\d)(?=(?:\d{3})+$)")
_LONGEST_GROUPED = 60


def amount(digits: str, grouped_from: int = 4) -> str:
    """A number with separators if it has `grouped_from` digits. One with leading zeros is a code, and is left alone."""
    found = NUMBER.fullmatch(digits)
    if not found:
        return digits
    sign, whole, fraction, exponent = found.groups()
    if exponent:
        return amount(f"{Decimal(digits):f}", grouped_from) if abs(int(exponent)) <= _WIDEST_EXPONENT else digits
    if grouped_from <= len(whole) <= _LONGEST_GROUPED and whole[0] != "0":
        whole = _THOUSANDS.sub(",", whole)
    return f"{sign.strip('+')}{whole or '0'}{fraction or ''}"


def with_unit(number: str, unit: Unit) -> str:
    if unit[0] == "percent":
        return f"{number}%"
    return f"{number} {unit[0] if number == '1' else unit[1]}"


def unit_named(name: str) -> Unit:
    """The forms of a unit from its name, such as `kilometrePerSecond`. A symbol such as `km/h` has one form."""
    if " " not in name and (len(name) <= 3 or not name.isalpha()) and name not in ("day", "ton", "ohm", "bit"):
        return name, name
    words = [
        "US" if word == "us" else word.capitalize() if word in ("celsius", "fahrenheit") else word
        for word in split_words(name)
    ]
    measured, per, base = " ".join(words).partition(" per ")
    return singular(measured) + per + singular(base), plural(measured) + per + singular(base)


def quantity_in_words(quantity: Quantity, unit: Unit | None) -> str:
    number, bounds = amount(quantity.term), ""
    given = (quantity.lower, quantity.term, quantity.upper)
    if all(bound and NUMBER.fullmatch(bound) for bound in given):
        lower, value, upper = (Decimal(bound or 0) for bound in given)
        with localcontext(prec=200):
            if value - lower != upper - value:
                bounds = f" (between {amount(f'{lower:f}')} and {amount(f'{upper:f}')})"
            elif lower != upper:
                number += f" ± {amount(f'{upper - value:f}')}"
    return (with_unit(number, unit) if unit else number) + bounds


def coordinates_in_words(point: Coordinates) -> str:
    def degrees(value: str, positive: str, negative: str) -> str:
        return f"{amount(value.lstrip('+-'))}° {negative if value.startswith('-') else positive}"

    return f"{degrees(point.latitude, 'N', 'S')}, {degrees(point.longitude, 'E', 'W')}"
