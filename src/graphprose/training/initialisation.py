"""The first values of a network's embeddings, from the vectors that `[model.embeddings]` names."""

from collections.abc import Iterator, Mapping

import numpy as np
import torch

from graphprose.errors import InputError
from graphprose.neural.delexicalisation import placeholders
from graphprose.neural.linearise import plain_words
from graphprose.neural.networks.vocabulary import TokenVocabulary
from graphprose.readers.dispatch import describe
from graphprose.readers.source import Source
from graphprose.training.config import EmbeddingsConfig, Recipe
from graphprose.training.corpora import train_entries
from graphprose.training.triples import Triple, triples_of
from graphprose.training.vectors import Coverage, Vectors


def starting_vectors(recipe: Recipe, config: EmbeddingsConfig, categories: Mapping[str, str]) -> Vectors:
    if config.file:
        return Vectors.read(recipe.path(config.file))
    from graphprose.training.embedding import embed_triples

    triples = _triples(recipe, config, categories)
    return embed_triples(triples, size=config.size, epochs=config.epochs, seed=recipe.config.seed).vectors


def _triples(recipe: Recipe, config: EmbeddingsConfig, categories: Mapping[str, str]) -> Iterator[Triple]:
    for written in config.graphs:
        source = Source.at(recipe.path(written))
        if config.header:
            source = Source.of(f"{config.header}\n{source.read_text()}", "csv", source.name)
        yield from triples_of(describe(source), names=config.names)
    for entry in train_entries(recipe) if config.training_triples else ():
        triples = list(map(plain_words, entry.description().facts))
        yield from triples
        if config.delexicalised:
            hide = placeholders(triples, categories).hide
            yield from ((hide(subject), predicate, hide(value)) for subject, predicate, value in triples)


def start_from(
    vectors: Vectors, table: torch.Tensor, vocabulary: TokenVocabulary, place: str, *, centre: bool = True
) -> Coverage:
    """Put the vectors into the table's first columns. Other columns, and words without a vector, stay random."""
    size = vectors.matrix.shape[1]
    if size > table.shape[1]:
        cause = f"the vectors have {size} dimensions, and the network only {table.shape[1]}"
        raise InputError(cause, place, remedy="Raise model.network.size, or use smaller vectors.")
    found, coverage = vectors.of_words(vocabulary.words)
    if not found:
        raise InputError("no word of the training data has a vector", place, remedy="Check model.embeddings.")
    words = sorted(found)
    rows = torch.from_numpy(np.stack([found[word] for word in words]))
    # Each row is given the length of a random one, or rare words, whose vectors are short, would all look alike.
    rows = torch.nn.functional.normalize(rows - rows.mean(0) * centre) * table.detach().std() * size**0.5
    table.data[[vocabulary.ids[word] for word in words], :size] = rows
    return coverage
