"""Several triples as one statement: by general rules, and by a lexicon's paths and sentences."""

import re
from pathlib import Path

import pytest

from graphprose import InputError

GUIDE = (Path(__file__).parents[2] / "docs" / "lexicon.md").read_text(encoding="utf-8")
ZOO = "@prefix zoo: <https://zoo.example/> . "


@pytest.fixture
def lexicon(tmp_path):
    def write(text):
        (tmp_path / "own.toml").write_text(text, encoding="utf-8")
        return tmp_path / "own.toml"

    return write


@pytest.fixture
def guide(lexicon):
    return lexicon(next(each for each in re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL) if "[sentences]" in each))


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (':Kit :note [ rdf:value "Fragile" ] .', 'Kit has the note "Fragile".'),
        (':Kit :identifiedBy [ a :Isbn ; rdf:value "0123" ] .', "Kit has the ISBN 0123."),
        (':Kit :property [ rdfs:label "colour" ; :value "red" ] .', "Kit's colour is red."),
        (':Kit :attribute [ :key "finish" ; :value "matt" ] .', "Kit's finish is matt."),
        (':Scan :area [ :display "Chest" ; :code "51" ; :system "BS" ] .', "Scan's area is chest (BS 51)."),
        (':Meter :timeseries [ :id "a1" ] .', "Meter's timeseries ID is a1."),
        (":Guide :contribution [ :agent :Ann ; :role :illustrator ] .", "Guide was illustrated by Ann."),
        (':Bo :employment [ :employer :Acme ; :until "2005" ] .', "Bo worked for Acme until 2005."),
        (":Guide :author [ :person :Zo ; :index 0 ], [ :person :Al ; :index 1 ] .", "Guide was written by Zo and Al."),
        (
            ':Kit :seal [ :method "A" ; :tag "T1" ], [ :method "B" ; :tag "T2" ] .',
            "Kit has two seals: one with the method A and the tag T1, and one with the method B and the tag T2.",
        ),
    ],
)
def test_general_rules_fold_a_node_that_no_lexicon_knows(say, turtle, text):
    assert say(turtle) == text


@pytest.mark.parametrize(
    "turtle",
    [
        ":Kit :review [ :author :Ann ] .",
        ":Kit :contribution [ :agent :Ann ] .",
        ":Kit :author [ :agent :Ann ; :negated true ] .",
    ],
)
def test_a_node_is_not_folded_into_something_that_it_does_not_say(say, turtle):
    assert not re.match(r"Kit( was written by|'s \w+ is) Ann", say(turtle))
    assert "Ann" in say(turtle)


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (':Kiki zoo:colour [ zoo:v "grey" ] .', "Kiki's colour is grey."),
        (":Kiki zoo:birth [ a zoo:Birth ; zoo:place :Oslo ] .", "Kiki was born in Oslo."),
        (
            ':w a zoo:Weighing ; zoo:animal :Kiki ; zoo:mass 31 ; zoo:day "2020-05-03"^^xsd:date .',
            "Kiki weighed 31 kilograms on 3 May 2020.",
        ),
        (":Kiki zoo:record [ a zoo:Weighing ; zoo:animal :Kiki ; zoo:mass 31 ] .", "Kiki weighed 31 kilograms."),
        (
            ":Log zoo:record [ a zoo:Weighing ; zoo:animal :Kiki ; zoo:mass 31 ; zoo:scale :Big ] .",
            "Kiki weighed 31 kilograms (scale: Big).",
        ),
        (':Kiki :age 3 ; zoo:audit [ a zoo:AuditRecord ; zoo:by [ :name "Al" ; :age 4 ] ] .', "Kiki's age is 3."),
    ],
)
def test_the_guides_patterns_do_what_it_says(paragraphs, guide, turtle, text):
    [paragraph] = paragraphs(ZOO + turtle, lexicons=guide)
    assert paragraph.text == text
    assert not [each for each in paragraph.skipped if each.reason.startswith("nothing else")]


def test_a_path_keeps_the_end_of_what_it_passes_through(say, lexicon):
    own = lexicon('format = 2\n[frames]\n"post/firm" = "{s} toils for {o}"')
    assert say(':Bo :post [ :firm :Acme ; :endDate "2001" ] .', lexicons=own) == "Bo toiled for Acme until 2001."


def test_a_sentence_need_not_open_with_its_subject(say, lexicon):
    own = lexicon('format = 2\n[sentences]\nSale = "On {day:date}, {buyer} bought {item}"')
    turtle = ':s a :Sale ; :day "2020-05-03" ; :buyer :Bo ; :item :Lamp, :Rug .'
    assert say(turtle, lexicons=own) == "On 3 May 2020, Bo bought Lamp and Rug."


def test_a_flag_has_both_its_wordings(say, lexicon):
    own = lexicon('[frames]\npassed = { yes = "{s} passed inspection", no = "{s} failed inspection" }')
    assert say(":A :passed true . :B :passed false .", lexicons=own) == "A passed inspection.\nB failed inspection."


def test_a_slash_is_part_of_a_name_in_format_1(say, lexicon):
    own = lexicon('format = 1\n[frames]\n"height/weight" = "{s} has the build {o}"')
    assert say(":Bo :heightWeight :Tall .", lexicons=own) == "Bo has the build Tall."


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('[sentences]\nSale = "{buyer} bought [{item}"', "come in pairs"),
        ('[sentences]\nSale = "{buyer} paid"', "needs a hole beside its subject"),
        ('[frames]\n"a/b*" = "{s} has {o}"', "cannot repeat"),
        ('[frames]\n"a/^b" = "{s} has {o}"', "backwards"),
        ('[frames]\nok = { yes = "{s} has {o}" }', "no {o}"),
        ('[means]\nok = "flying"', "no sense 'flying'"),
    ],
)
def test_a_bad_pattern_is_an_error_with_its_line(say, lexicon, entry, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as error:
        say(":Bo :likes :Al .", lexicons=lexicon(f"format = 2\n{entry}"))
    assert error.value.line == 3
