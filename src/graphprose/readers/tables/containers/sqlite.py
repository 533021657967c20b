"""SQLite databases, with the keys that they declare."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source
from graphprose.readers.tables.table import Cells, Table

# Views and the tables behind a search index only repeat what the others hold.
_TABLES = """SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'
    AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY name"""


def open_tables(source: Source, _document: Document) -> list[Table]:
    with _opened(source) as database:
        return [_table(source, database, name) for (name,) in database.execute(_TABLES).fetchall()]


def _table(source: Source, database: sqlite3.Connection, name: str) -> Table:
    columns = database.execute("SELECT name, pk FROM pragma_table_xinfo(?) ORDER BY cid", [name]).fetchall()
    keys = database.execute('SELECT id, "from", "table", "to" FROM pragma_foreign_key_list(?)', [name]).fetchall()
    parts = Counter(key[0] for key in keys)
    return Table(
        name=name,
        place=f"{source.name}, table {name}",
        header=[column for column, _ in columns],
        rows=partial(_rows, source, name),
        key=[column for column, place in columns if place],
        references={column: (table, target) for key, column, table, target in keys if parts[key] == 1},
        is_declared=True,
    )


def _rows(source: Source, name: str, _faults: Faults) -> Iterator[Cells]:
    with _opened(source) as database:
        yield from enumerate(database.execute('SELECT * FROM "{}"'.format(name.replace('"', '""'))), 1)


@contextmanager
def _opened(source: Source) -> Iterator[sqlite3.Connection]:
    try:
        with source.as_file() as path, closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
            yield database
    except sqlite3.Error as error:
        remedy = "Check it with PRAGMA integrity_check, or export its tables as CSV."
        raise InputError(f"this database cannot be read ({error})", source.name, remedy=remedy) from error
