"""A text is cut into clauses that make sense alone."""

import pytest

from graphprose.checking.mentions import without_markup
from graphprose.lang import language


def claims(text, *names):
    spans = [(text.index(name), text.index(name) + len(name)) for name in names]
    return list(language().claims.claims(without_markup(text), spans))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bo was born in Oslo and died in Rome.", ["Bo was born in Oslo.", "Bo died in Rome."]),
        ("Born in Oslo, Bo lives in Rome and has a dog.", ["Born in Oslo, Bo lives in Rome.", "Bo has a dog."]),
        ("Bo owns Acme, which is in Ely and has a shop.", ["Bo owns Acme.", "Acme is in Ely.", "Acme has a shop."]),
        ("Bo owns Acme, whose boss is Al.", ["Bo owns Acme.", "Acme's boss is Al."]),
        ("Tor is a mill, and its owner is Al. It is old.", ["Tor is a mill.", "Tor's owner is Al.", "Tor is old."]),
        ("The mayor of Ely is Al. It is small.", ["The mayor of Ely is Al.", "It is small."]),
        ("Soup contains leek and barley.", ["Soup contains leek and barley."]),
        ("Dune was written by Al and directed by Bo.", ["Dune was written by Al and directed by Bo."]),
        ("Bo, who is tall, lives in Ely.", ["Bo is tall.", "Bo lives in Ely."]),
        ("## Elm Phone\n1. **Weight:** 187 grams [2]", ["Elm Phone's weight is 187 grams."]),
        ("", []),
    ],
)
def test_each_clause_gets_its_subject(text, expected):
    assert [claim.resolved for claim in claims(text)] == expected


def test_a_name_is_never_cut_and_a_claim_knows_its_place():
    text = "Bo wrote Sun sets and is gone; Al read it."

    found = claims(text, "Sun sets and is gone")

    assert [text[slice(*claim.span)] for claim in found] == ["Bo wrote Sun sets and is gone", "Al read it."]
