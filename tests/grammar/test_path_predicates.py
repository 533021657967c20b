"""Freebase's paths and ConceptNet's relations."""

import pytest

import graphprose


def said(*triple, **options):
    return " ".join(paragraph.text for paragraph in graphprose.say([triple], **options))


@pytest.mark.parametrize(
    ("predicate", "expected"),
    [
        ("/people/person/place_of_birth", "Bo was born in Al."),
        ("http://rdf.freebase.com/ns/people.person.place_of_birth", "Bo was born in Al."),
        ("/wine/wine/wine_style", "Bo's style is Al."),
        ("/boats/ship/refitted_by", "Bo is refitted by Al."),
        # The last word alone would have the sense "was performed by".
        ("/radio/playlist/artist", "Bo's artist is Al."),
        ("/people/person/spouse_s./people/marriage/officiant", "Bo has a marriage whose officiant is Al."),
        ("/zoo/zoo/income./measurement_unit/dated_money_value/source", "Bo has an income whose source is Al."),
    ],
)
def test_a_path_is_read_by_its_parts(predicate, expected):
    assert said("Bo", predicate, "Al") == expected


def test_the_second_hop_of_a_marriage_names_no_spouse():
    union = "/people/person/spouse_s./people/marriage/type_of_union"
    assert said("Bo", union, "Civil union") == "Bo has been in a civil union."


def test_a_freebase_gender_gives_a_pronoun():
    triples = [("Bo", "/people/person/gender", "/m/02zsn"), ("Bo", "/people/person/religion", "Islam")]
    triples.append(("Bo", "/people/person/place_of_birth", "Oslo"))
    [paragraph] = graphprose.say(triples, labels={"/m/02zsn": "female organism"})
    assert " her " in paragraph.text.lower()
    assert said(*triples[0], labels={"/m/02zsn": "female organism"}) == "Bo is female."


@pytest.mark.parametrize("key", ["/wine/wine/wine_style", "Wine.style"])
def test_a_lexicon_names_a_predicate_as_the_graph_does(tmp_path, key):
    (tmp_path / "own.toml").write_text(f'format = 2\n[frames]\n"{key}" = "{{s}} tastes like {{o}}"', encoding="utf-8")
    assert said("Bo", key, "Al", lexicons=tmp_path / "own.toml") == "Bo tastes like Al."


@pytest.mark.parametrize(
    ("triple", "expected"),
    [
        (("/c/en/bread_knife/n", "/r/CapableOf", "/c/en/cut"), "Bread knife can cut."),
        (("/c/en/oak", "/r/IsA", "/c/en/tree"), "Oak is a tree."),
        (("/c/en/oak", "/r/SimilarTo", "/c/fr/orme"), "Oak is similar to orme (French)."),
    ],
)
def test_conceptnet(triple, expected):
    assert said(*triple) == expected
