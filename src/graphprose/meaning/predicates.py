"""A predicate: its senses, which of them a value calls for, and what it shows of its subject."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.dates import Timing
from graphprose.facts.identifiers import bare, path_hops, without_owner
from graphprose.facts.kinds import NAMED_KINDS, Kind
from graphprose.facts.memo import Memo, memoised
from graphprose.facts.naming import NAME_PROPERTIES, PREFIXES, canonical, local_name
from graphprose.facts.senses import Look, Sense, Sort, topic_rank
from graphprose.facts.values import Date, Datum, Duration, Flag, Form, Interval, Name, Noun, Number, Range, Unit
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.analyser import Analyser
from graphprose.meaning.tables import Meaning, Pattern, Route
from graphprose.meaning.values import AMOUNT

_WD = PREFIXES["wd"]
_TYPING = (PREFIXES["rdf"] + "type", _WD + "P31")
_GENDERING = ("gender", "sex", "sexorgender", "hasgender")
_LIVING = ("alive", "isalive", "living", "isliving")
_DEAD = ("dead", "isdead", "deceased", "isdeceased")
_RETIRING = frozenset(["activeyearsendyear", "activeyearsenddate", "dateofretirement", "retirementdate"])
_ADDRESSING = frozenset(["honorificprefix", "titleofcourtesy", "salutation"])
_NAMING = lazy_pattern(r"name|label|title|term|literalform")
_NAME_PARTS = {
    **dict.fromkeys(["givenname", "firstname", "p735"], "given"),
    **dict.fromkeys(["familyname", "surname", "lastname", "p734"], "family"),
}
_TOPIC_OF_SORT = {Sort.CODE: "identifiers", Sort.LINK: "contact"}
_WRITTEN_NUMBER = lazy_pattern(r"\d[\d,. ]*")
_UNNAMED = frozenset([Form.NUMBER, Form.DATE, Form.POINT])
_VERBATIM = frozenset([Sort.TEXT, Sort.CODE, Sort.NAME])
_UNCHECKED = frozenset([Sort.ANY, Sort.LINK, *_VERBATIM])
_NAME, _NUMBER, _FLAG, _PLACEHOLDER = Form.NAME, Form.NUMBER, Form.FLAG, Form.PLACEHOLDER
_AMOUNTS = frozenset([Form.NUMBER, Form.MEASURE])
_NO_OBJECT = Sort.FLAG
_TYPICAL: dict[Sort, type[Datum]] = {Sort.DATE: Date, Sort.AMOUNT: Number}
_DATE, _PAST = Form.DATE, Timing.PAST
_OF_A_NAME, _look_with = Look(_NAME), cache(Look)


class Use(Enum):
    FACT = "fact"
    TYPE = "type"
    NAME = "name"
    GENDER = "gender"


class Listed(NamedTuple):
    """What the tables and the schema say of a predicate."""

    keys: frozenset[str] = frozenset()
    """All that a path may call it."""
    meanings: tuple[Meaning, ...] = ()
    is_exact: bool = False
    bookkeeping: str | None = None
    routes: tuple[Route, ...] = ()
    patterns: tuple[Pattern, ...] = ()
    wraps: bool = False
    """Its subject is no more than a wrapper for its value."""
    domain: Kind | None = None
    range: Kind | None = None
    unit: Unit | None = None
    is_flag: bool = False
    by_class: tuple[Meaning, ...] = ()
    """The meanings that it has for the members of some classes only."""
    is_class: Callable[[str], bool] | None = None
    """For a `type`, whose strings may be classes or anything else: which of them are classes."""


class Predicate:
    def __init__(
        self, entity: Entity, listed: Listed, analyser: Analyser, as_date: Callable[[Datum], Date | None]
    ) -> None:
        self.listed, meanings, is_exact, bookkeeping = listed, listed.meanings, listed.is_exact, listed.bookkeeping
        self.entity, self._analyser, self._as_date = entity, analyser, as_date
        self.iri = canonical(entity.iri or entity.term)
        local = local_words(self.iri, analyser)
        self.words = tuple(analyser.words_of(entity.label) if entity.label else local)
        self.label = analyser.own_label(entity)
        self.key = bare(self.iri if path_hops(self.iri) else "".join(local))
        # Only the last meaning holds for every subject, so only it shows what the subject is.
        self.general = general = (
            replace(meanings[-1].sense, words=self.words, label=self.label, is_exact=is_exact) if meanings else None
        )
        if general and listed.unit:
            self.general = general = replace(general, unit=listed.unit)
        self.meanings = [replace(each, sense=self._own(each.sense)) for each in meanings[:-1]]
        self.meanings += [replace(meanings[-1], sense=general)] if general else []
        self.bookkeeping = bookkeeping
        self.nameless = not general and not entity.label and self.iri.startswith(_WD)
        self.use = self._use()
        is_a_name = general is not None and general.id in ("alias", "title") and not self.iri.startswith(_WD)
        self.may_name = (
            self.use is Use.NAME
            or is_a_name
            or (bool(_NAMING.search(self.key)) and (not general or self.key == "fullname"))
        )
        self.name_part = _NAME_PARTS.get(self.key) if general else None
        self.subject_kind = general.subject_kind if general else None
        self.is_of_things = bool(self.words) and analyser.is_said_of_things(self.words)
        self.object_kind = (general.object_kind if general else None) or listed.range
        self.may_end = any(each.sense.ends for each in meanings) or self.key in _LIVING + _DEAD
        self.classifies = bool(general and general.classifies) or self.use is Use.TYPE
        self.retires, self.addresses = self.key in _RETIRING, self.key in _ADDRESSING
        self.characterises = self.may_end or self.retires or self.addresses or self.classifies or self.use is Use.GENDER
        self.may_be_own_name = bool(general) and self.key.endswith("name") and self.object_kind is Kind.PLACE
        """`countryName` places a town, and only names a country."""
        self.varies_by_class = (
            bool(listed.by_class)
            or self.may_be_own_name
            or (not general and len(self.words) > 1 and self.use is Use.FACT)
        )
        last = "".join(self.words[-1:])
        self.kind_noun = Noun(last, last) if analyser.names_kinds(last) else None
        """For one whose values are kinds of thing, as an ingredient's are."""
        self.is_ordinary = self.use is Use.FACT and not (
            self.nameless or bookkeeping or self.name_part or self.may_name
        )
        """Nothing but its value can keep it from being said as a plain fact."""
        self.is_of_w3c = self.iri.startswith("http://www.w3.org/")
        self.topic = general.topic if general else "other"
        self.rank = general.rank if general else topic_rank("other", late=True)
        self._conditional = [each for each in self.meanings if each.only and each.sense.subject_kind]
        self.may_show_kind = bool(self._conditional or self.subject_kind or listed.domain)
        self._suiting, self.guess = Memo(self._suiting_meanings), memoised(self._guess)

    def _own(self, sense: Sense) -> Sense:
        """A narrower sense stands where the general one would."""
        assert self.general
        return replace(sense, topic=self.general.topic, rank=self.general.rank, words=self.words, general=self.general)

    def _use(self) -> Use:
        if self.iri in _TYPING:
            return Use.TYPE
        if self.iri in NAME_PROPERTIES or self.key in ("name", "label", "preflabel"):
            return Use.NAME
        name = self.entity.listed_name or "".join(local_words(self.iri, self._analyser))
        gendering = bare(name) in _GENDERING or self.iri == _WD + "P21"
        return Use.GENDER if gendering else Use.FACT

    def sense(self, kind: Kind | None, value: Datum) -> Sense:
        """The first sense that suits the subject and the value, or else a guess from the name."""
        for meaning in self._suiting[kind]:
            if self._fits(meaning, value):
                return meaning.sense
        return self.guess(_OF_A_NAME if type(value) is Name else self._look(value))

    def _suiting_meanings(self, kind: Kind | None) -> list[Meaning]:
        return [each for each in self.meanings if self._suits(each, kind)]

    def _guess(self, look: Look) -> Sense:
        sense = Sense("", words=self.words, label=self.label, general=self.general, look=look)
        sort, nominal, classifies, event = self._analyser.guess(sense)
        topic, rank = self.topic, self.rank
        if not self.general:
            topic = _TOPIC_OF_SORT.get(sort, "other")
            # What the subject does goes together, since such clauses can share their subject.
            rank = topic_rank(topic, late=True) + nominal + 2 * (look.form is Form.TEXT)
        sense = replace(sense, topic=topic, rank=rank, sort=sort, classifies=classifies, event=event)
        return replace(sense, object_kind=self.listed.range, unit=self.listed.unit)

    def shown_kind(self, value: Datum) -> Kind | None:
        """What the subject must be. `founded` shows a thing when its value is a date, and nothing when it is a firm."""
        for meaning in self._conditional:
            if self._fits(meaning, value):
                return meaning.sense.subject_kind
        if self.subject_kind:
            for meaning in self.meanings:
                if self._fits(meaning, value) or value.form is Form.UNKNOWN:
                    return self.subject_kind
        return self.listed.domain

    def is_an_end(self, value: Datum) -> bool:
        """Does this value show that the subject is dead or gone?"""
        if type(value) is Flag:
            return value.holds != (self.key in _LIVING)
        if value.form in (Form.EMPTY, Form.ABSENT, _PLACEHOLDER):
            return False
        return any(each.sense.ends and (not each.only or self._fits(each, value)) for each in self.meanings)

    def _suits(self, meaning: Meaning, kind: Kind | None) -> bool:
        wanted = meaning.sense.subject_kind
        if wanted is None or wanted.includes(kind):
            return True
        contradicted = kind is not None and (kind is Kind.PERSON) != (wanted is Kind.PERSON)
        return (meaning is self.meanings[-1] or meaning.only is not None) and not contradicted

    def _fits(self, meaning: Meaning, value: Datum) -> bool:
        sense = meaning.sense
        if type(value) is _TYPICAL.get(sense.sort) and not (meaning.only or meaning.datatype):
            return True
        form = value.form
        if sense.sort is _NO_OBJECT:
            return (
                bool(meaning.only.search(value.text))
                if meaning.only
                else type(value) is Flag and value.holds is meaning.holds
            )
        if form is _FLAG:
            return sense.sort in _VERBATIM
        if form is _PLACEHOLDER or (meaning.only and not meaning.only.search(value.text)):
            return False
        if meaning.datatype and type(value) is Number and not value.datatype.endswith("#" + meaning.datatype):
            return False
        # A string such as "express" or "running" may be anything but a class, a place or a person.
        loose = type(value) is Name and value.literal and value.text.islower()
        if sense.sort in _UNCHECKED:
            # A work may be called "1984".
            return sense.object_kind not in NAMED_KINDS or not (loose or form in _UNNAMED)
        if (is_class := self.listed.is_class) and type(value) is Name and value.literal and not is_class(value.text):
            return False
        return not (loose and sense.classifies and sense.sort is Sort.CLASS) and self._is_of(sense.sort, value)

    def _is_of(self, sort: Sort, value: Datum) -> bool:
        text, named = value.text, value.form is _NAME
        match sort:
            case "date":
                if type(value) is Range:
                    return all(part and type(part.value) is Date for part in value.parts)
                return type(value) in (Date, Interval) or self._as_date(value) is not None
            case "amount":
                return value.form in _AMOUNTS or _WRITTEN_NUMBER.fullmatch(text) is not None
            case "class":
                return named and "://" not in text
            case "role":
                return named and "," not in text and self._analyser.is_role(text)
            case "language":
                return type(value) is Name and self._analyser.is_language(value)
            case "country":
                return self._analyser.is_country(text)
            case "category":
                return "/Category:" in value.written or value.written.startswith("Category:")
        return named

    def _look(self, value: Datum) -> Look:
        if type(value) is Number:
            whole = value.text.isdigit() and not value.bounds and value.datatype != AMOUNT
            year = self._as_date(value) if whole and len(value.text) == 4 else None
            return _look_with(_NUMBER, whole, year is not None and year.timing is _PAST)
        if type(value) is Date:
            return _look_with(_DATE, False, value.year is not None and value.timing is _PAST)
        if type(value) is Flag:
            return _look_with(_FLAG, holds=value.holds)
        return Look(Form.MEASURE, value.may_be_code) if type(value) is Duration else _look_with(value.form)


def local_words(iri: str, analyser: Analyser) -> list[str]:
    if hops := path_hops(iri):
        return analyser.words_of_path(hops)
    return analyser.words_of(without_owner(local_name(iri).rpartition(":")[2]))


def local_names(iri: str, analyser: Analyser) -> list[str]:
    """The bare names to look it up by. A path's last word means what its type makes it mean, so it is none of them."""
    written = local_name(iri).rpartition(":")[2]
    return [written] if path_hops(iri) else [written, *analyser.lookup_names(local_words(iri, analyser))]
