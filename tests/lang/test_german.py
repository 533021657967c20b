"""Facts in German: case, the place of the verb, agreement, and no gender that the data does not give."""

import pytest

import graphprose
from graphprose.facts import Description, Entity, Fact
from graphprose.grammar import GrammarEngine
from graphprose.readers.source import Source

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix dbo: <http://dbpedia.org/ontology/> . @prefix s: <http://schema.org/> .
"""
IDA = ':Ida a foaf:Person ; foaf:gender "female" ;'


def paragraphs(turtle, label="", **options):
    labelled = f':x rdfs:label "{label}"@de .' if label else ""
    return list(graphprose.say(Source.of(f"{PREFIXES}{turtle} . {labelled}", "turtle"), lang="de", **options))


def said(turtle, label="", **options):
    return " ".join(each.text for each in paragraphs(turtle, label, **options))


@pytest.mark.parametrize(
    ("turtle", "label", "text"),
    [
        (":Bo dbo:birthPlace :x", "Schweiz", "Bo wurde in der Schweiz geboren."),
        (":Bo dbo:birthPlace :x", "Iran", "Bo wurde im Iran geboren."),
        (":Bo dbo:birthPlace :x", "Philippinen", "Bo wurde auf den Philippinen geboren."),
        (":Bo dbo:birthPlace :x", "Darmstadt", "Bo wurde in Darmstadt geboren."),
        (":Bo dbo:birthPlace :United_States", "", "Bo wurde in den Vereinigten Staaten geboren."),
        (":Bo dbo:almaMater :x", "Freie Universität Berlin", "Bo studierte an der Freien Universität Berlin."),
        (":Bo dbo:almaMater :University_of_Leeds", "", "Bo studierte an der University of Leeds."),
        (":Bo dbo:award :x", "Deutscher Buchpreis", "Bo erhielt den Deutschen Buchpreis."),
        (":Bo s:memberOf :x", "Deutscher Alpenverein", "Bo ist Mitglied des Deutschen Alpenvereins."),
        (":Bo s:memberOf :Acme", "", "Bo ist Mitglied von Acme."),
        (":Bo dbo:notableWork :x", "Der Prozess", "Bo ist für „Der Prozess“ bekannt."),
        (":x dbo:populationTotal 17900000", "Niederlande", "Die Niederlande haben 17.900.000 Einwohner."),
        (":Tor dbo:areaTotal 12.5", "", "Tor hat eine Gesamtfläche von 12,5 Quadratmetern."),
        (":Tor dbo:floorCount 1", "", "Tor hat 1 Stockwerk."),
    ],
)
def test_a_name_or_an_amount_takes_its_case(turtle, label, text):
    assert said(turtle, label) == text


@pytest.mark.parametrize(
    ("date", "words"),
    [('"1950-05-03"^^xsd:date', "am 3. Mai 1950"), ('"1950-05"^^xsd:gYearMonth', "im Mai 1950"), ("1950", "1950")],
)
def test_time_comes_before_place_and_the_participle_last(date, words):
    assert said(f":Bo dbo:birthPlace :Oslo ; dbo:birthDate {date}") == f"Bo wurde {words} in Oslo geboren."


def test_dates_choose_the_tense():
    text = said(
        """:Bo s:worksFor :A {| s:startDate "2010-03-01"^^xsd:date |} ;
        s:worksFor :B {| s:startDate "2001"^^xsd:gYear ; s:endDate "2009"^^xsd:gYear |} ;
        s:worksFor :C {| s:startDate "2999"^^xsd:gYear |}"""
    )
    assert "arbeitet seit dem 1. März 2010 für A" in text
    assert "arbeitete von 2001 bis 2009 für B" in text
    assert "wird ab 2999 für C arbeiten" in text


@pytest.mark.parametrize(
    ("role", "feminine"),
    [
        ("Lehrer", "Lehrerin"),
        ("Zahnarzt", "Zahnärztin"),
        ("Biologe", "Biologin"),
        ("Fotograf", "Fotografin"),
        ("Kaufmann", "Kauffrau"),
        ("Abgeordneter", "Abgeordnete"),
        ("Lehrerin", "Lehrerin"),
    ],
)
def test_a_role_agrees_with_its_bearer(role, feminine):
    assert f"Ida ist {feminine}." in said(f"{IDA} dbo:occupation :x", role)


def test_an_adjective_agrees_with_the_role():
    assert "Ida ist eine dänische Lehrerin" in said(f"{IDA} dbo:occupation :x ; dbo:nationality :Denmark", "Lehrer")


def test_a_person_of_unknown_gender_gets_none():
    text = said(":Kim a foaf:Person ; dbo:occupation :x ; dbo:birthPlace :Oslo ; s:email 'k@example.org'", "Lehrer")
    assert text.startswith("Kim ist von Beruf Lehrer")
    assert not {"er", "sie", "es", "seine", "ihre"} & set(text.lower().split())


@pytest.mark.parametrize(
    ("noun", "words"),
    [
        ("Kriminalroman", "ein Kriminalroman"),
        ("Dauerläufer", "ein Dauerläufer"),
        ("Verfilmung", "eine Verfilmung"),
        ("Seltener Quorz", "vom Typ Seltener Quorz"),
        ("Quorz", "vom Typ Quorz"),
    ],
)
def test_a_noun_takes_an_article_only_if_its_gender_is_safe(noun, words):
    assert said(":Zed a :x", noun) == f"Zed ist {words}."


def test_a_relative_clause_agrees_and_ends_in_its_verb():
    facts = [("Bo", "birthPlace", "Bern"), ("Bern", "isPartOf", "Switzerland")]
    assert (
        GrammarEngine(lang="de").describe(Description("1", [Fact(*map(Entity, each)) for each in facts])).text
        == "Bo wurde in Bern geboren, das zur Schweiz gehört."
    )


def test_a_blank_node_is_declined():
    text = said(":Lamp :gizmo [ a :Wibble ; dbo:floorCount 3 ]")
    assert text == "Lamp hat als „gizmo“ einen Ort vom Typ „wibble“, der 3 Stockwerke hat."


@pytest.mark.parametrize(
    ("label", "value", "text"),
    [
        ("Schuhgröße", "44", "Bo hat die Schuhgröße 44."),
        ("Bevorzugtes Getränk", ":Tee", "Das bevorzugte Getränk von Bo ist Tee."),
        ("wohnt in", ":Bonn", "Bo wohnt in Bonn."),
        ("Quorz", ":Al", "Bo hat als Quorz Al."),
        ("gesponsert von", ":Al", "Bo wird von Al gesponsert."),
        ("quorzend mittels", ":Al", "Bo steht in der Beziehung „quorzend mittels“ zu Al."),
    ],
)
def test_an_unknown_predicate_is_worded_from_its_label(label, value, text):
    assert said(f":Bo :x {value}", label) == text


def test_a_lexicon_gives_its_own_frames(tmp_path):
    lexicon = tmp_path / "own.toml"
    lexicon.write_text(
        """format = 2
        [de.frames]
        joins = "{s} nimmt an {o} teil"
        guards = "{s} achtet auf+A {o}"
        mascotName = "das Wappentier von {s} ist {o}"
        """
    )
    text = said(":Bo :joins :x ; :guards :x ; :mascotName :Al", "Kalter Krieg", lexicons=[lexicon])
    assert "nimmt am Kalten Krieg teil" in text
    assert "achtet auf den Kalten Krieg" in text
    assert "as Wappentier von Bo ist Al" in text


@pytest.mark.parametrize(
    ("noun", "plural"),
    [
        ("Landeshauptstadt", "Landeshauptstädte"),
        ("Volkspartei", "Volksparteien"),
        ("Reiseziel", "Reiseziele"),
        ("Bezugszeitraum", "Bezugszeiträume"),
        ("Lieferant", "Lieferanten"),
        ("Beraterin", "Beraterinnen"),
    ],
)
def test_several_values_make_the_noun_plural(noun, plural):
    assert said(":Bo :x :Al, :Cy", noun) == f"Die {plural} von Bo sind Al und Cy."


def test_every_fact_has_its_span():
    [ida] = paragraphs(
        f'{IDA} dbo:birthPlace :x ; dbo:birthDate "1950-05-03"^^xsd:date ; dbo:spouse :Bo', "Niederlande"
    )
    spans = {ida.text[slice(*each.span)] for each in ida.facts}
    assert spans >= {"Niederlanden", "3. Mai 1950", "Bo"}


@pytest.mark.parametrize(
    ("turtle", "label", "words"),
    [
        (":Bo dbo:birthPlace :x", "Salomonen", "auf den Salomonen"),
        (":Bo s:memberOf :x", "Forschungs- und Prüfstelle Nord", "der Forschungs- und Prüfstelle Nord"),
        (":Bo dbo:deathPlace :Estadio_Azteca", "", "im Estadio Azteca"),
        (":x a s:Dataset", "Stadtgrenzen Bonn", "„Stadtgrenzen Bonn“ ist"),
        (":x dbo:populationTotal 5000 {| s:startDate 2013 |}", "Tor", "2013 hat Tor 5000"),
        (':Bo dbo:deathPlace :Oslo ; :status "Deceased"', "", "Bo starb in Oslo."),
    ],
)
def test_names_figures_and_deaths_read_as_german(turtle, label, words):
    assert words in said(turtle, label)


def test_a_term_has_each_link_once_and_its_editing_last():
    text = said(
        """@prefix k: <http://www.w3.org/2004/02/skos/core#> . :y k:narrower :x ; rdfs:label "Eisen"@de .
        :x a k:Concept ; k:broader :y ; s:dateModified "2019-12-15"^^xsd:date""",
        "Stahl",
        entities=["http://example.org/x"],
    )
    assert text.count("Eisen") == 1
    assert text.index("Eisen") < text.index("2019")


def test_a_long_title_is_said_once():
    title = "Stadtgrenzen und Ortsteile der Bundesstadt Bonn"
    text = said(
        """:x a s:Dataset ; s:publisher :Al ; s:keywords "a" ; s:license :L ; s:version "2" ; s:creator :Bo ;
        s:datePublished "2019-12-15"^^xsd:date ; s:url <http://example.org/u> ; s:identifier "7" ; s:about :Rhein ;
        s:email "a@example.org" ; s:isPartOf :Cy ; s:inLanguage "de" ; s:telephone "12" """,
        title,
    )
    assert text.count(title) == 1
    assert "Datensatz" in text.partition("Datensatz")[2]
