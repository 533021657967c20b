"""Values, parsed. They hold the data's own names and digits, and no word that a language would choose."""

import re
from collections.abc import Hashable
from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from graphprose.facts.dates import Timing
from graphprose.facts.kinds import Kind
from graphprose.facts.terms import Precision
from graphprose.facts.units import Unit as Unit
from graphprose.lazy_patterns import lazy_pattern

NUMBER = lazy_pattern(r"([+-]?)(\d+|(?=\.\d))(\.\d+)?(?:[eE]([+-]?\d{1,4}))?", re.ASCII)
_YEAR = Precision.YEAR

Facts = tuple[int, ...]
"""Facts, by their places in the description."""


class Form(StrEnum):
    """What a value looks like, which is all that most choices need."""

    NAME = "name"
    TEXT = "text"
    DATE = "date"
    NUMBER = "number"
    MEASURE = "measure"
    """A number with its unit, or a duration."""
    POINT = "point"
    PLACEHOLDER = "placeholder"
    FLAG = "flag"
    UNKNOWN = "unknown"
    ABSENT = "absent"
    EMPTY = "empty"
    LIST = "list"


class Datum(Struct, frozen=True, gc=False):
    text: str = ""
    written: str = ""
    """As the data spells it. Empty for a value that the data gives in parts."""

    form: ClassVar[Form] = Form.TEXT
    is_planned: ClassVar[bool] = False
    """It holds messages of its own, which the planner has to lay out."""

    @property
    def size(self) -> int:
        """About how many characters it takes in any language."""
        return len(self.text)

    @property
    def key(self) -> Hashable:
        """Equal for values that read alike."""
        return self.text if self.written else self


class Name(Datum, frozen=True, gc=False):
    kind: Kind | None = None
    """What the name itself shows, as "Ltd" does."""
    definite: bool = False
    """It takes the definite article."""
    plural: bool = False
    gloss: str = ""
    """The bracket that tells a title from its namesakes: "film" in "Alien (film)"."""
    extent: int | None = 0
    """2 for a continent, 1 for a country, 0 for any other place, and None for what may be several places."""
    literal: bool = False
    """It is a string, and not the name of a thing."""
    cased: bool = False
    """It has the capitals that it needs inside a sentence, even if it is a common noun."""
    language: str = ""
    """Its tag, if that is not the language of the text."""
    is_native: bool = False
    """Its tag is that of the text, which is not English."""
    is_namesake: bool = False
    """Something else in the paragraph has this name, so its gloss must be said."""
    owner: str = ""
    """The end of its text, where that says whose it is: " for zone 4"."""
    is_phrase: bool = False
    """It describes its bearer, and has whatever quotation marks it needs."""
    is_clause: bool = False
    """It would run into the sentence around it: "Printer does not work"."""

    form = Form.NAME

    @property
    def is_opaque(self) -> bool:
        """Is it a code from an IRI, where a reader hopes for a name?"""
        return "://" in self.written and " " not in self.text and not self.text.isalpha()


class Noun(Datum, frozen=True, gc=False):
    """What the members of a class are called."""

    is_foreign: bool = False
    """The language of the text has no word for it."""
    form = Form.NAME


class Nameless(Datum, frozen=True, gc=False):
    """A blank node with no label."""

    form = Form.NAME


class Text(Datum, frozen=True, gc=False):
    language: str = ""


class Epithet(Datum, frozen=True, gc=False):
    """A description that is written to follow "X is": "English writer and humorist"."""

    noun: str = ""
    is_over: bool = False
    """The office or the like that it names has ended."""


class Placeholder(Datum, frozen=True, gc=False):
    """What someone typed for want of a value: "N/A"."""

    form = Form.PLACEHOLDER


class Flag(Datum, frozen=True, gc=False):
    holds: bool = True

    form = Form.FLAG


class SomeValue(Datum, frozen=True, gc=False):
    form = Form.UNKNOWN


class NoValue(Datum, frozen=True, gc=False):
    is_list: bool = False

    form = Form.ABSENT


class Empty(Datum, frozen=True, gc=False):
    form = Form.EMPTY


class Number(Datum, frozen=True, gc=False):
    """`text` is its digits, so that none is lost."""

    datatype: str = ""
    """For a decimal or a float."""
    is_amount: bool = False
    """The data says that it is a quantity. Any other whole number may be a year or a code."""
    bounds: tuple[str, str] | None = None

    form = Form.NUMBER

    @property
    def key(self) -> Hashable:
        return (self.text, self.bounds) if self.bounds else self.text


class UnitName(Datum, frozen=True, gc=False):
    """A unit with no number."""

    unit: Unit = Unit()

    form = Form.NAME


class Amount(Datum, frozen=True, gc=False):
    unit: Unit | None = None
    bounds: tuple[str, str] | None = None
    per: Unit | None = None
    unit_facts: Facts = ()
    per_facts: Facts = ()
    datatype: str = ""
    """The name of a datatype that may or may not be a unit."""

    form = Form.MEASURE

    @property
    def size(self) -> int:
        units = [unit.size + 2 for unit in (self.unit, self.per) if unit]
        return len(self.text) * (2 if self.bounds else 1) + sum(units) + len(self.datatype)


class Measure(Datum, frozen=True, gc=False):
    """A number and its unit as someone typed them: "12 kg"."""

    form = Form.MEASURE


class Duration(Datum, frozen=True, gc=False):
    amounts: tuple[tuple[str, Unit], ...] = ()
    negative: bool = False
    may_be_code: bool = False
    """It has no datatype and no time part, as P3M."""

    form = Form.MEASURE

    @property
    def size(self) -> int:
        return 12 * len(self.amounts)


class Date(Datum, frozen=True, gc=False):
    """Years count as historians count them. With no year it recurs, and with only a clock it is a time of day."""

    year: int | None = None
    month: int = 0
    day: int = 0
    precision: Precision = Precision.DAY
    clock: str = ""
    zone: str = ""
    """`Z`, or an offset such as `+02:00`."""
    calendar: str = ""
    """`julian` or `gregorian`, where readers would assume the other."""
    relation: str = ""
    """`around`, `before` or `after`, if the date is no more than a bound."""
    verbatim: bool = False
    """Someone typed it, and `text` is all there is: 01/02/2024 stays as ambiguous as it came."""
    timing: Timing | None = None
    season: int = 0
    """From 1 for spring to 4 for winter."""
    uncertain: bool = False

    form = Form.DATE

    @property
    def size(self) -> int:
        if self.verbatim:
            return len(self.text)
        is_long = self.clock or self.precision < _YEAR
        return (11 if self.month else 4) + (3 if self.day else 0) + (13 if is_long else 0)

    @property
    def key(self) -> Hashable:
        if self.verbatim:
            return (self.text, self.relation) if self.relation else self.text
        if self.precision is Precision.YEAR and not (self.relation or self.calendar or self.season or self.uncertain):
            return str(self.year)
        moment = self.year, self.season, self.month, self.day, self.precision, self.clock, self.zone
        return moment, self.calendar, self.relation, self.uncertain

    def implies(self, other: "Date") -> bool:
        """A day in 1815 implies 1815, and the month that it is in."""
        if self.key == other.key:
            return True
        if other.season or other.uncertain or self.uncertain:
            return False
        if other.relation or other.day or other.clock or other.precision < Precision.YEAR or self.relation:
            return False
        if self.verbatim or other.verbatim:
            return not other.month and f" {self.text if self.verbatim else self.year}".endswith(f" {other.text}")
        return self.precision > other.precision and self.year == other.year and other.month in (0, self.month)


class Point(Datum, frozen=True, gc=False):
    """Decimal degrees, on Earth unless `globe` names another body."""

    latitude: str = ""
    longitude: str = ""
    globe: Name | None = None

    @property
    def size(self) -> int:
        return len(self.latitude) + len(self.longitude) + 8


class Part(Struct, frozen=True, gc=False):
    value: Datum
    facts: Facts


class Composite(Datum, frozen=True, gc=False):
    """One value that several facts give. A part may be missing where its subclass says so."""

    parts: tuple[Part | None, ...] = ()

    @property
    def size(self) -> int:
        return sum(part.value.size + 8 for part in self.parts if part)


class Address(Composite, frozen=True, gc=False):
    """From the street to the country."""


class Range(Composite, frozen=True, gc=False):
    """The least and the most, either of which may be missing."""

    form = Form.MEASURE


class Position(Composite, frozen=True, gc=False):
    """A latitude and a longitude as the data writes them."""

    form = Form.POINT


class Code(Composite, frozen=True, gc=False):
    """A display text, a code and its system. Only the code is always there."""


class Interval(Composite, frozen=True, gc=False):
    """A start and an end. One that is missing is open."""

    form = Form.DATE
