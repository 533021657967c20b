"""Pasricha, Arcan and Buitelaar: twelve WebNLG systems, scored on seen and unseen categories."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from experiments.studies import is_smoke, to_score
from graphprose.metrics.bootstrap import resample
from graphprose.metrics.entities import EntityShare
from graphprose.metrics.meteor import Meteor
from graphprose.metrics.overlap import Sacre
from graphprose.neural.writer import Writer
from graphprose.readers.entry import Entry
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.config import Recipe
from graphprose.training.datasets import data_folder
from graphprose.training.pairs import bare_case

UNSEEN = ("Artist", "Athlete", "CelestialBody", "MeanOfTransportation", "Politician")
SAMPLES = 1000
WEBNLG = "webnlg-2.1"


def datasets(recipe: Recipe) -> list[str]:
    return [WEBNLG]


def prepare(recipe: Recipe) -> None:
    """The data are read as they are."""


def must_overfit(system: str) -> bool:
    """Another seed is not another system."""
    return "-seed-" not in system


def scoring_entries() -> list[Entry]:
    return list(read_webnlg(data_folder() / WEBNLG / "test"))


def score(recipe: Recipe, folder: Path, results: Path) -> dict[str, float]:
    entries, writer = to_score(recipe, scoring_entries()), Writer(folder)
    cases = [bare_case(entry, writer.manifest.input, writer.manifest.categories) for entry in entries]
    written = writer.write([case.source for case in cases])
    texts = [case.names.restore(found[0]) if found else "" for case, found in zip(cases, written, strict=True)]
    if is_smoke(recipe):
        return score_texts(entries, texts, meteor=False)
    return score_texts(entries, texts, results / "samples" / f"{recipe.file.stem}.npz")


def score_texts(
    entries: Sequence[Entry], texts: Sequence[str], samples: Path | None = None, *, meteor: bool = True
) -> dict[str, float]:
    """`samples` gets the scores on each bootstrap sample. Those are the same for all systems, so any two compare."""
    split = [replace(entry, references=tuple(map(_tokenised, entry.references))) for entry in entries]
    tokenised = list(map(_tokenised, texts))
    metrics = {
        "bleu": (Sacre("BLEU", split, tokenize="none", force=True), tokenised),
        **({"meteor": (Meteor(split), tokenised)} if meteor else {}),
        "entity_precision": (EntityShare("precision", entries), texts),
        "entity_recall": (EntityShare("recall", entries), texts),
        "sacrebleu": (Sacre("BLEU", entries, force=True), texts),
    }
    unseen = np.array([entry.category in UNSEEN for entry in entries])
    scores, drawn = {}, {}
    for name, (metric, given) in metrics.items():
        counts = metric.count(given)
        for group, rows in (("", counts), ("_seen", counts[~unseen]), ("_unseen", counts[unseen])):
            scores[name + group] = metric.score(rows.sum(axis=0))
            if samples and name != "sacrebleu":
                drawn[name + group] = resample(metric, [rows], SAMPLES)[0].astype(np.float16)
    if samples:
        samples.parent.mkdir(exist_ok=True)
        np.savez_compressed(samples, **drawn)
    return scores


def _tokenised(text: str) -> str:
    """Split at every mark, with case kept. This gives the very counts of tokens and types in the paper's Table 1."""
    return " ".join(re.findall(r"\w+|\S", text))
