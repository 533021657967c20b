"""DOAP."""

import pytest

PREFIXES = """
@prefix doap: <http://usefulinc.com/ns/doap#> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (":Anvil doap:translator :Ann .", "translators include Ann", "translated by"),
        (':Anvil doap:language "de" .', "translated into German", "is in German"),
        (
            ":Anvil doap:repository [ a doap:GitRepository ; doap:location <https://example.org/a.git> ] .",
            "repository is https://example.org/a.git",
            "located",
        ),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text
