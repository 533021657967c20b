"""Organisation charts, authority records, and names that must neither lose a word nor say one twice."""

import pytest

import graphprose
from graphprose.facts import Description, Entity, Fact
from graphprose.grammar import GrammarEngine
from graphprose.readers.source import Source
from tests.lang.test_german import PREFIXES, said

MORE = """@prefix org: <http://www.w3.org/ns/org#> . @prefix v: <http://www.w3.org/2006/vcard/ns#> .
@prefix g: <https://d-nb.info/standards/elementset/gnd#> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
@prefix dct: <http://purl.org/dc/terms/> .
"""
RECORD = """<https://d-nb.info/gnd/900000001> a g:DifferentiatedPerson ; g:preferredNameForThePerson "Lind, Ida" ;
g:preferredNameEntityForThePerson [ g:forename "Ida" ; g:surname "Lind" ] ; g:variantNameForThePerson "Lindt, I." ;
g:gndIdentifier "900000001" ; g:oldAuthorityNumber "(DE-588a)1" ; g:geographicAreaCode :ch ;
g:biographicalOrHistoricalInformation "Malerin aus Bern"@de . :ch rdfs:label "Schweiz"@de .
<https://d-nb.info/gnd/900000001/about> dct:modified "2020-05-04"^^xsd:date"""
LANGUAGES = ["en", "de", "fr", "es"]


def told(turtle, lang):
    return " ".join(each.text for each in graphprose.say(Source.of(f"{PREFIXES}{MORE}{turtle} .", "turtle"), lang=lang))


def playing_for(title, lang):
    facts = [Fact(Entity("Bo"), Entity("club"), Entity(title))]
    return GrammarEngine(lang=lang).describe(Description("1", facts)).text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_bracket_that_names_a_division_stays(lang):
    for bracket in ("amateurs", "women", "women's football", "reserves", "youth", "B team", "under-21 team", "futsal"):
        assert f"FC Zork ({bracket})" in playing_for(f"FC_Zork_({bracket.replace(' ', '_')})", lang)
    for bracket in ("football_club", "youth_organisation", "women's_magazine"):
        assert "(" not in playing_for(f"FC_Zork_({bracket})", lang)


@pytest.mark.parametrize("title", ["Dr.", "Prof. Dr. med.", "Dipl.-Ing."])
def test_a_degree_is_no_job(title):
    assert said(f'{MORE}:Bo v:title "{title}"') == f"Bo trägt den Titel „{title}“"
    assert "job" not in told(f':Bo v:title "{title}"', "en")


def test_a_job_is_no_degree():
    assert "Titel" not in said(f'{MORE}:Bo v:title "Dr. Oetker Sales Lead"')


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (":Bo org:holds :p-17 . :p-17 a org:Post", "Bo hat die Stelle p-17 inne."),
        (":Bo org:holds :p-17, :p-18 . :p-17 a org:Post . :p-18 a org:Post", "Bo hat die Stellen p-17 und p-18 inne."),
        (':Bo dbo:almaMater :x . :x rdfs:label "Technische Hochschule Ulm"@en', "an der Technischen Hochschule Ulm."),
        (':Bo s:memberOf :x . :x rdfs:label "Zork Museum and Gardens"@en', "Mitglied des Zork Museum and Gardens."),
        (':Bo dbo:birthPlace :x . :x rdfs:label "Isla de Zork"@en', " der Isla de Zork geboren."),
        (':Bo dbo:birthPlace :x . :x rdfs:label "Isla Vista"@en', " in Isla Vista geboren."),
        (':Zork dbo:author :x . :x rdfs:label "Otto der Jüngere"@de', "von Otto dem Jüngeren geschrieben."),
        (':Zork foaf:depicts :x . :x rdfs:label "horse"@en', "zeigt ein Pferd."),
        (':Zork a :K . :K rdfs:label "Nachgeordnete Behörde"@de', "Zork ist eine nachgeordnete Behörde."),
    ],
)
def test_a_name_fits_its_sentence(turtle, text):
    assert text in said(MORE + turtle)


def test_a_name_that_opens_with_its_class_is_not_classed_again():
    text = said(f'{MORE}:x a :K ; org:purpose "Recht"@de . :K rdfs:label "Abteilung"@de', "Abteilung Zentrales")
    assert text == "Die Abteilung Zentrales hat die Aufgabe „Recht“."


def test_a_pronoun_does_not_follow_the_person_who_leads_its_thing():
    facts = ["Zork_University city Bern", "Zork_University dean Al", "Zork_University academicStaffSize 9"]
    description = Description("1", [Fact(*map(Entity, each.split())) for each in facts])
    assert "geleitet. Die Universität hat" in GrammarEngine(lang="de").describe(description).text


def test_an_authority_record_tells_of_its_person():
    text = told(RECORD, "de")
    for words in ("Ida Lind", "„Lindt, I.“", "der Schweiz zugeordnet", "GND-Nummer 900000001", "Eintrag 900000001"):
        assert words in text
    assert not any(words in text for words in ("Lind, Ida", "Vorname", "DE-588", "About"))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_authority_record_is_said_in_every_language(lang):
    text = told(RECORD, lang)
    assert "Ida Lind" in text
    assert "GND" in text


def test_a_point_loses_its_padding():
    wkt = '"Point ( +007.5 +046.9 )"^^<http://www.opengis.net/ont/geosparql#wktLiteral>'
    assert "46,9° N, 7,5° O" in said(f":Zork <http://www.opengis.net/ont/geosparql#asWKT> {wkt}")


def test_a_title_beside_the_german_one_has_its_language():
    assert "„The Mill“ (auf Englisch)" in said(f'{MORE}:x a s:Painting ; wdt:P1476 "The Mill"@en', "Die Mühle")
