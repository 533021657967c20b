"""Spark gives what one machine does. The cluster has two executor processes, on loopback and with no UI."""

import bz2
import json
import lzma
import os
import shutil
import sys

import pytest

import graphprose
from graphprose import say_dataframe
from graphprose.batch import plan
from graphprose.batch import store as sql
from graphprose.readers.dispatch import GraphInput, Reading
from graphprose.readers.labels import Labels
from graphprose.readers.report import Report
from graphprose.readers.source import Source
from tests.batch.leaks import n_triples, random_graph

pyspark = pytest.importorskip("pyspark")
pytestmark = [
    pytest.mark.spark,
    pytest.mark.skipif(not (shutil.which("java") or os.environ.get("JAVA_HOME")), reason="needs Java"),
]


def test_a_cluster_writes_the_same_records(run, awkward, people, tmp_path):
    path = people(300)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes() + b'<a:a> <a:b> "Latin-1 \xf8" .\n')
    command = ["say", awkward, path, "--format", "jsonl", "--skip-bad", "--exclude", ":secret", "--lang", "de"]
    done = run(*command, "--spark", "local-cluster[2,1,1024]", "-o", "out/", "--shard-size", 120, timeout=900)
    assert done.returncode == 0, done.stderr
    manifest = json.loads((tmp_path / "out/manifest.json").read_text())
    assert (manifest["complete"], len(manifest["shards"])) == (True, 3)
    assert "".join((tmp_path / "out" / each["file"]).read_text() for each in manifest["shards"]) == run(*command).stdout
    assert "1 bad statement skipped" in done.stderr


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        settings = {"spark.ui.enabled": "false", "spark.sql.shuffle.partitions": "2"}
        settings["spark.sql.warehouse.dir"] = str(tmp_path_factory.mktemp("warehouse"))
        session = pyspark.sql.SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
        yield session
        session.stop()


def test_compressed_files_are_read_by_their_content(spark, people, tmp_path):
    from graphprose.batch.spark.parsing import files_table
    from graphprose.readers.dispatch import inputs

    text = people(5).read_bytes()
    files = {"a.nt.bz2": bz2.compress(text), "b.nt.xz": lzma.compress(text), "c.nt.bz2": lzma.compress(text)}
    files |= {"d.nt.zst": text, "e.nt": bz2.compress(text)}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (graph,) = inputs([tmp_path / name for name in files], Reading(), Report())
    files_table(spark, graph)
    assert graph.report.read == len(files) * text.count(b"\n")


def test_executors_tell_tenses_from_the_drivers_day(spark):
    triples = [("Mill", "foundingYear", "1990")]
    (row,) = say_dataframe(spark.createDataFrame(triples), as_of="1980-01-01").collect()
    then, now = (next(iter(graphprose.say(triples, as_of=day))).text for day in ("1980-01-01", None))
    assert row.text == then != now


def test_a_dataframe_of_triples(spark, monkeypatch):
    monkeypatch.setattr(sql, "_FEW_EDGES", 0)
    triples = [("Bo", "birthPlace", "Oslo"), ("Al", "knows", "Q1"), ("Q1", "name", "Bo Li"), ("Bo", "pet", "_:a")]
    triples += [("_:a", "toy", "_:b"), ("_:b", "colour", "red"), ("Al", None, "cat")]
    report = Report()
    frame = spark.createDataFrame([triple[::-1] for triple in triples], ["object", "predicate", "subject"])
    rows = say_dataframe(frame, skip_bad=True, report=report).collect()
    expected = list(graphprose.say(triples[:-1]))
    assert [(row.id, row.text, row.names) for row in rows] == [(each.id, each.text, each.names) for each in expected]
    assert rows[0].facts[0].span == list(expected[0].facts[0].span)
    assert report.faults.count == 1


def test_a_figure_in_two_slices(spark):
    qb, rdf = "http://purl.org/linked-data/cube#", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
    triples = [("o7", rdf + "type", qb + "Observation"), ("o7", "year", "2012"), ("o7", "lifespan", "81")]
    triples += [("s1", qb + "observation", "o7"), ("s1", "area", "Oslo"), ("s2", qb + "observation", "o7")]
    rows = say_dataframe(spark.createDataFrame(triples)).collect()
    assert [(row.id, row.text) for row in rows] == [(p.id, p.text) for p in graphprose.say(triples)]
    assert [("81" in row.text, "o7" in row.text) for row in rows] == [(True, True), (False, True), (False, True)]


def test_parts_names_and_incoming_facts(spark):
    triples = [
        ("Bo", "hasEmployment", "job1"),
        ("job1", "employer", "c1"),
        ("job1", "grade", "7"),
        ("Al", "owns", "c1"),
    ]
    triples += [
        ("c1", "companyName", "Acme"),
        ("w1", "title", "_:t"),
        ("_:t", "mainTitle", "Dune"),
        ("w1", "about", "c1"),
    ]
    rows = say_dataframe(spark.createDataFrame(triples), incoming=True).collect()
    assert [(row.id, row.text) for row in rows] == [(p.id, p.text) for p in graphprose.say(triples, incoming=True)]
    assert [row.id for row in rows] == ["Al", "Bo", "c1", "w1"]
    assert all(name in rows[2].text for name in ("Acme", "Bo", "Dune"))


def test_the_join_to_a_hub_is_split_among_tasks(spark):
    """Spark's thresholds are scaled down to suit the graph."""
    from graphprose.batch.spark.store import SparkStore

    cluster = spark.newSession()
    for name, value in {
        "shuffle.partitions": "8",
        "autoBroadcastJoinThreshold": "-1",
        "adaptive.forceOptimizeSkewedJoin": "true",
        "adaptive.advisoryPartitionSizeInBytes": "20k",
        "adaptive.skewJoin.skewedPartitionThresholdInBytes": "20k",
    }.items():
        cluster.conf.set(f"spark.sql.{name}", value)
    triples = cluster.range(20_000).selectExpr("concat('p', id) s", "'livesIn' p", "'Hub' o", "'' t", "'' g")
    store = SparkStore(triples.union(triples.selectExpr("o", "'name'", "s", "'?'", "g").limit(1)))
    lines = store.query(plan.Plan(store, GraphInput(Reading(), Report(), Labels())).subgraphs())
    assert len(lines.collect()) == 40_002
    assert "skew=true" in lines._jdf.queryExecution().executedPlan().toString()


def test_a_bad_line_is_quoted(spark):
    with pytest.raises(graphprose.InputError, match="in the line: oops"):
        say_dataframe(spark.createDataFrame([("<a:a> <a:b> <a:c> .",), ("oops",)], ["value"]))


def test_no_excluded_value_comes_from_a_cluster(spark):
    triples, people = random_graph(1, quoted=True)
    triples.append(("<a:bo>", "<a:endDate>", '"2003"'))
    lines = spark.createDataFrame([(line,) for line in n_triples(triples).splitlines()], ["value"])
    said = [row.text for row in say_dataframe(lines, exclude=["email", "endDate"]).collect()]
    expected = graphprose.say(Source.of(n_triples(triples), "nt"), exclude=["email", "endDate"])
    assert said == [paragraph.text for paragraph in expected]
    assert "zq" not in " ".join(said).lower()
    assert " ".join(said).count("kept") == people
