"""Entity JSON as a stream: bare, wrapped in an API answer, JSON Lines or a dump's array, indented or not."""

import lzma
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

import msgspec

from graphprose.errors import InputError
from graphprose.wikidata.model import Heading

H = TypeVar("H", bound=Heading)
OnBad = Callable[[InputError], None]

_MALFORMED = "Repair the entity, or pass --skip-bad to leave it out."
_TRUNCATED = "Download the file again, or pass --skip-bad to use the entities that are whole."

_TOKENS = re.compile(rb'"(?:[^"\\]|\\.)*+"|[][{}]|[^][{}\s,"]+')
_BYTE = re.compile(r" \(byte (\d+)\)")


def read_entities(
    lines: Iterable[bytes], source: str, shape: type[H], on_bad: OnBad | None = None
) -> Iterator[tuple[int, H]]:
    """Each entity with the line that it starts on. A fault is raised, or passed to `on_bad` if there is one."""
    decode = msgspec.json.Decoder(shape, strict=False).decode
    unreadable_line = None
    try:
        for line, text in _documents(_numbered(lines, source), source):
            try:
                document = decode(text)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
                unreadable_line = line
                report(_malformed(error, text, source, line), on_bad)
                continue
            wrapped = document.entities
            for entity in wrapped.values() if isinstance(wrapped, dict) else [document] if wrapped is None else wrapped:
                if entity.id:
                    yield line, entity  # type: ignore[misc]
                else:
                    report(malformed('it has no "id"', source, line), on_bad)
    except _Truncated as error:
        # A cut in the middle of a line has been counted already.
        if error.line != unreadable_line:
            report(error, on_bad)


def malformed(cause: str, source: str, line: int) -> InputError:
    return InputError(f"malformed entity: {cause}", source, line, remedy=_MALFORMED)


def report(error: InputError, on_bad: OnBad | None) -> None:
    if on_bad is None:
        raise error
    on_bad(error)


class _Truncated(InputError):
    pass


def _malformed(error: Exception, text: bytes, source: str, line: int) -> InputError:
    cause = str(error)
    if "truncated" in cause:
        return InputError("the entity is truncated", source, line, remedy=_TRUNCATED)
    if offset := _BYTE.search(cause):
        line += text.count(b"\n", 0, int(offset[1]))
    return malformed(_BYTE.sub("", cause), source, line)


def _numbered(lines: Iterable[bytes], source: str) -> Iterator[tuple[int, bytes]]:
    number = 0
    try:
        for number, line in enumerate(lines, 1):
            yield number, (line.removeprefix(BOM_UTF8) if number == 1 else line).strip()
    except (EOFError, OSError, zlib.error, lzma.LZMAError, InputError) as error:
        cause = error.cause if isinstance(error, InputError) else f"the file is truncated or damaged ({error})"
        raise _Truncated(cause, source, number + 1, remedy=_TRUNCATED) from error


def _documents(lines: Iterator[tuple[int, bytes]], source: str) -> Iterator[tuple[int, bytes]]:
    head: list[tuple[int, bytes]] = []
    try:
        head.extend(islice(lines, 4))
    except _Truncated:
        yield from ((number, line.removesuffix(b",")) for number, line in head if _is_whole_entity(line))
        raise
    split = _split_lines if any(_is_whole_entity(line) for _, line in head) else _split_brackets
    yield from split(chain(head, lines), source)


def _is_whole_entity(line: bytes) -> bool:
    try:
        heading = msgspec.json.decode(line.removesuffix(b","), type=Heading)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return False
    return bool(heading.id and heading.labels) or heading.entities is not None or b'"claims"' in line


def _split_lines(lines: Iterable[tuple[int, bytes]], source: str) -> Iterator[tuple[int, bytes]]:
    """The layout of dumps and JSON Lines, where a broken entity cannot spoil the next."""
    in_array, last = False, 0
    for number, line in lines:
        if line.startswith(b"["):
            in_array, line = True, line[1:].lstrip()
        if line == b"]" or (in_array and line.endswith(b"}]") and _is_whole_entity(line[:-1])):
            in_array, line = False, line[:-1]
        if line:
            last = number
            yield number, line.removesuffix(b",")
    if in_array:
        raise _Truncated("the dump is truncated: it ends before its closing ]", source, last, remedy=_TRUNCATED)


def _split_brackets(lines: Iterable[tuple[int, bytes]], source: str) -> Iterator[tuple[int, bytes]]:
    """Any other layout: each outermost object, found by counting braces outside strings."""
    depth = first = number = 0
    in_array = False
    parts: list[bytes] = []
    for number, line in lines:
        start = 0
        for token in _TOKENS.finditer(line):
            text = token[0]
            if text == b"{":
                if not depth:
                    first, start = number, token.start()
                depth += 1
            elif depth and text == b"}":
                depth -= 1
                if not depth:
                    yield first, b"\n".join([*parts, line[start : token.end()]])
                    parts = []
            elif not depth and text in (b"[", b"]"):
                in_array = text == b"["
            elif not depth:
                yield number, line[token.start() :]
                break
        if depth:
            parts.append(line[start:])
    if depth or in_array:
        cause = f"it ends inside the entity that starts on line {first}" if depth else "it ends before its closing ]"
        raise _Truncated(f"the file is truncated: {cause}", source, number, remedy=_TRUNCATED)
