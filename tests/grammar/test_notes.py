"""Comments, descriptions and definitions."""

import pytest

import graphprose


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (':Dough skos:definition "A mixture used for bread."', "Dough is defined as a mixture used for bread."),
        (
            ':Guild skos:definition "association of crafts in a town"',
            "Guild is defined as an association of crafts in a town.",
        ),
        (':Snap rdfs:comment "A dog running on a beach"', "Snap is described as a dog running on a beach."),
        (':Mill rdfs:comment "Mill is open on Sundays. Ring first."', "Mill is open on Sundays. Ring first."),
        (':Mill rdfs:comment "This record was merged."', "Mill: This record was merged."),
        (':Mill a :Building ; rdfs:comment "The roof is new."', "Mill is a building. The roof is new."),
        (':Mill rdfs:comment "Our roof is new."', 'Mill\'s description reads "Our roof is new."'),
        (':Mill rdfs:comment "Supplies the town with flour."', "Mill supplies the town with flour."),
        (
            '<app://db#7> a :Section ; :id "4.2.h" ; :content "Fees are due on the first day of May."',
            'Section 4.2.h reads "Fees are due on the first day of May."',
        ),
        (':Tag rdfs:comment "to be used for mills"', 'Tag is described as "to be used for mills".'),
        (':Mill rdfs:comment "Does the mill need water"', 'Mill is described as "Does the mill need water".'),
        (':Mill rdfs:comment "What state it is in"', 'Mill is described as "What state it is in".'),
        (':Tie rdfs:comment "Relates a gift to whoever sends it."', "Tie relates a gift to whoever sends it."),
        (':End rdfs:comment "Date when a loan ran out"', "End is described as the date when a loan ran out."),
        (':Mill a :Building ; skos:scopeNote "Ruins are left out."', "Mill is a building. Ruins are left out."),
        (':Mill a :Building ; rdfs:comment "In May, it is shut."', "Mill is a building. In May, it is shut."),
        (':Grain skos:example "Oats", "Rye"', 'Grain has the examples "Oats" and "Rye".'),
        (':Mill rdfs:comment "Old favourites"', 'Mill is described as "Old favourites".'),
        (':Mill rdfs:comment "Mill is old.", "Mill has a wheel."', "Mill has a wheel. Mill is old."),
    ],
)
def test_a_note_is_introduced_as_its_grammar_asks(say, turtle, expected):
    assert say(turtle + " .") == expected


def test_a_sentence_that_stands_alone_is_traced_and_takes_no_pronoun_after_it():
    facts = [("Mill", "type", "Building"), ("Mill", "description", "Mill is near a lake."), ("Mill", "note", "Shut")]
    [paragraph] = graphprose.say(facts)

    assert "Mill is near a lake. Mill has" in paragraph.text
    assert "Mill is near a lake." in [paragraph.text[slice(*each.span)] for each in paragraph.facts]
