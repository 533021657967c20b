"""`sequence --engine neural`: the guard's rules, and the shipped model behind them."""

import json
import re

import pytest

import graphprose
from graphprose.facts import Entity
from graphprose.grammar import GrammarEngine
from graphprose.neural.terms import Terms
from graphprose.readers.report import Report
from graphprose.wikidata.runs import Run

DATE = "XMLSchema#dateTime"
MILL = ["Ash Mill", "inception", DATE, "located in", "Western Wold", "Wold"]


def terms(*labels):
    return Terms(Run("1", [Entity(label, label) for label in labels], None))


@pytest.mark.parametrize(
    ("labels", "prompt"),
    [
        (MILL, "Ash Mill [inception] an unspecified date [located in] Western Wold | Wold"),
        (["is a", "country", "capital", "Tarn"], "[is a] country [capital] Tarn"),
        (["Blue Sky", "Bo Chan", "director", "cast member"], "Blue Sky | Bo Chan [director] [cast member]"),
        (["1801-05-02", "foundingDate", "Ash Mill"], "Ash Mill [founding date] 2 May 1801"),
    ],
)
def test_properties_are_told_from_things(labels, prompt):
    assert terms(*labels).prompt == f"Terms: {prompt}"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Ash Mill, in Western Wold, Wold, was founded on an unspecified date.", None),
        ("Ash Mill, in Western Wold, Wold, was founded on 1 May 1801.", "no term supports"),
        ("Ash Mill, in Western Wold, Wold, was founded in May on an unspecified date.", "'May'"),
        ("Ash Mill, in Western Wold, was founded on an unspecified date.", "leaves out 'Wold'"),
        ("Ash Mill, in Western Wold, Wold, was founded by Eve Roe on an unspecified date.", "'Eve Roe'"),
        ("Ash Mill, in Western Wold, Wold, is an inception, on an unspecified date.", "'inception' as a thing"),
        ("Ash Mill is not in Western Wold, Wold, and dates from an unspecified date.", "adds 'not'"),
        ("Ash Mill is in Western Wold, Wold. It was founded on an unspecified date.", "one sentence"),
    ],
)
def test_the_guard_holds_a_sentence_to_its_terms(text, fault):
    faults = list(terms(*MILL).faults(text))
    assert any(fault in each for each in faults) if fault else faults == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Blue Sky was directed by Ann Lee and stars Bo Chan.", None),
        ("Blue Sky was directed by Ann Lee, who is married to Bo Chan.", "does not tie"),
        ("Blue Sky, a famous thriller, was directed by Ann Lee and stars Bo Chan.", "famous thriller"),
    ],
)
def test_each_property_must_tie_two_things_and_imply_the_rest(guard, text, fault):
    run = terms("Ann Lee", "Blue Sky", "Bo Chan", "director", "cast member")

    faults = list(run.unproved(text, GrammarEngine(), guard.entails))

    assert any(fault in each for each in faults) if fault else faults == []


def test_a_run_that_starts_as_a_walk_keeps_that_relation(guard):
    run = terms("Tarn", "capital of", "Veldt", "Wold")

    assert list(run.unproved("Wold is the capital of Tarn, Veldt.", GrammarEngine(), guard.entails))


@pytest.fixture(scope="module")
def said(shipped):
    given = [
        ["Ines Duarte", "spouse", "Tomás Øberg", "occupation", "lawyer"],
        ["Tarn", "capital of", "Veldt", "inception", DATE],
        ["Red Harbour", "Ines Duarte", "director"],
        ["Q1", "Q2"],
        ["part of", "東京都"],
        ["Tarn"],
        ["Tarn", *["part of", "Veldt"] * 11, "Wold"],
    ]
    report, labels = Report(), {"Q1": "Tarn", "Q2": "Veldt"}
    found = graphprose.sequences(given, labels=labels, engine="neural", skip_bad=True, report=report)
    return {int(paragraph.id): paragraph for paragraph in found}, report.faults.examples


def test_a_walk_keeps_its_facts(said):
    walk = said[0][1]
    assert walk.engine == "neural"
    assert [walk.text[slice(*each.span)] for each in walk.facts] == ["Tomás Øberg", "lawyer"]


def test_a_date_that_nobody_gave_is_unspecified(said):
    assert "an unspecified date" in said[0][2].text
    assert not re.search(r"\d", said[0][2].text)


def test_any_order_names_every_thing_and_invents_none(said, run):
    others = [said[0][number] for number in (3, 4, 5)]

    names = [[each.text[slice(*fact.span)] for fact in each.facts] for each in others]
    assert names == [["Red Harbour", "Ines Duarte"], ["Tarn", "Veldt"], ["東京都"]]
    # Such a record has no relations, so `check` can find no fault and cannot vouch for it either.
    assert run("check", "-", stdin="\n".join(json.dumps(each.to_record()) for each in others)).returncode == 3


def test_a_sequence_with_no_sentence_says_why(said):
    assert [error.cause for error in said[1]] == [
        "a sentence needs a thing, and at least one more term",
        "it has 24 terms, and a model takes at most 21",
    ]
