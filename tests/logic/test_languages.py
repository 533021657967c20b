"""Axioms, shapes and reports in the languages other than English."""

import tomllib
from pathlib import Path

import pytest

import graphprose
from graphprose.lang.language import codes, language

HERE = Path(__file__).parent
TABLES = {
    code: tomllib.loads((language(code).folder / "logic.toml").read_text("utf-8")) for code in codes() if code != "en"
}
SPEAKING = [code for code in TABLES if language(code).has("realiser.py")]
EXAMPLES = [
    each for name in ("owl", "shacl") for each in tomllib.loads((HERE / f"{name}.toml").read_text("utf-8")).values()
]
EXPECTED = tomllib.loads((HERE / "works.toml").read_text("utf-8"))


@pytest.mark.parametrize("lang", TABLES)
def test_each_language_has_its_own_words_for_every_construct(lang):
    own, german = TABLES[lang], TABLES["de"]
    assert own.keys() == german.keys()
    for name in own.keys() - {"guide", "labels", "verbs", "modals"}:
        assert own[name].keys() == german[name].keys(), name
    for name in ("phrases", "constraints", "datatypes", "built_ins", "faults", "findings", "breach"):
        assert len(set(map(str, own[name].values()))) == len(own[name]), name


@pytest.mark.parametrize("lang", SPEAKING)
def test_every_construct_states_the_triples_that_it_does_in_english(paragraphs, lang):
    texts = set()
    for example in EXAMPLES:
        english, found = paragraphs(example["turtle"]), paragraphs(example["turtle"], lang=lang)
        assert sum(len(each.facts) for each in found) == sum(len(each.facts) for each in english), example
        texts.add(tuple(each.text for each in found))
    assert len(texts) == len({each["says"] for each in EXAMPLES})


@pytest.mark.parametrize("lang", EXPECTED)
def test_labels_become_nouns_and_verbs_and_other_terms_are_quoted(lang):
    assert [each.text for each in graphprose.say(HERE / "works.ttl", lang=lang) if each.text] == EXPECTED[lang]["says"]


@pytest.mark.parametrize("lang", EXPECTED)
def test_a_report(say, lang):
    def result(node, component, rest):
        kind = f"sh:sourceConstraintComponent sh:{component}ConstraintComponent"
        return f"[ sh:focusNode :{node} ; sh:resultPath :fee ; {kind} ; {rest} ]"

    results = [
        *(result(node, "MinCount", "sh:sourceShape [ sh:minCount 1 ]") for node in ("Ivy", "Oak")),
        result(
            "Elm", "MaxInclusive", "sh:value 12 ; sh:sourceShape [ sh:maxInclusive 10 ] ; sh:resultSeverity sh:Warning"
        ),
        result("Ash", "Pattern", 'sh:value "x"'),
    ]
    turtle = f"[] a sh:ValidationReport ; sh:conforms false ; sh:result {', '.join(results)} ."
    assert say(turtle, lang=lang) == EXPECTED[lang]["report"]


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("", "Aucun élément de type « Location » n'est de type « Car »."),
        (':Location rdfs:label "Location"@fr .', "Aucune location n'est de type « Car »."),
        (':Location rdfs:label "Lieu ou date"@fr .', "Aucun élément de type « Lieu ou date » n'est de type « Car »."),
    ],
)
def test_a_name_is_a_noun_only_where_it_cannot_mislead(say, labels, expected):
    assert say(f":Location owl:disjointWith :Car . {labels}", lang="fr").replace("\u00a0", " ") == expected


def test_a_lexicon_words_classes_and_properties(say, tmp_path):
    lexicon = tmp_path / "own.toml"
    lexicon.write_text('format = 2\n[de.classes]\nWorks = "Fabrik"\n[de.frames]\nmakes = "{s} stellt {o} her"\n')
    turtle = "[ owl:onProperty :makes ; owl:minCardinality 2 ] rdfs:subClassOf :Works ."
    text = say(turtle, lang="de", lexicons=[lexicon])
    assert text == "Jedes Element, das mindestens zwei Elemente herstellt, ist eine Fabrik."


def test_a_guide_has_its_headings_and_its_lists_in_the_language(tmp_path, header):
    turtle = ":S sh:targetClass :Loan ; sh:xone ( [ sh:class :Sale ] [ sh:class :Swap ] ) . :Ship a owl:Class ."
    (tmp_path / "o.ttl").write_text(header + turtle)
    assert graphprose.explain(tmp_path / "o.ttl", lang="de").text.splitlines()[1:] == [
        "- Ein Element vom Typ „Loan“ muss genau eine dieser Bedingungen erfüllen:",
        "  - es ist vom Typ „Sale“",
        "  - es ist vom Typ „Swap“",
        "",
        "Begriffe, die nur einen Namen haben:",
        "- Ship",
    ]
