"""What a value looks like: a name, a date, an amount, a flag or a text."""

import re
from collections.abc import Callable
from enum import StrEnum
from functools import cache

from msgspec import Struct

from graphprose.facts import Absent, Coordinates, Entity, Literal, Quantity, Time, Unknown, Value
from graphprose.facts.dates import Timing
from graphprose.facts.naming import PREFIXES, is_iri
from graphprose.facts.terms import PLACEHOLDERS
from graphprose.facts.tracing import printable
from graphprose.lang.en import dates
from graphprose.lang.en.names import Name, analyse_name, name_of
from graphprose.lang.en.numbers import (
    NUMBER,
    Unit,
    amount,
    coordinates_in_words,
    quantity_in_words,
    unit_named,
    with_unit,
)
from graphprose.lang.en.words import country_adjectives, word_set


class Form(StrEnum):
    NAME = "name"
    TEXT = "text"
    DATE = "date"
    NUMBER = "number"
    MEASURE = "measure"
    """A number with its unit, or a duration."""
    POINT = "point"
    PLACEHOLDER = "placeholder"
    """What someone typed for want of a value: "N/A"."""
    TRUE = "true"
    FALSE = "false"
    UNKNOWN = "unknown"
    ABSENT = "absent"
    EMPTY = "empty"


class Reading(Struct, frozen=True, gc=False):
    """A value, understood."""

    form: Form
    text: str
    """Its words in a slot that asks for nothing."""
    written: str = ""
    """As the data has it. Empty for a phrase that the engine has put together."""
    preposition: str = ""
    """For a date."""
    name: Name | None = None
    cased: bool = False
    """It is a common noun with the capitals that it needs inside a sentence."""
    datatype: str = ""
    """For a decimal or a float."""
    string: bool = False
    """It is a literal, and not the name of a thing."""
    timing: Timing | None = None
    """Whether it has passed, if it is taken as a date."""


UnitLookup = Callable[[Entity], Unit | None]

_XSD = "http://www.w3.org/2001/XMLSchema#"
_UNITLESS = ("/Number", "/Integer", "/Float", "/Date", "/Text", "#Literal", "#PlainLiteral")
_LONGEST_NAME = 120
_BARE_YEAR = re.compile(r"[1-9][0-9]{0,3}")
# "2014-05" and "4821-07-15" may as well be codes.
_WHOLE_DAY = re.compile(r"\+?[12][0-9]{3}-[0-9]{2}-[0-9]{2}")
_SHORT_YEAR = re.compile(r"[+-]?[0-9]{4}-")
_DATE_READERS: dict[str, Callable[[str], dates.Dated | None]] = {
    "gYear": lambda text: dates.iso_year(text) or dates.iso_date(text),
    "gYearMonth": dates.iso_date,
    "date": dates.iso_date,
    "dateTime": dates.iso_date,
    "dateTimeStamp": dates.iso_date,
    "time": dates.iso_time,
    "gMonth": dates.iso_recurring,
    "gMonthDay": dates.iso_recurring,
    "gDay": dates.iso_recurring,
}
_CONTINENTS = word_set("names", "continents")
_FLAGS = {spelt: form for form in (Form.TRUE, Form.FALSE) for spelt in (form.value, form.title(), form.upper())}
_FLAG_IRIS = [f"{scheme}://schema.org/{word}" for scheme in ("http", "https") for word in ("True", "False")]
_BRACKETED_UNIT = re.compile(r'"?([+-]?[\d.]+(?:[eE][+-]?\d+)?)"? ?\(([A-Za-z][A-Za-z /]*)\)', re.ASCII)
_SPELLED_UNIT = re.compile(r"(?!\d+(?:st|nd|rd|th|s)\b)[+-]?\d[\d.,]* ?(?:%|°?[a-zµ][A-Za-z²³/ ]{0,25})")
_PROSE = re.compile(r"[.!?] +[A-Z][a-z]* [a-z]|[a-z]{4}[.!?]$|[;<>{}]|(?:\b[a-z]+ ){7}")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[A-Za-z]{2,4})?")
_LANGUAGE_IRI = re.compile(r"https?://(?:id\.loc\.gov/vocabulary/iso639-[12]|lexvo\.org/id/iso639-[13])/([a-z]{2,3})")


def read_value(value: Value, units: UnitLookup) -> Reading:
    """Any value but a quoted triple, which needs a frame of its own."""
    match value:
        case Literal():
            text = printable(value.term)
            return _read_typed(text, value.datatype, units) if value.datatype and text else _read_string(text)
        case Entity():
            return _read_entity(value)
        case Time():
            preposition, date = dates.time_in_words(value)
            return Reading(Form.DATE, date, date, preposition)
        case Quantity(unit=None):
            text = quantity_in_words(value, None)
            return Reading(Form.NUMBER, text, text if " " in text else value.term.lstrip("+"))
        case Quantity(unit=Entity() as unit):
            text = quantity_in_words(value, units(unit) or unit_named(name_of(unit).text))
            return Reading(Form.MEASURE, text, text)
        case Coordinates():
            globe = name_of(value.globe) if value.globe else None
            text = coordinates_in_words(value) + (f" on {'the ' * globe.definite}{globe.text}" if globe else "")
            return Reading(Form.TEXT, text)
        case Unknown():
            return Reading(Form.UNKNOWN, "unknown", "unknown")
        case Absent():
            return Reading(Form.ABSENT, "none", "none")
    raise TypeError(f"no reading for {value!r}")


def _read_plain(term: str) -> Reading | None:
    """A term from a table or an entry, unless it is a name."""
    if measure := _BRACKETED_UNIT.fullmatch(term):
        text = with_unit(amount(measure[1]), unit_named(measure[2]))
        return Reading(Form.MEASURE, text, text)
    if len(term) > 1 and term[0] + term[-1] in ('""', "<>"):
        text = printable(term[1:-1])
        return _read_string(text.replace("_", " ") if text.replace("_", "").isalpha() and text.islower() else text)
    reading = _read_string(printable(term))
    return None if reading.form is Form.NAME or "_" in term else reading


def _read_entity(entity: Entity) -> Reading:
    term, label = entity.term, entity.label
    if label:
        name = name_of(entity)
        # Wikidata's labels have the capitals that they need inside a sentence.
        return Reading(Form.NAME, name.text, name.text, name=name, cased="wikidata.org" in (entity.iri or ""))
    if entity.iri is None and not is_iri(term) and (reading := _read_plain(term)):
        return reading
    if term == PREFIXES["rdf"] + "nil":
        return Reading(Form.ABSENT, "an empty list")
    if term in _FLAG_IRIS:
        return _read_string(term.rpartition("/")[2].lower())
    name = name_of(entity)
    address = (is_iri(term) and not term.startswith(("mailto:", "tel:"))) or term.startswith("Category:")
    # A table's `bo_li` is a name in most slots, but a code in some.
    as_written = (address and name.text not in term.partition("/media-types/")[2:]) or (
        not entity.iri and ":" not in term and term.islower()
    )
    return Reading(Form.NAME, name.text, printable(term) if as_written else name.text, name=name)


def _read_date(text: str, dated: dates.Dated) -> Reading:
    return Reading(Form.DATE, dated[1], text, dated[0])


def _read_typed(text: str, datatype: str, units: UnitLookup) -> Reading:
    if datatype.startswith(_XSD):
        kind = datatype[len(_XSD) :]
        if kind in _DATE_READERS and (dated := _DATE_READERS[kind](text)):
            return _read_date(text, dated)
        if kind == "boolean" and text in ("0", "1"):
            return Reading(Form.TRUE if text == "1" else Form.FALSE, text, text)
        if kind in ("double", "float", "decimal") and NUMBER.fullmatch(text):
            # The ".0" of a float is how programs print one, and no claim to precision.
            text = text if kind == "decimal" else text.removesuffix(".0")
            return Reading(
                Form.NUMBER, text if text.isdigit() else amount(text, grouped_from=5), text, datatype=datatype
            )
    elif NUMBER.fullmatch(text) and not datatype.endswith(_UNITLESS):
        unit = units(Entity(datatype))
        number = text.removesuffix(".0") if "dbpedia.org" in datatype else text
        text = with_unit(amount(number), unit) if unit else f"{text} ({name_of(Entity(datatype)).text})"
        return Reading(Form.MEASURE, text, text)
    return _read_string(text, typed=not datatype.endswith("#string"))


def _read_string(text: str, typed: bool = False) -> Reading:
    """Text with no datatype to go by. A whole number may be a year or a code, so only a frame gives it separators."""
    if not text:
        return Reading(Form.EMPTY, "")
    if len(text) < 15 and text.lower() in PLACEHOLDERS:
        return Reading(Form.PLACEHOLDER, text, text)
    if text[0] in "0123456789+-.":
        if NUMBER.fullmatch(text):
            return Reading(Form.NUMBER, text, text)
        if _WHOLE_DAY.match(text) and (dated := dates.iso_date(text)):
            return _read_date(text, dated)
        if _SPELLED_UNIT.fullmatch(text):
            return Reading(Form.MEASURE, text, text)
    if text.startswith(("P", "-P")) and (duration := dates.iso_duration(text)):
        return Reading(Form.MEASURE, duration, text, string=not typed and "T" not in text)
    if text in _FLAGS:
        return Reading(_FLAGS[text], text, text)
    if (len(text) > _LONGEST_NAME and " " in text) or _PROSE.search(text):
        return Reading(Form.TEXT, text, text)
    return Reading(Form.NAME, text, text, name=analyse_name(text), string=True)


def date_of(reading: Reading) -> dates.Dated | None:
    """The value as a date, where a frame expects one."""
    if reading.preposition:
        padded = "T00:00" in reading.written and dates.iso_date(reading.written, keep_midnight=False)
        return padded or (reading.preposition, reading.text)
    if reading.form is Form.NUMBER:
        return dates.iso_year(reading.written) if _BARE_YEAR.fullmatch(reading.written) else None
    if _SHORT_YEAR.match(reading.text):
        return dates.iso_date(reading.text)
    return dates.iso_time(reading.text) or dates.written_date(reading.text)


def language_of(reading: Reading) -> str:
    """ "English" from `en`, from a standard IRI, or from "English language"."""
    coded = _LANGUAGE_IRI.fullmatch(reading.written)
    tag = coded[1] if coded else reading.written
    return (_LANGUAGE_TAG.fullmatch(tag) and language_name(tag)) or reading.text.removesuffix(" language")


def is_language(reading: Reading) -> bool:
    text = reading.text
    if text.endswith((" language", " languages")) or text in country_adjectives().values() or reading.cased:
        return True
    return language_of(reading) != text or any(word in _language_names().values() for word in (text, *text.split()))


@cache
def _language_names() -> dict[str, str]:
    from babel import Locale

    return dict(Locale("en").languages)


def language_name(tag: str) -> str | None:
    names = _language_names()
    code, _, region = tag.partition("-")
    name = names.get(code.lower())
    return names.get(f"{code.lower()}_{region.upper()}") or (f"{name} ({region})" if name and region else name)


def is_opaque(reading: Reading) -> bool:
    """Is it a code from an IRI, where a reader hopes for a name?"""
    return "://" in reading.written and " " not in reading.text and not reading.text.isalpha()


def extent_of(reading: Reading) -> int | None:
    """2 for a continent, 1 for a country, 0 for any other place, and None for what may be several places."""
    if reading.text in _CONTINENTS:
        return 2
    if reading.text in country_adjectives():
        return 1
    return None if " and " in reading.text or " or " in reading.text else 0


def demonym_of(reading: Reading) -> str | None:
    adjectives = country_adjectives()
    return adjectives.get(reading.text) or (reading.text if reading.text in adjectives.values() else None)
