from pathlib import Path
from typing import Annotated

import typer

from graphprose.api.labels import labels as build
from graphprose.cli import options
from graphprose.cli.messages import tell
from graphprose.cli.progress import counted, fault_lines, progress_bar
from graphprose.readers.report import Report


def labels(
    dumps: Annotated[
        list[str], typer.Argument(metavar="DUMP...", help="Entity JSON, RDF or a table of labels; - is standard input.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="INDEX", help="The index to write.")],
    lang: Annotated[
        list[str] | None,
        typer.Option(metavar="CODE", help="Index only English and this language.", show_default="every language"),
    ] = None,
    source_format: options.FromOption = None,
    skip_bad: options.SkipBadOption = False,
) -> None:
    """Build an index of labels for --labels, however large the dump.

    Example: graphprose labels latest-all.json.gz -o labels.sqlite
    """
    report = Report(stage="Indexing")
    with progress_bar(report):
        count = build(dumps, output, lang=lang or (), format=source_format, skip_bad=skip_bad, report=report)
    skipped = f", {report.faults.count:,} bad entities skipped" if report.faults.count else ""
    tell(*fault_lines(report.faults), f"{counted(count, 'label')} written to {output}{skipped}.")
