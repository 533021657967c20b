"""Parquet: one row for each paragraph, with the fields of its JSON Lines record."""

import shutil
from collections.abc import Iterable
from typing import IO

from graphprose.errors import UsageError
from graphprose.storage.database import database, json_lines, sql_text
from graphprose.storage.scratch import scratch_folder
from graphprose.writers.columns import DUCKDB, columns

_GROUP_ROWS = 8192
_MEGABYTES = 700


def write_parquet(records: Iterable[bytes], stream: IO[bytes]) -> None:
    """`records` are JSON Lines."""
    if stream.isatty():
        raise UsageError("Parquet is binary, so it cannot go to a terminal. Give -o FILE.")
    with scratch_folder() as folder:
        longest = 0
        with (folder / "records").open("wb") as lines:
            for record in records:
                longest = max(longest, lines.write(record))
        table = json_lines([folder / "records"], columns(DUCKDB), longest)
        options = f"FORMAT parquet, COMPRESSION zstd, ROW_GROUP_SIZE {_GROUP_ROWS}"
        # One thread, so that the row groups, and so the bytes, are always the same.
        with database(folder, 1, _MEGABYTES + longest * 40 // 10**6) as db:
            db.run(f"COPY (FROM {table}) TO {sql_text(folder / 'table')} ({options})")
        with (folder / "table").open("rb") as written:
            shutil.copyfileobj(written, stream)
