"""Grouping and wording on executors."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from pyspark import RDD, StorageLevel
from pyspark.sql import DataFrame, functions

from graphprose.batch.plan import Plan
from graphprose.batch.saying import Saying, Unit
from graphprose.batch.spark.parsing import files_table, frame_table
from graphprose.batch.spark.session import session
from graphprose.batch.spark.store import SparkStore
from graphprose.batch.subgraphs import SubgraphReader
from graphprose.engines import Speaker, Wording
from graphprose.facts import Paragraph
from graphprose.readers.dispatch import GraphInput, Reading
from graphprose.readers.report import Report, Tally
from graphprose.writers.columns import SPARK, columns
from graphprose.writers.formats import render
from graphprose.writers.jsonl import record_line
from graphprose.writers.shards import Manifest, Shard, ShardFolder, write_shard

_ROWS_PER_TASK = 250_000


class _Subgraphs:
    """A graph's records, joined and ready to be said."""

    def __init__(self, triples: DataFrame, graph: GraphInput, wording: Wording) -> None:
        graph.report.begin("Joining names and grouping by subject")
        store = SparkStore(triples)
        plan = Plan(store, graph)
        self.lines = store.query(plan.subgraphs(graph.entity_terms()))
        self.reader = SubgraphReader(plan.catalogue(), graph.label, graph.reading.say_all)
        ((self.subjects,),) = store.fetch("SELECT count(*) FROM records")
        self._context = store.spark.sparkContext
        self._tasks = max(self._context.defaultParallelism, graph.report.read // _ROWS_PER_TASK)
        # An executor's working folder is not the user's.
        model = wording.folder.resolve() if wording.folder else wording.model
        self._wording = replace(wording, lexicons=[Path(each).resolve() for each in wording.lexicons], model=model)
        graph.report.begin("Saying", self.subjects)

    def units(self, finish: Callable[..., Unit], partitions: int | None = None) -> "RDD[Unit]":
        """A unit for each subject, in order of ID across the partitions."""
        job = self._context.broadcast(Saying(self._wording, self.reader.descriptions, finish))
        ordered = self.lines.repartitionByRange(partitions or self._tasks, "k").sortWithinPartitions("k")
        return ordered.rdd.mapPartitions(lambda lines: job.value.units(lines))


def say_frame(triples: DataFrame, reading: Reading, speaker: Speaker, report: Report) -> DataFrame:
    report.faults.skip = reading.skip_bad
    graph = GraphInput(reading, report, reading.read_labels(), speaker.voice)
    records = _Subgraphs(frame_table(triples, graph), graph, speaker.wording).units(_records).flatMap(iter)
    lines = triples.sparkSession.createDataFrame(records, "record STRING")
    schema = ", ".join(f"{name} {kind}" for name, kind in columns(SPARK).items())
    return lines.select(functions.from_json("record", schema).alias("record")).select("record.*")


def _records(paragraphs: Iterable[Paragraph]) -> list[tuple[str]]:
    return [(record_line(paragraph).decode(),) for paragraph in paragraphs]


def _subgraphs_files(master: str, graph: GraphInput, wording: Wording, stack: ExitStack) -> _Subgraphs:
    size = sum(source.path.stat().st_size for source, _ in graph.files if source.path)
    spark = stack.enter_context(session(master, size))
    return _Subgraphs(files_table(spark, graph), graph, wording)


def spark_units(
    master: str, graph: GraphInput, speaker: Speaker, finish: Callable[..., Unit], stack: ExitStack
) -> Iterator[Unit]:
    """Units through the driver, which holds one partition of them at a time."""
    subgraphs = _subgraphs_files(master, graph, speaker.wording, stack)
    if graph.reading.entities:
        return map(finish, speaker.say(subgraphs.reader.entities(subgraphs.lines.orderBy("k").collect(), graph)))
    units = subgraphs.units(finish).persist(StorageLevel.DISK_ONLY)
    # Fetching computes one partition at a time, so they are all computed first.
    units.count()
    return units.toLocalIterator()


def spark_shards(master: str, graphs: Iterable[object], wording: Wording, shards: ShardFolder) -> None:
    """Each task writes one shard, and the driver only the manifest."""
    manifest = shards.manifest
    for graph in graphs:
        with ExitStack() as stack:
            assert isinstance(graph, GraphInput)
            subgraphs = _subgraphs_files(master, graph, wording, stack)
            partitions = max(1, math.ceil(subgraphs.subjects / manifest.shard_size))
            units = subgraphs.units(partial(render, format=manifest.format), partitions)
            write = partial(_write, shards.folder.resolve(), manifest)
            for shard, tally in units.mapPartitionsWithIndex(write).collect():
                manifest.shards.append(shard)
                graph.report.tally.add(tally)
    shards.finish()


def _write(folder: Path, manifest: Manifest, number: int, units: Iterable[Any]) -> list[tuple[Shard, Tally]]:
    return [write_shard(folder, number, manifest, units)]
