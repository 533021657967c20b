"""How well `check --deep` catches reversed and negated relations, and how it agrees with the crowd.

python benchmarks/deep_check.py [--ratings] [--model DIR] [--data FOLDER]
"""

import argparse
import json
import random
import statistics
import time
from pathlib import Path

from graphprose.training.negatives import claims_of, negated, swapped

from graphprose.checking import check_text
from graphprose.neural.deep_check import DeepChecker
from graphprose.readers.formats.rel2text import read_rel2text
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.datasets import data_folder


def damaged(entries, chance):
    """For each kind of damage, texts with one fact made false, and that fact's place."""
    kinds = {"swapped": [], "negated": []}
    for entry in entries:
        claims, facts = claims_of(entry), entry.description().facts
        text, at = chance.choice(entry.references), chance.randrange(len(claims))
        claim = claims[at]
        # A fact that the fast tier already misses would count as caught for no reason.
        if not check_text(facts, text).findings[at].problem:
            if claim.one_way and (changed := swapped(claim.subject, claim.object, text)):
                kinds["swapped"].append((check_text(facts, changed), at))
            if changed := negated(claim, claims, text, chance):
                kinds["negated"].append((check_text(facts, changed), at))
    return kinds


def dev_texts(name, entries, checker):
    chance = random.Random(1)
    fast = [check_text(entry.description().facts, chance.choice(entry.references)) for entry in entries]
    started = time.perf_counter()
    deep = checker.review(fast)
    seconds = time.perf_counter() - started
    pairs = [
        pair for one, other in zip(fast, deep, strict=True) for pair in zip(one.findings, other.findings, strict=True)
    ]
    found = [after for before, after in pairs if not before.problem]
    idle = statistics.mean(any(words.kind == "statement" for words in verdict.unsupported) for verdict in deep)
    print(f"{name}: {len(pairs):,} facts at {len(pairs) / seconds:.0f} a second")
    print(
        f"  accepted, of those the fast tier finds {statistics.mean(not f.problem for f in found):6.1%}  (target: 97%)"
    )
    print(f"  accepted by both tiers                 {statistics.mean(not f.problem for _, f in pairs):6.1%}")
    print(f"  texts with a sentence marked           {idle:6.1%}")
    for kind, cases in damaged(entries, chance).items():
        verdicts = checker.review([verdict for verdict, _ in cases])
        caught = statistics.mean(bool(each.findings[at].problem) for each, (_, at) in zip(verdicts, cases, strict=True))
        print(f"  {kind + ', caught':38} {caught:6.1%} of {len(cases):,}  (target: 93%)")


def crowd_ratings(data, checker):
    folder = data / "webnlg-2020-systems"
    facts = [entry.description().facts for entry in read_webnlg(data / "webnlg-3.0" / "test.xml")]
    outputs = {file.stem: file.read_text(encoding="utf-8").split("\n") for file in folder.glob("*.txt")}
    ratings = [each for each in json.loads((folder / "ratings.json").read_bytes()) if each["submission_id"] in outputs]
    places = [(outputs[each["submission_id"]], int(each["sample_id"]) - 1) for each in ratings]
    coverage = [
        verdict.coverage for verdict in checker.review([check_text(facts[at], texts[at]) for texts, at in places])
    ]
    pearson = statistics.correlation(coverage, [each["DataCoverage"] for each in ratings])
    print(f"Pearson with DataCoverage {pearson:.3f} on {len(ratings):,}  (target: 0.56)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--model", type=Path)
    parser.add_argument("--ratings", action="store_true", help="also score on the crowd's ratings of test outputs")
    arguments = parser.parse_args()
    deep_checker = DeepChecker(arguments.model)
    dev_texts("WebNLG dev", list(read_webnlg(arguments.data / "webnlg-3.0" / "dev")), deep_checker)
    dev_texts("Rel2Text dev", list(read_rel2text(arguments.data / "rel2text" / "dev.json")), deep_checker)
    if arguments.ratings:
        crowd_ratings(arguments.data, deep_checker)
