"""A sense is what a predicate means, in no language. Vocabularies map terms to senses, and languages word them."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from graphprose.facts.kinds import Kind
from graphprose.facts.values import Form, Unit

TOPICS = """
identity birth origin location making names education career membership leadership content works size parts family
relations awards other sequence death contact identifiers notes""".split()  # noqa: SIM905
"""In the order of a paragraph."""

_TOPIC_WIDTH = 100_000


def topic_rank(topic: str, late: bool = False) -> int:
    """Where a topic starts in a paragraph or, if `late`, a place after all of its senses."""
    return TOPICS.index(topic) * _TOPIC_WIDTH + late * (_TOPIC_WIDTH - 10)


class Sort(StrEnum):
    """What a sense takes as its object."""

    ANY = "any"
    DATE = "date"
    AMOUNT = "amount"
    CLASS = "class"
    ROLE = "role"
    """A class of people, such as singers."""
    CONCEPT = "concept"
    """Something that a common noun names, such as jazz."""
    COUNTRY = "country"
    LANGUAGE = "language"
    CATEGORY = "category"
    NAME = "name"
    CODE = "code"
    LINK = "link"
    TEXT = "text"
    FLAG = "flag"


class Look(NamedTuple):
    """What a guess at a name's meaning depends on: `opened` means one thing with a date and another with a name."""

    form: Form
    coded: bool = False
    """It may be a code: a whole number, or a duration such as P3M that has no datatype."""
    past: bool = False
    """A date that has passed, or a number that could be its year."""
    holds: bool = True
    """For a flag."""


class Parameter(NamedTuple):
    """A role of a sense that has several beside its subject."""

    role: str
    required: bool
    takes: "Sense"
    """The role as if it were the object of a sense of its own."""


class Sense(Struct, frozen=True, eq=False):
    id: str
    """Empty if it is a guess from the predicate's name."""
    topic: str = "other"
    rank: int = 0
    """Its weight, as a place in the paragraph: the lower, the sooner it is said."""
    subject_kind: Kind | None = None
    object_kind: Kind | None = None
    sort: Sort = Sort.ANY
    unit: Unit | None = None
    """The unit of a number that has none of its own."""
    event: str = ""
    """Senses that place and date the same event share this."""
    ends: bool = False
    """It shows that its subject is dead or gone."""
    lasting: bool = False
    """It outlasts a career, as fame does."""
    classifies: bool = False
    """It says what its subject is."""
    parameters: tuple[Parameter, ...] = ()
    words: tuple[str, ...] = ()
    """The name of the predicate that has this sense."""
    label: str = ""
    """That predicate's label, where the text is not English and the label is in its language."""
    general: "Sense | None" = None
    """The predicate's most general sense, if it has one and this is another."""
    is_exact: bool = False
    """The predicate was found by its IRI, so its general sense holds even of a value that does not fit it."""
    look: Look | None = None
    """For a guess: what it was made for."""
