"""What the lexicons and the names themselves tell about predicates, classes and values. Each is worked out once."""

import re
from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import Entity, Value
from graphprose.facts.dates import Timing, period_of, timing
from graphprose.facts.naming import NAME_PROPERTIES, PREFIXES, is_iri, local_name
from graphprose.facts.terms import Day
from graphprose.grammar.lexicon import Lexicon, WordClass, bare, built_in_lexicon, canonical, topic_rank
from graphprose.lang.en.clauses import IS, is_past, noun_frame
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.kinds import Gender, Kind
from graphprose.lang.en.morphology import head_noun
from graphprose.lang.en.names import class_noun, split_words
from graphprose.lang.en.numbers import Unit, unit_named
from graphprose.lang.en.predicates import Look, frame_from_name, look_of, lookup_names, noun_from_name
from graphprose.lang.en.slots import fits
from graphprose.lang.en.values import Form, Reading, read_value

_WD = PREFIXES["wd"]
_TYPING = (PREFIXES["rdf"] + "type", _WD + "P31")
_GENDERING = ("gender", "sex", "sexorgender", "hasgender")
_LIVING = ("alive", "isalive", "living", "isliving")
_DEAD = ("dead", "isdead", "deceased", "isdeceased")
_NAMING = re.compile(r"name|label|title|term|literalform")
_NAME_PARTS = {
    **dict.fromkeys(["givenname", "firstname", "p735"], "given"),
    **dict.fromkeys(["familyname", "surname", "lastname", "p734"], "family"),
}
_CODE = re.compile(r"(?:\w+:)?(?:[A-Za-z]{0,10}_?\d{2,}|Q\d+)|.*[a-z]\d{9}")
_DIGITS = re.compile(r"[0-9]{4}")
_TOPIC_OF_SLOT = {Slot.CODE: "identifiers", Slot.LINK: "contact"}
_REMEMBERED = 50_000


class Use(Enum):
    FACT = "fact"
    TYPE = "type"
    NAME = "name"
    GENDER = "gender"


class Predicate:
    """How to word one predicate."""

    def __init__(self, entity: Entity, variants: tuple[Frame, ...], bookkeeping: str | None) -> None:
        self.iri = canonical(entity.iri or entity.term)
        local = _local_words(self.iri)
        self.words = split_words(entity.label) if entity.label else local
        self.key = bare("".join(local))
        self.variants = variants
        self.bookkeeping = bookkeeping
        self.nameless = not variants and not entity.label and self.iri.startswith(_WD)
        self.use = self._use()
        self.may_name = self.use is Use.NAME or (
            bool(_NAMING.search(self.key)) and (not variants or self.key == "fullname")
        )
        self.name_part = _NAME_PARTS.get(self.key) if variants else None
        # Only the last variant holds for every subject, so only it shows what the subject is.
        last = variants[-1] if variants else None
        self.subject_kind = last.subject_kind if last else None
        self.object_kind = last.object_kind if last else None
        self.may_end = any(variant.ends for variant in variants) or self.key in _LIVING + _DEAD
        self.classifies = bool(last and last.classifies) or self.use is Use.TYPE
        self.rank = last.rank if last else topic_rank("other", late=True)
        self._suiting: dict[Kind | None, list[Frame]] = {}
        self._from_name: dict[Look, Frame] = {}

    def _use(self) -> Use:
        if self.iri in _TYPING:
            return Use.TYPE
        if self.iri in NAME_PROPERTIES or self.key in ("name", "label", "preflabel"):
            return Use.NAME
        gendering = bare("".join(self.words)) in _GENDERING or self.iri == _WD + "P21"
        return Use.GENDER if gendering else Use.FACT

    def frame(self, kind: Kind | None, reading: Reading) -> Frame:
        """The first variant that suits the subject and the value, or else a frame from the name."""
        if kind not in self._suiting:
            self._suiting[kind] = [variant for variant in self.variants if self._suits(variant, kind)]
        for frame in self._suiting[kind]:
            if fits(frame, reading):
                break
        else:
            look = look_of(reading)
            frame = self._from_name.get(look) or self._analysed(look)
        # A date that may be still to come must not be told as past.
        if reading.timing and _is_to_come(frame, reading) and is_past(frame):
            return self.tenseless(frame)
        return frame

    def tenseless(self, frame: Frame) -> Frame:
        """ "its release date is", for what has yet to happen."""
        slot = Slot.DATE if frame.slot is Slot.WHEN else frame.slot
        return replace(noun_frame(frame.noun or self.noun, slot), topic=frame.topic, rank=frame.rank, ends=frame.ends)

    def shown_kind(self, reading: Reading) -> Kind | None:
        """What the subject must be. `founded` shows a thing when its value is a date, and nothing when it is a firm."""
        for variant in self.variants:
            if variant.only and fits(variant, reading) and variant.subject_kind:
                return variant.subject_kind
        if self.subject_kind and (reading.form is Form.UNKNOWN or any(fits(each, reading) for each in self.variants)):
            return self.subject_kind
        return None

    def is_an_end(self, reading: Reading) -> bool:
        """Does this value show that the subject is dead or gone?"""
        if reading.form in (Form.TRUE, Form.FALSE):
            return (reading.form is Form.TRUE) != (self.key in _LIVING)
        if reading.form in (Form.EMPTY, Form.ABSENT, Form.PLACEHOLDER):
            return False
        return any(variant.ends and (not variant.only or fits(variant, reading)) for variant in self.variants)

    def _suits(self, variant: Frame, kind: Kind | None) -> bool:
        wanted = variant.subject_kind
        if wanted is None or wanted.includes(kind):
            return True
        contradicted = kind is not None and (kind is Kind.PERSON) != (wanted is Kind.PERSON)
        return (variant is self.variants[-1] or variant.only is not None) and not contradicted

    def _analysed(self, look: Look) -> Frame:
        last = self.variants[-1] if self.variants else None
        by_noun = last and last.noun and self.iri.startswith(_WD)
        frame = frame_from_name(last.noun.split() if last and by_noun else self.words, look)
        if last:
            # "coordinates" and "causes" look like verbs, but the lexicon gave them as nouns.
            if by_noun and frame.shape is Shape.VERB and frame.verb == last.noun:
                frame = noun_frame(last.noun)
            frame = replace(frame, topic=last.topic, rank=last.rank)
        else:
            topic = _TOPIC_OF_SLOT.get(frame.slot, "other")
            # Verb clauses go together, since they can share one subject.
            later = (frame.shape is Shape.NOUN) + 2 * (look.form is Form.TEXT)
            frame = replace(frame, topic=topic, rank=topic_rank(topic, late=True) + later)
        self._from_name[look] = frame
        return frame

    @cached_property
    def noun(self) -> str:
        given = next((variant.noun for variant in reversed(self.variants) if variant.noun), None)
        return given or noun_from_name(self.words)


def _is_to_come(frame: Frame, reading: Reading) -> bool:
    if reading.form is not Form.DATE and frame.slot not in (Slot.WHEN, Slot.DATE):
        return False
    # Nobody records a birth or a death in advance, so one in the present year has happened.
    recorded = frame.ends or frame.topic == "birth"
    return reading.timing is Timing.FUTURE or (reading.timing is Timing.NOW and not recorded)


def _local_words(iri: str) -> list[str]:
    return split_words(local_name(iri).rpartition(":")[2])


LEAD = Predicate(Entity("is"), (replace(IS, topic="identity", rank=-1),), None)
"""Stands in for a description that opens the paragraph."""


class Class(Struct, frozen=True):
    reading: Reading
    kind: Kind | None
    gender: Gender | None
    keys: frozenset[str]
    """What other classes may call it when they list it as broader."""
    broader: frozenset[str]
    vague: bool
    nameless: bool


class Vocabulary:
    def __init__(self, lexicons: Sequence[Path], without_frames: Collection[str], as_of: Day) -> None:
        self.as_of = as_of
        self._own, self._built_in = Lexicon(lexicons), built_in_lexicon()
        self._own.check()
        self._without_frames = without_frames
        self.predicate: Callable[[Entity], Predicate] = lru_cache(_REMEMBERED)(self._predicate)
        self.word_class: Callable[[Entity], Class] = lru_cache(_REMEMBERED)(self._class)
        self.read_entity: Callable[[Entity], Reading] = lru_cache(_REMEMBERED)(self.read)
        self.kind_of: Callable[[tuple[str, ...]], Kind | None] = lru_cache(_REMEMBERED)(self._kind_of)
        self.unit: Callable[[Entity], Unit | None] = lru_cache(_REMEMBERED)(self._unit)
        self.gender: Callable[[Value], Gender | None] = lru_cache(_REMEMBERED)(self._gender)

    def read(self, value: Value) -> Reading:
        reading = read_value(value, self.unit)
        if reading.form is Form.DATE or (len(value.term) < 40 and _DIGITS.search(value.term)):
            return replace(reading, timing=timing(period_of(value), self.as_of))
        return reading

    def _predicate(self, entity: Entity) -> Predicate:
        iri, own, built_in = entity.iri or entity.term, self._own, self._built_in
        local = _local_words(iri)
        names = lookup_names(split_words(entity.label) if entity.label else local)
        # A label overrules the local name, except in a vocabulary that the built-in lexicons are written for.
        known = iri.startswith(tuple(PREFIXES.values()))
        variants = own.frames.exact(iri) or _first(own.frames.named, [*names, *lookup_names(local)])
        bookkeeping = own.bookkeeping.find(iri, entity.label) or (None if variants else built_in.bookkeeping.exact(iri))
        if not variants and entity.term not in self._without_frames:
            variants = built_in.frames.exact(iri) or _first(built_in.frames.named, names + lookup_names(local) * known)
        return Predicate(entity, variants or (), bookkeeping)

    def synonyms(self, name: str) -> frozenset[str]:
        def wordings(frames: tuple[Frame, ...]) -> set[str]:
            # "is a" and "is in" serve many predicates, and give none of them away.
            return {last.wording for last in frames[-1:] if last.noun or len(last.before) > len(" in ")}

        variants = self.predicate(Entity(name)).variants
        wanted = wordings(variants)
        entries = [*self._built_in.frames.entries(), *self._own.frames.entries()] if variants else []
        return frozenset(key for key, frames in entries if frames is variants or wanted & wordings(frames))

    def _entry(self, term: str, label: str | None = None) -> WordClass | None:
        return self._own.classes.find(term, label) or self._built_in.classes.find(term, label)

    def _class(self, entity: Entity) -> Class:
        iri = entity.iri or entity.term
        entry = self._entry(iri, entity.label) or WordClass()
        # Wikidata's own label is a better noun than ours, but not than the user's.
        labelled = entity.label and entity.iri and not self._own.classes.find(iri, entity.label)
        nameless = not (entity.label or entry.noun) and is_iri(iri) and bool(_CODE.fullmatch(local_name(iri)))
        noun = local_name(iri) if nameless else (not labelled and entry.noun) or class_noun(entity)
        kind, broader = self._ancestry(entry)
        # A "research university" is a university, but a "city planner" is no city.
        head = self._built_in.classes.named(head_noun(noun))
        kind = kind or self.kind_of(entity.broader) or (head.kind if head and not entry.vague else None)
        keys = frozenset([canonical(iri), bare(entity.label or local_name(iri))])
        above = broader.union(map(canonical, entity.broader)) - keys
        return Class(Reading(Form.NAME, noun, noun, cased=True), kind, entry.gender, keys, above, entry.vague, nameless)

    def _ancestry(self, entry: WordClass) -> tuple[Kind | None, frozenset[str]]:
        """The nearest kind, and all broader classes, by the lexicons."""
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
        unit = self._own.units.find(iri, entity.label) or self._built_in.units.find(iri, entity.label)
        return unit or (unit_named(local_name(iri)) if iri.startswith("http://dbpedia.org/datatype/") else None)

    def _gender(self, value: Value) -> Gender | None:
        term, label = (value.iri or value.term, value.label) if isinstance(value, Entity) else (value.term, None)
        return self._own.genders.find(term, label) or self._built_in.genders.find(term, label)


def _first(look_up: Callable[[str], tuple[Frame, ...] | None], names: list[str]) -> tuple[Frame, ...] | None:
    return next(filter(None, map(look_up, names)), None)


def common_kind(kinds: Sequence[Kind | None]) -> Kind | None:
    """The first specific kind. Evidence both for a person and against one settles nothing."""
    known = [kind for kind in dict.fromkeys(kinds) if kind]
    if len(known) <= 1:
        return known[0] if known else None
    if Kind.PERSON in known:
        return None
    first = next(kind for kind in known if kind is not Kind.THING)
    return Kind.VEHICLE if first is Kind.PRODUCT and Kind.VEHICLE in known else first
