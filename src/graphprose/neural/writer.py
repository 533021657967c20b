"""A trained model as a function from inputs to candidate texts."""

import os
from collections.abc import Iterator, Sequence

import ctranslate2

from graphprose.errors import UsageError
from graphprose.neural.folder import model_folder, read_manifest
from graphprose.neural.runtime import Runtime
from graphprose.neural.standins import Speller

MAX_TOKENS = 400
"""The longest input. Nothing is truncated: a longer one gets no candidates."""
MAX_BEAM = 32
BATCH_SIZE = 32
_Spellings = tuple[tuple[str, ...], ...]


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

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]] | None = None) -> list[list[str]]:
        """For each input, as many texts as the beam is wide, best first, and without that input's `avoided` words."""
        tokenizer = self._runtime.tokenizer
        stand_ins = [self._speller.stand_ins(source) for source in sources]
        inputs = [tokenizer.encode(each.hide(source)).tokens for each, source in zip(stand_ins, sources, strict=True)]
        pending = []
        for batch, banned in self._batches(inputs, avoided or [frozenset()] * len(sources)):
            limit = output_limit(len(inputs[batch[0]]))
            results = self._runtime.model.translate_batch(
                [inputs[index] for index in batch],
                beam_size=self.beam,
                num_hypotheses=self.beam,
                max_decoding_length=limit,
                suppress_sequences=list(map(list, banned)),
                asynchronous=True,
            )
            pending += [(index, limit, result) for index, result in zip(batch, results, strict=True)]
        candidates: list[list[str]] = [[] for _ in sources]
        for index, limit, result in pending:
            texts = (self._text(tokens) for tokens in result.result().hypotheses if len(tokens) < limit)
            candidates[index] = list(dict.fromkeys(map(stand_ins[index].restore, texts)))
        return candidates

    def _batches(
        self, inputs: Sequence[list[str]], avoided: Sequence[frozenset[str]]
    ) -> Iterator[tuple[list[int], _Spellings]]:
        """Inputs of like length that ban the same tokens, longest first."""
        spellings = {words: self._spellings(words) for words in set(avoided)}
        groups: dict[_Spellings, list[int]] = {}
        for index in sorted(range(len(inputs)), key=lambda index: -len(inputs[index])):
            if len(inputs[index]) <= MAX_TOKENS:
                # Tokens that the input has may be part of a name, as "Her" is of "Hermione".
                banned = tuple(tokens for tokens in spellings[avoided[index]] if not set(tokens) <= set(inputs[index]))
                groups.setdefault(banned, []).append(index)
        for banned, group in groups.items():
            yield from ((group[at : at + BATCH_SIZE], banned) for at in range(0, len(group), BATCH_SIZE))

    def _spellings(self, words: frozenset[str]) -> _Spellings:
        """The tokens of each word after a space, with a capital and without."""
        forms = (f" {form}" for word in sorted(words) for form in (word, word.capitalize()))
        return tuple(tuple(self._runtime.tokenizer.encode(form, add_special_tokens=False).tokens) for form in forms)

    def _text(self, tokens: Sequence[str]) -> str:
        ids = [self._ids[token] for token in tokens if token in self._ids]
        return " ".join(self._runtime.tokenizer.decode(ids).split())
