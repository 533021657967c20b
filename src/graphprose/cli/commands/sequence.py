import os
from pathlib import Path
from typing import Annotated

import typer

from graphprose.api.options import Options, Setup
from graphprose.api.verbaliser import sequences
from graphprose.cli import api_options, options
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.cli.shared import ENGINE_OPTIONS, with_options
from graphprose.errors import UsageError
from graphprose.readers.compression import SUFFIXES
from graphprose.readers.report import Report
from graphprose.writers.formats import write_paragraphs


@with_options(only=("labels", "skip_bad", "lexicons", "lang", "as_of", *ENGINE_OPTIONS, "offline", "jobs"))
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
    *,
    shared: Options,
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
        report=report,
        **shared,
    )
    with summary_if_empty(report), progress_bar(report, results_on_stdout=output is None):
        write_paragraphs(paragraphs, format, output, Setup(shared).lang)
    if isinstance(source, str) or report.tally.skipped or report.tally.quoted or report.faults.count:
        print_summary(report, Setup(shared).wording.is_neural)


def _source(terms: list[str]) -> str | list[str | list[str]]:
    if len(terms) > 1:
        return [terms]
    (term,) = terms
    looks_like_a_file = Path(term).suffix.lower() in (".txt", ".tsv", ".csv", ".jsonl", *SUFFIXES) and " " not in term
    return term if term == "-" or looks_like_a_file or os.path.exists(term) else [term]  # noqa: PTH110 (Path.exists raises on a long name)
