"""The files that a config names, as entries with their reference texts."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from graphprose.errors import InputError
from graphprose.readers.entry import Entry
from graphprose.readers.jsonl import decode_lines, read_jsonl
from graphprose.readers.rel2text import read_rel2text
from graphprose.readers.source import Source
from graphprose.readers.webnlg import read_webnlg
from graphprose.training.config import Recipe

Item = TypeVar("Item")
_READERS = {".xml": read_webnlg, ".json": read_rel2text, ".jsonl": read_jsonl, ".ndjson": read_jsonl}


class Pair(Struct, frozen=True):
    """A model's input, and what it should write."""

    source: str
    target: str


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
    remedy = 'With input = "text", each line is a record such as {"source": "...", "target": "..."}'
    for written in files:
        yield from (pair for _, pair in decode_lines(Source.at(recipe.path(written)), Pair, remedy))


def sample(items: list[Item], size: int) -> list[Item]:
    """The same choice whatever the run's seed, so that runs can be compared."""
    return random.Random(0).sample(items, size) if len(items) > size else items
