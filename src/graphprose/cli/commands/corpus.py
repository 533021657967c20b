"""`graphprose corpus`: one subcommand for each kind of training data."""

from pathlib import Path
from typing import Annotated

import typer

from graphprose.cli.messages import tell
from graphprose.cli.options import LabelsOption, LangOption, OutputOption, SkipBadOption
from graphprose.errors import UsageError
from graphprose.linkspec.corpus.specs import Notation
from graphprose.linkspec.wording.layout import Style
from graphprose.writers.formats import SUFFIXES, Format, write_records
from graphprose.writers.suffixes import format_for

_PAIR_SUFFIXES = {
    Format.JSONL: SUFFIXES[Format.JSONL],
    Format.JSON: SUFFIXES[Format.JSON],
    Format.TEXT: [".tsv", ".txt"],
}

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
    wording: Annotated[
        str, typer.Option(metavar="exact|nmv-ls", help="nmv-ls is that paper's untrue wording, for its experiments.")
    ] = "exact",
    format: Annotated[
        Format | None,
        typer.Option(
            metavar="jsonl|json|text",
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
    from graphprose.writers.output import at_least_one, binary_output

    format = format_for(output, _PAIR_SUFFIXES, format)
    if format is Format.TEXT and style is not Style.PROSE:
        raise UsageError("this corpus is written as jsonl or, with --style prose, as text.")
    examples = link_spec_pairs(
        count,
        seed=seed,
        lang=lang,
        notation=notation,
        style=style,
        split=split,
        largest=max_conditions,
        wording=wording,
    )
    pairs = at_least_one(progress(examples, None if split else count, "Writing") if output else examples, output)
    with binary_output(output) as stream:
        if format is Format.TEXT:
            stream.writelines(f"{pair.spec}\t{pair.text}\n".encode() for pair in pairs)
        else:
            write_records(pairs, format, stream)


@corpus.command()
def trex(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="T-REx, REBEL, FewRel or TekGen files.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="For the splits and the report.")],
    labels: LabelsOption = None,
    min_count: Annotated[int, typer.Option(min=1, metavar="N", help="Drop IDs that occur less often.")] = 50,
    subsample: Annotated[
        int, typer.Option(min=0, metavar="N", help="Thin out IDs that occur more often, in train; 0 keeps all.")
    ] = 1000,
    min_links: Annotated[int, typer.Option(min=1, metavar="N", help="Drop sentences with fewer IDs.")] = 2,
    min_tokens: Annotated[int, typer.Option(min=0, metavar="N", help="Drop shorter sentences.")] = 5,
    min_ratio: Annotated[
        float, typer.Option(min=0, max=1, metavar="SHARE", help="Drop sentences with a smaller share of linked tokens.")
    ] = 0.35,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides the split and the subsampling.")] = 0,
    skip_bad: SkipBadOption = False,
) -> None:
    """Align Wikipedia sentences with the Wikidata IDs that they mention, as Lay's thesis does.

    Example: graphprose corpus trex re-nlg_*.json --labels labels.sqlite -o corpus
    """
    from graphprose.api.trex_corpus import trex_corpus
    from graphprose.cli.progress import counted, fault_lines, progress_bar
    from graphprose.readers.report import Report
    from graphprose.training.trex.filtering import Thresholds

    limits = Thresholds(
        min_count=min_count,
        subsample=subsample,
        min_links=min_links,
        min_tokens=min_tokens,
        min_ratio=min_ratio,
        seed=seed,
    )
    report = Report()
    with progress_bar(report):
        summary = trex_corpus(files, output, thresholds=limits, labels=labels or (), skip_bad=skip_bad, report=report)
    lines = [
        *fault_lines(report.faults),
        f"Read {counted(summary.documents, 'document')} with {counted(summary.sentences, 'sentence')}.",
        *(f"{count:,} {step}" for step, count in summary.steps.items()),
        *([f"{counted(report.faults.count, 'bad record')} skipped"] if report.faults.count else []),
        f"Wrote to {output}: " + ", ".join(f"{count:,} {split}" for split, count in summary.written.items()) + ".",
    ]
    tell(*lines)
