"""The neural engine's BLEU, faithfulness and fallback rate on a data set, with the guard and without.

python benchmarks/neural_quality.py DATASET [--model DIR] [--beam N] [--limit N]
"""

import argparse
import statistics
import time
from pathlib import Path

import graphprose
from graphprose.checking import check_text
from graphprose.grammar import GrammarEngine
from graphprose.neural.engine import NeuralEngine
from graphprose.training.corpora import read_entries, sample


def report(name, engine, entries):
    descriptions = [entry.description() for entry in entries]
    started = time.perf_counter()
    paragraphs = list(engine.say(descriptions))
    speed = len(entries) / (time.perf_counter() - started)
    scores = graphprose.score([paragraph.text for paragraph in paragraphs], entries, metrics="bleu,chrf")
    verdicts = [check_text(each.facts, p.text, names=p.names) for each, p in zip(descriptions, paragraphs, strict=True)]
    faulty = sum(verdict.faithful is False for verdict in verdicts)
    own = statistics.mean(paragraph.engine == "neural" for paragraph in paragraphs)
    print(f"{name:10} {scores['bleu']:5.1f} {scores['chrf']:6.1f} {faulty:14,} {own:14.1%} {speed:8.1f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dataset", type=Path, help="WebNLG, Rel2Text or JSON Lines with texts")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--beam", type=int)
    parser.add_argument("--limit", type=int, default=10**9, help="score a sample of this many entries")
    arguments = parser.parse_args()
    chosen = sample(read_entries(arguments.dataset), arguments.limit)
    print(f"{len(chosen):<10,}  BLEU chrF++ fail the check  by the model  texts/s")
    report("grammar", GrammarEngine(), chosen)
    report("guarded", NeuralEngine(model=arguments.model, beam=arguments.beam), chosen)
    report("unguarded", NeuralEngine(model=arguments.model, beam=arguments.beam, guard=False), chosen)
