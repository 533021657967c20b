"""What the tables and the names themselves tell about predicates, classes and values. Each is worked out once."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import Entity, Value
from graphprose.facts.dates import period_in, period_of_date, timing
from graphprose.facts.identifiers import bare
from graphprose.facts.kinds import Gender, Kind, common_kind
from graphprose.facts.naming import PREFIXES, is_iri, local_name
from graphprose.facts.terms import Day
from graphprose.facts.values import Date, Datum, Name, Noun, Unit
from graphprose.meaning.analyser import Analyser
from graphprose.meaning.dates import as_date
from graphprose.meaning.predicates import Predicate, local_words
from graphprose.meaning.tables import ClassEntry, Meaning, Tables, canonical
from graphprose.meaning.values import ValueReader

_CODE = re.compile(r"(?:\w+:)?(?:[A-Za-z]{0,10}_?\d{2,}|Q\d+)|.*[a-z]\d{9}")
_REMEMBERED = 50_000


class Class(Struct, frozen=True):
    noun: Noun
    kind: Kind | None
    gender: Gender | None
    keys: frozenset[str]
    """What other classes may call it when they list it as broader."""
    broader: frozenset[str]
    vague: bool
    nameless: bool


class Vocabulary:
    """`own` wins over `built_in`. The predicates in `unlisted` are guessed at, as if no built-in table had them."""

    def __init__(
        self, own: Tables, built_in: Tables, analyser: Analyser, as_of: Day, unlisted: Collection[str] = ()
    ) -> None:
        self.own, self.built_in, self.analyser, self.as_of = own, built_in, analyser, as_of
        self._unlisted = unlisted
        self.predicate: Callable[[Entity], Predicate] = lru_cache(_REMEMBERED)(self._predicate)
        self.word_class: Callable[[Entity], Class] = lru_cache(_REMEMBERED)(self._class)
        # Literals repeat too rarely to be worth remembering.
        self.read_entity: Callable[[Entity], Datum] = lru_cache(_REMEMBERED)(self.read)
        self.kind_of: Callable[[tuple[str, ...]], Kind | None] = lru_cache(_REMEMBERED)(self._kind_of)
        self.unit: Callable[[Entity], Unit | None] = lru_cache(_REMEMBERED)(self._unit)
        self.gender: Callable[[Value], Gender | None] = lru_cache(_REMEMBERED)(self._gender)
        self._reader = ValueReader(analyser, self.name, self.unit)

    def name(self, entity: Entity) -> Name:
        name = self.analyser.name_of(entity)
        if not name.gloss:
            return name
        # Such titles are Wikipedia's, whose classes are DBpedia's.
        noun = self.analyser.head_noun(name.gloss)
        kind = (self.built_in.classes.find(PREFIXES["dbo"] + noun.capitalize()) or ClassEntry()).kind
        if kind in (None, Kind.THING):
            kind = Kind.PERSON if self.analyser.is_role(noun) and noun != "character" else name.kind
        return replace(name, kind=kind, definite=name.definite and kind not in (Kind.WORK, Kind.PERSON))

    def read(self, value: Value) -> Datum:
        datum = self._reader.read(value)
        if type(datum) is Date and datum.year is not None:
            return replace(
                datum, timing=timing(period_of_date(datum.year, datum.month, datum.day, datum.precision), self.as_of)
            )
        return datum

    def as_date(self, value: Datum) -> Date | None:
        if type(value) is Date and not value.clock:
            return value
        date = as_date(value)
        if date is None or type(value) is Date or (date.year is None and not date.verbatim):
            return date
        return replace(date, timing=timing(period_in(value.text), self.as_of))

    def _predicate(self, entity: Entity) -> Predicate:
        iri, own, built_in, analyser = entity.iri or entity.term, self.own, self.built_in, self.analyser
        local = analyser.lookup_names(local_words(iri, analyser))
        names = analyser.lookup_names(analyser.words_of(entity.label)) if entity.label else local
        # A label overrules the local name, except in a vocabulary that the built-in tables are written for.
        known = iri.startswith(tuple(PREFIXES.values()))
        meanings = own.meanings.exact(iri) or _first(own.meanings.named, names + local)
        bookkeeping = own.bookkeeping.find(iri, entity.label) or (None if meanings else built_in.bookkeeping.exact(iri))
        exact = None
        if not meanings and entity.term not in self._unlisted:
            exact = built_in.meanings.exact(iri)
            meanings = exact or _first(built_in.meanings.named, names + local * known)
        return Predicate(entity, meanings or (), bool(exact), bookkeeping, analyser, self.as_date)

    def _entry(self, term: str, label: str | None = None) -> ClassEntry | None:
        return self.own.classes.find(term, label) or self.built_in.classes.find(term, label)

    def _class(self, entity: Entity) -> Class:
        iri = entity.iri or entity.term
        entry = self._entry(iri, entity.label) or ClassEntry()
        has_noun = entity.label or entry.noun or entry.means
        nameless = not has_noun and is_iri(iri) and bool(_CODE.fullmatch(local_name(iri)))
        if nameless or entry.noun:
            noun = Noun(entry.noun or local_name(iri), entry.noun or local_name(iri))
        else:
            # Wikidata's own label is a better noun than ours.
            noun = self.analyser.class_noun(entity, "" if entity.label and entity.iri else entry.means)
        kind, broader = self._ancestry(entry)
        # A "research university" is a university, but a "city planner" is no city.
        head = self.built_in.classes.named(self.analyser.head_noun(noun.text))
        kind = kind or self.kind_of(entity.broader) or (head.kind if head and not entry.vague else None)
        keys = frozenset([canonical(iri), bare(entity.label or local_name(iri))])
        above = broader.union(map(canonical, entity.broader)) - keys
        return Class(noun, kind, entry.gender, keys, above, entry.vague, nameless)

    def _ancestry(self, entry: ClassEntry) -> tuple[Kind | None, frozenset[str]]:
        """The nearest kind, and all broader classes, by the tables."""
        kind, broader, pending = entry.kind, set(), list(entry.broader)
        while pending:
            if (key := pending.pop()) not in broader:
                broader.add(key)
                if above := self._entry(key):
                    kind = kind or above.kind
                    pending += above.broader
        return kind, frozenset(broader)

    def _kind_of(self, types: tuple[str, ...]) -> Kind | None:
        return common_kind([self.word_class(Entity(term)).kind for term in types])

    def _unit(self, entity: Entity) -> Unit | None:
        iri = entity.iri or entity.term
        unit = self.own.units.find(iri, entity.label) or self.built_in.units.find(iri, entity.label)
        if unit is None and iri.startswith("http://dbpedia.org/datatype/"):
            return self.analyser.unit_named(local_name(iri))
        return unit

    def _gender(self, value: Value) -> Gender | None:
        term, label = (value.iri or value.term, value.label) if isinstance(value, Entity) else (value.term, None)
        return self.own.genders.find(term, label) or self.built_in.genders.find(term, label)


def _first(look_up: Callable[[str], tuple[Meaning, ...] | None], names: list[str]) -> tuple[Meaning, ...] | None:
    return next(filter(None, map(look_up, names)), None)
