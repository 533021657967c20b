"""Time `say` against a plain dump of the same triples, and time its start-up: python benchmarks/speed.py"""

import statistics
import sys
import tempfile
from pathlib import Path

from graphs import PLAIN_DUMP, SAY, shuffled_graph, timed, triples

TRIPLES, ROUNDS = 500_000, 3


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        (small := Path(folder, "small.nt")).write_text("".join(triples(35)))
        start_up = statistics.median(timed(*SAY, small)[0] for _ in range(9))
    print(f"start-up on 35 triples: {start_up:.2f} s (target: about 0.3 s, at most 0.5 s)")
    graph = shuffled_graph(TRIPLES)
    rounds = [(timed(sys.executable, "-c", PLAIN_DUMP, graph), timed(*SAY, graph, "--jobs", 1)) for _ in range(ROUNDS)]
    (dump, _), (say, memory) = map(min, zip(*rounds, strict=True))
    print(f"plain dump of {TRIPLES:,} triples: {dump:.2f} s, best of {ROUNDS}")
    print(f"say, one job: {say:.2f} s, {TRIPLES / say:,.0f} facts/s, {memory:,.0f} MB")
    print(f"ratio: {say / dump:.1f} (target: at most 12)")


if __name__ == "__main__":
    main()
