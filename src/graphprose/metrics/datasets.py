"""Data sets of references, and the groups of their entries that are scored apart."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from graphprose.errors import InputError, UsageError
from graphprose.readers.entry import Entry
from graphprose.readers.jsonl import decode_lines, read_jsonl
from graphprose.readers.rel2text import read_rel2text
from graphprose.readers.source import Source
from graphprose.readers.texts import is_json, plain_lines
from graphprose.readers.webnlg import read_webnlg

File = str | os.PathLike[str]
Groups = dict[str, list[int]]
"""From a group's name to the positions of its entries."""

SEEN, NEW_ENTITIES, NEW_CATEGORIES = "seen", "unseen entities", "unseen categories"
_WEBNLG_TYPES = {"type1": SEEN, "type2": NEW_ENTITIES, "type3": NEW_CATEGORIES}
_SHAPE = 'Each line must be one record, such as {"id": "1", "references": ["Bo was born in Oslo."]}'


class _References(msgspec.Struct):
    id: str | int | None = None
    text: str | None = None
    references: tuple[str, ...] = ()
    category: str | None = None
    triples: msgspec.Raw = msgspec.Raw()


def read_dataset(file: File) -> list[Entry]:
    """WebNLG (a file or a folder), Rel2Text, JSON Lines, or plain text with one reference a line."""
    if Path(file).is_dir():
        return list(read_webnlg(file))
    source = Source.at(file)
    head = b"".join(source.head()[:200].split())
    if source.suffix == ".xml" or head.startswith((b"<?xml", b"<benchmark")):
        return list(read_webnlg(source))
    if head.startswith(b'{"data":['):
        return list(read_rel2text(source))
    return _read_records(source) if is_json(source) else _read_lines(source)


def _read_records(source: Source) -> list[Entry]:
    source = Source.of(source.read_text(), name=source.name)
    records = list(decode_lines(source, _References, _SHAPE))
    if all(record.triples for _, record in records):
        return list(read_jsonl(source))
    return [
        Entry(str(number if r.id is None else r.id), (), (*filter(None, [r.text]), *r.references), r.category)
        for number, r in records
    ]


def _read_lines(source: Source) -> list[Entry]:
    lines = plain_lines(source)
    if all(line.count("\t") == 1 for line in lines if line):
        # A parallel corpus, input then text. NMV-LS heads its files with the column numbers.
        lines = [line.partition("\t")[2] for line in lines if line != "0\t1"]
    return [Entry(str(number), (), (line,)) for number, line in enumerate(lines, 1)]


def read_references(files: Sequence[File]) -> list[Entry]:
    """The entries of the first file. Each later file gives further references for the same entries."""
    entries, *others = map(read_dataset, files)
    for file, other in zip(files[1:], others, strict=True):
        size = max(_length(entries), _length(other))
        del entries[size:], other[size:]
        by_id = {entry.id: entry for entry in other}
        if len(by_id) == len(entries) == len(other) and by_id.keys() == {entry.id for entry in entries}:
            other[:] = [by_id[entry.id] for entry in entries]
        if len(other) != len(entries):
            cause = f"it has {len(other):,} entries, but {files[0]} has {len(entries):,}"
            raise InputError(cause, str(file), remedy="Give one line for each entry, empty where it has no reference.")
        entries = [
            msgspec.structs.replace(entry, references=entry.references + more.references)
            for entry, more in zip(entries, other, strict=True)
        ]
    return entries


def _length(entries: Sequence[Entry]) -> int:
    """Without the empty lines at the end."""
    return max((n for n, e in enumerate(entries, 1) if e.triples or any(map(str.strip, e.references))), default=0)


def with_references(entries: Sequence[Entry], name: str) -> list[Entry]:
    """The entries without empty references. Each must keep one, unless it is an empty line at the end."""
    kept = [msgspec.structs.replace(e, references=tuple(filter(str.strip, e.references))) for e in entries]
    del kept[_length(kept) :]
    remedy = "Give WebNLG XML, Rel2Text JSON, JSON Lines with `references`, or one reference a line."
    if not kept:
        raise InputError("there are no references", name, remedy=remedy)
    for entry in kept:
        if not entry.references:
            raise InputError(f"entry {entry.id} has no reference text", name, remedy=remedy)
    return kept


def novelty_by_types(entries: Sequence[Entry], file: File) -> Groups:
    """Seen and unseen as the WebNLG 2020 challenge lists them, where `test-types.json` lies beside `test.xml`."""
    listing = Path(file).parent / f"{Path(file).stem}-types.json"
    if not listing.is_file():
        return {}
    try:
        types = msgspec.json.decode(Source.at(listing).read_text(), type=dict[str, str])
        return _grouped([_WEBNLG_TYPES[types[entry.id]] for entry in entries], list(_WEBNLG_TYPES.values()))
    except (msgspec.DecodeError, KeyError) as error:
        remedy = 'It must give every entry one of type1, type2 and type3, as in {"Id1": "type1"}'
        raise InputError(f"cannot use the listing of entry types ({error})", str(listing), remedy=remedy) from error


def novelty_by_training(entries: Sequence[Entry], training: Sequence[Entry]) -> Groups:
    """An entry is seen if training has its category or, where there are no categories, all its predicates."""

    def topics(entry: Entry) -> set[str]:
        return {entry.category} if by_category and entry.category else {triple[1] for triple in entry.triples}

    by_category = all(entry.category for entry in (*entries, *training))
    if not all(map(topics, entries)):
        raise UsageError("--train needs references that have categories or triples.")
    known = set().union(*map(topics, training))
    return _grouped([SEEN if topics(entry) <= known else "unseen" for entry in entries], [SEEN, "unseen"])


def groups_by(entries: Sequence[Entry], field: str) -> Groups:
    if field == "size" and all(entry.size for entry in entries):
        names = {size: f"{size} triple{'s' * (size > 1)}" for size in sorted({entry.size for entry in entries})}
        return _grouped([names[entry.size] for entry in entries], list(names.values()))
    if field == "category" and all(entry.category for entry in entries):
        categories = [str(entry.category) for entry in entries]
        return _grouped(categories, sorted(set(categories)))
    if field in ("size", "category"):
        raise UsageError(f"--by {field} needs references that have {'triples' if field == 'size' else 'categories'}.")
    raise UsageError(f"cannot break scores down by {field!r}. Choose size or category.")


def _grouped(labels: Sequence[str], order: Sequence[str]) -> Groups:
    positions: Mapping[str, list[int]] = defaultdict(list)
    for position, label in enumerate(labels):
        positions[label].append(position)
    return {label: positions[label] for label in order if label in positions}
