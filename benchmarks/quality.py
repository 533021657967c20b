"""BLEU and chrF++ of the grammar engine on WebNLG and Rel2Text: python benchmarks/quality.py [DATA]

DATA is the folder that holds webnlg-3.0 and rel2text, by default the one that `python -m experiments.data` fills.
"""

import sys
from pathlib import Path

import graphprose
from graphprose.grammar import GrammarEngine
from graphprose.readers.formats.rel2text import read_rel2text
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.datasets import data_folder


def texts(entries, engine):
    paragraphs = list(engine.say(entry.description() for entry in entries))
    if lost := sum(len(paragraph.skipped) for paragraph in paragraphs):
        sys.exit(f"{lost} facts were not said")
    return [paragraph.text for paragraph in paragraphs]


def dumped(entries):
    """The least that anyone could do: "subject predicate object."."""
    return [" ".join(" ".join(triple).replace("_", " ") + "." for triple in entry.triples) for entry in entries]


def main() -> None:
    data = Path(sys.argv[1]) if len(sys.argv) > 1 else data_folder()
    sets = {
        "WebNLG 3.0 dev": read_webnlg(data / "webnlg-3.0" / "dev"),
        "WebNLG 3.0 test": read_webnlg(data / "webnlg-3.0" / "test.xml"),
        "Rel2Text dev": read_rel2text(data / "rel2text" / "dev.json"),
    }
    print("| Data | System | BLEU | chrF++ |\n|---|---|---|---|")
    for name, entries in sets.items():
        entries = list(entries)
        predicates = {predicate for entry in entries for _, predicate, _ in entry.triples}
        systems = {
            "grammar": texts(entries, GrammarEngine()),
            "grammar with no frames": texts(entries, GrammarEngine(without_frames=predicates)),
            "plain dump": dumped(entries),
        }
        for system, outputs in systems.items():
            scores = graphprose.score(outputs, entries, metrics="bleu,chrf")
            print(f"| {name} | {system} | {scores['bleu']:.1f} | {scores['chrf']:.1f} |")


if __name__ == "__main__":
    main()
