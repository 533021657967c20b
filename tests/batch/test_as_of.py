"""The day that tenses are told from reaches every engine, and outlasts the run in a manifest."""

import json
import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

import graphprose

ROLE = """@prefix : <http://example.org/> . @prefix s: <https://schema.org/> .
:Bo s:worksFor [ a s:Role ; s:worksFor :Acme ; s:endDate "2015-05-01" ] ."""


@pytest.fixture
def role(tmp_path):
    (path := tmp_path / "role.ttl").write_text(ROLE)
    return path


@pytest.mark.parametrize("day", [date(2010, 1, 1), datetime(2010, 1, 1, 9), "2010-01-01", "2010-01-01T09:00:00Z"])
def test_a_day_is_a_date_or_an_iso_string(role, day):
    assert "worked for" in next(iter(graphprose.say(role))).text
    assert "worked for" not in next(iter(graphprose.say(role, as_of=day))).text


def test_workers_tell_tenses_from_the_same_day(run, role):
    alone = run("say", role, "--as-of", "2010-01-01").stdout
    assert alone != run("say", role).stdout
    assert run("say", role, "--as-of", "2010-01-01", "--staged", "--jobs", 2).stdout == alone


@pytest.mark.parametrize("command", [["say", "-"], ["sequence", "Bo", "age", "3"], ["wikidata", "Q1", "--offline"]])
def test_what_is_not_a_day_is_refused(run, command):
    done = run(*command, "--as-of", "01/02/2024")
    assert (done.returncode, "as in 2024-05-31" in done.stderr) == (2, True)


def recorded(folder):
    return json.loads((folder / "manifest.json").read_text())["options"]["as_of"]


def test_a_manifest_records_today(run, role, tmp_path):
    before = date.today()
    run("say", role, "-o", "out/")
    assert before <= date.fromisoformat(recorded(tmp_path / "out")) <= date.today()


def test_resuming_keeps_the_day(run, role, tmp_path):
    run("say", role, "-o", "out/", "--as-of", "2010-01-01")
    text = (shard := tmp_path / "out/part-00000.txt").read_text()
    shard.unlink()
    refused = run("say", role, "-o", "out/", "--resume", "--as-of", "2020-01-01")
    assert (refused.returncode, "--as-of has changed from 2010-01-01" in refused.stderr) == (2, True)
    assert run("say", role, "-o", "out/", "--resume").returncode == 0
    assert (shard.read_text(), recorded(tmp_path / "out")) == (text, "2010-01-01")


def test_a_manifest_with_no_day_is_resumed(run, tmp_path):
    """Version 0.1.0 wrote the folder. It is passed off as this version's, since a run is resumed by no other."""
    shutil.copytree(Path(__file__).with_name("released"), tmp_path, dirs_exist_ok=True)
    manifest = tmp_path / "shards/manifest.json"
    manifest.write_text(manifest.read_text().replace("0.1.0", graphprose.__version__))
    (tmp_path / "shards/part-00001.txt").unlink()
    done = run("say", "people.tsv", "-o", "shards/", "--shard-size", 2, "--resume")
    assert "Resumed after 2 paragraphs" in done.stderr
    assert (tmp_path / "shards/part-00001.txt").read_text() == "Cy was born in Rome.\n"
    assert recorded(tmp_path / "shards") == "2026-12-31"
