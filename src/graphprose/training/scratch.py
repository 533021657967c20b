"""The task of a network that learns to write from scratch."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch

from graphprose.errors import InputError
from graphprose.neural.folder import Manifest
from graphprose.neural.limits import MAX_TOKENS
from graphprose.neural.networks.architecture import Architecture
from graphprose.neural.networks.network import Network
from graphprose.neural.networks.search import padded
from graphprose.neural.networks.vocabulary import TokenVocabulary, tokens_of
from graphprose.neural.networks.writing import NetworkWriter
from graphprose.training.config import Recipe
from graphprose.training.initialisation import start_from, starting_vectors
from graphprose.training.pairs import dev_bleu, read_corpus
from graphprose.training.task import Task


class FromScratch(Task):
    def __init__(self, recipe: Recipe, architecture: Architecture) -> None:
        self._config = config = recipe.config
        corpus = read_corpus(recipe)
        self._dev = corpus.dev
        pairs = ((tokens_of(pair.source), tokens_of(pair.target)) for pair in corpus.train)
        self._examples = [pair for pair in pairs if max(map(len, pair)) <= MAX_TOKENS]
        if not self._examples:
            remedy = f"A text must be within {MAX_TOKENS} tokens, and pass any data.faithful and data.max_words."
            raise InputError("none of the training texts can be used", str(recipe.file), remedy=remedy)
        self.sizes = [(len(source) + 1, len(target) + 1) for source, target in self._examples]
        sources, targets = zip(*self._examples, strict=True)
        sides = [sources + targets] if architecture.shared_vocabulary else [sources, targets]
        vocabularies = [TokenVocabulary.of(side, config.model.min_count) for side in sides]
        self.network = Network(architecture, vocabularies[0], vocabularies[-1], config.model.dropout)
        self.model = self.network
        self.notes = {"Vocabulary": " and ".join(f"{len(each):,}" for each in vocabularies) + " tokens"}
        if config.model.embeddings:
            vectors = starting_vectors(recipe, config.model.embeddings, corpus.categories)
            tables = zip(self.network.embeddings, vocabularies, strict=True)
            coverages = [start_from(vectors, table, each, str(recipe.file)) for table, each in tables]
            self.notes["Embeddings cover"] = "; ".join(map(str, coverages))
        self._manifest = Manifest(
            task="generate",
            network=architecture,
            input=config.data.input,
            reads=config.data.source,
            languages=corpus.languages,
            piece_size=corpus.piece_size,
            beam=config.model.beam,
            longest=max(map(len, targets)),
            categories=corpus.categories,
        )

    def batch(self, examples: Sequence[int]) -> dict[str, torch.Tensor]:
        # The loop seeds PyTorch at each step, so a resumed run hides the same words.
        chance, codec = random.Random(torch.initial_seed()), self.network.codec
        share, rows = self._config.model.word_dropout, []
        for source, target in (self._examples[index] for index in examples):
            hidden = frozenset(word for word in dict.fromkeys(source) if word.isalnum() and chance.random() < share)
            encoded = codec.encode(source, hidden)
            rows.append((encoded.source, encoded.copies, codec.encode_target(target, encoded.extras)))
        return dict(zip(("source", "copies", "target"), map(padded, zip(*rows, strict=True)), strict=True))

    def loss(self, model: torch.nn.Module, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        losses: torch.Tensor = model(**batch)
        return losses.sum() / len(batch["target"] if self._config.run.loss_per == "text" else losses)

    def evaluate(self) -> dict[str, float]:
        writer = NetworkWriter(self.network, 1, self._manifest.longest)
        written = writer.write([case.source for case in self._dev], [frozenset()] * len(self._dev))
        return dev_bleu(self._dev, written)

    def save(self, folder: Path) -> None:
        self.network.save(folder)
        self._manifest.write(folder)
