"""What `say` writes for each construct of OWL, SWRL and SHACL, and for what cannot be read."""

import tomllib
from pathlib import Path

import pytest

import graphprose


def examples():
    for name in ("owl", "shacl"):
        for title, example in tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8")).items():
            yield pytest.param(example["turtle"], example["says"], id=f"{name}: {title}")


@pytest.mark.parametrize(("turtle", "expected"), list(examples()))
def test_construct(say, turtle, expected):
    assert say(turtle) == expected


def test_a_class_opens_with_its_definition(say):
    text = say(':Pet rdfs:comment "Kept at home" ; owl:unionOf ( :Cat :Dog ) .')
    assert text.startswith("A pet is anything that is a cat or a dog. ")


def test_a_class_that_is_disjoint_with_all_its_siblings_does_not_list_them(say):
    turtle = "".join(f":{each}Soup rdfs:subClassOf :Soup ." for each in ("Leek", "Pea", "Fish", "Bean", "Corn"))
    turtle += ":LeekSoup owl:disjointWith :PeaSoup, :FishSoup, :BeanSoup, :CornSoup ."
    assert "No leek soup belongs to any other class directly below soup." in say(turtle)
    assert "other class" not in say(turtle + ":BeetSoup rdfs:subClassOf :Soup .")


def test_a_shape_that_only_lists_alternatives_is_said_in_place(say):
    turtle = """:S sh:targetClass :Loan ; sh:property :Start . :Start sh:path :start ; sh:minCount 1 ; sh:node :When .
        :When rdfs:label "Some time" ; sh:or ( [ sh:datatype xsd:date ] [ sh:datatype xsd:gYear ] ) ."""
    assert say(turtle) == "A loan must have one or more starts, each given as a date or a year."


def test_a_shape_that_is_said_in_place_may_refer_to_itself(paragraphs):
    turtle = """:S sh:targetClass :Loan ; sh:property [ sh:path :part ; sh:node :Tree ] .
        :Tree sh:or ( [ sh:datatype xsd:date ] [ sh:property [ sh:path :branch ; sh:node :Tree ] ] ) ."""
    found = paragraphs(turtle)
    assert 'the shape "Tree"' in found[0].text
    assert not [each for paragraph in found for each in paragraph.skipped if "expression" in each.reason]


def test_a_triple_is_traced_to_its_own_words(paragraphs):
    [paragraph] = paragraphs(":Bike rdfs:subClassOf [ owl:onProperty :hasWheel ; owl:minCardinality 2 ] .")
    words = {said.fact.predicate.term[-8:]: paragraph.text[slice(*said.span)] for said in paragraph.facts}
    assert words == {"bClassOf": "at least two wheels", "Property": "wheels", "dinality": "at least two wheels"}


def chain(length, link):
    return ":A rdfs:subClassOf _:b0 ." + "".join(link.format(at, at + 1) for at in range(length))


UNREADABLE = {
    "a cycle": (":A rdfs:subClassOf _:b . _:b owl:complementOf _:b .", "a cyclic expression"),
    "a cyclic list": (":A owl:unionOf _:b . _:b rdf:first :B ; rdf:rest _:b .", "a cyclic expression"),
    "a cyclic shape": (":A sh:not _:b . _:b sh:not _:b .", "a cyclic expression"),
    "no property": (":A rdfs:subClassOf [ owl:someValuesFrom :B ] .", "a malformed expression"),
    "two fillers": (":A rdfs:subClassOf [ owl:onProperty :p ; owl:allValuesFrom :B, :C ] .", "a malformed expression"),
    "a bad count": (':A sh:property [ sh:path :p ; sh:minCount "few" ] .', "a malformed expression"),
    "no path": (":A sh:property [ sh:minCount 1 ] .", "a malformed expression"),
    "doubling": (
        chain(40, "_:b{0} owl:unionOf ( _:b{1} _:b{1} ) .") + "_:b40 owl:complementOf :B .",
        "an expression that repeats its parts too often",
    ),
}


@pytest.mark.parametrize(("turtle", "reason"), UNREADABLE.values(), ids=UNREADABLE)
def test_what_cannot_be_read_is_skipped_and_the_rest_is_said(paragraphs, turtle, reason):
    [paragraph] = paragraphs(turtle + " :A rdfs:subClassOf :Vessel .")
    assert paragraph.text == "A is a kind of vessel."
    assert {each.reason for each in paragraph.skipped} == {reason}


def test_a_node_that_is_no_expression_keeps_its_ordinary_facts(paragraphs):
    [paragraph] = paragraphs(':A owl:complementOf [ owl:onProperty :p ; :nickname "Bo" ] .')
    assert "Bo" in paragraph.text
    assert {each.fact.predicate.term.rpartition("#")[2] for each in paragraph.skipped} == {"complementOf", "onProperty"}


@pytest.mark.parametrize("length", [51, 2000])
def test_deeper_nesting_is_refused(paragraphs, length):
    with pytest.raises(graphprose.InputError, match=r"^input: .*org/A is nested more than 50 deep"):
        paragraphs(chain(length, "_:b{} owl:complementOf _:b{} ."))


def test_the_deepest_expression_allowed_is_said(paragraphs):
    link = "_:b{} owl:onProperty :eats ; owl:someValuesFrom _:b{} ."
    [paragraph] = paragraphs(chain(49, link) + "_:b49 owl:complementOf :Cat .")
    assert paragraph.text.count("eats") == 49
    assert not paragraph.skipped


def test_a_chunk_of_a_shape_names_its_subject(paragraphs):
    fields = "[ sh:path :borrower ; sh:minCount 1 ], [ sh:path :fee ; sh:maxCount 1 ]"
    chunks = paragraphs(f":S sh:targetClass :Loan ; sh:property {fields} .", max_chars=50)
    assert [each.text for each in chunks] == [
        "A loan must have at least one borrower.",
        "A loan may have at most one fee.",
    ]


def test_a_lexicon_words_a_property_in_an_axiom(say, tmp_path):
    lexicon = tmp_path / "own.toml"
    lexicon.write_text('format = 2\n[frames]\nhasKeeper = "{s} is looked after by {o}"\n')
    turtle = ":Panda rdfs:subClassOf [ owl:onProperty :hasKeeper ; owl:allValuesFrom :Expert ] ."
    assert say(turtle, lexicons=[lexicon]) == "Every panda is looked after only by experts."
