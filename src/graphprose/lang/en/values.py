"""What a value looks like, and its words in each slot of a frame."""

import re
from collections.abc import Callable
from enum import Enum

from msgspec import Struct

from graphprose.facts import Absent, Coordinates, Entity, Literal, Quantity, Time, Unknown, Value
from graphprose.facts.naming import is_iri
from graphprose.facts.tracing import printable
from graphprose.lang.en import dates
from graphprose.lang.en.frames import Slot
from graphprose.lang.en.morphology import is_countable
from graphprose.lang.en.names import Name, analyse_name, is_role, name_of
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


class Form(Enum):
    NAME = "name"
    TEXT = "text"
    DATE = "date"
    NUMBER = "number"
    MEASURE = "measure"
    """A number with its unit, or a duration."""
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


UnitLookup = Callable[[Entity], Unit | None]

_XSD = "http://www.w3.org/2001/XMLSchema#"
_NUMERIC = re.compile(r"decimal|double|float|int|long|short|byte|[a-zA-Z]*[iI]nteger|unsigned[A-Za-z]+")
_DATE_READERS: dict[str, Callable[[str], dates.Dated | None]] = {
    "gYear": lambda text: dates.iso_year(text) or dates.iso_date(text),
    "gYearMonth": dates.iso_date,
    "date": dates.iso_date,
    "time": dates.iso_time,
    "gMonth": dates.iso_recurring,
    "gMonthDay": dates.iso_recurring,
    "gDay": dates.iso_recurring,
}
_CONTINENTS = word_set("names", "continents")
_FLAGS = {
    "true": Form.TRUE,
    "false": Form.FALSE,
    "True": Form.TRUE,
    "False": Form.FALSE,
    "TRUE": Form.TRUE,
    "FALSE": Form.FALSE,
}
_FLAG_IRIS = {
    f"{scheme}://schema.org/{word}": _FLAGS[word] for scheme in ("http", "https") for word in ("True", "False")
}
_BRACKETED_UNIT = re.compile(r'"?([+-]?[\d.]+(?:[eE][+-]?\d+)?)"? ?\(([A-Za-z][A-Za-z /]*)\)', re.ASCII)
_SPELLED_UNIT = re.compile(r"[+-]?\d[\d.,]* ?(?:%|°?[a-zµ][A-Za-z²³/ ]{0,25})")
_PROSE = re.compile(r"[.!?] +[A-Z][a-z]* [a-z]|[a-z]{4}[.!?]$|[;<>{}]|(?:\b[a-z]+ ){7}")
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(?:-[A-Za-z]{2,4})?")
_LANGUAGE_IRI = re.compile(r"https?://(?:id\.loc\.gov/vocabulary/iso639-[12]|lexvo\.org/id/iso639-[13])/([a-z]{2,3})")


def read_value(value: Value, units: UnitLookup) -> Reading:
    """Any value but a quoted triple, which needs a frame of its own."""
    match value:
        case Entity():
            return _read_entity(value)
        case Literal():
            return _read_literal(value, units)
        case Time():
            preposition, date = dates.time_in_words(value)
            return Reading(Form.DATE, date, date, preposition)
        case Quantity():
            number = quantity_in_words(value)
            if value.unit is None:
                return Reading(Form.NUMBER, number, value.term.lstrip("+") if " " not in number else number)
            text = with_unit(number, units(value.unit) or unit_named(name_of(value.unit).text))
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


def _read_entity(entity: Entity) -> Reading:
    term = entity.term
    if entity.label is None and entity.iri is None and not is_iri(term):
        if measure := _BRACKETED_UNIT.fullmatch(term):
            text = with_unit(amount(measure[1]), unit_named(measure[2]))
            return Reading(Form.MEASURE, text, text)
        if len(term) > 1 and term[0] + term[-1] in ('""', "<>"):
            inner = printable(term[1:-1])
            return _read_string(
                inner.replace("_", " ") if inner.replace("_", "").isalpha() and inner.islower() else inner
            )
        if (reading := _read_string(printable(term))).form is not Form.NAME and "_" not in term:
            return reading
    if term in _FLAG_IRIS:
        return Reading(_FLAG_IRIS[term], term.rpartition("/")[2].lower())
    name = name_of(entity)
    if not name.text.strip():
        return Reading(Form.EMPTY, "")
    address = (
        not entity.label and (is_iri(term) or term.startswith("Category:")) and not term.startswith(("mailto:", "tel:"))
    )
    # Wikidata's labels have the capitals that they need inside a sentence.
    cased = bool(entity.label and entity.iri and "wikidata.org" in entity.iri)
    return Reading(Form.NAME, name.text, printable(term) if address else name.text, name=name, cased=cased)


def _read_literal(literal: Literal, units: UnitLookup) -> Reading:
    text, datatype = printable(literal.term), literal.datatype
    if not datatype or not text:
        return _read_string(text)
    if datatype.startswith(_XSD):
        kind = datatype[len(_XSD) :]
        if kind == "boolean" and text in ("0", "1"):
            return Reading(Form.TRUE if text == "1" else Form.FALSE, text, text)
        if kind in _DATE_READERS and (dated := _DATE_READERS[kind](text)):
            return Reading(Form.DATE, dated[1], text, dated[0])
        if _NUMERIC.fullmatch(kind) and NUMBER.fullmatch(text):
            # The ".0" of a float is how programs print one, and no claim to precision.
            text = text.removesuffix(".0") if kind in ("double", "float") else text
            # Four digits may be a year, so only a frame that knows better separates them.
            return Reading(Form.NUMBER, amount(text, grouped_from=5), text)
    elif NUMBER.fullmatch(text) and not datatype.endswith(
        ("/Number", "/Integer", "/Float", "/Date", "/Text", "#Literal")
    ):
        unit = units(Entity(datatype))
        text = (
            with_unit(amount(text.removesuffix(".0") if "dbpedia" in datatype else text), unit)
            if unit
            else f"{text} ({name_of(Entity(datatype)).text})"
        )
        return Reading(Form.MEASURE, text, text)
    return _read_string(text)


def _read_string(text: str) -> Reading:
    """Text with no datatype to go by."""
    if not text:
        return Reading(Form.EMPTY, "")
    if text[0] in "0123456789+-.":
        if NUMBER.fullmatch(text):
            return Reading(Form.NUMBER, text, text)
        # "2014-05" may as well be a code, so only a whole day counts here.
        if len(text) > 9 and (dated := dates.iso_date(text)):
            return Reading(Form.DATE, dated[1], text, dated[0])
        if _SPELLED_UNIT.fullmatch(text) and not re.match(r"\d+(?:st|nd|rd|th|s)\b", text):
            return Reading(Form.MEASURE, text, text)
    elif (
        text[0] == "P"
        and len(text) > 2
        and (duration := dates.iso_duration(text))
        and (text[1] == "T" or len(text) < 8 or "T" in text)
    ):
        return Reading(Form.MEASURE, duration, text)
    if text in _FLAGS:
        return Reading(_FLAGS[text], text, text)
    if len(text) > 120 and " " in text or _PROSE.search(text):
        return Reading(Form.TEXT, text, text)
    return Reading(Form.NAME, text, text, name=analyse_name(text))


def date_of(reading: Reading) -> dates.Dated | None:
    """The value as a date, where a frame expects one."""
    if reading.form is Form.DATE:
        padded = "T00:00" in reading.written and dates.iso_date(reading.written, keep_midnight=False)
        return padded or (reading.preposition, reading.text)
    if reading.form is Form.NUMBER:
        return (
            dates.iso_year(reading.written)
            if len(reading.written.lstrip("-")) <= 4 and reading.written[0] != "-" and reading.written.strip("0")
            else None
        )
    return dates.iso_date(reading.text) or dates.iso_time(reading.text) or dates.written_date(reading.text)


def language_of(reading: Reading) -> str:
    """ "English" from `en`, from a standard IRI, or from "English language"."""
    coded = _LANGUAGE_IRI.fullmatch(reading.written)
    tag = coded[1] if coded else reading.written
    return (_LANGUAGE_TAG.fullmatch(tag) and language_name(tag)) or reading.text.removesuffix(" language")


def language_name(tag: str) -> str | None:
    from babel import Locale

    english = Locale("en")
    code, _, region = tag.partition("-")
    name = english.languages.get(f"{code.lower()}_{region.upper()}") or english.languages.get(code.lower())
    return name and (f"{name} ({region})" if region and name == english.languages.get(code.lower()) else name)


def is_opaque(reading: Reading) -> bool:
    """Is it a code from an IRI, where a reader hopes for a name?"""
    return "://" in reading.written and " " not in reading.text and not reading.text.isalpha()


def extent_of(reading: Reading) -> int:
    """2 for a continent, 1 for a country and 0 for any other place."""
    return (
        1
        if reading.text in country_adjectives() and reading.text not in _CONTINENTS
        else 2 * (reading.text in _CONTINENTS)
    )


def demonym_of(reading: Reading) -> str | None:
    adjectives = country_adjectives()
    return adjectives.get(reading.text) or (reading.text if reading.text in adjectives.values() else None)


def fits(slot: Slot, reading: Reading) -> bool:
    form = reading.form
    if form in (Form.TRUE, Form.FALSE):
        return slot in (Slot.TEXT, Slot.CODE, Slot.NAME)
    match slot:
        case Slot.WHEN | Slot.DATE:
            return date_of(reading) is not None
        case Slot.NUMBER:
            return form in (Form.NUMBER, Form.MEASURE) or bool(re.fullmatch(r"\d[\d,. ]*", reading.text))
        case Slot.A:
            return form is Form.NAME and "://" not in reading.text
        case Slot.ROLE:
            return (
                form is Form.NAME and is_role(reading.text) and is_countable(reading.text) and "," not in reading.text
            )
        case Slot.COMMON | Slot.LANGUAGE:
            return form is Form.NAME
        case Slot.DEMONYM:
            return demonym_of(reading) is not None
        case Slot.CATEGORY:
            return "/Category:" in reading.written or reading.written.startswith("Category:")
    return True
