"""A frame: the clause that words a predicate. docs/lexicon.md describes the notation."""

import re
from enum import StrEnum

from msgspec import Struct

from graphprose.lang.en.kinds import Kind
from graphprose.lang.en.morphology import IRREGULAR_PASTS, VERBS, base_form, is_participle
from graphprose.lang.en.words import ADVERBS, MODALS, PREPOSITIONS, word_set


class Shape(StrEnum):
    VERB = "verb"
    """S plays for O."""
    NOUN = "noun"
    """S's capital is O."""
    OBJECT_FIRST = "object first"
    """O plays for S."""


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
    FLAG = "flag"
    """The object is true or false, and the frame's own words say which."""


class Frame(Struct, frozen=True, eq=False):
    """`verb` and `before` come between the two terms, and `after` follows the second."""

    shape: Shape
    verb: str
    before: str = ""
    after: str = ""
    noun: str = ""
    """What a noun frame's subject has. Another frame may have one too, for a value that is unknown."""
    slot: Slot = Slot.ANY
    unit: str = ""
    subject_kind: Kind | None = None
    object_kind: Kind | None = None
    event: str = ""
    """The words that it shares with other frames of one event: "was born"."""
    wording: str = ""
    """Equal for frames that read alike, whose values can then share a list."""
    classifies: bool = False
    """It says what its subject is: "is a city"."""
    passive: bool = False
    perfect: bool = False
    attribute: bool = False
    """It can become a phrase with "with": "has a population of"."""
    governs: str = ""
    """The words that it shares with frames that differ only in their noun: " belongs to" before "the genus"."""
    topic: str = "other"
    rank: int = 0
    """Its place in a paragraph."""
    ends: bool = False
    only: re.Pattern[str] | None = None
    """The frame suits only an object whose words have a match."""
    datatype: str = ""
    """The frame suits only a number of this XSD type."""
    many: "Frame | None" = None
    past: "Frame | None" = None
    inverse: "Frame | None" = None
    """With the terms' roles exchanged, so that the object is its subject."""
    none: "Frame | None" = None


_TERM = re.compile(r"\{([so])(?::([a-z]+)(?: ([^{}]+))?)?\}")
_OF_FORM = re.compile(r"[Tt]he (.+) of (\{s[^}]*\}) (.+)")
_COPULAS = frozenset(["is", "are", "was", "were", "include", "includes", "included", "has", "have", "had"])
_FUSING = word_set("verbs", "fusing")
_KINDS = {kind.value: kind for kind in Kind}
_SLOTS = {slot.value: slot for slot in Slot if slot not in (Slot.ANY, Slot.FLAG)}


def parse_frame(template: str, valueless: bool = False) -> Frame:
    """Read a frame such as `{s:person} was born in {o:place}`. A fault is a ValueError that says what is wrong."""
    template = " ".join(template.split()).removesuffix(".")
    if of_form := _OF_FORM.fullmatch(template):
        template = f"{of_form[2]}'s {of_form[1]} {of_form[3]}"
    terms = list(_TERM.finditer(template))
    if {"{", "}"} & set(_TERM.sub("", template)) or not template.isprintable():
        raise ValueError("braces may hold only s or o, with a kind or a slot, as in {s} and {o:place}")
    if sorted(term[1] for term in terms) != (["s"] if valueless else ["o", "s"]):
        raise ValueError("it needs {s} once and no {o}" if valueless else "a frame needs {s} once and {o} once")
    if terms[0].start():
        raise ValueError('a frame starts with {s}, with {o}, or with "the ... of {s}"')
    between = template[terms[0].end() :] + " " if valueless else template[terms[0].end() : terms[1].start()]
    after = "" if valueless else template[terms[1].end() :]
    specs = {term[1]: (term[2], term[3]) for term in terms}
    subject_kind, (spec, unit) = specs["s"][0], specs.get("o", (None, None))
    if subject_kind and subject_kind not in _KINDS:
        raise ValueError(f"{subject_kind!r} is no kind; the kinds are {', '.join(_KINDS)}")
    if spec and spec not in _KINDS and spec not in _SLOTS:
        raise ValueError(f"{spec!r} is no kind or slot; choose from {', '.join([*_KINDS, *_SLOTS])}")
    if unit and spec != Slot.NUMBER:
        raise ValueError("only {o:number} takes a unit")
    shape, noun, verb, before = _split(between, object_first=terms[0][1] == "o")
    return build_frame(
        shape,
        verb,
        before.rstrip() if valueless else before,
        after,
        noun=noun,
        slot=Slot.FLAG if valueless else _SLOTS.get(spec, Slot.ANY),
        unit=unit or "",
        subject_kind=_KINDS.get(subject_kind),
        object_kind=_KINDS.get(spec),
    )


def build_frame(
    shape: Shape,
    verb: str,
    before: str = " ",
    after: str = "",
    *,
    noun: str = "",
    slot: Slot = Slot.ANY,
    unit: str = "",
    subject_kind: Kind | None = None,
    object_kind: Kind | None = None,
) -> Frame:
    verbal = shape is Shape.VERB
    words = [*verb.split(), *before.split()]
    core = words[:-1] if words[-1] in PREPOSITIONS else words
    participle = is_participle(before[1:].partition(" ")[0])
    # Types and occupations read alike, and so share "is a writer and a pilot".
    read_as = Slot.A if slot is Slot.ROLE else slot
    return Frame(
        shape,
        verb,
        before,
        after,
        noun,
        slot,
        unit,
        subject_kind,
        object_kind,
        event=" ".join(core) if verbal and not after and core and core[-1] in _FUSING else "",
        wording=f"{shape}|{noun * (not verbal)}|{verb}{before}|{read_as}{unit}|{after}",
        classifies=verbal and read_as is Slot.A and (verb, before, after) == ("is", " ", ""),
        passive=verbal and participle and verb in ("is", "was") and slot is not Slot.FLAG,
        perfect=verbal and participle and verb == "has",
        attribute=verbal and verb == "has" and (before == " " or before.startswith((" a ", " an ", " the "))),
        governs=before.rpartition(" the ")[0] if verbal and not after and slot in (Slot.NAME, Slot.CODE) else "",
    )


def _split(between: str, object_first: bool) -> tuple[Shape, str, str, str]:
    """The shape, noun, verb and remaining words of what stands between a frame's terms."""
    if between.startswith(("'s ", "’s ")) and not object_first:
        words = between[3:].split(" ")
        verbs = [at for at, word in enumerate(words) if at and word in _COPULAS]
        verbs = verbs or [at for at, word in enumerate(words) if at and _is_finite(word)]
        if not verbs:
            raise ValueError('a noun frame needs a verb, as in "{s}\'s capital is {o}"')
        at = verbs[0]
        return Shape.NOUN, " ".join(words[:at]), words[at], " " + " ".join(words[at + 1 :])
    words = between[1:].split(" ")
    if not between.startswith(" ") or len(words) < 2:
        raise ValueError('a verb must follow the first term, as in "{s} plays for {o}"')
    length = 2 if words[0] in ADVERBS and len(words) > 2 else 1
    shape = Shape.OBJECT_FIRST if object_first else Shape.VERB
    return shape, "", " ".join(words[:length]), " " + " ".join(words[length:])


def _is_finite(word: str) -> bool:
    return word in IRREGULAR_PASTS or word in MODALS or word.endswith("ed") or base_form(word) in VERBS
