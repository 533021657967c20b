"""Seeded graphs that misuse the vocabularies of records: every fact is still said, or skipped for a reason."""

import random

import pytest

from graphprose.grammar.records import NOTHING_TO_SAY

HEADER = """@prefix fhir: <http://hl7.org/fhir/> . @prefix sosa: <http://www.w3.org/ns/sosa/> .
@prefix qb: <http://purl.org/linked-data/cube#> . @prefix d: <http://purl.org/linked-data/sdmx/2009/dimension#> . """
TERMS = {
    "fhir:Observation fhir:Patient": """fhir:v fhir:value fhir:code fhir:coding fhir:system fhir:display fhir:text
        fhir:status fhir:unit fhir:name fhir:given fhir:period fhir:start fhir:end fhir:low fhir:reference fhir:subject
        fhir:component fhir:index fhir:div fhir:extension fhir:url fhir:link""",
    "sosa:Observation sosa:Sampling": """sosa:madeBySensor sosa:observedProperty sosa:hasResult sosa:resultTime
        sosa:hasFeatureOfInterest sosa:phenomenonTime sosa:madeObservation sosa:madeBySampler rdfs:label""",
    "prov:Activity prov:Entity": """prov:qualifiedUsage prov:used prov:entity prov:atTime prov:hadRole prov:agent
        prov:qualifiedStart prov:qualifiedAssociation prov:hadPlan prov:startedAtTime""",
    "qb:Observation qb:Slice": "qb:observation qb:dataSet d:refArea d:refPeriod d:sex :value :rate :unit rdfs:label",
}
VALUES = [":Oslo", ":Ann", "5", "2012", '"2012-05-01"^^xsd:date', '"refuted"', '"Patient/p1"', "true"]


def node(rng, classes, predicates, depth):
    def value():
        roll = rng.random()
        if roll < 0.45 and depth:
            inner = f"[ {node(rng, classes, predicates, depth - 1)} ]"
            return f"( {inner} )" if roll < 0.05 else inner
        return rng.choice(VALUES)

    typed = [f"a {rng.choice(classes)}"] * (depth == 3 or rng.random() < 0.2)
    return " ; ".join(typed + [f"{rng.choice(predicates)} {value()}" for _ in range(rng.randint(1, 1 + depth + 1))])


@pytest.mark.parametrize("classes", TERMS)
def test_nothing_is_lost(paragraphs, classes):
    for seed in range(60):
        turtle = f":Ann {node(random.Random(seed), classes.split(), TERMS[classes].split(), 3)} ."
        for paragraph in paragraphs(HEADER + turtle):
            assert not paragraph.text or NOTHING_TO_SAY not in {each.reason for each in paragraph.skipped}, turtle
