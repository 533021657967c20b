"""A document loader for LangChain."""

from collections.abc import Iterator
from typing import Any

from graphprose.api.say import say
from graphprose.errors import needs_extra
from graphprose.loaders.passages import passages
from graphprose.readers.dispatch import Input

with needs_extra("langchain", "the LangChain loader"):
    from langchain_core.document_loaders import BaseLoader
    from langchain_core.documents import Document


class GraphproseLoader(BaseLoader):
    """One document for each description, or with `max_chars` for each chunk.

    `source` and `options` are those of `graphprose.say`. With `flat`, no metadata is a list.
    """

    def __init__(self, source: Input, *, flat: bool = False, **options: Any) -> None:
        self._source, self._flat, self._options = source, flat, options

    def lazy_load(self) -> Iterator[Document]:
        for key, text, metadata in passages(say(self._source, **self._options), self._flat):
            # `source` is where LangChain's indexing API and citing chains look for what a document came from.
            yield Document(text, id=key, metadata={"source": metadata["id"], **metadata})
