"""The files that a config names, as entries with their reference texts."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, defstruct

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.entry import Entry
from graphprose.readers.formats.jsonl import read_jsonl
from graphprose.readers.formats.rel2text import read_rel2text
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.readers.jsonl import decode_lines
from graphprose.readers.source import Source
from graphprose.readers.tables.delimited import table_rows
from graphprose.training.config import Recipe

Item = TypeVar("Item")
_TABBED = (".txt", ".tsv", ".csv")
# NMV-LS heads its files with the column numbers.
_HEADINGS = ("0", "source", "input", "spec", "rule")
_READERS = {".xml": read_webnlg, ".json": read_rel2text, ".jsonl": read_jsonl, ".ndjson": read_jsonl}


class Pair(Struct, frozen=True):
    """A model's input, and what it should write."""

    source: str
    target: str
    middle: str = ""
    """What a translator between the two should write."""


class Explained(Struct):
    spec: str
    text: str
    lang: str = "en"


def read_entries(path: Path) -> list[Entry]:
    """The entries of a WebNLG, Rel2Text or JSON Lines file, or of a WebNLG folder. Each must have a text."""
    reader = read_webnlg if path.is_dir() else _READERS.get(Source.at(path).suffix)
    if reader is None:
        remedy = "Give WebNLG (.xml, or a folder), Rel2Text (.json) or JSON Lines (.jsonl)."
        raise InputError("the name does not show its format", str(path), remedy=remedy)
    entries = list(reader(path))
    if not entries:
        raise InputError("there are no examples here", str(path), remedy="Check the path.")
    for entry in entries:
        if not any(map(str.strip, entry.references)):
            raise InputError(f"entry {entry.id} has no text", str(path), remedy='Give each record a "text".')
    return entries


def train_entries(recipe: Recipe) -> list[Entry]:
    data = recipe.config.data
    entries = [entry for written in data.train for entry in read_entries(recipe.path(written))]
    categories = {entry.category for entry in entries}
    for key, named in (("hold_out", data.hold_out), ("leave_out", data.leave_out)):
        if unknown := sorted(set(named) - categories):
            raise InputError(f"no entry has the category {unknown[0]}", str(recipe.file), remedy=f"Correct data.{key}.")
    if categories <= {*data.hold_out, *data.leave_out}:
        raise InputError("every category is left out", str(recipe.file), remedy="Keep one to train on.")
    return [entry for entry in entries if entry.category not in (*data.hold_out, *data.leave_out)]


def dev_entries(recipe: Recipe) -> list[Entry]:
    data = recipe.config.data
    entries = (entry for written in data.dev for entry in read_entries(recipe.path(written)))
    return sample([entry for entry in entries if entry.category not in data.leave_out], data.dev_size)


def read_pairs(recipe: Recipe, files: Sequence[str]) -> Iterator[Pair]:
    """From JSON Lines with the fields that the config names, or from lines of an input, a tab and its text."""
    data = recipe.config.data
    fields = [data.source, data.target, *filter(None, [data.middle])]
    for source in (Source.at(recipe.path(written)) for written in files):
        rows = _tabbed(source) if source.suffix in _TABBED else _fields(source, fields)
        for row in rows:
            pair = Pair(*(cell if isinstance(cell, str) else " ".join(cell) for cell in row))
            if not data.max_words or len(pair.target.split()) <= data.max_words:
                yield pair


def read_explained(recipe: Recipe, files: Sequence[str]) -> Iterator[Explained]:
    remedy = 'Each line must be a record such as {"spec": "...", "text": "...", "lang": "en"}'
    for source in (Source.at(recipe.path(written)) for written in files):
        if source.suffix in _TABBED:
            yield from (Explained(str(spec), str(text)) for spec, text in _tabbed(source))
        else:
            yield from (record for _, record in decode_lines(source, Explained, remedy))


def read_term_labels(recipe: Recipe, field: str) -> dict[str, str]:
    """The name of each term of the training inputs, from the list beside it in `field`."""
    data, labels = recipe.config.data, dict[str, str]()
    for source in (Source.at(recipe.path(written)) for written in data.train):
        for terms, names in _fields(source, [data.source, field]):
            if isinstance(terms, str) or isinstance(names, str) or len(terms) != len(names):
                raise InputError(f"{data.source} and {field} must be lists of one length", source.name)
            labels.update(zip(terms, names, strict=True))
    return labels


def _fields(source: Source, fields: Sequence[str]) -> Iterator[list[str | list[str]]]:
    remedy = f"Each line must be a record with {' and '.join(fields)}. data.source and data.target name the fields."
    names = {f"field{at}": field for at, field in enumerate(dict.fromkeys(fields))}
    shape = defstruct("Record", [(name, str | list[str]) for name in names], rename=names)
    for _, record in decode_lines(source, shape, remedy):
        cells = {field: getattr(record, name) for name, field in names.items()}
        yield [cells[field] for field in fields]


def _tabbed(source: Source) -> Iterator[list[str | list[str]]]:
    for at, (line, row) in enumerate(table_rows(source, Document(source.name), 2)):
        cells: list[str | list[str]] = [cell for cell in row if cell]
        if len(cells) != 2:
            remedy = "Give two columns and nothing else: an input, and its text."
            raise InputError(f"this row has {len(cells)} cells", source.name, line, remedy=remedy)
        if at or str(cells[0]).casefold() not in _HEADINGS:
            yield cells


def sample(items: list[Item], size: int) -> list[Item]:
    """The same choice whatever the run's seed, so that runs can be compared."""
    return random.Random(0).sample(items, size) if len(items) > size else items
