"""Tables against the same facts as N-Triples: python benchmarks/tables.py [ROWS]

The targets are the memory bound of RDF, 1,500 MB, and no more CPU time for each fact.
"""

import csv
import random
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from graphs import SAY, SYLLABLES, THING, cpu_time, timed

from graphprose.readers.dispatch import GraphInput, Reading, inputs
from graphprose.readers.graph.rows import BLANK, NODE, TYPED
from graphprose.readers.report import Report


def write(path: Path, header: str, rows: Iterable[Sequence[object]]) -> Path:
    with path.open("w", newline="") as file:
        file.write(header + "\n")
        csv.writer(file).writerows(rows)
    return path


def data_sets(folder: Path, count: int) -> Iterator[tuple[str, list[Path]]]:
    chance, few = random.Random(7), count // 10

    def name() -> str:
        return " ".join("".join(chance.sample(SYLLABLES, 3)).title() for _ in range(2))

    suppliers = write(folder / "suppliers.csv", "supplierID,name,city", ((at, name(), name()) for at in range(few)))
    rows = ((at, name(), chance.randrange(few), chance.randrange(1, 900) / 10) for at in range(count))
    yield "rows", [write(folder / "products.csv", "productID,productName,supplierID,weight_kg", rows), suppliers]
    nodes = write(folder / "nodes.csv", "id:ID,name,:LABEL", ((f"p{at}", name(), "Person") for at in range(few)))
    edges = (
        (f"p{chance.randrange(few)}", f"p{chance.randrange(few)}", "KNOWS", chance.choice(["", 1990 + at % 30]))
        for at in range(count)
    )
    yield "edges", [nodes, write(folder / "edges.csv", ":START_ID,:END_ID,:TYPE,since:int", edges)]


def as_ntriples(files: list[Path], path: Path) -> int:
    """Writes the facts that the tables yield, and returns their number."""

    def node(term: str) -> str:
        return term.replace("~", "b").replace(".", "") if term.startswith("_:") else f"<{iri(term)}>"

    def iri(term: str) -> str:
        return term.replace("relative.invalid", "example.org") if "://" in term else THING + term.replace(" ", "_")

    report = Report()
    (graph,) = inputs(files, Reading(), report)
    assert isinstance(graph, GraphInput)
    with path.open("w") as file:
        for subject, predicate, value, tag, _ in (row for batch in graph.batches() for row in batch):
            datatype = f"^^<{tag[1:]}>" if tag.startswith(TYPED) else ""
            term = node(value) if tag in (NODE, BLANK) else f'"{value}"{datatype}'
            file.write(f"{node(subject)} {node(predicate)} {term} .\n")
    return report.read


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with tempfile.TemporaryDirectory() as scratch:
        for kind, tables in data_sets(Path(scratch), size):
            facts = as_ntriples(tables, rdf := Path(scratch, "same.nt"))
            for label, files in (("tables", tables), ("N-Triples", [rdf])):
                before = cpu_time()
                _, memory = timed(*SAY, *files, "--jobs", 1, "-o", Path(scratch, "out.txt"))
                seconds = cpu_time() - before
                speed = f"{seconds:.1f} s of CPU time, {facts / seconds:,.0f} facts/s"
                print(f"{size:,} {kind}, {label}: {speed}, peak {memory:,.0f} MB", flush=True)
