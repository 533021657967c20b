"""GraphML, with the conventions of TinkerPop, Neo4j, yEd and LightRAG."""

from collections.abc import Iterator
from functools import partial
from pathlib import PurePath
from typing import Any
from xml.parsers import expat

from graphprose.errors import InputError
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.source import Source
from graphprose.readers.tables.containers.objects import Record, graph_tables
from graphprose.readers.tables.table import CLASS, FROM, ID, TO, UNDIRECTED, Table

_CLASSES = {"node": ("labelV", "labels"), "edge": ("labelE",)}
_DRAWN_LABELS = ("NodeLabel", "EdgeLabel")


def open_tables(source: Source, document: Document) -> list[Table]:
    scope = PurePath(source.file_name).stem if document.is_one_of_several else None
    return graph_tables(partial(_records, source, "node"), partial(_records, source, "edge"), source.name, scope)


def _records(source: Source, kind: str, _faults: Faults) -> Iterator[tuple[int, Record]]:
    reader = _Reader(source.name, kind)
    with source.open() as stream:
        while True:
            block = stream.read(1 << 16)
            try:
                reader.parser.Parse(block, not block)
            except expat.ExpatError as error:
                remedy = "Correct the XML, or export the graph again."
                raise InputError(expat.ErrorString(error.code), source.name, error.lineno, remedy=remedy) from error
            yield from reader.records
            reader.records = []
            if not block:
                return


class _Reader:
    """Gathers the elements of one kind. expat loads no external entity."""

    def __init__(self, name: str, kind: str) -> None:
        self.records: list[tuple[int, Record]] = []
        self._name, self._kind = name, kind
        self._names: dict[str, str | None] = {}
        self._defaults: dict[str, str] = {}
        self._undirected: list[bool] = []
        self._open: list[tuple[int, dict[str, Any]]] = []
        self._key: str | None = None
        self._text: list[str] = []
        self.parser = expat.ParserCreate(namespace_separator=" ")
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._text.append

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, line = name.rpartition(" ")[2], self.parser.CurrentLineNumber
        self._text.clear()
        if tag == "key":
            key = attributes.get("id", "")
            is_own = attributes.get("for", "all") in (self._kind, "all")
            # yEd's drawings have no name, and only their labels are data.
            self._key = attributes.get("attr.name", key) if is_own and "yfiles.type" not in attributes else None
            if is_own or key not in self._names:
                self._names[key] = self._key
        elif tag == "data":
            self._key = self._names.get(key := attributes.get("key", ""), key)
        elif tag == "graph":
            self._undirected.append(attributes.get("edgedefault") == "undirected")
        elif tag == "node":
            self._open.append((line, {ID: attributes.get("id"), CLASS: attributes.get("labels")}))
        elif tag == "edge":
            directed = attributes.get("directed")
            undirected = self._undirected[-1:] == [True] if directed is None else directed in ("false", "0")
            self._open.append(
                (
                    line,
                    {
                        FROM: attributes.get("source"),
                        TO: attributes.get("target"),
                        UNDIRECTED: undirected,
                        CLASS: attributes.get("label"),
                    },
                )
            )
        elif tag == "hyperedge":
            raise InputError("a hyperedge cannot be said", self._name, line, remedy="Replace it with a node and edges.")

    def _end(self, name: str) -> None:
        tag, text = name.rpartition(" ")[2], "".join(self._text).strip()
        self._text.clear()
        key = CLASS if self._key in _CLASSES[self._kind] else self._key
        if tag == "default" and key:
            self._defaults[key] = text
        elif tag == "data" and key and self._open:
            # LightRAG joins the descriptions that it has found for one thing.
            self._open[-1][1][key] = text.replace("<SEP>", " ")
        elif tag in _DRAWN_LABELS and text and self._open:
            self._open[-1][1].setdefault("label", text)
        elif tag == "graph":
            self._undirected.pop()
        elif tag in ("node", "edge"):
            line, record = self._open.pop()
            if tag == self._kind:
                self.records.append((line, self._defaults | {key: each for key, each in record.items() if each}))
