"""vCard."""

import pytest

PREFIXES = """
@prefix vcard: <http://www.w3.org/2006/vcard/ns#> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (":Di vcard:hasTelephone [ a vcard:Fax ; vcard:hasValue <tel:+617> ] .", "fax number is +617", "telephone"),
        (
            ':Di vcard:hasAddress [ vcard:street-address "1 Elm St" ; vcard:locality "Reno" ] .',
            "1 Elm St, Reno",
            "locality",
        ),
        (':Di a vcard:Organization ; vcard:fn "Di" ; vcard:organization-name "Acme" .', "name is Acme", "known as"),
        (':Di a vcard:Individual ; vcard:title "Engineer" .', "is an engineer", "title"),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text
