"""From whatever the user gives to descriptions."""

import gc
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeGuard
from urllib.parse import quote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from graphprose.errors import InputError, UsageError
from graphprose.facts import Description, Entity
from graphprose.readers.document import Document
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.formats import ENTRY_FORMATS, GRAPH_FORMATS, format_of, read_entries, read_rows
from graphprose.readers.graph.memory import Graph, Rows
from graphprose.readers.graph.narrowing import named, narrowed
from graphprose.readers.graph.rows import BASE, Row
from graphprose.readers.graph.selection import PROPERTY_ID, Prefixes, Selection, label_key, spellings
from graphprose.readers.graph.vocabulary import Vocabulary
from graphprose.readers.labels import Labels, LabelSource
from graphprose.readers.report import Report
from graphprose.readers.source import Source

File = str | os.PathLike[str] | Source
Input = File | Endpoint | Iterable[Any]
"""A path or a `Source`, or several; an rdflib or pyoxigraph graph; tuples; or records as in JSON Lines."""
Descriptions = Generator[Description, None, None]


class Reading(Struct, kw_only=True, frozen=True):
    """The options that decide what the descriptions are."""

    format: str | None = None
    entities: Sequence[str] = ()
    graphs: Sequence[str] = ()
    include: Sequence[str] = ()
    exclude: Sequence[str] = ()
    labels: Sequence[LabelSource] = ()
    contexts: Sequence[File] | Mapping[str, File] = ()
    """JSON-LD contexts: files, `URL=FILE` strings, or files by URL."""
    skip_bad: bool = False
    say_all: bool = False

    def selection(self, prefixes: Prefixes = ()) -> Selection:
        return Selection(self.include, self.exclude, self.graphs, prefixes)


class GraphInput:
    """All the input that makes up the one graph of a run."""

    def __init__(self, reading: Reading, report: Report, labels: Labels) -> None:
        self.reading, self.report = reading, report
        self.label = labels.get if labels else None
        self.files: list[tuple[Source, str]] = []
        self.objects: Iterable[Any] | None = None
        self.prefixes: set[tuple[str, str]] = set()

    def documents(self) -> list[tuple[Source, str, Document]]:
        """Blank nodes and relative IRIs belong to their own file."""
        documents, seen = [], Counter[str]()
        for number, (source, format) in enumerate(self.files):
            document = Document(source.name, self.report.faults, prefixes=self.prefixes)
            if len(self.files) > 1:
                seen[source.file_name] += 1
                folder = f"{seen[source.file_name]}/" if seen[source.file_name] > 1 else ""
                document = replace(document, blank=f"_:{number}.", base=BASE + folder + quote(source.file_name))
            documents.append((source, format, document))
        return documents

    def batches(self, documents: Iterable[tuple[Source, str, Document]] | None = None) -> Iterator[list[Row]]:
        contexts = context_files(self.reading.contexts)
        readers = [read_rows(*each, contexts) for each in (self.documents() if documents is None else documents)]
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

    def vocabulary(self, predicates: set[str], graphs: set[str], hierarchy: Iterable[Row]) -> Vocabulary:
        """The vocabulary of the graph once it has been read, which is also when the filters can be checked."""
        selection = self.reading.selection(self.prefixes)
        selection.require_graphs(graphs)
        _warn_unmatched(selection, _with_labels(predicates, self.label), self.report)
        return Vocabulary(predicates, hierarchy, selection)

    def in_memory(self, rows: Rows) -> Iterator[Description | None]:
        """For each subject, its description or `None`."""
        with collector_paused():
            vocabulary = self.vocabulary(rows.predicates, rows.graphs, rows.hierarchy)
            graph = Graph(rows, vocabulary, self.label, self.reading.say_all)
        if self.reading.entities:
            return iter(graph.entities(self.reading.entities, self.prefixes))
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


def describe(source: Input, reading: Reading | None = None, report: Report | None = None) -> Iterator[Description]:
    """The descriptions in `source`. A graph is held in memory: `batch` has the way for one too large for that."""
    for part in inputs(source, reading or Reading(), report or Report()):
        if isinstance(part, GraphInput):
            with collector_paused():
                rows = Rows(part.batches())
            yield from filter(None, part.in_memory(rows))
        else:
            yield from part


def inputs(source: Input, reading: Reading, report: Report) -> list[GraphInput | Descriptions]:
    """The graph, the entries and the Wikidata entities of `source`, in the order in which each first appears."""
    report.faults.skip = reading.skip_bad
    labels = Labels(reading.labels, reading.exclude)
    if isinstance(source, Endpoint):
        return [_endpoint(source, reading, report, labels)]
    graph = GraphInput(reading, report, labels)
    files, graph.objects = _files_or_objects(source, reading.format)
    if graph.objects is not None:
        return [graph]
    kinds: dict[str, list[tuple[Source, str]]] = {}
    for file in files:
        if format := format_of(file):
            kind = "graph" if format in GRAPH_FORMATS else "entries" if format in ENTRY_FORMATS else format
            kinds.setdefault(kind, []).append((file, format))
        elif len(files) > 1:
            report.faults.warn(f"{file.name} is empty")
    if reading.graphs and kinds.keys() - {"graph"}:
        raise UsageError("--graph needs input with named graphs, such as TriG or N-Quads.")
    graph.files = kinds.get("graph", [])
    readers = {"entries": _entries, "wikidata": _wikidata}
    return [
        graph if kind == "graph" else readers[kind](found, reading, report, labels) for kind, found in kinds.items()
    ]


def is_file(given: object) -> TypeGuard[File]:
    return isinstance(given, str | os.PathLike | Source)


def _files_or_objects(source: File | Iterable[Any], format: str | None) -> tuple[list[Source], Iterable[Any] | None]:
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
    if is_file(first):
        return [each for item in chain([first], items) for each in _sources(item, format)], None
    if isinstance(first, Mapping):
        is_jsonld = any(str(key).startswith("@") for key in first)
        lines = [msgspec.json.encode(item) for item in chain([first], items)]
        return [Source.of(b"[%s]" % b",".join(lines) if is_jsonld else b"\n".join(lines), format)], None
    return [], chain([first], items)


def _sources(file: File, format: str | None) -> list[Source]:
    """A folder stands for its XML files if they are WebNLG's, as each of its releases is laid out."""
    if not isinstance(file, Source) and os.path.isdir(file):  # noqa: PTH112 (Path.is_dir raises on a long name)
        found = [Source.at(path, format) for path in sorted(Path(file).rglob("*.xml"))]
        if found and b"<benchmark" in found[0].head():
            return found
    source = Source.at(file)
    source.format = source.format or format
    return [source]


def context_files(given: Sequence[File] | Mapping[str, File]) -> dict[str, Source]:
    if isinstance(given, Mapping):
        return {url: Source.at(file) for url, file in given.items()}
    contexts = {}
    for file in given:
        url, _, path = file.rpartition("=") if isinstance(file, str) and "://" in file else ("", "", file)
        source = Source.at(path)
        contexts[url or source.name] = source
    return contexts


def _entries(files: list[tuple[Source, str]], reading: Reading, report: Report, labels: Labels) -> Descriptions:
    entries = (entry.description() for source, format in files for entry in read_entries(source, format, report.faults))
    for description in _chosen(entries, reading, report):
        yield named(description, labels.get if labels else None)


def _wikidata(files: list[tuple[Source, str]], reading: Reading, report: Report, labels: Labels) -> Descriptions:
    from graphprose.wikidata.reader import describe_entities

    def count_lexeme() -> None:
        report.lexemes += 1

    with ExitStack() as stack:
        sources = [source if source.repeatable else stack.enter_context(_spooled(source)) for source, _ in files]
        entities = describe_entities(
            [(source.name, source.open) for source in sources],
            labels.get,
            say_all=reading.say_all,
            on_bad=report.faults.report if reading.skip_bad else None,
            on_lexeme=count_lexeme,
        )
        yield from _chosen(entities, reading, report)


def _endpoint(endpoint: Endpoint, reading: Reading, report: Report, labels: Labels) -> Descriptions:
    from graphprose.readers.endpoint.reader import EndpointReader

    # The server keeps to the graphs, and does not say which one a fact is in.
    selection = Selection(reading.include, reading.exclude)
    graph_of = partial(Graph, label=labels.get if labels else None, say_all=reading.say_all)
    reader = EndpointReader(endpoint, reading.entities, reading.graphs, selection, graph_of, report)
    yield from reader.descriptions()
    _warn_unmatched(selection, _with_labels(reader.predicates, labels.get), report)


@contextmanager
def _spooled(pipe: Source) -> Iterator[Source]:
    with tempfile.TemporaryDirectory(prefix="graphprose-") as folder:
        with pipe.open() as stream, Path(folder, "input").open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        yield Source(Path(folder, "input"), pipe.name)


def _chosen(descriptions: Iterable[Description], reading: Reading, report: Report) -> Iterator[Description]:
    selection, predicates = reading.selection(), set[Entity]()
    names = {each: name for name in reading.entities for each in spellings(name, ())}
    found: set[str] = set()
    report.begin("Saying")
    for description in descriptions:
        report.read += 1
        if selection.filters:
            predicates.update(fact.predicate for fact in description.facts)
            predicates.update(each.predicate for fact in description.facts for each in fact.qualifiers)
        wanted = _about(description, names, found) if names else description
        if wanted and (kept := narrowed(wanted, selection)):
            yield kept
    _warn_unmatched(selection, predicates, report)
    if missing := [name for name in reading.entities if name not in found]:
        raise InputError(f"--entity {missing[0]} is not in the input", remedy="Spell it as the input does.")


def _about(description: Description, names: Mapping[str, str], found: set[str]) -> Description | None:
    """A wanted entity's own description whole, and of any other the facts that mention one."""

    def is_wanted(value: object) -> bool:
        name = isinstance(value, Entity) and (names.get(value.term) or names.get(value.iri or ""))
        found.update([name] if name else [])
        return bool(name)

    facts = [fact for fact in description.facts if is_wanted(fact.subject) | is_wanted(fact.object)]
    if is_wanted(description.subject):
        return description
    return Description(description.id, facts, description.subject) if facts else None


def _with_labels(predicates: set[str], label: Callable[[str], str | None] | None) -> Iterator[Entity]:
    """A graph's predicates, with the labels that Wikidata's have outside the graph."""
    for term in predicates:
        if found := PROPERTY_ID.search(term):
            from graphprose.wikidata.ids import built_in_label

            yield Entity(term, (label and label(found[0])) or built_in_label(found[0]))
        else:
            yield Entity(term)


def _warn_unmatched(selection: Selection, predicates: Iterable[Entity], report: Report) -> None:
    known = list(predicates) if selection.filters else []
    terms = {each.term for each in known}
    unmatched = selection.include.unmatched(terms), selection.exclude.unmatched(terms, set(map(label_key, known)))
    for option, names in zip(("--include", "--exclude"), unmatched, strict=True):
        for name in names:
            report.faults.warn(f"{option} {name} is not the predicate of any asserted fact")
