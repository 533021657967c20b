"""A writing model's inputs and targets, from the files that a config names."""

import random
from collections.abc import Iterator, Sequence

from msgspec import Struct

from graphprose.errors import InputError
from graphprose.grammar import GrammarEngine
from graphprose.neural.sources import source_text
from graphprose.readers.entry import Entry
from graphprose.training.config import DataConfig, Recipe
from graphprose.training.corpora import Pair, dev_entries, read_pairs, sample, train_entries
from graphprose.training.references import faithful, most_typical

# Each of these engines lacks the frames of another two thirds of the predicates.
_FORGETFUL_ENGINES = 4


class Case(Struct):
    source: str
    references: Sequence[str]


class Corpus(Struct):
    train: list[Pair]
    dev: list[Case]
    piece_size: int = 1
    """The most facts in one training example."""


def read_corpus(recipe: Recipe) -> Corpus:
    data = recipe.config.data
    if data.input == "text":
        dev = sample([Case(pair.source, [pair.target]) for pair in read_pairs(recipe, data.dev)], data.dev_size)
        if not dev:
            raise InputError("data.dev has no examples", str(recipe.file), remedy="Check its paths.")
        return Corpus(list(read_pairs(recipe, data.train)), dev)
    entries, held = train_entries(recipe), dev_entries(recipe)
    # A held-out category is only unseen if the lexicon does not know its predicates either.
    grammar = GrammarEngine(without_frames=_predicates(held) - _predicates(entries) if data.hold_out else ())
    dev = [Case(source_text(grammar.describe(entry.description()), data.input), entry.references) for entry in held]
    return Corpus(list(_pairs(entries, data, recipe.config.seed)), dev, max(entry.size for entry in entries))


def _pairs(entries: Sequence[Entry], data: DataConfig, seed: int) -> Iterator[Pair]:
    chance, predicates = random.Random(seed), sorted(_predicates(entries))
    grammar = GrammarEngine()
    # Users' predicates have no frames, so the model must also learn from drafts that are worded from names alone.
    forgetful = [
        GrammarEngine(without_frames=chance.sample(predicates, len(predicates) * 2 // 3))
        for _ in range(_FORGETFUL_ENGINES if data.unframed else 0)
    ]
    for entry in entries:
        engine = chance.choice(forgetful) if chance.random() < data.unframed else grammar
        draft = engine.describe(entry.description())
        if draft.facts and not draft.skipped:
            texts = faithful(entry.references, draft) if data.faithful else entry.references
            for text in most_typical(texts, entry.references, data.references):
                yield Pair(source_text(draft, data.input, text), text)


def _predicates(entries: Sequence[Entry]) -> set[str]:
    return {predicate for entry in entries for _, predicate, _ in entry.triples}
