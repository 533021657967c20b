"""JSON Lines: `{"id": "1", "triples": [["Alan_Bean", "birthPlace", "Wheeler,_Texas"]]}` on each line."""

import os
import re
from collections.abc import Iterator

import msgspec

from graphprose.errors import InputError
from graphprose.readers.entry import Entry
from graphprose.readers.faults import Faults
from graphprose.readers.format import EntryFormat, Head, Match
from graphprose.readers.jsonl import decode_lines, object_text, term_text
from graphprose.readers.source import Source

_SHAPE = 'Each line must be one record, such as {"id": "1", "triples": [["Bo", "birthPlace", "Oslo"]]}'


class _Record(msgspec.Struct):
    triples: list[tuple[msgspec.Raw, msgspec.Raw, msgspec.Raw]]
    id: str | int | None = None
    text: str | None = None
    references: tuple[str, ...] = ()
    category: str | None = None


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


def _probe(head: Head) -> Match:
    return Match.STRONG.when(head.is_json and re.search(rb'"triples"\s*:', head.start))


FORMATS = (EntryFormat(name="jsonl", suffixes=("ndjson",), shared_suffixes=("json",), probe=_probe, read=read_jsonl),)
