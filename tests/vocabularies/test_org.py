"""The W3C Organization Ontology."""

import pytest

PREFIXES = """
@prefix org: <http://www.w3.org/ns/org#> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (":Uni org:hasSubOrganization :Physics .", "includes Physics", "subsidiar"),
        (
            "[] a org:Membership ; org:member :Cy ; org:organization :Guild ; org:role :Chair .",
            "Cy is a member of Guild as Chair",
            "members include",
        ),
        (':Ann org:location "Room 4" .', "internal address is Room 4", "located"),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text
