"""Whether a value fits a frame's slot, and its words there."""

import re
from collections.abc import Callable

from graphprose.facts.tracing import trace, untraced
from graphprose.lang.en.frames import Frame, Slot
from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import indefinite_article, is_countable, is_plural, plural
from graphprose.lang.en.names import common_noun, is_role
from graphprose.lang.en.numbers import amount, with_unit
from graphprose.lang.en.phrases import named, quoted
from graphprose.lang.en.values import Form, Reading, date_of, demonym_of, is_language, language_name, language_of

_FLAGS = (Form.TRUE, Form.FALSE)
_UNNAMED = (Form.NUMBER, Form.DATE, Form.POINT)
_NAMED = (Kind.PERSON, Kind.PLACE, Kind.GROUP)
_VAGUE = ("around", "before", "after")
_WRITTEN_NUMBER = re.compile(r"\d[\d,. ]*")
_ANY, _NAME, _TEXT, _PLACEHOLDER = Slot.ANY, Form.NAME, Form.TEXT, Form.PLACEHOLDER

_FITS: dict[Slot, Callable[[Reading], object]] = {
    Slot.WHEN: date_of,
    Slot.DATE: date_of,
    Slot.NUMBER: lambda value: value.form in (Form.NUMBER, Form.MEASURE) or _WRITTEN_NUMBER.fullmatch(value.text),
    Slot.A: lambda value: value.form is _NAME and "://" not in value.text,
    Slot.ROLE: lambda value: value.form is _NAME and "," not in value.text and is_role(value.text),
    Slot.COMMON: lambda value: value.form is _NAME,
    Slot.LANGUAGE: lambda value: value.form is _NAME and is_language(value),
    Slot.DEMONYM: demonym_of,
    Slot.CATEGORY: lambda value: "/Category:" in value.written or value.written.startswith("Category:"),
}


def fits(frame: Frame, reading: Reading) -> bool:
    slot, form = frame.slot, reading.form
    if form in _FLAGS:
        return slot in (Slot.TEXT, Slot.CODE, Slot.NAME)
    if form is _PLACEHOLDER or (frame.only and not frame.only.search(reading.text)):
        return False
    if frame.datatype and form is Form.NUMBER and not reading.datatype.endswith("#" + frame.datatype):
        return False
    # A string such as "express" or "running" may be anything but a class, a place or a person.
    loose = reading.string and reading.text.islower()
    if slot in _FITS:
        return not (loose and frame.classifies and slot is Slot.A) and bool(_FITS[slot](reading))
    # A work may be called "1984".
    return frame.object_kind not in _NAMED or not (loose or form in _UNNAMED)


def in_slot(frame: Frame, reading: Reading, facts: list[int], adjective: str = "") -> str:
    """The words for a value, traced to its facts. Articles, prepositions and quotation marks stay outside the trace."""
    slot, text = frame.slot, reading.text
    if slot is _ANY and reading.name:
        return named(reading.name, frame.object_kind, facts)
    if not reading.written:
        return trace(text, facts)
    match slot.value:
        case "a" | "role" | "common":
            return _as_common_noun(frame, reading, facts, adjective)
        case "when" | "date":
            preposition, date = date_of(reading) or ("on", text)
            return f"{preposition} " * (slot is Slot.WHEN or preposition in _VAGUE) + trace(date, facts)
        case "number" if reading.form is Form.NUMBER:
            text = amount(reading.written)
            text = with_unit(text, (frame.unit, plural(frame.unit))) if frame.unit else text
        case "text":
            return quoted(trace(text if reading.form is _NAME else reading.written, facts))
        case "code" | "link":
            text = reading.written
        case "language":
            text = language_of(reading)
        case "demonym":
            text = demonym_of(reading) or text
        case _ if reading.form in (_TEXT, _PLACEHOLDER):
            return quoted(trace(text, facts))
    return trace(text, facts)


def _as_common_noun(frame: Frame, reading: Reading, facts: list[int], adjective: str) -> str:
    noun = reading.text if reading.cased else common_noun(reading.text)
    words = f"{adjective} {trace(noun, facts)}" if adjective else trace(noun, facts)
    if frame.slot is Slot.COMMON or noun.startswith(("the ", "The ", "a ", "an ")):
        return words
    if is_countable(noun):
        return f"{indefinite_article(untraced(adjective) if adjective else noun)} {words}"
    # Some classes are named for all their members: "provinces of Peru".
    return f"one of the {words}" if frame.verb == "is" and is_plural(noun) else words


def approximate(frame: Frame, reading: Reading, facts: list[int]) -> str:
    if reading.form is Form.DATE:
        return "around " + trace(reading.text, facts)
    return "about " + in_slot(frame, reading, facts)


def in_language(frame: Frame, reading: Reading, words: str, tag: str) -> str:
    """A name needs no note of its language, but a text that the reader cannot read does."""
    return f"{words} (in {language_name(tag) or tag})" if frame.slot is Slot.TEXT or reading.form is _TEXT else words


def unknown_value(frame: Frame) -> Reading | None:
    """Words that can stand in a verb frame for a value that nobody knows."""
    if frame.slot is Slot.WHEN:
        return Reading(Form.UNKNOWN, "on an unknown date")
    if frame.object_kind in (Kind.PLACE, Kind.PERSON, Kind.WORK):
        return Reading(Form.UNKNOWN, f"an unknown {frame.object_kind}")
    return None
