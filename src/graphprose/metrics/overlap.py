"""The metrics of word and character overlap, each counted by its established library."""

import math
from collections.abc import Sequence
from importlib.metadata import version
from itertools import zip_longest
from typing import Any

import numpy as np

from graphprose.errors import needs_extra
from graphprose.metrics.metric import Counts
from graphprose.readers.entry import Entry

_ORDERS = range(1, 5)


class Sacre:
    """BLEU, chrF++ or TER from sacreBLEU, through the same counts that its own bootstrap uses."""

    def __init__(self, kind: str, entries: Sequence[Entry], **settings: Any) -> None:
        from sacrebleu import metrics

        # The padding is None: an empty string would count as a reference of no words.
        streams = list(zip_longest(*(entry.references for entry in entries)))
        self._metric = getattr(metrics, kind)(references=streams, **settings)
        self.signature = f"sacrebleu|{self._metric.get_signature()}"

    def count(self, texts: Sequence[str]) -> Counts:
        return np.array(self._metric._extract_corpus_statistics(texts, None), dtype=float)

    def score(self, total: Counts) -> float:
        return float(self._metric._compute_score_from_stats(total.tolist()).score)


class Rouge:
    """The mean F1 of each text against its best reference."""

    def __init__(self, kind: str, entries: Sequence[Entry]) -> None:
        with needs_extra("metrics", "ROUGE"):
            from rouge_score.rouge_scorer import RougeScorer
            from rouge_score.tokenizers import DefaultTokenizer

        self._kind, self._entries = kind, entries
        self._scorer = RougeScorer([kind], tokenizer=DefaultTokenizer())
        self.signature = f"rouge-score|f1|refs:best|case:lc|stem:no|version:{version('rouge-score')}"

    def count(self, texts: Sequence[str]) -> Counts:
        pairs = zip(self._entries, texts, strict=True)
        return np.array([(self._scorer.score_multi(e.references, text)[self._kind].fmeasure, 1.0) for e, text in pairs])

    def score(self, total: Counts) -> float:
        return float(100 * total[0] / total[1])


class NltkBleu:
    """NLTK's `corpus_bleu` with smoothing method 3, on its Treebank tokens."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        with needs_extra("metrics", "NLTK's BLEU"):
            from nltk.tokenize import NLTKWordTokenizer
            from nltk.translate import bleu_score

        self._bleu, self._tokenizer = bleu_score, NLTKWordTokenizer()
        self._references = [[self._words(reference) for reference in entry.references] for entry in entries]
        self.signature = f"nltk|case:mixed|tok:treebank|smooth:method3|version:{version('nltk')}"

    def _words(self, text: str) -> list[str]:
        # The tokeniser parts only the last full stop from its word, and NLTK's sentence splitter needs a download.
        return [word for part in text.replace(". ", ".\n").split("\n") for word in self._tokenizer.tokenize(part)]

    def count(self, texts: Sequence[str]) -> Counts:
        rows = []
        for references, text in zip(self._references, texts, strict=True):
            words = self._words(text)
            shares = [self._bleu.modified_precision(references, words, order) for order in _ORDERS]
            lengths = self._bleu.closest_ref_length(references, len(words)), len(words)
            rows.append([*lengths, *(part for share in shares for part in (share.numerator, share.denominator))])
        return np.array(rows, dtype=float)

    def score(self, total: Counts) -> float:
        reference_length, length, *parts = (int(count) for count in total)
        if not parts[0]:
            return 0.0
        shares = [self._bleu.Fraction(*pair, _normalize=False) for pair in zip(parts[::2], parts[1::2], strict=True)]
        mean = math.fsum(map(math.log, self._bleu.SmoothingFunction().method3(shares))) / len(_ORDERS)
        return float(100 * self._bleu.brevity_penalty(reference_length, length) * math.exp(mean))
