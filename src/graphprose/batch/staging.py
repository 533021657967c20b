"""A graph too large for memory, staged on this machine's disk through DuckDB."""

import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.batch.store import GroupJob
from graphprose.batch.subgraphs import Line, staged
from graphprose.batch.workers import Workers
from graphprose.readers.dispatch import GraphInput
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import Row
from graphprose.readers.turtle import Block, block_rows, blocks
from graphprose.storage.database import Database, json_lines, sql_text

_SLICE_BYTES = 1 << 20
_BASE_MEGABYTES, _MEGABYTES_PER_THREAD = 750, 150
_BYTES_PER_ROW = 50
_LINES = msgspec.json.Decoder(Line)


class Slice(Struct, frozen=True):
    """Some whole groups of a file of sorted lines."""

    path: str
    start: int
    end: int

    def read(self) -> bytes:
        with Path(self.path).open("rb") as file:
            file.seek(self.start)
            return file.read(self.end - self.start)

    def lines(self) -> list[Line]:
        return _LINES.decode_lines(self.read())


def megabytes(threads: int, rows: int) -> int:
    """DuckDB's memory. A larger graph gets more, up to a third of the machine's, since spilling less is quicker."""
    machine = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") if hasattr(os, "sysconf") else 8 << 30
    return max(_BASE_MEGABYTES + _MEGABYTES_PER_THREAD * threads, min(rows * _BYTES_PER_ROW, machine // 3) // 10**6)


def _append(folder: Path, table: str, rows: Sequence[Any]) -> int:
    """Add rows to this process's own file for a table. Returns a bound on the length of their lines."""
    data = msgspec.json.Encoder().encode_lines(rows)
    path = folder / f"{table}-{os.getpid()}"
    try:
        with path.open("ab") as file:
            file.write(data)
    except OSError as error:
        error.filename = error.filename or str(path)
        raise
    return len(data)


def _stage_block(folder: Path, document: Document, block: Block) -> tuple[int, int, Faults]:
    document.faults = Faults(document.faults.skip)
    rows = block_rows(block, document)
    return len(rows), _append(folder, "triples", staged(rows)), document.faults


def _stage_results(folder: Path, table: str, job: GroupJob, part: Slice) -> int:
    return _append(folder, table, list(job(part.lines())))


def stage_rows(folder: Path, batches: Iterable[list[Row]]) -> int:
    return max((_append(folder, "triples", staged(batch)) for batch in batches), default=0)


def stage_files(folder: Path, graph: GraphInput, workers: Workers) -> int:
    """Write out the graph's rows, with line-based files parsed by the workers. Returns a bound on a line's length."""
    documents, report = graph.documents(), graph.report
    longest = 0
    for source, format, document in documents:
        if not format.is_nquads:
            longest = max(longest, stage_rows(folder, graph.batches([(source, format, document)])))
            continue
        with source.open() as stream:
            job = partial(_stage_block, folder, replace(document))
            for count, size, faults in workers.map(job, blocks(stream, source.name)):
                report.read += count
                report.done += count
                report.faults.add(faults)
                longest = max(longest, size)
    return longest if documents else stage_rows(folder, graph.batches())


class DuckStore:
    """A `Store` over the rows that were staged in the database's folder."""

    record_key = "row_number() OVER (ORDER BY record, root)"

    def __init__(self, database: Database, workers: Workers, longest_line: int) -> None:
        self._database, self._workers = database, workers
        self._load("triples", ["s", "p", "o", "t", "g"], longest_line)

    def text(self, value: str) -> str:
        return sql_text(value)

    def joined(self, column: str, separator: str) -> str:
        return f"string_agg({column}, {sql_text(separator)})"

    def create(self, table: str, sql: str) -> None:
        self._database.run(f"CREATE OR REPLACE TABLE {table} AS {sql}")

    def put(self, table: str, columns: Sequence[str], rows: Collection[Sequence[str]]) -> None:
        self._load(table, columns, _append(self._database.folder, table, list(rows)))

    def fetch(self, sql: str) -> list[Any]:
        return self._database.run(sql)

    def map_groups(self, table: str, columns: Sequence[str], sql: str, job: GroupJob) -> None:
        path = self.sort("groups", sql)
        sizes = self._workers.map(partial(_stage_results, self._database.folder, table, job), slices(path))
        self._load(table, columns, max(chain(sizes, [0])))
        path.unlink()

    def sort(self, name: str, sql: str) -> Path:
        """A file of the lines of `sql`, in order of key."""
        path = self._database.folder / f"{name}.sorted"
        lines = f"SELECT json_array(k, s, p, o, t, g, n, c) FROM ({sql}) ORDER BY k"
        self._database.run(f"COPY ({lines}) TO {sql_text(path)} (FORMAT csv, HEADER false, QUOTE '', ESCAPE '')")
        return path

    def _load(self, table: str, columns: Sequence[str], longest_line: int) -> None:
        folder = self._database.folder
        _append(folder, table, [])
        files = sorted(folder.glob(f"{table}-*"))
        cells = ", ".join(f"line[{place}] AS {name}" for place, name in enumerate(columns, 1))
        self.create(table, f"SELECT {cells} FROM {json_lines(files, {'line': 'VARCHAR[]'}, longest_line, False)}")
        for file in files:
            file.unlink()


def slices(path: Path) -> Iterator[Slice]:
    """The file in pieces that each end where a key does."""
    size, start = path.stat().st_size, 0
    with path.open("rb") as file:
        while start < size:
            file.seek(min(start + _SLICE_BYTES, size))
            file.readline()
            key = file.readline().partition(b",")[0] + b","
            end = file.tell()
            while file.readline().startswith(key):
                end = file.tell()
            yield Slice(str(path), start, end)
            start = end
