"""The engine: with the shipped model, with one trained here, and with one that writes what a test tells it to."""

import json
import re
from pathlib import Path

import pytest

import graphprose
from graphprose.grammar import GrammarEngine
from graphprose.neural.engine import NeuralEngine
from graphprose.readers.entry import Entry

pytestmark = pytest.mark.usefixtures("shipped")
EXAMPLES = Path(__file__).parents[2] / "examples"
FILM = [("Red_Harbour", "director", "Ines_Duarte")]
TWO = [*FILM, ("Bo_Lind", "birthPlace", "Oslo")]


def entry(triples):
    return Entry("1", tuple(triples)).description()


def objects(paragraph):
    return [paragraph.text[slice(*said.span)] for said in paragraph.facts]


@pytest.fixture(scope="module")
def engine():
    return NeuralEngine()


@pytest.fixture
def scripted(engine, monkeypatch):
    """The real guard, before a model whose candidates for each draft come from a function."""

    def scripted(triples, candidates):
        monkeypatch.setattr(engine._writer, "write", lambda sources, _avoided: list(map(candidates, sources)))
        return next(engine.trace([entry(triples)]))

    return scripted


def test_the_best_candidate_that_passes_is_taken(scripted):
    wrong = ["Red Harbour was directed by Ines Duarte in 1999.", "Ines Duarte was directed by Red Harbour."]

    trace = scripted(FILM, lambda _: [*wrong, "Ines Duarte directed Red Harbour.", "Never read."])

    assert (trace.paragraph.text, trace.paragraph.engine) == ("Ines Duarte directed Red Harbour.", "neural")
    assert objects(trace.paragraph) == ["Ines Duarte"]
    assert [rejection.text for rejection in trace.rejected] == wrong
    assert "1999" in trace.rejected[0].reasons[0]
    assert "Ines Duarte" in trace.rejected[1].reasons[0]


def test_a_failed_piece_is_retried_in_parts(scripted):
    def candidates(draft):
        return ["Ines Duarte directed Red Harbour."] if "Red Harbour" in draft else ["Bo Lind was born in Rome."]

    paragraph = scripted(TWO, candidates).paragraph

    assert paragraph.engine == "mixed"
    assert paragraph.text == "Ines Duarte directed Red Harbour. Bo Lind was born in Oslo."
    assert objects(paragraph) == ["Ines Duarte", "Oslo"]


@pytest.mark.parametrize("candidates", [[], [""], ["Nothing of the kind."]])
def test_when_nothing_passes_the_grammar_writes(scripted, candidates):
    assert scripted(TWO, lambda _: candidates).paragraph == GrammarEngine().describe(entry(TWO))


@pytest.mark.parametrize("name", ["Antonín Dvořák", "村上 春樹", "Фёдор Достоевский", "نجيب محفوظ", "Þórður Ólafsson"])
def test_a_name_in_any_script_comes_out_exact(engine, name):
    (paragraph,) = engine.say([entry([(name, "birthPlace", "Łódź"), ("Red_Harbour", "author", name)])])

    assert paragraph.engine == "neural"
    assert name in paragraph.text
    assert objects(paragraph) == ["Łódź", name]


def test_a_long_description_loses_nothing(engine):
    triples = [
        (f"Tower_{n}", *fact) for n in range(1, 9) for fact in (("floorCount", str(n + 40)), ("location", "Oslo"))
    ]
    triples.append(("Tower_1", "motto", " ".join(f"word{n}" for n in range(300))))

    (paragraph,) = engine.say([entry(triples)])

    assert paragraph.engine == "mixed"
    assert sorted(objects(paragraph)) == sorted(value for *_, value in triples)


def test_no_gender_is_guessed(engine):
    facts = [
        ("birthPlace", "Oslo"),
        ("almaMater", "Leiden_University"),
        ("occupation", "Nurse"),
        ("award", "Polar_Medal"),
    ]

    (paragraph,) = engine.say([entry([("Mary_Holt", *fact) for fact in [*facts, ("spouse", "John_Holt")]])])

    assert paragraph.engine == "neural"
    assert not re.search(r"\b(?:s?he|his|her|wife|husband)\b", paragraph.text, re.IGNORECASE)


def test_the_command_gives_the_same_bytes_on_any_number_of_threads(run):
    records = "\n".join(json.dumps({"triples": triples}) for triples in (FILM, TWO, TWO[1:]))
    options = ("say", "-", "--from", "jsonl", "--engine", "neural", "--format", "jsonl", "--jobs")

    one, two = (run(*options, jobs, stdin=records) for jobs in (1, 2))

    assert one.stdout == two.stdout
    assert [json.loads(line)["engine"] for line in one.stdout.splitlines()] == ["neural"] * 3
    assert "100" in one.stderr
    assert run("check", "-", "--deep", stdin=one.stdout).returncode == 0


def test_t5_small_is_trained_converted_and_guarded(tmp_path, monkeypatch):
    pytest.importorskip("accelerate")
    folder = graphprose.train(EXAMPLES / "training" / "zoo.toml", output=tmp_path / "zoo").folder
    monkeypatch.setenv("GRAPHPROSE_CACHE", str(tmp_path / "cache"))
    known, strange = [("Suki", "enclosure", "Otter Creek")], [("Suki", "weight", "12"), ("Suki", "father", "Rex")]

    (house_style,) = graphprose.say(known, model=folder, guard=False, beam=1)
    (guarded,) = graphprose.say(strange, model=folder)

    assert house_style.text == "You can find Suki in Otter Creek."
    assert graphprose.check(strange, guarded.text).faithful
