from collections.abc import Iterator, Mapping

from experiments.results import Result, read_results
from experiments.studies import ROOT
from experiments.tables.markdown import NOT_RUN, PUBLISHED, Claim, beside, compared, runs, table

METRICS = {"bleu": "BLEU", "bleu_nltk": "NLTK BLEU", "meteor": "METEOR", "chrf": "chrF++", "ter": "TER"}
TESTS = {"limes": "", "infix": "infix_", "silk": "silk_"}
EXACT = {"exact": "Silver test", "exact_unseen_shapes": "Unseen shapes", "exact_unseen_names": "Unseen names"}
LANGUAGES = {"t5-german": "German", "t5-french": "French", "t5-spanish": "Spanish"}
OWN_METRICS = {"bleu": "BLEU", "chrf": "chrF++", "exact": "Exact match, %"}
FEW_TEXTS = "Too few test texts to say"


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
    others = {name: found[name] for name in LANGUAGES if name in found}
    own = [[f"`{name}`", *(beside(each.scores[key]) for key in OWN_METRICS)] for name, each in others.items()]
    return {
        "nmv-ls languages": table(["System", *OWN_METRICS.values()], own),
        "nmv-ls gpu": table(["System", "GPU", "Steps", "BLEU"], on_gpu, text_columns=2),
        "nmv-ls networks": table(["System", *METRICS.values()], silver),
        "nmv-ls few-shot": table(["Training", "Test", *METRICS.values(), "BLEU with the ban"], human, text_columns=2),
        "nmv-ls unseen": table(["Exact match, %", *EXACT.values()], exact),
        "nmv-ls runs": runs(networks | tuned | others),
    }


def claims() -> Iterator[Claim]:
    found = read_results(ROOT / "nmv-ls")
    for lang, name in (("en", "English"), ("de", "German")):
        yield _length_claim(found, lang, name)
    stages = [found[name].scores for name in PUBLISHED["nmv-ls"]["few-shot"] if name in found]
    texts = (
        "Question 2: T5, trained on silver text, comes close to people's wording",
        "Question 3: T5 carries over to other notations",
        "Question 4: a few human texts improve T5",
    )
    if len(stages) < len(PUBLISHED["nmv-ls"]["few-shot"]):
        yield from (Claim(text, is_headline=True) for text in texts)
    else:
        silver, human, infix, silk = stages
        theirs = PUBLISHED["nmv-ls"]["few-shot"]["t5-1-silver"]["limes"][0]
        reached = "BLEU not reached" if compared(theirs, silver["bleu"]) == "Holds" else "BLEU reached, on 20 texts"
        yield Claim(texts[0], reached, f"BLEU {silver['bleu']:.1f} (the paper: {theirs:.1f})", True)
        evidence = (
            f"On two texts each, four examples take BLEU from {human['infix_bleu']:.1f} to {infix['infix_bleu']:.1f} "
            f"for infix, and from {infix['silk_bleu']:.1f} to {silk['silk_bleu']:.1f} for Silk"
        )
        yield Claim(texts[1], FEW_TEXTS, evidence, True)
        evidence = f"On 20 texts, BLEU goes from {silver['bleu']:.1f} to {human['bleu']:.1f}, with further steps too"
        yield Claim(texts[2], FEW_TEXTS, evidence, True)
    yield _languages_claim(found)
    networks = [found[name].scores for name in PUBLISHED["nmv-ls"]["networks"] if name in found]
    if networks:
        shapes, names = (max(each[f"exact_unseen_{kind}"] for each in networks) for kind in ("shapes", "names"))
        evidence = f"At best {shapes:.1f}% of new shapes and {names:.1f}% of new names get the exact text"
        verdict = _mostly_exact(shapes, names)
        yield Claim("Our own test: the networks can word rules of new shapes and names", verdict, evidence, True)


def _length_claim(found: Mapping[str, Result], lang: str, name: str) -> Claim:
    text, systems = f"Question 1: longer rules are harder for a GRU, in {name}", (f"gru-107-{lang}", f"gru-{lang}")
    paper = "the paper: {:.1f} against {:.1f}".format(*(PUBLISHED["nmv-ls"]["networks"][each][0] for each in systems))
    if not all(each in found for each in systems):
        return Claim(text, NOT_RUN, f"– ({paper})", True)
    short, long = (found[each].scores["bleu"] for each in systems)
    return Claim(
        text,
        compared(short, long),
        f"BLEU {short:.1f} without the longest texts, against {long:.1f} with them ({paper})",
        True,
    )


def _languages_claim(found: Mapping[str, Result]) -> Claim:
    text = "Its future work: T5 words rules in German, French and Spanish"
    scores = {name: found[system].scores for system, name in LANGUAGES.items() if system in found}
    if not scores:
        return Claim(text)
    evidence = "On rules with new shapes and names: " + "; ".join(
        f"{name}, BLEU {each['bleu']:.1f} and {each['exact']:.0f}% exact" for name, each in scores.items()
    )
    if len(scores) < len(LANGUAGES):
        return Claim(text, f"{NOT_RUN} in full", evidence)
    return Claim(text, _mostly_exact(*(each["exact"] for each in scores.values())), evidence)


def _mostly_exact(*shares: float) -> str:
    return "Holds" if min(shares) > 50 else "Does not hold"
