from collections.abc import Iterator, Sequence

from experiments.results import read_results
from experiments.studies import ROOT
from experiments.tables.markdown import NOT_RUN, PUBLISHED, Claim, beside, compared, runs, table

METRICS = {"bleu": "BLEU", "rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rougel": "ROUGE-L"}
SWEPT = "sweep-learning-rate"
ONE_PERCENT, TEN_PERCENT, HALF = [f"bart-labels-{share}-percent" for share in (1, 10, 50)]
# Each claim, the system that should win, and the one that should lose.
HEADLINES = [
    ("Pretrained BART beats a network from scratch", "bart-labels", "baseline-labels"),
    ("Labels beat IDs, when both have the same vocabulary", "bart-labels-restricted", "pipeline"),
    ("The pipeline from IDs beats the baseline on labels", "pipeline", "baseline-labels"),
]
ORDERINGS = [
    ("Labels beat IDs, from scratch", "baseline-labels", "baseline-ids"),
    ("BART on labels beats BART behind an ID encoder", HALF, "id-encoder"),
    ("The pipeline beats the bridge", "pipeline", "bridge"),
    ("The sentence's own words are an upper bound", "bart-surface", "bart-labels"),
    ("More data helps: 10% over 1%", TEN_PERCENT, ONE_PERCENT),
    ("More data helps: 50% over 10%", HALF, TEN_PERCENT),
    ("Its future work: graph embeddings help the ID encoder", "id-encoder-from-graph", "id-encoder"),
    ("Our own idea: BART's embeddings of labels help it", "id-encoder-from-labels", "id-encoder"),
]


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
        "lay sweep": table(["Learning rate", "Dev BLEU"], rates),
        "lay runs": runs(results | {name: found[name] for name in [SWEPT] if name in found}),
    }


def claims() -> Iterator[Claim]:
    results = read_results(ROOT / "lay")
    for ordering in (*HEADLINES, *ORDERINGS):
        text, *systems = ordering
        theirs = [score for name in systems for score in PUBLISHED["lay"][name][:1]]
        thesis = f" (the thesis: {_against(theirs)})" if len(theirs) == 2 else ""
        pair = [results[name] for name in systems if name in results]
        if len(pair) == 2:
            ours = [each.scores["bleu"] for each in pair]
            yield Claim(text, compared(*ours), f"BLEU {_against(ours)}{thesis}", ordering in HEADLINES)
        else:
            yield Claim(text, NOT_RUN, f"–{thesis}", ordering in HEADLINES)


def _against(scores: Sequence[float]) -> str:
    return " against ".join(f"{score:.1f}" for score in scores)
