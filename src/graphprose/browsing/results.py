"""What an index answers."""

from typing import Any

import msgspec
from msgspec import Struct

from graphprose.facts import Paragraph


class Hit(Struct, frozen=True):
    """A thing that has a page."""

    id: str
    name: str
    classes: list[str]
    summary: str
    """The start of its text, or the words around the match. It is empty if the graph only mentions the thing."""
    incoming: int
    """How many links lead to it."""


class Hits(Struct, frozen=True):
    results: list[Hit]
    total: int
    """A search keeps only its best few hundred. A list with no query is whole."""


class Class(Struct, frozen=True):
    name: str
    count: int


class Link(Struct, frozen=True):
    """What the thing `id` says of another."""

    id: str
    name: str
    text: str


class Links(Struct, frozen=True):
    """The links that lead to one thing through one predicate."""

    relation: str
    """The predicate's name. It is empty for links through an address, a list or another node in between."""
    total: int
    links: list[Link]


class Connection(Struct, frozen=True):
    """A shortest chain between two things. Each of `steps` joins two neighbours in `things`."""

    things: list[Hit]
    steps: list[Link]


class Page(Struct, frozen=True):
    """All that a graph says of one thing."""

    id: str
    name: str
    classes: list[str]
    paragraphs: list[Paragraph]
    """None if the graph only mentions it, and several if several inputs describe it apart."""
    incoming: list[Links]
    things: list[str]
    """The terms in its facts that have pages of their own."""
    class_names: dict[str, str]
    """The terms in its facts that are classes, with the names that they are listed under."""
    aids: list[dict[str, Any]]
    """For each paragraph, the `links` in its text and `other_names` for the terms that the text does not name."""

    def to_record(self) -> dict[str, Any]:
        """The page as `GET /api/entity` gives it."""
        return {
            "id": self.id,
            "name": self.name,
            "classes": self.classes,
            "records": [
                paragraph.to_record() | aids for paragraph, aids in zip(self.paragraphs, self.aids, strict=True)
            ],
            "incoming": msgspec.to_builtins(self.incoming),
            "things": self.things,
            "class_names": self.class_names,
        }
