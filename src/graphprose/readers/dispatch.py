"""From whatever the user gives to descriptions."""

import gc
import os
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeGuard
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import UsageError
from graphprose.facts import Description
from graphprose.facts.labels import FindLabel, primary_language
from graphprose.readers.arguments import files_or_objects
from graphprose.readers.document import Document
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.filtering.entities import chosen
from graphprose.readers.filtering.filters import Filters
from graphprose.readers.filtering.lookup import RowLookup
from graphprose.readers.filtering.voice import Voice
from graphprose.readers.format import EntityFormat, EntryFormat, Format, GraphFormat
from graphprose.readers.formats.tables import HELD, OBJECTS
from graphprose.readers.graph.memory import Graph, Rows
from graphprose.readers.graph.names import is_typing
from graphprose.readers.graph.narrowing import named
from graphprose.readers.graph.rows import BASE, Row
from graphprose.readers.graph.schema import GraphSchema
from graphprose.readers.graph.selection import Prefixes, spellings
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.registry import all_formats, format_of
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.readers.together import few_enough, together

File = str | os.PathLike[str] | Source
Input = File | Endpoint | Iterable[Any]
"""A path or a `Source`, or several; an rdflib or pyoxigraph graph; tuples; or records as in JSON Lines."""
Descriptions = Generator[Description, None, None]


class Reading(Struct, kw_only=True, frozen=True):
    """The options that decide what the descriptions are."""

    format: str | None = None
    entities: Sequence[str] = ()
    graphs: Sequence[str] = ()
    types: Sequence[str] = ()
    incoming: bool = False
    together: bool = False
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    labels: Sequence[LabelSource] = ()
    schemas: Sequence[File] = ()
    contexts: Sequence[File] | Mapping[str, File] = ()
    """JSON-LD contexts: files, `URL=FILE` strings, or files by URL."""
    id_columns: Sequence[str] = ()
    name_columns: Sequence[str] = ()
    lexicons: Sequence[str | Path] = ()
    """They may correct how a table is read."""
    skip_bad: bool = False
    say_all: bool = False
    lang: str = "en"

    def read_labels(self) -> Labels:
        return Labels(self.labels, self.schemas, primary_language(self.lang), self.skip_bad)

    def filters(self, labels: Labels, report: Report, voice: Voice | None, prefixes: Prefixes = ()) -> Filters:
        names = {name: getattr(self, name) for name in ("include", "exclude", "graphs", "entities", "types")}
        return Filters(labels, report, voice or Voice(), prefixes=prefixes, **names)


class GraphInput:
    """All the input that makes up the one graph of a run."""

    def __init__(self, reading: Reading, report: Report, labels: Labels, voice: Voice | None = None) -> None:
        self.reading, self.report = reading, report
        self._labels, self._voice = labels, voice
        self.files: list[tuple[Source, GraphFormat]] = []
        self.objects: Iterable[Any] | None = None
        self.prefixes: set[tuple[str, str]] = set()

    def documents(self) -> list[tuple[Source, GraphFormat, Document]]:
        return self._documents

    @cached_property
    def _documents(self) -> list[tuple[Source, GraphFormat, Document]]:
        """Blank nodes and relative IRIs belong to their own file."""
        documents, seen = [], Counter[str]()
        for number, (source, format) in enumerate(self.files):
            document = Document(source.name, self.report.faults, prefixes=self.prefixes)
            if len(self.files) > 1:
                seen[source.file_name] += 1
                folder = f"{seen[source.file_name]}/" if seen[source.file_name] > 1 else ""
                document = replace(document, blank=f"_:{number}.", base=BASE + folder + quote(source.file_name))
                document.is_one_of_several = True
            documents.append((source, format, document))
        if self.reading.id_columns or self.reading.name_columns or any(format.tables for _, format in self.files):
            self._survey(documents)
        return documents

    def _survey(self, documents: list[tuple[Source, GraphFormat, Document]]) -> None:
        """Give each document the layouts of its tables."""
        from graphprose.readers.tables.corrections import Corrections
        from graphprose.readers.tables.header import lone_header
        from graphprose.readers.tables.sample import Choices
        from graphprose.readers.tables.survey import survey

        reading, corrections, opened = self.reading, Corrections(self.reading.lexicons), []
        header: Sequence[str] = ()
        for source, format, document in documents:
            document.named_columns = (*reading.id_columns, *reading.name_columns, *corrections.columns())
            document.header = header
            opened.append(format.tables(source, document) if format.tables else ())
            header = lone_header(opened[-1]) or header
        choices = Choices(reading.id_columns, reading.name_columns, reading.include, reading.exclude, corrections)
        layouts = iter(survey(list(chain(*opened)), choices, self.report.faults, self.report.layouts))
        for (_, _, document), tables in zip(documents, opened, strict=True):
            document.layouts = [next(layouts) for _ in tables]

    def batches(self, documents: Iterable[tuple[Source, GraphFormat, Document]] | None = None) -> Iterator[list[Row]]:
        contexts = context_files(self.reading.contexts)
        readers = [
            format.read(source, replace(document, contexts=contexts))
            for source, format, document in (self.documents() if documents is None else documents)
        ]
        if self.objects is not None:
            from graphprose.readers.objects import read_objects

            readers.append(read_objects(self.objects, Document("input", self.report.faults, prefixes=self.prefixes)))
        for batch in chain.from_iterable(readers):
            self.report.read += len(batch)
            self.report.done += len(batch)
            yield batch

    def entity_terms(self) -> list[str]:
        """Every term that `--entity` may stand for."""
        return [term for name in self.reading.entities for term in spellings(name, self.prefixes)]

    @cached_property
    def filters(self) -> Filters:
        """Ask for them only once the graph has been read, and its prefixes are known."""
        return self.reading.filters(self._labels, self.report, self._voice, self.prefixes)

    @property
    def label(self) -> FindLabel | None:
        return self.filters.label

    def in_memory(self, rows: Rows) -> Iterator[Description | None]:
        """For each subject, what `Describer.describe` gives."""
        with collector_paused():
            self.filters.selection.require_graphs(rows.graphs)
            sieve = self.filters.sieve(RowLookup(rows), rows.predicates)
            self.filters.review()
            if sieve.drops:
                rows = Rows(list(sieve.kept(batch)) for batch in rows.drain())
            schema = GraphSchema(rows.predicates, chain(rows.declarations, self.filters.declarations), sieve.selection)
            if self.reading.types:
                schema.require_types(RowLookup(rows).values(set(filter(is_typing, rows.predicates))))
            graph = Graph(rows, schema, self.label, self.reading.say_all, kept=self.entity_terms())
        if self.reading.entities:
            return iter(graph.entities(self.reading.entities, self.prefixes))
        if self.reading.incoming:
            self.report.omitted_incoming += graph.take_incoming()
        self.report.begin("Saying", len(graph))
        return graph.descriptions()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Rows hold no cycles, and the collector would scan millions of them again and again as they pile up."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def describe(
    source: Input, reading: Reading | None = None, report: Report | None = None, voice: Voice | None = None
) -> Iterator[Description]:
    """The descriptions in `source`. A graph is held in memory: `batch` has the way for one too large for that."""
    report = report or Report()
    yield from _described(inputs(source, reading or Reading(), report, voice), report)


def _described(parts: list[GraphInput | Descriptions], report: Report, few: bool = False) -> Descriptions:
    for part in parts:
        if isinstance(part, GraphInput):
            with collector_paused():
                rows = Rows(few_enough(part.batches()) if few else part.batches())
            yield from report.tally.described(part.in_memory(rows))
        else:
            yield from part


def inputs(
    source: Input, reading: Reading, report: Report, voice: Voice | None = None
) -> list[GraphInput | Descriptions]:
    """The graph, the entries and the Wikidata entities of `source`, in the order in which each first appears."""
    if reading.together:
        is_narrowed = any([reading.entities, reading.types, reading.graphs, reading.include, reading.exclude])
        apart = inputs(source, replace(reading, together=False), report, voice)
        return [together(_described(apart, report, few=not is_narrowed))]
    report.faults.skip = reading.skip_bad
    labels = reading.read_labels()
    report.faults.add(labels.faults)
    if isinstance(source, Endpoint):
        if reading.incoming and not reading.entities:
            raise UsageError("--incoming does not work with --query. Use --entity, or CONSTRUCT the facts into a file.")
        # The server keeps to the graphs, and does not say which one a fact is in.
        return [_endpoint(source, reading, report, replace(reading, graphs=()).filters(labels, report, voice))]
    graph = GraphInput(reading, report, labels, voice)
    files, graph.objects = files_or_objects(source, reading.format, bool(reading.contexts))
    if graph.objects is not None:
        return [graph]
    groups: dict[object, list[tuple[Source, Any]]] = {}
    for file in files:
        if format := _format(file, reading):
            groups.setdefault(format if isinstance(format, EntityFormat) else type(format), []).append((file, format))
        elif len(files) > 1:
            report.faults.warn(f"{file.name} is empty")
    if reading.graphs and groups.keys() - {GraphFormat}:
        raise UsageError("--graph needs input with named graphs, such as TriG or N-Quads.")
    if (reading.types or reading.incoming) and groups.keys() - {GraphFormat}:
        raise UsageError("--type and --incoming are for a graph, such as RDF or a table, and not for entries or items.")
    graph.files = groups.get(GraphFormat, [])
    parts: list[GraphInput | Descriptions] = []
    for kind, found in groups.items():
        read = _entries if kind is EntryFormat else _entities
        parts.append(
            graph if kind is GraphFormat else read(found, reading, report, reading.filters(labels, report, voice))
        )
    return parts


def _format(file: Source, reading: Reading) -> Format | None:
    if hasattr(file, "tables"):
        return HELD
    format = format_of(file)
    if format is OBJECTS and reading.contexts and file.format != OBJECTS.name:
        # A context makes JSON-LD of any JSON.
        return next(each for each in all_formats() if each.name == "jsonld")
    return format


def is_file(given: object) -> TypeGuard[File]:
    return isinstance(given, str | os.PathLike | Source)


def context_files(given: Sequence[File] | Mapping[str, File]) -> dict[str, Source]:
    if isinstance(given, Mapping):
        return {url: Source.at(file) for url, file in given.items()}
    contexts = {}
    for file in given:
        url, _, path = file.rpartition("=") if isinstance(file, str) and "://" in file else ("", "", file)
        source = Source.at(path)
        contexts[url or source.name] = source
    return contexts


def _entries(
    files: list[tuple[Source, EntryFormat]], reading: Reading, report: Report, filters: Filters
) -> Descriptions:
    entries = (entry.description() for source, format in files for entry in format.read(source, report.faults))
    for description in filters.reviewed(chosen(map(filters.entry, entries), reading.entities, report)):
        yield named(description, filters.label, filters.labels.lang)


def _entities(
    files: list[tuple[Source, EntityFormat]], reading: Reading, report: Report, filters: Filters
) -> Descriptions:
    sources, labels = [source for source, _ in files], filters.labels
    entities = files[0][1].read(sources, labels.get, labels.lang, reading.say_all, report)
    # An entity that was not asked for is not missed.
    described = filter(None, entities) if reading.entities else report.tally.described(entities)
    yield from filters.reviewed(chosen(map(filters.item, described), reading.entities, report))


def _endpoint(endpoint: Endpoint, reading: Reading, report: Report, filters: Filters) -> Descriptions:
    from graphprose.readers.endpoint.reader import EndpointReader

    graph_of = partial(Graph, label=filters.label, say_all=reading.say_all)
    reader = EndpointReader(endpoint, reading.entities, reading.graphs, filters, graph_of, report)
    yield from filters.reviewed(reader.descriptions())
