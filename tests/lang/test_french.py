"""Facts in French: agreement, elision, contraction, the prepositions of places, and no invented gender."""

import re

import pytest

import graphprose
from graphprose.readers.source import Source

PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
@prefix dbo: <http://dbpedia.org/ontology/> . @prefix s: <http://schema.org/> .
"""
IDA = ':Ida a foaf:Person ; foaf:gender "female" ;'
BO = ':Bo a foaf:Person ; foaf:gender "male" ;'


def source(turtle, label=""):
    labelled = f':x rdfs:label "{label}"@fr .' if label else ""
    return Source.of(f"{PREFIXES}{turtle} . {labelled}", "turtle")


def said(turtle, label=""):
    """Without the sentence that states a gender."""
    text = " ".join(each.text for each in graphprose.say(source(turtle, label), lang="fr"))
    return re.sub(r"\. \w+ est de sexe \w+", "", text)


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("Lyon", "à Lyon"),
        ("France", "en France"),
        ("Portugal", "au Portugal"),
        ("Iran", "en Iran"),
        ("Pays-Bas", "aux Pays-Bas"),
        ("Cuba", "à Cuba"),
        ("Le Havre", "au Havre"),
        ("La Rochelle", "à La Rochelle"),
        ("Bretagne", "en Bretagne"),
        ("Calvados", "dans le Calvados"),
        ("comté de Kerry", "dans le comté de Kerry"),
        ("château de Blois", "au château de Blois"),
    ],
)
def test_a_place_takes_its_own_preposition(place, words):
    assert said(f"{IDA} dbo:birthPlace :x", place) == f"Ida est née {words}."


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Ormeau", "d'Ormeau"),
        ("Hachette", "de Hachette"),
        ("Yamaha", "de Yamaha"),
        ("Académie de Lyon", "de l'Académie de Lyon"),
        ("Parti de le Test", "du Parti de le Test"),
        ("hôpital de Nancy", "de l'hôpital de Nancy"),
        ("hameau de Vaux", "du hameau de Vaux"),
        ("Nations unies", "des Nations unies"),
    ],
)
def test_our_words_elide_and_contract_and_the_datas_do_not(name, words):
    assert said(f"{BO} s:memberOf :x", name) == f"Bo est membre {words}."


@pytest.mark.parametrize(
    ("label", "feminine", "masculine"),
    [
        ("acteur", "actrice", "acteur"),
        ("chanteur lyrique", "chanteuse lyrique", "chanteur lyrique"),
        ("conseiller municipal", "conseillère municipale", "conseiller municipal"),
        ("joueur ou joueuse de tennis", "joueuse de tennis", "joueur de tennis"),
        ("chimiste", "chimiste", "chimiste"),
    ],
)
def test_a_role_agrees_with_its_bearer(label, feminine, masculine):
    assert said(f"{IDA} dbo:occupation :x", label) == f"Ida est {feminine}."
    assert said(f"{BO} dbo:occupation :x", label) == f"Bo est {masculine}."


def test_a_person_of_unknown_gender_is_given_none():
    text = said(
        ":Kim a foaf:Person ; dbo:birthPlace :Oslo ; dbo:deathPlace :Lima ; dbo:spouse :Sam ; dbo:child :Jo ;"
        " dbo:influencedBy :Max ; dbo:nationality :Norway"
    )
    assert all(name in text for name in ("Oslo", "Lima", "Sam", "Jo", "Max", "norvégienne"))
    assert not re.search(r"\b([Ii]l|[Ee]lle|née?|morte?|mariée?|influencée?|père|mère)\b", text)


@pytest.mark.parametrize(
    ("turtle", "label", "text"),
    [
        (":x dbo:populationTotal 17900000", "Pays-Bas", "Les Pays-Bas comptent 17\u202f900\u202f000 habitants."),
        (":x dbo:capital :Rome", "Italie", "L'Italie a pour capitale Rome."),
        (":x dbo:leader :Bo", "Espagne", "L'Espagne est dirigée par Bo."),
        (":Tor dbo:areaTotal 1.5", "", "Tor a une superficie totale de 1,5 mètre carré."),
        (":Tor dbo:country :Chile", "", "Tor est du Chili."),
        (":Tor dbo:floorCount 1", "", "Tor compte 1 étage."),
        (':Tor dbo:motto "Toujours prêt"@fr', "", "La devise de Tor est «\u00a0Toujours prêt\u00a0»."),
        (f'{IDA} dbo:birthDate "1815-12-01"^^xsd:date', "", "Ida est née le 1er décembre 1815."),
        (f"{IDA} dbo:birthPlace :London", "", "Ida est née à Londres."),
        (":Tor a dbo:City ; dbo:country :Chile", "", "Tor est une ville située au Chili."),
        (":Tarte dbo:ingredient :x", "farine", "La tarte contient de la farine."),
        (":Bo :x 44", "pointure", "La pointure de Bo est 44."),
        (":Bo :x :Sam", "travaille avec", "Bo travaille avec Sam."),
        (":Tor :x :Sam", "Sous la tutelle de", "Tor est sous la tutelle de Sam."),
        (":Tor :x true", "est accessible aux vélos", "Tor est accessible aux vélos."),
        (":Tor :x false", "gratuit", "Tor n'est pas gratuit."),
    ],
)
def test_a_sentence_is_french(turtle, label, text):
    assert said(turtle, label) == text


def test_a_noun_of_unknown_gender_takes_no_article():
    assert said(":Tor a :x", "zorglub") == "Tor est de type zorglub."


def test_the_checker_accepts_the_text():
    graph = source(f"{IDA} dbo:birthPlace :x ; dbo:deathPlace :London ; dbo:nationality :Peru", "Le Havre")
    text = " ".join(each.text for each in graphprose.say(graph, lang="fr"))
    assert "au Havre" in text
    assert graphprose.check(graph, text, lang="fr").faithful


def test_a_lexicon_may_elide_as_french_does(tmp_path):
    lexicon = tmp_path / "lexicon.toml"
    lexicon.write_text(
        'format = 2\n[fr.frames]\nwib = "l\'âge de {s} est {o}"\nwob = "{s} s\'occupe de {o}"\n', "utf-8"
    )
    paragraphs = graphprose.say(source(":Tor :wib 4 . :x :wob :Ana", "Pays-Bas"), lang="fr", lexicons=[lexicon])
    assert [each.text for each in paragraphs] == ["L'âge de Tor est 4.", "Les Pays-Bas s'occupent d'Ana."]


def test_a_true_value_that_would_need_a_gender_is_not_denied():
    text = said(":Kim a foaf:Person ; :x true", "vacciné")
    assert text.endswith("a pour valeur de «\u00a0vacciné\u00a0» «\u00a0oui\u00a0».")


@pytest.mark.parametrize(
    ("turtle", "label", "text"),
    [
        (":Kim a foaf:Person ; dbo:occupation :x", "chanteur d'opéra", "Kim est chanteur ou chanteuse d'opéra."),
        (":Kim a foaf:Person ; dbo:occupation :x", "chimiste", "Kim est chimiste."),
        (':Kim a foaf:Person ; dbo:background "solo singer"', "", "Kim est artiste solo."),
        (":Tor :x :Anne_Dary", "directeur", "Tor est sous la direction d'Anne Dary."),
        (":Tor :x :Anne_Dary", "trésorier", "Tor a Anne Dary au poste de trésorier."),
        (":Tor dbo:dean :Anne_Dary", "", "Tor a Anne Dary au poste de doyen."),
    ],
)
def test_a_role_gives_nobody_a_gender(turtle, label, text):
    assert said(turtle, label) == text


@pytest.mark.parametrize(
    ("turtle", "label", "text"),
    [
        (":Tor :x :Sam", "est contenu dans", "Tor est contenu dans Sam."),
        (":Tor :x :Sam", "est fourni par", "Tor est fourni par Sam."),
        (":Tor :x :Sam", "a accès à", "Tor a accès à Sam."),
        (":Tor :x :Sam", "utilise un service", "Tor utilise Sam comme service."),
        (":Tor dbo:twinTown :x", "Le Cap", "Tor est jumelé avec Le Cap."),
        (":x a s:Dataset", "Registre UID", "Le Registre UID est un jeu de données."),
        (":Tor a :x", "Données personnelles", "Tor relève des données personnelles."),
    ],
)
def test_a_label_keeps_its_part_of_speech(turtle, label, text):
    assert said(turtle, label) == text
