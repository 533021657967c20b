"""Spanish grammar, as a user of `say` meets it."""

import pytest

import graphprose
from graphprose import Source

PREFIXES = """
@prefix : <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix dbo: <http://dbpedia.org/ontology/> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix schema: <https://schema.org/> .
"""
IDA = ':Ida a foaf:Person ; foaf:gender "female" ; '


def said(turtle):
    return " ".join(each.text for each in graphprose.say(Source.of(PREFIXES + turtle, "turtle"), lang="es"))


def named(term, label):
    return f':{term} rdfs:label "{label}"@es . '


CASES = {
    "y before i": (":Guía a schema:Book ; dbo:author :Bo, :Isabel .", "Bo e Isabel"),
    "y before hie": (":Guía a schema:Book ; dbo:author :Bo, :Hierro .", "Bo y Hierro"),
    "del": (named("m", "Museo de Kelby") + ":Bo dbo:owner :m .", "propiedad del Museo de Kelby"),
    "al": (named("m", "Museo de Kelby") + ":Bo dbo:cityServed :m .", "servicio al Museo de Kelby"),
    "a name keeps its own article": (named("s", "El Salvador") + ":Bo dbo:owner :s .", "de El Salvador"),
    "a country with an article": (":Bo dbo:birthPlace :India .", "nació en la India"),
    "a country with none": (":Bo dbo:birthPlace :Germany .", "nació en Alemania"),
    "el before a stressed a": (named("p", "área de cultivo") + ":Kelby :p 7 .", "El área de cultivo de Kelby"),
    "a feminine role": (IDA + "dbo:occupation :t . " + named("t", "escritor"), "es escritora"),
    "an irregular feminine": (IDA + "dbo:occupation :t . " + named("t", "actor de teatro"), "es actriz de teatro"),
    "a participle agrees": (IDA + "dbo:spouse :Sam .", "está casada con Sam"),
    "a participle agrees with a class": (":Faro a schema:Movie ; dbo:director :Ann .", "fue dirigida por Ann"),
    "the personal a": (IDA + "foaf:knows :Sam .", "conoce a Sam"),
    "a date": (IDA + 'dbo:birthDate "1950-05-03"^^xsd:date .', "nació el 3 de mayo de 1950"),
    "a date typed in English": (':Bo dbo:birthDate "May 3, 1950" .', "nació el 3 de mayo de 1950"),
    "a number": (":Kelby dbo:populationTotal 285273 .", "285\u00a0273 habitantes"),
    "one of a kind": (":Acme dbo:numberOfEmployees 1 .", "1 empleado."),
    "quotation marks": (':Acme dbo:motto "Siempre más"@es .', "«Siempre más»"),
    "a language takes its article": (":Kelby dbo:officialLanguage :German_language .", "es el alemán"),
    "a verb label": (named("p", "desemboca en") + ":Arga :p :Ebro .", "Arga desemboca en el Ebro"),
    "an identifier that is a verb": (":Bo :perteneceA :Acme .", "Bo pertenece a Acme"),
    "an identifier with no accents": (":Bo :numeroVisitantes 7 .", "El número de visitantes de Bo es"),
    "a label loses its capital": (named("M", "Museo") + ":Bo a :M .", "es un museo"),
    "a vehicle takes el": (":Audi_A1 a dbo:Automobile ; dbo:manufacturer :Audi .", "El Audi A1"),
    "a club takes el": (":Bo dbo:owner :FC_Kelby .", "propiedad del FC Kelby"),
    "de before an amount": (':Faro dbo:engine "1.2 litres" .', "es de 1,2 l"),
    "a plural after the copula": (":Netherlands schema:memberOf :Acme .", "son miembros de Acme"),
    "a noun that stays singular": (":Netherlands dbo:owner :Acme .", "son propiedad de Acme"),
    "a scheme takes its article": (named("t", "Tesauro de Kelby") + ":Bo skos:inScheme :t .", "en el Tesauro de Kelby"),
    "a broader concept": (":Seda skos:broader :Tejido .", "se enmarca en «Tejido»"),
}


@pytest.mark.parametrize(("turtle", "words"), CASES.values(), ids=CASES)
def test_grammar(turtle, words):
    assert words in said(turtle)


def test_the_dead_are_summed_up_in_the_preterite_and_described_in_the_imperfect():
    text = said(
        IDA + 'dbo:occupation :t ; dbo:deathDate "1990"^^xsd:gYear ; foaf:nick "Idita" . ' + named("t", "poeta")
    )
    assert "fue poeta" in text
    assert "apodo era Idita" in text


def test_no_gender_is_invented():
    assert said(":Kim a foaf:Person ; dbo:spouse :Sam .") == "Kim tiene como cónyuge a Sam."
    assert said(":Faro dbo:director :Ann .") == "Ann dirigió Faro."
    assert "es escritor o escritora" in said(":Kim a foaf:Person ; dbo:occupation :t . " + named("t", "escritor"))
    assert said(":Kelby dbo:mayor :Ann .") == "La alcaldía de Kelby está a cargo de Ann."


def test_a_subject_is_dropped_only_after_a_clause_of_its_own():
    facts = [("Kelby", "capital", "Brenna"), ("Kelby", "populationTotal", "9"), ("Kelby", "currency", "Euro")]
    text = next(graphprose.say(facts, lang="es")).text
    assert "Brenna. Tiene" not in text
    assert "Brenna y tiene" not in text
    life = [("Bo", each, "Oslo") for each in ("birthPlace", "residence", "almaMater", "employer", "deathPlace")]
    assert next(graphprose.say(life, lang="es")).text.count("Bo") == 1


def test_a_relative_clause_agrees_with_what_is_owned():
    facts = [("Bo", "birthPlace", "Kelby"), ("Kelby", "capital", "Brenna")]
    assert next(graphprose.say(facts, lang="es", together=True)).text == "Bo nació en Kelby, cuya capital es Brenna."


@pytest.mark.parametrize("turtle", [turtle for turtle, _ in CASES.values()], ids=CASES)
def test_the_checker_accepts_the_text(turtle):
    assert graphprose.check(Source.of(PREFIXES + turtle, "turtle"), said(turtle), lang="es").faithful


@pytest.mark.parametrize("heading", ["nombre", "nom", "Name"])
@pytest.mark.parametrize("keys", [("", "", ""), ("id,", "1,", "2,")])
def test_a_column_of_names_is_no_class(tmp_path, heading, keys):
    table = tmp_path / "datos.csv"
    table.write_text("{}{heading},ciudad\n{}Ana Ruiz,Madrid\n{}Luis Gil,Lima\n".format(*keys, heading=heading))
    assert next(graphprose.say(table, lang="es")).text == "La ciudad de Ana Ruiz es Madrid."
