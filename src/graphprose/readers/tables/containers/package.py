"""A Frictionless Data Package: `datapackage.json` names the tables, and declares their keys."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import PurePosixPath
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source
from graphprose.readers.tables.containers import objects, parquet, workbook
from graphprose.readers.tables.delimited import delimited_tables
from graphprose.readers.tables.table import Cells, Table, of_records

_OPENERS = {
    **dict.fromkeys([".csv", ".tsv"], delimited_tables),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], objects.open_tables),
    ".parquet": parquet.open_tables,
    ".xlsx": workbook.open_tables,
}


class _Reference(Struct):
    fields: str | list[str]
    resource: str | None = None


class _ForeignKey(Struct):
    fields: str | list[str]
    reference: _Reference


class _Field(Struct):
    name: str = ""


class _Schema(Struct, rename="camel"):
    fields: list[_Field] = []
    primary_key: str | list[str] = []
    foreign_keys: list[_ForeignKey] = []
    missing_values: list[str | dict[str, Any]] = []


class _Resource(Struct):
    name: str = ""
    path: str | list[str] = []
    data: list[dict[str, Any] | list[Any]] | None = None
    schema: _Schema | str = msgspec.field(default_factory=_Schema)


class _Package(Struct):
    resources: list[_Resource]


def open_tables(source: Source, document: Document) -> list[Table]:
    resources = _decoded(source, _Package).resources
    return [table for resource in resources for table in _tables(resource, source, document)]


def files_of(package: Source) -> list[Source]:
    resources = _decoded(package, _Package).resources
    schemas = [each.schema for each in resources if isinstance(each.schema, str)]
    return [_beside(package, path) for path in (*(path for each in resources for path in _listed(each.path)), *schemas)]


def _tables(resource: _Resource, package: Source, document: Document) -> list[Table]:
    schema = resource.schema
    schema = _decoded(_beside(package, schema), _Schema) if isinstance(schema, str) else schema
    tables: list[Table] = []
    if data := resource.data:
        records = [each if isinstance(each, dict) else dict(zip(data[0], each, strict=False)) for each in data]
        records = records if isinstance(data[0], dict) else records[1:]
        tables += of_records(lambda _: enumerate(records, 1), name="", place=f"{package.name}, {resource.name}")
    for path in _listed(resource.path):
        file = _beside(package, path)
        if opener := _OPENERS.get(file.suffix):
            tables += opener(file, replace(document, named_columns=[each.name for each in schema.fields]))
        else:
            document.faults.warn(f"{file.name} is not a table, and is not said.")
    gaps = {each if isinstance(each, str) else str(each.get("value")) for each in schema.missing_values}
    for table in tables:
        table.name, table.key = resource.name or table.name, _listed(schema.primary_key)
        table.references = {
            _listed(key.fields)[0]: (key.reference.resource or table.name, _listed(key.reference.fields)[0])
            for key in schema.foreign_keys
            if len(_listed(key.fields)) == len(_listed(key.reference.fields)) == 1
        }
        table.rows = partial(_without, gaps, table.rows) if gaps - {""} else table.rows
    return tables


def _without(gaps: set[str], rows: Callable[[Faults], Iterator[Cells]], faults: Faults) -> Iterator[Cells]:
    return ((line, ["" if str(cell) in gaps else cell for cell in cells]) for line, cells in rows(faults))


def _listed(given: str | list[str]) -> list[str]:
    return [given] if isinstance(given, str) else given


def _beside(package: Source, path: str) -> Source:
    """The standard allows only paths inside the package's folder, so that a package cannot read other files."""
    if package.path is None:
        raise InputError("a data package must be read from its folder", package.name, remedy="Give its path.")
    if "://" in path:
        raise InputError("graphprose reads files, not URLs", path, remedy="Download it into the package's folder.")
    folder = package.path.parent
    if not (folder / PurePosixPath(path)).resolve().is_relative_to(folder.resolve()):
        raise InputError(f"the path {path} leaves the package", package.name, remedy="Move the file into its folder.")
    return Source.at(folder / path)


def _decoded(source: Source, shape: Any) -> Any:
    try:
        return msgspec.json.decode(source.read_text(), type=shape)
    except msgspec.DecodeError as error:
        raise InputError(str(error), source.name, remedy="See datapackage.org for what it may hold.") from error
