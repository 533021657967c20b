"""French and Spanish for predicates that no vocabulary knows, and for names that would break a sentence."""

import pytest

import graphprose
from graphprose import Source

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix s: <http://schema.org/> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> .
"""
DAY = '"1971-03-02"^^xsd:date'


def said(code, turtle):
    graph = Source.of(f"{PREFIXES}{turtle} .", "turtle")
    text = " ".join(each.text for each in graphprose.say(graph, lang=code))
    assert graphprose.check(graph, text, lang=code).faithful, text
    return text.replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("label", "value", "words"),
    [
        ("est ou a été détenu par", ":Kelby", "Tor est ou a été détenue par Kelby"),
        ("a ou a eu pour siège", ":Kelby", "Tor a ou a eu pour siège Kelby"),
        ("est ou a été l’annexe de", ":Kelby", "Tor est ou a été l’annexe de Kelby"),
        ("dessert ou a desservi", ":Kelby", "Tor dessert ou a desservi Kelby"),
        ("école a pour commune", ":Kelby", "commune de l'École Tor est Kelby"),
        ("occupé à partir de", DAY, "Tor a été occupée à partir du 2 mars 1971"),
        ("occupé jusqu’à", DAY, "Tor a été occupée jusqu'au 2 mars 1971"),
        ("vu en", DAY, "» le 2 mars 1971"),
    ],
)
def test_a_french_label_becomes_a_clause(label, value, words):
    assert words in said("fr", f':t rdfs:label "École Tor"@fr ; :p7 {value} . :p7 rdfs:label "{label}"@fr')


def test_both_verbs_of_a_label_agree():
    graph = ':t rdfs:label "Archives de Tor"@fr ; :p7 :Kelby . :p7 rdfs:label "est ou a été détenu par"@fr'
    assert "sont ou ont été détenues par Kelby" in said("fr", graph)


@pytest.mark.parametrize(
    ("code", "fact", "words"),
    [
        ("es", ":isInDistrict :Kelby", "Tor está en el distrito de Kelby."),
        ("fr", ":isInNeighborhood :Kelby", "Tor se trouve dans le quartier de Kelby."),
        ("es", ":hasElevator false", "Tor no tiene ascensor."),
        ("fr", ":hasElevator true", "Tor a un ascenseur."),
        ("es", "s:isAccessibleForFree false", "Tor no es de acceso gratuito."),
        ("es", ":isInCounty :Kelby_County", "Tor está en el Kelby County."),
        ("fr", ":hasChildren true", "Tor a des enfants."),
        ("fr", ":hasElectricity true", "Tor a de l'électricité."),
        ("es", ":isPublic false", "Tor no es de carácter público."),
        ("es", ":monitors :Kelby", "Tor supervisa Kelby."),
        ("fr", ":monitors :Kelby", "Tor surveille Kelby."),
        ("es", ':id_park "A7"', "El identificador de parque de Tor es A7."),
        ("es", "a :Park ; :isInDistrict :Kelby", "Tor es un parque que está en el distrito de Kelby."),
    ],
)
def test_an_english_identifier_is_translated(code, fact, words):
    assert said(code, f":Tor {fact}") == words


@pytest.mark.parametrize(("code", "verb"), [("en", "download"), ("es", "descarg"), ("fr", "télécharg")])
def test_only_the_content_of_a_media_object_is_a_download(code, verb):
    assert verb not in said(code, ":Yoga :contentURL <http://example.com/yoga>")
    assert verb in said(code, ":Yoga s:contentUrl <http://example.com/yoga.mp4>")


@pytest.mark.parametrize("code", ["en", "fr"])
def test_a_name_is_not_given_again_as_an_identifier_or_with_another_ordinal(code):
    graph = (
        ':t rdfs:label "3e Corps" ; skos:altLabel "3ème Corps" ; crm:P1_is_identified_by "3e Corps" ; s:email "a@b.fr"'
    )
    assert said(code, graph).count("Corps") == 1


def test_a_heading_with_full_stops_is_quoted():
    graph = ':t rdfs:label "Arland. Bureau des ponts"@fr ; s:email "a@b.fr"'
    assert "« Arland. Bureau des ponts »" in said("fr", graph)


def test_a_title_has_the_gender_of_its_article():
    graph = ':t a s:Book ; rdfs:label "La Maison Tor"@fr ; s:numberOfPages 90 ; s:author :Bo ; s:datePublished 1990'
    assert "Il " not in (text := said("fr", graph))
    assert "Elle " in text


@pytest.mark.parametrize(
    ("name", "words"), [("Isla Alta de Kelby", "la Isla Alta"), ("Kelby Art Collections", "las Kelby Art")]
)
def test_a_foreign_name_takes_the_article_of_its_head(name, words):
    assert words in said("es", f':Tor :owns :x . :x rdfs:label "{name}"@en')


def test_one_is_not_inside_a_french_country():
    assert said("fr", ":Tor :containedIn :Chile") == "Tor se trouve au Chili."
