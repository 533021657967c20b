from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from graphprose.cli import options
from graphprose.cli.messages import tell
from graphprose.cli.progress import counted, fault_lines, progress_bar
from graphprose.readers.report import Report
from graphprose.writers.output import binary_output
from graphprose.writers.suffixes import format_for

if TYPE_CHECKING:
    from graphprose.training.embedding import Embedded

_SHOWN = 3


def embed(
    files: Annotated[list[str], typer.Argument(metavar="GRAPH...", help="Anything that say reads.")],
    output: options.OutputOption = None,
    size: Annotated[int, typer.Option(metavar="N", help="Dimensions of each vector.")] = 100,
    epochs: Annotated[int, typer.Option(metavar="N", help="Passes over the triples.")] = 25,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, metavar="N", help="The same seed, the same vectors.")] = 0,
    held_out: Annotated[
        float, typer.Option(metavar="SHARE", help="Of the triples, for hits@10; 0 skips the test and halves the time.")
    ] = 0.05,
    near: Annotated[
        list[str] | None, typer.Option(metavar="TERM", help="Show this term's neighbours. May be repeated.")
    ] = None,
    names: Annotated[bool, typer.Option("--names", help="Key the vectors by name, as a network needs them.")] = False,
    source_format: options.FromOption = None,
    include: Annotated[list[str] | None, typer.Option(metavar="PREDICATE", help="Use only this predicate.")] = None,
    exclude: Annotated[list[str] | None, typer.Option(metavar="PREDICATE", help="Leave this predicate out.")] = None,
    labels: options.LabelsOption = None,
    context: options.ContextOption = None,
    skip_bad: options.SkipBadOption = False,
) -> None:
    """Learn a vector for each term of a graph, and write them in word2vec's text format.

    Example: graphprose embed graph.ttl -o graph.vec --near Berlin
    """
    from graphprose.api.embed import embed

    report = Report()
    format_for(output, {"word2vec": [".vec", ".txt"]})
    with binary_output(output) as stream:
        with progress_bar(report):
            embedded = embed(
                files,
                size=size,
                epochs=epochs,
                seed=seed,
                held_out=held_out,
                names=names,
                format=source_format,
                include=include or (),
                exclude=exclude or (),
                labels=labels or (),
                contexts=context or (),
                skip_bad=skip_bad,
                report=report,
            )
        stream.writelines(line.encode() for line in embedded.vectors.lines())
    tell(*fault_lines(report.faults), *_summary(embedded, near or (), output))


def _summary(embedded: "Embedded", near: Sequence[str], output: Path | None) -> Iterator[str]:
    vectors = embedded.vectors
    place = f" written to {output}" if output else ""
    yield f"{counted(len(vectors.terms), 'vector')} from {counted(embedded.triples, 'triple')}{place}."
    if embedded.hits is not None:
        yield (
            f"hits@10 on {counted(embedded.held_out, 'held-out triple')}: {embedded.hits:.1%} "
            f"(guessing the commonest terms: {embedded.hits_by_frequency:.1%})."
        )
    for asked in near or embedded.subjects[:_SHOWN]:
        if term := vectors.find(asked):
            yield f"Nearest to {term}: " + ", ".join(f"{each} ({cosine:.2f})" for each, cosine in vectors.nearest(term))
        else:
            yield f"warning: --near {asked} is not a term of the graph"
