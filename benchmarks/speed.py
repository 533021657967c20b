"""Time `say` against a plain dump of the same input, and time its start-up.

python benchmarks/speed.py [--facts 500000] [--rounds 3]

The real graph and the real table come from the folder that GRAPHPROSE_DATA names.
"""

import argparse
import csv
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from graphs import PLAIN_DUMP, RDF, SAY, shuffled_graph, timed, triples
from pyoxigraph import NamedNode, RdfFormat, Triple, parse, serialize

from graphprose.training.datasets import data_folder

TABLE_DUMP = """
import csv, sys

for row in csv.DictReader(open(sys.argv[1], newline="", encoding="utf-8")):
    key = next(iter(row.values()))
    for heading, cell in row.items():
        if cell:
            print(key, heading, cell)
"""
"""The plain dump of a table: print each cell with its key and its heading."""


def enlarged_graph(source: Path, count: int, path: Path) -> Path:
    """Copies of the graph in a folder, each about things of its own, cut off after `count` triples."""
    real = [quad.triple for file in sorted(source.glob("*.nt")) for quad in parse(path=file)]
    classes = {triple.object for triple in real if triple.predicate == NamedNode(RDF + "type")}
    things = {triple.subject for triple in real if isinstance(triple.subject, NamedNode)} - classes

    def copies() -> Iterator[Triple]:
        for at in range(count):
            copy, place = divmod(at, len(real))
            yield Triple(
                *(NamedNode(f"{each.value}_{copy}") if copy and each in things else each for each in real[place])
            )

    serialize(copies(), path, RdfFormat.N_TRIPLES)
    return path


def enlarged_table(source: Path, count: int, path: Path) -> Path:
    """A table's rows over and over, with new numbers in the first column, until it has `count` cells."""
    with source.open(newline="", encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer, size = csv.writer(file), count * len(rows) // sum(bool(cell) for row in rows for cell in row)
        writer.writerow(header)
        writer.writerows([at, *rows[at % len(rows)][1:]] for at in range(size))
    return path


def compare(title: str, path: Path, dump: str, rounds: int, target: int) -> None:
    times = [(timed(sys.executable, "-c", dump, path), timed(*SAY, path, "--jobs", 1)) for _ in range(rounds)]
    (plain, _), (say, memory) = map(min, zip(*times, strict=True))
    figures = f"dump {plain:.2f} s, say {say:.2f} s and {memory:,.0f} MB"
    print(f"{title}: {figures}, ratio {say / plain:.1f} (target: at most {target})", flush=True)


def main(facts: int, rounds: int, data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        (small := Path(folder, "small.nt")).write_text("".join(triples(35)))
        start_up = statistics.median(timed(*SAY, small)[0] for _ in range(9))
        print(f"start-up on 35 triples: {start_up:.2f} s (target: at most 0.25 s)")
        print(f"{facts:,} facts, one job, best of {rounds}")
        compare("a graph of few shapes", shuffled_graph(facts), PLAIN_DUMP, rounds, 6)
        compare("a graph of varied shapes", shuffled_graph(facts, "varied"), PLAIN_DUMP, rounds, 6)
        for title, source, enlarged, name, dump in (
            ("DBpedia", "rdf/dbpedia", enlarged_graph, "dbpedia.nt", PLAIN_DUMP),
            ("airports", "tables/air-routes/air-routes-latest-nodes.csv", enlarged_table, "nodes.csv", TABLE_DUMP),
        ):
            if (data / source).exists():
                compare(f"{title}, enlarged", enlarged(data / source, facts, Path(folder, name)), dump, rounds, 8)
            else:
                print(f"{title}: skipped, since there is no {data / source}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--facts", type=int, default=500_000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    main(arguments.facts, arguments.rounds, data_folder())
