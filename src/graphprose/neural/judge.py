"""The deep tier's cross-encoder: how likely it is that a text states a claim."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import ctranslate2
import numpy as np
from safetensors.numpy import load_file

from graphprose.neural.folder import model_folder, read_manifest
from graphprose.neural.runtime import Runtime

_BATCH = 16
_MAX_TOKENS = 512


class Judge:
    def __init__(self, model: str | os.PathLike[str] | None, *, offline: bool, jobs: int | None) -> None:
        folder = model_folder(model, "checker")
        self._runtime = Runtime(ctranslate2.Encoder, folder, read_manifest(folder, "check"), offline=offline, jobs=jobs)
        self._runtime.tokenizer.enable_truncation(_MAX_TOKENS)
        self._head = load_file(self._runtime.folder / "head.safetensors")

    def chances(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """For each claim and text, the chance that the text states the claim."""
        encoded = {pair: self._runtime.tokenizer.encode(*pair) for pair in dict.fromkeys(pairs)}
        order = sorted(encoded, key=lambda pair: len(encoded[pair]))
        batches = [[encoded[pair] for pair in order[start : start + _BATCH]] for start in range(0, len(order), _BATCH)]
        with ThreadPoolExecutor(self._runtime.workers) as pool:
            found = dict(
                zip(order, (chance for batch in pool.map(self._judge, batches) for chance in batch), strict=True)
            )
        return [found[pair] for pair in pairs]

    def _judge(self, batch: Sequence[Any]) -> list[float]:
        output = self._runtime.model.forward_batch(
            [each.ids for each in batch], token_type_ids=[each.type_ids for each in batch]
        )
        pooled = np.array(output.pooler_output.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu))
        logits = (pooled * self._head["weight"]).sum(axis=1) + self._head["bias"]
        return [float(chance) for chance in 1 / (1 + np.exp(-logits))]
