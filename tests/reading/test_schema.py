"""An ontology informs the wording, whether it is in `--schema` or in the input."""

import pytest

import graphprose
from graphprose import InputError
from graphprose.readers.report import Report
from graphprose.readers.source import Source

EX = "http://example.org/"
PREFIXES = f"""@prefix : <{EX}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix dbo: <http://dbpedia.org/ontology/> . @prefix qudt: <http://qudt.org/schema/qudt/> .
@prefix schema: <https://schema.org/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""


def turtle(text):
    return Source.of(PREFIXES + text, "turtle")


def of_bo(source, **options):
    return next(each.text for each in graphprose.say(source, **options) if each.id == EX + "Bo")


@pytest.mark.parametrize(
    ("facts", "schema", "words"),
    [
        (":Bo :R17 :Al .", ':R17 rdfs:label "mentors" .', "Bo mentors Al."),
        (":Bo :origine :Oslo .", ":origine owl:equivalentProperty dbo:birthPlace .", "born in Oslo"),
        (":Bo :origine :Oslo .", "dbo:birthPlace owl:equivalentProperty :origine .", "born in Oslo"),
        (":Bo :R17 :Oslo .", ":R17 rdfs:subPropertyOf :R18 . :R18 rdfs:subPropertyOf dbo:birthPlace .", "born in"),
        (":Bo :R17 :Al .", ':R18 owl:inverseOf :R17 ; rdfs:label "has part" .', "part of Al"),
        (":Bo :span 12 .", ":span qudt:hasUnit <http://qudt.org/vocab/unit/M> .", "12 metres"),
        (":Bo :load 12 .", ':load schema:unitText "kilogram" .', "12 kilograms"),
        (":Bo :insured 1 .", ":insured rdfs:range xsd:boolean .", "Bo is insured."),
        (":Bo a :C12 ; :grade 7 .", ':C12 rdfs:label "kiln" .', "a kiln"),
        (":Bo :uses :x42 . :x42 a :C12 .", ':C12 rdfs:label "kiln" .', "kiln x42"),
        (":Bo a :Zorb ; :uses :Clay .", ":Zorb rdfs:subClassOf foaf:Person .", "who"),
        (":Bo a :Zorb ; :uses :Clay .", "foaf:Person owl:equivalentClass :Zorb .", "who"),
        (":Bo a :Zorb ; :uses :Clay .", ":uses rdfs:domain :C12 . :C12 rdfs:subClassOf foaf:Person .", "who"),
        (":Bo :likes [ :uses :Clay ] .", ":likes rdfs:range foaf:Person .", "who"),
    ],
)
def test_a_declaration_changes_the_text(facts, schema, words):
    assert words not in of_bo(turtle(facts))
    text = of_bo(turtle(facts), schemas=turtle(schema))
    assert words in text
    assert of_bo(turtle(facts + schema)) == text
    assert of_bo(turtle(facts + schema), staged=True) == text


def test_a_schema_is_not_said(run, tmp_path):
    (tmp_path / "in.ttl").write_text(PREFIXES + ":Bo :R17 :Al ; :R20 :Oslo .")
    (tmp_path / "one.ttl").write_text(PREFIXES + ':R17 rdfs:label "mentors" ; rdfs:comment "Gives advice to." .')
    (tmp_path / "two.ttl").write_text(PREFIXES + ":R20 rdfs:subPropertyOf dbo:birthPlace .")
    command = ["say", "in.ttl", "--schema", "one.ttl", "--schema", "two.ttl"]
    (text,) = run(*command).stdout.splitlines()
    assert "mentors Al" in text
    assert "born in Oslo" in text
    assert run(*command, "--staged", "--jobs", 2).stdout == text + "\n"
    assert run(*command, "-o", "one.ttl").returncode == 2


@pytest.mark.parametrize(
    "schema",
    [':R17 rdfs:label "salary" .', ":R17 rdfs:subPropertyOf :salary .", ":salary owl:equivalentProperty :R17 ."],
)
def test_an_exclusion_covers_what_the_schema_declares(schema):
    assert "900" not in of_bo(turtle(":Bo :R17 900 ; :grade 7 ."), schemas=turtle(schema), exclude="salary")


def test_a_schema_must_be_a_graph():
    with pytest.raises(InputError, match="cannot take a schema"):
        graphprose.say(turtle(""), schemas=Source.of('{"triples": [["a", "b", "c"]]}', "jsonl"))


@pytest.mark.parametrize("option", ["schemas", "labels"])
def test_skip_bad_goes_past_a_fault_in_a_file_of_names_and_counts_it(option, tmp_path):
    (file := tmp_path / "terms.ttl").write_text(PREFIXES + ':R9 rdfs:label oops .\n:R17 rdfs:label "mentors" .\n')
    facts = turtle(":Bo :R17 :Al .")
    with pytest.raises(InputError, match="skip_bad"):
        of_bo(facts, **{option: file})
    report = Report()
    assert of_bo(facts, skip_bad=True, report=report, **{option: file}) == "Bo mentors Al."
    assert report.faults.count == 1
