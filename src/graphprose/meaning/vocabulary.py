"""What the tables and the names themselves tell about predicates, classes and values. Each is worked out once."""

from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import Entity, Literal, Value
from graphprose.facts.dates import period_in, timing
from graphprose.facts.identifiers import bare
from graphprose.facts.kinds import NAMED_KINDS, Gender, Kind, common_kind
from graphprose.facts.memo import memoised
from graphprose.facts.naming import PREFIXES, canonical, is_iri, local_name
from graphprose.facts.senses import Sort
from graphprose.facts.terms import Day, Schema
from graphprose.facts.values import Date, Datum, Name, Noun, Unit
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning import units
from graphprose.meaning.analyser import Analyser
from graphprose.meaning.dates import as_date
from graphprose.meaning.headings import as_catalogued
from graphprose.meaning.markup import shown
from graphprose.meaning.predicates import Listed, Predicate, Use, local_names
from graphprose.meaning.tables import ClassEntry, Meaning, Pattern, Section, Tables
from graphprose.meaning.values import ValueReader

_CODE = lazy_pattern(r"(?:\w+:)?(?:[A-Za-z]{0,10}_?\d{2,}|Q\d+)|.*[a-z]\d{9}")
_DIGIT = lazy_pattern("[0-9]")
T = TypeVar("T")
_REMEMBERED, _REMEMBERED_THINGS = 50_000, 200_000


class Class(Struct, frozen=True):
    noun: Noun
    kind: Kind | None
    gender: Gender | None
    keys: frozenset[str]
    """What other classes may call it when they list it as broader."""
    broader: frozenset[str]
    vague: bool
    nameless: bool
    impersonal: bool
    """Its noun is none for a person. That is weaker evidence than a kind."""
    listed: bool


class Vocabulary:
    """`own` wins over `built_in`. The predicates in `unlisted` are guessed at, as if no built-in table had them."""

    def __init__(
        self, own: Tables, built_in: Tables, analyser: Analyser, as_of: Day, unlisted: Collection[str] = ()
    ) -> None:
        self.own, self.built_in, self.analyser, self.as_of = own, built_in, analyser, as_of
        self._unlisted = unlisted
        self.predicate = memoised(self._predicate, _REMEMBERED)
        self.word_class = memoised(self._class, _REMEMBERED)
        self.kind_of = memoised(self._kind_of, _REMEMBERED)
        self.unit = memoised(self._unit, _REMEMBERED)
        self.gender = memoised(self._gender, _REMEMBERED)
        self.left_out = memoised(self._left_out, _REMEMBERED)
        self.patterns_for = memoised(self._patterns_for, _REMEMBERED)
        self.noun_of = memoised(self._noun_of, _REMEMBERED)
        self.is_listed_term = memoised(self._is_listed_term, _REMEMBERED)
        self.routed: Callable[[tuple[Meaning, ...], Predicate], Predicate] = lru_cache(_REMEMBERED)(self._routed)
        self.for_class: Callable[[Predicate, tuple[str, ...]], Predicate] = lru_cache(_REMEMBERED)(self._for_class)
        self._reader = ValueReader(analyser, self.name, self.unit, as_of)
        self.read_entity, self.read_literal = memoised(self._reader.entity, _REMEMBERED_THINGS), self._reader.literal

    def name(self, entity: Entity) -> Name:
        entity = self._labelled(entity)
        name = self.analyser.name_of(entity)
        if entity.types:
            name = as_catalogued(name, entity, self.analyser, self.noun_of)
            # Outside English a title takes no case, and has to be marked wherever it stands.
            if entity.label and not self.analyser.is_native("en") and self.kind_of(entity.types) is Kind.WORK:
                name = replace(name, kind=Kind.WORK)
        if not name.gloss:
            return name if entity.label or not entity.types else self._with_class(name, entity)
        # Such titles are Wikipedia's, whose classes are DBpedia's.
        head = self.analyser.head_noun(name.gloss)
        kind = (self.built_in.classes.find(PREFIXES["dbo"] + head.capitalize()) or ClassEntry()).kind
        if kind in (None, Kind.THING):
            kind = Kind.PERSON if self.analyser.is_role(head) and head != "character" else name.kind
        return replace(name, kind=kind, definite=name.definite and kind not in (Kind.WORK, Kind.PERSON))

    def _with_class(self, name: Name, entity: Entity) -> Name:
        """A bare code tells a reader nothing, and "report r17" does."""
        noun = self.noun_of(entity.types)
        if self.kind_of(entity.types) in NAMED_KINDS:
            name = self.analyser.as_proper(name)
        if not noun and entity.coded_class and _DIGIT.search(name.text):
            noun = self.word_class(entity.coded_class).noun
        return self.analyser.classified(name, noun, local_name(entity.term)) if noun else name

    def as_kind(self, name: Name, noun: Noun) -> Name:
        """A code takes no noun here, since the predicate will give it one."""
        return name if _DIGIT.search(name.text) else self.analyser.classified(name, noun, "")

    def _noun_of(self, types: tuple[str, ...]) -> Noun | None:
        """The most telling noun for something of these classes."""
        classes = [self.word_class(Entity(term)) for term in types]
        telling = [each for each in classes if not (each.nameless or (each.vague and not each.kind))]
        specific = [each for each in telling if not any(each.keys & other.broader for other in telling)]
        return min(specific, key=attrgetter("vague")).noun if specific else None

    def read_text(self, text: str) -> Datum:
        return self.read(Literal(text))

    def read(self, value: Value) -> Datum:
        if type(value) is Literal:
            return self.read_literal(value)
        return self.read_entity(value) if type(value) is Entity else self._reader.structured(value)

    def timed(self, date: Date) -> Date:
        return self._reader.timed(date)

    def as_date(self, value: Datum) -> Date | None:
        if type(value) is Date and not value.clock:
            return value
        date = as_date(value)
        if date is None or type(value) is Date or (date.year is None and not date.verbatim):
            return date
        return replace(date, timing=timing(period_in(value.text), self.as_of))

    def predicate_named(self, words: str) -> Predicate:
        """For a value that names the relation itself, as a role or the key of a pair does."""
        return self.predicate(Entity(words, words if " " in words else None))

    def derived(self, name: str) -> Predicate:
        """One that `vocabularies/derived.toml` lists."""
        return self.predicate(Entity("urn:graphprose:" + name))

    def _routed(self, meanings: tuple[Meaning, ...], last: Predicate) -> Predicate:
        """The predicate that a path amounts to."""
        entity = Entity(last.key or last.iri, " ".join(last.words))
        return Predicate(entity, Listed(meanings=meanings, is_exact=True), self.analyser, self.as_date)

    def _for_class(self, predicate: Predicate, types: tuple[str, ...]) -> Predicate:
        """A predicate as it is meant of a subject in these classes."""
        heads = (self.analyser.head_noun(self.word_class(Entity(term)).noun.text) for term in types)
        if predicate.may_be_own_name and any(predicate.key.removeprefix("has") == head + "name" for head in heads):
            return self.predicate_named("name")
        meanings = tuple(each for each in predicate.listed.by_class if self.is_among(types, each.of))
        if not meanings:
            return predicate if predicate.general else self._without_class_name(predicate, types)
        reason = meanings[0].bookkeeping or predicate.bookkeeping
        listed = predicate.listed._replace(meanings=meanings, bookkeeping=reason)
        return Predicate(predicate.entity, listed, self.analyser, self.as_date)

    def _without_class_name(self, predicate: Predicate, types: tuple[str, ...]) -> Predicate:
        """A publication's `publicationAuthor` is its author."""
        phrase = " ".join(predicate.words).removeprefix("has ")
        for noun in (self.word_class(Entity(term)).noun.text for term in types):
            lead = next((each for each in (noun, self.analyser.head_noun(noun)) if phrase.startswith(each + " ")), "")
            if lead and not predicate.bookkeeping:
                rest = self.predicate_named(phrase.removeprefix(lead + " "))
                # `orderDate` tells when it was ordered, and `memberOf` is not about the member's own "of".
                named = self.analyser.head_noun(" ".join(rest.words)) == rest.words[-1]
                plain = rest.general and rest.general.sort is not Sort.DATE and not rest.classifies
                if plain and named and rest.use is Use.FACT and (lead == noun or not self.analyser.is_role(lead)):
                    listed = predicate.listed._replace(meanings=rest.listed.meanings)
                    return Predicate(predicate.entity, listed, self.analyser, self.as_date)
            if not predicate.bookkeeping and (plainer := self.analyser.said_of(predicate.words, Noun(noun, noun))):
                return Predicate(
                    replace(predicate.entity, label=plainer), predicate.listed, self.analyser, self.as_date
                )
        return predicate

    def _is_listed_term(self, types: tuple[str, ...]) -> bool:
        return any(self.word_class(Entity(term)).listed for term in types)

    def is_among(self, types: tuple[str, ...], keys: frozenset[str]) -> bool:
        classes = (self.word_class(Entity(term)) for term in types)
        return any(not keys.isdisjoint(each.keys | each.broader) for each in classes)

    def _predicate(self, entity: Entity) -> Predicate:
        entity, schema = self._labelled(entity), entity.schema or Schema()
        iri, own, built_in, analyser = canonical(entity.iri or entity.term), self.own, self.built_in, self.analyser
        local = local_names(iri, analyser)
        names, shown_names = (
            analyser.lookup_names(analyser.words_of(label)) if label else local
            for label in (entity.listed_name, entity.label)
        )
        shown_names = [] if shown_names == names else shown_names
        # A label overrules the local name, except in a vocabulary that the built-in tables are written for.
        known = iri.startswith(tuple(PREFIXES.values()))
        bare_names = [] if iri.startswith(built_in.namespaces + own.namespaces) else names + local * known
        meanings = own.meanings.exact(iri) or _first(own.meanings.named, shown_names + names + local)
        bookkeeping = _own_entry(own.bookkeeping, entity) or (None if meanings else built_in.bookkeeping.exact(iri))
        exact = None
        if not meanings and entity.term not in self._unlisted:
            exact = built_in.meanings.exact(iri)
            meanings = exact or _first(built_in.meanings.named, bare_names) or self._inherited(entity, schema)
            bookkeeping = bookkeeping or (None if meanings else _first(built_in.bookkeeping.named, bare_names))
        keys, shared = [iri, *map(bare, shown_names + names + local)], [iri, *map(bare, bare_names)]
        routes = [*(own.routes.get(key, ()) for key in keys), *(built_in.routes.get(key, ()) for key in shared)]
        listed = Listed(
            frozenset(keys),
            tuple(each for each in meanings or () if not each.of),
            bool(exact),
            bookkeeping,
            tuple(sorted(dict.fromkeys(chain(*routes)), key=lambda route: -len(route.path))),
            self.patterns(entity),
            not (own.wrappers.isdisjoint(keys) and built_in.wrappers.isdisjoint(shared)),
            self.kind_of(schema.domains),
            self.kind_of(tuple(each for each in schema.ranges if not each.startswith(PREFIXES["xsd"]))),
            (self.unit(schema.unit) or analyser.unit_named(self.name(schema.unit).text)) if schema.unit else None,
            PREFIXES["xsd"] + "boolean" in schema.ranges,
            by_class=tuple(each for each in meanings or () if each.of),
            is_class=self._is_class if not exact and meanings is built_in.meanings.named("type") else None,
        )
        # A code with no label says nothing, but its inverse may have a name.
        if not meanings and schema.inverse and is_code(entity) and not is_code(schema.inverse):
            entity = replace(
                entity, label=analyser.inverse_name(self.predicate(replace(schema.inverse, schema=None)).words)
            )
        return Predicate(entity, listed, analyser, self.as_date)

    def _is_class(self, text: str) -> bool:
        return self._entry(self.analyser.head_noun(text)) is not None or self.analyser.is_class_noun(text)

    def _inherited(self, entity: Entity, schema: Schema) -> tuple[Meaning, ...] | None:
        """An equivalent means the same. A broader property says less, and serves only for one that has no name."""
        for iri in schema.equivalents + schema.broader * is_code(entity):
            if meanings := self.predicate(Entity(iri)).listed.meanings:
                return meanings
        return None

    def patterns(self, entity: Entity) -> tuple[Pattern, ...]:
        """For the members of a class, or the objects of a predicate."""
        return self._find(self.own.patterns, self.built_in.patterns, entity) or ()

    def _patterns_for(self, types: tuple[str, ...]) -> tuple[Pattern, ...]:
        return tuple(pattern for term in types for pattern in self.patterns(Entity(term)))

    def _left_out(self, types: tuple[str, ...]) -> str | None:
        reasons = (self._find(self.own.left_out, self.built_in.left_out, Entity(term)) for term in types)
        return next(filter(None, reasons), None)

    def _find(self, own: Section[T], built_in: Section[T], entity: Entity) -> T | None:
        return _own_entry(own, entity) or built_in.find(entity.iri or entity.term, entity.listed_name)

    def _labelled(self, entity: Entity) -> Entity:
        """Well-known codes need no label in the graph, and a label from a web page loses its markup."""
        label = shown(entity.label) if entity.label else self.analyser.label_of(entity.iri or entity.term)
        return replace(entity, label=label) if label and label != entity.label else entity

    def _entry(self, term: str) -> ClassEntry | None:
        return self._find(self.own.classes, self.built_in.classes, Entity(term))

    def _class(self, entity: Entity) -> Class:
        entity = self._labelled(entity)
        iri = entity.iri or entity.term
        entry = self._find(self.own.classes, self.built_in.classes, entity) or ClassEntry()
        has_noun = entity.label or entry.noun or entry.means
        nameless = not has_noun and is_code(entity)
        if nameless or entry.noun:
            noun = Noun(entry.noun or local_name(iri), entry.noun or local_name(iri))
        else:
            # Wikidata's own label is a better noun than ours.
            noun = self.analyser.class_noun(entity, "" if entity.label and entity.iri else entry.means)
        kind, broader = self._ancestry(entry)
        # A "research university" is a university, but a "city planner" is no city.
        head = self.built_in.classes.named(self.analyser.head_noun(noun.text))
        kind = kind or self.kind_of(entity.broader) or (head.kind if head and not entry.vague else None)
        impersonal = not (entry.vague or nameless or self.analyser.may_be_person(noun.text))
        keys = frozenset(
            [canonical(iri), *(bare(label or local_name(iri)) for label in (entity.label, entity.listed_name))]
        )
        above = broader.union(map(canonical, entity.broader)) - keys
        return Class(noun, kind, entry.gender, keys, above, entry.vague, nameless, impersonal, entry.listed)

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
        own, built_in = self.own.units, self.built_in.units
        if not iri.startswith(units.NAMESPACES):
            return self._find(own, built_in, entity)

        def listed(key: str) -> Unit | None:
            return own.exact(key) or built_in.exact(key) if ":" in key else own.named(key) or built_in.named(key)

        return listed(iri) or units.built_unit(iri, listed, self.analyser.unit_named)

    def _gender(self, value: Value) -> Gender | None:
        return self._find(
            self.own.genders, self.built_in.genders, value if type(value) is Entity else Entity(value.term)
        )


def _own_entry(section: Section[T], entity: Entity) -> T | None:
    """A lexicon may call a term by the label in the text, and one that calls it in English serves every language."""
    iri = entity.iri or entity.term
    found = section.find(iri, entity.label)
    return found or (section.find(iri, entity.listed_name) if entity.listed_name != entity.label else None)


def is_code(entity: Entity) -> bool:
    iri = entity.iri or entity.term
    return not entity.label and is_iri(iri) and _CODE.fullmatch(local_name(iri)) is not None


def _first(look_up: Callable[[str], T | None], names: list[str]) -> T | None:
    return next(filter(None, map(look_up, names)), None)
