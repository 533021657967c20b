"""What a term is as a value: a name, a date, an amount, a flag or a text."""

import re
from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from graphprose.facts import Absent, Coordinates, Entity, Literal, Quantity, Time, Unknown, Value
from graphprose.facts.dates import timing_of_date
from graphprose.facts.naming import PREFIXES, is_iri
from graphprose.facts.terms import PLACEHOLDERS, Day
from graphprose.facts.tracing import printable
from graphprose.facts.values import (
    NUMBER,
    Amount,
    Date,
    Datum,
    Empty,
    Flag,
    Measure,
    Name,
    Nameless,
    NoValue,
    Number,
    Placeholder,
    Point,
    SomeValue,
    Text,
    Unit,
    UnitName,
)
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning import dates, markup, units
from graphprose.meaning.analyser import Analyser
from graphprose.meaning.edtf import edtf_date, edtf_interval
from graphprose.meaning.points import wkt_point

NAMELESS = Nameless()

_XSD = PREFIXES["xsd"]
AMOUNT = "urn:graphprose:column/amount"
"""The datatype of numbers that their table shows to be amounts, and no codes."""
_NIL = PREFIXES["rdf"] + "nil"
_UNITLESS = ("/Number", "/Integer", "/Float", "/Date", "/Text", "#Literal", "#PlainLiteral")
_MARKUP = (PREFIXES["rdf"] + "HTML", PREFIXES["rdf"] + "XMLLiteral")
_EXTENDED_DATES = ("http://id.loc.gov/datatypes/edtf", "https://id.loc.gov/datatypes/edtf", PREFIXES["dct"] + "W3CDTF")
_GEOMETRIES = ("#wktLiteral", "virtrdf#Geometry")
_CUSTOM_DATATYPES = ("http://w3id.org/lindt/custom_datatypes#", "https://w3id.org/cdt/")
_LONGEST_NAME = 120
_SHORT, _REMEMBERED = 9, 4096
# "2014-05" and "4821-07-15" may as well be codes.
_WHOLE_DAY = lazy_pattern(r"\+?[12][0-9]{3}-[0-9]{2}-[0-9]{2}")
_DATE_READERS: dict[str, Callable[[str], Date | None]] = {
    _XSD + "gYear": dates.iso_year,
    _XSD + "time": dates.iso_time,
    **{_XSD + name: dates.iso_date for name in ("gYearMonth", "date", "dateTime", "dateTimeStamp")},
    **{_XSD + name: dates.iso_recurring for name in ("gMonth", "gMonthDay", "gDay")},
}
_BOOLEAN, _DECIMAL = _XSD + "boolean", _XSD + "decimal"
_WHOLE = frozenset([None, _XSD + "integer", _XSD + "int", _XSD + "nonNegativeInteger"])
_FRACTIONAL = frozenset([_DECIMAL, _XSD + "double", _XSD + "float"])
_FLAGS = {spelt: word == "true" for word in ("true", "false") for spelt in (word, word.title(), word.upper())}
_FLAG_IRIS = [f"{scheme}://schema.org/{word}" for scheme in ("http", "https") for word in ("True", "False")]
_BRACKETED_UNIT = lazy_pattern(r'"?([+-]?[\d.]+(?:[eE][+-]?\d+)?)"? ?\(([A-Za-z][A-Za-z /]*)\)', re.ASCII)
_SPELLED_UNIT = lazy_pattern(r"(?!\d+(?:st|nd|rd|th|s)\b)[+-]?\d[\d.,]* ?(?:%|°?[a-zµ][A-Za-z²³/ ]{0,25})")
_PROSE = lazy_pattern(r"[.!?](?: +[A-Z][a-z]* [a-z]|(?<=[a-z]{4}.)$)|[;<>{}]|(?:^| )(?:[a-z]+ ){7}")
# No name has these words in lower case, or opens so.
_CLAUSE = lazy_pattern(
    r" (?:is|are|was|were|has|have|had|not|must|should|shall|will|would|can|cannot|may|does|if|when|because|you|we) "
    r"|^(?:[Cc]opyright (?:\(|©|\d|by )|©|\([Cc]\) ?\d|(?:[Pp]lease|[Dd]o not|This|These|See|Use) [a-z])"
    r"|(?: [a-z]+){2}[.!?]$(?<!etc\.)(?<! al\.)"
)
_PLAIN_WORD = lazy_pattern(r"(?<![^ ])(?!(?:and|the|for|von|van|der|del|des|los|las|upon)\b)[a-z]{3,}\b")
_WORDS_OF_A_PHRASE = 6


class ValueReader:
    def __init__(
        self, analyser: Analyser, name: Callable[[Entity], Name], unit: Callable[[Entity], Unit | None], as_of: Day
    ) -> None:
        self._analyser, self._name, self._unit, self._as_of = analyser, name, unit, as_of
        self._short: Callable[[Literal], Datum] = lru_cache(_REMEMBERED)(self._literal)

    def literal(self, value: Literal) -> Datum:
        """Short ones, such as flags and codes, are those that repeat. Digits are quicker read than looked up."""
        term = value.term
        if term.isdigit() and value.datatype in _WHOLE and term.isascii():
            return Number(term, term)
        return self._short(value) if len(term) <= _SHORT else self._literal(value)

    def _literal(self, value: Literal) -> Datum:
        term = value.term
        if "<" in term or "&" in term:
            term = markup.text_of(term) if value.datatype in _MARKUP else markup.shown(term)
        text = printable(term)
        datum = self._typed(text, value.datatype) if value.datatype and text else self._string(text)
        if value.language and type(datum) in (Name, Text) and not self._analyser.is_native(value.language):
            return replace(datum, language=value.language)
        return self.timed(datum) if type(datum) is Date else datum

    def entity(self, entity: Entity) -> Datum:
        datum = self._entity(entity)
        return self.timed(datum) if type(datum) is Date else datum

    def timed(self, date: Date) -> Date:
        if date.year is None:
            return date
        return replace(date, timing=timing_of_date(date.year, date.month, date.day, date.precision, self._as_of))

    def structured(self, value: Value) -> Datum:
        """A value that the data gives in parts. A quoted triple is none, and needs interpreting as a whole."""
        match value:
            case Time():
                return self.timed(dates.from_time(value))
            case Quantity(unit=None):
                digits = value.term.lstrip("+")
                return Number(digits, digits, is_amount=True, bounds=_bounds(value))
            case Quantity(unit=Entity() as unit):
                known = self._unit(unit) or self._analyser.unit_named(self._name(unit).text)
                return Amount(value.term, unit=known, bounds=_bounds(value))
            case Coordinates():
                globe = self._name(value.globe) if value.globe else None
                return Point(latitude=value.latitude, longitude=value.longitude, globe=globe)
            case Unknown():
                return SomeValue()
            case Absent():
                return NoValue()
        raise TypeError(f"cannot read {value!r}")

    def _entity(self, entity: Entity) -> Datum:
        term = entity.term
        if term.startswith(units.NAMESPACES) and (unit := self._unit(entity)):
            return UnitName(self._name(entity).text, unit=unit)
        if entity.label:
            # Wikidata's labels have the capitals that they need inside a sentence.
            name = self._name(entity)
            return replace(name, cased=True) if entity.iri and "wikidata.org" in entity.iri else name
        if entity.blank:
            return NAMELESS
        if entity.iri is None and not is_iri(term) and (datum := self._plain(term)):
            return datum
        if term == _NIL:
            return NoValue(is_list=True)
        if term in _FLAG_IRIS:
            return self._string(term.rpartition("/")[2].lower())
        name = self._name(entity)
        address = (is_iri(term) and not term.startswith(("mailto:", "tel:", "urn:hash:"))) or term.startswith(
            "Category:"
        )
        # A table's `bo_li` is a name for most senses, but a code for some.
        as_written = (address and name.text not in term.partition("/media-types/")[2:]) or (
            not entity.iri and ":" not in term and term.islower()
        )
        return replace(name, written=printable(term)) if as_written else name

    def _plain(self, term: str) -> Datum | None:
        """A term from a table or an entry, unless it is a name."""
        if measure := _BRACKETED_UNIT.fullmatch(term):
            return Amount(measure[1], unit=self._analyser.unit_named(measure[2]))
        if len(term) > 1 and term[0] + term[-1] in ('""', "<>"):
            text = printable(term[1:-1])
            text = text.replace("_", " ") if text.replace("_", "").isalpha() and text.islower() else text
            # An entry quotes the things that its source had no link for, however many words describe them.
            return self._string(text, is_thing=True)
        text = markup.shown(term)
        datum = self._string(printable(text))
        return None if text == term and (type(datum) is Name or "_" in term) else datum

    def _typed(self, text: str, datatype: str) -> Datum:
        if datatype.startswith(_XSD):
            if datatype in _DATE_READERS and (date := _DATE_READERS[datatype](text)):
                return date
            if datatype == _BOOLEAN and text in ("0", "1"):
                return Flag(text, text, text == "1")
            if datatype in _FRACTIONAL and NUMBER.fullmatch(text):
                # The ".0" of a float is how programs print one, and no claim to precision.
                text = text if datatype == _DECIMAL else text.removesuffix(".0")
                return Number(text, text, datatype)
        elif datatype.endswith(("/Date", "/DateTime")) and (date := dates.iso_date(text)):
            return date
        elif datatype.startswith(_EXTENDED_DATES):
            return edtf_date(text) or edtf_interval(text) or self._string(text)
        elif datatype.endswith(_GEOMETRIES):
            return wkt_point(text, typed=True) or Text(text, text)
        elif datatype.startswith(_CUSTOM_DATATYPES):
            return self._in_ucum(text)
        elif datatype in _MARKUP:
            return self._string(text)
        elif datatype == AMOUNT and NUMBER.fullmatch(text):
            return Number(text, text, datatype, is_amount=True)
        elif NUMBER.fullmatch(text) and not datatype.endswith(_UNITLESS):
            if unit := self._unit(Entity(datatype)):
                return Amount(text.removesuffix(".0") if "dbpedia.org" in datatype else text, unit=unit)
            return Amount(text, datatype=self._name(Entity(datatype)).text)
        return self._string(text, typed=not datatype.endswith("#string"))

    def _in_ucum(self, text: str) -> Datum:
        """A number and the code of its unit, or the code alone."""
        number, _, code = text.partition(" ")
        if not NUMBER.fullmatch(number):
            unit = self._unit(Entity(units.UCUM + text))
            return UnitName(text, unit=unit) if unit else self._string(text)
        if code in ("", "1"):
            return Number(number, number, is_amount=True)
        return Amount(number, unit=self._unit(Entity(units.UCUM + code)) or Unit("", code, code))

    def _string(self, text: str, typed: bool = False, is_thing: bool = False) -> Datum:
        """Text with no datatype to go by."""
        if not text:
            return Empty()
        if text.isdigit() and text.isascii():
            return Number(text, text)
        if len(text) < 15 and text.lower() in PLACEHOLDERS:
            return Placeholder(text, text)
        if text[0] in "0123456789+-.":
            if NUMBER.fullmatch(text):
                return Number(text, text)
            if _WHOLE_DAY.match(text) and (time := dates.iso_date(text) or edtf_interval(text)):
                return time
            if _SPELLED_UNIT.fullmatch(text):
                return Measure(text, text)
        if text.startswith(("P", "-P")) and (duration := dates.iso_duration(text, typed)):
            return duration
        if text in _FLAGS:
            return Flag(text, text, _FLAGS[text])
        if text[-1] == ")" and (point := wkt_point(text, typed=False)):
            return point
        # Most strings are one word or a title, which spares them the search for signs of a sentence.
        is_plain = text.isalpha() or (text.istitle() and len(text) <= _LONGEST_NAME and text.replace(" ", "").isalpha())
        if not is_plain and (_is_prose(text) or (not is_thing and _is_phrase(text))):
            return Text(text, text)
        name = self._analyser.name_in(text)
        # "Funded by Arts Council" ends as a name does, but takes no article.
        if name.definite and (_PLAIN_WORD.search(text) or " by " in text):
            return replace(name, literal=True, definite=False)
        return replace(name, literal=True)


def _is_prose(text: str) -> bool:
    return (len(text) > _LONGEST_NAME and " " in text) or _PROSE.search(text) is not None


def _is_phrase(text: str) -> bool:
    words = text.count(" ") + 1
    if words > 1 and _CLAUSE.search(text):
        return True
    # Short items between commas are a list, and read well without quotation marks.
    is_list = (text.count(",") + 1) * 3 >= words
    return words >= _WORDS_OF_A_PHRASE and not (is_list or '"' in text) and len(_PLAIN_WORD.findall(text)) * 3 >= words


def _bounds(quantity: Quantity) -> tuple[str, str] | None:
    lower, upper = quantity.lower, quantity.upper
    return (lower, upper) if lower and upper and all(map(NUMBER.fullmatch, (lower, quantity.term, upper))) else None
