"""An author's comments and messages, beside the axioms and the rules that they are about."""

import pytest

import graphprose

CLASS, RELATION, ATTRIBUTE = ":Ferry a owl:Class", ":sailsTo a owl:ObjectProperty", ":fare a owl:DatatypeProperty"
LOAN = ":S sh:targetClass :Loan ; "


@pytest.mark.parametrize(
    ("term", "comment", "expected"),
    [
        (CLASS, "Boat that plies one route.", "A ferry is a boat that plies one route."),
        (CLASS + " ; rdfs:subClassOf :Boat", "A boat for commuters.", "A ferry is a boat for commuters."),
        (CLASS + " ; rdfs:subClassOf :Boat", "A floating bus.", "A ferry is a kind of boat. It is a floating bus."),
        (CLASS + " ; rdfs:subClassOf :Boat", "A raft or boat.", "A ferry is a kind of boat. It is a raft or boat."),
        (CLASS, "Boats that ply one route.", "Ferries are boats that ply one route."),
        (CLASS, "A ferry in our fleet.", 'The class "ferry" comes with the note "A ferry in our fleet."'),
        (CLASS, "A ferry with a licence.", 'The class "ferry" stands for a ferry with a licence.'),
        (CLASS, "A class to test reasoners.", "Ferry is a class to test reasoners."),
        (CLASS, "A ferry crosses the river.", "A ferry crosses the river."),
        (CLASS, "A small boat. Used for crossings.", "A ferry is a small boat. It is used for crossings."),
        (CLASS, "A ferry.", ""),
        (RELATION, "Links a ship to a port.", 'The relation "sails to" links a ship to a port.'),
        (RELATION, "The next port.", 'The relation "sails to" identifies the next port.'),
        (ATTRIBUTE, "Price of a crossing", 'The attribute "fare" gives the price of a crossing.'),
        (ATTRIBUTE, "How much it costs", 'The attribute "fare" states how much it costs.'),
        (ATTRIBUTE, "True if it is paid", 'The attribute "fare" is true if it is paid.'),
        (ATTRIBUTE, "e.g. 4, 12", 'Examples of the attribute "fare" include 4, 12.'),
    ],
)
def test_a_comment_becomes_a_sentence_about_its_term(say, paragraphs, term, comment, expected):
    turtle = f'{term} ; rdfs:comment "{comment}" .'
    assert say(turtle) == expected
    assert all(graphprose.check(each).faithful for each in paragraphs(turtle) if each.text)


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        ('sh:property [ sh:path :fee ; sh:maxCount 1 ; sh:message "Only one fee, please" ]', ""),
        ('sh:description "A loan has one fee at most." ; sh:property [ sh:path :fee ; sh:maxCount 1 ]', ""),
        (
            'sh:property [ sh:path :fee ; sh:maxCount 1 ; sh:message "Too many. Add them up." ]',
            ' A fault in "fee" is reported as "Too many. Add them up."',
        ),
        (
            'sh:property [ sh:path :fee ; sh:maxCount 1 ; sh:description "Charge for late return" ]',
            ' The field "fee" gives the charge for late return.',
        ),
    ],
)
def test_only_words_that_restate_a_rule_are_skipped(say, turtle, expected):
    assert say(f"{LOAN}{turtle} .") == "A loan may have at most one fee." + expected
    assert say(f"{LOAN}{turtle} .", say_all=True) != "A loan may have at most one fee."
