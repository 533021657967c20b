"""The task of the deep checker: does this text state this fact?"""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import torch

from graphprose.neural.folder import Manifest
from graphprose.neural.networks.search import padded
from graphprose.training.batches import encoder_input
from graphprose.training.config import Recipe
from graphprose.training.corpora import dev_entries, train_entries
from graphprose.training.negatives import Forger, Judged
from graphprose.training.pretrained import Pretrained
from graphprose.training.task import Task

_DEV_BATCH = 32


class Checking(Task):
    def __init__(self, recipe: Recipe, *, bf16: bool, offline: bool) -> None:
        forger = Forger(train_entries(recipe), recipe.config.seed)
        self._examples = [example for _ in range(recipe.config.data.rounds) for example in forger.examples()]
        self._dev = sorted(Forger(dev_entries(recipe), 0).examples(), key=lambda example: len(example.text))
        self._pretrained = Pretrained(recipe, bf16=bf16, offline=offline)
        self.model = self._pretrained.model
        texts = list(dict.fromkeys(part for claim, text, *_ in self._examples for part in (str(claim), text)))
        tokens = dict(zip(texts, map(len, self._pretrained.tokenizer(texts)["input_ids"]), strict=True))
        self.notes = {}
        self.sizes = [(tokens[str(example.claim)] + tokens[example.text] - 1, 0) for example in self._examples]

    def batch(self, examples: Sequence[int]) -> dict[str, torch.Tensor]:
        chosen = [self._examples[index] for index in examples]
        return {**self._encoded(chosen), "labels": torch.tensor([float(example.stated) for example in chosen])}

    def loss(self, model: torch.nn.Module, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        labels = batch.pop("labels")
        return torch.nn.functional.binary_cross_entropy_with_logits(model(**batch).logits[:, 0].float(), labels)

    def evaluate(self) -> dict[str, float]:
        right: dict[str, list[bool]] = defaultdict(list)
        for start in range(0, len(self._dev), _DEV_BATCH):
            chosen = self._dev[start : start + _DEV_BATCH]
            batch = {name: part.to(self.model.device) for name, part in self._encoded(chosen).items()}
            for example, logit in zip(chosen, self.model(**batch).logits[:, 0].tolist(), strict=True):
                right[example.kind].append((logit > 0) == example.stated)
        shares = {kind: 100 * fmean(marks) for kind, marks in sorted(right.items())}
        false = [mark for kind, marks in right.items() if kind != "true" for mark in marks]
        return {"balanced accuracy": (shares["true"] + 100 * fmean(false or [0])) / 2, **shares}

    def save(self, folder: Path) -> None:
        self._pretrained.save(folder, Manifest(task="check", base=self._pretrained.base))

    def _encoded(self, examples: Sequence[Judged]) -> dict[str, torch.Tensor]:
        tokenizer = self._pretrained.tokenizer
        tokens = tokenizer([str(each.claim) for each in examples], [each.text for each in examples], truncation=True)
        types = padded(tokens["token_type_ids"], 0)
        return {**encoder_input(tokens["input_ids"], tokenizer.pad_token_id), "token_type_ids": types}
