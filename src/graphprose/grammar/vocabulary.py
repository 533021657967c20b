"""What the lexicons and the names themselves tell about predicates, classes and values. Each is worked out once."""

import re
from collections.abc import Callable, Collection, Sequence
from enum import Enum
from functools import lru_cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from graphprose.facts import Entity, Value
from graphprose.facts.naming import NAME_PROPERTIES, PREFIXES, is_iri, local_name
from graphprose.grammar.lexicon import TOPIC_WIDTH, TOPICS, Lexicon, WordClass, bare, built_in_lexicon, canonical
from graphprose.lang.en.clauses import IS, classifies
from graphprose.lang.en.frames import Frame, Shape, Slot
from graphprose.lang.en.kinds import Gender, Kind
from graphprose.lang.en.morphology import head_noun
from graphprose.lang.en.names import class_noun, split_words
from graphprose.lang.en.numbers import Unit, unit_named
from graphprose.lang.en.predicates import frame_from_name, noun_from_name
from graphprose.lang.en.values import Form, Reading, fits, read_value

_WD = PREFIXES["wd"]
_TYPING = (PREFIXES["rdf"] + "type", _WD + "P31")
_NAMING = re.compile(r"name|label|title|term|literalform")
_CODE = re.compile(r"(?:\w+:)?(?:[A-Za-z]{0,10}_?\d{2,}|Q\d+)|.*[a-z]\d{9}")
_NAME_PARTS = {
    **dict.fromkeys(["givenname", "firstname", "p735"], "given"),
    **dict.fromkeys(["familyname", "surname", "lastname", "p734"], "family"),
}
_OTHER = TOPICS.index("other") * TOPIC_WIDTH + TOPIC_WIDTH // 2
_REMEMBERED = 100_000


class Use(Enum):
    FACT = "fact"
    TYPE = "type"
    NAME = "name"
    GENDER = "gender"


class Predicate:
    """How to word one predicate."""

    def __init__(self, entity: Entity, variants: tuple[Frame, ...], bookkeeping: str | None) -> None:
        self.iri = canonical(entity.iri or entity.term)
        local = local_name(self.iri).rpartition(":")[2]
        self.words = split_words(entity.label or local)
        self.key = bare("".join(split_words(local)))
        self.variants = variants
        self.bookkeeping = bookkeeping
        self.nameless = not variants and not entity.label and self.iri.startswith(_WD)
        self.use = Use.FACT
        if self.iri in _TYPING:
            self.use = Use.TYPE
        elif self.iri in NAME_PROPERTIES or self.key in ("name", "label", "preflabel"):
            self.use = Use.NAME
        elif self.iri == _WD + "P21" or bare("".join(self.words)) in ("gender", "sex", "sexorgender", "hasgender"):
            self.use = Use.GENDER
        self.may_name = self.use is Use.NAME or (
            bool(_NAMING.search(self.key)) and not (variants and self.key != "fullname")
        )
        self.name_part = _NAME_PARTS.get(self.key) if variants else None
        # Only the last variant holds for every subject, so only it shows what the subject is.
        last = variants[-1] if variants else None
        self.subject_kind = last and last.subject_kind
        self.object_kind = last and last.object_kind
        self.ends = any(variant.ends for variant in variants)
        self.classifies = bool(last and classifies(last))
        self.rank = last.rank if last else _OTHER
        self._from_name: dict[Form, Frame] = {}

    def frame(self, kind: Kind | None, reading: Reading) -> Frame:
        """The first variant that suits the subject and the value, or else a frame from the name."""
        for variant in self.variants:
            wanted = variant.subject_kind
            if wanted and wanted is not kind and not wanted.includes(kind):
                contradicted = kind is not None and (kind is Kind.PERSON) != (wanted is Kind.PERSON)
                if contradicted or variant is not self.variants[-1]:
                    continue
            if fits(variant.slot, reading):
                return variant
        return self._from_name.get(reading.form) or self._analysed(reading.form)

    def _analysed(self, form: Form) -> Frame:
        last = self.variants[-1] if self.variants else None
        frame = frame_from_name(
            last.noun.split()
            if last and last.noun and form is not Form.TRUE and form is not Form.FALSE
            else self.words,
            form,
        )
        if last:
            frame = replace(frame, topic=last.topic, rank=last.rank)
        elif frame.slot in (Slot.CODE, Slot.LINK):
            topic = "identifiers" if frame.slot is Slot.CODE else "contact"
            frame = replace(frame, topic=topic, rank=TOPICS.index(topic) * TOPIC_WIDTH + TOPIC_WIDTH // 2)
        else:
            # Verb clauses go together, since they can share one subject.
            frame = replace(frame, rank=_OTHER + (frame.shape is Shape.NOUN) + 2 * (form is Form.TEXT))
        self._from_name[form] = frame
        return frame

    @property
    def noun(self) -> str:
        return next((variant.noun for variant in reversed(self.variants) if variant.noun), None) or noun_from_name(
            self.words
        )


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
    def __init__(self, lexicons: Sequence[Path], without_frames: Collection[str]) -> None:
        own = Lexicon(lexicons)
        own.check()
        self._own = own
        self._lexicons = (own, built_in_lexicon())
        self._without_frames = without_frames
        self.predicate: Callable[[Entity], Predicate] = lru_cache(_REMEMBERED)(self._predicate)
        self.word_class: Callable[[Entity], Class] = lru_cache(_REMEMBERED)(self._class)
        self.read: Callable[[Value], Reading] = lru_cache(_REMEMBERED)(self._read)
        self.kind_of: Callable[[tuple[str, ...]], Kind | None] = lru_cache(_REMEMBERED)(self._kind_of)

    def _read(self, value: Value) -> Reading:
        return read_value(value, self.unit)

    def _predicate(self, entity: Entity) -> Predicate:
        iri = entity.iri or entity.term
        local = " ".join(split_words(local_name(iri).rpartition(":")[2]))
        # A label overrules the local name, except in a vocabulary whose terms the lexicon is written for.
        names = [entity.label or local, *([local] if entity.label and iri.startswith(tuple(PREFIXES.values())) else [])]
        names += [name[4:] for name in names if name.lower().startswith("has ")]
        names += [name[3:] for name in names if name.lower().startswith("is ") and name.count(" ") > 1]
        own, built_in = self._lexicons
        variants = own.frames.exact(iri) or _first(own.frames.named, [*names, local])
        bookkeeping = own.bookkeeping.find(iri, entity.label) or (None if variants else built_in.bookkeeping.exact(iri))
        if not variants and entity.term not in self._without_frames:
            variants = built_in.frames.exact(iri) or _first(built_in.frames.named, names)
        return Predicate(entity, variants or (), bookkeeping)

    def _entry(self, term: str, label: str | None = None) -> WordClass | None:
        own, built_in = self._lexicons
        return own.classes.find(term, label) or built_in.classes.find(term, label)

    def _class(self, entity: Entity) -> Class:
        iri = entity.iri or entity.term
        entry = self._entry(iri, entity.label)
        own = self._own.classes.find(iri, entity.label)
        noun = (
            (own and own.noun)
            or (entry.noun if entry and not (entity.label and entity.iri) else "")
            or class_noun(entity)
        )
        # A "research university" is a university, but a "city planner" is no city.
        like = entry or self._lexicons[1].classes.named(head_noun(noun))
        broader = {canonical(term) for term in entity.broader}
        kind, pending = like and like.kind, [*(entry.broader if entry else ())]
        while pending:
            if (key := pending.pop()) not in broader:
                broader.add(key)
                if above := self._entry(key):
                    kind = kind or above.kind
                    pending += above.broader
        keys = frozenset([canonical(iri), bare(entity.label or local_name(iri))])
        nameless = (
            not entity.label and not (entry and entry.noun) and is_iri(iri) and bool(_CODE.fullmatch(local_name(iri)))
        )
        if nameless:
            noun = local_name(iri)
        reading = Reading(Form.NAME, noun, noun, cased=True)
        kind = kind or self.kind_of(entity.broader)
        return Class(
            reading,
            kind,
            entry and entry.gender,
            keys,
            frozenset(broader) - keys,
            bool(entry and entry.vague),
            nameless,
        )

    def _kind_of(self, types: tuple[str, ...]) -> Kind | None:
        return common_kind([self.word_class(Entity(term)).kind for term in types])

    def unit(self, entity: Entity) -> Unit | None:
        iri = entity.iri or entity.term
        own, built_in = self._lexicons
        unit = own.units.find(iri, entity.label) or built_in.units.find(iri, entity.label)
        return unit or (unit_named(local_name(iri)) if iri.startswith("http://dbpedia.org/datatype/") else None)

    def gender(self, value: Value) -> Gender | None:
        own, built_in = self._lexicons
        term, label = (value.iri or value.term, value.label) if isinstance(value, Entity) else (value.term, None)
        return own.genders.find(term, label) or built_in.genders.find(term, label)


def _first(look_up: Callable[[str], tuple[Frame, ...] | None], names: list[str]) -> tuple[Frame, ...] | None:
    return next(filter(None, map(look_up, names)), None)


def common_kind(kinds: Sequence[Kind | None]) -> Kind | None:
    """The first specific kind. Evidence both for a person and against one settles nothing."""
    known = [kind for kind in kinds if kind]
    if len(known) <= 1:
        return known[0] if known else None
    if Kind.PERSON in known:
        return Kind.PERSON if len(set(known)) == 1 else None
    first = next((kind for kind in known if kind is not Kind.THING), Kind.THING)
    return Kind.VEHICLE if first is Kind.PRODUCT and Kind.VEHICLE in known else first
