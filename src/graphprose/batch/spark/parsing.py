"""Parsing on executors. What they have to tell the driver travels in the table of triples, under tags of its own."""

import re
from collections.abc import Iterable, Iterator
from functools import partial, reduce
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace
from pyspark.sql import DataFrame, SparkSession

from graphprose.batch.spark.store import settled, strings
from graphprose.batch.subgraphs import MENTION, staged
from graphprose.errors import InputError, UsageError
from graphprose.readers.compression import SUFFIXES
from graphprose.readers.dispatch import GraphInput, context_files
from graphprose.readers.document import BATCH_ROWS, Document
from graphprose.readers.faults import Faults
from graphprose.readers.format import GraphFormat
from graphprose.readers.graph.rows import Row
from graphprose.readers.objects import read_objects
from graphprose.readers.source import Source
from graphprose.readers.turtle import block_rows, blocks

_ERROR, _SKIPPED, _WARNING, _PREFIX = "!error", "!skipped", "!warning", "!prefix"
_SCHEMA = strings("s", "p", "o", "t", "g")
# Hadoop expands patterns, passes over names that start with `_` or `.`, and knows compression only by its suffix.
_PLAIN_PATH = re.compile(r"(?:/[\w.-]+)*/[a-zA-Z0-9][\w.-]*", re.ASCII)


def files_table(spark: SparkSession, graph: GraphInput) -> DataFrame:
    """The triples of the graph's files. A line-based file is split among tasks, and any other is one task."""
    tables, whole = [], []
    for source, format, document in graph.documents():
        if source.path is None:
            raise UsageError(f"--spark cannot read {source.name}. Give files that every executor can see.")
        path = source.path.resolve()
        as_named = path.suffix == ".bz2" if source.compression == "bz2" else _is_plain(source, path)
        if format.is_nquads and as_named and _PLAIN_PATH.fullmatch(str(path)):
            tables.append(_lines_table(spark.read.text(path.as_uri()), document))
        else:
            whole.append((Source(path, source.name), format, document))
    if whole:
        contexts = {
            url: Source.of(file.read_text(), name=file.name)
            for url, file in context_files(graph.reading.contexts).items()
        }
        rows = spark.sparkContext.parallelize(whole, len(whole)).flatMap(partial(_file_rows, contexts))
        tables.append(spark.createDataFrame(rows, _SCHEMA, verifySchema=False))
    return _triples(reduce(DataFrame.union, tables), graph)


def _is_plain(source: Source, path: Path) -> bool:
    """Hadoop can split only plain text and bzip2. Whatever else it would unpack is better read by our own reader."""
    return not source.compression and path.suffix not in SUFFIXES


def frame_table(frame: DataFrame, graph: GraphInput) -> DataFrame:
    """The triples of the user's DataFrame: lines of N-Triples, or columns of terms."""
    document = Document("the DataFrame", graph.report.faults)
    if len(frame.columns) == 1:
        return _triples(_lines_table(frame.toDF("value"), document), graph)
    if {"subject", "predicate", "object"} <= set(frame.columns):
        frame = frame.select("subject", "predicate", "object", *(["graph"] if "graph" in frame.columns else []))
    elif len(frame.columns) != 3:
        raise UsageError("the DataFrame needs the columns subject, predicate and object, or one of N-Triples lines.")
    rows = frame.rdd.mapPartitions(lambda triples: _reported(partial(read_objects, triples), document))
    return _triples(frame.sparkSession.createDataFrame(rows, _SCHEMA, verifySchema=False), graph)


def _lines_table(lines: DataFrame, document: Document) -> DataFrame:
    # As bytes, since Java would replace what is not UTF-8 and say nothing.
    raw = lines.where("value IS NOT NULL").selectExpr("CAST(value AS BINARY)")
    rows = raw.rdd.mapPartitions(lambda part: _reported(partial(_line_batches, iter(part)), document))
    return lines.sparkSession.createDataFrame(rows, _SCHEMA, verifySchema=False)


def _line_batches(part: Iterator[Any], document: Document) -> Iterator[list[Row]]:
    """A task does not know its line numbers, so its errors quote the line."""

    def quoting(error: InputError) -> InputError:
        line = text.splitlines()[(error.line or 1) - 1][:200].decode(errors="replace")
        return InputError(f"{error.cause}, in the line: {line}", error.source, remedy=error.remedy)

    while lines := [row[0] for row in islice(part, BATCH_ROWS)]:
        text, faults = b"\n".join(lines), Faults(document.faults.skip)
        try:
            yield block_rows((0, text), replace(document, faults=faults))
        except InputError as error:
            raise quoting(error) from error
        faults.examples = [quoting(example) for example in faults.examples]
        document.faults.add(faults)


def _file_rows(contexts: dict[str, Source], file: tuple[Source, GraphFormat, Document]) -> Iterator[Row]:
    source, format, document = file
    return _reported(partial(format.read, source), replace(document, contexts=contexts))


def _reported(read: Any, document: Document) -> Iterator[Row]:
    document = replace(document, faults=Faults(document.faults.skip), prefixes=set())
    try:
        for batch in read(document):
            yield from staged(batch)
    except InputError as error:
        yield "", "", _packed([error]), _ERROR, ""
    if document.faults.count:
        yield str(document.faults.count), "", _packed(document.faults.examples), _SKIPPED, ""
    yield from (("", "", warning, _WARNING, "") for warning in document.faults.warnings)
    yield from ((prefix, "", namespace, _PREFIX, "") for prefix, namespace in document.prefixes)


def _packed(errors: Iterable[InputError]) -> str:
    return msgspec.json.encode([error.args for error in errors]).decode()


def _triples(table: DataFrame, graph: GraphInput) -> DataFrame:
    table, faults = settled(table), graph.report.faults
    for subject, _, value, tag, _ in table.where("startswith(t, '!')").collect():
        errors = [InputError(*fields) for fields in msgspec.json.decode(value)] if tag in (_ERROR, _SKIPPED) else []
        if tag == _ERROR:
            _raise_with_line(errors[0], graph)
        elif tag == _SKIPPED:
            faults.add(Faults(count=int(subject), examples=errors))
        elif tag == _WARNING:
            faults.warn(value)
        else:
            graph.prefixes.add((subject, value))
    triples = table.where("NOT startswith(t, '!')")
    graph.report.read += triples.where(triples.t != MENTION).count()
    return triples


def _raise_with_line(error: InputError, graph: GraphInput) -> None:
    """Find the quoted line in its file, which is far quicker than parsing up to it."""
    quoted = error.cause.partition(", in the line: ")[2].partition("\ufffd")[0].encode()
    for source, _, document in graph.documents():
        if quoted and source.name == error.source:
            with source.open() as stream:
                for block in blocks(stream, source.name):
                    if quoted in block[1]:
                        block_rows(block, document)
    raise error
