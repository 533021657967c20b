"""`graphprose corpus`: one subcommand for each kind of training data."""

from typing import Annotated

import typer

from graphprose.cli.options import LangOption, OutputOption
from graphprose.errors import UsageError
from graphprose.linkspec.corpus.specs import Notation
from graphprose.linkspec.wording.layout import Style
from graphprose.writers.formats import Format

corpus = typer.Typer(help="Build training data.", no_args_is_help=True)


@corpus.command("link-specs")
def link_specs(
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Pairs in all: 80% train, 10% dev, 10% test.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same specs in every language.")] = 0,
    lang: LangOption = "en",
    notation: Annotated[Notation, typer.Option(help="How the specs are written.")] = Notation.LIMES,
    style: Annotated[Style, typer.Option(help="How the texts are laid out.")] = Style.PROSE,
    split: Annotated[str | None, typer.Option(metavar="NAME", help="Write only train, dev or test.")] = None,
    max_conditions: Annotated[int, typer.Option(metavar="N", help="The most comparisons in a rule.")] = 7,
    format: Annotated[
        Format | None,
        typer.Option(
            metavar="jsonl|text",
            help="Records, or a spec, a tab and its text.",
            show_default="jsonl, but text for .txt and .tsv",
        ),
    ] = None,
    output: OutputOption = None,
) -> None:
    """Write seeded pairs of a link specification and its text. Dev and test have shapes and names that train lacks.

    Example: graphprose corpus link-specs --count 50000 --lang de -o rules.de.jsonl
    """
    from graphprose.cli.progress import progress
    from graphprose.linkspec.corpus.pairs import link_spec_pairs
    from graphprose.writers.jsonl import json_line
    from graphprose.writers.output import binary_output

    format = format or (Format.TEXT if output and output.suffix.lower() in (".txt", ".tsv") else Format.JSONL)
    if format not in (Format.JSONL, Format.TEXT) or (format is Format.TEXT and style is not Style.PROSE):
        raise UsageError("this corpus is written as jsonl or, with --style prose, as text.")
    examples = link_spec_pairs(
        count, seed=seed, lang=lang, notation=notation, style=style, split=split, largest=max_conditions
    )
    with binary_output(output) as stream:
        for example in progress(examples, None if split else count, "Writing") if output else examples:
            stream.write(json_line(example) if format is Format.JSONL else f"{example.spec}\t{example.text}\n".encode())
