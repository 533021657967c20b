"""Kill a sharded run at ten random points, resume it, and compare with an unbroken run: python benchmarks/resume.py"""

import random
import subprocess
import tempfile
from pathlib import Path

from graphs import SAY, shuffled_graph, timed

TRIPLES, KILLS = 200_000, 10


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def main() -> None:
    command = [
        *SAY,
        str(shuffled_graph(TRIPLES)),
        "--format",
        "jsonl",
        "--jobs",
        "2",
        "--shard-size",
        "500",
        "--resume",
    ]
    draw = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        whole, broken = Path(folder, "whole"), Path(folder, "broken")
        seconds, _ = timed(*command, "-o", f"{whole}/")
        shards = []
        for _ in range(KILLS):
            with subprocess.Popen([*command, "-o", f"{broken}/"], stderr=subprocess.DEVNULL) as process:
                try:
                    process.wait(draw.uniform(0.05, 0.45) * seconds)
                    print("a run ended before its kill")
                except subprocess.TimeoutExpired:
                    process.kill()
            shards.append(len(list(broken.glob("part-*"))))
        timed(*command, "-o", f"{broken}/")
        print(f"shards after each kill: {shards}, of {len(list(whole.glob('part-*')))}")
        print(f"same files and bytes as the unbroken run: {contents(broken) == contents(whole)}")


if __name__ == "__main__":
    main()
