"""JSON Lines: `{"id": "1", "triples": [["Alan_Bean", "birthPlace", "Wheeler,_Texas"]]}` on each line."""

import os
import re
from collections.abc import Iterator
from typing import TypeVar

import msgspec

from graphprose.errors import InputError
from graphprose.readers.entry import Entry
from graphprose.readers.faults import Faults
from graphprose.readers.limits import LONGEST_LITERAL, too_long
from graphprose.readers.source import Source

Record = TypeVar("Record")
_SHAPE = 'Each line must be one record, such as {"id": "1", "triples": [["Bo", "birthPlace", "Oslo"]]}'


class _Record(msgspec.Struct):
    triples: list[tuple[msgspec.Raw, msgspec.Raw, msgspec.Raw]]
    id: str | int | None = None
    text: str | None = None
    references: tuple[str, ...] = ()
    category: str | None = None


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


def read_jsonl(source: Source | str | os.PathLike[str], faults: Faults | None = None) -> Iterator[Entry]:
    """One entry a line. Its ID defaults to the line number, and `text` and `references` are its references."""
    source, faults = Source.at(source), faults or Faults()
    is_document = re.match(rb"\s*(?:\[\s*\{|\{[ \t\r]*\n)", source.head())
    for number, record in _listed(source) if is_document else decode_lines(source, _Record, _SHAPE, faults):
        try:
            triples = tuple((term_text(s), term_text(p), object_text(o)) for s, p, o in record.triples)
        except (ValueError, msgspec.DecodeError) as error:
            faults.report(InputError(str(error), source.name, None if is_document else number, remedy=_SHAPE))
            continue
        references = record.references if record.text is None else (record.text, *record.references)
        yield Entry(str(number if record.id is None else record.id), triples, references, record.category)


def _listed(source: Source) -> Iterator[tuple[int, _Record]]:
    """The records of an ordinary JSON document: a list of them, or one laid out over many lines."""
    try:
        records = msgspec.json.decode(source.read_text(), type=list[_Record] | _Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(str(error), source.name, remedy=_SHAPE) from error
    return enumerate(records if isinstance(records, list) else [records], 1)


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
