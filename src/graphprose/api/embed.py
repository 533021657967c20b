"""`graphprose.embed`: a vector for each term of a graph."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from graphprose.api.options import several
from graphprose.engines import Speaker, Wording
from graphprose.errors import UsageError, needs_extra
from graphprose.readers.dispatch import File, Input, Reading, describe
from graphprose.readers.labels import LabelSource
from graphprose.readers.report import Report
from graphprose.training.triples import triples_of

if TYPE_CHECKING:
    from graphprose.training.embedding import Embedded

LARGEST_SIZE = 4096


def embed(
    source: Input,
    *,
    size: int = 100,
    epochs: int = 25,
    seed: int = 0,
    held_out: float = 0.05,
    names: bool = False,
    format: str | None = None,
    include: str | Sequence[str] = (),
    exclude: str | Sequence[str] = (),
    labels: LabelSource | Sequence[LabelSource] = (),
    contexts: File | Sequence[File] | Mapping[str, File] = (),
    skip_bad: bool = False,
    report: Report | None = None,
) -> "Embedded":
    """fastText embeddings of anything that `say` reads, with hits@10 on the `held_out` share of its triples.

    With `names`, each term goes by its name, which is what a network's words can be matched to.
    """
    if not (1 <= size <= LARGEST_SIZE and epochs >= 1 and 0 <= held_out < 1):
        raise UsageError(f"--size must be from 1 to {LARGEST_SIZE}, --epochs at least 1, and --held-out under 1.")
    with needs_extra("embed", "embedding a graph"):
        from graphprose.training.embedding import embed_triples
    reading = Reading(
        format=format,
        include=several(include),
        exclude=several(exclude),
        labels=several(labels),
        contexts=contexts if isinstance(contexts, Mapping) else several(contexts),
        skip_bad=skip_bad,
    )
    report = report or Report()
    triples = set(triples_of(describe(source, reading, report, Speaker(Wording()).voice), names=names))
    report.begin("Training")
    return embed_triples(triples, size=size, epochs=epochs, seed=seed, held_out=held_out)
