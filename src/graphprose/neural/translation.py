"""A T5 or BART model, run by CTranslate2, as a function from inputs to candidate texts."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2

from graphprose.neural.batching import batches
from graphprose.neural.folder import Manifest
from graphprose.neural.limits import output_limit
from graphprose.neural.runtime import Runtime
from graphprose.neural.standins import Speller

_Spellings = tuple[tuple[str, ...], ...]


class Translator:
    def __init__(
        self, folder: Path, manifest: Manifest, beam: int, *, offline: bool, jobs: int | None, no_repeat: int
    ) -> None:
        self.manifest, self.beam, self._no_repeat = manifest, beam, no_repeat
        self._runtime = Runtime(ctranslate2.Translator, folder, self.manifest, offline=offline, jobs=jobs)
        self._ids = self._runtime.tokenizer.get_vocab()
        self._speller = Speller(self._runtime.tokenizer)

    def write(self, sources: Sequence[str], avoided: Sequence[frozenset[str]]) -> list[list[str]]:
        tokenizer = self._runtime.tokenizer
        stand_ins = [self._speller.stand_ins(source) for source in sources]
        inputs = [tokenizer.encode(each.hide(source)).tokens for each, source in zip(stand_ins, sources, strict=True)]
        pending = []
        for batch, banned in batches(inputs, self._bans(inputs, avoided)):
            limit = output_limit(len(inputs[batch[0]]), self.manifest.spare_tokens)
            results = self._runtime.model.translate_batch(
                [inputs[index] for index in batch],
                beam_size=self.beam,
                num_hypotheses=self.beam,
                max_decoding_length=limit,
                no_repeat_ngram_size=self._no_repeat,
                suppress_sequences=list(map(list, banned)),
                asynchronous=True,
            )
            pending += [(index, limit, result) for index, result in zip(batch, results, strict=True)]
        candidates: list[list[str]] = [[] for _ in sources]
        for index, limit, result in pending:
            texts = (self._text(tokens) for tokens in result.result().hypotheses if len(tokens) < limit)
            candidates[index] = list(dict.fromkeys(map(stand_ins[index].restore, texts)))
        return candidates

    def _bans(self, inputs: Sequence[list[str]], avoided: Sequence[frozenset[str]]) -> list[_Spellings]:
        spellings = {words: self._spellings(words) for words in set(avoided)}
        # Tokens that the input has may be part of a name, as "Her" is of "Hermione".
        return [
            tuple(tokens for tokens in spellings[words] if not set(tokens) <= set(given))
            for given, words in zip(inputs, avoided, strict=True)
        ]

    def _spellings(self, words: frozenset[str]) -> _Spellings:
        """The tokens of each word after a space, with a capital and without."""
        forms = (f" {form}" for word in sorted(words) for form in (word, word.capitalize()))
        return tuple(tuple(self._runtime.tokenizer.encode(form, add_special_tokens=False).tokens) for form in forms)

    def _text(self, tokens: Sequence[str]) -> str:
        ids = [self._ids[token] for token in tokens if token in self._ids]
        return " ".join(self._runtime.tokenizer.decode(ids).split())
