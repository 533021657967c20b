"""A table with a row for each record, as triples."""

from collections import Counter
from collections.abc import Iterator
from itertools import dropwhile, takewhile

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.graph.rows import NODE, Row
from graphprose.readers.source import Source
from graphprose.readers.tables.delimited import table_rows


def record_cells(source: Source, document: Document) -> Iterator[Row]:
    """The header names the properties. The IDs are under `id`, or else come first, with the line where they repeat."""
    header, rows = _header_and_rows(source, document)
    column = next((column for column, name in enumerate(header) if name.lower() == "id"), None)
    ids = {line: cells[column or 0].strip("<>") for line, cells in rows.items()}
    counts = Counter(ids.values())
    for line, id in ids.items():
        if not id:
            raise InputError("the row has no ID", source.name, line, remedy="Give each row one, in a column named id.")
        if counts[id] > 1 and column is not None:
            later = next(other for other in ids if other > line and ids[other] == id)
            cause = f"the ID {id!r} is also on line {line}, so the rows may be one record or two"
            remedy = "Give each row an ID of its own. For a record with several values of one property, use RDF."
            raise InputError(cause, source.name, later, remedy=remedy)
        record = id if counts[id] == 1 else f"{id} (line {line})"
        yield from ((record, name.strip("<>"), cell, NODE, "") for name, cell in zip(header, rows[line], strict=True))


def _header_and_rows(source: Source, document: Document) -> tuple[list[str], dict[int, list[str]]]:
    # A row with a single cell above the header is a title, and an empty column on the left is a margin.
    lines = list(dropwhile(lambda row: sum(map(bool, row[1])) < 2, table_rows(source, document, 2)))
    margin = min((len(list(takewhile("".__eq__, cells))) for _, cells in lines), default=0)
    header = lines[0][1][margin:] if lines else []
    rows = {}
    for line, row in lines[1:]:
        cells = row[margin:] + [""] * len(header)
        if any(cells[len(header) :]):
            remedy = "Quote cells that hold the separator."
            raise InputError("the row has more cells than the header", source.name, line, remedy=remedy)
        if cells[: len(header)] != header:
            rows[line] = cells[: len(header)]
    return header, rows
