"""Blank nodes, lists, quoted triples and OWL."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Book schema:offers [ a schema:Offer ; schema:price 5 ] .", "Book is offered for 5."),
        (
            ':Al :owns [ a :Car ], [ a :Car ; :colour "red" ], [ a :Boat ] .',
            "Al owns two cars and a boat. The colour of one car is red.",
        ),
        (
            ':Dune schema:author [ a schema:Person ; schema:name "Frank Herbert" ; schema:birthPlace :Tacoma ] .',
            "Dune was written by Frank Herbert, who was born in Tacoma.",
        ),
        ("[] a schema:Offer ; schema:price 5 .", "There is an offer with a price of 5."),
        (
            ':Bo schema:worksFor [ a schema:Role ; schema:worksFor :Acme ; schema:endDate "2005" ] .',
            "Bo worked for Acme until 2005.",
        ),
        (":Bo :key [ :cut 1 ], [ :cut 2 ], [ :cut 3 ], [ :cut 4 ] .", "Bo has four keys (cuts: 1, 2, 3 and 4)."),
        (
            ":Hut :spot [ schema:latitude 1.5 ; schema:longitude -2.25 ] .",
            "Hut's spot is latitude 1.5 and longitude -2.25.",
        ),
        (
            ':Bo :knows [ foaf:name "Al" ; :shoeSize 1 ], [ foaf:name "Al" ; :shoeSize 2 ] .',
            "Bo knows Al (1) and Al (2). Al (1) has a shoe size of 1. Al (2) has a shoe size of 2.",
        ),
    ],
)
def test_blank_nodes_are_told_in_place(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :picks ( 3 1 3 ) .", "Bo's picks are 3, 1 and 3."),
        (":Bo :route ( :B ( :D :C ) ) .", "Bo's routes are B, and the list (D and C)."),
        (":Bo :route () .", "Bo has no route."),
        (":Bo :route [ a rdf:Alt ; rdf:_1 :A ; rdf:_2 :B ] .", "Bo's routes are A or B."),
        (":Bo :route [ a rdf:Seq ; rdf:_10 :A ; rdf:_2 :B ; rdf:_1 :C ] .", "Bo's routes are C, B and A."),
    ],
)
def test_lists_keep_their_order(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :doubts <<( :Earth :isRound false )>> .", 'Bo doubts the statement "Earth is not round".'),
        (
            "[] a rdf:Statement ; rdf:subject :Earth ; rdf:predicate :shape ; rdf:object :Flat ; :claimedBy :Bo .",
            'The statement "Earth\'s shape is flat" was claimed by Bo.',
        ),
        (
            ":s1 rdf:subject :Bo ; rdf:predicate dbo:spouse ; rdf:object :Al .",
            's1 stands for the statement "Bo is married to Al".',
        ),
    ],
)
def test_a_quoted_triple_is_never_asserted(say, turtle, expected):
    assert say(turtle) == expected
