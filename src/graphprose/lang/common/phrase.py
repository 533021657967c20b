"""Noun phrases and clauses as records, whose parts stay apart until a grammar inflects and orders them."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from graphprose.facts.values import Facts

SPACE = "\x1f"
"""A space inside the data's own words, so that no rule of contraction or elision can match there."""
COMMA = "\x1e"
"""A comma that closes an insertion, and gives way to any other punctuation."""


def sealed(text: str) -> str:
    return text.replace(" ", SPACE)


class Word(NamedTuple):
    """A noun with any adjectives and complements, as a dictionary lists it."""

    text: str
    gender: str = ""
    """`m`, `f` or `n`. Empty if it is not known, and then the noun can take no article."""
    plural: str = ""
    """Empty if the grammar has to derive it."""
    is_plural: bool = False


class Link(NamedTuple):
    """What ties a phrase to its clause: `an+A` is the preposition "an" with the mark A. A grammar defines its marks."""

    word: str = ""
    mark: str = ""

    @staticmethod
    def of(written: str) -> "Link":
        word, _, mark = written.partition("+")
        return Link(word, mark)


NO_LINK = Link()


class Agreement(NamedTuple):
    gender: str = ""
    plural: bool = False
    is_person: bool = False
    is_borrowed: bool = False
    """The gender is not that of its name, but of the noun that the text has called it by."""


class Determiner(Enum):
    NONE = auto()
    DEFINITE = auto()
    INDEFINITE = auto()
    THIS = auto()
    ANOTHER = auto()
    POSSESSIVE = auto()
    """It belongs to its `owner`."""
    WHOSE = auto()
    PRONOUN = auto()
    """The whole phrase is a personal pronoun."""
    WHO = auto()
    """The whole phrase is a relative pronoun."""


class Phrase(Struct, gc=False):
    text: str
    """Already in the plural, if `plural`."""
    facts: Facts = ()
    determiner: Determiner = Determiner.NONE
    gender: str = ""
    plural: bool = False
    is_common: bool = False
    """Its text is a noun of the language, which may inflect. Any other text has to stay as it is."""
    is_place: bool = False
    is_person: bool = False
    is_role: bool = False
    """It says what someone does, as "teacher" does, for which many languages use no article."""
    ordinal: int = 0
    adjective: str = ""
    """As a dictionary lists it."""
    adjective_facts: Facts = ()
    owner: Agreement = Agreement()
    before: str = ""
    """Finished words between its preposition and its determiner: "about "."""
    after: str = ""
    """Finished words that follow it."""
    is_adverbial: bool = False
    """It has a preposition of its own, as "before 1900" has, and takes no link."""
    is_implied: bool = False
    """A subject so plain that what it has needs no possessive: "the capital is Lima"."""
    repeats: bool = False
    """A subject whose sentence would open with the same words as the one before."""


class Predicate(Struct, gc=False):
    """A clause without its subject. Each part is finished, and has no spaces at its ends."""

    verb: str
    before: str
    """The frame's words between the verb and the link."""
    objects: str
    """With their link."""
    after: str
    bounded: Mapping[str, str]
    """As its frame's."""
    time: str = ""
    also: str = ""
    details: str = ""
    """Qualifiers that continue the clause: "as guitarist"."""
    closing: str = ""
    """Brackets and relative clauses, with the space or the comma that opens them."""


class Parts(NamedTuple):
    """A noun phrase, cut around its head."""

    modifiers: tuple[str, ...]
    """The adjectives and ordinals before the head."""
    head: str
    rest: str
    """With the space or the comma that opens it."""
