"""Excel and OpenDocument workbooks: a table on each sheet."""

import io
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source
from graphprose.readers.tables.header import table_in
from graphprose.readers.tables.table import Cells, Table
from graphprose.readers.tables.values import text_of


def open_tables(source: Source, document: Document) -> list[Table]:
    tables = []
    try:
        with source.open() as stream:
            book = CalamineWorkbook.from_filelike(io.BytesIO(stream.read()))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        for each in sheets:
            place = f"{source.name}, sheet {each.name}"
            # Whoever hid a sheet does not expect it to be published.
            if each.visible != SheetVisibleEnum.Visible:
                document.faults.warn(f"{place} is hidden, and is not said. Unhide it to have it read.")
                continue
            rows = book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)
            if max((sum(cell != "" for cell in row) for row in rows), default=0) < 2:
                document.faults.warn(f"{place} holds no table of two columns or more, and is not said.")
                continue
            is_default = each.name.rstrip("0123456789 ").lower() in ("sheet", "tabelle", "feuil", "hoja", "data")
            name = PurePath(source.file_name).stem if is_default else each.name
            tables += table_in(partial(_grid, rows), name, place, named=document.named_columns)
    except CalamineError as error:
        remedy = "Save it again as .xlsx with no password, or as CSV."
        raise InputError(f"this workbook cannot be read ({error})", source.name, remedy=remedy) from error
    return tables


def _grid(rows: list[list[Any]], _faults: Faults, _width: int) -> Iterator[Cells]:
    texts = ([text_of(cell) for cell in row] for row in rows)
    return ((line, cells) for line, cells in enumerate(texts, 1) if any(cells))
