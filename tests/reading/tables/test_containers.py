import datetime
import gzip
import json
import sqlite3
from contextlib import closing

import networkx
import numpy
import pandas
import polars
import pyarrow.parquet
import pytest
from neo4j import Record
from neo4j.graph import Graph, Node

from graphprose import InputError, Source

TOWNS = [
    {"id": 1, "name": "Eastmere", "population": 5200, "area_km2": 1.1, "founded": datetime.date(1901, 4, 3)},
    {"id": 2, "name": "Kelby", "population": None, "area_km2": 2.0, "founded": None},
]
CSV = "id,name,population,area_km2,founded\n1,Eastmere,5200,1.1,1901-04-03\n2,Kelby,,2,\n"


def to_sqlite(path):
    with closing(sqlite3.connect(path)) as database:
        pandas.DataFrame(TOWNS).astype({"founded": "string"}).to_sql("towns", database, index=False)


WRITERS = {
    "towns.parquet": lambda path: pyarrow.parquet.write_table(pyarrow.Table.from_pylist(TOWNS), path),
    "towns.xlsx": lambda path: pandas.DataFrame(TOWNS).to_excel(path, index=False, startrow=2, startcol=1),
    "towns.json": lambda path: path.write_text(json.dumps(TOWNS, default=str, indent=2)),
    "towns.ndjson": lambda path: path.write_text(
        "\n".join(json.dumps(each, default=str).replace("null", "NaN") for each in TOWNS)
    ),
    "wrapped.json": lambda path: path.write_text(json.dumps({"towns": TOWNS}, default=str)),
    "towns.jsonl": lambda path: path.write_text("\n".join(json.dumps(each, default=str) for each in TOWNS)),
    "any.db": to_sqlite,
}


@pytest.mark.parametrize("name", WRITERS)
def test_each_container_gives_the_text_of_the_csv(say, tmp_path, name):
    WRITERS[name](path := tmp_path / name)
    expected = say({"towns.csv": CSV}).text
    assert all(words in expected for words in ("5,200", "1.1 square kilometres", "3 April 1901"))
    assert say(path).text == expected
    assert say(Source.of(gzip.compress(path.read_bytes()), name=name + ".gz")).text == expected


@pytest.mark.parametrize("name", ["towns.parquet", "towns.xlsx", "any.db"])
def test_a_file_that_is_cut_short_is_named(say, tmp_path, name):
    WRITERS[name](path := tmp_path / name)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(InputError, match=f"{name}.*cannot be read"):
        say(path)


def test_a_table_may_come_through_a_pipe(run):
    assert "5,200" in run("say", "-", "--from", "csv", stdin=CSV).stdout


@pytest.mark.parametrize(
    "make",
    [
        list,
        pandas.DataFrame,
        lambda rows: pandas.DataFrame(rows).convert_dtypes(),
        lambda rows: pandas.DataFrame(rows).set_index("id"),
        lambda rows: pandas.DataFrame(rows).astype({"founded": "datetime64[ns]"}).itertuples(),
        polars.DataFrame,
        pyarrow.Table.from_pylist,
    ],
)
def test_python_tables_give_the_text_of_the_csv(say, make):
    assert say(make(TOWNS)).text == say({"data.csv": CSV}).text


def test_a_dictionary_names_its_frames(say):
    mayors = polars.DataFrame({"name": ["Ida"], "town_id": [2]})
    assert "Kelby" in say({"towns": pandas.DataFrame(TOWNS), "mayors": mayors}).of("Ida")


def test_frames_and_numpy_scalars_as_triples(say):
    triples = [("Bo", "shoeSize", numpy.int64(41)), ("Bo", "deathDate", pandas.NaT), ("Bo", "spouse", pandas.NA)]
    expected = say([("Bo", "shoeSize", 41)]).text
    frame = pandas.DataFrame(triples, columns=["subject", "predicate", "object"])
    for source in (triples, pandas.DataFrame(triples), frame, frame.itertuples()):
        assert say(source).text == expected


def test_networkx_graphs_and_their_edge_views(say):
    graph = networkx.MultiDiGraph()
    graph.add_edge("Bo", "Al", relation="mentors")
    for source in (graph, graph.edges(data=True), graph.edges(data="relation"), list(graph.edges(data=True))):
        assert say(source).text == "Bo mentors Al."
    assert say(networkx.Graph([("Bo", "Al")]).edges).text == "Al is linked to Bo.\nBo is linked to Al."


def test_the_records_of_the_neo4j_driver(say):
    graph = Graph()
    ida, acme = Node(graph, "4:1", 1, ["Person"], {"name": "Ida"}), Node(graph, "4:2", 2, ["Company"], {"name": "Acme"})
    edge = graph.relationship_type("WORKS_FOR")(graph, "5:1", 1, {"since": 2019})
    edge._start_node, edge._end_node = ida, acme
    assert "Ida has worked for Acme since 2019" in say([Record({"a": ida, "r": edge, "b": acme})]).text
    assert say([Record({"p.name": "Ida", "p.birthPlace": "Oslo"})]).text == "Ida was born in Oslo."


def test_a_database_declares_links_that_no_name_shows(say, tmp_path):
    with closing(sqlite3.connect(tmp_path / "a.sqlite")) as database:
        database.executescript("""
            CREATE TABLE person (nr INTEGER PRIMARY KEY, name TEXT); INSERT INTO person VALUES (1, 'Ida Berg');
            CREATE TABLE book (isbn TEXT PRIMARY KEY, title TEXT, author INTEGER REFERENCES person, pages INTEGER);
            INSERT INTO book VALUES ('x', 'Tides', 1, 1);""")
    assert say(tmp_path / "a.sqlite").of("Tides").count("Ida Berg") == 1


def package(path):
    link = {"fields": "author", "reference": {"resource": "people", "fields": "nr"}}
    return json.dumps(
        {
            "resources": [
                {"name": "people", "data": [{"nr": 1, "name": "Ida Berg"}], "schema": {"primaryKey": "nr"}},
                {"name": "books", "path": path, "schema": {"foreignKeys": [link], "missingValues": ["-99"]}},
            ]
        }
    )


def test_a_data_package_declares_links_and_gaps(say, tmp_path):
    (tmp_path / "b.csv").write_text("title,author,pages\nTides,1,-99\n")
    line = say({"datapackage.json": package("b.csv")}).of("Tides")
    assert "Ida Berg" in line
    assert "99" not in line


def test_a_data_package_reads_nothing_outside_its_folder(say, tmp_path):
    (tmp_path / "a:").mkdir()
    (tmp_path / "b.csv").write_text("title,author,pages\nTides,1,-99\n")
    with pytest.raises(InputError, match="not URLs"):
        say({"datapackage.json": package(f"{tmp_path}/a://../b.csv")})
    with pytest.raises(InputError, match="leaves the package"):
        say({"datapackage.json": package("../b.csv")})
    with pytest.raises(InputError, match="from its folder"):
        say(Source.of(package("b.csv"), "datapackage"))


def test_json_with_a_context_from_the_user_is_still_json_ld(say, tmp_path):
    (context := tmp_path / "context.jsonld").write_text('{"@context": {"home": "http://schema.org/birthPlace"}}')
    assert "born in Oslo" in say({"a.json": '{"name": "Bo", "home": "Oslo"}'}, contexts=context).text


def test_a_run_is_not_resumed_once_a_file_of_its_package_has_changed(run, tmp_path):
    (tmp_path / "datapackage.json").write_text(package("b.csv"))
    (table := tmp_path / "b.csv").write_text("title,author,pages\nTides,1,90\n")
    command = ("say", tmp_path / "datapackage.json", "-o", f"{tmp_path}/out/", "--resume")
    assert [run(*command).returncode for _ in range(2)] == [0, 0]
    table.write_text("title,author,pages\nTides,1,91\n")
    refused = run(*command)
    assert refused.returncode == 2
    assert "b.csv" in refused.stderr
