"""A document loader for LangChain."""

from collections.abc import Iterator
from typing import Unpack

from graphprose.api.options import Options
from graphprose.api.say import Facts
from graphprose.api.verbaliser import Verbaliser
from graphprose.errors import needs_extra
from graphprose.loaders.passages import passages

with needs_extra("langchain", "the LangChain loader"):
    from langchain_core.document_loaders import BaseLoader
    from langchain_core.documents import Document


class GraphproseLoader(BaseLoader):
    """One document for each description, or with `max_chars` for each chunk.

    `source` and `options` are those of `graphprose.say`. With `flat`, no metadata is a list.
    """

    def __init__(self, source: Facts, *, flat: bool = False, **options: Unpack[Options]) -> None:
        self._source, self._flat, self._verbaliser = source, flat, Verbaliser(**options)

    def lazy_load(self) -> Iterator[Document]:
        for key, text, metadata in passages(self._verbaliser.say(self._source), self._flat):
            # `source` is where LangChain's indexing API and citing chains look for what a document came from.
            yield Document(text, id=key, metadata={"source": metadata["id"], **metadata})
