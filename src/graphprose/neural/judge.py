"""A checker that a user trained with release 0.1.0: a cross-encoder that tells whether a text states a fact."""

import os
from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
from safetensors.numpy import load_file

from graphprose.facts import Fact
from graphprose.neural.folder import read_manifest
from graphprose.neural.linearise import claim
from graphprose.neural.runtime import Runtime

_BATCH = 16
_MAX_TOKENS = 512


class Judge:
    def __init__(self, model: str | os.PathLike[str], *, offline: bool, jobs: int | None) -> None:
        folder = Path(model)
        self._runtime = Runtime(ctranslate2.Encoder, folder, read_manifest(folder, "check"), offline=offline, jobs=jobs)
        self._runtime.tokenizer.enable_truncation(_MAX_TOKENS)
        self._head = load_file(self._runtime.folder / "head.safetensors")

    def chances(self, pairs: Sequence[tuple[Fact, str]]) -> list[float | None]:
        return [chance for at in range(0, len(pairs), _BATCH) for chance in self._judge(pairs[at : at + _BATCH])]

    def _judge(self, pairs: Sequence[tuple[Fact, str]]) -> list[float]:
        batch = [self._runtime.tokenizer.encode(claim(fact), text) for fact, text in pairs]
        output = self._runtime.model.forward_batch(
            [each.ids for each in batch], token_type_ids=[each.type_ids for each in batch]
        )
        pooled = np.array(output.pooler_output.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu))
        logits = (pooled * self._head["weight"]).sum(axis=1) + self._head["bias"]
        return [float(chance) for chance in 1 / (1 + np.exp(-logits))]
