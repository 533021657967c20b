"""No run destroys an input or a good output, and none leaves a draft behind for good."""

import inspect
import json
import shlex
import socket
import subprocess
import sys
import time

import pytest

import graphprose

WEBNLG = """<benchmark><entries><entry eid="1"><modifiedtripleset><mtriple>Bo | age | 3</mtriple></modifiedtripleset>
<lex>Bo is 3.</lex></entry></entries></benchmark>"""


def refused(done):
    return done.returncode == 2 and "is also an input" in done.stderr


@pytest.mark.parametrize(
    "command",
    [
        "say records.jsonl -o records.jsonl",
        "say in.csv --labels labels.txt -o ./labels.txt",
        "say in.csv --lexicon empty.txt -o empty.txt",
        "say in.csv --context https://x.example/=context -o context",
        "check records.jsonl --deep --model model -o model/merges.txt",
        "say in.csv -o symbolic.txt",
        "say in.csv -o hard.txt",
        "say symbolic.txt --from csv -o hard.txt",
        "say webnlg -o entries.txt",
        "check records.jsonl -o records.jsonl",
        "check records.jsonl --texts texts.txt -o texts.txt",
        "explain rules.txt -o rules.txt",
        "explain rules.txt --summary --source in.csv --target in.csv -o hard.txt",
        "score texts.txt --refs refs.txt -o refs.txt",
        "score texts.txt --refs webnlg -o entries.txt",
        "score texts.txt --refs webnlg/test.xml -o webnlg/test-types.json",
        "sequence runs.txt --offline -o runs.txt",
        "sequence Bo age 3 --offline --labels labels.txt -o labels.txt",
        "wikidata Q1 --offline --labels labels.txt -o labels.txt",
        "embed in.csv -o hard.txt",
        "labels dump -o dump",
        "say out/part-00000.jsonl -o out/",
        "say in.csv --labels out/part-00001.txt -o out/",
        "corpus trex out/report.json -o out",
    ],
)
def test_no_command_overwrites_an_input(run, files, tmp_path, command):
    for name, text in {
        "context": '{"@context": {}}',
        "dump": "Q1\tBo\n",
        "model/merges.txt": "a b",
        "webnlg/test.xml": WEBNLG,
        "webnlg/test-types.json": '{"1": "type1"}',
        "out/part-00000.jsonl": (tmp_path / "records.jsonl").read_text(),
        "out/part-00001.txt": "Q1\tBo\n",
        "out/report.json": "[]",
    }.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "symbolic.txt").symlink_to("in.csv")
    (tmp_path / "hard.txt").hardlink_to(tmp_path / "in.csv")
    (tmp_path / "entries.txt").symlink_to("webnlg/test.xml")
    before = files()
    done = run(*shlex.split(command))
    assert refused(done), done.stderr
    assert files() == before


@pytest.mark.parametrize(
    "command",
    [
        "say - -o records.jsonl < records.jsonl",
        "check - -o records.jsonl < records.jsonl",
        "say /dev/stdin -o records.jsonl < records.jsonl",
        "say in.csv >> in.csv",
    ],
)
def test_a_redirected_file_is_an_input(files, tmp_path, command):
    before = files()
    line = f"{shlex.quote(sys.executable)} -m graphprose {command}"
    assert refused(subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True, check=False))
    assert files() == before


@pytest.mark.parametrize(
    "command", ["corpus link-specs --count 20 --split test -o test", "say webnlg -o webnlg/out.txt"]
)
def test_an_earlier_output_is_no_input(run, tmp_path, command):
    (tmp_path / "webnlg").mkdir()
    (tmp_path / "webnlg/test.xml").write_text(WEBNLG)
    assert [run(*command.split()).returncode for _ in range(2)] == [0, 0]


def test_a_query_is_an_input(run, tmp_path):
    (tmp_path / "query").write_text("CONSTRUCT WHERE { ?s ?p ?o }")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        assert refused(run("say", "--endpoint", url, "--query", "query", "--timeout", 1, "-o", "query"))


def test_shards_may_lie_beside_their_input(run, files):
    assert run("say", "in.csv", "-o", "./").returncode == 0


@pytest.mark.parametrize("lines", ['data = {train = ["out/pairs.tsv"]', 'data = {train = ["texts.txt"]'])
def test_training_again_spares_its_data_and_its_base(files, tmp_path, lines):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/pairs.tsv").write_text("a\tb\n")
    base = "out" if "texts" in lines else "some/hub-name"
    config = f'output = "out"\nmodel = {{base = "{base}"}}\nrun = {{steps = 1}}\n{lines}, dev = ["refs.txt"]}}'
    (tmp_path / "config.toml").write_text(config)
    with pytest.raises(graphprose.UsageError, match="is also an input"):
        graphprose.train(tmp_path / "config.toml", restart=True)


def test_every_function_that_writes_is_guarded():
    functions = filter(inspect.isfunction, (getattr(graphprose, name) for name in graphprose.__all__))
    writing = [function for function in functions if "output" in inspect.signature(function).parameters]
    assert writing
    assert {function.__code__.co_name for function in writing} == {"guarded_run"}


@pytest.mark.parametrize(
    "command",
    [
        "say empty.txt",
        "say empty.txt --format parquet",
        "say bad.nt --skip-bad --format html",
        "say names.ttl",
        "say unnamed.csv --format jsonl",
        "say in.csv --include spouse --staged",
        "say records.jsonl --include spouse",
        "check empty.txt",
        "explain empty.txt",
        "explain texts.txt --skip-bad",
        "score empty.txt --refs empty.txt",
        "sequence empty.txt --offline",
        "sequence texts.txt --offline --skip-bad",
        "wikidata - --offline --cache-days 0",
        "embed empty.txt",
        "labels foreign.tsv",
        "corpus link-specs --count 1 --split test",
    ],
)
def test_a_run_with_nothing_to_say_keeps_the_good_output(run, files, tmp_path, command):
    (tmp_path / "bad.nt").write_text("<html>502 Bad Gateway</html>\n")
    (tmp_path / "names.ttl").write_text('<a:bo> <http://www.w3.org/2000/01/rdf-schema#label> "Bo" .')
    (tmp_path / "unnamed.csv").write_text('Bo,spouse,""\n')
    (tmp_path / "foreign.tsv").write_text("Q1\tKarhu\tfi\n")
    (tmp_path / "texts.txt").write_text("Bo is\n")
    (tmp_path / "good").write_text("Bo is a cook.\n")
    before = files()
    done = run(*shlex.split(command), "-o", "good")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr
    assert files() == before


def test_a_run_with_nothing_to_say_leaves_shards_as_they_were(run, files, tmp_path):
    run("say", "in.csv", "-o", "good/")
    before = files()
    for more in (["-o", "good/"], ["-o", "good/", "--resume"], ["-o", "new/"]):
        assert run("say", "empty.txt", *more).returncode == 2
    assert files() == before


@pytest.fixture
def waiting(tmp_path):
    """Start a run that has begun its draft and waits for its input."""
    processes = []

    def start(output):
        command = [sys.executable, "-m", "graphprose", "say", "-", "--from", "csv", "-o", output]
        processes.append(subprocess.Popen(command, cwd=tmp_path, stdin=subprocess.PIPE, text=True))
        while not list(tmp_path.glob(f".{output}.*.partial/*/draft")):
            assert processes[-1].poll() is None
            time.sleep(0.02)
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def test_a_later_run_removes_the_draft_of_a_killed_run_only(run, files, waiting, tmp_path):
    live, killed = waiting("out.jsonl"), waiting("other.txt")
    killed.kill()
    killed.wait()
    (tmp_path / ".out.jsonl.0badf00d.partial").write_text("as version 0.1.0 left it")
    (tmp_path / ".download.0badf00d.partial").write_text("another program's")
    assert run("say", "in.csv", "-o", "out.jsonl").returncode == 0
    live.communicate("Cy,birthPlace,Rome\n")
    assert json.loads((tmp_path / "out.jsonl").read_text())["text"] == "Cy was born in Rome."
    assert [path.name for path in tmp_path.glob(".*")] == [".download.0badf00d.partial"]
