"""German that says nothing twice: joined clauses, pronouns, notes, and frames from labels."""

import pytest

from graphprose.facts import Description, Entity, Fact
from graphprose.grammar import GrammarEngine
from tests.lang.test_german import IDA, paragraphs, said

SKOS = "@prefix k: <http://www.w3.org/2004/02/skos/core#> ."


@pytest.fixture(scope="module")
def told():
    engine = GrammarEngine(lang="de")

    def told(facts):
        triples = [Fact(*map(Entity, each.split())) for each in facts.split(";")]
        return engine.describe(Description("1", triples)).text

    return told


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Bo birthPlace Bern; Bern country Switzerland", "Bo wurde in Bern in der Schweiz geboren."),
        ("Bo birthPlace Bern; Bo deathPlace Bern", "Bo wurde in Bern geboren und starb dort."),
        ("Bo birthPlace Austin,_Texas", "Bo wurde in Austin (Texas) geboren."),
        ("Bo birthPlace Lyon,_France", "Bo wurde in Lyon (Frankreich) geboren."),
        ("Peru leaderName Al; Peru leaderName Cy", "An der Spitze Perus stehen Al und Cy."),
        ("Bo birthPlace Turkey; Turkey capital Ankara", "Bo wurde in der Türkei geboren, deren Hauptstadt Ankara ist."),
        ("Peru language Spanish_language", "In Peru wird Spanisch gesprochen."),
        (
            "Bo birthPlace Peru; Peru language Spanish_language",
            "Bo wurde in Peru geboren, wo Spanisch gesprochen wird.",
        ),
        ("Zork author Al; Zork illustrator Al", "Zork wurde von Al geschrieben und illustriert."),
        ("FC_Zork ground Bo_Arena", "Der FC Zork trägt seine Heimspiele in der Bo Arena aus."),
        ("Zork_Airport elevation -3", "Der Zork Airport liegt auf einer Höhe von -3."),
        (
            "Zork foundationPlace Bern; Zork headquarter Bern",
            "Zork wurde in Bern gegründet und hat dort seinen Hauptsitz.",
        ),
        ("Zork location Pune; Zork country India", "Zork befindet sich in Pune in Indien."),
    ],
)
def test_clauses_share_what_they_can(told, facts, text):
    assert told(facts) == text


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Spain leaderName Felipe_VI_of_Spain", "An der Spitze Spaniens steht Felipe VI. von Spanien."),
        ("India currency Indian_rupee", "Die Währung Indiens ist die indische Rupie."),
        ("Zork ingredient Raisin", "Zork enthält Rosinen."),
        ("Bo almaMater NWC", "Bo studierte an der Hochschule NWC."),
        ("A.C._Zork manager Al", "Der A.C. Zork wird von Al trainiert."),
        ("Zork_Quarterly publisher Al", "Zork Quarterly wird von Al herausgegeben."),
        ("Zork_Memorial established 1990", "Das Zork Memorial wurde 1990 errichtet."),
    ],
)
def test_words_suit_the_sort_of_thing(told, facts, text):
    assert told(facts) == text


def test_a_country_comes_back_as_a_noun_that_no_wrong_pronoun_follows(told):
    text = told("United_States leaderName Al; United_States capital Lima; United_States ethnicGroup Zorks")
    assert "Die Hauptstadt des Landes ist Lima." in text
    assert "ihre" not in text.lower()


def test_a_place_is_there_only_if_no_other_was_named(told):
    assert told("Peru leaderName Al; Peru language Spanish_language").endswith("Al. Dort wird Spanisch gesprochen.")
    assert told("Peru capital Lima; Peru language Spanish_language").endswith("In Peru wird Spanisch gesprochen.")


def test_a_title_takes_its_class_as_a_noun():
    text = said(':x a s:Dataset ; s:datePublished "2001"^^xsd:gYear', "Preise im Kanton")
    assert text == "Der Datensatz „Preise im Kanton“ wurde 2001 veröffentlicht."


def test_a_retirement_is_said_once(told):
    text = told('Bo status "Retired"; Bo dateOfRetirement "1969-09-01"')
    assert text == "Bo ging am 1. September 1969 in den Ruhestand."


def test_what_a_thing_has_keeps_its_possessive_after_another_name():
    text = said(":x a s:Museum ; s:owner :Acme ; foaf:homepage <http://example.org/h>", "Zork")
    assert text.endswith("Acme. Seine Website ist http://example.org/h.")


def test_a_term_has_a_noun_and_then_a_pronoun():
    text = said(
        f"""{SKOS} :x a k:Concept ; k:broader :y ; k:altLabel "Edelstahl"@de ; k:narrower :z, :w ; k:notation "7" .
        :y k:prefLabel "Stahl"@de""",
        "Stahl",
        entities=["http://example.org/x"],
    )
    assert text.startswith(
        "Der Begriff „Stahl“, auch bekannt als „Edelstahl“, fällt unter einen Begriff gleichen Namens"
    )
    assert text.endswith("Er hat die Notation 7.")


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ('"Enthält die Preise aller Betriebe."@de', "Er enthält die Preise aller Betriebe."),
        ('"Liste der Betriebe im Kanton"@de', "ist eine Liste der Betriebe im Kanton."),
        ('"Historische Daten der Seen."@de', "Er enthält historische Daten der Seen."),
        ('"Der Kanton erfasst jeden Betrieb."@de', ". Der Kanton erfasst jeden Betrieb."),
        ('"Ein Hund am Strand."@de', "Beschreibung lautet: „Ein Hund am Strand.“"),
        ('"Wir erfassen jeden Betrieb."@de', "Beschreibung lautet: „Wir erfassen jeden Betrieb.“"),
        ('"All the farms of the canton."@en', "Beschreibung lautet auf Englisch: „All the farms of the canton.“"),
    ],
)
def test_a_note_continues_the_text_only_where_that_is_safe(note, words):
    assert said(f":x a s:Dataset ; s:description {note}", "Zork").endswith(words)


@pytest.mark.parametrize(
    ("label", "value", "text"),
    [
        ("wird betrieben von", ":Al", "Bo wird von Al betrieben."),
        ("Gegründet von", ":Al", "Bo wurde von Al gegründet."),
        ("zuständig für", ":Al", "Bo ist für Al zuständig."),
        ("basiert auf", ":Switzerland", "Bo basiert auf der Schweiz."),
        ("verweist auf", ":Switzerland", "Bo verweist auf die Schweiz."),
        ("nimmt teil an", ":Al", "Bo nimmt an Al teil."),
        ("nutzt Werkzeug", ":Al", "Bo nutzt Al als Werkzeug."),
        ("ist Vorlage von", ":Switzerland", "Bo ist Vorlage der Schweiz."),
        ("geprüft am", '"2001-05-03"^^xsd:date', "Bo wurde am 3. Mai 2001 geprüft."),
        ("ist verkäuflich", "false", "Bo ist nicht verkäuflich."),
    ],
)
def test_a_label_that_is_no_noun_becomes_a_clause(label, value, text):
    assert said(f":Bo :x {value}", label) == text


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (":Bo :gehoertZu :Al", "Bo gehört zu Al."),
        (":Bo :monitors :Al", "Bo überwacht Al."),
        (":Bo :shoeSize 44", "Die Schuhgröße von Bo beträgt 44."),
        (":Zork a :SoftwareCompany", "Zork ist ein Softwareunternehmen."),
        (":Zork a :ProvinceOfSpain", "Zork ist eine Provinz in Spanien."),
        (":Zork a :PowerPlant", "Zork ist vom Typ „power plant“."),
    ],
)
def test_an_identifier_is_put_together_from_known_words(turtle, text):
    assert said(turtle) == text


def test_kin_are_named_by_a_known_gender_only():
    assert "Schwester von Bo" in said(f"{IDA} s:sibling :Bo")
    assert "Geschwisterteil von Bo" in said(":Kim a foaf:Person ; s:sibling :Bo")


def test_words_that_stand_for_a_name_have_its_span():
    [ida] = paragraphs(f"{IDA} dbo:birthPlace :Bern ; dbo:deathPlace :Bern")
    assert {"Bern", "dort"} <= {ida.text[slice(*each.span)] for each in ida.facts}
