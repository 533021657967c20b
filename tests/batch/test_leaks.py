"""Over random graphs, formats and run modes, no excluded value is in any output, and every other value is."""

import csv
import io
import json

import pyoxigraph
import pytest

from graphprose.readers.source import Source
from tests.batch.leaks import EX, assert_tight, n_triples, random_graph

TYPED = ["email", "Email", EX + "email"]


def in_format(triples, name):
    if name == "tuples":
        return triples
    if name == "entry":
        return Source.of(json.dumps({"triples": triples}), "jsonl")
    if name == "csv":
        csv.writer(table := io.StringIO()).writerows(triples)
        return Source.of(table.getvalue(), "csv")
    quads = list(pyoxigraph.parse(n_triples(triples), pyoxigraph.RdfFormat.N_TRIPLES))
    if name == "objects":
        return quads
    return Source.of(pyoxigraph.serialize(quads, format=pyoxigraph.RdfFormat.from_extension(name)), name=f"a.{name}")


@pytest.mark.parametrize("name", ["nt", "ttl", "rdf", "jsonld", "csv", "entry", "tuples", "objects"])
def test_in_every_format(name):
    for seed in range(25):
        triples, people = random_graph(f"{name}{seed}", quoted=name in ("nt", "ttl", "objects"))
        options = {"exclude": TYPED[seed % 3], "say_all": seed % 2 == 0}
        assert_tight(in_format(triples, name), people, **options)


@pytest.mark.parametrize("mode", [{"staged": True}, {"staged": True, "jobs": 2}], ids=str)
def test_in_every_run_mode(mode):
    for seed, name in enumerate(["nt", "nt", "csv"] if "jobs" in mode else ["nt", "ttl", "csv"] * 3):
        triples, people = random_graph(f"{mode}{seed}", quoted=name != "csv")
        source = in_format(triples, name)
        assert assert_tight(source, people, exclude="email", **mode) == assert_tight(source, people, exclude="email")
