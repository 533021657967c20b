"""A triple as five strings, which are cheap to sort, to send to a worker and to keep in a table."""

from collections.abc import Iterator
from typing import Any

import msgspec

Row = tuple[str, str, str, str, str]
"""Subject, predicate, object, the object's tag, and the graph or "". A blank node starts with `_:`."""

NODE = ""
BLANK = "_"
CELL = "?"
"""From a table, so perhaps a thing and perhaps a value."""
TEXT = '"'
LANGUAGE = "@"
"""Followed by the language."""
TYPED = "^"
"""Followed by the datatype."""
QUOTED = "<"
"""The object is `[subject, predicate, object, tag]` in JSON."""
WITHHELD = "-"
"""The row had an excluded end date. It is no fact, and is kept only so that what it ended stays in the past."""
PAST = "past"
"""The object of such a row."""
POINTERS = (NODE, BLANK, CELL)
PART = "_:<"
"""Goes before the ID of a node that is gathered as a blank node is. No other label of one starts so."""

BASE = "https://relative.invalid/"
"""What relative IRIs are resolved against, in place of the file's own path. No output shows it."""
DOCUMENT = "document"
"""What `<>` is called when only one file is read."""

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
REIFIES = RDF + "reifies"

Triple = list[Any]
"""A quoted triple: subject, predicate, object and tag, where the object is another `Triple` if the tag is QUOTED."""


def quote(triple: Triple) -> str:
    return msgspec.json.encode(triple).decode()


def unquote(text: str) -> Triple:
    return msgspec.json.decode(text, type=list)


def quoted_levels(triple: Triple) -> Iterator[Triple]:
    """A quoted triple and those inside it."""
    yield triple
    while triple[3] == QUOTED:
        yield (triple := triple[2])


def quoted_nodes(text: str) -> Iterator[str]:
    """Every node and predicate that a quoted triple mentions."""
    for subject, predicate, value, tag in quoted_levels(unquote(text)):
        yield from (subject, predicate, value) if tag in POINTERS else (subject, predicate)


def blanks_under(row: Row) -> list[str]:
    """The blank nodes that a row points at."""
    if row[3] == QUOTED:
        return [node for node in quoted_nodes(row[2]) if node.startswith("_:")]
    return [row[2]] if row[3] == BLANK else []


def restored(row: Row) -> Row:
    """The row with its parts under their own IDs."""
    subject, predicate, value, tag, graph = row
    if tag == BLANK and value.startswith(PART):
        value, tag = value.removeprefix(PART), NODE
    return subject.removeprefix(PART), predicate, value, tag, graph


def as_written(iri: str) -> str:
    """A relative IRI made relative again."""
    if not iri.startswith(BASE):
        return iri
    return iri.removeprefix(BASE + DOCUMENT if iri.startswith(f"{BASE}{DOCUMENT}#") else BASE) or "./"
