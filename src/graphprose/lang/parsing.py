"""What the checker gives a language's parser, and what it gets back. `lang/en/parsing/` is the example to follow.

The checker finds where a text names things and values. The parser knows the syntax: it says which facts a sentence
states of them, and whether any word is left over.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from graphprose.facts import Role
from graphprose.facts.kinds import Gender, Kind

Things = frozenset[int]
"""Things, by their places in a list."""


class Token(NamedTuple):
    word: str
    """A word in lower case, a sign, or the words of a mention with spaces between them."""
    things: Things = frozenset()
    """What it mentions, if anything."""
    inner: Things = frozenset()
    """What a part of it mentions, as a date does its year."""


class Thing(NamedTuple):
    """A subject or a value. Those that read alike are one."""

    kind: Kind | None
    is_figure: bool
    """It is an amount or a date, of which nothing more can be said."""
    name: str
    gender: Gender | None = None


class Wording(NamedTuple):
    """What is known of how a predicate is said."""

    frames: tuple[str, ...]
    """In the notation of lexicons."""
    senses: tuple[str, ...]
    name: tuple[str, ...]


class Relation(NamedTuple):
    subject: int
    value: int | None
    """None if the frame says the value itself, as "is not retired" does."""
    wording: Wording
    is_over: bool = False
    """It has ended, or its subject is dead or gone."""
    dates: tuple[tuple[Role, int], ...] = ()
    """The things that are its start, its end or its moment. They must be said with it."""


class Parse(NamedTuple):
    stated: Collection[int]
    """Relations, by their places."""
    unplaced: Sequence[int]
    """Tokens, by their places. If there are any, the sentence states nothing for sure."""
    denies: bool = False
    """It would state facts, but for a word that denies them."""


class Parser(Protocol):
    """Reads the sentences of one text in order, since a pronoun depends on those before."""

    def read(self, sentence: Sequence[Token]) -> Parse: ...

    @property
    def topic(self) -> Things:
        """What a pronoun would stand for in the next sentence."""

    def pass_over(self, topic: Things) -> None:
        """Take note of a sentence about this, which need not be read."""


class Parsing(Protocol):
    def parser(self, things: Sequence[Thing], relations: Sequence[Relation]) -> Parser: ...
