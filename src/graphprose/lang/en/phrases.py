"""Noun phrases: a value in its slot, lists, pronouns, and the words for things that have no name."""

from collections.abc import Sequence

from graphprose.facts import Role
from graphprose.facts.tracing import CLOSE, trace, untraced
from graphprose.lang.en.frames import Frame, Slot
from graphprose.lang.en.kinds import Gender, Kind
from graphprose.lang.en.morphology import Tense, cardinal, indefinite_article, is_countable, is_plural, ordinal, plural
from graphprose.lang.en.names import Name, common_noun
from graphprose.lang.en.numbers import amount, with_unit
from graphprose.lang.en.values import Form, Reading, date_of, demonym_of, language_name, language_of
from graphprose.lang.en.words import PREPOSITIONS

Pronouns = tuple[str, str, str]
"""As subject, as possessive and as object."""

_PRONOUNS = {Gender.MALE: ("he", "his", "him"), Gender.FEMALE: ("she", "her", "her")}
_COMMON_SLOTS = (Slot.A, Slot.ROLE, Slot.COMMON)

EMPTY_LIST = "an empty list"


def pronouns(kind: Kind | None, gender: Gender | None, many: bool) -> Pronouns | None:
    if many:
        return "they", "their", "them"
    if gender:
        return _PRONOUNS[gender]
    return None if kind in (None, Kind.PERSON) else ("it", "its", "it")


def listed(items: Sequence[str], choice: bool = False) -> str:
    """Items with commas of their own are kept apart by semicolons."""
    if len(items) == 1:
        return items[0]
    conjunction = "or" if choice else "and"
    head = items[:-1]
    if len(items) > 2 and any(", " in item for item in items):
        return f"{'; '.join(head)}; {conjunction} {items[-1]}"
    crowded = ", " in items[0] or " and " in items[-1] or " and " in head[-1]
    return f"{', '.join(head)}{',' * crowded} {conjunction} {items[-1]}"


def quoted(words: str) -> str:
    if (plain := untraced(words)).count('"') == 2 and plain[0] == plain[-1] == '"':
        return words
    return f"“{words}”" if '"' in words else f'"{words}"'


def possessive(words: str, many: bool) -> str:
    return words + ("'" if many and words.rstrip(CLOSE).endswith("s") else "'s")


def named(name: Name, kind: Kind | None, facts: list[int], glossed: bool = False) -> str:
    """A name as it stands in a sentence. `glossed` keeps the bracket that tells it from a namesake."""
    words = trace(f"{name.text} ({name.gloss})" if glossed and name.gloss else name.text, facts)
    if kind is Kind.TERM:
        return words if name.text[0].isupper() or "://" in name.text else quoted(words)
    if kind is Kind.VEHICLE and not name.text.startswith(("The ", "the ")):
        return "the " + words
    return "the " + words if name.definite and kind is not Kind.PERSON and kind is not Kind.WORK else words


def introduced(noun: str, words: str) -> str:
    """ "the film Alien"."""
    return f"the {noun} {words.removeprefix('the ')}"


def in_slot(frame: Frame, reading: Reading, facts: list[int], circa: bool = False, adjective: str = "") -> str:
    """The words for a value, traced to its facts. Articles, prepositions and quotation marks stay outside the trace."""
    slot, form, text = frame.slot, reading.form, reading.text
    if slot is Slot.WHEN or slot is Slot.DATE:
        preposition, date = date_of(reading) or ("", text)
        if circa or preposition == "around":
            return "around " + trace(date, facts)
        return f"{preposition} {trace(date, facts)}" if slot is Slot.WHEN else trace(date, facts)
    if circa:
        return ("around " if form is Form.DATE else "about ") + in_slot(frame, reading, facts)
    if slot is Slot.ANY or slot is Slot.NAME:
        if reading.name and slot is Slot.ANY:
            return named(reading.name, frame.object_kind, facts)
        return quoted(trace(text, facts)) if form is Form.TEXT and reading.written else trace(text, facts)
    if slot in _COMMON_SLOTS:
        noun = text if reading.cased else common_noun(text)
        words = f"{adjective} {trace(noun, facts)}" if adjective else trace(noun, facts)
        if slot is Slot.A and frame.verb == "is" and is_plural(noun) and " of " in noun:
            return f"one of the {words}"
        if slot is Slot.COMMON or not is_countable(noun) or noun.startswith(("the ", "The ", "a ", "an ")):
            return words
        return f"{indefinite_article(untraced(adjective) or noun)} {words}"
    if slot is Slot.NUMBER and form is Form.NUMBER:
        text = amount(reading.written)
        return trace(with_unit(text, (frame.unit, plural(frame.unit))) if frame.unit else text, facts)
    if slot is Slot.TEXT:
        return quoted(trace(text if form is Form.NAME else reading.written or text, facts))
    if slot is Slot.CODE or slot is Slot.LINK:
        text = reading.written or text
    elif slot is Slot.LANGUAGE:
        text = language_of(reading)
    elif slot is Slot.DEMONYM:
        text = demonym_of(reading) or text
    return trace(text, facts)


def in_language(words: str, tag: str) -> str:
    return f"{words} (in {language_name(tag) or tag})"


def unknown_value(frame: Frame) -> str | None:
    """Words that can stand in a verb frame for a value that nobody knows."""
    if frame.slot is Slot.WHEN:
        return "on an unknown date"
    if frame.object_kind in (Kind.PLACE, Kind.PERSON, Kind.WORK):
        return f"an unknown {frame.object_kind}"
    return None


def qualified(values: Sequence[tuple[Role, str, Reading]], tense: Tense) -> tuple[str, str]:
    """The words that date a fact, and those that go in brackets after it. Each value comes with its predicate's name."""
    times: dict[Role, list[str]] = {Role.MOMENT: [], Role.START: [], Role.END: []}
    asides: dict[str, list[str]] = {}
    for role, predicate, reading in values:
        words = named(reading.name, None, []) if reading.name else reading.text
        if role in times:
            if reading.form is not Form.ABSENT:
                preposition, date = date_of(reading) or (
                    "at",
                    "an unknown date" if reading.form is Form.UNKNOWN else words,
                )
                times[role].append(f"{preposition} {date}" if role is Role.MOMENT or preposition == "around" else date)
        elif role is not Role.CIRCA:
            lead = {Role.HEDGE: "", Role.PART: "applies to ", Role.DISPUTED: "disputed by "}.get(role)
            if lead is None:
                linked = predicate.rpartition(" ")[2] in PREPOSITIONS or predicate == "excluding"
                lead = f"{predicate} " if linked else f"{predicate}: "
            if role is Role.DISPUTED and reading.form is Form.UNKNOWN:
                lead, words = "", "disputed"
            asides.setdefault(lead, []).append(words)
    leads = {Role.MOMENT: "", Role.START: "since " if tense is Tense.PERFECT else "from ", Role.END: "until "}
    when = " ".join(
        leads[role] + listed(dates, choice=role is not Role.MOMENT) for role, dates in times.items() if dates
    )
    return when, "; ".join(lead + listed(words) for lead, words in asides.items())


def generic_noun(kind: Kind | None) -> str:
    return "person" if kind is Kind.PERSON else "place" if kind is Kind.PLACE else "entity"


def first_mention(noun: str, facts: list[int], number: int = 1, count: int = 1, unnamed: bool = False) -> str:
    """ "an offer", "a second offer", "three offers", "two more offers". `number` counts from the paragraph's start."""
    if count > 1:
        nouns = plural(noun) if is_countable(noun) else f"{noun} entries"
        return f"{cardinal(count)} {'more ' * (number > 1)}{trace(nouns, facts)}"
    lead = f"{ordinal(number)} " if number > 1 else "unnamed " * unnamed
    article = f"{indefinite_article(lead or noun)} " if is_countable(noun) or number > 1 else ""
    return article + lead + trace(noun, facts)


def later_mention(noun: str, facts: list[int], number: int | None) -> str:
    """ "the offer", or "the second offer" where there are several."""
    return f"the {ordinal(number)} {trace(noun, facts)}" if number else f"the {trace(noun, facts)}"


def statement(clauses: Sequence[str]) -> str:
    return f"the statement{'s' * (len(clauses) > 1)} {listed([quoted(clause) for clause in clauses])}"


def bounded(least: str | None, most: str | None) -> str:
    return f"between {least} and {most}" if least and most else f"at least {least}" if least else f"at most {most}"


def period(start: str, end: str) -> str:
    return f"the period from {start} to {end}"


def point(latitude: str, longitude: str) -> str:
    return f"latitude {latitude} and longitude {longitude}"


def inner_list(items: Sequence[str]) -> str:
    return f"the list ({listed(items)})"


def within(places: Sequence[str], as_address: bool) -> str:
    """Places that each lie in the next: "Aarhus, Denmark"."""
    return ", ".join(
        [
            places[0],
            *(
                place.removeprefix("the ") if as_address else place.replace("the ", "in the ", place.startswith("the "))
                for place in places[1:]
            ),
        ]
    )
