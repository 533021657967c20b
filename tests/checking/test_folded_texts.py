"""Texts in which `say` folds facts together, rewords a value or cuts a literal: they pass, and damaged ones do not."""

import random
import re
import tomllib
from pathlib import Path

import pytest

from graphprose import check, say
from graphprose.api.check import check_all
from graphprose.readers.source import Source
from graphprose.writers.jsonl import record_line

PREFIXES = """
@prefix : <http://example.org/> .
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
@prefix swrl: <http://www.w3.org/2003/11/swrl#> .
@prefix swrlb: <http://www.w3.org/2003/11/swrlb#> .
@prefix schema: <http://schema.org/> .
@prefix dct: <http://purl.org/dc/terms/> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix sosa: <http://www.w3.org/ns/sosa/> .
@prefix spdx: <http://spdx.org/rdf/terms#> .
@prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> .
@prefix fhir: <http://hl7.org/fhir/> .
@prefix qb: <http://purl.org/linked-data/cube#> .
@prefix sdmx: <http://purl.org/linked-data/sdmx/2009/dimension#> .
"""
PRICE = ':Kettle schema:offers [ schema:price 24.5 ; schema:priceCurrency "EUR" ; schema:seller :Norvik ] .'
READING = """:o7 a sosa:Observation ; sosa:madeBySensor :Probe ; sosa:observedProperty :depth ;
  sosa:hasSimpleResult 38 ; sosa:resultTime "2021-06-17T09:45:00Z"^^xsd:dateTime ."""
CODE = """:r4 a fhir:Condition ; fhir:Condition.code [ fhir:CodeableConcept.coding [
  fhir:Coding.system [ fhir:value "http://snomed.info/sct" ] ; fhir:Coding.code [ fhir:value "23502006" ] ;
  fhir:Coding.display [ fhir:value "Lyme disease" ] ] ] ."""
MAKING = """:Jug crm:P108i_was_produced_by [ crm:P14_carried_out_by :Okafor ; crm:P4_has_time-span [
  crm:P82a_begin_of_the_begin "1874-01-01T00:00:00Z"^^xsd:dateTime ;
  crm:P82b_end_of_the_end "1874-12-31T23:59:59Z"^^xsd:dateTime ] ] ."""
STATISTIC = """:o1 a qb:Observation ; :rainfall 812 ; sdmx:refArea :Bergen ;
  sdmx:refPeriod <http://reference.data.gov.uk/id/gregorian-interval/2014-01-01T00:00:00/P3Y> ."""
SHAPE = """:BookShape a sh:NodeShape ; sh:targetClass :Book ;
  sh:property [ sh:path :modified ; sh:minCount 1 ; sh:maxCount 12 ; sh:datatype xsd:hexBinary ] ."""
SIBLINGS = """:LeekSoup a owl:Class ; owl:disjointWith :PeaSoup, :BeanSoup, :FishSoup, :NettleSoup, :OnionSoup,
  :LentilSoup, :CarrotSoup, :CeleryRootSoup, :PotatoSoup, :BeetSoup, :SorrelSoup ."""

# A graph, some words that `say` gives it, and others that would be wrong.
REWORDED = [
    (':Lamp :note "<p>Made in <b>Delft</b> &amp; Gouda</p>"^^rdf:HTML .', "Delft & Gouda", "Delft"),
    (':Lamp :maker "Caf&eacute; Noir" .', "Café Noir", "Bar Noir"),
    (':Lamp :made "1984~"^^<http://id.loc.gov/datatypes/edtf> .', "around 1984", "in 1984"),
    (':Lamp :made "196X"^^<http://id.loc.gov/datatypes/edtf> .', "1960s", "1970s"),
    (':Lamp :at "POINT(-3.2 55.9)"^^<http://www.opengis.net/ont/geosparql#wktLiteral> .', "3.2° W", "3.2° E"),
    (':Lamp :reach "12 km"^^<https://w3id.org/cdt/ucum> .', "12 kilometres", "12 miles"),
    (":Lamp :discontinued 0 .", "not discontinued", "discontinued"),
    (':Lamp :isActive "Y" .', "is active", "is not active"),
    (':Lamp :checkedAt "2024-05-31T07:30:15.123456"^^xsd:dateTime .', "07:30:15", "07:30:16"),
    (':Kelp a spdx:Package ; spdx:copyrightText "NOASSERTION" .', "is not stated", "is stated"),
    (":within a owl:TransitiveProperty .", "If one thing", "Say one thing"),
    (PRICE, "24.5 EUR", "EUR"),
    (READING, "38", "it"),
    (CODE, "SNOMED CT 23502006", "SNOMED CT"),
    (MAKING, "1874", "1875"),
    (STATISTIC, "2014 to 2016", "2014 to 2017"),
    (SHAPE, "hexadecimal value", "number"),
    (SIBLINGS, "bean, ", ""),
]


def said(graph, **options):
    return list(say(Source.of((PREFIXES + graph).encode(), name="in.ttl"), **options))


def verdicts(paragraphs):
    return list(check_all(Source.of(b"".join(map(record_line, paragraphs)))))


@pytest.mark.parametrize(("graph", "right", "wrong"), REWORDED)
def test_a_reworded_value_passes_and_another_does_not(graph, right, wrong):
    (paragraph,) = said(graph)
    assert right in paragraph.text
    for facts in (paragraph, paragraph.to_record()):
        assert check(facts).faithful, paragraph.text
        assert not check(facts, paragraph.text.replace(right, wrong)).faithful


@pytest.mark.parametrize("graph", [PRICE, READING, CODE, MAKING, STATISTIC])
def test_damage_to_a_folded_text_is_caught(graph):
    (paragraph,) = said(graph)
    text, chance = paragraph.text, random.Random(1)
    figures = list(re.finditer(r"\b\d\d+", text))
    names = list(re.finditer("Norvik|Probe|Lyme disease|Okafor|Bergen", text, re.IGNORECASE))
    assert figures
    assert names
    for _ in range(20):
        figure, name = chance.choice(figures), chance.choice(names)
        changes = [(figure, str(int(figure[0]) + chance.randint(3, 9))), (figure, ""), (name, "Quillon"), (name, "")]
        damaged = [text[: found.start()] + words + text[found.end() :] for found, words in changes]
        for each in [*damaged, f"{text} Quillon saw it in {chance.randint(1500, 1700)}."]:
            assert not check(paragraph.to_record(), each).faithful, each


@pytest.mark.parametrize("graph", [":Lamp :discontinued 0 .", REWORDED[8][0], MAKING, READING, SIBLINGS])
def test_exact_allows_no_rewording_from_context(graph):
    (paragraph,) = said(graph)
    assert not check(paragraph, exact=True).faithful


@pytest.mark.parametrize("logic", ["owl", "shacl"])
def test_each_construct_of_a_logic_passes(logic):
    examples = tomllib.loads((Path(__file__).parents[1] / "logic" / f"{logic}.toml").read_text("utf-8"))
    found = verdicts([paragraph for each in examples.values() for paragraph in said(each["turtle"])])
    assert len(found) >= len(examples)
    assert [each.text for each in found if not each.faithful] == []


def test_a_figure_may_be_the_id_of_another_thing():
    record = {
        "id": "3",
        "facts": [
            {"subject": "3", "predicate": "runways", "object": "8"},
            {"subject": "3", "predicate": "route", "object": "8"},
        ],
        "names": {"3": "Oslo", "8": "Lima"},
    }
    assert check(record, "Oslo has 8 runways and a route to Lima.").faithful is not False
    assert check(record, "Oslo has 9 runways and a route to Lima.").faithful is False


@pytest.mark.parametrize("limit", [60, 90, 150])
def test_a_literal_may_run_on_into_later_chunks(limit):
    story = " ".join(f"In {1900 + year} the Harbour Board sent {year + 20} ships to Tromsø." for year in range(8))
    chunks = said(f':Lamp :maker :Okafor ; rdfs:comment "{story}" .', max_chars=limit)
    assert len(chunks) > 3
    assert all(verdicts(chunks))
    for chunk in chunks:
        text, chunk.text = chunk.text, re.sub("Harbour|Tromsø|Okafor", "Quillon", chunk.text)
        assert all(verdicts(chunks)) == (chunk.text == text)
        chunk.text = text


def test_a_chunk_does_not_end_inside_a_quoted_name():
    graph = """:p1 a <http://www.w3.org/2004/02/skos/core#Concept> ; rdfs:label "international fishing agreements" ;
      <http://www.w3.org/2004/02/skos/core#broader> :agreements ."""
    chunks = said(graph, max_chars=50)
    assert '"international fishing agreements"' in chunks[0].text
    assert all(verdicts(chunks))
