"""`check --deep` with the shipped checker."""

import json

import pytest

import graphprose

pytestmark = pytest.mark.usefixtures("shipped")
FILM = [("Red_Harbour", "director", "Ines_Duarte")]
LIFE = [("Bo_Lind", "birthPlace", "Oslo"), ("Bo_Lind", "deathPlace", "Rome")]


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (FILM, "Red Harbour was directed by Ines Duarte."),
        (FILM, "Ines Duarte directed Red Harbour."),
        (LIFE, "Born in Oslo, Bo Lind died in Rome."),
        ([("Kito", "keeper", "Mira_Holt")], "Mira Holt is the keeper of Kito."),
    ],
)
def test_a_true_text_passes(facts, text):
    assert graphprose.check(facts, text, deep=True).faithful


@pytest.mark.parametrize(
    ("facts", "text", "missing"),
    [
        (FILM, "Ines Duarte was directed by Red Harbour.", ["director"]),
        (FILM, "Red Harbour was not directed by Ines Duarte.", ["director"]),
        (FILM, "Red Harbour was written by Ines Duarte.", ["director"]),
        (LIFE, "Bo Lind was born in Rome and died in Oslo.", ["birthPlace", "deathPlace"]),
        (LIFE, "Bo Lind was born in Oslo. Bo Lind did not die in Rome.", ["deathPlace"]),
        ([("Kito", "keeper", "Mira_Holt")], "Kito is the keeper of Mira Holt.", ["keeper"]),
    ],
)
def test_a_wrong_relation_is_caught(facts, text, missing):
    assert [fact.predicate.term for fact in graphprose.check(facts, text, deep=True).missing] == missing


@pytest.mark.parametrize("idle", ["It is very long.", "Ines Duarte is tall."])
@pytest.mark.parametrize("order", ["{idle} {true}", "{true} {idle}"])
def test_a_sentence_that_states_no_fact_is_marked(idle, order):
    text = order.format(idle=idle, true="Red Harbour was directed by Ines Duarte.")

    verdict = graphprose.check(FILM, text, deep=True)

    assert [(text[slice(*words.span)], words.kind) for words in verdict.unsupported] == [(idle, "statement")]
    assert not verdict.missing


def test_a_fact_is_judged_at_the_end_of_a_long_text():
    facts = [(f"Tower_{number}", "location", "Oslo") for number in range(100, 200)]
    start = " ".join(f"Tower {number} is located in Oslo." for number in range(100, 200))

    true, false = (
        graphprose.check([*facts, *FILM], f"{start} {end}", deep=True)
        for end in ("Ines Duarte directed Red Harbour.", "Red Harbour directed Ines Duarte.")
    )

    assert true.faithful
    assert [fact.predicate.term for fact in false.missing] == ["director"]


def test_the_command_exits_1_on_a_reversed_fact(run):
    record = json.dumps({"triples": FILM, "text": "Ines Duarte was directed by Red Harbour."})

    assert run("check", "-", stdin=record).returncode == 0
    assert run("check", "-", "--deep", stdin=record).returncode == 1
