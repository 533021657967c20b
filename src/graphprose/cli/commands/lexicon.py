from pathlib import Path
from typing import Annotated

import typer

from graphprose.api import lexicon as api
from graphprose.api.options import Options
from graphprose.cli.messages import tell
from graphprose.cli.progress import fault_lines
from graphprose.cli.shared import with_options
from graphprose.readers.report import Report
from graphprose.writers.output import binary_output


@with_options(without=("max_facts", "max_chars", "beam", "guard", "jobs", "staged"))
def lexicon(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Anything that say reads; - is standard input.")
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write a starter lexicon to this new file.")
    ] = None,
    *,
    shared: Options,
) -> None:
    """List each predicate and class by frequency, with an example sentence and where its wording comes from.

    With --llm-url and --model, a language model drafts a frame for each guess, for you to review.

    Example: graphprose lexicon shop.ttl -o shop.toml
    """
    report = Report()
    survey = api.lexicon(files, output, report=report, **shared)
    if str(output) != "-":
        with binary_output(None) as stream:
            stream.write(str(survey).encode())
    tell(*fault_lines(report.faults))
    if output and str(output) != "-":
        tell(f"Wrote {output}. Edit it, and pass it with --lexicon.")
