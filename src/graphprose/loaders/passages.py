"""What the loaders share: a paragraph's text, with a key and metadata for an index."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from uuid import NAMESPACE_URL, uuid5

import msgspec
from msgspec.structs import replace

from graphprose.facts import Paragraph
from graphprose.facts.naming import is_iri


class Passage(NamedTuple):
    key: str
    """A UUID, as some stores demand, made from the whole record.

    Indexing again adds nothing, and two files that both have an entry 1, or one IRI, do not replace each other's.
    """
    text: str
    metadata: dict[str, Any]


def passages(paragraphs: Iterable[Paragraph], flat: bool) -> Iterator[Passage]:
    """One for each paragraph that has words. With `flat`, lists are JSON strings, as some vector stores need."""
    # Some stores refuse a batch that has a key twice.
    seen = set()
    for paragraph in paragraphs:
        record = replace(paragraph, origin=None).to_record()
        key = uuid5(NAMESPACE_URL, msgspec.json.encode(record, order="sorted").decode())
        if not paragraph.text or key.int in seen:
            continue
        seen.add(key.int)
        metadata = {field: value for field, value in record.items() if field not in ("text", "names")}
        if is_iri(paragraph.id):
            metadata["iri"] = paragraph.id
        if name := paragraph.names.get(paragraph.id):
            metadata["name"] = name
        if flat:
            metadata |= {field: msgspec.json.encode(record[field]).decode() for field in ("facts", "skipped")}
        yield Passage(str(key), paragraph.text, metadata)
