import json
import sys

import pytest

import graphprose
from graphprose.errors import InputError
from graphprose.readers import formats
from graphprose.readers.registry import all_formats, format_of
from graphprose.readers.source import Source

EDGES = """
from graphprose.readers.format import GraphFormat, Match
from graphprose.readers.graph.rows import CELL


def read(source, document):
    edges = [line.split(">") for _, line in source.lines()][1:]
    yield [(start, "employer", end, CELL, "") for start, end in edges]


def probe(head):
    return Match.STRONG.when(head.start.startswith(b"who>where"))


FORMATS = (GraphFormat(name="{name}", suffixes=("arr",), shared_suffixes=("csv",), probe=probe, read=read),)
"""
TRIPLE = "<http://e/a> <http://e/p> <http://e/b> .\n"
WEBNLG = "<benchmark>\n<entries><entry eid='1'></entry></entries></benchmark>"
ITEM = json.dumps({"type": "item", "id": "Q1", "claims": {}})


@pytest.fixture
def add_format(tmp_path, monkeypatch):
    """Puts one file where the registry looks."""
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    names = []

    def add(name):
        (tmp_path / f"{name}.py").write_text(EDGES.format(name=name))
        names.append(f"{formats.__name__}.{name}")
        all_formats.cache_clear()

    yield add
    all_formats.cache_clear()
    for name in names:
        sys.modules.pop(name, None)


@pytest.mark.parametrize(("name", "format"), [("a.ttl", "arrows"), ("a.ARR", None), ("a.csv", None), ("a", None)])
def test_a_new_format_is_one_file(add_format, name, format):
    add_format("arrows")
    (paragraph,) = graphprose.say(Source.of("who>where\nBo>Acme\n", format, name))
    assert paragraph.text == "Bo works for Acme."


def test_a_dialect_leaves_other_files_with_its_suffix_alone(add_format):
    add_format("arrows")
    assert format_of(Source.of("Bo,employer,Acme\n", name="a.csv")).name == "csv"


def test_two_formats_that_fit_equally_are_both_named(add_format):
    add_format("arrows")
    add_format("darts")
    with pytest.raises(InputError, match='Pass `format="arrows"` or `format="darts"`'):
        format_of(Source.of("who>where\nBo>Acme\n"))


@pytest.mark.parametrize(
    ("content", "name", "given", "found"),
    [
        (TRIPLE, "a.csv", "Turtle", "turtle"),
        (TRIPLE, "a.csv", "ttl", "turtle"),
        (TRIPLE, "a.ttl", None, "turtle"),
        (TRIPLE, "a.owl", None, "nquads"),
        (TRIPLE, "a", None, "nquads"),
        (WEBNLG, "a.xml", None, "webnlg"),
        (WEBNLG, "a", None, "webnlg"),
        ("<entries> <p> <o> .", "a", None, "trig"),
        (ITEM, "a.jsonl", None, "wikidata"),
        (ITEM, "a", "json", "wikidata"),
        ('{"name": "Bo"}', "a.jsonl", None, "objects"),
        ('{"name": "Bo"}', "a.json", None, "objects"),
    ],
)
def test_the_option_decides_then_the_suffix_then_the_content(content, name, given, found):
    assert format_of(Source.of(content, given, name)).name == found


def test_each_format_has_a_name_and_suffixes_of_its_own():
    words = [word for format in all_formats() for word in (format.name, *format.suffixes)]
    assert len(words) == len(set(words))
