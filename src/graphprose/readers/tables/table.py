"""A table, whatever it was stored in."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from graphprose.readers.faults import Faults

Cells = tuple[int, Sequence[Any]]
"""A row's number in its file, and its cells: text, or Python values where the container has types."""

ID, CLASS, FROM, TO, UNDIRECTED = "~id", "~label", "~from", "~to", "~undirected"
"""Gremlin's headings, and one more. A container of a property graph gives its tables these."""


class Table(Struct, kw_only=True, eq=False):
    name: str
    """That of its file, sheet or database table."""
    place: str
    """What messages call it."""
    header: Sequence[str]
    """Empty for triples that have none."""
    rows: Callable[[Faults], Iterator[Cells]]
    """Each call starts again. Every row is as wide as the header."""
    key: Sequence[str] = ()
    references: Mapping[str, tuple[str, str | None]] = {}
    """The declared foreign keys: for a column, the other table and perhaps its column."""
    is_declared: bool = False
    """A schema gives its name, which is then more than the name of a file."""
    scope: str | None = None
    """For part of a whole graph, whose IDs mean nothing outside it, the name of that graph."""
    decimal_comma: bool = False
    """Whether a comma in a number is likelier to be the decimal mark."""


def of_records(records: Callable[[Faults], Iterable[tuple[int, Mapping[str, Any]]]], **fields: Any) -> list[Table]:
    """The table of some dictionaries, with a column for every key that one of them has, unless there are none."""
    header = list(dict.fromkeys(key for _, record in records(Faults(skip=True)) for key in record))

    def rows(faults: Faults) -> Iterator[Cells]:
        return ((line, list(map(record.get, header))) for line, record in records(faults))

    return [Table(header=[str(key) for key in header], rows=rows, **fields)] if header else []
