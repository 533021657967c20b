"""A text with its links to Wikidata, whichever data set it came from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from graphprose.facts import Span

DATE = "XMLSchema#dateTime"


class Mention(NamedTuple):
    start: int
    end: int
    id: str
    """An item, a property or `DATE`."""
    is_pronoun: bool = False


class Relation(NamedTuple):
    """A property that has no words of its own in the text."""

    id: str
    ends: tuple[Mention, Mention]


class Document(Struct, kw_only=True):
    id: str = ""
    title: str = ""
    text: str = ""
    sentences: Sequence[Span] = ()
    mentions: Sequence[Mention] = ()
    relations: Sequence[Relation] = ()
    labels: Mapping[str, str] = {}
    """The names that the data set gives to IDs."""


class Link(NamedTuple):
    id: str
    surface: str
    """Its words in the sentence. A `Relation` has none."""


class Sentence(Struct, array_like=True):
    document: str
    text: str
    links: list[Link]
