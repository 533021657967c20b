"""graphprose's own engines on the test set of Pasricha et al. Both have seen its categories, so they are kept apart."""

import graphprose
from experiments.results import SUFFIX, Result, commit, hardware, is_finished
from experiments.studies import ROOT
from experiments.studies.pasricha import WEBNLG, score_texts, scoring_entries
from experiments.systems import ENGINES, require
from graphprose.training.datasets import data_folder

FOLDER = ROOT / ENGINES


def score_engines() -> None:
    for engine in ("grammar", "neural"):
        file = FOLDER / f"{engine}{SUFFIX}"
        if not is_finished(f"{ENGINES}/{engine}", file):
            require([WEBNLG])
            texts = [paragraph.text for paragraph in graphprose.say(data_folder() / WEBNLG / "test", engine=engine)]
            scores = {name: round(value, 2) for name, value in score_texts(scoring_entries(), texts).items()}
            FOLDER.mkdir(exist_ok=True)
            Result(system=engine, scores=scores, hardware=hardware(), commit=commit()).write(file)
