"""JSON and JSON Lines of plain objects, with the property graphs among them: node-link, Cytoscape's and APOC's."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import PurePath
from typing import Any

from graphprose.errors import InputError
from graphprose.readers.document import CORRECT_OR_SKIP, Document
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source
from graphprose.readers.tables.table import CLASS, FROM, ID, TO, UNDIRECTED, Table, of_records

Record = Mapping[str, Any]
Records = Callable[[Faults], Iterable[tuple[int, Record]]]

_NODES, _EDGES = ("nodes", "vertices"), ("links", "edges", "rels", "relationships")
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
"""Half of a pair could not be written out, so a text that may have one is tried at once."""
_SHAPE = 'Give a list of objects such as {"name": "Bo", "age": 41}, or one object on each line.'


def open_tables(source: Source, document: Document) -> list[Table]:
    name, place = PurePath(source.file_name).stem, source.name
    scope = name if document.is_one_of_several else None
    if _is_lines(source):
        return of_list(partial(_lines, source), name, place, scope)
    content = _decoded(source.read_text(), place, 1)
    if isinstance(content, dict) and "@context" in content:
        raise InputError("this is JSON-LD", place, remedy="Pass --from jsonld.")
    return of_content(content, name, place, scope)


def _decoded(text: str, place: str, line: int) -> Any:
    """Unlike msgspec, `json` takes the `NaN` that Python itself writes."""
    try:
        content = json.loads(text)
        if _SURROGATE.search(text):
            json.dumps(content, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise InputError(error.msg, place, line + error.lineno - 1, error.colno, "Correct the JSON.") from error
    except (ValueError, RecursionError) as error:
        raise InputError(str(error)[:200], place, line, remedy="Correct the JSON.") from error
    return content


def _lines(source: Source, faults: Faults) -> Iterator[tuple[int, Record]]:
    for line, text in source.lines():
        try:
            record = _decoded(text, source.name, line) if text.strip() else {}
        except InputError as error:
            faults.report(error)
            continue
        if not isinstance(record, dict):
            faults.report(InputError("the line is not an object", source.name, line, remedy=CORRECT_OR_SKIP))
        elif record:
            yield line, record


def _is_lines(source: Source) -> bool:
    first, _, rest = source.head().lstrip().partition(b"\n")
    is_whole_line = first.startswith(b"{") and first.rstrip().endswith(b"}")
    return (is_whole_line and bool(rest.strip())) or (source.suffix in (".jsonl", ".ndjson") and first[:1] != b"[")


def of_content(content: Any, name: str, place: str, scope: str | None = None) -> list[Table]:
    if _are_records(content):
        return of_list(lambda _: enumerate(content, 1), name, place, scope)
    if not isinstance(content, Mapping):
        raise InputError("this JSON holds no objects", place, remedy=_SHAPE)
    for wrapper in ("elements", "graph"):
        if isinstance(inner := content.get(wrapper), Mapping) and any(key in inner for key in _NODES):
            content = inner
    nodes, edges = (next((content[key] for key in keys if key in content), None) for keys in (_NODES, _EDGES))
    if isinstance(nodes, list | Mapping) and isinstance(edges, list | Mapping):
        return node_link(_keyed(nodes), _keyed(edges), content.get("directed") is False, name, place, scope)
    lists = {key: value for key, value in content.items() if _are_records(value)}
    rest = {key: value for key, value in content.items() if key not in lists}
    # An object that has a name is a thing, and its lists are its values. Any other only holds tables.
    if lists and not {"name", "id", "title"} & {str(key).lower() for key in rest}:
        tables = [each for key, value in lists.items() for each in of_content(value, key, f"{place}, {key}")]
        return tables + of_records(lambda _: [(1, {"name": name, **rest})] if rest else [], name="", place=place)
    is_index = len(content) > 1 and _are_records(list(content.values()))
    records = _keyed(content) if is_index else [content]
    return of_list(lambda _: enumerate(records, 1), name, place, scope)


def _are_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(each, Mapping) for each in value)


def _keyed(given: Any) -> list[Record]:
    """Objects in a list or under their IDs. Cytoscape wraps each in `data`."""
    records = [{"id": key, **each} for key, each in given.items()] if isinstance(given, Mapping) else given
    records = [each if isinstance(each, Mapping) else {"id": each} for each in records]
    return [each["data"] if isinstance(each.get("data"), Mapping) and "id" not in each else each for each in records]


def of_list(records: Records, name: str, place: str, scope: str | None) -> list[Table]:
    first = next(iter(records(Faults(skip=True))), (0, {}))[1]
    if not _is_apoc(first):
        return of_records(records, name=name, place=place) or _faults_only(records, place)

    def part(kind: str, faults: Faults) -> Iterator[tuple[int, Record]]:
        found = records(faults if kind == "node" else Faults(skip=True))
        return ((line, _from_apoc(record)) for line, record in found if record.get("type") == kind)

    return graph_tables(partial(part, "node"), partial(part, "relationship"), place, scope)


def _faults_only(records: Records, place: str) -> list[Table]:
    """A file with no good line still has bad ones to report."""
    return [
        Table(name="", place=place, header=(), rows=lambda faults: ((0, ()) for _, each in records(faults) if each))
    ]


def _is_apoc(record: Record) -> bool:
    is_node = record.get("type") == "node" and ("labels" in record or "properties" in record)
    return is_node or (record.get("type") == "relationship" and isinstance(record.get("start"), Mapping))


def _from_apoc(record: Record) -> Record:
    properties = record.get("properties") or {}
    if record["type"] == "node":
        return {ID: record.get("id"), CLASS: record.get("labels"), **properties}
    start, end = (each.get("id") if isinstance(each := record.get(key), Mapping) else each for key in ("start", "end"))
    return {FROM: start, TO: end, CLASS: record.get("label"), **properties}


def node_link(
    nodes: list[Record], edges: list[Record], is_undirected: bool, name: str, place: str, scope: str | None
) -> list[Table]:
    ends = [each.get(end) for each in edges for end in ("source", "target")]
    if not (nodes and _is_apoc(nodes[0])) and all(end is not None for end in ends):
        has_ids = all("id" in node for node in nodes)
        # D3 points at a node by its place in the list, or else by its name.
        by_place = not has_ids and all(type(end) is int for end in ends)
        nodes = [
            {ID: node["id"] if has_ids else at if by_place else node.get("name"), **_without(node, "id")}
            for at, node in enumerate(nodes)
        ]
        edges = [
            {FROM: each["source"], TO: each["target"], UNDIRECTED: is_undirected, **_without(each, "source", "target")}
            for each in edges
        ]
    elif nodes and _is_apoc(nodes[0]):
        nodes, edges = [_from_apoc(each) for each in nodes], [_from_apoc(each) for each in edges]
    else:
        scope = None
    return graph_tables(lambda _: enumerate(nodes, 1), lambda _: enumerate(edges, 1), place, scope and name)


def _without(record: Record, *keys: str) -> Record:
    """The rest of a node or an edge. Some programs keep its attributes in an object of their own."""
    inner = next((key for key in ("properties", "attributes", "metadata") if isinstance(record.get(key), Mapping)), "")
    return {key: value for key, value in record.items() if key not in (*keys, inner)} | dict(record.get(inner) or {})


def graph_tables(nodes: Records, edges: Records, place: str, scope: str | None) -> list[Table]:
    parts = (("nodes", nodes), ("edges", edges))
    return [
        each
        for part, records in parts
        for each in of_records(records, name=part, place=f"{place}, {part}", scope=scope)
    ]
