"""The loader of a language's TOML files."""

from pathlib import Path
from typing import Any

# It reads several times as fast as tomllib, and every run starts by reading over a hundred files.
import rtoml


def read_table(path: Path) -> dict[str, Any]:
    return rtoml.loads(path.read_text(encoding="utf-8"))


def read_tables(folder: Path) -> dict[str, Any]:
    """The tables of all the files in a folder, as if they were one file."""
    return {name: table for path in sorted(folder.glob("*.toml")) for name, table in read_table(path).items()}


def words_in(listed: str) -> frozenset[str]:
    """A list of words is one string. White space parts its entries, and `_` is a space within one."""
    return frozenset(word.replace("_", " ") for word in listed.split())


class WordLists:
    """A file of word lists, in sections."""

    def __init__(self, path: Path) -> None:
        self.table = read_table(path)

    def words(self, section: str, name: str) -> frozenset[str]:
        return words_in(self.table[section][name])

    def rows(self, section: str, name: str) -> list[Any]:
        """A list whose entries are forms joined by slashes: `take/took/taken`."""
        return [row.replace("_", " ").split("/") for row in self.table[section][name].split()]
