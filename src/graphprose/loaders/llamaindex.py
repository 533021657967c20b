"""A reader for LlamaIndex."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, Any, Protocol, Unpack

from graphprose.api.options import Options, several
from graphprose.api.say import Facts
from graphprose.api.verbaliser import Verbaliser
from graphprose.errors import InputError, UsageError, needs_extra
from graphprose.loaders.passages import passages
from graphprose.readers.source import Source

with needs_extra("llamaindex", "the LlamaIndex reader"):
    from llama_index.core.readers.base import BaseReader
    from llama_index.core.schema import Document


class FileSystem(Protocol):
    """As fsspec's are."""

    def open(self, path: str, mode: str) -> IO[bytes]: ...


class GraphproseReader(BaseReader):
    """One document for each description, or with `max_chars` for each chunk.

    `options` are those of `graphprose.say`. With `flat`, no metadata is a list.
    """

    def __init__(self, *, flat: bool = False, **options: Unpack[Options]) -> None:
        self._flat, self._verbaliser = flat, Verbaliser(**options)

    def lazy_load_data(
        self, source: Facts, extra_info: dict[str, Any] | None = None, fs: FileSystem | None = None
    ) -> Iterator[Document]:
        """`SimpleDirectoryReader` passes a file's details as `extra_info`, and its file system as `fs`."""
        with ExitStack() as files:
            if fs is not None:
                source = [_opened(path, fs, files) for path in several(source)]
            yield from self._documents(source, extra_info)

    def _documents(self, source: Facts, extra_info: dict[str, Any] | None) -> Iterator[Document]:
        for key, text, own in passages(self._verbaliser.say(source), self._flat):
            metadata = {**(extra_info or {}), **own}
            # Left to itself, LlamaIndex would embed the metadata with the text, and send it to the language model.
            yield Document(
                id_=key,
                text=text,
                metadata=metadata,
                excluded_embed_metadata_keys=list(metadata),
                excluded_llm_metadata_keys=[name for name in own if name != "iri"],
            )


def _opened(path: Any, fs: FileSystem, files: ExitStack) -> Source:
    if not isinstance(path, str | os.PathLike):
        raise UsageError("with `fs`, give the path of a file on that file system, or a list of them.")
    name = os.fspath(path)
    try:
        return Source(files.enter_context(fs.open(name, "rb")), name)
    except OSError as error:
        raise InputError(f"the file system cannot open it: {error!r}", name, remedy="Check the path.") from error
