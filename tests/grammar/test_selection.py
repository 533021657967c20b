"""What is said, what is skipped and why, and how a paragraph is cut."""

from collections import Counter

import pyoxigraph
import pytest

import graphprose
from graphprose.facts import Description, Entity, Fact
from graphprose.facts.naming import NAME_PROPERTIES
from graphprose.grammar import GrammarEngine

ADA = """
:Ada a foaf:Person, owl:Thing ; rdfs:label "Ada Lovelace"@en, "Ада Лавлейс"@ru ; foaf:name "Lovelace, Ada" ;
    dbo:wikiPageID 974 ; dbo:occupation :Mathematician ; dbo:birthPlace :London ; :hobby "", "riding", "music" ;
    dbo:deathDate "1852-11-27"^^xsd:date .
"""


def entry(*triples):
    return Description("1", [Fact(*map(Entity, triple.split())) for triple in triples])


def test_each_skipped_fact_has_its_reason(paragraphs):
    [ada] = paragraphs(ADA)
    assert {skipped.fact.object.term.rpartition("/")[2]: skipped.reason for skipped in ada.skipped} == {
        "974": "bookkeeping of a wiki page",
        "": "an empty value",
        "Ада Лавлейс": "in another language",
        "Lovelace, Ada": "a variant of the name",
        "owl#Thing": "a more specific type is said",
        "Person": "evident from the rest",
    }


def test_the_label_is_a_fact_whose_span_is_the_name(paragraphs):
    [ada] = paragraphs(ADA)
    [label] = [said for said in ada.facts if said.fact.predicate.term.endswith("label")]
    assert ada.text[slice(*label.span)] == ada.names["http://example.org/Ada"] == "Ada Lovelace"


def test_all_says_bookkeeping_and_other_languages(say):
    text = say(ADA, say_all=True)
    assert "974" in text
    assert "Ада Лавлейс" in text


def test_max_facts_keeps_the_most_telling(paragraphs):
    [ada] = paragraphs(ADA, max_facts=3)
    assert ada.text == "Ada Lovelace was a mathematician who was born in London and died on 27 November 1852."
    assert [s.fact.object.term for s in ada.skipped if "limit" in s.reason] == ["music", "riding"]


def test_incoming_facts_keep_their_direction(say, paragraphs):
    turtle = ":Bo :parentOf :Al . :Cy :parentOf :Al . :Alien dbo:director :Al . :Acme :boss :Al ."
    text = say(turtle, entities="http://example.org/Al")
    assert text == "Al is the boss of Acme and directed Alien. Bo and Cy are parents of Al."
    [al] = paragraphs(turtle, entities="http://example.org/Al")
    assert [al.text[slice(*said.span)] for said in al.facts] == ["Al"] * 4


@pytest.mark.parametrize(
    ("triples", "expected"),
    [
        (
            ["Alien director Ridley_Scott", "Ridley_Scott birthPlace South_Shields"],
            "Alien was directed by Ridley Scott, who was born in South Shields.",
        ),
        (
            ["Bo birthPlace Peru", "Peru capital Lima", "Peru language Spanish_language"],
            "Bo was born in Peru, where the capital is Lima and Spanish is spoken.",
        ),
        (["A feeds B", "B feeds A"], "A feeds B. B feeds A."),
    ],
)
def test_an_entry_is_told_from_thing_to_thing(triples, expected):
    assert GrammarEngine().describe(entry(*triples)).text == expected


def test_a_walk_is_one_sentence():
    walk = entry("Bo spouse Al", "Al employer Acme", "Acme headquarter Oslo")
    expected = "Bo is married to Al, who works for Acme, which is headquartered in Oslo."
    assert GrammarEngine().sentence(walk).text == expected


def test_chunks_fit_and_each_names_its_subject(paragraphs):
    values = ", ".join(f":Tool{number}" for number in range(60))
    chunks = paragraphs(f":Acme a dbo:Company ; :sells {values} ; :owns [ :a 1 ; :b 2 ; :c 3 ; :d 4 ] .", max_chars=120)
    assert [chunk.chunk for chunk in chunks] == list(range(1, len(chunks) + 1))
    assert all(len(chunk.text) <= 120 and "Acme" in chunk.text for chunk in chunks)
    assert sum(len(chunk.facts) for chunk in chunks) == 66


@pytest.mark.parametrize(
    "turtle",
    [
        ":Bo :has " + ", ".join(map(str, range(100_000))) + " .",
        ":Bo :next _:b0 ." + "".join(f"_:b{at} :next _:b{at + 1} ." for at in range(10_000)),
        ":Bo :next _:b0 ." + "".join(f"_:b{at} rdf:first _:b{at + 1} ; rdf:rest rdf:nil ." for at in range(2_000)),
    ],
    ids=["many values", "a deep chain", "nested lists"],
)
def test_extreme_shapes_lose_nothing(paragraphs, turtle):
    [paragraph] = paragraphs(turtle)
    assert len(paragraph.facts) + len(paragraph.skipped) == turtle.count(" .") + turtle.count(",") + turtle.count(";")
    assert {skipped.reason for skipped in paragraph.skipped} <= {"a list nested more than 8 deep"}
    assert len(paragraph.facts) > 16


@pytest.mark.parametrize("name", ["pizza.owl", "yso.ttl", "dcat/csiro-dap-examples.ttl", "foaf/timbl-card.n3"])
def test_real_graphs_lose_nothing(shared, name):
    path = shared / "data" / "rdf" / name
    syntax = pyoxigraph.RdfFormat.RDF_XML if path.suffix == ".owl" else None
    triples = {quad.triple for quad in pyoxigraph.parse(path=path, format=syntax, base_iri="http://example.org/")}
    described = {each.subject for each in triples if each.predicate.value not in NAME_PROPERTIES}
    given = Counter(each.predicate.value for each in triples if each.subject in described)
    # These are said as the plain labels that they entail.
    given = Counter({predicate: count for predicate, count in given.items() if "/skos-xl#" not in predicate})
    said, skipped = Counter(), Counter()
    for paragraph in graphprose.say(path):
        assert all(paragraph.text[slice(*each.span)] for each in paragraph.facts)
        assert not paragraph.text or not [s for s in paragraph.skipped if s.reason.startswith("nothing else")]
        said.update(each.fact.predicate.term for each in paragraph.facts)
        skipped.update(each.fact.predicate.term for each in paragraph.skipped)
    assert not given - said - skipped
    assert said.total() > len(triples) / 3
