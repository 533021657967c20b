from collections.abc import Iterator, Mapping
from statistics import fmean, stdev

import numpy as np

from experiments.results import Result, read_results
from experiments.studies import ROOT
from experiments.systems import ENGINES
from experiments.tables.markdown import NOT_RUN, PUBLISHED, Claim, beside, runs, table
from graphprose.metrics.bootstrap import p_value

FOLDER = ROOT / "pasricha"
GROUPS = {"all": "", "seen": "_seen", "unseen": "_unseen"}
BASES = ("lstm", "transformer", "lstm-delex", "transformer-delex")
EMBEDDINGS = {"None": "lstm", "GloVe": "lstm-glove", "Graph": "lstm-kge"}
SEEDS = (1, 2, 3)
# Student's t for a two-sided 95% interval, with the two degrees of freedom of three seeds.
T_95 = 4.303
Results = Mapping[str, Result]


def tables() -> dict[str, str]:
    found = read_results(FOLDER)
    results = _single_runs(found)
    return {
        "pasricha seeds": _over_seeds(found),
        "pasricha overlap": _scores(results, {"bleu": "BLEU", "meteor": "METEOR"}),
        "pasricha entities": _scores(results, {"entity_precision": "Precision", "entity_recall": "Recall"}),
        "pasricha runs": runs(results | found),
    }


def claims() -> Iterator[Claim]:
    found = read_results(FOLDER)
    yield _seeded_claim("Graph embeddings raise BLEU on seen categories", found, "lstm-kge")._replace(is_headline=True)
    yield _seeded_claim("GloVe raises BLEU on seen categories", found, "lstm-glove")
    yield from _single_run_claims(_single_runs(found))


def _single_runs(found: Results) -> dict[str, Result]:
    names = [*PUBLISHED["pasricha"]["systems"], *found]
    return {name: found[name] for name in names if name in found and "-seed-" not in name}


def _by_seed(found: Results, system: str, key: str) -> dict[int, float]:
    return {seed: found[name].scores[key] for seed in SEEDS if (name := f"{system}-seed-{seed}") in found}


def _over_seeds(found: Results) -> str:
    rows = []
    for title, system in EMBEDDINGS.items():
        groups = [list(_by_seed(found, system, f"bleu{suffix}").values()) for suffix in GROUPS.values()]
        if groups[0]:
            cells = (f"{fmean(each):.1f}" + (f" ± {stdev(each):.1f}" if each[1:] else "") for each in groups)
            rows.append([title, f"{len(groups[0])} of {len(SEEDS)}", *cells])
    return table(["Embeddings", "Seeds", *(f"BLEU, {group}" for group in GROUPS)], rows)


def _seeded_claim(text: str, found: Results, system: str) -> Claim:
    """Runs of one seed see the same batches, so they are compared in pairs."""
    ours, plain = (_by_seed(found, name, "bleu_seen") for name in (system, "lstm"))
    gains = [ours[seed] - plain[seed] for seed in ours if seed in plain]
    if not gains:
        return Claim(text, evidence=f"It needs the LSTM on {len(SEEDS)} seeds, without word dropout")
    evidence = f"LSTM without word dropout, by seed: {', '.join(f'{gain:+.1f}' for gain in gains)}"
    if len(gains) < len(SEEDS):
        return Claim(text, f"{NOT_RUN} in full", f"{evidence} ({len(gains)} of {len(SEEDS)} seeds)")
    mean, margin = fmean(gains), T_95 * stdev(gains) / len(gains) ** 0.5
    verdict = "Not shown" if abs(mean) <= margin else "Holds" if mean > 0 else "Does not hold"
    return Claim(
        text, verdict, f"{evidence}; mean {mean:+.1f}, 95% interval {mean - margin:+.1f} to {mean + margin:+.1f}"
    )


def _scores(results: Results, metrics: Mapping[str, str]) -> str:
    keys = [metric + suffix for metric in metrics for suffix in GROUPS.values()]
    paper, rows = PUBLISHED["pasricha"], []
    for name, result in results.items():
        theirs = dict(zip(paper["columns"], paper["systems"].get(name, ()), strict=False))
        marks = {key: r"\*" * ("lstm" in results and _gain(results, name, "lstm", key)[1] > 0) for key in keys}
        rows.append([f"`{name}`", *(beside(result.scores[key], theirs.get(key), marks[key]) for key in keys)])
    for name, result in read_results(ROOT / ENGINES).items():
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


def _single_run_claims(results: Results) -> Iterator[Claim]:
    graph, glove = ([(_with(base, kind), base) for base in BASES] for kind in ("kge", "glove"))
    hidden = [(f"{name}-delex", name) for name in results if f"{name}-delex" in results]
    claims = [
        ("With our word dropout, graph embeddings raise it", graph, "bleu_seen"),
        ("With our word dropout, GloVe raises it", glove, "bleu_seen"),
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
            evidence = f"{better} of {len(pairs)} significantly better and {worse} worse; {sizes}"
            yield Claim(claim, verdict, evidence, pairs is hidden and key == "bleu_unseen")
    if gaps := [each.scores["bleu_seen"] - each.scores["bleu_unseen"] for each in results.values()]:
        evidence = f"BLEU is {min(gaps):.0f} to {max(gaps):.0f} lower"
        verdict = "Holds" if min(gaps) > 10 else "Partly"
        yield Claim("End-to-end systems do far worse on unseen categories", verdict, evidence)
