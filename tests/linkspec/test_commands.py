import gzip
import json
import re
from pathlib import Path

import pytest

import graphprose
from graphprose.linkspec.corpus.pairs import link_spec_pairs
from graphprose.linkspec.corpus.specs import Notation

EXAMPLES = Path(__file__).parents[2] / "examples/link-specs"
A, NESTED = "jaro(x.name,y.name)|0.9", "OR(jaro(x.a,y.a)|0.9,AND(jaro(x.b,y.b)|0.8,jaro(x.c,y.c)|0.7)|0.7)"


def test_strict_turns_warnings_into_status_1(run):
    assert run("explain", A, "--strict").returncode == 0
    assert run("explain", "mystery(x.a,y.a)|0.5").returncode == 0
    done = run("explain", "mystery(x.a,y.a)|0.5", "--strict")
    assert (done.returncode, "mystery" in done.stdout, done.stderr[:8]) == (1, True, "warning:")


def test_a_file_of_expressions_gives_a_line_for_each(run, tmp_path):
    content = f'\ufeffspec\ttext\r\n{A}\tsome text (with brackets)\r\n\r\n# a comment\r\n"{NESTED}"\r\n'
    (tmp_path / "specs.txt.gz").write_bytes(gzip.compress(content.encode()))
    assert len(run("explain", "specs.txt.gz").stdout.splitlines()) == 2
    records = [json.loads(line) for line in run("explain", "-", "--format", "jsonl", stdin=content).stdout.splitlines()]
    assert [(record["id"], record["engine"], record["warnings"]) for record in records] == [
        ("2", "grammar", []),
        ("5", "grammar", []),
    ]


def test_a_bad_line_loses_neither_the_others_nor_the_old_output(run, tmp_path):
    (tmp_path / "specs.txt").write_text(f"{A}\njaro(x.a\n{A}\n")
    done = run("explain", "specs.txt")
    assert (done.returncode, [bool(line) for line in done.stdout.splitlines()]) == (2, [True, False, True])
    assert "specs.txt, line 2, column 9" in done.stderr
    (tmp_path / "out.jsonl").write_text("old")
    assert run("explain", "specs.txt", "-o", "out.jsonl").returncode == 2
    assert (tmp_path / "out.jsonl").read_text() == "old"
    assert run("explain", "specs.txt", "-o", "out.jsonl", "--skip-bad").returncode == 0
    assert len((tmp_path / "out.jsonl").read_text().splitlines()) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_xml_in_the_encoding_that_it_declares(run, tmp_path, encoding):
    text = (EXAMPLES / "films.silk.xml").read_text().replace("archive", "Bücher").replace("\n", "\r\n")
    (tmp_path / "rule.XML").write_bytes(text.replace("UTF-8", encoding.removesuffix("-sig")).encode(encoding))
    assert "“Bücher”" in run("explain", "rule.XML").stdout


def test_several_rules_get_headings(run):
    done = run("explain", EXAMPLES / "shops.limes.xml", EXAMPLES / "films.silk.xml", "--strict")
    assert (done.returncode, re.findall("^Rule .*", done.stdout, re.MULTILINE)) == (
        0,
        ["Rule shops.limes", "Rule films"],
    )


def test_the_page_draws_the_tree_and_keeps_text_as_text(run):
    page = run("explain", NESTED.replace("x.a", "x.<script>\x1b"), "--format", "html", "--lang", "fr").stdout
    assert '<html lang="fr">' in page
    assert page.count('<span class="group">') == 2
    assert "<dt>Jaro</dt><dd>Compte les caractères" in page
    assert not re.search("<script|\x1b", page)


def test_a_notebook_shows_the_tree():
    explanations = graphprose.explain(NESTED)
    assert 'class="tree"' in explanations._repr_html_()
    assert explanations[0]._repr_html_() == explanations._repr_html_()


def test_check_reads_what_explain_writes(run):
    records = run("explain", NESTED, EXAMPLES / "shops.limes.xml", "--format", "jsonl", "--lang", "de").stdout
    assert run("check", "-", stdin=records).returncode == 0
    assert run("check", "-", stdin=records.replace("1 km", "2 km")).returncode == 1


def test_the_corpus_is_seeded_and_parallel(run):
    english, again, german, other = (
        [json.loads(line) for line in run("corpus", "link-specs", "--count", 20, *options).stdout.splitlines()]
        for options in ([], [], ["--lang", "de"], ["--seed", 1])
    )
    assert english == again != other
    assert [record["spec"] for record in english] == [record["spec"] for record in german]
    assert [record["split"] for record in english] == ["train"] * 16 + ["dev"] * 2 + ["test"] * 2
    rows = run("corpus", "link-specs", "--count", 20, "--split", "test", "--format", "text").stdout.splitlines()
    assert rows == [f"{record['spec']}\t{record['text']}" for record in english[-2:]]


@pytest.mark.parametrize("notation", Notation)
def test_held_out_shapes_and_names_are_unseen(notation):
    shapes, words = ({split: set() for split in ("train", "dev", "test")} for _ in range(2))
    for seed in range(2):
        for example in link_spec_pairs(150, seed=seed, notation=notation, largest=6 + seed):
            shapes[example.split].add(example.shape)
            for name in re.findall(r"(?:\b[xy]\.|/p:)(\w+)", example.spec):
                words[example.split].update(re.sub("([A-Z])", r" \1", name).lower().split())
    for seen in (shapes, words):
        assert all(seen.values())
        assert len(set().union(*seen.values())) == sum(map(len, seen.values()))
