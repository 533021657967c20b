"""What the rest of graphprose may ask of a language. A language meets each protocol with one module."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from graphprose.facts import Span


class Morphology(Protocol):
    def may_name_class(self, phrase: str) -> bool: ...

    def plural(self, phrase: str) -> str: ...

    def indefinite(self, phrase: str) -> str:
        """With the indefinite article, if the phrase takes one."""


class Stemming(Protocol):
    """Each takes a word in lower case and without accents. What it gives need not be a word."""

    def singular(self, key: str) -> str:
        """What a word shares with its plural and its abbreviation."""

    def root(self, key: str) -> str:
        """What a word shares with those derived from it."""

    def is_ordinary(self, key: str) -> bool:
        """Whether it is a form of a common word, and so need not be a name where it opens a sentence."""


class Boundaries(Protocol):
    def sentences(self, text: str, names: Sequence[Span] = ()) -> list[Span]:
        """The span of each sentence. None ends inside one of `names`."""


def sentence_at(position: int, spans: Sequence[Span]) -> Span:
    return next((span for span in spans if position < span[1]), spans[-1])


class When(Enum):
    NOW = auto()
    SO_FAR = auto()
    OVER = auto()
    EVENT = auto()


class Verb(NamedTuple):
    start: int
    when: When
    base: str


class Verbs(Protocol):
    def of(self, span: Span) -> Verb | None:
        """The verb that the object at `span` belongs to."""


class Tenses(Protocol):
    TIMELESS: frozenset[str]
    """The verbs that mean the same in the present and the past."""

    def verbs(self, text: str, objects: Sequence[Span]) -> Verbs:
        """The verbs of a text, outside the spans of its facts' objects."""

    def is_date(self, words: str) -> bool: ...


class Fidelity(Protocol):
    """What it takes to hold a rewording to its draft. `en/fidelity.toml` explains the lists."""

    MASCULINE: frozenset[str]
    FEMININE: frozenset[str]
    PAIRED: list[frozenset[str]]
    LICENSED: dict[frozenset[str], frozenset[str]]
    UNSPECIFIED: str
    UNSPECIFIED_DATE: str

    def listed(self, section: str, name: str) -> frozenset[str]:
        """Any other of its lists."""

    def pattern(self, section: str, name: str) -> re.Pattern[str]: ...

    def templates(self, section: str, name: str) -> list[str]: ...

    def denials(self, text: str, start: int, end: int) -> Iterator[tuple[Span, list[str]]]:
        """Each verb between `start` and `end`, with the words that would deny it. The commoner ones are repeated."""

    def without_filler(self, text: str, filler: str) -> str:
        """Without this word, and with any article before it made to fit the next."""

    def without_last_article(self, text: str) -> str:
        """Without the definite article, if one ends it."""

    def made_unique(self, draft: str, text: str) -> Iterator[str]:
        """The nouns of which the draft lists some, and the text says that there is one."""

    def counted_noun(self, following: str) -> tuple[str, str] | None:
        """The plural noun that these words after a number open with, as written and in the singular."""

    def qualifiers_end(self, text: str, start: int, end: int) -> int | None:
        """Where the last date or bracket ends between `start` and `end`."""

    def opening(self, sentence: str) -> str:
        """The first word of its subject, with any article."""

    def without_possessive(self, word: str) -> str: ...

    def date_words(self, iso: str) -> str | None: ...
