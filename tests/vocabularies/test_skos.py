"""SKOS-XL."""

import pytest

PREFIXES = """
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (
            ':Barley xl:altLabel [ a xl:Label ; xl:literalForm "bere"@en ; dct:created "2011" ], [ xl:literalForm'
            ' "orge"@fr ] .',
            "also known as bere.",
            "orge",
        ),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text
