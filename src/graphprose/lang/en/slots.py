"""A message's value in the slot of its frame. Articles, prepositions and quotation marks stay outside the trace."""

from graphprose.facts import Role
from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import trace, untraced
from graphprose.facts.values import (
    Date,
    Datum,
    Epithet,
    Form,
    Interval,
    Name,
    Noun,
    Number,
    SomeValue,
    Text,
    Unit,
    UnitName,
)
from graphprose.lang.en.adjuncts import limits_of_date
from graphprose.lang.en.attributes import is_one_of, respelt
from graphprose.lang.en.dates import date_in_words, preposition_of
from graphprose.lang.en.descriptions import lead_article
from graphprose.lang.en.frames import Frame
from graphprose.lang.en.languages import demonym_of, language_name, language_of
from graphprose.lang.en.morphology import (
    indefinite_article,
    is_countable,
    is_plural,
)
from graphprose.lang.en.names import analyse_name, common_noun
from graphprose.lang.en.notes import BEING, INTRODUCING, as_noun_phrase
from graphprose.lang.en.numbers import quantity, unit_named, unit_words
from graphprose.lang.en.phrases import named, quoted
from graphprose.lang.en.regions import region_named
from graphprose.lang.en.values import from_to, in_words, within_a_day
from graphprose.lang.en.words import word_set
from graphprose.lang.notation import Slot
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.messages import Message
from graphprose.planning.plans import Shape

_ANY, _WHEN, _NAME, _NUMBER, _TEXT, _NOUN = Slot.ANY, Slot.WHEN, Slot.NAME, Slot.NUMBER, Slot.TEXT, Shape.NOUN
_NAMING = (_ANY, _NAME)
_BEING = ("is", "was", "are", "were", "has been", "have been", "will be")
_DISCIPLINES = word_set("nouns", "disciplines")
_WORDS_OF_A_CODE = 12
# Others, such as the yen, are the same in the plural.
_COUNTED_MONEY = lazy_pattern(r"(?i)\b(?:dinar|dirham|dollar|euro|franc|peso|pound|ro?uble|rupee|shilling)\b")
_QUOTED = (Form.TEXT, Form.PLACEHOLDER)


def in_slot(frame: Frame, message: Message, adjective: str = "") -> str:
    value = message.value
    if message.arguments and (vague := _vaguely(frame, message, adjective)):
        return vague
    if type(value) is Name:
        if frame.shape is _NOUN and frame.slot in _NAMING and (words := respelt(value, frame.noun)):
            return trace(words, message.facts)
        if frame.slot is _ANY:
            if frame.noun and value.text.endswith(frame.noun) and is_one_of(value, frame.noun):
                article = "the" if analyse_name(value.text).definite else indefinite_article(value.text)
                return f"{article} {trace(value.text, message.facts)}"
            return named(value, None if message.inverse else message.sense.object_kind, message.facts)
    words = _words(frame, message, adjective)
    # A name needs no note of its language, but a text that the reader cannot read does.
    if (type(value) is Text or (type(value) is Name and frame.slot is _TEXT)) and value.language:
        return f"{words} (in {language_name(value.language) or value.language})"
    return words


def _vaguely(frame: Frame, message: Message, adjective: str) -> str | None:
    """For a value that is only bounded, or only approximate."""
    if limits := limits_of_date(frame, message):
        return limits
    if not any(argument.role is Role.CIRCA for argument in message.arguments):
        return None
    if type(message.value) is Date:
        return "around " + trace(date_in_words(message.value), message.facts)
    return "about " + _words(frame, message, adjective)


def _is_a_discipline(noun: str) -> bool:
    """A "medical history" and a "herbal medicine" are things, and only a science is named by a modifier."""
    return noun in _DISCIPLINES or noun.endswith((" science", " engineering", " mathematics", " physics"))


def _words(frame: Frame, message: Message, adjective: str) -> str:
    slot, value, facts = frame.slot, message.value, message.facts
    if type(value) is Date and (slot is _WHEN or value.relation):
        return f"{preposition_of(value)} {trace(date_in_words(value), facts)}"
    if type(value) is Number and (slot is _NUMBER or (slot is _ANY and message.sense.unit)):
        unit = message.sense.unit or (Unit("", frame.unit) if frame.unit else None)
        return trace(quantity(value.text, unit, value.bounds), facts)
    if type(value) is Interval and slot is _WHEN:
        return trace(within_a_day(value) or from_to(value), facts)
    if type(value) is Epithet:
        article, words = lead_article(value.text, value.noun)
        return article + trace(words, facts)
    if type(value) is SomeValue and frame.shape is Shape.VERB:
        return trace("on an unknown date" if slot is _WHEN else f"an unknown {message.sense.object_kind}", facts)
    if type(value) is UnitName and frame.before.endswith((" in ", " unit ")):
        # "is measured in kilowatts", "uses the unit kilowatt".
        return trace(unit_words(value.unit)[frame.before.endswith(" in ")], facts)
    if type(value) is Name and frame.before.endswith(" figures in "):
        return trace(unit_words(unit_named(value.text))[1] if value.text.isalpha() else value.text, facts)
    if slot is _NAME and type(value) is Name:
        return named(value, None, facts) if value.is_clause else trace(value.text, facts)
    match slot:
        case "any":
            pass
        case "a" if type(value) is Noun and frame.classifies and (region := region_named(value.text)):
            name = message.subject.name
            is_place = message.subject.kind is Kind.PLACE or (name and demonym_of(name.text))
            return f"{'in' if is_place else 'listed under'} {trace(region, facts)}"
        case "a" if type(value) is Noun and frame.classifies and _is_a_discipline(value.text):
            return f"a topic in {trace(value.text, facts)}"
        case "a" | "role" | "common" if value.written:
            return _as_common_noun(frame, value, facts, adjective)
        case "text" if frame.is_in_value:
            return trace(value.text.partition(" ")[2].removesuffix("."), facts)
        case "text" if (frame.before in INTRODUCING or frame.wording == BEING.wording) and (
            phrase := _noun_phrase(value)
        ):
            return phrase[0] + trace(phrase[1], facts)
        case "code" | "link" if type(value) is Text and frame.verb and value.text.count(" ") > _WORDS_OF_A_CODE:
            pass
        case "text" if value.written or value.form in (Form.DATE, Form.MEASURE):
            return quoted(trace(value.text if value.form is Form.NAME else value.written or in_words(value), facts))
        case "code" if type(value) is Name and "#" in value.written and "://" not in value.text:
            return trace(value.text, facts)
        case "code" | "link" if value.written and not (type(value) is Number and value.bounds):
            return trace(value.written, facts)
        case "language":
            return trace(language_of(value), facts)
        case "currency":
            return trace(_COUNTED_MONEY.sub(r"\g<0>s", value.text).replace("Euros", "euros"), facts)
        case "demonym":
            return trace(demonym_of(value.text) or value.text, facts)
    words = trace(in_words(value), facts)
    return quoted(words) if value.form in _QUOTED and value.written else words


def _noun_phrase(value: Datum) -> tuple[str, str] | None:
    return (
        as_noun_phrase(value.text) if type(value) is Text and not (value.language or value.text[0].isdigit()) else None
    )


def _as_common_noun(frame: Frame, value: Datum, facts: tuple[int, ...], adjective: str) -> str:
    cased = type(value) is Noun or (type(value) is Name and value.cased)
    noun = value.text if cased else common_noun(value.text)
    words = f"{adjective} {trace(noun, facts)}" if adjective else trace(noun, facts)
    if frame.slot is Slot.COMMON and noun.endswith((" industry", " sector")) and not noun.startswith("the "):
        return "the " + words
    if frame.slot is Slot.COMMON or noun.startswith(("the ", "The ", "a ", "an ")):
        return words
    if is_countable(noun):
        return f"{indefinite_article(untraced(adjective) if adjective else noun)} {words}"
    # Some classes are named for all their members: "provinces of Peru".
    return (
        f"one of the {words}" if frame.before in (" ", " also ") and frame.verb in _BEING and is_plural(noun) else words
    )
