"""Decoding speed against `transformers`' `generate` in fp32, with the same weights, beam and batches.

python benchmarks/neural_speed.py [--model DIR] [--beam N] [--texts 128] [--data FOLDER]
"""

import argparse
import time
from pathlib import Path

import torch

from graphprose.grammar import GrammarEngine
from graphprose.neural.engine import NeuralEngine
from graphprose.neural.folder import model_folder
from graphprose.neural.limits import BATCH_SIZE, output_limit
from graphprose.neural.sources import source_text
from graphprose.neural.weights import load_trained, quietly
from graphprose.neural.writer import Writer
from graphprose.training.corpora import read_entries, sample
from graphprose.training.datasets import data_folder


def seconds(job):
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


@quietly()
@torch.inference_mode()
def generate(model, tokenizer, sources, beam):
    ordered = sorted(sources, key=lambda source: -len(tokenizer(source)["input_ids"]))
    for start in range(0, len(ordered), BATCH_SIZE):
        batch = tokenizer(ordered[start : start + BATCH_SIZE], padding=True, return_tensors="pt")
        model.generate(**batch, num_beams=beam, max_new_tokens=output_limit(batch["input_ids"].shape[1]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=data_folder())
    parser.add_argument("--model", type=Path)
    parser.add_argument("--beam", type=int)
    parser.add_argument("--texts", type=int, default=128)
    arguments = parser.parse_args()

    entries = sample(read_entries(arguments.data / "webnlg-3.0" / "dev"), arguments.texts)
    descriptions = [entry.description() for entry in entries]
    writer = Writer(arguments.model, beam=arguments.beam)
    sources = [source_text(draft, writer.manifest.input) for draft in GrammarEngine().say(descriptions)]
    engine = NeuralEngine(model=arguments.model, beam=arguments.beam)
    model, tokenizer = load_trained(model_folder(arguments.model, "facts"), writer.manifest)

    ours = seconds(lambda: writer.write(sources))
    guarded = seconds(lambda: list(engine.say(descriptions)))
    theirs = seconds(lambda: generate(model, tokenizer, sources, writer.beam))
    print(f"{len(sources)} texts, beam {writer.beam}, batches of {BATCH_SIZE}")
    print(f"generate, fp32   {len(sources) / theirs:6.1f} texts/s")
    print(f"unguarded        {len(sources) / ours:6.1f} texts/s, {theirs / ours:.1f} times as fast  (target: 6)")
    print(f"guarded          {len(sources) / guarded:6.1f} texts/s  (target: 6)")
