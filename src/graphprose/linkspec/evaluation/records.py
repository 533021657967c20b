"""The records of one side, from a graph or from a table with a row for each, and their values."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property

from graphprose.errors import InputError, UsageError
from graphprose.facts.naming import is_iri, local_name
from graphprose.linkspec.evaluation.engine import Engine
from graphprose.linkspec.evaluation.tables import record_cells
from graphprose.linkspec.notations.restrictions import TYPE
from graphprose.linkspec.rule import Demand, Scope, Step, Value
from graphprose.readers.document import Document
from graphprose.readers.format import GraphFormat
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import LANGUAGE, NODE, TYPED, Row
from graphprose.readers.registry import format_of
from graphprose.readers.source import Source

File = str | os.PathLike[str] | Source
_Edges = dict[str, dict[str, list[tuple[str, str]]]]
"""From predicate and node to the objects, each with its tag."""


class Records:
    def __init__(self, file: File, prefixes: dict[str, str], engine: Engine) -> None:
        source = Source.at(file)
        self.name, self._prefixes, self._engine = source.name, prefixes, engine
        self.warnings: list[str] = []
        self._edges: _Edges = defaultdict(lambda: defaultdict(list))
        self._ids: dict[str, None] = {}
        self._predicates: dict[str, list[str]] = {}
        self._is_table = source.suffix in (".csv", ".tsv")
        for subject, predicate, value, tag, _ in _rows(source, self._is_table):
            self._ids[subject] = None
            # To LIMES an empty cell is a value, which matches another empty cell.
            if value or not self._is_table or engine.is_configured_limes:
                self._edges[predicate][subject].append((value, tag))
        if not self._ids:
            raise InputError(
                "there are no records in it", source.name, remedy="Give RDF, or a table with a header row."
            )

    def find(self, id: str) -> str:
        """The record with this ID, which may be a prefixed name or the last part of an IRI."""
        id = id.strip().strip("<>")
        for candidate in (id, self._iri(id)):
            if candidate in self._ids:
                return candidate
        matching = [record for record in self._ids if local_name(record) == id or record.startswith(f"{id} (line ")]
        if len(matching) != 1:
            examples = ", ".join(map(repr, list(matching or self._ids)[:3]))
            cause = f"{len(matching)} records go by {id!r}" if matching else f"there is no record {id!r}"
            raise InputError(cause, self.name, remedy=f"Give an ID such as: {examples}")
        return matching[0]

    def within(self, scope: Scope | None, ids: Iterable[str] | None = None) -> list[str]:
        """The records that the engine would load."""
        records = list(self._ids if ids is None else ids)
        if scope is None or self._is_table:
            return records
        for pattern in scope.patterns:
            self.warnings.append(f"{self.name}: the restriction {pattern!r} is not applied to these records")
        records = [record for record in records if all(self._meets(record, demand) for demand in scope.demands)]
        return [record for record in records if all(self.values(record, value) for value in scope.needed)]

    def values(self, record: str, value: Value) -> list[str]:
        transforms = value.transforms
        if value.kind == "path":
            found = [(record, NODE)]
            for step in value.steps:
                found = [edge for node, _ in found for edge in self._follow(node, step)]
            texts = [text + _suffix(tag) * self._engine.is_configured_limes for text, tag in found]
        elif value.kind == "constant":
            texts = [value.text]
        else:
            parts = [self.values(record, part) for part in value.parts]
            texts = [text for part in parts for text in part]
            how = transforms[0] if transforms else None
            if value.kind == "joined" and (joined := self._engine.join(parts, how)) is not None:
                texts, transforms = joined, transforms[1:]
        for transform in transforms:
            texts = self._engine.transformed(transform, texts)
        return list(dict.fromkeys(texts))

    def _follow(self, node: str, step: Step) -> list[tuple[str, str]]:
        if step.filters:
            raise UsageError(f"the path filter [{step.filters[0]}] cannot be run on records. Only [@lang = '...'] can.")
        predicates = self._matching(step.term)
        edges = self._incoming if step.backward else self._edges
        found = [edge for predicate in predicates for edge in edges[predicate].get(node, ())]
        if step.language is None or self._is_table:
            return found
        return [
            edge for edge in found if (edge[1][1:] if edge[1].startswith(LANGUAGE) else "") == step.language.lower()
        ]

    @cached_property
    def _incoming(self) -> _Edges:
        incoming: _Edges = defaultdict(lambda: defaultdict(list))
        for predicate, subjects in self._edges.items():
            for subject, objects in subjects.items():
                for value, _ in objects:
                    incoming[predicate][value].append((subject, NODE))
        return incoming

    def _matching(self, term: str) -> list[str]:
        if term not in self._predicates:
            self._predicates[term] = self._named(term, self._edges)
            if not self._predicates[term]:
                self.warnings.append(f"{self.name}: no record has the property {term}")
        return self._predicates[term]

    def _named(self, term: str, names: Collection[str]) -> list[str]:
        """Those of `names` that a term stands for. Where the rule gives it no namespace, the last part decides."""
        found = [name for name in dict.fromkeys((self._iri(term), term)) if name in names]
        if found or (not self._is_table and (is_iri(term) or self._prefixes.get(term.partition(":")[0]))):
            return found
        wanted = local_name(term).rpartition(":")[2].casefold()
        return [name for name in names if local_name(name).rpartition(":")[2].casefold() == wanted]

    def _iri(self, term: str) -> str:
        prefix, colon, name = term.partition(":")
        return self._prefixes[prefix] + name if colon and prefix in self._prefixes else expanded(term)

    def _meets(self, record: str, demand: Demand) -> bool:
        found = {text for text, _ in self._follow(record, Step(expanded(TYPE) if demand.term == TYPE else demand.term))}
        wanted = (value.split('"')[1] if value.startswith('"') else value for value in demand.values)
        return any(self._named(value, found) for value in wanted) if demand.values else bool(found)


def _rows(source: Source, is_table: bool) -> Iterable[Row]:
    document = Document(source.name)
    if is_table:
        return record_cells(source, document)
    format = format_of(source)
    if format is not None and not isinstance(format, GraphFormat):
        raise InputError(f"records cannot be read from {format.name}", source.name, remedy="Give RDF, CSV or TSV.")
    return (row for batch in format.read(source, document) for row in batch) if format else ()


def _suffix(tag: str) -> str:
    """LIMES reads a literal with its language or datatype as part of the text, until a function takes that off."""
    if tag.startswith(TYPED):
        return "" if tag.endswith("XMLSchema#string") else f"^{tag}"
    return tag if tag.startswith(LANGUAGE) else ""
