"""Sorting what a Python caller passes as input into files and objects."""

import json
import os
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from graphprose.errors import UsageError
from graphprose.readers.formats.tables import OBJECTS
from graphprose.readers.formats.webnlg import WEBNLG
from graphprose.readers.registry import format_among, format_of
from graphprose.readers.source import Source


def files_or_objects(
    source: Any, format: str | None, has_contexts: bool = False
) -> tuple[list[Source], Iterable[Any] | None]:
    if isinstance(source, str | os.PathLike | Source):
        return _sources(source, format), None
    if isinstance(source, bytes):
        return [Source.of(source, format)], None
    if isinstance(source, list | tuple) and source and isinstance(source[0], str | os.PathLike | Source):
        return [each for item in source for each in _sources(item, format)], None
    from graphprose.readers.tables.containers.python import Held, listed_tables, whole_tables

    # A data frame answers for any of its columns, so it must be known before other attributes are tried.
    if (tables := whole_tables(source)) is not None:
        return [Held(tables)], None
    if hasattr(source, "namespaces"):
        return [], source
    if hasattr(source, "read"):
        return [Source.of(source.read(), format, str(getattr(source, "name", "input")))], None
    if not isinstance(source, Iterable):
        raise UsageError(f"cannot read a {type(source).__name__}. Give a path, a graph or a list of triples.")
    items = iter([source] if isinstance(source, Mapping) else source)
    if (first := next(items, None)) is None:
        return [], None
    if isinstance(first, str | os.PathLike | Source):
        return [each for item in chain([first], items) for each in _sources(item, format)], None
    if isinstance(first, Mapping) and (format or has_contexts or _is_encoded(first)):
        return [Source.of(_encoded([first, *items], format), format)], None
    items = chain([first], items)
    tables = listed_tables(first, items)
    return ([], items) if tables is None else ([Held(tables)], None)


def _is_encoded(record: Mapping[Any, Any]) -> bool:
    """Whether a dictionary is in one of the formats that are written in JSON, and not just a row of a table."""
    if any(str(key).startswith("@") or key == "triples" for key in record.keys()):  # noqa: SIM118 (a neo4j record yields values)
        return True
    return (
        format_of(Source.of(json.dumps(record, default=str, skipkeys=True))) is not OBJECTS
        if type(record) is dict
        else False
    )


def _sources(file: str | os.PathLike[str] | Source, format: str | None) -> list[Source]:
    """A folder stands for its XML files if they are WebNLG's, as each of its releases is laid out."""
    if not isinstance(file, Source) and os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises on a long name)
        found = [Source.at(path, format) for path in sorted(Path(file).rglob("*.xml"))]
        if found and format_among(Source.of(found[0].head()), [WEBNLG]):
            return found
    source = Source.at(file)
    source.format = source.format or format
    return [source]


def _encoded(records: list[Any], format: str | None) -> bytes:
    if format == "jsonld" or any(str(key).startswith("@") for key in records[0]):
        # msgspec would write NaN as null, which JSON-LD drops.
        return json.dumps(msgspec.to_builtins(records, str_keys=True)).encode()
    return b"\n".join(map(msgspec.json.encode, records))
