"""The property that names a thing is found in any vocabulary, and nothing else is taken for its name."""

import pytest

import graphprose
from graphprose.readers.source import Source

EX = "http://example.org/"
PREFIXES = f"""@prefix : <{EX}> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
"""


def said(turtle, **options):
    return {each.id.removeprefix(EX): each for each in graphprose.say(Source.of(PREFIXES + turtle, "trig"), **options)}


def as_object(facts, node=":x1", **options):
    return said(f":Zed :likes {node} . {node} {facts} .", **options)["Zed"].text


@pytest.mark.parametrize("staged", [False, True])
@pytest.mark.parametrize(
    ("facts", "name"),
    [
        ('a :Product ; :productName "Chai" ; :brandName "Leaf"', "Chai"),
        ('a :Supplier ; :companyName "Leaf Traders" ; :contactName "Al Wu" ; :contactTitle "Owner"', "Leaf Traders"),
        ('a :Medication ; :drugName "Zorbex"', "Zorbex"),
        (':station_name "Oslo Central" ; :platforms 19', "Oslo Central"),
        ('a :Task ; :title "Mend the roof"', "Mend the roof"),
        (':title [ :mainTitle "The Glass Orchard" ; :subtitle "A tale" ]', "The Glass Orchard"),
        (':hasName :n1 . :n1 :givenName "Ann" ; :familyName "Lee"', "Ann Lee"),
        (':name [ :given [ :value "Ann" ] ; :family [ :value "Lee" ] ]', "Ann Lee"),
        ('a :File ; :fileName "./src/main.c"', "main.c"),
        ('a :Product ; :productName "Tee"@de, "Tea"@en', "Tea"),
        ('a :Product ; rdfs:label "Chai" ; :productName "CHAI-20"', "Chai"),
    ],
)
def test_a_name_is_found(facts, name, staged):
    assert as_object(facts, staged=staged) == f"Zed likes {name}."


@pytest.mark.parametrize(
    "facts",
    [
        'a :Photo ; :fileName "Wrong"',
        'a :User ; :userName "Wrong"',
        'a :Order ; :shipName "Wrong"',
        'a :Order ; :productName "Wrong"',
        ':contactName "Wrong"',
        'a :Book ; :authorName "Wrong"',
        'a :Employee ; :title "Wrong" ; :companyName "Wrong"',
        ':title "Wrong Manager"',
        ':wineName "Wrong" ; :grapeName "Wrong too"',
    ],
)
def test_another_things_name_is_not_taken(facts):
    assert "Wrong" not in as_object(facts)


def test_an_iri_in_words_is_a_name_already():
    assert as_object(':boatName "Gull"', ":Ann_Lee") == "Zed likes Ann Lee."


@pytest.mark.parametrize("staged", [False, True])
def test_a_lexicon_gives_the_path_for_a_class_and_its_subclasses(tmp_path, staged):
    (lexicon := tmp_path / "my.toml").write_text('format = 2\n[names]\nVase = "tag/face/wording|code"\n')
    facts = 'a :Urn ; :code "V9" ; :tag [ :face [ :wording "Blue Heron" ] ] . :Urn rdfs:subClassOf :Vase'
    assert as_object(facts, lexicons=lexicon, staged=staged) == "Zed likes Blue Heron."
    assert "V9" in as_object(facts, lexicons=lexicon, staged=staged, exclude="wording")
    assert "Heron" not in as_object(facts.replace("a :Urn", "a :Pot"), lexicons=lexicon, staged=staged)


@pytest.mark.parametrize("staged", [False, True])
@pytest.mark.parametrize("excluded", ["productName", "title", "mainTitle"])
def test_an_excluded_value_names_nothing(excluded, staged):
    facts = 'a :Product ; :productName "Secret"' if excluded == "productName" else ':title [ :mainTitle "Secret" ]'
    paragraphs = said(f":Zed :likes :x1 . :x1 :size 3 ; {facts} .", exclude=excluded, staged=staged)
    assert "Secret" not in str([each.to_record() for each in paragraphs.values()])


def test_a_subject_with_only_such_a_name_gets_no_paragraph():
    assert list(said(':Zed :likes :x1, :x2 . :x1 :wineName "Rioja" . :x2 :title [ :mainTitle "Dune" ] .')) == ["Zed"]


def test_skos_xl_labels_are_not_things():
    paragraphs = said(""":c1 xl:prefLabel :l1, :l2 ; xl:altLabel :l3 ; :height 2 . :l2 xl:literalForm "orge"@fr .
        :l1 a xl:Label ; xl:literalForm "barley"@en ; :checkedBy :Al . :l3 xl:literalForm "barleycorn"@en .""")
    assert list(paragraphs) == ["c1"]
    text = paragraphs["c1"].text
    assert "barleycorn" in text
    assert not any(word in text for word in ("orge", "label", "Al "))
    assert f"{EX}Al" in str(paragraphs["c1"].to_record()["skipped"])
