"""A reader for LlamaIndex."""

from collections.abc import Iterator
from typing import Any

from graphprose.api.say import say
from graphprose.errors import needs_extra
from graphprose.loaders.passages import passages
from graphprose.readers.dispatch import Input

with needs_extra("llamaindex", "the LlamaIndex reader"):
    from llama_index.core.readers.base import BaseReader
    from llama_index.core.schema import Document


class GraphproseReader(BaseReader):
    """One document for each description, or with `max_chars` for each chunk.

    `options` are those of `graphprose.say`. With `flat`, no metadata is a list.
    """

    def __init__(self, *, flat: bool = False, **options: Any) -> None:
        self._flat, self._options = flat, options

    def lazy_load_data(self, source: Input, extra_info: dict[str, Any] | None = None) -> Iterator[Document]:
        """`extra_info` is more metadata, such as the file details that `SimpleDirectoryReader` passes."""
        for key, text, own in passages(say(source, **self._options), self._flat):
            metadata = {**(extra_info or {}), **own}
            # Left to itself, LlamaIndex would embed the metadata with the text, and send it to the language model.
            yield Document(
                id_=key,
                text=text,
                metadata=metadata,
                excluded_embed_metadata_keys=list(metadata),
                excluded_llm_metadata_keys=[name for name in own if name != "iri"],
            )
