"""Numbers and units in words. Numbers stay strings throughout, so that no digit is lost."""

from decimal import Decimal
from functools import lru_cache

from graphprose.facts.units import Factor, Unit
from graphprose.facts.values import NUMBER
from graphprose.lang.common.lexicon import Lexicon
from graphprose.lang.en.numbers import LENGTHS, amount, margin_of


class Numbers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._formats, self._phrases = lexicon, lexicon.formats, lexicon.phrases
        self._signs = str.maketrans({",": self._formats.thousands, ".": self._formats.decimal})
        self.unit_words = lru_cache(4096)(self._unit_words)

    def amount(self, digits: str) -> str:
        """With the language's separators. Anything but a number is left alone."""
        if len(digits) < 4 and digits.isascii() and digits.isdigit() and digits[0] != "0":
            return digits
        return amount(digits, self._formats.grouped_from).translate(self._signs) if NUMBER.fullmatch(digits) else digits

    def counted(self, number: int) -> str:
        words = self._phrases["cardinals"].split()
        return words[number - 2] if 0 <= number - 2 < len(words) else self.amount(str(number))

    def quantity(self, digits: str, unit: Unit | None, bounds: tuple[str, str] | None = None) -> str:
        if not bounds and "." in digits and len(digits) > len("1.0") and self._phrases.get("drops_empty_decimal"):
            digits = digits.removesuffix(".0")
        number, between = self.amount(digits), ""
        if bounds and (margin := margin_of(digits, bounds)) is None:
            between = f" ({self._phrases['between'].format(*(self.amount(f'{Decimal(each):f}') for each in bounds))})"
        elif bounds and margin:
            number += f" ± {self.amount(f'{margin:f}')}"
        if unit and not bounds and digits.endswith("000") and (scaled := self._scaled(digits)):
            number = scaled
        if unit is None:
            return number + between
        if unit.concept == "percent":
            return f"{number}\u00a0%{between}"
        is_many = len(digits) > 1 and digits.isdigit() and digits[0] != "0"
        is_one = not is_many and NUMBER.fullmatch(digits) and self._formats.takes_singular(abs(Decimal(digits)))
        return f"{number} {self.unit_words(unit)[not is_one]}{between}"

    def _scaled(self, digits: str) -> str:
        """ "2.5 million", where that loses no digit and the language has the words."""
        scales, power = self._phrases.get("scales", "").split(), (len(digits) - 1) // 3 * 3
        if not digits.isdigit() or not 0 <= power // 3 - 2 < len(scales):
            return ""
        number = Decimal(digits).scaleb(-power)
        # Three decimals would read as thousands.
        scale = scales[power // 3 - 2].split("/")[not self._formats.takes_singular(number)]
        words = f"{self._formats.number(number)} {scale}"
        return words if number == round(number, 2) else ""

    def _unit_words(self, unit: Unit) -> tuple[str, str]:
        """One that the language has no words for keeps the data's own."""
        if unit.factors:
            return self._compound(unit.factors, 0), self._compound(unit.factors, 1)
        entry = self._lexicon.unit(unit.concept or unit.singular) or self._rate(unit.singular)
        if not entry:
            return unit.singular or unit.concept, unit.plural or unit.singular or unit.concept
        one, _, many = entry.partition("/")
        return one, many or self._phrases["unit_plural"].format(one)

    def _rate(self, name: str) -> str:
        measured, _, base = (self._lexicon.unit(each) for each in name.partition(" per "))
        if not (measured and base):
            return ""
        per = self._phrases["per"].format(base.partition("/")[0])
        return "/".join(f"{each} {per}" for each in self.unit_words(Unit(name.partition(" per ")[0])))

    def _compound(self, factors: tuple[Factor, ...], number: int) -> str:
        above, below = [each for each in factors if each.power > 0], [each for each in factors if each.power < 0]
        product = "-".join(self._factor(each, number if each is above[-1] else 0) for each in above)
        return " ".join([product, *(self._phrases["per"].format(self._factor(each, 0)) for each in below)]).strip()

    def _factor(self, factor: Factor, number: int) -> str:
        word, power = self.unit_words(factor.unit)[number], abs(factor.power)
        if factor.prefix:
            word = self._lexicon.tables["prefixes"].get(factor.prefix, factor.prefix) + word.lower()
            word = word.capitalize() if self.unit_words(factor.unit)[0][0].isupper() else word
        if power in (2, 3) and factor.unit.concept in LENGTHS:
            return self._phrases["square" if power == 2 else "cubic"].split("/")[-number].format(word.lower())
        return word if power == 1 else self._phrases["power"].format(word, power)

    def degrees(self, value: str, directions: str) -> str:
        positive, negative = self._phrases[directions].split()
        return f"{self.amount(value.lstrip('+-'))}° {negative if value.startswith('-') else positive}"
