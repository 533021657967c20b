"""The words of link rules, from the tables in a language's `linkspec/`."""

from decimal import Decimal
from pathlib import Path

from graphprose.lang.formats import Formats
from graphprose.lang.tables import read_tables


class LinkWords:
    """docs/link-spec-languages.md explains each table."""

    def __init__(self, folder: Path, formats: Formats) -> None:
        self.tables: dict[str, dict[str, str]] = read_tables(folder)
        self._formats = formats

    def __getitem__(self, table: str) -> dict[str, str]:
        return self.tables[table]

    def decline(self, phrase: str, case: str) -> str:
        """Rewrite the start of a phrase, which covers German articles, Spanish contraction and French elision."""
        for start, declined in self.tables[f"case_{case}"].items():
            if phrase.startswith(start):
                return declined + phrase[len(start) :]
        return phrase

    def quantity(self, value: Decimal, unit: str, places: int | None = None, *, in_digits: bool = False) -> str:
        """`one edit`, `30 days`."""
        units = self.tables["units"]
        template = (
            (value == 1 and not in_digits and units.get(f"{unit}_1"))
            or (self._formats.takes_singular(value) and units.get(f"{unit}_one"))
            or units[unit]
        )
        return template.format(self._formats.number(value, places))
