"""The articles of names in French and Spanish, and English nouns that are put together from known parts."""

import pytest

import graphprose
from graphprose import Source

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix foaf: <http://xmlns.com/foaf/0.1/> . @prefix dbo: <http://dbpedia.org/ontology/> .
"""

# The facts, with `:x` for the labelled thing, and the words in French and in Spanish.
FOREIGN = {
    "an English head": (":Bo dbo:battle :x", "Invasion of Kelby", "à l'Invasion of", "en la Invasion of"),
    "a head that differs": (":Bo dbo:militaryBranch :x", "Kelby Army", "dans la Kelby Army", "en el Kelby Army"),
    "a head in the middle": (":Bo dbo:almaMater :x", "Bram University Kelby", "à la Bram", "en la Bram"),
    "a head that comes first": (":Tor dbo:ground :x", "Stadio Bram", "au Stadio Bram", "en el Stadio Bram"),
    "a compound": (":Tor dbo:owner :x", "Kelbyer Bauernverband", "au Kelbyer", "del Kelbyer"),
    "a town that ends like a park": (":Bo dbo:birthPlace :x", "Bram Park, Kansas", "à Bram Park", "en Bram Park"),
    "a company": (":Tor dbo:owner :x", "Bram Holm", "à Bram Holm", "de Bram Holm"),
    "a dish": (":x dbo:ingredient :Rice", "Kolak", "Le Kolak contient", "El Kolak contiene"),
    "a people": (":Tor dbo:ethnicGroup :x", "Kelby Canadians", "les Kelby Canadians", "los Kelby Canadians"),
    "a team in the plural": (":Bo dbo:formerTeam :x", "Kelby Falcons", "pour les Kelby", "en los Kelby"),
    "a team": (":Bo dbo:formerTeam :x", "Kelby", "pour Kelby", "en el Kelby"),
    "an award": (":Bo dbo:award :x", "Silver Oak", "la distinction Silver Oak", "la distinción Silver Oak"),
    "a car": (':x dbo:transmission "manual"', "Fiat Bram", "de la Fiat Bram", "del Fiat Bram"),
    "a style of music": (":Bo dbo:genre :x", "Swamp metal", "le swamp metal", "el swamp metal"),
}


def said(code, turtle, label, tag=""):
    graph = Source.of(f'{PREFIXES}{turtle} . :x rdfs:label "{label}"{tag and "@" + tag} .', "turtle")
    text = " ".join(each.text for each in graphprose.say(graph, lang=code))
    assert graphprose.check(graph, text, lang=code).faithful, text
    return text


@pytest.mark.parametrize(("turtle", "label", "french", "spanish"), FOREIGN.values(), ids=FOREIGN)
def test_a_foreign_name_takes_the_article_of_what_it_names(turtle, label, french, spanish):
    assert french in said("fr", turtle, label)
    assert spanish in said("es", turtle, label)


@pytest.mark.parametrize(
    ("code", "label", "words"),
    [
        ("fr", "Secrétariat d'État à la mer", "au Secrétariat"),
        ("fr", "Gestion des eaux", "à la Gestion"),
        ("fr", "Marie de Kelby", "à Marie de Kelby"),
        ("es", "Pacto de Kelby", "del Pacto"),
        ("es", "Pedro de Kelby", "de Pedro de Kelby"),
    ],
)
def test_a_name_that_opens_with_a_noun_takes_its_article(code, label, words):
    assert words in said(code, ":Tor dbo:owner :x", label, code)


def test_a_rock_is_no_style_of_music():
    assert "de tipo «igneous rock»" in said("es", ":Tor a :x", "igneous rock", "en")


def test_a_round_million_is_a_noun():
    assert "3\u202f000\u202f000 d'habitants" in said("fr", ":x dbo:populationTotal 3000000", "Tor")
    assert "3\u00a0000\u00a0000 de habitantes" in said("es", ":x dbo:populationTotal 3000000", "Tor")


def test_a_title_that_reads_as_prose_is_quoted():
    assert said("es", ":x dbo:author :Ann", "Un largo invierno", "es").startswith("«Un largo invierno»")


@pytest.mark.parametrize(
    ("label", "french", "spanish"),
    [
        ("public library", "une bibliothèque publique", "una biblioteca pública"),
        ("Swedish museum", "un musée suédois", "un museo sueco"),
        ("county of Portugal", "un comté du Portugal", "un condado de Portugal"),
    ],
)
def test_an_english_class_is_put_together_from_its_parts(label, french, spanish):
    assert f"est {french}." in said("fr", ":Tor a :x", label, "en")
    assert f"es {spanish}." in said("es", ":Tor a :x", label, "en")


@pytest.mark.parametrize(
    ("code", "identifier", "text"),
    [
        ("fr", "anneeCreation", "L'année de création de Tor est 7."),
        ("fr", "nombreEtages", "Le nombre d'étages de Tor est de 7."),
        ("fr", "roomCount", "Le nombre de salles de Tor est de 7."),
        ("es", "pumpCode", "El código de bomba de Tor es 7."),
        ("es", "numeroPlazas", "El número de plazas de Tor es de 7."),
    ],
)
def test_an_identifier_is_read_in_the_language(code, identifier, text):
    assert next(graphprose.say([("Tor", identifier, "7")], lang=code)).text == text
