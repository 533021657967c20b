"""`--type`, `--incoming` and `--together`."""

from itertools import count

import pytest

import graphprose
from graphprose import UsageError
from graphprose.readers.report import Report
from graphprose.readers.source import Source

EX = "http://example.org/"
PREFIXES = f"@prefix : <{EX}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
PETS = ":Bo a :Cook ; :job :j1 . :j1 a :Employment ; :grade 7 . :Rex a :Dog . :Tom a :Cat . :Dog rdfs:subClassOf :Pet ."


def test_a_type_keeps_its_members_and_those_of_its_subclasses(said):
    assert list(said(PETS, types="pet")) == ["Rex"]
    assert list(said(PETS, types=[":Pet", EX + "Cat"])) == ["Rex", "Tom"]
    assert list(said(PETS, types="Employment")) == ["j1"]
    schema = Source.of(PREFIXES + ":Pet rdfs:subClassOf :Animal .", "turtle")
    assert list(said(PETS, types="Animal", schemas=schema)) == ["Rex"]


def test_an_unknown_type_is_an_error(said):
    with pytest.raises(UsageError, match=f"Did you mean {EX}Dog"):
        said(PETS, types="Dogs")


def test_incoming_facts_come_whole_and_obey_the_filters(said):
    turtle = """:Hall a :Building . :k1 :isPartOf :Hall ; rdfs:label "Kitchen" . :Al :owns :Hall .
        :Bo :hasEmployment [ :employer :Hall ; :endDate "2005-06-30" ] . :Cy :manager :Hall {| :until "2001" |} ."""
    text = said(turtle, incoming=True)["Hall"]
    assert all(word in text for word in ("Kitchen", "Al", "Bo", "2005", "2001"))
    assert text == said(turtle, entities=":Hall")["Hall"]
    assert "Al" not in said(turtle, incoming=True, exclude="owns")["Hall"]
    assert "Kitchen" not in said(turtle, incoming=True, include="owns")["Hall"]


def test_incoming_facts_past_the_limit_are_counted(said):
    turtle, report = (
        ":Hall a :Building . :Zed :owns :Hall ." + "".join(f":r{n} :in :Hall ." for n in range(10, 40)),
        Report(),
    )
    text = said(turtle, incoming=True, report=report)["Hall"]
    assert ("Zed" in text, "r28" in text, "r29" in text) == (True, True, False)
    assert report.omitted_incoming == 11


def test_together_is_one_passage_that_keeps_blank_nodes_apart(said):
    turtle = """:p1 rdfs:label "Bo" ; :birthPlace :Oslo ; :pet [ :colour "red" ] .
        :Oslo :country :Norway ; :mascot [ :colour "blue" ] ."""
    (text,) = said(turtle, together=True).values()
    assert all(words in text for words in ("Bo was born in Oslo", "Norway", "red", "blue"))
    assert not any(words in text for words in ("red and blue", "blue and red", "p1"))


def test_together_does_not_restate_a_name(said):
    turtle = ':x1 :name [ :givenName "Ann" ; :familyName "Lee" ] ; :birthPlace :Oslo .'
    assert said(turtle, together=True) == {"1": "Ann Lee was born in Oslo."}


def test_together_refuses_a_large_input_without_reading_it_all():
    with pytest.raises(UsageError, match="at most 1,000 facts"):
        list(graphprose.say(((f"s{n}", "knows", "Bo") for n in count()), together=True))
    triples = [(f"s{n}", "knows", "Bo") for n in range(1001)]
    with pytest.raises(UsageError, match="at most 1,000 facts"):
        list(graphprose.say(triples, together=True))
    assert len(list(graphprose.say(triples, together=True, entities=["s1", "s2"]))) == 1


def test_entries_have_no_classes_or_incoming_facts():
    entries = [{"triples": [["Bo", "knows", "Al"]]}, {"triples": [["Al", "birthPlace", "Oslo"]]}]
    assert len(list(graphprose.say(entries, together=True))) == 1
    with pytest.raises(UsageError, match="are for a graph"):
        graphprose.say(entries, incoming=True)
