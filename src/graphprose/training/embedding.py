"""Graph embeddings from fastText, as in Joulin et al. (2017): a term and a relation predict the other term."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import fasttext
import numpy as np
from msgspec import Struct

from graphprose.errors import InputError
from graphprose.storage.scratch import scratch_folder
from graphprose.training.triples import Triple
from graphprose.training.vectors import Vectors, token

HITS_AT = 10
_LABEL = "#"


class Embedded(Struct):
    vectors: Vectors
    """Of every subject, predicate and object, the most frequent first."""
    subjects: list[str]
    """In the same order."""
    triples: int
    held_out: int = 0
    hits: float | None = None
    """The share of held-out subjects and objects that are among the ten best guesses."""
    hits_by_frequency: float | None = None
    """The same for always guessing the ten commonest terms."""


def embed_triples(given: Iterable[Triple], *, size: int, epochs: int, seed: int = 0, held_out: float = 0) -> Embedded:
    """Vectors from all the triples. With `held_out`, a first model is trained without that share, and scored on it."""
    triples = sorted({(token(subject), token(predicate), token(value)) for subject, predicate, value in given})
    if not triples:
        raise InputError("there are no triples to learn from", remedy="Check the input and the filters.")
    random.Random(seed).shuffle(triples)
    counts = Counter(term for triple in triples for term in triple)
    terms = sorted(counts, key=lambda term: (-counts[term], term))
    # fastText sees numbers, since it gives some words a meaning of its own, such as `</s>` and its label prefix.
    numbers = {term: number for number, term in enumerate(terms)}
    numbered = [(numbers[subject], numbers[predicate], numbers[value]) for subject, predicate, value in triples]
    # On several threads, the vectors would differ from run to run.
    settings = {"dim": size, "epoch": epochs, "seed": seed, "thread": 1}
    model = _trained(numbered, settings)
    matrix = np.stack([model.get_word_vector(str(number)) for number in range(len(terms))])
    subjects = sorted({subject for subject, _, _ in triples}, key=numbers.__getitem__)
    embedded = Embedded(Vectors(terms, matrix), subjects, len(triples), int(len(triples) * held_out))
    if embedded.held_out:
        del model
        test, train = numbered[: embedded.held_out], numbered[embedded.held_out :]
        embedded.hits, embedded.hits_by_frequency = _hits(_trained(train, settings), test)
    return embedded


def _questions(triples: Sequence[tuple[int, int, int]]) -> Iterator[tuple[str, str]]:
    for subject, predicate, value in triples:
        yield f"{subject} {predicate}", f"{_LABEL}{value}"
        yield f"{value} inverse{predicate}", f"{_LABEL}{subject}"


def _trained(triples: Sequence[tuple[int, int, int]], settings: dict[str, int]) -> Any:
    with scratch_folder() as folder:
        file = Path(folder, "questions.txt")
        with file.open("w") as stream:
            stream.writelines(f"{answer} {question}\n" for question, answer in _questions(triples))
        return fasttext.train_supervised(str(file), loss="hs", lr=0.2, label=_LABEL, verbose=0, **settings)


def _hits(model: Any, triples: Sequence[tuple[int, int, int]]) -> tuple[float, float]:
    questions, answers = zip(*_questions(triples), strict=True)
    guesses, commonest = model.predict(list(questions), k=HITS_AT)[0], model.labels[:HITS_AT]
    hits = sum(answer in guessed for answer, guessed in zip(answers, guesses, strict=True))
    return hits / len(answers), sum(answer in commonest for answer in answers) / len(answers)
