"""Whole French and Spanish sentences: notes that continue them, and words that must not mislead."""

import pytest

import graphprose
from graphprose import Source

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> . @prefix dbo: <http://dbpedia.org/ontology/> .
@prefix dct: <http://purl.org/dc/terms/> . @prefix s: <http://schema.org/> .
"""


def said(code, turtle):
    graph = Source.of(f"{PREFIXES}{turtle} .", "turtle")
    text = " ".join(each.text for each in graphprose.say(graph, lang=code))
    assert graphprose.check(graph, text, lang=code).faithful, text
    return text


@pytest.mark.parametrize(
    ("code", "note", "words"),
    [
        ("fr", "Une application de suivi.", "C'est une application de suivi."),
        ("fr", "Plateforme pour les éleveurs.", "C'est une plateforme pour les éleveurs."),
        ("fr", "Permet de suivre les troupeaux.", "Il permet de suivre les troupeaux."),
        ("fr", "La ferme qui le gère est à Kelby.", "«\u00a0La ferme qui le gère est à Kelby.\u00a0»"),
        ("fr", "L'outil calcule les doses.", "«\u00a0L'outil calcule les doses.\u00a0»"),
        ("fr", "L'administration cantonale de Kelby.", "C'est l'administration cantonale de Kelby."),
        ("es", "El parque abre de noche.", "dice: «El parque abre de noche"),
        ("es", "Plataforma para ganaderos.", "Es una plataforma para ganaderos."),
        ("es", "Permite seguir los rebaños.", "Permite seguir los rebaños."),
    ],
)
def test_a_note_continues_the_text_where_its_form_is_clear(code, note, words):
    assert words in said(code, f':Tor a s:Dataset ; dct:description "{note}"@{code}')


def test_a_spanish_full_stop_follows_the_quotation():
    text = said("es", ':Tor dct:description "A tool that keeps track of every herd on the farm."@en')
    assert text.endswith("on the farm».")


@pytest.mark.parametrize(("code", "possessives"), [("es", {"su", "sus"}), ("fr", {"son", "sa", "ses"})])
def test_no_possessive_follows_a_name_that_could_own_it(code, possessives):
    text = said(code, ":Arland dbo:nearestCity :Kelby ; dbo:areaCode 12")
    assert "12" in text
    assert possessives.isdisjoint(text.lower().split())


def test_two_clubs_are_told_in_one_tense():
    assert "ha jugado en el Barrow AFC y el Kelby" in said("es", ":Bo a foaf:Person ; dbo:club :Barrow_AFC, :Kelby")


def test_a_country_is_called_one_before_its_leader():
    graph = [("Bo", "birthPlace", "India"), ("India", "leader", "Ann")]
    assert "en Inde, pays dirigé par Ann" in next(graphprose.say(graph, lang="fr", together=True)).text


def test_an_email_address_has_no_scheme():
    assert said("fr", ":Bo foaf:mbox <mailto:bo@example.org>").endswith("est bo@example.org.")


def test_a_dish_puts_no_place_inside_another():
    assert "de Java et de Malaisie" in said(
        "fr", ":Kolak dbo:ingredient :Rice ; dbo:region :Java ; dbo:country :Malaysia"
    )


def test_a_plural_noun_of_a_frame_keeps_its_article():
    assert "relève des catégories" in said("fr", ":Tor dbo:category :Red, :Old")


def test_only_a_place_becomes_there():
    assert " y " not in said("fr", ":Tor dbo:dedicatedTo :Ann ; dbo:namedAfter :Ann")


@pytest.mark.parametrize(("code", "words"), [("fr", "à Kelby et y est morte"), ("es", "en Kelby y murió allí")])
def test_a_place_is_not_named_twice(code, words):
    assert words in said(
        code, ':Ida a foaf:Person ; foaf:gender "female" ; dbo:birthPlace :Kelby ; dbo:deathPlace :Kelby'
    )
