"""CSV and TSV: from lines to cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import PurePath

from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.limits import LONGEST_LITERAL, too_long
from graphprose.readers.source import Source
from graphprose.readers.tables.header import SAMPLE_ROWS, table_in
from graphprose.readers.tables.table import Cells, Table

# In a TSV a quotation mark is usually just a character, as in `"Weird Al" Yankovic` or `"Oslo"@en`.
_NOT_QUOTED = re.compile(r'(?<![^\t])"(?:[^"\t\r\n]|"")*+"[^"\t\r\n][^\t\r\n]*')
_SWALLOWED_ROW = re.compile(r"[\r\n][^\t\r\n]+\t[^\t\r\n]+\t")
_DECLARED = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_QUOTE_THE_CELL = 'Put the whole cell in quotes, and double any " in it.'

Line = tuple[int, list[str]]
"""A line number and the cells of the row that starts there."""


def delimited_tables(source: Source, document: Document, as_triples: bool = False) -> list[Table]:
    source.keep()
    separator = _separator(source, 2 + as_triples)

    def grid(faults: Faults, width: int) -> Iterator[Line]:
        return _split(source, separator, width, faults)

    name = PurePath(source.file_name).stem
    tables = table_in(
        grid, name, source.name, as_triples=as_triples, named=document.named_columns, earlier=document.header
    )
    for table in tables:
        table.decimal_comma = separator == ";"
    return [part for table in tables for part in _parts(table)]


def _parts(table: Table) -> list[Table]:
    """APOC's export has the columns of the nodes, and then those of the edges."""
    if "_id" not in table.header or "_start" not in table.header:
        return [table]
    middle = table.header.index("_start")

    def part(name: str, columns: slice) -> Table:
        def rows(faults: Faults) -> Iterator[Cells]:
            found = table.rows(faults if name == "nodes" else Faults(skip=True))
            return ((line, cells[columns]) for line, cells in found if cells[columns][0])

        return replace(table, name=name, header=table.header[columns], rows=rows)

    return [part("nodes", slice(middle)), part("edges", slice(middle, None))]


def table_rows(source: Source, document: Document, width: int) -> Iterator[Line]:
    """The rows that are not empty, trimmed, split by the separator that gives most of them `width` cells or more."""
    source.keep()
    return _split(source, _separator(source, width), 0, document.faults)


def _separator(source: Source, width: int) -> str:
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LITERAL))
    with closing(source.text_lines()) as text:
        sample = list(islice((line for line in text if line.strip()), 20 * SAMPLE_ROWS))
    if sample and (declared := _DECLARED.fullmatch(sample[0])):
        return declared[1]
    sample = ([line for line in sample if not line.startswith("#")] or sample)[:SAMPLE_ROWS]
    return max("\t,;|", key=lambda each: _fit(sample, each, width))


def _fit(sample: list[str], separator: str, width: int) -> tuple[float, ...]:
    """A separator gives rows of one width. In a value, a comma or a semicolon tends to have a space after it."""
    try:
        rows = list(csv.reader(sample, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return ()
    widths = Counter(len(row) for row in rows if len(row) >= width)
    usual, count = max(widths.items(), key=lambda each: each[::-1], default=(0, 0))
    text = "".join(sample)
    in_values = text.count(separator + " ") + len(re.findall(rf"\d{re.escape(separator)}\d", text)) / 100
    return widths.total() + count, separator == "\t", usual > 2, -in_values


def _quoted(cell: re.Match[str]) -> str:
    return '"{}"'.format(cell[0].replace('"', '""'))


def _split(source: Source, separator: str, width: int, faults: Faults) -> Iterator[Line]:
    last = ""

    def lines(text: Iterator[str]) -> Iterable[str]:
        nonlocal last
        first = next(text, "")
        for line in chain(["\n" if _DECLARED.fullmatch(first) else first], text):
            # Files that were joined each bring their byte-order mark.
            last = line.removeprefix("\ufeff")
            yield _NOT_QUOTED.sub(_quoted, last) if separator == "\t" and '"' in last else last

    with closing(source.text_lines()) as text:
        reader = csv.reader(lines(text), delimiter=separator, skipinitialspace=True, strict=True)
        while True:
            line = reader.line_num + 1
            try:
                cells = list(map(str.strip, next(reader)))
            except StopIteration:
                return
            except csv.Error as error:
                if "field limit" in str(error):
                    raise too_long(source.name, line) from error
                cause = f"a quotation mark is out of place or never closed ({error})"
                fault = InputError(cause, source.name, line, remedy=_QUOTE_THE_CELL)
                # An open quote has taken the rows after it too, and skipping those would lose good ones.
                if reader.line_num > line:
                    raise fault from error
                faults.report(fault)
                continue
            if separator == "\t" and reader.line_num > line and any(_SWALLOWED_ROW.search(cell) for cell in cells):
                cause = "a quotation mark opens a cell that takes in the rows after it"
                raise InputError(cause, source.name, line, remedy=_QUOTE_THE_CELL)
            is_long = 0 < width < len(cells) and separator != "\t" and reader.line_num == line
            if is_long and len(joined := _rejoined(last, separator)) == width:
                cause = f'the row has too many cells, so a "{separator}" before a space is taken as part of a value'
                faults.warn_of_row(source.name, line, cause)
                cells = joined
            if any(cells):
                yield line, cells


def _rejoined(line: str, separator: str) -> list[str]:
    """The cells of a row that was written with no quotes around `Rua do Paço, 67`."""
    cells: list[str] = []
    for cell in next(csv.reader([line], delimiter=separator)):
        cells.append(cells.pop() + separator + cell if cells and cell.startswith(" ") else cell)
    return [cell.strip() for cell in cells]
