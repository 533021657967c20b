"""What the loaders share: a paragraph's text, with a key and metadata for an index."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import msgspec

from graphprose.facts import Paragraph
from graphprose.facts.naming import is_iri


class Passage(NamedTuple):
    key: str
    """Unique among the passages, and the same on every run, so that indexing again replaces and does not add."""
    text: str
    metadata: dict[str, Any]


def passages(paragraphs: Iterable[Paragraph], flat: bool) -> Iterator[Passage]:
    """One for each paragraph that has words. With `flat`, lists are JSON strings, as some vector stores need."""
    # Entries of different files may share an ID, and a store would keep only the last of them.
    seen = Counter[str]()
    for paragraph in paragraphs:
        if not paragraph.text:
            continue
        record = paragraph.to_record()
        metadata = {field: value for field, value in record.items() if field not in ("text", "names")}
        if is_iri(paragraph.id):
            metadata["iri"] = paragraph.id
        if name := paragraph.names.get(paragraph.id):
            metadata["name"] = name
        if flat:
            metadata |= {field: msgspec.json.encode(record[field]).decode() for field in ("facts", "skipped")}
        key = f"{paragraph.id} chunk {paragraph.chunk}" if paragraph.chunk else paragraph.id
        seen[key] += 1
        yield Passage(key if seen[key] == 1 else f"{key} ({seen[key]})", paragraph.text, metadata)
