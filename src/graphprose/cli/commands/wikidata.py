from typing import Annotated

import typer

from graphprose.api.options import Options, Setup
from graphprose.api.verbaliser import describe_wikidata
from graphprose.cli import api_options, options
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.cli.shared import with_options
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.writers.formats import write_paragraphs


@with_options(
    without=(
        "format",
        "entities",
        "graphs",
        "types",
        "incoming",
        "together",
        "contexts",
        "id_columns",
        "name_columns",
        "jobs",
        "staged",
    )
)
def wikidata(
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="Items or properties; - is standard input.")],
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
    """Fetch Wikidata items by ID and describe them.

    With --offline, only what is in the cache can be described. For files and dumps, use `say`.

    Example: graphprose wikidata Q42 Q64 --max-facts 12
    """
    report = Report()
    paragraphs = describe_wikidata(
        " ".join(Source.at(each).read_text() if each == "-" else each for each in ids),
        api=api_options.api_settings(api, user_agent, timeout, cache, cache_days),
        report=report,
        **shared,
    )
    with summary_if_empty(report), progress_bar(report, results_on_stdout=output is None):
        write_paragraphs(paragraphs, format, output, Setup(shared).lang)
    print_summary(report, Setup(shared).wording.is_neural)
