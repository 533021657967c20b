"""`graphprose explain`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from graphprose.api.explain import names_file, rules_of
from graphprose.cli.options import FormatOption, LangOption, OutputOption, SkipBadOption
from graphprose.errors import InputError, UsageError
from graphprose.linkspec.explanation import Explainer, Explanation
from graphprose.linkspec.reading import holds_expressions, read_each
from graphprose.linkspec.wording.layout import Style
from graphprose.readers.source import Source
from graphprose.writers.explanations import write_explanations
from graphprose.writers.formats import chosen_format
from graphprose.writers.text import one_line

_RECORDS = "Records"


def explain(
    specs: Annotated[
        list[str],
        typer.Argument(
            metavar="SPEC", help="An expression in quotes, a LIMES or Silk file, or a .txt file of expressions."
        ),
    ],
    lang: LangOption = "en",
    style: Annotated[Style, typer.Option(help="One line of prose, a list, or whichever reads better.")] = Style.AUTO,
    summary: Annotated[bool, typer.Option("--summary", help="Leave out the conditions that add nothing.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with 1 if there is a warning.")] = False,
    skip_bad: SkipBadOption = False,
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
    format: FormatOption = None,
    output: OutputOption = None,
) -> None:
    """Say when a LIMES or Silk rule links two records, in English, German, Spanish or French.

    Example: graphprose explain 'AND(jaro(x.name,y.name)|0.9,exactmatch(x.zip,y.zip)|1)' --lang de
    """
    if min_f is not None and (source is None or pair):
        raise UsageError("--min-f belongs to a summary on records. Give --source and --target, and no --pair.")
    inputs = [Source.at(spec) if names_file(spec) else spec for spec in specs]
    if (
        style is Style.AUTO
        and not pair
        and any(isinstance(spec, Source) and holds_expressions(spec) for spec in inputs)
    ):
        style = Style.PROSE
    explainer = Explainer(lang, style, summary, source, target, 0.8 if min_f is None else min_f, pair)
    run = _Run(explainer, skip_bad)
    write_explanations(run.explanations(inputs), chosen_format(format, output), output, lang)
    if strict and (run.warnings or run.errors):
        raise typer.Exit(1)


class _Run:
    """Reports every bad line in a file of expressions, and not only the first."""

    def __init__(self, explainer: Explainer, skip_bad: bool) -> None:
        self._explainer, self._skip_bad = explainer, skip_bad
        self.errors = self.warnings = 0

    def explanations(self, inputs: list[Source | str]) -> Iterator[Explanation | None]:
        for spec in inputs:
            for rule in read_each(spec) if isinstance(spec, Source) else rules_of(spec):
                if isinstance(rule, InputError):
                    self.errors += 1
                    print(f"{'skipped' if self._skip_bad else 'error'}: {rule}", file=sys.stderr)
                    yield None
                    continue
                explanation = self._explainer.explain(rule)
                place = (
                    "" if isinstance(spec, str) else f"{spec.name}, {'line' if rule.expression else 'rule'} {rule.id}: "
                )
                self.warnings += len(explanation.warnings)
                sys.stderr.write("".join(f"warning: {one_line(place + warning)}\n" for warning in explanation.warnings))
                yield explanation
        if self.errors and not self._skip_bad:
            remedy = "Correct them, or pass --skip-bad to write the rest."
            raise InputError(f"lines that could not be read: {self.errors}", remedy=remedy)
