import os
from pathlib import Path
from typing import Annotated

import typer

from graphprose.api.sequence import sequences
from graphprose.cli import api_options, options
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.errors import UsageError
from graphprose.readers.compression import SUFFIXES
from graphprose.readers.report import Report
from graphprose.writers.formats import write_paragraphs


def sequence(
    terms: Annotated[
        list[str] | None,
        typer.Argument(metavar="TERM...", help="IDs, labels or dates. The grammar needs thing, property, thing, ..."),
    ] = None,
    file: Annotated[
        str | None, typer.Option("--file", metavar="FILE", help="One sequence a line; - is standard input.")
    ] = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    labels: options.LabelsOption = None,
    skip_bad: options.SkipBadOption = False,
    lexicon: options.LexiconOption = None,
    lang: options.LangOption = "en",
    as_of: options.AsOfOption = None,
    engine: options.EngineOption = options.EngineName.GRAMMAR,
    model: options.ModelOption = None,
    beam: options.BeamOption = None,
    no_guard: options.NoGuardOption = False,
    offline: options.OfflineOption = False,
    api: api_options.ApiOption = api_options.DEFAULTS.url,
    user_agent: api_options.UserAgentOption = None,
    timeout: api_options.TimeoutOption = api_options.DEFAULTS.timeout,
    cache: api_options.CacheOption = None,
    cache_days: api_options.CacheDaysOption = api_options.DEFAULTS.cache_days,
) -> None:
    """Make one sentence from a run of Wikidata IDs or labels.

    A lone argument is a whole sequence, or a file of them. IDs that --labels does not name are looked up in the API.

    Example: graphprose sequence Earth "highest point" "Mount Everest" continent Asia
    """
    if bool(terms) == bool(file):
        raise UsageError("give either the terms of a sequence or --file, as in: graphprose sequence Q76 P26 Q13133")
    report = Report(stage="Saying")
    source = file or _source(terms or [])
    paragraphs = sequences(
        source,
        api=api_options.api_settings(api, user_agent, timeout, cache, cache_days),
        labels=labels or (),
        skip_bad=skip_bad,
        lexicons=lexicon or (),
        lang=lang,
        as_of=as_of,
        engine=engine.value,
        model=model,
        beam=beam,
        guard=not no_guard,
        offline=offline,
        report=report,
    )
    with summary_if_empty(report), progress_bar(report, results_on_stdout=output is None):
        write_paragraphs(paragraphs, format, output)
    if isinstance(source, str) or report.tally.skipped or report.faults.count:
        print_summary(report, engine is options.EngineName.NEURAL or model is not None)


def _source(terms: list[str]) -> str | list[str | list[str]]:
    if len(terms) > 1:
        return [terms]
    (term,) = terms
    looks_like_a_file = Path(term).suffix.lower() in (".txt", ".tsv", ".csv", ".jsonl", *SUFFIXES) and " " not in term
    return term if term == "-" or looks_like_a_file or os.path.exists(term) else [term]  # noqa: PTH110 (Path.exists raises on a long name)
