"""Sorting what a Python caller passes as input into files and objects."""

import json
import os
from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from graphprose.errors import UsageError
from graphprose.readers.formats.webnlg import WEBNLG
from graphprose.readers.registry import format_among
from graphprose.readers.source import Source


def files_or_objects(source: Any, format: str | None) -> tuple[list[Source], Iterable[Any] | None]:
    if isinstance(source, str | os.PathLike | Source):
        return _sources(source, format), None
    if isinstance(source, bytes):
        return [Source.of(source, format)], None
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
    if isinstance(first, Mapping):
        return [Source.of(_encoded([first, *items], format), format)], None
    return [], chain([first], items)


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
