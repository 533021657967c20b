"""BIO."""

import pytest

PREFIXES = """
@prefix bio: <http://purl.org/vocab/bio/0.1/> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (':Ed bio:birth [ bio:date "1879-03-14" ; bio:place :Ulm ] .', "Ed was born in Ulm on 14 March 1879", "birth"),
        (
            ':Ed bio:event [ a bio:Employment ; bio:employer :Acme ; bio:date "1902" ] .',
            "Ed took up employment with Acme in 1902",
            "works",
        ),
        (':Ed bio:event [ a bio:Birth ; bio:principal :Al ; bio:date "1902" ] .', "Al was born in 1902", "Ed was born"),
        (":Hiring a bio:Employment ; bio:employer :Acme .", "Acme as the employer", "works for"),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text
