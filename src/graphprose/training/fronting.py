"""The tasks that put another network in front of a fine-tuned BART: an ID encoder, a bridge, or a plain pipeline."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from graphprose.errors import InputError
from graphprose.neural.folder import Front, Manifest
from graphprose.neural.fronts import Fronted, IdEncoder
from graphprose.neural.limits import MAX_TOKENS
from graphprose.neural.networks.search import padded
from graphprose.neural.networks.vocabulary import END, START, TokenVocabulary, tokens_of
from graphprose.neural.writer import decoder_of
from graphprose.training.batches import IGNORED
from graphprose.training.config import EmbeddingsConfig, Recipe
from graphprose.training.corpora import read_term_labels
from graphprose.training.history import Evaluation, History
from graphprose.training.initialisation import start_from, starting_vectors
from graphprose.training.pairs import dev_bleu, read_corpus
from graphprose.training.task import Task
from graphprose.training.vectors import Vectors


def _manifest(recipe: Recipe) -> Manifest:
    model = recipe.config.model
    assert model.front
    translator = str(recipe.path(model.translator).resolve()) if model.translator else ""
    return Manifest(
        task="generate",
        base=str(recipe.path(model.base).resolve()),
        network=model.network,
        front=Front(model.front, translator, model.bridge_size, model.lora_rank),
        reads=recipe.config.data.source,
        beam=model.beam,
    )


class Fronting(Task):
    def __init__(self, recipe: Recipe, *, offline: bool) -> None:
        self._config = config = recipe.config
        corpus, self._manifest, self.notes = read_corpus(recipe), _manifest(recipe), {}
        sources = [tokens_of(pair.source) for pair in corpus.train]
        vocabulary = TokenVocabulary.of(sources, config.model.min_count) if config.model.network else None
        self._fronted = Fronted(self._manifest, vocabulary, dropout=config.model.dropout, offline=offline)
        self.model, self._dev = self._fronted, corpus.dev
        targets = self._fronted.tokenizer([pair.target for pair in corpus.train])["input_ids"]
        rows = zip(corpus.train, sources, targets, strict=True)
        usable = [row for row in rows if max(len(row[1]), len(row[2])) <= MAX_TOKENS]
        if not usable:
            raise InputError(f"no training pair is within {MAX_TOKENS} tokens", str(recipe.file))
        self._examples = [(pair, target) for pair, _, target in usable]
        self.sizes = [(len(source) + 2, len(target)) for _, source, target in usable]
        if isinstance(self._fronted.front, IdEncoder):
            self._start(recipe, self._fronted.front, config.model.embeddings)

    def _start(self, recipe: Recipe, front: IdEncoder, config: EmbeddingsConfig | None) -> None:
        table, tokenizer = self._fronted.table, self._fronted.tokenizer
        front.embeddings.data[[START, END]] = table[[tokenizer.bos_token_id, tokenizer.eos_token_id]] / table.std()
        self.notes["Vocabulary"] = f"{len(front.vocabulary):,} tokens"
        if config and config.labels:
            labels = read_term_labels(recipe, config.labels)
            pieces = tokenizer([f" {label}" for label in labels.values()], add_special_tokens=False)["input_ids"]
            vectors = Vectors(list(labels), np.stack([table[row].mean(0).numpy() for row in pieces]))
        elif config:
            vectors = starting_vectors(recipe, config, {})
        else:
            return
        coverage = start_from(vectors, front.embeddings, front.vocabulary, str(recipe.file), centre=not config.labels)
        self.notes["Embeddings cover"] = str(coverage)

    def batch(self, examples: Sequence[int]) -> dict[str, torch.Tensor]:
        pairs, targets = zip(*(self._examples[index] for index in examples), strict=True)
        inputs = self._fronted.front.inputs([pair.source for pair in pairs], [pair.middle for pair in pairs])
        return {**inputs, "labels": padded(targets, IGNORED)}

    def loss(self, model: torch.nn.Module, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        loss: torch.Tensor = model(**batch)
        return loss

    def resting(self, spent: float) -> Sequence[torch.nn.Parameter]:
        return self._fronted.second_step if spent < self._config.run.first_step else ()

    def evaluate(self) -> dict[str, float]:
        return dev_bleu(self._dev, self._fronted.write([case.source for case in self._dev], 1))

    def save(self, folder: Path) -> None:
        self._fronted.save(folder)
        self._manifest.write(folder)


def chain(recipe: Recipe, folder: Path, *, offline: bool) -> History:
    """One trained model's text is the other's input. There is nothing to train, only to score and to record."""
    manifest, dev = _manifest(recipe), read_corpus(recipe).dev
    decoder = decoder_of(folder, manifest, 1, offline=offline, jobs=torch.get_num_threads())
    scores = dev_bleu(dev, decoder.write([case.source for case in dev], [frozenset()] * len(dev)))
    manifest.write(folder)
    return History(evaluations=[Evaluation(0, scores)])
