"""Lexicon files: the user's own wording."""

import re
from pathlib import Path

import pytest

from graphprose import InputError

GUIDE = Path(__file__).parents[2] / "docs" / "lexicon.md"


@pytest.fixture
def lexicon(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "own.toml").write_bytes(text.encode(encoding))
        return tmp_path / "own.toml"

    return write


def test_the_guides_example_does_what_it_says(say, lexicon):
    own = lexicon(re.search(r"```toml\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)[1])
    turtle = """@prefix zoo: <https://zoo.example/> .
    :Kiki a zoo:Ratite ; zoo:keeper :Bo ; :hatchedOn "2019-05-03"^^xsd:date ; zoo:rowNumber 7 ; :height "9"^^zoo:hh ."""
    assert say(turtle, lexicons=own) == (
        "Kiki is a flightless bird with a height of 9 hands. It hatched on 3 May 2019 and is looked after by Bo."
    )


def test_a_users_frame_wins_and_is_inflected(say, lexicon):
    own = lexicon('[frames]\r\nspouse = "{s} shares a life with {o}"\r\n', encoding="utf-8-sig")
    assert say(":Bo dbo:spouse :Al .", lexicons=own) == "Bo shares a life with Al."
    assert (
        say(":Bo dbo:spouse :Al ; dbo:deathYear 1990 .", lexicons=own) == "Bo shared a life with Al and died in 1990."
    )


def test_a_variant_can_ask_for_certain_objects(say, lexicon):
    own = lexicon(
        """[frames]\nrole = [{ says = "{s} chairs the board as {o}", only = "^Chair" }, "{s} is cast as {o}"]"""
    )
    assert say(":Al :role :Chair . :Bo :role :Hamlet .", lexicons=own) == (
        "Al chairs the board as Chair.\nBo is cast as Hamlet."
    )


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('[frames]\nkeeper = "someone keeps {o}"', "needs {s} once"),
        ('[frames]\nkeeper = "{s} is kept by {o:human}"', "'human' is no kind or slot"),
        ('[frames]\nkeeper = "{s} is kept by {keeper}"', "braces may hold only s or o"),
        ('[frames]\nkeeper = "someone keeps {s} for {o}"', "a frame starts with"),
        ('[frames]\nkeeper = { says = "{s} keeps {o}", plural = "x" }', "plural"),
        ('[frames]\nkeeper = { says = "{s} keeps {o}", only = "(" }', "unterminated"),
        ("[frames]\nkeeper = 3", "Expected"),
        ('[frames]\n"zoo:keeper" = "{s} keeps {o}"', "the prefix 'zoo'"),
        ('\n[frames.animals]\nkeeper = "{s} keeps {o}"', "topics"),
        ('[classes]\nEmu = { kind = "bird" }', "bird"),
        ('\nkeeper = "{s} keeps {o}"', "not a section"),
        ("[frames]\nkeeper = {s} keeps {o}", "not TOML"),
        ("\nformat = 3", "upgrade graphprose"),
    ],
)
def test_a_bad_entry_is_an_error_with_its_line(say, lexicon, entry, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as error:
        say(":Bo :likes :Al .", lexicons=lexicon(entry))
    assert error.value.line == 2
    assert error.value.source.endswith("own.toml")


def test_a_variant_for_a_class_goes_before_the_others(say, lexicon):
    own = lexicon("""[frames]
    home = [{ says = "{s} nests in {o}", of = "Bird|Wasp" }, "{s} lives in {o}"]
    ring = { says = "{s} wears {o}", of = "Bird", bookkeeping = "a note for keepers" }""")
    turtle = ":Kiki a :Bird ; :home :Oslo ; :ring :Blue . :Rex :home :Oslo ; :ring :Blue ."
    assert say(turtle, lexicons=own) == "Kiki is a bird that nests in Oslo.\nRex lives in Oslo. Rex's ring is Blue."
    assert "wears Blue" in say(turtle, lexicons=own, say_all=True)


@pytest.mark.parametrize(
    ("duty", "expected"),
    [
        (":task :Feeding", "Kiki is fed by Bo."),
        (":task :Feeding ; :state :Done", "Kiki is fed by Bo."),
        (":task :Feeding ; :state :Planned", "Kiki is assigned to Bo (state: Planned; task: Feeding)."),
        (":task :Washing", "Kiki is assigned to Bo (task: Washing)."),
    ],
)
def test_the_node_on_the_way_chooses_what_a_path_means(say, lexicon, duty, expected):
    own = lexicon("""format = 2
    [frames]
    "duty/person" = [{ says = "{s} is fed by {o}", given = { task = "Feeding", state = "Done|" } },
        "{s} is assigned to {o}"]
    """)
    assert say(f":Kiki :duty [ :person :Bo ; {duty} ] .", lexicons=own) == expected
