"""Where input comes from: a file, a pipe, or bytes in memory, compressed or not."""

import codecs
import io
import os
import re
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import IO, Any

from graphprose.errors import InputError
from graphprose.lazy_patterns import lazy_pattern
from graphprose.overwriting import STANDARD_INPUT, note_input
from graphprose.readers.compression import SIGNATURE_BYTES, SUFFIXES, compressed_stream, compression_of

HEAD_BYTES = 1 << 16
_UNDECODED = lazy_pattern("[\udc80-\udcff]")
SAVE_AS_UTF8 = "Save the file as UTF-8."


class Source:
    """One input. A source made from text or bytes never opens a path or a URL."""

    def __init__(self, content: Path | bytes | IO[bytes], name: str, format: str | None = None) -> None:
        self.name, self.format = name, format
        self._content = content
        self._head: bytes | None = None
        self._copy: IO[bytes] | None = None

    @classmethod
    def at(cls, path: "str | os.PathLike[str] | Source", format: str | None = None) -> "Source":
        """The file at `path`, or standard input for `-`."""
        if isinstance(path, Source):
            return path
        if str(path) == "-":
            note_input(STANDARD_INPUT)
            return cls(sys.stdin.buffer, "standard input", format)
        name, file = os.fspath(path), Path(path)
        if re.match(r"\w+://", name):
            raise InputError("graphprose reads files, not URLs", name, remedy="Download it, and give its path.")
        if not os.path.exists(file):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            remedy = "For the content itself, use Source.of(text, format)." if "\n" in name else "Check the path."
            raise InputError("no such file", name.strip().partition("\n")[0][:300], remedy=remedy)
        if file.is_dir():
            raise InputError("this is a folder", name, remedy=f"Name the files in it, as in {file / '*.ttl'}")
        return cls(file if file.is_file() else file.open("rb"), name, format)

    @classmethod
    def of(cls, content: str | bytes, format: str | None = None, name: str = "input") -> "Source":
        """Text or bytes that are the input itself."""
        return cls(content.encode(errors="surrogatepass") if isinstance(content, str) else content, name, format)

    @property
    def path(self) -> Path | None:
        """The regular file behind this source, if there is one."""
        return self._content if isinstance(self._content, Path) else None

    @property
    def repeatable(self) -> bool:
        """Whether it can be opened more than once, as a pipe cannot."""
        return isinstance(self._content, Path | bytes)

    @property
    def file_name(self) -> str:
        """The name without its folder or compression suffix."""
        name = PurePath(self.name)
        return name.stem if name.suffix.lower() in SUFFIXES else name.name

    @property
    def suffix(self) -> str:
        """`.ttl` for `data.TTL.gz`."""
        return PurePath(self.file_name).suffix.lower()

    @property
    def compression(self) -> str | None:
        """How this is compressed, if it is a regular file."""
        if self.path is None:
            return None
        with self.path.open("rb") as file:
            return compression_of(file.read(SIGNATURE_BYTES))

    def head(self) -> bytes:
        """The first bytes that `open` gives. Looking at them does not use up a pipe."""
        if self._head is None:
            if self.repeatable or self._copy:
                with self.open() as stream:
                    self._head = stream.read(HEAD_BYTES)
            else:
                with self._explained():
                    stream = _unpacked(self._content)
                    self._head = stream.read(HEAD_BYTES)
                self._content = _put_back(self._head, stream)
        return self._head

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The content, decompressed and without a UTF-8 byte-order mark."""
        with ExitStack() as stack:
            stack.enter_context(self._explained())
            if self._copy:
                yield _unpacked(stack.enter_context(Path(self._copy.name).open("rb")))
            elif isinstance(self._content, Path):
                note_input(self._content)
                yield _unpacked(stack.enter_context(self._content.open("rb")))
            else:
                yield _unpacked(io.BytesIO(self._content) if isinstance(self._content, bytes) else self._content)

    def keep(self) -> None:
        """Copy a pipe to a temporary file, so that it can be opened again."""
        if not (self.repeatable or self._copy):
            self._copy = self._copied()

    @contextmanager
    def as_file(self) -> Iterator[Path]:
        """A path that holds the content, for a library that takes nothing else."""
        if self.path and not self.compression:
            note_input(self.path)
            yield self.path.resolve()
        else:
            with self._copied() as copy:
                yield Path(copy.name)

    def _copied(self) -> IO[bytes]:
        import shutil
        import tempfile

        copy = tempfile.NamedTemporaryFile(prefix="graphprose-")  # noqa: SIM115
        with self.open() as stream:
            shutil.copyfileobj(stream, copy)
        copy.flush()
        return copy

    def read_text(self) -> str:
        return "".join(self.text_lines())

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line with its number, and without its line end."""
        return enumerate((line.removesuffix("\n") for line in self.text_lines()), 1)

    def text_lines(self) -> Generator[str, None, None]:
        """Each line with its line end."""
        with self.open() as stream:
            for number, line in enumerate(io.TextIOWrapper(stream, "utf-8", "surrogateescape"), 1):
                if not line.isascii() and (bad := _UNDECODED.search(line)):
                    raise InputError("this line is not UTF-8", self.name, number, bad.start() + 1, SAVE_AS_UTF8)
                yield line

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:
            near = error.object[max(error.start - 20, 0) : error.end + 20].decode("ascii", "replace")
            raise InputError(f"the text near {near!r} is not UTF-8", self.name, remedy=SAVE_AS_UTF8) from error
        except _Damaged as error:
            cause = f"the compressed data is damaged or cut short ({error})"
            raise InputError(cause, self.name, remedy="Download or compress the file again.") from error


class _Damaged(OSError):
    """Data that cannot be decompressed."""


class _Replay(io.RawIOBase):
    """Bytes that were already taken from a stream, and then the rest of it."""

    def __init__(self, taken: bytes, rest: Any) -> None:
        self._taken, self._read = taken, getattr(rest, "read1", rest.read)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._taken = self._taken[: len(buffer)] or self._read(len(buffer)), self._taken[len(buffer) :]
        buffer[: len(data)] = data
        return len(data)


class _Decompressed(_Replay):
    def readinto(self, buffer: Any) -> int:
        try:
            return super().readinto(buffer)
        except Exception as error:
            # Each decompressor has errors of its own. Only the system's have a number.
            if getattr(error, "errno", None):
                raise
            raise _Damaged(str(error)) from error


def _put_back(taken: bytes, rest: Any) -> IO[bytes]:
    return io.BufferedReader(_Replay(taken, rest), HEAD_BYTES)


def _unpacked(stream: Any) -> IO[bytes]:
    start = stream.read(SIGNATURE_BYTES)
    if compression := compression_of(start):
        stream = io.BufferedReader(_Decompressed(b"", compressed_stream(_put_back(start, stream), "rb", compression)))
        start = stream.read(len(codecs.BOM_UTF8))
    return _put_back(start.removeprefix(codecs.BOM_UTF8), stream)
