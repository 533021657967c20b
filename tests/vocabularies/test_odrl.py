"""ODRL."""

import pytest

PREFIXES = """
@prefix odrl: <http://www.w3.org/ns/odrl/2/> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (":c1 odrl:operator odrl:lteq .", "less than or equal to", "operated"),
        (":Terms odrl:prohibition [ odrl:action odrl:sell ; odrl:target :Song ] .", "forbids", "targeted"),
        (
            ":Terms odrl:permission [ odrl:action odrl:print ; odrl:constraint [ odrl:leftOperand odrl:count ; "
            "odrl:operator odrl:lt ; odrl:rightOperand 5 ] ] .",
            "only if the number of uses is less than 5",
            "permits",
        ),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text
