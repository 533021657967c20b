"""Data sets of references."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.facts.labels import primary_language
from graphprose.readers.entry import Entry
from graphprose.readers.formats.jsonl import read_jsonl
from graphprose.readers.formats.rel2text import REL2TEXT, read_rel2text
from graphprose.readers.formats.webnlg import WEBNLG, read_translations
from graphprose.readers.jsonl import decode_lines
from graphprose.readers.registry import format_among
from graphprose.readers.source import Source
from graphprose.readers.texts import TEXT_RECORDS, pairing, plain_lines

File = str | os.PathLike[str]

_COLUMN_NUMBERS = "0\t1"
"""NMV-LS heads its parallel corpora with this line."""
_NOTATION = re.compile(r"[|_{\[]|<\S+>|\w\(|\b[PQ][0-9]+\b|^[\w.:/#-]*[0-9][\w-]*$", re.ASCII)
"""What triples, link rules and IDs have, and prose has not."""
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_SENTENCE_END = re.compile(r"""[.!?…。।؟]["'”’»)]?\s*$""")
_SHAPE = 'Each line must be one record, such as {"id": "1", "references": ["Bo was born in Oslo."]}'


class _References(msgspec.Struct):
    id: str | int | None = None
    text: str | None = None
    references: tuple[str, ...] = ()
    category: str | None = None
    triples: msgspec.Raw = msgspec.Raw()


class Dataset(NamedTuple):
    entries: list[Entry]
    numbered: bool = False
    """The file gives no IDs, so each entry has the number of its place."""
    lang: str | None = None
    """The language that was taken, where the file has several."""


def read_dataset(file: File, lang: str | None = None, texts: Iterable[str] = ()) -> Dataset:
    """WebNLG (a file or a folder), Rel2Text, JSON Lines, or plain text with an entry's references on each line.

    Of WebNLG's references it takes those in `lang`, or else in the language that `texts` are written in.
    """
    if Path(file).is_dir():
        return _read_webnlg(file, str(file), lang, texts)
    source = Source.at(file)
    format = format_among(source, [WEBNLG, REL2TEXT, TEXT_RECORDS])
    if format is WEBNLG:
        return _read_webnlg(source, source.name, lang, texts)
    if format is REL2TEXT:
        return Dataset(list(read_rel2text(source)), numbered=True)
    return _read_records(source) if format else _read_lines(source)


def _read_webnlg(source: File | Source, name: str, lang: str | None, texts: Iterable[str]) -> Dataset:
    found = list(read_translations(source))
    languages = sorted({code for _, each in found for code in each}, key=lambda code: (code != "en", code)) or ["en"]

    def likeness(code: str) -> float:
        theirs = _words(text for _, each in found for text in each.get(code, ()))
        return len(ours & theirs) / (len(ours | theirs) or 1)

    if lang:
        chosen = primary_language(lang)
        if chosen not in languages:
            cause = f"it has no references that are marked as {lang}"
            raise InputError(cause, name, remedy=f"Choose no language, or one of: {', '.join(languages)}.")
    else:
        ours = _words(texts)
        chosen = max(languages, key=likeness)
    entries = [replace(entry, references=each.get(chosen, ())) for entry, each in found]
    return Dataset(entries, lang=chosen if len(languages) > 1 else None)


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text.lower())}


def _read_records(source: Source) -> Dataset:
    source = Source.of(source.read_text(), name=source.name)
    records = list(decode_lines(source, _References, _SHAPE))
    numbered = all(record.id is None for _, record in records)
    if all(record.triples for _, record in records):
        return Dataset(list(read_jsonl(source)), numbered)
    entries = [
        Entry(str(number if r.id is None else r.id), (), (*filter(None, [r.text]), *r.references), r.category)
        for number, r in records
    ]
    return Dataset(entries, numbered)


def _read_lines(source: Source) -> Dataset:
    lines = plain_lines(source)
    rows = [line.split("\t") for line in lines if line != _COLUMN_NUMBERS]
    if any(len(row) > 1 for row in rows):
        rows = _unquoted(rows)
    first = 1 if len(rows) < len(lines) or _starts_with_inputs(rows, source.name) else 0
    return Dataset([Entry(str(number), (), tuple(row[first:])) for number, row in enumerate(rows, 1)], numbered=True)


def _unquoted(rows: list[list[str]]) -> list[list[str]]:
    """A spreadsheet quotes every cell, or those with quotation marks, which it doubles. Other marks are the text's."""
    is_every = all(_QUOTED.fullmatch(cell) for row in rows for cell in row if cell)

    def unquoted(cell: str) -> str:
        found = _QUOTED.fullmatch(cell)
        return found[1].replace('""', '"') if found and (is_every or '""' in found[1]) else cell

    return [list(map(unquoted, row)) for row in rows]


def _starts_with_inputs(rows: list[list[str]], name: str) -> bool:
    """Tabs part an entry's references, but also a parallel corpus's input from its text."""
    filled = [cells for row in rows if (cells := [cell for cell in row if cell.strip()])]

    def is_usual(pattern: re.Pattern[str]) -> bool:
        return 2 * sum(len(row) > 1 and bool(pattern.search(row[0])) for row in filled) > len(filled)

    if is_usual(_NOTATION):
        return True
    if {len(row) for row in filled} == {2} and not is_usual(_SENTENCE_END):
        cause = f"cannot tell whether the first column, as in {filled[0][0][:60]!r}, holds references or inputs"
        remedy = "Save each column of references as a file of its own, and give each to --refs."
        raise InputError(cause, name, remedy=remedy)
    return False


def read_references(files: Sequence[File], lang: str | None, texts: Sequence[str]) -> Dataset:
    """The entries of the first file. Each later file gives further references for the same entries."""
    first, *others = (read_dataset(file, lang, texts) for file in files)
    entries = first.entries
    for file, (other, numbered, _) in zip(files[1:], others, strict=True):
        size = max(_length(entries), _length(other))
        del entries[size:], other[size:]
        if len(other) != len(entries):
            cause = f"it has {len(other):,} entries, but {files[0]} has {len(entries):,}"
            raise InputError(cause, str(file), remedy="Give one line for each entry, empty where it has no reference.")
        given = [None if numbered else entry.id for entry in other]
        places = pairing(given, str(file), [entry.id for entry in entries], str(files[0]), first.numbered)
        entries = [
            replace(entry, references=entry.references + other[at].references)
            for entry, at in zip(entries, places, strict=True)
        ]
    return first._replace(entries=entries)


def _length(entries: Sequence[Entry]) -> int:
    """Without the empty lines at the end."""
    return max((n for n, e in enumerate(entries, 1) if e.triples or any(map(str.strip, e.references))), default=0)


def with_references(entries: Sequence[Entry], name: str) -> list[Entry]:
    """The entries without empty references. Each must keep one, unless it is an empty line at the end."""
    kept = [replace(e, references=tuple(filter(str.strip, e.references))) for e in entries]
    del kept[_length(kept) :]
    remedy = "Give WebNLG XML, Rel2Text JSON, JSON Lines with `references`, or one reference a line."
    if not kept:
        raise InputError("there are no references", name, remedy=remedy)
    for entry in kept:
        if not entry.references:
            raise InputError(f"entry {entry.id} has no reference text", name, remedy=remedy)
    return kept
