"""What the user's lexicons say of how tables are to be read."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from graphprose.errors import InputError
from graphprose.facts.identifiers import bare
from graphprose.grammar.lexicon_file import LexiconFile
from graphprose.grammar.paths import alternatives


class Entry(Struct, forbid_unknown_fields=True):
    key: str = ""
    name: str = ""
    noun: str | None = msgspec.field(default=None, name="class")
    """Empty if the rows have no class."""
    links: dict[str, str] = {}
    """For a column, the table that it points at, or "" if it is no link."""


class Correction(NamedTuple):
    table: str
    entry: Entry
    file: LexiconFile

    def fault(self, cause: str) -> InputError:
        return self.file.fault(self.table, cause)


class Corrections:
    def __init__(self, lexicons: Iterable[str | Path] = ()) -> None:
        self.tables: dict[str, Correction] = {}
        """By their bare names. A later file wins."""
        self.worded: set[str] = set()
        """The bare names that have an entry, which a column must keep if the entry is to be found."""
        for file in (LexiconFile(Path(each)) for each in lexicons):
            for table, given in file.section("tables").items():
                with file.blaming(table):
                    self.tables[bare(table)] = Correction(table, msgspec.convert(given, Entry), file)
            entries = [keys for name in ("frames", "means") for _, keys, _ in file.by_topic(name)]
            self.worded.update(
                bare(key) for keys in (*entries, *file.section("bookkeeping")) for key in alternatives(keys)
            )

    def of(self, table: str, place: str) -> Correction | None:
        """An entry names the table, or its file."""
        return self.tables.get(bare(table)) or self.tables.get(bare(Path(place).name))

    def columns(self) -> list[str]:
        return [name for each in self.tables.values() for name in (each.entry.key, each.entry.name) if name]
