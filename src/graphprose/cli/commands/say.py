import gc
from pathlib import Path
from typing import Annotated

import typer

from graphprose.api.options import Options, Setup
from graphprose.api.say import SHARD_SIZE, write
from graphprose.cli import options
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.cli.shared import with_options
from graphprose.errors import UsageError
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.report import Report
from graphprose.readers.source import Source


@with_options()
def say(
    files: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE...", help="RDF, a table, JSON Lines, WebNLG or Wikidata JSON; - is standard input."
        ),
    ] = None,
    format: options.FormatOption = None,
    output: Annotated[
        str | None,
        typer.Option(
            "--output", "-o", metavar="FILE|DIR/", help="Write a file, whole or not at all, or a folder of shards."
        ),
    ] = None,
    *,
    shared: Options,
    shard_size: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Records in a shard.", show_default=str(SHARD_SIZE))
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from the last whole shard in -o DIR/.")] = False,
    spark: Annotated[str | None, typer.Option(metavar="MASTER", help="Run on this Spark cluster.")] = None,
    endpoint: Annotated[
        str | None, typer.Option(metavar="URL", help="Read from a SPARQL endpoint, with --entity or --query.")
    ] = None,
    query: Annotated[
        str | None, typer.Option(metavar="SPARQL|FILE", help="A CONSTRUCT, or a SELECT of the subjects to describe.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, metavar="SECONDS", help="The longest silence of an endpoint.")
    ] = 60,
) -> None:
    """Say facts in words: one paragraph for each subject, or for each entry.

    Several files are read as one graph. --entity, --type, --graph, --include, --exclude, --schema and --context may
    be repeated.

    Example: graphprose say people.ttl --exclude foaf:mbox -o people.html
    """
    # Almost nothing here makes cycles, and the default threshold spends a tenth of the time looking for them.
    gc.set_threshold(200_000)
    source, setup, report = _source(files, endpoint, query, timeout), Setup(shared), Report()
    try:
        with summary_if_empty(report), progress_bar(report, results_on_stdout=output is None):
            write(
                source, setup, report, format=format, output=output, resume=resume, shard_size=shard_size, spark=spark
            )
    except KeyboardInterrupt as interrupt:
        if output and Path(output).is_dir() and not (spark or endpoint):
            interrupt.add_note("Add --resume to go on.")
        raise
    print_summary(report, setup.wording.is_neural)


def _source(files: list[str] | None, endpoint: str | None, query: str | None, timeout: float) -> list[str] | Endpoint:
    if endpoint and files:
        raise UsageError("give files or --endpoint, not both.")
    if endpoint:
        is_file = query and "{" not in query and (" " not in query or Path(query[:255]).exists())
        return Endpoint(endpoint, Source.at(query).read_text() if query and is_file else query, timeout)
    if query:
        raise UsageError("--query needs --endpoint URL.")
    if not files:
        raise UsageError("there is nothing to read. Give a file, or - for standard input.")
    return files
