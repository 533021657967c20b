"""`explain` on ontologies and shapes."""

import json
import re

import pytest

import graphprose

ONTOLOGY = """
:Cat owl:disjointWith :Dog, :Hen ; rdfs:subClassOf [ owl:onProperty :chases ; owl:someValuesFrom :Hen ] .
:Dog owl:disjointWith :Cat, :Hen ; rdfs:subClassOf :Pet .
:Hen owl:disjointWith :Cat, :Dog ; rdfs:subClassOf :Bird ; rdfs:comment "Lays <b eggs" .
:Kennel sh:targetClass :Dog ; sh:xone ( [ sh:class :Puppy ] [ sh:path :owner ; sh:minCount 1 ] ) .
"""
LISTED = """Cat:
- Every cat chases a hen.
- Nothing is more than one of the following: a cat, a dog and a hen.

Dog:
- Dog is a kind of pet.

Hen:
- Hen is a kind of bird.
- It is described as "Lays <b eggs".

Kennel:
- A dog must meet exactly one of these conditions:
  - it is a puppy
  - it has at least one owner
"""


@pytest.fixture
def file(tmp_path, header):
    (tmp_path / "pets.ttl").write_text(header + ONTOLOGY)
    return tmp_path / "pets.ttl"


def test_each_term_gets_a_list_and_siblings_are_said_once(run, file):
    assert run("explain", file).stdout == LISTED == f"{graphprose.explain(file)}\n"


def test_prose_numbers_its_conditions(run, file):
    assert "conditions: (1) it is a puppy; (2) it has" in run("explain", file, "--style", "prose").stdout


def test_records_account_for_every_triple(run, file):
    records = [json.loads(line) for line in run("explain", file, "--format", "jsonl").stdout.splitlines()]
    assert sum(len(each["facts"]) + len(each["skipped"]) for each in records) == 21
    assert {each["reason"] for each in records[1]["skipped"]} == {"said once, with its siblings"}


def test_the_page_has_an_index_and_links_between_terms(run, file, tmp_path):
    run("explain", file, "-o", "pets.html")
    page = (tmp_path / "pets.html").read_text()
    titles = dict(re.findall(r'<article id="([^"]+)"><h2>([^<]+)', page))
    index, articles = page.split("</nav>")
    assert dict(re.findall(r'<a href="#([^"]+)">([^<]+)', index)) == titles
    links = {(titles[anchor], words) for anchor, words in re.findall(r'<a href="#([^"]+)">([^<]+)', articles)}
    assert links == {("Hen", "a hen"), ("Dog", "a dog"), ("Dog", "A dog")}
    assert "Lays &lt;b eggs" in page


def test_an_expression_that_cannot_be_read_is_a_warning(run, file):
    file.write_text(file.read_text() + ":Dog rdfs:subClassOf [ owl:someValuesFrom :Hen ] .")
    done = run("explain", file, "--strict")
    assert (done.returncode, done.stdout, done.stderr) == (1, LISTED, "warning: Dog: skipped a malformed expression\n")


def test_terms_that_are_only_declared_are_listed_once(run, file, tmp_path):
    file.write_text(file.read_text() + ":Pet a owl:Class . :Puppy a owl:Class .")
    assert run("explain", file).stdout == LISTED + "\nTerms that have only a name:\n- Pet\n- Puppy\n"
    run("explain", file, "-o", "pets.html")
    page = (tmp_path / "pets.html").read_text()
    [anchor] = re.findall(r'<li id="([^"]+)">Puppy<', page)
    assert f'<a href="#{anchor}">a puppy</a>' in page


def test_options_for_link_rules_are_refused(run, file):
    done = run("explain", file, "--summary")
    assert done.returncode == 2
    assert "for link rules" in done.stderr
