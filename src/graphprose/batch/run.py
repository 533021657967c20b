"""One run of `say`: in this process if the input is small, and else staged on disk and spread over workers."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from graphprose.batch.saying import Saying, Unit
from graphprose.cores import all_cores
from graphprose.engines import Speaker
from graphprose.errors import UsageError, read_from
from graphprose.facts import Description, Paragraph
from graphprose.readers.dispatch import Descriptions, GraphInput, Input, Reading, collector_paused, inputs, is_file
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.graph.memory import Rows
from graphprose.readers.graph.rows import Row
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.writers.formats import Format, Rendered, render

if TYPE_CHECKING:
    from graphprose.batch.staging import Slice
    from graphprose.batch.subgraphs import SubgraphReader
    from graphprose.batch.workers import Workers

_MOST_ROWS_IN_MEMORY = 750_000
_MOST_BYTES_IN_MEMORY = 100 * 10**6
# Below these sizes, starting workers costs more than it saves. A user who names a number of jobs gets them sooner.
_BYTES_FOR_ALL_CORES, _BYTES_FOR_JOBS = 30 * 10**6, 10**6
_COMPRESSION = 8
_ENTRIES_IN_PROCESS, _ENTRIES_PER_TASK = 5000, 500


class Scale(Struct, kw_only=True, frozen=True):
    """The options that decide how the work is done. None of them changes the text."""

    jobs: int | None = 1
    """`None` is all cores, on large input."""
    staged: bool | None = None
    """Whether a graph goes through the disk. `None` decides by its size."""
    spark: str | None = None
    """The master URL of a cluster."""

    def __post_init__(self) -> None:
        if self.jobs is not None and self.jobs < 1:
            raise UsageError("--jobs must be at least 1.")


class Run:
    def __init__(self, source: Input, reading: Reading, speaker: Speaker, scale: Scale, report: Report) -> None:
        wording = speaker.wording
        if wording.offline and (scale.spark or isinstance(source, Endpoint)):
            raise UsageError("--offline rules out --endpoint and --spark, which open connections.")
        if reading.together and scale.spark:
            raise UsageError("--together writes one short passage, and does not work with --spark.")
        self.source, self.reading, self.wording, self.scale = source, reading, wording, scale
        self.report = report
        self._speaker = speaker
        self._to_skip, self._text_only = 0, False

    def paragraphs(self) -> Generator[Paragraph, None, None]:
        """The input is opened at once, and read as the paragraphs are taken."""
        return self._counted(self._units(self.inputs(), _listed, _listed))

    def _counted(self, units: Generator[list[Paragraph], None, None]) -> Generator[Paragraph, None, None]:
        with closing(units):
            for paragraphs in units:
                self.report.tally.count_subject(paragraphs)
                yield from paragraphs

    def rendered(self, format: Format, skip: int = 0) -> Generator[Rendered, None, None]:
        """The output for each subject or entry after the first `skip`."""
        self._to_skip, self._text_only = skip, format is Format.TEXT
        finish = partial(render, format=format)
        with closing(self._units(self.inputs(), finish, partial(finish, empty_lines=True))) as units:
            for unit in units:
                self.report.tally.add(unit.tally)
                yield unit

    def finished(self, finish: Callable[[list[Paragraph]], Unit]) -> Generator[Unit, None, None]:
        """What `finish` makes of each subject's paragraphs, in whichever process wrote them."""
        return self._units(self.inputs(), finish, finish)

    def files(self) -> list[Any]:
        """What was given to read: each path, or else the one source."""
        return self.source if isinstance(self.source, list) and all(map(is_file, self.source)) else [self.source]

    def inputs(self) -> list[GraphInput | Descriptions]:
        parts = inputs(self.source, self.reading, self.report, self._speaker.voice)
        if self.scale.spark and not all(isinstance(part, GraphInput) and part.files for part in parts):
            raise UsageError("--spark is for graphs in files. For other input, use --jobs.")
        return parts

    def _units(
        self, parts: list[GraphInput | Descriptions], finish: Callable[..., Unit], finish_entry: Callable[..., Unit]
    ) -> Generator[Unit, None, None]:
        names = [each.name if isinstance(each, Source) else str(each) for each in self.files() if is_file(each)]
        for part in parts:
            with read_from(names), ExitStack() as stack:
                if isinstance(part, GraphInput):
                    units = self._graph(part, finish, stack)
                else:
                    units = self._entries(stack.enter_context(closing(part)), finish_entry, stack)
                for unit in units:
                    self.report.done += 1
                    yield unit

    def _in_process(
        self, descriptions: Iterable[Description | None], finish: Callable[..., Unit], at_hand: bool = True
    ) -> Iterator[Unit]:
        return map(finish, self._speaker.say(self._unsaid(descriptions), at_hand, self._text_only))

    def _unsaid(self, descriptions: Iterable[Description | None]) -> Iterator[Description | None]:
        for description in descriptions:
            if self._to_skip:
                self._to_skip -= 1
                self.report.done += 1
            else:
                yield description

    def _workers(self, stack: ExitStack) -> "Workers":
        from graphprose.batch.workers import Workers

        return stack.enter_context(Workers(self.scale.jobs or all_cores()))

    @property
    def _words_in_process(self) -> bool:
        """A model uses all the cores itself, and would be loaded once in each worker."""
        return self.scale.jobs == 1 or self.wording.is_neural

    def _entries(self, entries: Iterator[Description], finish: Callable[..., Unit], stack: ExitStack) -> Iterator[Unit]:
        early = islice(entries, None if self._words_in_process else _ENTRIES_IN_PROCESS)
        yield from self._in_process(early, finish, at_hand=all(map(_is_on_disk, self.files())))
        rest = self._unsaid(entries)
        if first := list(islice(rest, _ENTRIES_PER_TASK)):
            tasks = chain([first], iter(lambda: list(islice(rest, _ENTRIES_PER_TASK)), []))
            saying = Saying(self.wording, iter, finish, self._text_only)
            yield from chain.from_iterable(self._workers(stack).map(saying, tasks))

    def _graph(self, graph: GraphInput, finish: Callable[..., Unit], stack: ExitStack) -> Iterator[Unit]:
        if self.scale.spark:
            from graphprose.batch.spark import spark_units

            return spark_units(self.scale.spark, graph, self._speaker, finish, stack)
        if self.scale.staged or (self.scale.staged is None and self._is_large(graph)):
            return self._staged(graph, None, finish, stack)
        rows, batches = Rows(), graph.batches()
        with collector_paused():
            for batch in batches:
                rows.add(batch)
                # A pipe or a generator shows its size only as it is read.
                if self.scale.staged is None and rows.count > _MOST_ROWS_IN_MEMORY:
                    return self._staged(graph, chain(rows.drain(), batches), finish, stack)
        return self._in_process(graph.in_memory(rows), finish)

    def _is_large(self, graph: GraphInput) -> bool:
        files = [(source.path.stat().st_size, source.compression) for source, _ in graph.files if source.path]
        size = sum(size * (_COMPRESSION if compression else 1) for size, compression in files)
        if self._words_in_process or self.reading.entities:
            return size > _MOST_BYTES_IN_MEMORY
        return size > (_BYTES_FOR_JOBS if self.scale.jobs else _BYTES_FOR_ALL_CORES)

    def _staged(
        self, graph: GraphInput, begun: Iterable[list[Row]] | None, finish: Callable[..., Unit], stack: ExitStack
    ) -> Iterator[Unit]:
        from graphprose.batch import staging
        from graphprose.batch.plan import Plan
        from graphprose.batch.subgraphs import SubgraphReader
        from graphprose.storage.database import database
        from graphprose.storage.scratch import scratch_folder

        folder, workers = stack.enter_context(scratch_folder()), self._workers(stack)
        with collector_paused():
            longest = staging.stage_rows(folder, begun) if begun else staging.stage_files(folder, graph, workers)
        self.report.begin("Joining names and grouping by subject")
        with database(folder, workers.count, staging.megabytes(workers.count, self.report.read)) as db:
            store = staging.DuckStore(db, workers, longest)
            plan = Plan(store, graph)
            lines = plan.subgraphs(graph.entity_terms())
            reader = SubgraphReader(plan.catalogue(), graph.label, self.reading.say_all)
            ((subjects,),) = store.fetch("SELECT count(*) FROM records")
            done = 0 if self.reading.entities else min(self._to_skip, subjects)
            parts = staging.slices(store.sort("records", f"SELECT * FROM ({lines}) WHERE k > {done}"))
        self.report.begin("Saying", subjects)
        self.report.done, self._to_skip = done, self._to_skip - done
        if self.reading.entities:
            yield from self._in_process(
                reader.entities((line for part in parts for line in part.lines()), graph), finish
            )
        elif self._words_in_process:
            yield from self._in_process((each for part in parts for each in _described(reader, part)), finish)
        else:
            saying = Saying(self.wording, partial(_described, reader), finish, self._text_only)
            yield from chain.from_iterable(workers.map(saying, parts))


def _is_on_disk(given: object) -> bool:
    path = given.path if isinstance(given, Source) else given
    return isinstance(path, str | PathLike) and Path(path).is_file()


def _listed(paragraphs: list[Paragraph]) -> list[Paragraph]:
    return paragraphs


def _described(reader: "SubgraphReader", part: "Slice") -> Iterator[Description | None]:
    return reader.descriptions(part.lines())
