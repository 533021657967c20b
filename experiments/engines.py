"""graphprose's own engines on the test set of Pasricha et al. Both have seen its categories, so they are kept apart."""

import graphprose
from experiments.results import SUFFIX, Result, commit, hardware
from experiments.studies import DATA, ROOT
from experiments.studies.pasricha import score_texts, scoring_entries

ENGINES = ROOT / "engines"


def score_engines() -> None:
    ENGINES.mkdir(exist_ok=True)
    for engine in ("grammar", "neural"):
        file = ENGINES / f"{engine}{SUFFIX}"
        if not file.exists():
            texts = [paragraph.text for paragraph in graphprose.say(DATA / "webnlg-2.1" / "test", engine=engine)]
            scores = {name: round(value, 2) for name, value in score_texts(scoring_entries(), texts).items()}
            Result(system=engine, scores=scores, hardware=hardware(), commit=commit()).write(file)
