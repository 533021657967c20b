"""Facts to text."""

import os
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from graphprose.api.options import Setup
from graphprose.api.own_facts import filtered, sorted_out
from graphprose.api.paragraphs import Paragraphs
from graphprose.batch.run import Run
from graphprose.engines import Speaker
from graphprose.errors import UsageError
from graphprose.facts import Description, Fact, Paragraph
from graphprose.grammar.usage import warnings_about
from graphprose.readers.dispatch import Input, describe
from graphprose.readers.report import Report
from graphprose.writers.formats import SUFFIXES, Format, write_rendered
from graphprose.writers.suffixes import format_for

Facts = Input | Fact | Description

SHARD_SIZE = 10_000


def say(source: Facts, setup: Setup, report: Report) -> Paragraphs:
    own, rest = sorted_out(source)
    if own is not None:
        return Paragraphs(spoken(filtered(own, setup, report), setup.speaker, report))
    paragraphs = Run(rest, setup.loaded_reading, setup.speaker, setup.scale, report).paragraphs()
    return Paragraphs(_then_warned(paragraphs, setup, report))


def _then_warned(
    paragraphs: Generator[Paragraph, None, None], setup: Setup, report: Report
) -> Generator[Paragraph, None, None]:
    yield from paragraphs
    warn_of_unused(setup, report)


def warn_of_unused(setup: Setup, report: Report) -> None:
    """A run that has seen only part of its input cannot tell which entries of a lexicon are of no use."""
    reading = setup.reading
    is_partial = report.resumed or reading.entities or reading.types or reading.include or reading.graphs
    if setup.wording.lexicons and report.tally.traces and not is_partial:
        lexicons = [Path(each) for each in setup.wording.lexicons]
        grammar = setup.speaker.grammar
        for warning in warnings_about(lexicons, report.tally.traces, grammar.vocabulary, grammar.lang):
            report.faults.warn(warning)


def descriptions(source: Input, setup: Setup, report: Report) -> Iterator[Description]:
    """What `say` would put into words. A graph is held in memory."""
    return describe(source, setup.loaded_reading, report, setup.by_grammar().speaker.voice)


def spoken(described: Iterable[Description], speaker: Speaker, report: Report) -> Generator[Paragraph, None, None]:
    for paragraphs in speaker.say(described):
        report.tally.count_subject(paragraphs)
        yield from paragraphs


def write(
    source: Input,
    setup: Setup,
    report: Report,
    *,
    format: Format | None = None,
    output: str | None = None,
    resume: bool = False,
    shard_size: int | None = None,
    spark: str | None = None,
) -> None:
    """Say to standard output, to a file, or as shards to a folder, which exists or ends with a slash."""
    path = None if output is None else Path(output)

    def run() -> Run:
        return Run(source, setup.reading, setup.speaker, replace(setup.scale, spark=spark), report)

    if output and path and (path.is_dir() or output.endswith(("/", os.sep))):
        from graphprose.batch.sharding import recorded_day, write_shards

        if resume and setup.options.get("as_of") is None:
            setup = setup.changed({"as_of": recorded_day(path)})
        write_shards(run(), format or Format.TEXT, path, resume, shard_size or SHARD_SIZE)
        return warn_of_unused(setup, report)
    if resume or shard_size:
        raise UsageError("--resume and --shard-size need a folder of shards: -o DIR/")
    format = format_for(path, SUFFIXES, format)
    with closing(run().rendered(format)) as units:
        write_rendered(units, format, path, setup.lang)
    warn_of_unused(setup, report)
