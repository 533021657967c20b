"""The task of a model that writes: a pretrained encoder-decoder, taught on pairs of input and text."""

from collections.abc import Sequence
from pathlib import Path

import torch

from graphprose.errors import InputError
from graphprose.neural.folder import Manifest
from graphprose.neural.limits import BATCH_SIZE, MAX_TOKENS, SPARE_TOKENS, output_limit
from graphprose.neural.networks.search import padded
from graphprose.neural.standins import Speller
from graphprose.neural.weights import plain_tokenizer, quietly
from graphprose.training.batches import IGNORED, encoder_input
from graphprose.training.config import Recipe
from graphprose.training.pairs import dev_bleu, read_corpus
from graphprose.training.pretrained import Pretrained
from graphprose.training.task import Task


class Generation(Task):
    def __init__(self, recipe: Recipe, *, bf16: bool, offline: bool) -> None:
        corpus = read_corpus(recipe)
        self._pretrained = Pretrained(recipe, bf16=bf16, offline=offline)
        self.model = self._pretrained.model
        self._tokenizer = plain_tokenizer(self._pretrained.tokenizer)
        self._speller = Speller(self._tokenizer)
        self._dev = sorted(corpus.dev, key=lambda case: len(case.source))
        self._examples = [example for pair in corpus.train if (example := self._encoded(pair.source, pair.target))]
        if not self._examples:
            remedy = f"A text must be within {MAX_TOKENS} tokens and the base's alphabet, and pass any data.faithful."
            raise InputError("none of the training texts can be used", str(recipe.file), remedy=remedy)
        self.sizes = [(len(source), len(target)) for source, target in self._examples]
        # Wikipedia's sentences, for one, are far longer than their few labels.
        excess = sorted(target - 2 * source for source, target in self.sizes)[len(self.sizes) * 99 // 100]
        self._manifest = Manifest(
            task="generate",
            base=self._pretrained.base,
            input=recipe.config.data.input,
            reads=recipe.config.data.source,
            spare_tokens=max(excess + 8, SPARE_TOKENS),
            languages=corpus.languages,
            piece_size=corpus.piece_size,
            beam=recipe.config.model.beam,
            categories=corpus.categories,
        )
        self.notes = {}

    def batch(self, examples: Sequence[int]) -> dict[str, torch.Tensor]:
        sources, targets = zip(*(self._examples[index] for index in examples), strict=True)
        return {**encoder_input(sources, self.model.config.pad_token_id), "labels": padded(targets, IGNORED)}

    def loss(self, model: torch.nn.Module, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        loss: torch.Tensor = model(**batch, use_cache=False).loss
        return loss

    @quietly()
    def evaluate(self) -> dict[str, float]:
        sources = [case.source for case in self._dev]
        texts = [
            text for at in range(0, len(sources), BATCH_SIZE) for text in self._write(sources[at : at + BATCH_SIZE])
        ]
        return dev_bleu(self._dev, [[text] for text in texts])

    def save(self, folder: Path) -> None:
        self._pretrained.save(folder, self._manifest)

    def _encoded(self, source: str, target: str) -> tuple[list[int], list[int]] | None:
        """None for a pair that is too long, or whose text has a character that neither input nor vocabulary has."""
        stand_ins = self._speller.stand_ins(source)
        source, target = stand_ins.hide(source), stand_ins.hide(target)
        tokens = self._tokenizer.encode(source).ids, self._tokenizer.encode(target).ids
        return tokens if self._speller.can_spell(target) and max(map(len, tokens)) <= MAX_TOKENS else None

    def _write(self, sources: Sequence[str]) -> list[str]:
        """Greedy and unguarded, with any settings that came with the base for other tasks turned off."""
        stand_ins = [self._speller.stand_ins(source) for source in sources]
        rows = [self._tokenizer.encode(each.hide(source)).ids for each, source in zip(stand_ins, sources, strict=True)]
        batch = encoder_input([row[:MAX_TOKENS] for row in rows], self.model.config.pad_token_id)
        written = self.model.generate(
            **{name: part.to(self.model.device) for name, part in batch.items()},
            max_new_tokens=output_limit(batch["input_ids"].shape[1], self._manifest.spare_tokens),
            num_beams=1,
            do_sample=False,
            min_length=0,
            no_repeat_ngram_size=0,
        )
        return [
            each.restore(self._tokenizer.decode(ids).strip())
            for each, ids in zip(stand_ins, written.tolist(), strict=True)
        ]
