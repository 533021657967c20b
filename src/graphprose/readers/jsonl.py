"""Decoding JSON Lines, and the terms in its records."""

from collections.abc import Iterator
from typing import TypeVar

import msgspec

from graphprose.errors import InputError
from graphprose.readers.faults import Faults
from graphprose.readers.limits import LONGEST_LITERAL, too_long
from graphprose.readers.source import Source

Record = TypeVar("Record")


def decode_lines(
    source: Source, shape: type[Record], remedy: str, faults: Faults | None = None
) -> Iterator[tuple[int, Record]]:
    """Each line that is not empty, with its number, decoded and validated as `shape`."""
    decoder, faults = msgspec.json.Decoder(shape), faults or Faults()
    for number, line in source.lines():
        if not line.strip():
            continue
        try:
            record = decoder.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            faults.report(InputError(str(error), source.name, number, remedy=remedy))
        else:
            yield number, record


def object_text(raw: msgspec.Raw) -> str:
    """A missing value is a fact to list as skipped, and no reason to refuse the file."""
    return "" if bytes(raw).replace(b" ", b"") in (b"null", b'""') else term_text(raw)


def term_text(raw: msgspec.Raw) -> str:
    # A number keeps its spelling: decoding would turn 1.50 into 1.5.
    spelt = bytes(raw).decode()
    term = msgspec.json.decode(raw, type=str) if spelt.startswith('"') else spelt
    if spelt.startswith(("[", "{", "null")) or not term.strip():
        raise ValueError(f"a term must be text, a number, true or false, not {spelt[:40]}")
    if len(term) > LONGEST_LITERAL:
        raise ValueError(too_long("").cause)
    return term
