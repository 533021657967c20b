"""Texts a second through the fast tier of `check`, in processor time on one core, with cold caches.

python benchmarks/check_speed.py [DATASET]
"""

import os
import subprocess
import sys

import graphprose
from graphprose.readers.formats.webnlg import read_webnlg
from graphprose.training.datasets import data_folder


def processor_time():
    """Of this process and its children, which other work on the machine disturbs less than it does the clock."""
    return sum(os.times()[:4])


if __name__ == "__main__":
    dataset = sys.argv[1] if len(sys.argv) > 1 else data_folder() / "webnlg-3.0" / "dev"
    pairs = [(entry.triples, text) for entry in read_webnlg(dataset) for text in entry.references]

    start = processor_time()
    for triples, text in pairs:
        graphprose.check(triples, text)
    print(f"library  {len(pairs) / (processor_time() - start):,.0f} texts/s  (target: 2,000)")

    start = processor_time()
    done = subprocess.run([sys.executable, "-m", "graphprose", "check", dataset, "--format=jsonl"], capture_output=True)
    assert done.stdout.count(b"\n") == len(pairs), done.stderr
    print(f"command  {len(pairs) / (processor_time() - start):,.0f} texts/s, with its start, reading and writing")
