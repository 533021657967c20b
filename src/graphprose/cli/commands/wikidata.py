from typing import Annotated

import typer

from graphprose.api.wikidata import describe_wikidata
from graphprose.cli import api_options, options
from graphprose.cli.progress import print_summary, progress_bar, summary_if_empty
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.writers.formats import write_paragraphs


def wikidata(
    ids: Annotated[list[str], typer.Argument(metavar="ID...", help="Items or properties; - is standard input.")],
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    labels: options.LabelsOption = None,
    include: Annotated[list[str] | None, typer.Option(metavar="PROPERTY", help="Say only this property.")] = None,
    exclude: Annotated[list[str] | None, typer.Option(metavar="PROPERTY", help="Leave this property out.")] = None,
    skip_bad: options.SkipBadOption = False,
    lexicon: options.LexiconOption = None,
    max_facts: options.MaxFactsOption = None,
    say_all: options.AllOption = False,
    lang: options.LangOption = "en",
    as_of: options.AsOfOption = None,
    engine: options.EngineOption = options.EngineName.GRAMMAR,
    model: options.ModelOption = None,
    offline: options.OfflineOption = False,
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
        labels=labels or (),
        include=include or (),
        exclude=exclude or (),
        skip_bad=skip_bad,
        lexicons=lexicon or (),
        max_facts=max_facts,
        say_all=say_all,
        lang=lang,
        as_of=as_of,
        engine=engine.value,
        model=model,
        offline=offline,
        report=report,
    )
    with summary_if_empty(report), progress_bar(report, results_on_stdout=output is None):
        write_paragraphs(paragraphs, format, output)
    print_summary(report, engine is options.EngineName.NEURAL or model is not None)
