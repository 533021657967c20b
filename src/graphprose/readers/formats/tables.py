"""Tables and property graphs."""

import re
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphprose.readers.document import Document
from graphprose.readers.format import GraphFormat, Head, Match
from graphprose.readers.graph.rows import Row
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from graphprose.readers.tables.table import Table

_OLE = b"\xd0\xcf\x11\xe0"


def _probe_csv(head: Head) -> Match:
    """Prose has commas too, so a table is known only by its tabs or its header."""
    table = rb"(?!<)(?:[^\t\n]+\t[^\t\n]+\t[^\t\n]+(?:\n|$)|(?i:\W*subject\W+predicate\W+object\b))"
    return Match.WEAK.when(re.match(table, head.start))


def _probe_tsv(head: Head) -> Match:
    """Terms as N-Triples has them, but with no dot after them."""
    return Match.STRONG.when(re.match(rb"(?:<[^\s<>]*>|_:\S+)\t[^\n]*[^.;,\s]\s*\n", head.start))


def _probe_objects(head: Head) -> Match:
    return Match.SYNTAX.when(head.is_json)


def _probe_package(head: Head) -> Match:
    is_package = re.search(rb'"resources"\s*:\s*\[', head.start) and re.search(rb'"(?:path|schema)"\s*:', head.start)
    return Match.STRONG.when(head.is_json and is_package and head.name.lower().endswith("datapackage.json"))


def _probe_workbook(head: Head) -> Match:
    is_zipped = head.start.startswith(b"PK") and re.search(rb"xl/w|opendocument\.spreadsheet", head.start)
    return Match.CERTAIN.when(is_zipped or head.start.startswith(_OLE))


def _probe_start(pattern: bytes, head: Head) -> Match:
    return Match.CERTAIN.when(re.match(pattern, head.start, re.DOTALL))


def _tables(opener: str, source: Source, document: Document, **options: Any) -> "list[Table]":
    """Imported on use, to keep the start of other runs short."""
    module, _, function = opener.partition(":")
    source.keep()
    tables: list[Table] = getattr(import_module(f"graphprose.readers.tables.{module}"), function or "open_tables")(
        source, document, **options
    )
    return tables


def _read(tables: Any, source: Source, document: Document) -> Iterator[list[Row]]:
    from graphprose.readers.tables.facts import read_tables

    yield from read_tables(tables(source, document), document)


def _format(name: str, tables: Any, **fields: Any) -> GraphFormat:
    return GraphFormat(name=name, tables=tables, read=partial(_read, tables), **fields)


_DELIMITED = partial(_tables, "delimited:delimited_tables")

OBJECTS = _format(
    "objects",
    partial(_tables, "containers.objects"),
    shared_suffixes=("json", "jsonl", "ndjson", "cyjs"),
    probe=_probe_objects,
)
HELD = _format("python", lambda source, _: source.tables)
"""Of tables that are already in Python, which no file is in."""

FORMATS = (
    _format("csv", _DELIMITED, probe=_probe_csv),
    _format("tsv", _DELIMITED, suffixes=("tab",), probe=_probe_tsv),
    _format("triples", partial(_DELIMITED, as_triples=True)),
    OBJECTS,
    _format("datapackage", partial(_tables, "containers.package"), shared_suffixes=("json",), probe=_probe_package),
    _format(
        "graphml",
        partial(_tables, "containers.graphml"),
        shared_suffixes=("xml",),
        probe=partial(_probe_start, rb"(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>]*>|\s)*+<graphml\b"),
    ),
    _format(
        "parquet", partial(_tables, "containers.parquet"), probe=partial(_probe_start, rb"PAR1[\x00-\x1f]"), binary=True
    ),
    _format(
        "sqlite",
        partial(_tables, "containers.sqlite"),
        suffixes=("sqlite3", "db"),
        probe=partial(_probe_start, rb"SQLite format 3\0"),
        binary=True,
    ),
    _format(
        "excel",
        partial(_tables, "containers.workbook"),
        suffixes=("xlsx", "xlsm", "xlsb", "xls", "ods"),
        probe=_probe_workbook,
        binary=True,
    ),
)
