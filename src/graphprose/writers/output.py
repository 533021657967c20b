"""Where results go: standard output, or a file that appears whole or not at all."""

import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO, TextIO

from graphprose.errors import UsageError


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
    target = path.resolve()
    draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.partial")
    try:
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    except OSError as error:
        if error.filename in (None, str(draft)):
            error.filename = str(path)
        raise
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def text_output(path: Path | None) -> Iterator[TextIO]:
    """UTF-8 text to `path`, or to standard output for `None` and `-`."""
    if path is None or str(path) == "-":
        yield sys.stdout
        sys.stdout.flush()
    else:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as stream:
            yield stream


@contextmanager
def binary_output(path: Path | None) -> Iterator[IO[bytes]]:
    """Bytes to `path`, or to standard output for `None` and `-`."""
    if path is None or str(path) == "-":
        # Under `python -u` the stream is raw, and a raw write may take only part of its bytes without an error.
        is_raw = isinstance(sys.stdout.buffer, io.RawIOBase)
        with open(sys.stdout.fileno(), "wb", closefd=False) if is_raw else nullcontext(sys.stdout.buffer) as stream:
            yield stream
            stream.flush()
    else:
        with replacing(path) as draft, draft.open("wb") as stream:
            yield stream
