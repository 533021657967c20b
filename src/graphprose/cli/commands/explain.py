"""`graphprose explain`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from graphprose.api.explain import ExplainJob, names_file, takes_any_notation
from graphprose.api.ontologies import guide, holds_logic
from graphprose.api.options import Options, Setup
from graphprose.cli import options
from graphprose.cli.messages import tell
from graphprose.cli.shared import with_options
from graphprose.errors import InputError, UsageError
from graphprose.linkspec.explanation import Explanation
from graphprose.linkspec.reading import holds_expressions
from graphprose.linkspec.wording.layout import Style
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from graphprose.spelling import as_flags
from graphprose.writers.explanations import write_explanations
from graphprose.writers.formats import DOCUMENT_SUFFIXES
from graphprose.writers.guides import write_guide
from graphprose.writers.suffixes import format_for

_RECORDS = "Records"


@with_options(only=("lang", "engine", "model", "beam", "guard", "offline"))
def explain(
    specs: Annotated[
        list[str],
        typer.Argument(
            metavar="SPEC",
            help="An expression in quotes, or a file: LIMES, Silk, expressions, OWL or SHACL.",
        ),
    ],
    style: Annotated[Style, typer.Option(help="One line of prose, a list, or whichever reads better.")] = Style.AUTO,
    summary: Annotated[bool, typer.Option("--summary", help="Leave out the conditions that add nothing.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 if there is a warning.")] = False,
    skip_bad: options.SkipBadOption = False,
    source: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The source records: RDF, CSV or TSV.", rich_help_panel=_RECORDS)
    ] = None,
    target: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The target records.", rich_help_panel=_RECORDS)
    ] = None,
    min_f: Annotated[
        float | None,
        typer.Option(
            metavar="F", help="The F-measure that a summary must reach.", show_default="0.8", rich_help_panel=_RECORDS
        ),
    ] = None,
    pair: Annotated[
        tuple[str, str] | None,
        typer.Option(
            metavar="SOURCE_ID TARGET_ID", help="Say why these two are linked or not.", rich_help_panel=_RECORDS
        ),
    ] = None,
    *,
    shared: Options,
    format: options.FormatOption = None,
    output: options.OutputOption = None,
) -> None:
    """Say when a LIMES or Silk rule links two records, in English, German, Spanish or French.

    For an ontology, shapes or a validation report, list what it says of each term.

    Example: graphprose explain 'AND(jaro(x.name,y.name)|0.9,exactmatch(x.zip,y.zip)|1)' --lang de
    """
    if min_f is not None and (source is None or pair):
        raise UsageError("--min-f belongs to a summary on records. Give --source and --target, and no --pair.")
    setup = Setup(shared)
    inputs = [Source.at(spec) if names_file(spec, takes_any_notation(setup)) else spec for spec in specs]
    if all(isinstance(spec, Source) and holds_logic(spec) for spec in inputs):
        report = Report()
        files = [spec for spec in inputs if isinstance(spec, Source)]
        entries = guide(files, setup, style, report, summary=summary, source=source, target=target, pair=pair)
        tell(*(f"warning: {warning}" for warning in entries.warnings))
        write_guide(entries, format_for(output, DOCUMENT_SUFFIXES, format), output, setup.lang)
        raise typer.Exit(int(strict and bool(entries.warnings)))
    if (
        style is Style.AUTO
        and not pair
        and any(isinstance(spec, Source) and holds_expressions(spec) for spec in inputs)
    ):
        style = Style.PROSE
    job = ExplainJob(setup, style, summary, source, target, 0.8 if min_f is None else min_f, pair)
    run = _Run(job, skip_bad)
    explanations = run.counted(job.reworded(run.explanations(inputs)))
    write_explanations(explanations, format_for(output, DOCUMENT_SUFFIXES, format), output, setup.lang)
    if job.wording.is_neural:
        tell(f"The model wrote {run.by_model:,} of {run.written:,}; the rest fell back to the rules.")
    if strict and (run.warnings or run.errors):
        raise typer.Exit(1)


class _Run:
    """Reports every bad line in a file of expressions, and not only the first."""

    def __init__(self, job: ExplainJob, skip_bad: bool) -> None:
        self._job, self._skip_bad = job, skip_bad
        self.errors = self.warnings = self.written = self.by_model = 0

    def counted(self, explanations: Iterator[Explanation | None]) -> Iterator[Explanation | None]:
        for explanation in explanations:
            self.written += explanation is not None
            self.by_model += explanation is not None and explanation.engine != "grammar"
            yield explanation

    def explanations(self, inputs: list[Source | str]) -> Iterator[Explanation | None]:
        for spec in inputs:
            for explanation in self._job.each(spec):
                if isinstance(explanation, InputError):
                    self.errors += 1
                    tell(*f"{'skipped' if self._skip_bad else 'error'}: {explanation.message(as_flags)}".split("\n"))
                    yield None
                    continue
                rule = explanation.rule
                place = (
                    "" if isinstance(spec, str) else f"{spec.name}, {'line' if rule.expression else 'rule'} {rule.id}: "
                )
                self.warnings += len(explanation.warnings)
                tell(*(f"warning: {place}{warning}" for warning in explanation.warnings))
                yield explanation
        if self.errors and not self._skip_bad:
            remedy = "Correct them, or pass --skip-bad to write the rest."
            raise InputError(f"lines that could not be read: {self.errors}", remedy=remedy)
