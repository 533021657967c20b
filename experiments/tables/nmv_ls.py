from experiments.results import read_results
from experiments.studies import ROOT
from experiments.tables.markdown import PUBLISHED, beside, runs, table

METRICS = {"bleu": "BLEU", "bleu_nltk": "NLTK BLEU", "meteor": "METEOR", "chrf": "chrF++", "ter": "TER"}
TESTS = {"limes": "", "infix": "infix_", "silk": "silk_"}
EXACT = {"exact": "Silver test", "exact_unseen_shapes": "Unseen shapes", "exact_unseen_names": "Unseen names"}


def tables() -> dict[str, str]:
    found, paper = read_results(ROOT / "nmv-ls"), PUBLISHED["nmv-ls"]
    networks = {name: found[name] for name in paper["networks"] if name in found}
    tuned = {name: found[name] for name in paper["few-shot"] if name in found}
    silver = [
        [
            f"`{name}`",
            *(beside(result.scores[key], theirs) for key, theirs in zip(METRICS, paper["networks"][name], strict=True)),
        ]
        for name, result in networks.items()
    ]
    human = []
    for name, result in tuned.items():
        for test, prefix in TESTS.items():
            theirs = dict(zip(METRICS, paper["few-shot"][name].get(test, ()), strict=False))
            scores = (beside(result.scores[prefix + key], theirs.get(key)) for key in METRICS)
            human.append([f"`{name}`", test, *scores, beside(result.scores[f"{prefix}bleu_banned"])])
    large = read_results(ROOT / "nmv-ls" / "gpu")
    on_gpu = [
        [f"`{name}`", each.hardware, f"{each.steps:,}", beside(each.scores["bleu"], paper["networks"][name][0])]
        for name, each in large.items()
    ]
    rows = {f"`{name}`": each for name, each in (networks | tuned).items()}
    rows |= {f"`{name}`, paper's size": each for name, each in large.items()}
    exact = [[name, *(beside(each.scores[key]) for key in EXACT)] for name, each in rows.items()]
    return {
        "nmv-ls gpu": table(["System", "GPU", "Steps", "BLEU"], on_gpu, text_columns=2),
        "nmv-ls networks": table(["System", *METRICS.values()], silver),
        "nmv-ls few-shot": table(["Training", "Test", *METRICS.values(), "BLEU with the ban"], human, text_columns=2),
        "nmv-ls unseen": table(["Exact match, %", *EXACT.values()], exact),
        "nmv-ls runs": runs(networks | tuned),
    }
