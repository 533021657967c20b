"""Two jobs against one, and ten million triples against one million: python benchmarks/scale.py [jobs|size]

The size benchmark needs about 8 GB under the temporary folder.
"""

import filecmp
import sys
import tempfile
from pathlib import Path

from graphs import SAY, shuffled_graph, timed

MILLION = 1_000_000


def jobs(folder: Path) -> None:
    graph = shuffled_graph(MILLION)
    one, two = (timed(*SAY, graph, "--jobs", count, "-o", folder / f"{count}.txt")[0] for count in (1, 2))
    same = filecmp.cmp(folder / "1.txt", folder / "2.txt", shallow=False)
    print(f"1 million triples: {one:.1f} s with one job, {two:.1f} s with two")
    print(f"speed-up: {one / two:.2f} (target: at least 1.5); same bytes: {same}")


def size(folder: Path) -> None:
    per_fact = []
    for count in (MILLION, 10 * MILLION):
        seconds, memory = timed(*SAY, shuffled_graph(count), "--jobs", 1, "-o", folder / "out.txt")
        per_fact.append(seconds / count)
        print(f"{count:,} triples, one job: {seconds:.1f} s, {count / seconds:,.0f} facts/s, peak {memory:,.0f} MB")
    print(f"time per fact: {per_fact[1] / per_fact[0]:.2f} times (targets: at most 1.3, and at most 1,500 MB)")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["jobs", "size"]:
        with tempfile.TemporaryDirectory() as scratch:
            {"jobs": jobs, "size": size}[name](Path(scratch))
