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


def test_a_membership_that_has_ended_is_in_the_past(say):
    turtle = """@prefix time: <http://www.w3.org/2006/time#> .
    :Cy org:hasMembership [ org:organization :Guild ; org:memberDuring [
        time:hasBeginning [ time:inXSDDate "2001-02-03"^^xsd:date ] ;
        time:hasEnd [ time:inXSDDate "2004-02-03"^^xsd:date ] ] ] ."""
    assert say(PREFIXES + turtle) == "Cy was a member of Guild from 3 February 2001 until 3 February 2004."
