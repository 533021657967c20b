from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import numpy as np

from experiments.engines import ENGINES
from experiments.results import Result, read_results
from experiments.studies import ROOT
from experiments.tables.markdown import PUBLISHED, beside, runs, table
from graphprose.metrics.bootstrap import p_value

FOLDER = ROOT / "pasricha"
GROUPS = {"all": "", "seen": "_seen", "unseen": "_unseen"}
BASES = ("lstm", "transformer", "lstm-delex", "transformer-delex")
Results = Mapping[str, Result]


def tables() -> dict[str, str]:
    found = read_results(FOLDER)
    results = {name: found[name] for name in [*PUBLISHED["pasricha"]["systems"], *found] if name in found}
    return {
        "pasricha overlap": _scores(results, {"bleu": "BLEU", "meteor": "METEOR"}),
        "pasricha entities": _scores(results, {"entity_precision": "Precision", "entity_recall": "Recall"}),
        "pasricha claims": table(["Claim", "Here", "Evidence"], _claims(results), text_columns=3),
        "pasricha runs": runs(results),
    }


def _scores(results: Results, metrics: Mapping[str, str]) -> str:
    keys = [metric + suffix for metric in metrics for suffix in GROUPS.values()]
    paper, rows = PUBLISHED["pasricha"], []
    for name, result in results.items():
        theirs = dict(zip(paper["columns"], paper["systems"].get(name, ()), strict=False))
        marks = {key: r"\*" * ("lstm" in results and _gain(results, name, "lstm", key)[1] > 0) for key in keys}
        rows.append([f"`{name}`", *(beside(result.scores[key], theirs.get(key), marks[key]) for key in keys)])
    for name, result in read_results(ENGINES).items():
        rows.append([f"{name} engine †", *(beside(result.scores[key]) for key in keys)])
    return table(["System", *(f"{title}, {group}" for title in metrics.values() for group in GROUPS)], rows)


def _gain(results: Results, system: str, baseline: str, key: str) -> tuple[float, int]:
    """The difference, and its sign if it is significant at 0.05, else 0."""
    ours, theirs = (np.load(FOLDER / "samples" / f"{name}.npz")[key].astype(float) for name in (system, baseline))
    gain = results[system].scores[key] - results[baseline].scores[key]
    return gain, int(np.sign(gain)) * (p_value(ours - theirs, gain) < 0.05)


def _with(base: str, embeddings: str) -> str:
    network, _, delexicalised = base.partition("-")
    return "-".join(filter(None, (network, embeddings, delexicalised)))


def _claims(results: Results) -> Iterator[Sequence[str]]:
    graph, glove = ([(_with(base, kind), base) for base in BASES] for kind in ("kge", "glove"))
    hidden = [(f"{name}-delex", name) for name in results if f"{name}-delex" in results]
    claims = [
        ("Graph embeddings raise BLEU on seen categories, by up to 2 or 3", graph, "bleu_seen"),
        ("GloVe raises BLEU on seen categories", glove, "bleu_seen"),
        (
            "Delexicalised, GloVe beats graph embeddings",
            [(_with(b, "glove"), _with(b, "kge")) for b in BASES[2:]],
            "bleu",
        ),
        ("Embeddings raise entity precision on seen categories", graph + glove, "entity_precision_seen"),
        ("Embeddings raise entity recall on seen categories", graph + glove, "entity_recall_seen"),
        ("Delexicalisation raises BLEU on unseen categories", hidden, "bleu_unseen"),
        ("Delexicalisation raises BLEU overall", hidden, "bleu"),
        ("Delexicalisation raises entity precision", hidden, "entity_precision"),
        ("Delexicalisation raises entity recall", hidden, "entity_recall"),
        (
            "Its future work: embeddings of delexicalised entries raise BLEU on unseen categories",
            [("lstm-kge-placeholders-delex", "lstm-kge-delex")],
            "bleu_unseen",
        ),
    ]
    for claim, pairs, key in claims:
        if pairs and all(name in results for pair in pairs for name in pair):
            gains, signs = zip(*(_gain(results, *pair, key) for pair in pairs), strict=True)
            better, worse = signs.count(1), signs.count(-1)
            verdict = "Holds" if better == len(pairs) else "Mostly" if 2 * better > len(pairs) else "Not shown"
            sizes = (
                f"mean {fmean(gains):+.1f}, from {min(gains):+.1f} to {max(gains):+.1f}"
                if gains[1:]
                else f"{gains[0]:+.1f}"
            )
            yield claim, verdict, f"{better} of {len(pairs)} significantly better and {worse} worse; {sizes}"
    if gaps := [each.scores["bleu_seen"] - each.scores["bleu_unseen"] for each in results.values()]:
        evidence = f"BLEU is {min(gaps):.0f} to {max(gaps):.0f} lower"
        yield "End-to-end systems do far worse on unseen categories", "Holds" if min(gaps) > 10 else "Partly", evidence
