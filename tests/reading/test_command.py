"""The `say` command and its outputs, as a user meets them."""

import json
import os
import pty
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from graphprose.facts import Entity, Fact, Literal, Paragraph, Said
from graphprose.writers.formats import Format, write_paragraphs

TABLE = "Bo\tbirthPlace\tOslo\nAl\tbirthPlace\tLima\n"


def test_results_on_standard_output_and_a_summary_on_standard_error(run):
    done = run("say", "-", stdin=TABLE)
    assert done.stdout == "Al was born in Lima.\nBo was born in Oslo.\n"
    assert (done.returncode, done.stderr) == (0, "2 paragraphs: 2 facts said, 0 skipped.\n")


def test_the_name_of_the_output_chooses_its_format(run, tmp_path):
    run("say", "-", "-o", "out.jsonl", stdin=TABLE)
    record = json.loads((tmp_path / "out.jsonl").read_text().splitlines()[0])
    assert record["text"][slice(*record["facts"][0]["span"])] == "Lima"


@pytest.mark.parametrize("content", ["", " \n", "# only a comment\n"])
def test_empty_input_says_so(run, tmp_path, content):
    (tmp_path / "in.ttl").write_text(content)
    done = run("say", "in.ttl")
    assert (done.returncode, done.stdout) == (2, "")
    assert "empty" in done.stderr


def test_bad_input_leaves_the_old_output(run, tmp_path):
    (tmp_path / "in.jsonl").write_text('{"triples": [["Bo", "age", "7"]]}\n{"triples": oops\n')
    (tmp_path / "out.txt").write_text("old")
    done = run("say", "in.jsonl", "-o", "out.txt")
    assert (done.returncode, (tmp_path / "out.txt").read_text()) == (2, "old")
    assert "in.jsonl, line 2" in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "out.txt"]
    done = run("say", "in.jsonl", "-o", "out.txt", "--skip-bad")
    assert (done.returncode, "1 bad statement skipped" in done.stderr) == (0, True)
    assert "Bo" in (tmp_path / "out.txt").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "nothing to read"),
        (["missing.ttl"], "no such file"),
        (["."], "folder"),
        (["in.tsv", "--lang", "xx"], "xx"),
        (["in.tsv", "--beam", "2"], "neural"),
        (["in.tsv", "--resume"], "DIR/"),
        (["in.tsv", "--query", "SELECT"], "--endpoint"),
        (["in.tsv", "-o", "no/out.txt"], "no folder"),
        (["in.tsv", "-o", "in.tsv"], "input"),
        (["in.tsv", "-o", "/dev/full"], "No space left"),
    ],
)
def test_a_usage_error(run, tmp_path, arguments, cause):
    (tmp_path / "in.tsv").write_text(TABLE)
    done = run("say", *arguments)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False), done.stderr


def test_the_hash_seed_changes_no_byte(run, tmp_path):
    (tmp_path / "in.ttl").write_text(
        "@prefix : <a:> . :a :p [ :q 1 ], [ :q 1 ], [ :q [ :r 2 ] ] . _:x :p _:y . _:y :p _:x ."
    )
    outputs = {
        run("say", "in.ttl", "--format", "jsonl", env={**os.environ, "PYTHONHASHSEED": seed}).stdout for seed in "123"
    }
    assert len(outputs) == 1
    assert outputs != {""}


def test_a_long_run_shows_progress_on_a_terminal(tmp_path):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "graphprose", "say", "-", "--from", "jsonl", "-o", tmp_path / "out.txt"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stderr=terminal, env={**os.environ, "TERM": "xterm"}
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Reading" not in shown:
            shown += os.read(screen, 1000)
        process.communicate(b'{"triples": [["Bo", "age", 3]]}\n')
    os.close(screen)
    assert process.returncode == 0


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.words, self._facts = set(), [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self._facts = dict(attributes).get("data-facts")

    def handle_data(self, data):
        if self._facts:
            self.words.append((data, self._facts))
        self._facts = None


@pytest.fixture
def hostile():
    bo, text = Entity("Bo"), '<b>Bo</b>\x1b[2J is\u2028"ten years"'
    facts = [Said(Fact(bo, Entity("name"), Literal('"><script>')), (0, 9))]
    facts += [
        Said(Fact(bo, Entity("age"), Literal("10")), (18, 27)),
        Said(Fact(bo, Entity("unit"), Entity("year")), (22, 27)),
    ]
    return Paragraph("<i>", text, "grammar", facts, [], {})


def test_a_page_ties_words_to_facts_and_keeps_text_as_text(hostile, tmp_path):
    write_paragraphs([hostile], None, tmp_path / "out.html")
    page = Page((tmp_path / "out.html").read_text())
    assert not page.tags & {"b", "i", "script", "link", "img"}
    assert page.words == [
        ("<b>Bo</b>", 'Bo → name → ""><script>"'),
        ("ten ", 'Bo → age → "10"'),
        ("years", "Bo → unit → year"),
    ]


def test_a_paragraph_is_one_line_whatever_it_holds(hostile, tmp_path):
    write_paragraphs([hostile], Format.TEXT, tmp_path / "text")
    write_paragraphs([hostile], Format.JSONL, tmp_path / "record")
    assert (tmp_path / "text").read_text() == '<b>Bo</b> [2J is "ten years"\n'
    (line,) = (tmp_path / "record").read_text().splitlines()
    assert json.loads(line)["text"] == hostile.text
