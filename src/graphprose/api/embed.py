"""`graphprose.embed`: a vector for each term of a graph."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from graphprose.api.say import several
from graphprose.errors import UsageError, needs_extra
from graphprose.facts import Description, Entity, Value
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.neural.linearise import plain_words
from graphprose.readers.dispatch import File, Input, Reading, describe
from graphprose.readers.labels import LabelSource
from graphprose.readers.report import Report

if TYPE_CHECKING:
    from graphprose.training.embedding import Embedded

LARGEST_SIZE = 4096
# A longer value is prose, which no other triple shares.
_LONGEST_VALUE = 100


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
    triples = set(_triples(describe(source, reading, report), names))
    report.begin("Training")
    return embed_triples(triples, size=size, epochs=epochs, seed=seed, held_out=held_out)


def _triples(descriptions: Iterable[Description], names: bool) -> Iterator[tuple[str, str, str]]:
    for description in descriptions:
        for fact in description.facts:
            is_prose = not isinstance(fact.object, Entity) and len(fact.object.term) > _LONGEST_VALUE
            if fact.object.term and not is_prose and fact.predicate.term not in NAME_PROPERTIES:
                parts = fact.subject, fact.predicate, fact.object
                words = plain_words(fact) if names else [part.term for part in parts]
                subject, predicate, value = (_own(*each, description) for each in zip(parts, words, strict=True))
                yield subject, predicate, value


def _own(value: Value, words: str, description: Description) -> str:
    """Each description numbers its blank nodes afresh, so their numbers alone would make different ones the same."""
    return description.id + value.term if isinstance(value, Entity) and value.blank else words
