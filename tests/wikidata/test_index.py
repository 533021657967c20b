import pickle
import sqlite3
from contextlib import closing

import pytest

import graphprose
from graphprose.wikidata.index import LabelIndex

TURTLE = """@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix wd: <http://www.wikidata.org/entity/> .
wd:Q902 rdfs:label "Roma"@it, "Rome"@en . wd:Q904 rdfs:label "Wien"@de . <http://example.org/a> rdfs:label "Ada" ."""


@pytest.fixture
def index(tmp_path, wd):
    (tmp_path / "dump.json").write_text(wd.dump(wd.item("Q901", "Oslo"), wd.item("Q905")))
    (tmp_path / "more.ttl").write_text(TURTLE)
    (tmp_path / "more.tsv").write_text("Q901\tChristiania\nQ903\tBern\n")
    path = tmp_path / "labels ?#%.sqlite"
    assert graphprose.labels([tmp_path / name for name in ("dump.json", "more.ttl", "more.tsv")], path) == 5
    return path


def test_an_index_holds_the_english_labels_of_each_kind_of_file(index):
    with closing(LabelIndex(index)) as opened, closing(pickle.loads(pickle.dumps(opened))) as copy:
        keys = ["Q901", "http://www.wikidata.org/entity/Q902", "Q903", "Q904", "Q905", "http://example.org/a"]
        assert [(label := copy.get(key)) and label.text for key in keys] == ["Oslo", "Rome", "Bern", None, None, "Ada"]


def test_say_takes_what_the_command_builds(run, tmp_path, wd):
    built = run("labels", "-", "-o", "index", stdin=wd.dump(wd.item("Q901", "Oslo")))
    assert (built.returncode, built.stderr) == (0, "1 label written to index.\n")
    said = run("say", "-", "--labels", "index", stdin=wd.dump(wd.item("Q900", "Bo", P19="Q901")))
    assert said.stdout == "Bo was born in Oslo.\n"


def test_a_failed_build_leaves_the_old_index_and_nothing_else(index, tmp_path, wd):
    (tmp_path / "dump.json").write_text(wd.dump(wd.item("Q906", "Riga"), wd.item("Q907", "Kyiv"))[:-30])
    before = index.read_bytes(), set(tmp_path.iterdir())
    with pytest.raises(graphprose.InputError, match="line 3"):
        graphprose.labels(tmp_path / "dump.json", index)
    assert (index.read_bytes(), set(tmp_path.iterdir())) == before
    assert graphprose.labels(tmp_path / "dump.json", index, skip_bad=True) == 1


def test_an_input_is_never_overwritten(index, tmp_path):
    with pytest.raises(graphprose.UsageError, match="also an input"):
        graphprose.labels(tmp_path / "more.tsv", tmp_path / "more.tsv")


@pytest.mark.parametrize(
    ("pragma", "cause"), [("user_version = 99", "format 99"), ("application_id = 0", "not a label index")]
)
def test_other_databases_are_refused(index, pragma, cause):
    with closing(sqlite3.connect(index)) as database:
        database.execute(f"PRAGMA {pragma}")
    with pytest.raises(graphprose.InputError, match=cause):
        LabelIndex(index)


def test_a_damaged_index_is_an_error(index):
    index.write_bytes(index.read_bytes()[:200])
    with pytest.raises(graphprose.InputError, match="Build it again"):
        LabelIndex(index).get("Q901")
