"""What the rest of graphprose may ask of a language. A language meets each protocol with one module."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from graphprose.facts import Span
from graphprose.facts.kinds import Gender
from graphprose.planning.plans import Frame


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


class Claim(NamedTuple):
    """A clause of a text."""

    span: Span
    sentence: Span
    words: str
    """As a sentence, with the subject that it shares with another clause."""
    resolved: str
    """The same, with names in place of a pronoun that opens it, and of a phrase such as "the film"."""


class Claims(Protocol):
    def claims(self, text: str, names: Sequence[Span], classes: Sequence[tuple[str, str]] = ()) -> Iterator[Claim]:
        """In order. None is cut inside one of `names`. `classes` pairs names with what they are."""


class When(Enum):
    NOW = auto()
    SO_FAR = auto()
    OVER = auto()
    EVENT = auto()
    TO_COME = auto()


class Verb(NamedTuple):
    start: int
    when: When
    base: str
    is_bare: bool = False
    """It is a past form with no auxiliary."""
    is_emphatic: bool = False
    """It insists that something is over, as "used to" does."""


class Grounds(NamedTuple):
    """What a fact itself shows of when it holds."""

    predicate: str
    """Its words."""
    others: str
    """Those of all its subject's predicates, and of the values that are common words."""
    is_guess: bool
    """No vocabulary gives the predicate's meaning."""
    is_figure: bool
    is_over: bool
    """It is dated, or its subject has ended."""
    has_passed: bool
    """It suits the past and the present alike."""


class Verbs(Protocol):
    def of(self, span: Span) -> Verb | None:
        """The verb that the object at `span` belongs to."""


class Tenses(Protocol):
    def verbs(self, text: str, objects: Sequence[Span]) -> Verbs:
        """The verbs of a text, outside the spans of its facts' objects."""

    def clash(self, frame: Frame, verb: Verb, has_passed: bool) -> bool:
        """Whether a text's verb and a plan's inflected frame disagree on when a fact holds.

        A fact that `has_passed` suits the past and the present alike.
        """

    def contradicts(self, frame: Frame, verb: Verb, sentence: str, grounds: Grounds) -> bool:
        """The same, but only where the fact shows its time. Elsewhere the plan's tense is one choice among several."""

    def reverses(self, frame: Frame, before: str) -> bool:
        """Whether the words `before` a value have the frame's verb in the other voice, so that roles are exchanged."""


class Fidelity(Protocol):
    """What it takes to hold a rewording to its draft. `en/fidelity.toml` explains the lists."""

    PRONOUNS: dict[Gender, frozenset[str]]
    RELATED: str
    NAMELESS_SUBJECT: str
    UNSPECIFIED: str
    UNSPECIFIED_DATE: str

    def listed(self, section: str, name: str) -> frozenset[str]:
        """Any other of its lists."""

    def pattern(self, section: str, name: str) -> re.Pattern[str]: ...

    def bare_statement(self, subject: str, predicate: str, value: str) -> str:
        """A sentence for a fact that the grammar would skip."""

    def with_plain_sums(self, text: str) -> str:
        """With each sum of money in one form."""

    def as_unspecified(self, text: str) -> str:
        """The grammar's sentence for an unknown value, as it reads for one that was only not given."""

    def without_filler(self, text: str, filler: str) -> str:
        """Without this word, and with any article before it made to fit the next."""

    def without_last_article(self, text: str) -> str:
        """Without the definite article, if one ends it."""

    def made_unique(self, draft: str, text: str) -> Iterator[str]:
        """The nouns of which the draft lists some, and the text says that there is one."""

    def made_countable(self, draft: str, text: str) -> Iterator[str]:
        """The mass nouns of the draft to which the text gives an indefinite article."""

    def used_as_things(self, text: str, properties: Sequence[str]) -> Iterator[str]:
        """The properties that stand where a value should, as in "its director is a cast member"."""

    def counted_noun(self, following: str) -> tuple[str, str] | None:
        """The noun that these words after a number open with, as written and in the singular."""

    def opening(self, sentence: str) -> str:
        """The first word of its subject, with any article."""

    def without_possessive(self, word: str) -> str: ...

    def date_words(self, iso: str) -> str | None: ...
