"""Numbers. Spelling, separators and the unit's abbreviation may vary; the amount, its sign and its unit may not."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from graphprose.checking.spoken import per_language
from graphprose.checking.target import Leftovers, Target
from graphprose.checking.words import LISTS, NUMBER, Run, Words, number_key, singular
from graphprose.facts import Span

_SPACED_SIGN = re.compile(r"[-–−] ?$")
_BEFORE_UNIT = re.compile(r"[ \u00a0\u202f-]?[(°]? ?")
_MINUS = ("-", "–", "−")
_LONGEST_UNIT = 4


def unit_named(word: str) -> str | None:
    word = word.lower()
    return None if word in LISTS.function else LISTS.units.get(word) or LISTS.units.get(singular(word))


def unit_among(name: str) -> str | None:
    return next(filter(None, map(unit_named, name.split())), None)


@per_language
def _sign() -> re.Pattern[str]:
    """A hyphen is a sign only where it cannot join two things: -8 and UTC-8, but not 1990-95 or F-15."""
    return re.compile(rf"(?:(?:^|[\s(\[\"'“:=]|{'|'.join(LISTS.zones.split())})[-–]|−)[$€£¥]?$")


def is_negative(words: Words, index: int) -> bool:
    start = words.starts[index]
    return words.key(index - 1) in LISTS.minus or _sign().search(words.text, max(start - 5, 0), start) is not None


class Amount(Target):
    def __init__(
        self,
        amount: Decimal,
        unit: str | None = None,
        *,
        spelt: str = "",
        beside: Iterable[str] = (),
        own: bool = False,
    ) -> None:
        """`spelt` is another key for it, `beside` holds words that may go with it, and `own` makes the unit its own."""
        self._keys = dict.fromkeys([number_key(amount), *filter(None, [spelt])])
        self._negative, self._unit, self._needs_unit = amount < 0, unit, own and unit is not None
        whole, point, fraction = number_key(amount).strip("#").partition(".")
        groups = [whole[max(end - 3, 0) : end] for end in range(len(whole), 0, -3)][::-1]
        self._spaced = f"#{'##'.join(groups)}{point}{fraction}#" if len(groups) > 1 else ""
        self._paraphrases = LISTS.paraphrases.get(str(amount), frozenset())
        spellings = (word for word, name in LISTS.units.items() if name == unit) if unit else ()
        self._beside = tuple(beside)
        self.vocabulary = frozenset([*self._keys, *self._beside, *spellings])
        self.fits_inside = not unit and not point and len(whole) == 4

    def find(self, words: Words, exact: bool) -> list[Run]:
        question = (Amount, self.vocabulary, self._negative, self._needs_unit, exact)
        return words.remembered(question, lambda: sorted(self._find(words, exact)))

    def extent(self, words: Words, run: Run) -> Span:
        """With its sign, and with its unit if the text has all of that unit and no more."""
        start, end = words.span(run)
        if words.keys[run[0]][0] != NUMBER:
            return start, end
        own = {_unit_key(word) for word in (*self._beside, self._unit) if word and word[0] != NUMBER}
        own -= LISTS.unit_fillers
        said, signed = set[str](), start
        if symbol := LISTS.units.get(words.gap(run[0])[-1:]):
            said, signed = {symbol}, start - 1
        for unit, stop in ((None, end), *_unit_words(words, run[1])):
            said.update([unit] if unit and unit not in LISTS.unit_fillers else ())
            if said == own and own and unit not in LISTS.unit_fillers:
                start, end = signed, stop
        if self._negative:
            spelt = words.key(run[0] - 1) in LISTS.minus
            start = words.starts[run[0] - 1] if spelt else start - (words.text[start - 1 : start] in _MINUS)
        return start, end

    def _find(self, words: Words, exact: bool) -> list[Run]:
        runs = [(index, index + 1) for key in self._keys for index in words.positions.get(key, ())]
        runs += [run for run in words.find(self._spaced) if words.gap(run[1] - 1) in (" ", "'", "’")]
        runs = [run for run in runs if not LISTS.changes_amount.match(words.text, words.ends[run[1] - 1])]
        return [run for run in runs if self._signed(words, run[0]) and self._measured(words, run, exact)]

    def piece_together(self, words: Words, leftovers: Leftovers, exact: bool) -> list[int]:
        return sorted(words.positions[key][0] for key in self._paraphrases if key in words.positions)[:1]

    def _signed(self, words: Words, index: int) -> bool:
        if self._negative:
            return is_negative(words, index) or _SPACED_SIGN.search(words.gap(index)) is not None
        return not is_negative(words, index)

    def _measured(self, words: Words, run: Run, exact: bool) -> bool:
        if not self._unit:
            return True
        if said := _unit_at(words, run):
            is_raised = words.key(run[1]) in LISTS.raising
            return said == self._unit and not (
                is_raised and self._needs_unit and LISTS.raising.isdisjoint(self.vocabulary)
            )
        return not (exact and self._needs_unit) or any(
            key in words.singulars for key, unit in LISTS.units.items() if unit == self._unit
        )


class UnitSign(Target):
    """A unit that is a value of its own, written as a sign beside a number."""

    fits_inside = True

    def __init__(self, names: Iterable[str]) -> None:
        units = {unit_named(name.replace(" ", "")) or unit_among(name) for name in names}
        self._signs = [sign for sign, unit in LISTS.units.items() if unit in units and not sign.isalpha()]

    def find(self, words: Words, exact: bool) -> list[Run]:
        return words.merged(_beside(sign, words) for sign in self._signs)


def _beside(sign: str, words: Words) -> list[Run]:
    numbers = (at for at, key in enumerate(words.keys) if key[0] == NUMBER)
    signed = (at for at in numbers if words.gap(at).endswith(sign) or sign in words.gap(at + 1)[:2])
    return words.remembered((_beside, sign), lambda: [(at, at + 1) for at in signed])


def _unit_key(word: str) -> str:
    return LISTS.unit_parts.get(word) or unit_named(word) or singular(word)


def _unit_words(words: Words, index: int) -> Iterator[tuple[str, int]]:
    """Each of the next few words and signs as a part of a unit, with its end."""
    for at in range(index, min(index + _LONGEST_UNIT, len(words)) + 1):
        gap = words.gap(at)
        if sign := LISTS.units.get(gap.lstrip()[:1]) or LISTS.unit_parts.get(gap):
            yield sign, words.ends[at - 1] + len(gap) - len(gap.lstrip()) + 1
        if at == len(words) or not (gap == "/" or _BEFORE_UNIT.fullmatch(gap)):
            return
        is_closed = "(" in words.text[words.ends[index - 1] : words.starts[at]] and words.gap(at + 1).startswith(")")
        yield _unit_key(words.word(at).lower()), words.ends[at] + is_closed


def _unit_at(words: Words, run: Run) -> str | None:
    if symbol := LISTS.units.get(words.gap(run[0])[-1:]):
        return symbol
    for index in range(run[1], len(words)):
        if not _BEFORE_UNIT.fullmatch(words.gap(index)):
            break
        if words.key(index) not in LISTS.raising | LISTS.unit_fillers:
            return unit_named(words.word(index))
    return None


class Degrees(Amount):
    """A latitude or a longitude, with a sign or with its hemisphere."""

    def __init__(self, degrees: str, hemispheres: str) -> None:
        """`hemispheres` holds the initials of the positive one and the negative one."""
        super().__init__(Decimal(degrees))
        self._hemispheres = hemispheres

    def find(self, words: Words, exact: bool) -> list[Run]:
        return sorted(self._find(words, exact))

    def _signed(self, words: Words, index: int) -> bool:
        following = words.key(index + 1 + (words.key(index + 1) in LISTS.unit_fillers))
        if following in LISTS.compass.split():
            return following[0] == self._hemispheres[self._negative] and not is_negative(words, index)
        return super()._signed(words, index)
