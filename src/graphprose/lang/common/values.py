"""A value as a phrase, in the slot of its frame."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.kinds import Kind
from graphprose.facts.tracing import trace
from graphprose.facts.units import Unit
from graphprose.facts.values import (
    Address,
    Amount,
    Code,
    Date,
    Datum,
    Duration,
    Epithet,
    Facts,
    Flag,
    Form,
    Interval,
    Measure,
    Name,
    NoValue,
    Number,
    Part,
    Point,
    Position,
    Range,
    SomeValue,
    Text,
    UnitName,
)
from graphprose.lang.common.dates import Dates
from graphprose.lang.common.grammar import Grammar, spaced
from graphprose.lang.common.notes import NOTES
from graphprose.lang.common.nouns import GENDERS, Nouns
from graphprose.lang.common.numbers import Numbers
from graphprose.lang.common.phrase import NO_LINK, SPACE, Determiner, Link, Phrase, Word, sealed
from graphprose.lang.en.languages import language_of
from graphprose.lang.notation import Slot
from graphprose.meaning.messages import Message

_QUOTED = (Form.TEXT, Form.PLACEHOLDER)
_COMMA, _IN_QUOTES = re.compile(f",[ {SPACE}]"), re.compile("„[^“]*“|«[^»]*»")
_TYPED = re.compile(r"([0-9.]+) ?([^0-9]+)")
_WORDS_OF_A_CODE = 12
_ANY, _WHEN, _CODE, _NUMBER, _TEXT = Slot.ANY, Slot.WHEN, Slot.CODE, Slot.NUMBER, Slot.TEXT
_FOR_NOUNS = frozenset([Slot.A, Slot.ROLE, Slot.COMMON])
_ONE_NAME = (Kind.WORK, Kind.PERSON)
_INGREDIENTS = ("ingredient", "mainIngredient")
_SAYINGS = frozenset(
    ["abbreviation", "motto", "mottoText", "nickname", "nicknamed", "shortName", "slogan", "subtitle", "title"]
)
"""Nobody needs to be told that one of these is in English."""
OFFICES = frozenset(
    """leaderTitle nobleTitle officeHeldByHeadOfGovernment officeHeldByHeadOfState positionHeld
    servedInOffice""".split()  # noqa: SIM905
)


def kind_of_value(message: Message) -> Kind | None:
    """Of what points at the topic, only a term is marked for its kind."""
    if message.inverse:
        return Kind.TERM if message.sense.subject_kind is Kind.TERM is message.subject.kind else None
    return message.sense.object_kind


def _is_mentioned(message: Message) -> bool:
    """A keyword, another name for a term, or a name with commas is no part of the sentence."""
    sense = message.sense
    kind, commas = message.subject.kind, message.value.text.count(", ")
    is_other_name = sense.topic == "names" and (kind is Kind.TERM or commas > 2 or (kind in _ONE_NAME and commas > 0))
    return (is_other_name or sense.id == "keyword") and not message.value.text.startswith(('"', "„", "«"))


class Values:
    def __init__(self, grammar: Grammar, nouns: Nouns) -> None:
        self._grammar, self._lexicon, self._nouns = grammar, grammar.lexicon, nouns
        self._phrases, self._formats = grammar.lexicon.phrases, grammar.lexicon.formats
        self.dates, self.numbers = Dates(grammar.lexicon), Numbers(grammar.lexicon)
        self.noun = nouns.of_value

    def listed(self, items: Sequence[str], choice: bool = False) -> str:
        """Items with commas of their own are kept apart by semicolons."""
        if len(items) == 1:
            return items[0]
        crowded = len(items) > 2 and any(_COMMA.search(_IN_QUOTES.sub("", item)) for item in items[:-1])
        return self._formats.series(items, "or" if choice else "and", ";" if crowded else ",")

    def governed(self, link: Link, phrases: Sequence[Phrase], choice: bool = False) -> str:
        return self.listed(self._grammar.governed(link, phrases), choice)

    def quoted(self, words: str) -> str:
        return self._formats.quotation.format(sealed(words))

    def in_slot(self, message: Message, slot: Slot, link: Link, unit: str = "") -> Phrase:
        value, facts, sense = message.value, message.facts, message.sense
        if sense.id in _INGREDIENTS and type(value) is Name and (many := self._in_numbers(value, facts)):
            return many
        if type(value) is Name and slot is _ANY:
            if message.subject.generic and (generic := self._generic(value, link, message)):
                return generic
            if sense.id == "depicts" and (one := self._one_of(value, facts)):
                return one
            return self._nouns.named(value, kind_of_value(message), facts, sort=self._nouns.sorts.of_value(message))
        if type(value) is Date:
            use = "at" if slot is _WHEN else self.dates.use_after(link.word)
            words = self.dates.words(value, use or ("bare" if link != NO_LINK or slot is _CODE else "plain"), facts)
            return Phrase(words, is_adverbial=bool(use or value.relation))
        if type(value) is Interval and slot is _WHEN:
            return Phrase(self._from_to(value), facts)
        if type(value) is Epithet:
            return self._epithet(value.text, message)
        if type(value) is SomeValue and (slot is _WHEN or link.word or link.mark not in ("", "N")):
            return self._unknown(slot, sense.object_kind, facts)
        if type(value) is Number and (slot is _NUMBER or (slot is _ANY and sense.unit)):
            own = sense.unit or (Unit("", unit, unit) if unit else None)
            return Phrase(self.numbers.quantity(value.text, own, value.bounds), facts)
        if slot in _FOR_NOUNS and value.written and value.form is Form.NAME:
            return self._common(message, slot, link)
        if slot is _NUMBER and type(value) is Name and (typed := _TYPED.fullmatch(value.text)):
            return Phrase(f"{self.numbers.amount(typed[1])} {sealed(typed[2])}", facts)
        if type(value) is Name and value.literal and _is_mentioned(message):
            return Phrase(self.quoted(trace(value.text, facts)))
        if type(value) is Name and sense.id in OFFICES and not value.is_clause:
            return self._office(value, message)
        phrase = self._as_written(value, slot, facts) or self.plain(value, facts)
        # A name needs no note of its language, but a text that the reader cannot read does.
        if (type(value) is Text or (type(value) is Name and value.literal and slot is _TEXT)) and value.language:
            if value.text.isupper() or (message.subject.name and value.text == message.subject.name.text):
                return phrase
            is_translated = sense.id == "title" and message.subject.name and message.subject.name.is_native
            if value.language[:2] == "en" and sense.id in _SAYINGS and not is_translated:
                return phrase
            language = self._language(value.language) or value.language
            if sense.id in NOTES and "note_in_language" in self._phrases:
                phrase.before = self._phrases["note_in_language"].format(language) + " "
            else:
                phrase.after = " " + self._phrases["in_language"].format(language)
        return phrase

    def _in_numbers(self, name: Name, facts: Facts) -> Phrase | None:
        """A cake has raisins in it, and not raisin."""
        word = self._nouns.of_value(name)
        is_counted = word.text in self._lexicon.lists.get("eaten_in_numbers", ())
        return replace(self._nouns.common(word, plural=True), facts=facts) if is_counted else None

    def _one_of(self, name: Name, facts: Facts) -> Phrase | None:
        """A picture shows a horse."""
        word = self._nouns.of_value(name)
        if word.text not in self._lexicon.lists.get("pictured", ()) or not (name.is_native or name.text.islower()):
            return None
        return replace(self._nouns.common(word, determiner=Determiner.INDEFINITE), facts=facts)

    def _office(self, name: Name, message: Message) -> Phrase:
        """Its label is in the masculine, whoever holds it."""
        own = message.subject.name.text if message.subject.name else ""
        # The head of Peru need not be called its president "of Peru".
        title = name.text.replace(" of the ", " of ").removesuffix(f" of {own}")
        word = None if name.is_native else self._lexicon.translated(title) or self._nouns.native(name.text, "en")
        if not word and self._grammar.capitalises_nouns and self._nouns.is_common_english(name):
            return Phrase(self.quoted(trace(name.text, message.facts)))
        word = word or Word(name.text)
        gender = message.subject.gender
        if gender and self._grammar.is_role(word.text):
            word = self._grammar.role(self._grammar.noun(word.text), GENDERS[gender])
        return Phrase(sealed(word.text), message.facts)

    def _generic(self, name: Name, link: Link, message: Message) -> Phrase | None:
        """What a class is related to is a class too, unless it has a proper name: "part of the computer"."""
        phrase, facts = self._nouns.named(name, None, message.facts), message.facts
        is_own = self._grammar.is_listed(name.text) and not (name.language or phrase.gender)
        if " " in phrase.text or not (is_own or (phrase.is_common and phrase.determiner is Determiner.NONE)):
            return None
        word = self._grammar.noun(phrase.text)
        if link.word and self._grammar.is_role(word.text) and self._grammar.plural(word):
            return replace(self._nouns.common(word, plural=True), facts=facts)
        if word.gender and (message.sense.id == "hasPart" or (is_own and (link.word or link.mark == "G"))):
            return replace(self._nouns.common(word, determiner=Determiner.DEFINITE), facts=facts)
        return phrase if is_own else None

    def _epithet(self, text: str, message: Message) -> Phrase:
        subject, former = message.subject, self._lexicon.lists["former"]
        if placed := self._grammar.placement(text, subject):
            return Phrase(sealed(placed), message.facts)
        if subject.ended and subject.kind is Kind.PERSON and text.partition(" ")[0] in former:
            # The past tense says it already.
            text = text.partition(" ")[2]
        return replace(self._grammar.epithet(text, self._nouns.agreement(subject)), facts=message.facts)

    def _unknown(self, slot: Slot, kind: Kind | None, facts: Facts) -> Phrase:
        if slot is Slot.WHEN:
            return Phrase(self._phrases["at_an_unknown_date"], facts)
        word = self._lexicon.word(self._phrases[kind.value if kind in (Kind.PERSON, Kind.PLACE) else "thing"])
        phrase = self._nouns.common(word, determiner=Determiner.INDEFINITE)
        return replace(phrase, facts=facts, adjective=self._phrases["unknown"], is_place=kind is Kind.PLACE)

    def _common(self, message: Message, slot: Slot, link: Link) -> Phrase:
        word, subject = self._nouns.of_value(message.value), message.subject
        is_role = slot is not Slot.COMMON and subject.kind is Kind.PERSON and self._grammar.is_role(word.text)
        if is_role and subject.gender:
            word = self._grammar.role(word, GENDERS[subject.gender])
        takes_one = slot is not Slot.COMMON and word.gender and not word.is_plural
        phrase = self._nouns.common(word, determiner=Determiner.INDEFINITE if takes_one else Determiner.NONE)
        if slot is Slot.A and word.is_plural and link.word == self._phrases["among"]:
            phrase.determiner = Determiner.DEFINITE
        return replace(phrase, facts=message.facts, is_role=is_role)

    def _as_written(self, value: Datum, slot: Slot, facts: Facts) -> Phrase | None:
        match slot:
            case "name" | "category" | "currency" if type(value) is Name:
                if value.kind is Kind.WORK and not value.language:
                    return self._nouns.named(value, Kind.WORK, facts)
                country = self._lexicon.countries.get(value.text) if value.extent == 1 and value.language else None
                is_common = (value.language == "en" and value.cased) or self._nouns.is_common_english(value)
                if is_common and not country and (word := self._nouns.native(value.text, "en")):
                    return replace(self._nouns.common(word), facts=facts)
                text = country.name.text if country else value.text
                return Phrase(self.quoted(trace(text, facts))) if value.is_clause else Phrase(sealed(text), facts)
            case "text" if value.written or value.form in (Form.DATE, Form.MEASURE):
                text = value.text if value.form is Form.NAME else value.written or self.words(value)
                return Phrase(self.quoted(trace(text, facts)))
            case "code" | "link" if value.written and not (type(value) is Number and value.bounds):
                is_prose = type(value) is Text and value.text.count(" ") > _WORDS_OF_A_CODE
                return None if is_prose else Phrase(sealed(value.written.removeprefix("mailto:")), facts)
            case "language":
                return Phrase(sealed(self.language_named(value)), facts)
            case "demonym" if adjective := self._lexicon.demonym(value.text):
                return Phrase(self._grammar.demonym(adjective), facts)
        return None

    def plain(self, value: Datum, facts: Facts = ()) -> Phrase:
        """Where no slot asks for anything."""
        if type(value) is Name:
            return self._nouns.named(value, None, facts)
        if value.form in _QUOTED and value.written:
            return Phrase(self.quoted(trace(value.text, facts)))
        return Phrase(self.words(value), facts)

    def words(self, value: Datum) -> str:
        phrases, numbers = self._phrases, self.numbers
        match value:
            case Number() if value.is_amount or not value.text.isdigit():
                return numbers.quantity(value.text, None, value.bounds)
            case Amount() if value.datatype:
                return f"{numbers.amount(value.text)} ({value.datatype})"
            case Amount():
                words = trace(numbers.quantity(value.text, value.unit, value.bounds), value.unit_facts)
                per = value.per and trace(phrases["per"].format(numbers.unit_words(value.per)[0]), value.per_facts)
                return spaced(words, per or "")
            case Measure() if (typed := _TYPED.fullmatch(value.text)) and "," not in typed[1]:
                return f"{numbers.amount(typed[1])} {numbers.unit_words(Unit('', typed[2], typed[2]))[1]}"
            case Date():
                return self.dates.words(value, "bare")
            case Duration():
                return "−" * value.negative + self.listed([numbers.quantity(*each) for each in value.amounts])
            case Point():
                globe = f" ({sealed(value.globe.text)})" if value.globe else ""
                return f"{numbers.degrees(value.latitude, 'north')}, {numbers.degrees(value.longitude, 'east')}{globe}"
            case Range():
                least, most = map(self._part, value.parts)
                words = phrases["between" if least and most else "least" if least else "most"]
                return words.format(least, most) if least and most else f"{words} {least or most}"
            case Code():
                display, code, system = value.parts
                own = trace(sealed(code.value.written) or self.words(code.value), code.facts) if code else ""
                words = spaced(self._part(system), own)
                return f"{self.quoted(self._part(display))} ({words})" if display else words
            case Address():
                return ", ".join(map(self._part, value.parts))
            case Position():
                return phrases["position"].format(*map(self._part, value.parts))
            case Interval():
                return self._from_to(value)
            case UnitName():
                return numbers.unit_words(value.unit)[0]
            case Flag():
                return phrases["yes" if value.holds else "no"]
            case SomeValue() | NoValue():
                return phrases["unknown" if type(value) is SomeValue else "none"]
        return sealed(value.text)

    def _part(self, part: Part | None) -> str:
        return trace(self.words(part.value), part.facts) if part else ""

    def dated(self, value: Datum, use: str, facts: Facts) -> str:
        """A value that stands where a date would."""
        if type(value) is Date:
            return self.dates.words(value, use, facts)
        if type(value) is SomeValue:
            return trace(self._lexicon.tables["dates"]["unknown"][use], facts)
        return str(self._lexicon.tables["dates"]["leads"][use].format(trace(self.words(value), facts)))

    def _from_to(self, interval: Interval) -> str:
        start, end = interval.parts
        parts = ((start, "from" if end else "onwards"), (end, "to" if start else "until"))
        return spaced(*(self.dated(part.value, use, part.facts) for part, use in parts if part))

    def language_named(self, value: Datum) -> str:
        """From a tag, a standard IRI or an English name."""
        is_own = type(value) is Name and value.is_native
        return value.text if is_own else self._lexicon.language_named(language_of(value)) or value.text

    def _language(self, tag: str) -> str | None:
        return self._formats.language_names.get(tag.partition("-")[0].lower())
