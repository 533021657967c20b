"""BLEU and time of German, French and Spanish: python benchmarks/languages.py [DATA]

DATA is the folder that holds webnlg-translated, by default the one that `python -m experiments.data` fills.
Its references are machine translations, so they are weak evidence.
"""

import json
import sys
from pathlib import Path

from graphs import SAY, shuffled_graph, timed

import graphprose
from graphprose.training.datasets import data_folder

LANGUAGES, TRIPLES, ROUNDS = ("de", "fr", "es"), 100_000, 3


def bleu(folder: Path, code: str) -> float:
    entries, names = folder / f"{code}-dev.jsonl", folder / f"{code}-dev-labels.tsv"
    paragraphs = graphprose.say(entries, lang=code, labels=[names] if names.exists() else [])
    references = [json.loads(line)["references"] for line in entries.read_text("utf-8").splitlines()]
    return graphprose.score([each.text for each in paragraphs], references, metrics="bleu")["bleu"]


def main() -> None:
    folder = (Path(sys.argv[1]) if len(sys.argv) > 1 else data_folder()) / "webnlg-translated"
    graph, codes = shuffled_graph(TRIPLES), ("en", *LANGUAGES)
    rounds = [[timed(*SAY, graph, "--jobs", 1, "--lang", code)[0] for code in codes] for _ in range(ROUNDS)]
    english, *others = map(min, zip(*rounds, strict=True))
    print(f"English says {TRIPLES:,} triples in {english:.2f} s, best of {ROUNDS}\n")
    print("| Language | BLEU on dev | Time as a ratio to English (target: at most 1.5) |\n|---|---|---|")
    for code, seconds in zip(LANGUAGES, others, strict=True):
        print(f"| {code} | {bleu(folder, code):.1f} | {seconds / english:.2f} |")


if __name__ == "__main__":
    main()
