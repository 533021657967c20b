"""Lay's thesis: sentences from sequences of Wikidata IDs or labels."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

import msgspec
import torch

import graphprose
from experiments.studies import RUNS, to_score
from graphprose.facts import Entity
from graphprose.metrics.catalogue import METRICS
from graphprose.neural.terms import Terms
from graphprose.neural.writer import Writer
from graphprose.readers.entry import Entry
from graphprose.training.config import Recipe
from graphprose.training.corpora import sample
from graphprose.training.datasets import data_folder
from graphprose.training.sweep import SWEEP, Trial
from graphprose.training.trex.filtering import SPLITS, Thresholds
from graphprose.wikidata.runs import Run
from graphprose.writers.output import replacing

STAND_IN, STAND_IN_RESTRICTED = RUNS / "lay" / "corpus", RUNS / "lay" / "corpus-restricted"
# The data set that each corpus is built from, and its filters. The stand-in links two things a sentence, so the
# thesis's ratio and frequency floor would leave almost nothing of it.
SOURCES = {
    "trex": ("trex", Thresholds(min_count=1)),
    "trex-restricted": ("trex", Thresholds()),
    STAND_IN.name: ("sentences", Thresholds(min_count=1, min_ratio=0, subsample=0)),
}
# The `model.min_count` of the small profile's translator.
KNOWN_FROM = 2
TEST_SIZE = 500


class Row(msgspec.Struct):
    id: str
    ids: list[str]
    labels: list[str]
    surface: list[str]
    text: str

    def terms(self, field: str = "labels") -> Terms:
        return Terms(Run(self.id, list(map(Entity, self.ids, getattr(self, field))), None))

    def keeping(self, marks: Sequence[bool]) -> "Row":
        return Row(self.id, *(list(compress(each, marks)) for each in (self.ids, self.labels, self.surface)), self.text)


def datasets(recipe: Recipe) -> list[str]:
    corpus = _corpus(recipe)
    return [SOURCES[(STAND_IN if corpus == STAND_IN_RESTRICTED else corpus).name][0]]


def prepare(recipe: Recipe) -> None:
    if _corpus(recipe) == STAND_IN_RESTRICTED:
        _restrict()
    else:
        build(_corpus(recipe))


def build(corpus: Path = STAND_IN) -> None:
    if (corpus / "train.tsv").exists():
        return
    name, limits = SOURCES[corpus.name]
    # T-REx's own two-document sample may lie among the stand-ins, and is no part of them.
    folders = [f"{name}/{part}" for part in ("rebel", "fewrel", "tekgen")] if corpus == STAND_IN else [name]
    files = sorted(file for folder in folders for file in (data_folder() / folder).rglob("*.json*"))
    labels = list((data_folder() / "wikidata").glob("labels.en.tsv"))
    graphprose.trex_corpus(files, corpus, thresholds=limits, labels=labels)
    # CoDEx has few of the corpus's items, so graph embeddings also learn from the training split's own triples.
    threes = (row.ids[at : at + 3] for row in rows("train", corpus) for at in range(len(row.ids)))
    triples = ("\t".join(three) + "\n" for three in threes if [term[0] for term in three] == ["Q", "P", "Q"])
    with replacing(corpus / "train.tsv") as draft:
        draft.write_text("".join(triples))


def _restrict() -> None:
    """The stand-in's sentences, without the terms that the translator does not know. So the test stays the same."""
    build()
    STAND_IN_RESTRICTED.mkdir(exist_ok=True)
    counts = Counter(term for row in rows("train") for term in row.ids)
    for split in SPLITS:
        kept = [row.keeping([counts[term] >= KNOWN_FROM for term in row.ids]) for row in rows(split)]
        with replacing(STAND_IN_RESTRICTED / f"{split}.jsonl") as draft:
            draft.write_bytes(msgspec.json.Encoder().encode_lines(kept))


def _corpus(recipe: Recipe) -> Path:
    return recipe.path(recipe.config.data.train[0]).parent


def must_overfit(system: str) -> bool:
    """tests/training/test_fronts.py does the same for the architectures around BART, which take too long here."""
    return system in ("baseline-ids", "baseline-labels", "translator")


def rows(split: str, corpus: Path = STAND_IN) -> list[Row]:
    return msgspec.json.Decoder(Row).decode_lines((corpus / f"{split}.jsonl").read_bytes())


def score(recipe: Recipe, folder: Path, results: Path) -> dict[str, float]:
    data, corpus = recipe.config.data, _corpus(recipe)
    test = to_score(recipe, sample(rows("test", corpus), TEST_SIZE))
    written = Writer(folder, jobs=torch.get_num_threads()).write([" ".join(getattr(row, data.source)) for row in test])
    scores = score_texts(test, ["".join(found[:1]) for found in written], data.source, data.target)
    if data.source == "ids":
        known = {term for row in rows("train", corpus) for term in row.ids}
        given = [term for row in test for term in row.ids if term[0] == "Q"]
        scores["unseen_items"] = 100 * sum(term not in known for term in given) / len(given)
    if recipe.config.sweep:
        for trial in msgspec.json.decode((folder / SWEEP).read_bytes(), type=list[Trial]):
            scores["dev_bleu at " + ", ".join(map(str, trial.values.values()))] = trial.score
    return scores


def score_texts(
    test: Sequence[Row], texts: Sequence[str], source: str = "labels", target: str = "text"
) -> dict[str, float]:
    entries = [Entry(row.id, (), (row.text if target == "text" else " ".join(getattr(row, target)),)) for row in test]
    metrics = {name: METRICS[name].make(entries) for name in ("bleu", "rouge1", "rouge2", "rougel")}
    scores = {name: metric.score(metric.count(texts).sum(axis=0)) for name, metric in metrics.items()}
    if target == "text":
        field = "surface" if source == "surface" else "labels"
        inventing = [bool(row.terms(field).invented(text)) for row, text in zip(test, texts, strict=True)]
        scores["invents"] = 100 * sum(inventing) / len(test)
    return scores
