import gc
from pathlib import Path
from typing import Annotated

import typer

from graphprose.batch.run import SHARD_SIZE, Run, Scale
from graphprose.batch.wording import Wording, day_of
from graphprose.cli import options
from graphprose.cli.messages import tell
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.errors import UsageError
from graphprose.readers.dispatch import Reading
from graphprose.readers.endpoint import Endpoint
from graphprose.readers.source import Source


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
    source_format: options.FromOption = None,
    entity: Annotated[
        list[str] | None, typer.Option(metavar="IRI", help="Describe only this, with the facts that point at it.")
    ] = None,
    graph: Annotated[list[str] | None, typer.Option(metavar="IRI", help="Say only this named graph.")] = None,
    include: Annotated[list[str] | None, typer.Option(metavar="PREDICATE", help="Say only this predicate.")] = None,
    exclude: Annotated[
        list[str] | None, typer.Option(metavar="PREDICATE", help="Keep this predicate's values out of all output.")
    ] = None,
    labels: options.LabelsOption = None,
    context: options.ContextOption = None,
    skip_bad: options.SkipBadOption = False,
    lexicon: options.LexiconOption = None,
    max_facts: options.MaxFactsOption = None,
    max_chars: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="Split a longer paragraph into chunks that name their subject."),
    ] = None,
    say_all: options.AllOption = False,
    lang: options.LangOption = "en",
    as_of: options.AsOfOption = None,
    engine: options.EngineOption = options.EngineName.GRAMMAR,
    model: options.ModelOption = None,
    beam: options.BeamOption = None,
    no_guard: options.NoGuardOption = False,
    offline: options.OfflineOption = False,
    jobs: options.JobsOption = None,
    staged: Annotated[
        bool | None,
        typer.Option("--staged/--in-memory", help="Where to group a graph.", show_default="on disk if it is large"),
    ] = None,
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
    timeout: Annotated[float, typer.Option(min=0.01, metavar="SECONDS", help="For each request to an endpoint.")] = 60,
) -> None:
    """Say facts in English: one paragraph for each subject, or for each entry.

    Several files are read as one graph. --entity, --graph, --include, --exclude and --context may be repeated.

    Example: graphprose say people.ttl --exclude foaf:mbox -o people.html
    """
    reading = Reading(
        format=source_format,
        entities=entity or (),
        graphs=graph or (),
        include=include or (),
        exclude=exclude or (),
        labels=labels or (),
        contexts=context or (),
        skip_bad=skip_bad,
        say_all=say_all,
    )
    if resume and output and as_of is None:
        from graphprose.batch.sharding import recorded_day

        as_of = recorded_day(Path(output))
    wording = Wording(
        engine=engine.value,
        model=model,
        lang=lang,
        as_of=day_of(as_of),
        lexicons=lexicon or (),
        max_facts=max_facts,
        say_all=say_all,
        max_chars=max_chars,
        beam=beam,
        guard=not no_guard,
        offline=offline,
    )
    # Almost nothing here makes cycles, and the default threshold spends a tenth of the time looking for them.
    gc.set_threshold(50_000)
    run = Run(_source(files, endpoint, query, timeout), reading, wording, Scale(jobs=jobs, staged=staged, spark=spark))
    try:
        with summary_if_empty(run.report), progress_bar(run.report, results_on_stdout=output is None):
            run.write(format, output, resume, shard_size)
    except (KeyboardInterrupt, SystemExit):
        can_resume = output and Path(output).is_dir() and not (spark or endpoint)
        tell("Interrupted. Add --resume to go on." if can_resume else "Interrupted.")
        raise
    print_summary(run.report, wording.is_neural)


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
