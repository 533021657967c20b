"""Staging and workers change no byte, and fail cleanly."""

import gzip
import json
import os
import random
import signal
import subprocess
import sys
import time

import psutil
import pytest

import graphprose
from graphprose import InputError
from graphprose.batch import run as runs
from graphprose.batch import store
from graphprose.readers.report import Report
from graphprose.readers.source import Source


def records(source, **options):
    return [paragraph.to_record() for paragraph in graphprose.say(source, **options)]


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"jobs": 2, "labels": {"http://example.org/Zed": "Zed the Third"}},
        {"exclude": [":secret", ":P1", "rdfs:label"]},
        {"include": "street"},
        {"entities": [":al", "#me"]},
        {"incoming": True, "jobs": 2},
        {"types": "foaf:Person", "incoming": True},
    ],
    ids=str,
)
def test_staged_as_in_memory(awkward, options):
    expected = records(awkward, **options, staged=False)
    assert expected
    assert records(awkward, **options, staged=True) == expected


def test_random_tangles_of_blank_nodes(monkeypatch):
    monkeypatch.setattr(store, "_FEW_EDGES", 20)
    draw, lines = random.Random(3), []
    for tangle in range(150):
        nodes = [f"<a:s{draw.randrange(60)}>", *(f"_:t{tangle}n{n}" for n in range(draw.randint(1, 6)))]
        for _ in range(draw.randint(1, 8)):
            s, o, other = draw.choices(nodes, k=3)
            value = draw.choice([o, o, o, f'"{tangle}"', f"<<( {o} <a:p> {other} )>>"])
            lines.append(f"{s} <a:{draw.choice('ppqx')}> {value} <a:g{draw.randrange(2)}> .\n")
    lines += [f"_:chain{n} <a:p> _:chain{n + 1} .\n" for n in range(300)]
    source = Source.of("".join(lines), "nquads")
    for options in ({}, {"exclude": "a:x"}, {"graphs": "a:g1"}):
        assert records(source, **options, staged=True) == records(source, **options, staged=False)


@pytest.mark.parametrize("format", ["nquads", "csv"])
def test_random_tangles_of_parts_and_names_lose_nothing(format):
    draw, rows = random.Random(5), []
    links = ["address", "period", "knows", "name", "title", "x"]
    texts = ["productName", "mainTitle", "givenName", "familyName", "value", "label", "title", "size"]
    for tangle in range(120):
        ids = [f"<a:/t{tangle}/{n}>" for n in range(draw.randint(1, 4))]
        nodes = [f"<a:/s{draw.randrange(40)}>", f"<a:/t{tangle}>", f"_:t{tangle}", *ids]
        for _ in range(draw.randint(2, 10)):
            s, o = draw.choices(nodes, k=2)
            kinds = [
                (f"<a:{draw.choice(links)}>", o),
                (f"<a:{draw.choice(texts)}>", f'"Word{draw.randrange(9)}"'),
                ("<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>", draw.choice(["<a:Product>", "<a:Role>"])),
                ("<a:serial>", f'"n{len(rows)}n"'),
            ]
            rows.append((s, *draw.choices(kinds, [5, 3, 1, 2])[0], f"<a:g{draw.randrange(4) // 3}>"))
    if format == "csv":
        lines = ["subject,predicate,object,graph", *(",".join(term.strip('<>"') for term in row) for row in rows)]
    else:
        lines = [" ".join(row) + " ." for row in rows]
    source = Source.of("\n".join(lines), format)
    narrowing = [{"exclude": "a:x"}, {"graphs": "a:g0"}, {"include": ["a:serial", "a:knows"]}, {"types": "a:Role"}]
    for options in (*(each | {"incoming": True} for each in narrowing), {"entities": "a:/s1"}, {}):
        found = records(source, **options, staged=False)
        assert records(source, **options, staged=True) == found
    everything = json.dumps(found)
    assert all(row[2].strip('"') in everything for row in rows if row[1] == "<a:serial>")
    assert any(fact["subject"].startswith("a:/t") and fact["subject"] != r["id"] for r in found for fact in r["facts"])


def test_published_files(shared):
    files = [shared / "data/rdf/pizza.owl", *sorted((shared / "data/rdf/nanopub").iterdir())]
    for source in (files, shared / "data/wikidata/rdf/Q42.ttl"):
        assert records(source, staged=True) == records(source, staged=False)


def test_a_pipe_moves_to_disk_once_it_proves_large(people, monkeypatch):
    path, report = people(5000), Report()
    monkeypatch.setattr(runs, "_MOST_ROWS_IN_MEMORY", 100)
    with path.open("rb") as stream:
        assert records(Source(stream, "pipe"), report=report) == records(path, staged=False)
    assert report.read == len(path.read_bytes().splitlines())


def test_workers_give_the_same_bytes_and_summary(run, people, tmp_path):
    (tmp_path / "people.nt.gz").write_bytes(gzip.compress(people(6000).read_bytes()))
    one = run("say", "people.nt", "--format", "jsonl", "--jobs", 1)
    two = run("say", "people.nt.gz", "--format", "jsonl", "--jobs", 2)
    assert len(one.stdout.splitlines()) == 6000
    assert (two.stdout, two.stderr) == (one.stdout, one.stderr)


def test_entries_keep_their_order_across_workers():
    entries = [{"id": str(-n), "triples": [[f"P{n}", "age", str(n)]]} for n in range(6500)]
    assert records(entries, jobs=2) == records(entries, jobs=1)


def test_a_worker_reports_the_line_of_an_error(people):
    path, report = people(6000), Report()
    lines = path.read_bytes().count(b"\n")
    path.write_bytes(path.read_bytes() + b"oops\n")
    with pytest.raises(InputError, match=f"line {lines + 1},"):
        records(path, jobs=2)
    next(graphprose.say(path, jobs=2, skip_bad=True, report=report))
    assert (report.faults.count, report.faults.examples[0].line) == (1, lines + 1)


@pytest.mark.parametrize("staged", [False, True])
def test_wikidata_is_recognised_from_bare_ids_or_a_lone_absence(staged):
    labels = {"Q1": "Bo", "Q2": "Oslo", "P19": "place of birth", "P40": "child", "P26": "spouse"}
    (bo,) = records([("Q1", "P19", "Q2"), ("Q1", "P26", "Q3")], labels=labels, staged=staged)
    assert (bo["text"], bo["skipped"][0]["reason"]) == ("Bo was born in Oslo.", "no label")
    absence = "<http://www.wikidata.org/entity/Q1> a <http://www.wikidata.org/prop/novalue/P40> ."
    (bo,) = records(Source.of(absence, "turtle"), labels=labels, staged=staged)
    assert "no child" in bo["text"]


def test_an_empty_staged_graph():
    assert records(Source.of("# nothing\n", "nt"), staged=True) == []


def test_chunks_name_their_subject_and_lose_no_fact():
    facts = [("Ada_Lovelace", f"score{letter}", str(n)) for n, letter in enumerate("ABCDEFGHIJKL")]
    chunks = records(facts, max_chars=120)
    assert len(chunks) > 1
    assert all("Ada Lovelace" in chunk["text"] and len(chunk["text"]) <= 120 for chunk in chunks)
    assert sum(len(chunk["facts"]) for chunk in chunks) == len(facts)
    assert records(facts, max_chars=120, staged=True, jobs=2) == chunks


@pytest.fixture
def started(people, tmp_path):
    """Start a two-job run whose scratch folder can be watched. It must leave no process and no scratch file."""
    (scratch := tmp_path / "scratch").mkdir()
    path, processes = people(20_000), []

    def start(*arguments, **options):
        command = [sys.executable, "-m", "graphprose", "say", path, "--jobs", "2", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        environment = {**os.environ, "TMPDIR": str(scratch)}
        process = psutil.Popen(command, cwd=tmp_path, env=environment, start_new_session=True, **pipes, **options)
        processes.append(process)
        while len(workers := process.children()) < 2 and process.poll() is None:
            time.sleep(0.01)
        processes.extend(workers)
        return process, workers

    yield start
    deadline = time.monotonic() + 20
    while (
        alive := [p for p in processes if p.is_running() and p.status() != "zombie"]
    ) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not alive
    assert not list(scratch.iterdir())
    assert not list(tmp_path.glob(".*partial"))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("once_writing", [False, True], ids=["as workers start", "while writing"])
def test_an_interrupt(started, tmp_path, number, once_writing):
    (tmp_path / "out.txt").write_text("old")
    process, _ = started("-o", "out.txt")
    while once_writing and not any(draft.stat().st_size for draft in tmp_path.glob(".out.txt.*.partial/files/draft")):
        assert process.poll() is None
        time.sleep(0.005)
    os.killpg(process.pid, number)
    errors = process.communicate()[1]
    assert process.returncode == 128 + number
    assert errors == "Interrupted.\n"
    assert (tmp_path / "out.txt").read_text() == "old"


def test_a_worker_dies(started, tmp_path):
    process, workers = started("-o", "out.txt")
    workers[0].kill()
    assert "worker process was killed by signal 9" in process.communicate()[1]
    assert process.returncode == 2
    assert not (tmp_path / "out.txt").exists()


def test_a_closed_pipe(started):
    process, _ = started()
    process.stdout.readline()
    process.stdout.close()
    assert process.stderr.read() == ""
    assert process.wait() != 0


@pytest.mark.parametrize("room", [100_000, 5_000_000])
def test_no_room_for_scratch_files(started, room):
    import resource

    process, _ = started(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    errors = process.communicate()[1]
    assert process.returncode == 2
    assert "File too large" in errors
    assert "Traceback" not in errors


def test_a_killed_run_is_resumed_and_swept_up(started, tmp_path):
    arguments = ["--format", "jsonl", "-o", "out/", "--shard-size", "1000", "--resume"]
    process, _ = started(*arguments)
    while not (tmp_path / "out/part-00002.jsonl").exists():
        time.sleep(0.005)
    process.kill()
    process.communicate()
    assert not json.loads((tmp_path / "out/manifest.json").read_text())["complete"]
    # What a kill leaves if it comes just as a draft is made or removed.
    (tmp_path / "out/.part-00003.jsonl.early.partial").mkdir()
    (tmp_path / "out/.manifest.json.late.partial").mkdir()
    (tmp_path / "out/.manifest.json.late.partial/graphprose.lock").touch()
    assert "Resumed after" in started(*arguments)[0].communicate()[1]
    ids = [json.loads(line)["id"] for part in sorted(tmp_path.glob("out/part*")) for line in part.open("rb")]
    assert ids == sorted(f"http://example.org/p{n}" for n in range(20_000))
    assert len(list((tmp_path / "out").iterdir())) == 21
