"""The notation of frames, which is the same in every language. docs/lexicon.md describes it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import Struct

from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sort
from graphprose.lazy_patterns import lazy_pattern
from graphprose.planning.plans import Shape


class Slot(StrEnum):
    """How a frame words its object."""

    ANY = "any"
    WHEN = "when"
    DATE = "date"
    A = "a"
    ROLE = "role"
    COMMON = "common"
    NUMBER = "number"
    CODE = "code"
    LINK = "link"
    TEXT = "text"
    NAME = "name"
    DEMONYM = "demonym"
    LANGUAGE = "language"
    CATEGORY = "category"
    CURRENCY = "currency"
    FLAG = "flag"
    """The object is true or false, and the frame's own words say which."""

    @property
    def sort(self) -> Sort:
        return _SORTS.get(self) or Sort(self.value)


AS_IT_STANDS: dict[str, Any] = {
    "shape": Shape.OBJECT_FIRST,
    "wording": "as it stands",
    "is_sentence": True,
    "verb": "",
    "slot": Slot.CODE,
}
"""The fields of the frame for a value that is a whole sentence, in any language."""


class Forms(Struct, frozen=True, forbid_unknown_fields=True):
    """A frame, with the forms of it that a language cannot derive."""

    says: str
    many: str = ""
    past: str = ""
    inverse: str = ""
    none: str = ""
    noun: str = ""


class Template(NamedTuple):
    """A frame cut at its terms."""

    lead: str
    between: str
    after: str
    object_first: bool
    subject_kind: Kind | None
    object_kind: Kind | None
    slot: Slot
    unit: str


class Hole(NamedTuple):
    role: str
    kind: Kind | None
    slot: Slot
    unit: str


class Stretch(NamedTuple):
    """A part of a sentence. One that is not required is said only if all its holes are filled."""

    required: bool
    pieces: tuple[str | Hole, ...]


_SORTS = {
    Slot.CURRENCY: Sort.NAME,
    Slot.WHEN: Sort.DATE,
    Slot.A: Sort.CLASS,
    Slot.COMMON: Sort.CONCEPT,
    Slot.NUMBER: Sort.AMOUNT,
    Slot.DEMONYM: Sort.COUNTRY,
}
_TERM = lazy_pattern(r"\{([so])(?::([a-z]+)(?: ([^{}]+))?)?\}")
_ROLE = lazy_pattern(r"\{[so]")
_KINDS = {kind.value: kind for kind in Kind}
_SLOTS = {slot.value: slot for slot in Slot if slot not in (Slot.ANY, Slot.FLAG)}
SPECS = (*_KINDS, *_SLOTS)
_HOLE = lazy_pattern(r"\{(\w+)(?::([a-z]+)(?: ([^{}]+))?)?\}")
_OPTIONAL = lazy_pattern(r"\[([^\[\]]*)\]")


def is_sentence(template: str) -> bool:
    """Has it roles other than a subject and an object?"""
    return any(hole[1] not in ("s", "o") for hole in _HOLE.finditer(template))


def parse_sentence(template: str) -> list[Stretch]:
    """Read `{s} weighed {mass:number kilogram}[ {day:when}]`. A fault is a ValueError that says what is wrong."""
    template = " ".join(template.split()).removesuffix(".")
    if set("{}[]") & set(_HOLE.sub("", _OPTIONAL.sub(r"\1", template))) or not template.isprintable():
        raise ValueError("braces and square brackets must come in pairs, and square brackets cannot nest")
    parts = enumerate(_OPTIONAL.split(template))
    return [Stretch(not at % 2, tuple(_pieces(part))) for at, part in parts if part]


def _pieces(text: str) -> Iterator[str | Hole]:
    start = 0
    for hole in _HOLE.finditer(text):
        yield text[start : hole.start()]
        yield Hole(hole[1], _KINDS.get(hole[2]), _SLOTS.get(hole[2], Slot.ANY), hole[3] or "")
        start = hole.end()
    yield text[start:]


def parse_template(template: str) -> Template:
    """Read a frame such as `{s:person} was born in {o:place}`. A fault is a ValueError that says what is wrong."""
    template = " ".join(template.split()).removesuffix(".")
    terms = list(_TERM.finditer(template))
    if {"{", "}"} & set(_TERM.sub("", template)) or not template.isprintable():
        raise ValueError("braces may hold only s or o, with a kind or a slot, as in {s} and {o:place}")
    if sorted(term[1] for term in terms) not in (["s"], ["o", "s"]):
        raise ValueError("a frame needs {s} once, and {o} once unless it words a true or false value")
    valueless = len(terms) == 1
    specs = {term[1]: (term[2], term[3]) for term in terms}
    subject_kind, (spec, unit) = specs["s"][0], specs.get("o", (None, None))
    if subject_kind and subject_kind not in _KINDS:
        raise ValueError(f"{subject_kind!r} is no kind; the kinds are {', '.join(_KINDS)}")
    if spec and spec not in _KINDS and spec not in _SLOTS:
        raise ValueError(f"{spec!r} is no kind or slot; choose from {', '.join([*_KINDS, *_SLOTS])}")
    if unit and spec != Slot.NUMBER:
        raise ValueError("only {o:number} takes a unit")
    first, last = terms[0], terms[-1]
    return Template(
        template[: first.start()],
        template[first.end() :] if valueless else template[first.end() : last.start()],
        "" if valueless else template[last.end() :],
        first[1] == "o",
        _KINDS.get(subject_kind),
        _KINDS.get(spec),
        Slot.FLAG if valueless else _SLOTS.get(spec, Slot.ANY),
        unit or "",
    )


def exchanged(template: str) -> str:
    """With the subject as the object and the object as the subject."""
    return _ROLE.sub(lambda term: "{o" if term[0] == "{s" else "{s", template)
