"""Lay's thesis: sentences from sequences of Wikidata IDs or labels."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
import torch

import graphprose
from experiments.studies import DATA, RUNS
from graphprose.facts import Entity
from graphprose.metrics.catalogue import METRICS
from graphprose.neural.terms import Terms
from graphprose.neural.writer import Writer
from graphprose.readers.entry import Entry
from graphprose.training.config import Recipe
from graphprose.training.corpora import sample
from graphprose.training.sweep import SWEEP, Trial
from graphprose.training.trex.filtering import Thresholds
from graphprose.wikidata.runs import Run

CORPUS = RUNS / "lay" / "corpus"
TEST_SIZE = 500


class Row(msgspec.Struct):
    id: str
    ids: list[str]
    labels: list[str]
    surface: list[str]
    text: str

    def terms(self, field: str = "labels") -> Terms:
        return Terms(Run(self.id, list(map(Entity, self.ids, getattr(self, field))), None))


def prepare() -> None:
    """These sets link two entities a sentence, so the thesis's ratio and frequency floor would leave almost nothing."""
    if (CORPUS / "train.tsv").exists():
        return
    files = sorted(
        file for name in ("rebel", "fewrel", "tekgen") for file in (DATA / "sentences" / name).rglob("*.json*")
    )
    limits = Thresholds(min_count=1, min_ratio=0, subsample=0)
    graphprose.trex_corpus(files, CORPUS, thresholds=limits, labels=DATA / "wikidata" / "labels.en.tsv")
    # CoDEx has few of the corpus's items, so graph embeddings also learn from the training split's own triples.
    threes = (row.ids[at : at + 3] for row in rows("train") for at in range(len(row.ids)))
    triples = ("\t".join(three) + "\n" for three in threes if [term[0] for term in three] == ["Q", "P", "Q"])
    (CORPUS / "train.tsv").write_text("".join(triples))


def must_overfit(system: str) -> bool:
    """tests/training/test_fronts.py does the same for the architectures around BART, which take too long here."""
    return system in ("baseline-ids", "baseline-labels", "translator")


def rows(split: str) -> list[Row]:
    return msgspec.json.Decoder(Row).decode_lines((CORPUS / f"{split}.jsonl").read_bytes())


def scoring_rows() -> list[Row]:
    return sample(rows("test"), TEST_SIZE)


def score(recipe: Recipe, folder: Path, results: Path) -> dict[str, float]:
    data, test = recipe.config.data, scoring_rows()
    written = Writer(folder, jobs=torch.get_num_threads()).write([" ".join(getattr(row, data.source)) for row in test])
    scores = score_texts(test, ["".join(found[:1]) for found in written], data.source, data.target)
    if data.source == "ids":
        known = {term for row in rows("train") for term in row.ids}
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
