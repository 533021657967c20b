"""An entailment model: how likely it is that one text follows from another."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import groupby
from pathlib import Path
from threading import Lock
from typing import Any

from graphprose.cores import all_cores
from graphprose.errors import needs_extra

MODEL = "cross-encoder/nli-deberta-v3-base"
_MAX_TOKENS = 512
_BATCH_TOKENS = 512
_WIDTH_STEP = 32

Question = tuple[str, str]
"""A premise and a hypothesis."""


class Entailment:
    """The weights are found at once, so that a run fails early, and loaded only if a question is asked.

    They run in fp32, since int8 turns many of the model's answers round.
    """

    def __init__(self, *, offline: bool, jobs: int | None) -> None:
        with needs_extra("neural", "the entailment model"):
            from graphprose.neural.bases import base_folder
        self._folder, self._jobs = base_folder(MODEL, offline=offline), jobs or all_cores()

    def chances(self, questions: Sequence[Question]) -> list[float | None]:
        """For each question, the chance that its premise entails its hypothesis. None if it is too long to ask."""
        found = _loaded(self._folder).chances(list(dict.fromkeys(questions)), self._jobs) if questions else {}
        return [found.get(each) for each in questions]


@cache
def _loaded(folder: Path) -> "_Deberta":
    """The guards and the deep check of one process share the weights."""
    with needs_extra("neural", "the entailment model"):
        from graphprose.neural.weights import load_classifier
    return _Deberta(*load_classifier(folder))


class _Deberta:
    def __init__(self, model: Any, tokenizer: Any) -> None:
        self._model, self._tokenizer, self._encoder = model, tokenizer, model.deberta.encoder
        self._distances = self._encoder.get_rel_embedding().detach()
        self._in_use = Lock()

    def chances(self, questions: Sequence[Question], jobs: int) -> dict[Question, float]:
        import torch

        encoded = {each: ids for each in questions if len(ids := self._tokenizer.encode(*each).ids) <= _MAX_TOKENS}
        found: dict[Question, float] = {}
        threads = torch.get_num_threads()
        # A thread for each batch is faster than all threads on one, and its sums do not depend on their number.
        with self._in_use, ThreadPoolExecutor(jobs, initializer=torch.set_num_threads, initargs=(1,)) as pool:
            by_length = sorted(encoded, key=lambda each: len(encoded[each]))
            for steps, group in groupby(by_length, lambda each: -(-len(encoded[each]) // _WIDTH_STEP)):
                alike, size = list(group), _BATCH_TOKENS // (steps * _WIDTH_STEP)
                self._narrow(steps * _WIDTH_STEP)
                batches = [[encoded[each] for each in alike[at : at + size]] for at in range(0, len(alike), size)]
                found.update(
                    zip(alike, (each for batch in pool.map(self._run, batches) for each in batch), strict=True)
                )
        torch.set_num_threads(threads)
        return found

    def _narrow(self, width: int) -> None:
        """Each layer projects 512 relative positions. Dropping those that no input has saves 40% of the time."""
        middle = len(self._distances) // 2
        reach = min(width, middle)
        self._encoder.get_rel_embedding = lambda: self._distances[middle - reach : middle + reach]
        for layer in self._encoder.layer:
            layer.attention.self.pos_ebd_size = reach

    def _run(self, rows: Sequence[list[int]]) -> list[float]:
        import torch

        from graphprose.neural.networks.search import padded

        config = self._model.config
        ids, mask = padded(rows, config.pad_token_id), padded([[1] * len(row) for row in rows], 0)
        with torch.inference_mode():
            logits = self._model(
                input_ids=ids.to(self._model.device), attention_mask=mask.to(self._model.device)
            ).logits
        chances: list[float] = logits.softmax(-1)[:, config.label2id["entailment"]].tolist()
        return chances
