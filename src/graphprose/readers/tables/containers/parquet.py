"""Parquet, through DuckDB."""

import glob
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import PurePath

import duckdb

from graphprose.errors import InputError
from graphprose.readers.document import BATCH_ROWS, Document
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source
from graphprose.readers.tables.table import Cells, Table

_SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "threads": 1,
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
}


def open_tables(source: Source, _document: Document) -> list[Table]:
    with _selected(source, "*") as result:
        columns = [(str(each[0]), str(each[1])) for each in result.description or ()]
    # As Python's values, times with a zone would need pytz, and short floats would gain digits.
    as_text = [kind.startswith(("TIME", "FLOAT")) and "[" not in kind for _, kind in columns]
    selection = ", ".join(f"#{at}::VARCHAR" if text else f"#{at}" for at, text in enumerate(as_text, 1))

    def rows(_faults: Faults) -> Iterator[Cells]:
        with _selected(source, selection) as result:
            batches = iter(lambda: result.fetchmany(BATCH_ROWS), [])
            yield from enumerate((row for batch in batches for row in batch), 1)

    # pandas stores an index that has no name under this one.
    header = ["" if name.startswith("__index_level_") else name for name, _ in columns]
    return [Table(name=PurePath(source.file_name).stem, place=source.name, header=header, rows=rows)]


@contextmanager
def _selected(source: Source, selection: str) -> Iterator[duckdb.DuckDBPyConnection]:
    sql = f"SELECT {selection} FROM read_parquet(?, hive_partitioning = false)"
    try:
        with source.as_file() as path, closing(duckdb.connect(config=_SETTINGS)) as connection:
            connection.execute("SET enable_progress_bar = false")
            yield connection.execute(sql, [glob.escape(str(path))])
    except duckdb.Error as error:
        cause = f"this Parquet file cannot be read ({str(error).splitlines()[0]})"
        raise InputError(cause, source.name, remedy="Write or download it again.") from error
