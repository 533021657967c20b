"""A graph as an index, from Python."""

import doctest
import random
from itertools import pairwise
from pathlib import Path

import networkx
import pytest

import graphprose
from graphprose import NotFound, Source, UsageError, browse

EX = "http://example.org/"
GRAPH = """
@prefix : <http://example.org/> . @prefix dbo: <http://dbpedia.org/ontology/> . @prefix schema: <http://schema.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
dbo:Poet rdfs:subClassOf foaf:Person .
:ada a foaf:Person ; rdfs:label "Ada Lovelace"@en, "Ада Лавлейс"@ru ; dbo:birthPlace :London ; dbo:father :byron ;
  dbo:knownFor "the first published computer program" ; foaf:mbox "zanzibar@hidden.example" ; dbo:partner :secret ;
  foaf:homepage <https://ada.example/> .
:byron a dbo:Poet ; rdfs:label "Lord Byron" ; dbo:birthPlace :London .
:soren a schema:Person ; rdfs:label "Søren Müller-Lyon" ; dbo:birthYear 1815 ;
  schema:worksFor [ a schema:OrganizationRole ; schema:worksFor :Acme ; schema:endDate "2001" ] .
:tokyo rdfs:label "東京都" ; dbo:country :Japan .
:secret rdfs:label "Quentin Xylophone" .
"""


def graph():
    return Source.of(GRAPH, "turtle")


@pytest.fixture(scope="module")
def index():
    with browse(graph()) as index:
        yield index


def ids(hits):
    return [hit.id.removeprefix(EX) for hit in hits.results]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        *((query, "ada") for query in ["Ada Lovelace", "lovelace, ADA", "lovel", "lovleace", "ada luvlace"]),
        *((query, "ada") for query in ["adalovelace", "Лавлейс", "computer program", "computr", EX + "ada"]),
        *((query, "soren") for query in ["soren muller", "MÜLLER lyon", "1815"]),
        ("london", "London"),
        ("京都", "tokyo"),
        ('"byron" *', "byron"),
    ],
)
def test_search_forgives(index, query, first):
    assert ids(index.search(query))[0] == first


@pytest.mark.parametrize("query", ["1816", "giraffe", '"', "NEAR(", "ada AND giraffe", "\0", "\ud800"])
def test_search_does_not_invent(index, query):
    assert index.search(query).total == 0


def test_classes_of_one_name_are_one_and_take_in_their_subclasses(index):
    assert ("person", 3) in [(each.name, each.count) for each in index.classes()]
    assert ids(index.search(type="Person")) == ids(index.search(type="foaf:Person")) == ["ada", "byron", "soren"]
    assert ids(index.search("london", type="poet")) == ["byron"]
    with pytest.raises(NotFound, match="Did you mean poet"):
        index.search(type="poets")


def test_a_page_has_what_say_writes_and_what_points_at_it(index):
    for paragraph in graphprose.say(graph()):
        assert index.entity(paragraph.id).paragraphs == [paragraph]
    ada, london = index.entity(EX + "ada").to_record(), index.entity(EX + "London")
    [record] = ada["records"]
    linked = {record["text"][slice(*link["span"])] for link in record["links"] if link["id"] in ada["things"]}
    assert linked == {"London", "Lord Byron", "Quentin Xylophone"}
    assert [(each.relation, each.total) for each in london.incoming] == [("birth place", 2)]
    [second] = index.incoming(EX + "London", "birth place", offset=1).links
    assert second.text == "Lord Byron was born in London."


def test_a_link_that_has_ended_is_not_said_to_hold(index):
    [links] = index.entity(EX + "Acme").incoming
    assert "worked for Acme until 2001" in links.links[0].text


@pytest.mark.parametrize("staged", [False, True])
def test_an_excluded_value_cannot_be_found(index, staged):
    hidden = browse(graph(), exclude=["foaf:mbox", "dbo:partner"], staged=staged)
    for query in ["zanzibar", "zanzibra", "xylophone", "Quentin Xylofone", EX + "secret"]:
        assert index.search(query).total
        assert not hidden.search(query).total
    with pytest.raises(NotFound):
        hidden.entity(EX + "secret")
    everything = repr([hidden.entity(hit.id) for hit in hidden.search(limit=100).results]).lower()
    assert "lord byron" in everything
    assert not [word for word in ("zanzibar", "xylophone", "secret") if word in everything]


def test_a_connection_is_a_shortest_chain():
    chance = random.Random(1)
    edges = {tuple(chance.sample(range(60), 2)) for _ in range(70)}
    index = browse((f"Node_{one}", "supplies", f"Node_{other}") for one, other in edges)
    known = networkx.Graph(list(edges))
    for one, other in (chance.choices(list(known), k=2) for _ in range(150)):
        found = index.connection(f"Node_{one}", f"Node_{other}")
        length = networkx.single_source_shortest_path_length(known, one, cutoff=8).get(other)
        assert length == (len(found.steps) if found else None)
        for step, pair in zip(found.steps, pairwise(found.things), strict=True) if found else ():
            assert all(thing.name in step.text for thing in pair)


def test_a_text_is_checked_against_the_things_that_it_names(index):
    assert index.check("Ada Lovelace was born in London.").faithful is True
    assert [words.text for words in index.check("Lord Byron was born in Paris.").unsupported] == ["Paris"]
    assert not index.check("Lord Byron was born in Japan.")
    with pytest.raises(NotFound):
        index.check("Nobody was born anywhere.")


def test_another_language_reads_even_a_generator_again():
    index = browse(iter([("Bo", "birthPlace", "Oslo")]))
    german = index.in_language("de-AT")
    assert german is index.in_language("de")
    assert german.search("geboren").results[0].summary == "Bo wurde in Oslo geboren."


def test_entries_and_their_things_have_pages():
    index = browse(
        [{"id": "a", "triples": [["Alien", "director", "Ridley_Scott"], ["Alien", "starring", "John_Hurt"]]}]
    )
    assert index.entity("a").name == "Entry a"
    assert [each.relation for each in index.entity("Alien").incoming] == ["director", "starring"]


@pytest.mark.parametrize("option", [{"together": True}, {"incoming": True}, {"max_chars": 100}, {"engine": "neural"}])
def test_an_option_that_cannot_apply_is_refused(option):
    with pytest.raises(UsageError):
        browse(graph(), **option)


def test_the_example_in_the_manual_holds(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    failed, attempted = doctest.testfile("docs/browse.md", module_relative=False, encoding="utf-8")
    assert attempted and not failed
