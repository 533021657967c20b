"""Where results go: standard output, or a file that appears whole or not at all."""

import glob
import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, TypeVar

from graphprose.errors import NothingToWrite, UsageError
from graphprose.overwriting import STANDARD_OUTPUT, note_output
from graphprose.readers.compression import SUFFIXES, compressed_stream
from graphprose.storage.scratch import draft_folder, remove_if_abandoned

Item = TypeVar("Item")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A path beside `path` to write to. It takes the place of `path` only if the block ends well."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Give -o the name of a file.")
    if not path.parent.is_dir():
        raise UsageError(f"cannot write {path}: there is no folder {path.parent}. Create it first.")
    if path.exists() and not path.is_file():
        # A device or a pipe has no old content to protect, and must not be replaced.
        yield path
        return
    note_output(path)
    target = path.resolve()
    # Version 0.1.0 drafted in a bare file.
    for stale in target.parent.glob(f".{glob.escape(target.name[:100])}.{'[0-9a-f]' * 8}.partial"):
        if stale.is_file():
            remove_if_abandoned(stale, stale)
    try:
        with draft_folder(target) as folder:
            # With the target's suffix, it could be found as an input by a search of the folder.
            (draft := folder / "draft").touch()
            if target.exists():
                shutil.copymode(target, draft)
            yield draft
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(target)
    except OSError as error:
        if error.filename is None or ".partial" in str(error.filename):
            error.filename = str(path)
        raise


@contextmanager
def binary_output(path: Path | None) -> Iterator[IO[bytes]]:
    """Bytes to `path`, compressed as its suffix says, or to standard output for `None` and `-`."""
    with ExitStack() as stack:
        stream: IO[bytes]
        if path is None or str(path) == "-":
            note_output(STANDARD_OUTPUT)
            stream = sys.stdout.buffer
            # Under `python -u` the stream is raw, and a raw write may take only part of its bytes without an error.
            if isinstance(stream, io.RawIOBase):
                stream = stack.enter_context(open(sys.stdout.fileno(), "wb", closefd=False))
        else:
            stream = stack.enter_context(stack.enter_context(replacing(path)).open("wb"))
            if compression := SUFFIXES.get(path.suffix.lower()):
                stream = stack.enter_context(compressed_stream(stream, "wb", compression))
        yield stream
        stream.flush()


def at_least_one(items: Iterable[Item], output: Path | None) -> Iterator[Item]:
    """`items`, and then an error if there was none but `None`, so that an empty run replaces no file."""
    found = False
    for item in items:
        found = found or item is not None
        yield item
    if not found:
        raise NothingToWrite(output)
