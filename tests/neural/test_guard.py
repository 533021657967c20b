"""The whole guard, on candidates that a rule alone would let through."""

import pytest

from graphprose.grammar import GrammarEngine
from graphprose.readers.entry import Entry

LIFE = [("Bo_Lind", "birthPlace", "Oslo"), ("Bo_Lind", "deathPlace", "Rome")]


def ruling(guard, triples, text):
    [draft] = GrammarEngine().pieces(Entry("1", tuple(triples)).description(), 7)
    return guard.rule([draft], [[text]])[0]


@pytest.mark.parametrize(
    "text", ["Born in Oslo, Bo Lind died in Rome.", "Bo Lind was born in Oslo. Bo Lind's life ended in Rome."]
)
def test_a_true_rewording_passes(guard, text):
    assert ruling(guard, LIFE, text).accepted.text == text


@pytest.mark.parametrize(
    ("triples", "text", "reason"),
    [
        (LIFE, "Bo Lind was born in Rome and died in Oslo.", "the draft does not imply 'Bo Lind was born in Rome.'"),
        (
            LIFE,
            "Bo Lind was born in Oslo and died of cancer in Rome.",
            "does not imply 'Bo Lind died of cancer in Rome.'",
        ),
        (LIFE, "Bo Lind was born in Oslo and did not die in Rome.", "does not imply"),
        (LIFE, "Bo Lind was born in Oslo and has a link with Rome.", "Rome"),
        (LIFE, "Bo Lind was reportedly born in Oslo and died in Rome.", "it adds 'reportedly'"),
        ([("Velna", "orbits", "Tau_Reni")], "Velna is orbited by Tau Reni.", "it changes the direction"),
        ([("Queensway", "rail", "0")], "Queensway has a rail length of 0.", "it must say more plainly"),
        (
            [("Togo", "type", "Country"), ("Togo", "location", "Africa")],
            "The country of Togo is Africa.",
            "more plainly",
        ),
        ([("Togo", "keywords", "Airports")], "Togo includes Airports.", "more plainly"),
    ],
)
def test_a_refusal_says_why(guard, triples, text, reason):
    found = ruling(guard, triples, text)

    assert found.accepted is None
    assert reason in "; ".join(found.rejected[0].reasons)


def test_what_the_rules_prove_is_not_put_to_the_model(guard, monkeypatch):
    monkeypatch.setattr("graphprose.neural.entailment._loaded", None)

    assert ruling(guard, LIFE, "Oslo is the birthplace of Bo Lind, who died in Rome.").accepted
