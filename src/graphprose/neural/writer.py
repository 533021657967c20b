"""A trained model as a function from inputs to candidate texts."""

import os
from collections.abc import Sequence

import ctranslate2

from graphprose.errors import UsageError
from graphprose.neural.folder import model_folder, read_manifest
from graphprose.neural.runtime import Runtime
from graphprose.neural.standins import Speller

MAX_TOKENS = 400
"""The longest input. Nothing is truncated: a longer one gets no candidates."""
MAX_BEAM = 32
BATCH_SIZE = 32


def output_limit(input_tokens: int) -> int:
    """A text longer than this is the model repeating itself."""
    return 2 * input_tokens + 32


class Writer:
    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        beam: int | None = None,
        offline: bool = False,
        jobs: int | None = None,
    ) -> None:
        folder = model_folder(model, "facts")
        self.manifest = read_manifest(folder, "generate")
        self.beam = self.manifest.beam if beam is None else beam
        if not 1 <= self.beam <= MAX_BEAM:
            raise UsageError(f"the beam must be from 1 to {MAX_BEAM}, not {self.beam}.")
        self._runtime = Runtime(ctranslate2.Translator, folder, self.manifest, offline=offline, jobs=jobs)
        self._ids = self._runtime.tokenizer.get_vocab()
        self._speller = Speller(self._runtime.tokenizer)

    def write(self, sources: Sequence[str]) -> list[list[str]]:
        """For each input, as many texts as the beam is wide, best first."""
        tokenizer = self._runtime.tokenizer
        stand_ins = [self._speller.stand_ins(source) for source in sources]
        inputs = [tokenizer.encode(each.hide(source)).tokens for each, source in zip(stand_ins, sources, strict=True)]
        fitting = [index for index, tokens in enumerate(inputs) if len(tokens) <= MAX_TOKENS]
        fitting.sort(key=lambda index: -len(inputs[index]))
        pending = []
        for start in range(0, len(fitting), BATCH_SIZE):
            batch = fitting[start : start + BATCH_SIZE]
            limit = output_limit(len(inputs[batch[0]]))
            results = self._runtime.model.translate_batch(
                [inputs[index] for index in batch],
                beam_size=self.beam,
                num_hypotheses=self.beam,
                max_decoding_length=limit,
                asynchronous=True,
            )
            pending += [(index, limit, result) for index, result in zip(batch, results, strict=True)]
        candidates: list[list[str]] = [[] for _ in sources]
        for index, limit, result in pending:
            finished = (tokens for tokens in result.result().hypotheses if len(tokens) < limit)
            texts = (
                tokenizer.decode([self._ids[token] for token in tokens if token in self._ids]) for tokens in finished
            )
            candidates[index] = list(dict.fromkeys(stand_ins[index].restore(" ".join(text.split())) for text in texts))
        return candidates
