"""Data sets are named, fetched and checked. Every download here is from a server of the test's own, on loopback."""

import gzip
import hashlib
import io
import json
import re
import shlex
import shutil
import subprocess
import sys
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import graphprose
from experiments.data import fetching
from experiments.data.catalogue import Dataset, File, catalogue
from experiments.studies import ROOT
from graphprose.training.recipes import read_recipe

CONTENT = bytes(range(256)) * 40
SHA256 = hashlib.sha256(CONTENT).hexdigest()
URL = "https://example.org/file"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, asked = self.server, self.headers.get("Range")
        host.requests.append(asked)
        if (body := host.files.get(f"https:/{self.path}")) is None:
            return self.send_error(404)
        version = f'"{hashlib.sha256(body).hexdigest()}"'
        is_part = asked and host.has_ranges and self.headers["If-Range"] == version
        body = body[int(re.search(r"\d+", asked)[0]) :] if is_part else body
        self.send_response(206 if is_part else 200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", version)
        self.end_headers()
        self.wfile.write(body[: host.breaks.pop()] if host.breaks else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path, monkeypatch):
    """A mirror of `files`, by address, whose next answers break off after the bytes in `breaks`."""
    monkeypatch.setenv("GRAPHPROSE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.breaks, server.requests, server.has_ranges = {URL: CONTENT}, [], [], True
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(host, tmp_path, monkeypatch):
    """Fetches a data set of these files, and gives its folder."""

    def fetch(*files):
        monkeypatch.setattr(fetching, "catalogue", lambda: {"zoo": Dataset("A zoo", "CC0", list(files))})
        fetching.fetch(["zoo"], host.url)
        return tmp_path / "data" / "zoo"

    return fetch


def zipped(members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return stream.getvalue()


def test_a_file_is_fetched_once_with_its_licence_shown(host, fetch, capsys):
    for _ in range(2):
        assert (fetch(File("a.bin", URL, sha256=SHA256)) / "a.bin").read_bytes() == CONTENT

    assert host.requests == [None]
    assert "licence: CC0" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("has_ranges", "later"),
    [(True, CONTENT), (False, CONTENT), (True, CONTENT[::-1])],
    ids=["same", "no ranges", "changed"],
)
def test_a_broken_download_goes_on_unless_the_server_cannot_or_the_file_has_changed(host, fetch, has_ranges, later):
    host.breaks, host.has_ranges = [1000], has_ranges
    with pytest.raises(graphprose.InputError, match="Run the same command again"):
        fetch(File("a.bin", URL))
    host.files[URL] = later

    assert (fetch(File("a.bin", URL)) / "a.bin").read_bytes() == later
    assert host.requests == [None, "bytes=1000-"]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (File("a", URL, sha256="0" * 64), f"the checksum of a is {SHA256}"),
        (File("a", URL, member="a"), "not a zip file"),
        (File("a", f"{URL}.zip", member="*/a"), "0 members that match"),
        (File("a", f"{URL}.gone"), "HTTP 404"),
    ],
)
def test_a_wrong_download_leaves_nothing(host, fetch, tmp_path, file, message):
    host.files[f"{URL}.zip"] = zipped({"top/b": "b"})
    with pytest.raises(graphprose.InputError, match=message):
        fetch(file)

    assert [path for path in (tmp_path / "data").rglob("*") if path.is_file()] == []


def test_another_copy_is_kept_with_a_warning(host, fetch, capsys):
    folder = fetch(File("a", URL, sha256="0" * 64, confirmed=False))
    (folder / "own").write_text("mine")
    fetch(File("own", URL, sha256=SHA256))

    assert ((folder / "a").read_bytes(), (folder / "own").read_text()) == (CONTENT, "mine")
    assert capsys.readouterr().err.count("is not the copy that our results came from") == 2


def test_files_and_folders_come_out_of_one_archive(host, fetch):
    host.files[URL] = zipped({"top/train/1/a.xml": "a", "top/other/b.xml": "b", "words.txt": "x 1\ny 2\nz 3\n"})

    folder = fetch(File("train", URL, "*/train"), File("two.txt.gz", URL, "words.txt", 2), File("all", URL, "."))

    assert [path.name for path in (folder / "train").rglob("*.xml")] == ["a.xml"]
    assert gzip.decompress((folder / "two.txt.gz").read_bytes()) == b"x 1\ny 2\n"
    assert (folder / "all/top/other/b.xml").read_text() == "b"
    assert len(host.requests) == 1


def test_a_config_names_data_sets_beside_paths(tmp_path, monkeypatch):
    monkeypatch.delenv("GRAPHPROSE_DATA", raising=False)
    monkeypatch.setenv("GRAPHPROSE_CACHE", str(tmp_path / "cache"))
    config = tmp_path / "run.toml"
    config.write_text(
        'output = "out"\nmodel.base = "b"\nrun.steps = 1\ndata = {train = ["dataset:zoo/a.jsonl"], dev = ["b.jsonl"]}'
    )
    recipe = read_recipe(config)

    assert list(map(recipe.path, recipe.config.inputs)) == [tmp_path / "cache/data/zoo/a.jsonl", tmp_path / "b.jsonl"]
    with pytest.raises(graphprose.InputError, match=r"GRAPHPROSE_DATA.*experiments\.data --name zoo"):
        graphprose.train(config)


def webnlg():
    categories = ["Airport", "Artist", "Athlete", "CelestialBody", "MeanOfTransportation", "Politician"]
    entries = (
        f'<entry category="{category}" eid="Id{at}" size="1"><modifiedtripleset><mtriple>Bo | home | Oslo</mtriple>'
        '</modifiedtripleset><lex lid="Id1">Bo has a home in Oslo.</lex></entry>'
        for at, category in enumerate(categories)
    )
    return f"<benchmark><entries>{''.join(entries)}</entries></benchmark>"


def made_up(name, path):
    """Our own few lines, in the format of a real data set's file."""
    if name.startswith("webnlg"):
        return webnlg()
    if name == "nmv-ls":
        return "jaro(x.name,y.name)|0.9\tein Link entsteht bei fast gleichen Namen\n"
    if "tekgen" not in path:
        return '{"P1": ["home", "where one lives"]}' if "fewrel" in path else '{"text": "", "entities": []}\n'
    row = {"rel": "P551", "rel_label": "residence", "obj": "Q585", "obj_label": "Oslo"}
    people = (
        {"sub": f"Q{1000 + at}", "sub_label": f"Bo{at}", "sent": f"Bo{at} has a home in Oslo."} for at in range(60)
    )
    return "".join(json.dumps(row | person) + "\n" for person in people)


def made_up_hosts():
    """What the catalogue's own addresses would give, had they our few lines."""
    plain, archives = {}, {}
    for name, dataset in catalogue().items():
        for file in dataset.files:
            text = made_up(name, file.path)
            if file.member:
                inside = "" if "." in file.path else "/a.xml" if name.startswith("webnlg") else "/a.jsonl"
                archives.setdefault(file.url, {})[file.member.replace("*", "top") + inside] = text
            else:
                plain[file.url] = text.encode()
    return plain | {url: zipped(members) for url, members in archives.items()}


@pytest.mark.model
def test_the_documented_commands_train_and_score_a_system_of_each_paper_in_a_fresh_clone(host, tmp_path):
    pytest.importorskip("accelerate")
    clone, host.files = tmp_path / "clone" / "experiments", made_up_hosts()
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns("runs"))
    listing = clone / "data" / "catalogue.toml"
    listing.write_text(re.sub(r"sha256 = .*", "", listing.read_text(encoding="utf-8")), encoding="utf-8")
    fetch, run = re.findall(r"^python (.* --smoke)$", (clone / "README.md").read_text(encoding="utf-8"), re.MULTILINE)

    def python(command):
        return subprocess.run([sys.executable, *shlex.split(command)], cwd=clone.parent, capture_output=True, text=True)

    fetched, done = python(f"{fetch} --mirror {host.url}"), python(run)

    assert (fetched.returncode, done.returncode) == (0, 0), fetched.stderr + done.stderr
    results = [json.loads(file.read_text()) for file in sorted(clone.glob("runs/smoke/*/*.result.json"))]
    assert [each["system"] for each in results] == ["baseline-labels", "lstm-de", "lstm"]
    assert all(each["steps"] == 30 and each["scores"]["bleu"] > 0 for each in results), results
    assert "skipping pasricha/lstm: it has a result" in python(f"{run} pasricha").stderr
