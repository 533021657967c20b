"""What a text must contain for each kind of value."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache

from msgspec.structs import replace

from graphprose.checking.amounts import Amount, unit_among, unit_named
from graphprose.checking.dates import Date
from graphprose.checking.names import Address, Licence, Name
from graphprose.checking.parsed import measure, parsed_targets
from graphprose.checking.spoken import per_language
from graphprose.checking.target import AnyOf, Target, Targets, either
from graphprose.checking.words import LISTS, Words
from graphprose.facts import Coordinates, Entity, Literal, Quantity, Time, Value, values
from graphprose.facts.identifiers import spaced_out
from graphprose.facts.naming import PREFIXES, is_iri, local_name, wiki_title
from graphprose.facts.tracing import printable
from graphprose.lang.realiser import Realiser
from graphprose.meaning.predicates import Predicate
from graphprose.meaning.vocabulary import Vocabulary

REMEMBERED = 1 << 15

_NIL = PREFIXES["rdf"] + "nil"
_TYPED_DATE = re.compile(r"(?!\d{4}-\d\d-\d\d)(\d{1,4})([/.-])(\d\d?)\2(\d{1,4})", re.ASCII)
_ADDRESS = re.compile(r"\w+://\S+|[^\s@]+@[^\s@]+\.\w+")
_FILE = re.compile(r"/[^/#]*\.(?:html?|php|aspx?|pdf)$")


def plain_name(term: str) -> str:
    """What to call a term that has no label."""
    name = local_name(term).replace("_", " ")
    return name if wiki_title(term) or " " in name else spaced_out(name)


def name_of(value: Value, names: Mapping[str, str]) -> str:
    if isinstance(value, Entity):
        return names.get(value.term) or value.label or plain_name(value.term)
    return value.term


def symbols_of(value: Value, names: Mapping[str, str]) -> str:
    """The name of a value that has no letter or digit, such as "!!!"."""
    name = printable(name_of(value, names)).strip('" ')
    return "" if _has_words(name) else name


def predicate_name(predicate: Entity, names: Mapping[str, str]) -> str:
    return spaced_out(name_of(predicate, names))


class Values:
    """Equal values get the same targets, so that the facts that share one can take its mentions in turn."""

    def __init__(self, vocabulary: Vocabulary, realiser: Realiser, exact: bool) -> None:
        self._vocabulary, self._realiser, self._exact = vocabulary, realiser, exact
        self.read = lru_cache(REMEMBERED)(vocabulary.read)
        self._entity = lru_cache(REMEMBERED)(self._of_entity)
        self._literal = lru_cache(REMEMBERED)(self._of_literal)

    def targets(self, value: Value, predicate: Entity | None, names: Mapping[str, str]) -> Targets:
        match value:
            case Entity() | Literal() if predicate and (scale := _scale_in(predicate)) and value.term[-1:].isdigit():
                return either(_by_look(f"{value.term} {scale}", None), self.targets(value, None, names))
            case Entity():
                unit = predicate and _unit_in(predicate)
                return self._entity(value.term, value.label, names.get(value.term), value.blank, unit)
            case Literal():
                return self._literal(value.term, value.datatype, predicate and _unit_in(predicate))
            case Time():
                # A qualifier is what says that a date is approximate.
                date = replace(self._vocabulary.read(value), relation="")
                return *self.parsed(date), Licence([LISTS.calendars["julian" if value.julian else "gregorian"]])
            case Quantity():
                bounds = [Decimal(bound) for bound in (value.lower, value.upper) if bound]
                return (measure(Decimal(value.term), name_of(value.unit, names) if value.unit else "", bounds),)
            case Coordinates(globe=Entity() as globe):
                return *self.parsed(self._vocabulary.read(value)), *self.targets(globe, None, names)
        return self.parsed(self._vocabulary.read(value))

    def entry(self, predicate: Entity, names: Mapping[str, str]) -> Predicate:
        name = None if predicate.label else names.get(predicate.term)
        return self._vocabulary.predicate(replace(predicate, label=name) if name else predicate)

    def texts_of(self, value: Value, names: Mapping[str, str]) -> list[str]:
        """The ways to write out a value that is a name, an address or a text."""
        datum = self.read(value) if isinstance(value, Entity | Literal) else None
        if not isinstance(datum, values.Text | values.Name):
            return []
        return list(dict.fromkeys(filter(None, [names.get(value.term) or datum.text, datum.written])))

    def parsed(self, datum: values.Datum) -> Targets:
        return parsed_targets(datum, self._realiser)

    def _of_entity(self, term: str, label: str | None, name: str | None, blank: bool, unit: str | None) -> Targets:
        written, given = self._as_named(term, label, name, blank, unit), name or label or ""
        # A time-span, for one, may have a date as its name.
        is_date = given[:4].isdigit() and given != term and not self._exact
        return either(self.parsed(self._vocabulary.read_text(given)), written) if is_date else written

    def _as_named(self, term: str, label: str | None, name: str | None, blank: bool, unit: str | None) -> Targets:
        given = [spelling for spelling in (name, label) if spelling]
        if term == _NIL or (blank and not given):
            return ()
        if not (label or blank or is_iri(term)):
            datum = self._vocabulary.read_text(term.replace("_", " ").strip('"'))
            if typed := _by_look(term.replace("_", " "), unit) or self._as_read(datum):
                # A record does not say whether 42 is a number or the ID of something that has a name.
                if name and name != term and not self._exact:
                    return either(_text(*given), typed)
                return _text(*given) if name and {*Words(name).keys}.isdisjoint(Words(term).keys) else typed
            if not given and ("<" in term or "&" in term):
                given.append(self._vocabulary.read_text(term).text)
        # The digits of an opaque ID support no number. Those in the bracket of a title like `Alien_(1979_film)` do.
        if not given or wiki_title(term) or "_(" in term or not (blank or any(map(str.isdigit, term))):
            given.append(plain_name(term))
        if is_iri(term) and (spellings := [each for each in given if each != term and _has_words(each)]):
            is_page = not (name or label) and _FILE.search(term)
            return (Address(term) if is_page else AnyOf(Name(spellings), Address(term)),)
        return _text(*given)

    def _of_literal(self, term: str, datatype: str | None, unit: str | None) -> Targets:
        datum = self._vocabulary.read(Literal(term, datatype))
        text = datum.text
        return self.parsed(datum) or _by_look(text, unit, bool(datatype)) or self._as_read(datum) or _text(text)

    def _as_read(self, datum: values.Datum) -> Targets:
        if parsed := self.parsed(datum):
            return parsed
        date = self._vocabulary.as_date(datum) if datum.form is not values.Form.NUMBER else None
        dated = self.parsed(date) if date and (date.month or date.relation == "around") else ()
        # 2010-11 may as well be a season.
        return (AnyOf(Name([datum.text]), *dated),) if dated and date and date.month and not date.day else dated


@per_language
def _unit_in(predicate: Entity) -> str | None:
    """The unit that ends a name such as `lengthInFeet`. The year of `birthYear` is none."""
    *measured, last = (predicate.label or plain_name(predicate.term)).split(" ")
    unit = unit_named(last) if measured and len(last) > 1 else None
    return None if unit in LISTS.calendar_units else unit


@per_language
def _scale_in(predicate: Entity) -> str | None:
    """ "million" for `revenueMillions`, and none for `casesPerMillion`."""
    words = [word.strip("()").removesuffix("s") for word in predicate_name(predicate, {}).lower().split()]
    scales = (word for word in words[1:] if word in LISTS.scales)
    return next(scales, None) if all(LISTS.unit_parts.get(word) != "per" for word in words) else None


def _text(*spellings: str) -> Targets:
    if _ADDRESS.fullmatch(spellings[0]):
        return (Address(spellings[0]),)
    return (Name(spellings),) if _has_words(spellings[0]) else ()


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text))


@per_language
def _amount_pattern() -> re.Pattern[str]:
    """The grammar repeats an amount as it was typed, but a writer may spell it in another way."""
    return re.compile(
        r'"?(?P<digits>[-+−]?(?:(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3}(?! [a-z]))?)"?'
        rf"(?: (?P<scale>{'|'.join(LISTS.scales)}))?"
        r"(?: ?\((?P<bracketed>[^()\d]+)\)| ?(?P<unit>%|[^\W\d]+(?: [^\W\d]+){0,2}))?",
        re.ASCII,
    )


def _by_look(text: str, unit: str | None, is_numeric: bool = False) -> Targets:
    if (amount := _amount_pattern().fullmatch(text)) and (not amount["unit"] or _is_unit(amount["unit"])):
        named = amount["bracketed"] or amount["unit"] or ""
        # `kW` is one word, and `squareKilometres` two.
        named = named if unit_named(named) else spaced_out(named)
        digits = amount["digits"] + (f"e{LISTS.scales[amount['scale']]}" if amount["scale"] else "")
        target = _amount(digits, named, unit, is_numeric)
        # A very long number keeps its exponent.
        return (AnyOf(target, Address(text)) if "e" in amount["digits"].lower() else target,)
    dates = _typed_dates(text := text.strip('"'))
    return (AnyOf(Address(text), *dates),) if dates else ()


def _is_unit(name: str) -> bool:
    parts = (
        word in LISTS.unit_fillers or word in LISTS.unit_parts or unit_named(word) for word in name.lower().split()
    )
    return bool(unit_among(name)) and all(parts)


def _typed_dates(text: str) -> list[Date]:
    """Each day that figures such as 1815/12/10 or 10.12.1815 can mean."""
    if not (figures := _TYPED_DATE.fullmatch(text)):
        return []
    first, second, last = int(figures[1]), int(figures[3]), int(figures[4])
    orders = [(first, second, last)] if len(figures[1]) == 4 else [(last, second, first), (last, first, second)]
    return [Date(year, month, day) for year, month, day in orders if year > 999 and 0 < month <= 12 and 0 < day <= 31]


def _amount(digits: str, unit_name: str, implied_unit: str | None, is_numeric: bool) -> Target:
    digits = digits.replace(",", "").replace("−", "-")
    padded = re.fullmatch(r"[-+]?(0\d+)", digits)
    if padded and digits.isdigit() and not is_numeric:
        return Name([digits])
    keys = Words(unit_name).keys
    unit = unit_among(unit_name)
    spelt = f"#{padded[1]}#" if padded else ""
    return Amount(Decimal(digits), unit or implied_unit, spelt=spelt, beside=keys, own=unit is not None)
