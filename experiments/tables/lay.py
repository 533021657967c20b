from collections.abc import Iterator, Mapping, Sequence

from experiments.results import Result, read_results
from experiments.studies import ROOT
from experiments.tables.markdown import PUBLISHED, beside, runs, table

METRICS = {"bleu": "BLEU", "rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rougel": "ROUGE-L"}
SWEPT = "sweep-learning-rate"
ORDERINGS = [
    ("Pretrained beats from scratch", "bart-labels", "baseline-labels"),
    ("Labels beat IDs, from scratch", "baseline-labels", "baseline-ids"),
    ("Labels beat IDs, with BART", "bart-labels", "id-encoder"),
    ("The pipeline beats the bridge", "pipeline", "bridge"),
    ("Surface forms are an upper bound", "bart-surface", "bart-labels"),
    ("More data helps: 10% over 1%", "bart-labels-10-percent", "bart-labels-1-percent"),
    ("More data helps: all over 10%", "bart-labels", "bart-labels-10-percent"),
    ("Its suggestion: graph embeddings help the ID encoder", "id-encoder-from-graph", "id-encoder"),
    ("Its suggestion: BART's embeddings of labels help it", "id-encoder-from-labels", "id-encoder"),
]
# With 500 test sentences, a smaller gap in BLEU could be chance.
CLEAR_GAP = 1


def tables() -> dict[str, str]:
    found, paper = read_results(ROOT / "lay"), PUBLISHED["lay"]
    results = {name: found[name] for name in paper if name in found}
    rows = []
    for name, result in results.items():
        theirs = dict(zip(METRICS, paper[name], strict=False))
        scores = (beside(result.scores[key], theirs.get(key)) for key in METRICS)
        rows.append([f"`{name}`", *scores, beside(result.scores.get("invents"))])
    swept = found[SWEPT].scores.items() if SWEPT in found else ()
    rates = [[key.rpartition(" ")[2], beside(value)] for key, value in swept if key.startswith("dev_bleu at")]
    return {
        "lay scores": table(["System", *METRICS.values(), "Invents, %"], rows),
        "lay claims": table(["Claim", "Here", "BLEU"], _claims(results), text_columns=3),
        "lay sweep": table(["Learning rate", "Dev BLEU"], rates),
        "lay runs": runs(results | {name: found[name] for name in [SWEPT] if name in found}),
    }


def _claims(results: Mapping[str, Result]) -> Iterator[Sequence[str]]:
    for claim, *systems in ORDERINGS:
        if all(name in results for name in systems):
            better, worse = (results[name].scores["bleu"] for name in systems)
            verdict = "Too close" if abs(better - worse) < CLEAR_GAP else "Holds" if better > worse else "No"
            yield claim, verdict, f"{better:.1f} against {worse:.1f}"
