import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from graphprose.api.options import Options
from graphprose.cli import options
from graphprose.cli.messages import tell
from graphprose.cli.progress import progress_bar
from graphprose.cli.shared import ENGINE_OPTIONS, with_options
from graphprose.facts.labels import ENGLISH, primary_language
from graphprose.readers.report import Report
from graphprose.writers.formats import DOCUMENT_SUFFIXES, Format, write_records
from graphprose.writers.output import binary_output
from graphprose.writers.suffixes import format_for


@with_options(without=("max_chars", *ENGINE_OPTIONS, "staged"))
def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="JSON Lines records, or facts or link rules for --texts; - is standard input."
        ),
    ],
    texts: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="A text for each entry, subject or rule: one a line, or JSON Lines."),
    ] = None,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
    exact: Annotated[bool, typer.Option("--exact", help="Accept no shortened or misspelt name.")] = False,
    allow_missing: Annotated[
        bool, typer.Option("--allow-missing", help="Judge only what a text claims: it may leave facts out.")
    ] = False,
    deep: Annotated[
        bool, typer.Option("--deep", help="Have an entailment model judge what the rules cannot prove.")
    ] = False,
    model: Annotated[Path | None, typer.Option(metavar="DIR", help="A checker of your own for --deep.")] = None,
    *,
    shared: Options,
) -> None:
    """Check that each text says its facts, and only those. Exit 1 if any does not.

    The exit status is 3 if no fault was found, but some words could not be tied to a fact.

    With --texts, the facts to expect are those that `say` would say under the same options.

    Example: graphprose say people.ttl --format jsonl | graphprose check -
    """
    from graphprose.api.check import check_all
    from graphprose.writers.verdicts import Tally, terminal_view, verdict_page

    format = format_for(output, DOCUMENT_SUFFIXES, format)
    shared["model"] = model
    tally, report = Tally(), Report(stage="Checking")

    def verdicts() -> Iterator[Any]:
        for verdict in check_all(file, texts, exact=exact, deep=deep, allow_missing=allow_missing, **shared):
            tally.add(verdict)
            report.done += 1
            yield verdict

    with binary_output(output) as stream, progress_bar(report, results_on_stdout=output is None):
        if format is Format.HTML:
            stream.write(verdict_page(verdicts()).encode())
        elif format in (Format.JSONL, Format.JSON):
            write_records((verdict.to_record() for verdict in verdicts()), format, stream)
        else:
            colour = stream.isatty() and not os.environ.get("NO_COLOR")
            stream.writelines(terminal_view(verdict, colour).encode() for verdict in verdicts())
    tell(str(tally))
    if tally["unproved"] and not (deep or model) and primary_language(shared.get("lang")) == ENGLISH:
        tell("--deep has a model judge the words that the rules could not place.")
    raise typer.Exit(1 if tally["faulty"] else 3 if tally["unproved"] else 0)
