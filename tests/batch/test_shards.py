"""Parquet, shards and their manifest."""

import json

import pyarrow.parquet
import pytest


def without_nulls(value):
    if isinstance(value, dict):
        found = {key: without_nulls(each) for key, each in value.items() if each is not None}
        as_json = [key for key in ("quoted", "context") if isinstance(found.get(key), str)]
        return found | {key: without_nulls(json.loads(found[key])) for key in as_json}
    return [without_nulls(each) for each in value] if isinstance(value, list) else value


def test_parquet_holds_the_records(run, awkward, tmp_path):
    expected = [json.loads(line) for line in run("say", awkward, "--format", "jsonl").stdout.splitlines()]
    assert run("say", awkward, "-o", "out [1].parquet").returncode == 0
    rows = pyarrow.parquet.read_table(tmp_path / "out [1].parquet").to_pylist(maps_as_pydicts="strict")
    assert expected
    assert without_nulls(rows) == without_nulls(expected)


@pytest.fixture
def shard(run, people):
    people(25)
    return lambda *more: run("say", "people.nt", "-o", "out/", "--shard-size", 10, *more)


def contents(folder):
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def test_shards_add_up_to_the_whole(shard, run, tmp_path):
    shard()
    manifest = json.loads((tmp_path / "out/manifest.json").read_text())
    assert (manifest["format_version"], manifest["complete"], manifest["records"]) == (1, True, 25)
    assert [each["records"] for each in manifest["shards"]] == [10, 10, 5]
    whole = "".join((tmp_path / "out" / each["file"]).read_text() for each in manifest["shards"])
    assert whole == run("say", "people.nt").stdout


@pytest.mark.parametrize("how", ["--in-memory", "--staged"])
def test_resuming_rewrites_from_a_damaged_shard(shard, tmp_path, how):
    shard("--format", "parquet")
    whole = contents(tmp_path / "out")
    (tmp_path / "out/part-00001.parquet").write_text("damaged")
    assert "15 paragraphs" in shard("--format", "parquet", "--resume", how).stderr
    assert contents(tmp_path / "out") == whole


def test_resuming_refuses_any_change(shard, tmp_path):
    (tmp_path / "labels.tsv").write_text("a\tb\n")
    shard()
    whole = contents(tmp_path / "out")
    for more, cause in [
        ([], "--resume"),
        (["--resume", "--all"], "say_all"),
        (["--resume", "--labels", "labels.tsv"], "input"),
    ]:
        done = shard(*more)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert shard("--resume").returncode == 0
    (tmp_path / "people.nt").write_text((tmp_path / "people.nt").read_text().replace("brown", "black"))
    assert "people.nt has changed" in shard("--resume").stderr
    assert contents(tmp_path / "out") == whole


def test_a_newer_manifest_is_refused(shard, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/manifest.json").write_text('{"format_version": 2}')
    assert "Upgrade" in shard("--resume").stderr


def test_a_pipe_cannot_be_resumed(run):
    assert "standard input" in run("say", "-", "-o", "out/", "--resume", stdin="a\tb\tc\n").stderr
