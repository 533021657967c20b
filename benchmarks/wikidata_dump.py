"""Time and memory of `graphprose say` on a Wikidata dump, against `json.loads` on each of its lines.

    python benchmarks/wikidata_dump.py [--entities 10000]

The sample dump is repeated with fresh IDs. Both sides read the same uncompressed file in one process of their own.
"""

import argparse
import gzip
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from graphprose.training.datasets import data_folder

DATA = data_folder() / "wikidata"
TIME_LIMIT, MEMORY_GROWTH_LIMIT = 6, 1.15
BASELINE = """
import json, sys
for line in open(sys.argv[1], "rb"):
    if len(line) > 3:
        json.loads(line.rstrip(b",\\n"))
"""


def repeated_lines():
    for copy in itertools.count():
        with gzip.open(DATA / "dump-1000.json.gz", "rt", encoding="utf-8") as sample:
            for line in sample:
                if line.startswith("{"):
                    old = json.loads(line[: line.index(',"', line.index('"id":'))] + "}")["id"]
                    new = f"{old[0]}{int(old[1:]) + copy * 200_000_000}"
                    yield line.rstrip(",\n").replace(f'"id":"{old}"', f'"id":"{new}"', 1)


def write_dump(path, entities):
    with path.open("w", encoding="utf-8") as dump:
        for number, line in enumerate(itertools.islice(repeated_lines(), entities)):
            dump.write((",\n" if number else "[\n") + line)
        dump.write("\n]\n")


def measure(*arguments):
    """Seconds and peak MiB of a Python process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def say(dump):
    return measure("-m", "graphprose", "say", dump, "--labels", DATA / "labels.en.tsv", "--jobs", 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--entities", type=int, default=10_000)
    entities = parser.parse_args().entities
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.json"), Path(folder, "large.json")
        write_dump(small, entities // 5)
        write_dump(large, entities)
        baseline, _ = measure("-c", BASELINE, large)
        seconds, memory = say(large)
        _, small_memory = say(small)
    ratio, growth = seconds / baseline, memory / small_memory
    print(f"json.loads  {baseline:6.2f} s")
    print(f"say         {seconds:6.2f} s, {ratio:.2f} times as long (target: at most {TIME_LIMIT})")
    print(f"memory      {small_memory:.0f} MiB for {entities // 5:,} entities, {memory:.0f} MiB for {entities:,}")
    return int(ratio > TIME_LIMIT or growth > MEMORY_GROWTH_LIMIT)


if __name__ == "__main__":
    sys.exit(main())
