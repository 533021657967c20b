from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from graphprose.cli.options import OutputOption
from graphprose.cli.progress import progress_bar
from graphprose.readers.report import Report


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    JSONL = "jsonl"
    HTML = "html"


def score(
    texts: Annotated[
        list[Path], typer.Argument(help="One file for each system: a text a line, or JSON Lines. - is standard input.")
    ],
    refs: Annotated[
        list[Path],
        typer.Option(
            "--refs",
            metavar="DATASET",
            help="WebNLG XML or its folder, Rel2Text JSON, JSON Lines, or a reference a line. Repeat it for more.",
        ),
    ],
    metrics: Annotated[
        list[str] | None,
        typer.Option(
            "--metrics",
            "-m",
            metavar="NAMES",
            help="Any of bleu, chrf, ter, rouge, meteor, bleu-nltk and entities, joined by commas, or all.",
            show_default="bleu,chrf",
        ),
    ] = None,
    by: Annotated[
        list[str] | None, typer.Option("--by", metavar="FIELD", help="Break scores down by size or category.")
    ] = None,
    train: Annotated[
        Path | None, typer.Option("--train", metavar="DATASET", help="Break scores down into seen in this, and unseen.")
    ] = None,
    samples: Annotated[
        int | None,
        typer.Option(
            "--samples", min=0, max=100_000, help="Bootstrap samples.", show_default="1000 to compare, else 0"
        ),
    ] = None,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="The language of the references to use.", show_default="that of the texts"),
    ] = None,
    format: Annotated[
        ReportFormat | None,
        typer.Option("--format", help="The output format.", show_default="from the name given to -o, else text"),
    ] = None,
    output: OutputOption = None,
) -> None:
    """Score texts against references, and test each system against the first.

    Example: graphprose score ours.txt theirs.txt --refs test.xml --metrics bleu,chrf,ter --by size
    """
    import graphprose
    from graphprose.writers.formats import DOCUMENT_SUFFIXES, Format
    from graphprose.writers.output import binary_output
    from graphprose.writers.scores import render_report
    from graphprose.writers.suffixes import format_for

    stems = ["standard input" if str(file) == "-" else file.stem for file in texts]
    names = stems if len(set(stems)) == len(stems) else [f"{number}: {file}" for number, file in enumerate(texts, 1)]
    chosen = format_for(output, DOCUMENT_SUFFIXES, Format(format) if format else None)
    systems, progress = dict(zip(names, texts, strict=True)), Report()
    with binary_output(output) as stream:
        with progress_bar(progress):
            report = graphprose.score(
                systems,
                refs,
                metrics=metrics or (),
                by=by or (),
                train=train,
                samples=samples,
                lang=lang,
                progress=progress,
            )
        stream.write(render_report(report, chosen).encode())
