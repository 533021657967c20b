"""A record of `say` is proved by saying its facts again, so an edit to either its text or its facts shows."""

import copy
import json
import random
import re
from contextlib import suppress

import pytest

from graphprose import Entity, Fact, InputError, Source, check, check_all, say
from graphprose.facts import Time

GRAPH = """@prefix : <http://example.org/> . @prefix s: <https://schema.org/> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:p1 a s:Person ; rdfs:label "Ann Lee"@en, "Anna Lee"@de ; s:birthDate "1901-02-03"^^xsd:date ; s:birthPlace :c1 ;
    s:deathDate "1977-08-09"^^xsd:date ; s:worksFor :o1 ; :isRetired false ;
    s:address [ s:streetAddress "4 Elm Road" ; s:postalCode "4417" ] .
:p2 a s:Person ; rdfs:label "Bo Dahl" ; :p7 :p1 ; s:birthPlace :c2 ; :isInsured false ; :badge "A_17" .
:p7 rdfs:label "was trained by" ; rdfs:range s:Person .
:o1 a s:Organization ; rdfs:label "Norco" ; s:founder :p1 ; s:numberOfEmployees 52 ; :supplies :o2 .
:o2 rdfs:label "Pelham" . :c2 rdfs:label "Oakby" .
:c1 a s:City ; rdfs:label "Elmton" ; :population 900 ; :elevation 35 .
:fair a s:Event ; rdfs:label "Elm Fair" ; s:startDate "2005-06-07"^^xsd:date ; s:location :c1 .
:BookShape a sh:NodeShape ; sh:targetClass :Book ; sh:property [ sh:path :author ; sh:minCount 2 ; sh:maxCount 5 ] .
:Vegan a owl:Class ; rdfs:subClassOf :Eater, [ a owl:Restriction ; owl:onProperty :eats ; owl:allValuesFrom :Plant ] .
"""


def records_of(**options):
    return [paragraph.to_record() for paragraph in say(Source.of(GRAPH, "ttl"), **options)]


def verdicts(records, **options):
    return [each.faithful for each in check_all(Source.of("\n".join(map(json.dumps, records)), "jsonl"), **options)]


@pytest.mark.parametrize(
    "options", [{}, {"max_chars": 60}, {"max_facts": 2}, {"say_all": True}, {"incoming": 5}, {"as_of": "2001-01-01"}]
)
def test_a_record_holds_all_that_its_wording_rests_on(options):
    assert set(verdicts(records_of(**options))) == {True}


def test_records_are_proved_in_another_language():
    records = [each.to_record() for each in say(Source.of(GRAPH.partition(":BookShape")[0], "ttl"), lang="de")]
    assert set(verdicts(records, lang="de")) == {True}


def test_a_record_gives_the_day_only_while_a_date_lies_ahead():
    assert records_of(as_of="2010-01-01") == records_of(as_of="2020-01-01")
    [fair] = [each for each in records_of(as_of="2001-01-01") if "as_of" in each.get("context", {})]
    assert fair["id"].endswith("fair")


@pytest.mark.parametrize(
    ("excluded", "secret"), [("deathDate", "1977"), ("rdfs:label", "Ann Lee"), ("rdf:type", "City")]
)
def test_the_context_gives_away_nothing_that_was_excluded(excluded, secret):
    assert secret in json.dumps(records_of())
    assert secret not in json.dumps(records_of(exclude=[excluded]))


def test_a_fault_in_the_context_names_its_term():
    record = records_of()[0]
    record["context"]["things"]["http://example.org/c1"] = {"types": "City"}
    with pytest.raises(InputError, match=r"`context` for http://example\.org/c1: Expected `array`.*types"):
        check(record)


def test_a_date_must_agree_with_its_parts():
    born = Fact(Entity("Bo"), Entity("birthDate"), Time("+1952-03-11T00:00:00Z", 1952, 3, 11))
    [record] = (each.to_record() for each in say([born]))
    assert check(record).faithful
    record["facts"][0]["object"] = "+1953-03-11T00:00:00Z"
    assert check(record).faithful is False


def worded(record):
    """The facts that have words of their own. Two classes or two bounds may share a phrase in either order."""
    spans = [each["span"] for each in record["facts"]]
    return [each for each in record["facts"] if spans.count(each["span"]) == 1 and not each["object"].startswith("_:")]


def two_facts(record, chance):
    pairs = [(a, b) for a in worded(record) for b in worded(record) if a["span"][1] <= b["span"][0]]
    return chance.choice([(a, b) for a, b in pairs if a["predicate"] != b["predicate"]])


def swap_values(record, chance):
    one, other = two_facts(record, chance)
    one["object"], other["object"] = other["object"], one["object"]


def swap_words(record, chance):
    (a, b), (c, d) = (each["span"] for each in two_facts(record, chance))
    text = record["text"]
    record["text"] = text[:a] + text[c:d] + text[b:c] + text[a:b] + text[d:]


def with_another_digit(text, chance):
    at = chance.choice([found.start() for found in re.finditer("[0-9]", text)])
    return text[:at] + chance.choice("123456789".replace(text[at], "")) + text[at + 1 :]


def change_a_value(record, chance):
    fact = chance.choice([each for each in worded(record) if each["object"][:1].isdigit()])
    fact["object"] = with_another_digit(fact["object"], chance)


def change_a_figure(record, chance):
    record["text"] = with_another_digit(record["text"], chance)


def change_a_name(record, chance):
    """The subject's own label is a fact, which wins over its name."""
    names = record.get("names", {}).items()
    term = chance.choice(
        [term for term, name in names if term != record["id"] and name.istitle() and name in record["text"]]
    )
    record["names"][term] = "Quill"


def reverse_a_fact(record, chance):
    fact = chance.choice([each for each in worded(record) if each["object"].startswith("http://example.org/")])
    fact["subject"], fact["object"] = fact["object"], fact["subject"]


def drop_a_negation(record, chance):
    start, end = chance.choice(list(re.finditer(" not| only", record["text"]))).span()
    record["text"] = record["text"][:start] + record["text"][end:]


def add_a_claim(record, chance):
    record["text"] += chance.choice([" It is bankrupt.", " She won a prize.", " None of that is so."])


def add_a_fact(record, chance):
    record["facts"].append(chance.choice(record["facts"]) | {"predicate": "http://example.org/sued", "object": "Quill"})


def drop_a_fact(record, chance):
    record["facts"].remove(chance.choice([each for each in worded(record) if "#" not in each["predicate"]]))


@pytest.mark.parametrize("options", [{}, {"max_facts": 3}])
@pytest.mark.parametrize(
    "edit",
    [
        swap_values,
        swap_words,
        change_a_value,
        change_a_figure,
        change_a_name,
        reverse_a_fact,
        drop_a_negation,
        add_a_claim,
        add_a_fact,
        drop_a_fact,
    ],
)
def test_a_record_whose_text_and_facts_disagree_is_never_faithful(edit, options):
    chance, edited = random.Random(1), []
    for record in map(copy.deepcopy, records_of(**options) * 4):
        # A record may have nothing of the kind to choose from.
        with suppress(IndexError):
            edit(record, chance)
            edited.append(record)
    assert edited
    assert [each["text"] for each, faithful in zip(edited, verdicts(edited), strict=True) if faithful] == []
