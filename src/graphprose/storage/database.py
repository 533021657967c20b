"""DuckDB, set up to stay offline, to keep within its memory and to stop when asked."""

import glob
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from graphprose.errors import GraphproseError


class Database:
    def __init__(self, connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self._connection, self.folder = connection, folder

    def run(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        # On its own thread, since a signal cannot reach Python while DuckDB has the main one.
        with ThreadPoolExecutor(1) as thread:
            result = thread.submit(lambda: self._connection.execute(sql, parameters).fetchall())
            try:
                return result.result()
            except duckdb.OutOfMemoryException as error:
                raise _failed(error, f"Use fewer --jobs, or check that {self._place} has free space.") from error
            except (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException) as error:
                raise _failed(error, f"Free some space in {self._place}, or set TMPDIR to a larger disk.") from error
            finally:
                while not result.done():
                    self._connection.interrupt()
                    wait([result], 0.05)

    @property
    def _place(self) -> Path:
        return self.folder.parents[1]


def _failed(error: Exception, remedy: str) -> GraphproseError:
    return GraphproseError(f"staging on disk failed: {str(error).splitlines()[0]}\n{remedy}")


@contextmanager
def database(folder: Path, threads: int, megabytes: int) -> Iterator[Database]:
    """A database that spills into the scratch folder `folder`."""
    settings: dict[str, Any] = {
        "threads": threads,
        "memory_limit": f"{megabytes}MB",
        "temp_directory": str(folder / "spill"),
        "autoinstall_known_extensions": False,
        "autoload_known_extensions": False,
    }
    with closing(duckdb.connect(config=settings)) as connection:
        connection.execute("SET enable_progress_bar = false")
        yield Database(connection, folder)


def sql_text(text: object) -> str:
    return "'{}'".format(str(text).replace("'", "''"))


def json_lines(files: Sequence[Path], columns: dict[str, str], longest_line: int, records: bool = True) -> str:
    """SQL for a table over JSON Lines files."""
    names = ", ".join(sql_text(glob.escape(str(file))) for file in files)
    types = ", ".join(f"{sql_text(name)}: {sql_text(kind)}" for name, kind in columns.items())
    options = f"records = {records}, maximum_object_size = {max(longest_line + 1, 1 << 24)}, hive_partitioning = false"
    return f"read_json([{names}], format = 'newline_delimited', columns = {{{types}}}, {options})"
