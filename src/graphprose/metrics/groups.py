"""The groups of a data set's entries that are scored apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from graphprose.errors import InputError, UsageError
from graphprose.metrics.datasets import File
from graphprose.readers.entry import Entry
from graphprose.readers.source import Source

Groups = dict[str, list[int]]
"""From a group's name to the positions of its entries."""

SEEN, NEW_ENTITIES, NEW_CATEGORIES = "seen", "unseen entities", "unseen categories"
_WEBNLG_TYPES = {"type1": SEEN, "type2": NEW_ENTITIES, "type3": NEW_CATEGORIES}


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
