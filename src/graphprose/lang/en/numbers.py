"""Numbers and units in words. Numbers stay strings throughout, so that no digit is lost."""

from decimal import Decimal, localcontext
from functools import lru_cache

from graphprose.facts.units import Factor, Unit
from graphprose.facts.values import NUMBER
from graphprose.lang import language
from graphprose.lang.en.lexicon import UNITS
from graphprose.lang.en.morphology import plural, singular
from graphprose.lang.en.names import split_words

_FORMATS = language("en").formats
_WIDEST_EXPONENT = 20
_LONGEST_GROUPED = 60
_MOST_ZEROS = 9
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_POWERS = {1: "{}", 2: "square {}", 3: "cubic {}"}
LENGTHS = ("metre", "foot", "inch", "yard", "mile")


def amount(digits: str, grouped_from: int | None = None) -> str:
    """A number with separators. One with leading zeros is a code, and is left alone."""
    if len(digits) <= _MOST_ZEROS and digits.isascii() and digits.isdigit():
        is_bare = digits[0] == "0" or len(digits) < (grouped_from or _FORMATS.grouped_from)
        return digits if is_bare else f"{int(digits):,}"
    return _decimal(digits, grouped_from)


@lru_cache(maxsize=4096)
def _decimal(digits: str, grouped_from: int | None) -> str:
    found = NUMBER.fullmatch(digits)
    if not found:
        return digits
    sign, whole, fraction, exponent = found.groups()
    if not exponent and (power := _as_power(whole, fraction or "")):
        return sign.strip("+") + power
    if exponent:
        return amount(f"{Decimal(digits):f}", grouped_from) if abs(int(exponent)) <= _WIDEST_EXPONENT else digits
    if len(whole) <= _LONGEST_GROUPED and whole[:1] != "0":
        whole = _FORMATS.grouped(whole, grouped_from)
    return f"{sign.strip('+')}{whole or '0'}{fraction or ''}"


def _as_power(whole: str, fraction: str) -> str:
    """ "8.8 × 10²³", for a number with more zeros than a reader can count."""
    if (
        whole[:1] != "0"
        and not fraction
        and len(whole) - len(digits := whole.rstrip("0")) >= _MOST_ZEROS < len(whole) - 6
    ):
        power = len(whole) - 1
    elif whole in ("", "0") and (digits := fraction[1:].lstrip("0")) and len(fraction) - len(digits) > _MOST_ZEROS:
        power = len(digits) - len(fraction)
    else:
        return ""
    return f"{digits[0]}.{digits[1:]}".rstrip(".") + f" × 10{str(power).translate(_RAISED)}"


def with_unit(number: str, unit: Unit) -> str:
    one, many = unit_words(unit)
    return f"{number}%" if one == "percent" else f"{number} {one if number == '1' else many}"


@lru_cache(maxsize=4096)
def unit_words(unit: Unit) -> tuple[str, str]:
    if unit.factors:
        return _compound(unit.factors, 0), _compound(unit.factors, 1)
    listed = UNITS.get(unit.concept) or unit.singular or " ".join(split_words(unit.concept))
    return (listed, unit.plural or plural(listed)) if isinstance(listed, str) else (listed[0], listed[1])


def _compound(factors: tuple[Factor, ...], number: int) -> str:
    """Only the last unit before "per" is plural: "kilowatt-hours per square metre"."""
    above, below = [each for each in factors if each.power > 0], [each for each in factors if each.power < 0]
    words = [_factor(each, number if each is above[-1] else 0) for each in above]
    product = (" " if any(" " in each for each in words) else "-").join(words)
    return " ".join([product, *(f"per {_factor(each, 0)}" for each in below)]).strip()


def _factor(factor: Factor, number: int) -> str:
    word, power = factor.prefix + unit_words(factor.unit)[number], abs(factor.power)
    if power == 1 or (power in _POWERS and factor.unit.concept in LENGTHS):
        return _POWERS[power].format(word)
    return f"{word} {'squared' if power == 2 else 'cubed' if power == 3 else f'to the power {power}'}"


def unit_named(name: str) -> Unit:
    """A unit from its name, such as `kilometrePerSecond`. A symbol such as `km/h` has one form."""
    if " " not in name and (len(name) <= 3 or not name.isalpha()) and name not in ("day", "ton", "ohm", "bit"):
        return Unit("", name, name)
    words = [
        "US" if word == "us" else word.capitalize() if word in ("celsius", "fahrenheit") else word
        for word in split_words(name)
    ]
    measured, per, base = " ".join(words).partition(" per ")
    return Unit("", singular(measured) + per + singular(base), plural(measured) + per + singular(base))


def margin_of(digits: str, bounds: tuple[str, str]) -> Decimal | None:
    """None if the bounds are not equally far from the amount."""
    lower, value, upper = Decimal(bounds[0]), Decimal(digits), Decimal(bounds[1])
    with localcontext(prec=200):
        return upper - value if value - lower == upper - value else None


def quantity(digits: str, unit: Unit | None, bounds: tuple[str, str] | None) -> str:
    number, between = amount(digits), ""
    if bounds:
        if (margin := margin_of(digits, bounds)) is None:
            between = " (between {} and {})".format(*(amount(f"{Decimal(each):f}") for each in bounds))
        elif margin:
            number += f" ± {amount(f'{margin:f}')}"
    return (with_unit(number, unit) if unit else number) + between


def degrees(value: str, positive: str, negative: str) -> str:
    return f"{amount(value.lstrip('+-'))}° {negative if value.startswith('-') else positive}"
