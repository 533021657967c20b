import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from graphprose.lang import language
from graphprose.lang.en.morphology import VERBS, Tense, inflect, parts_of_speech, plural, singular, third_person

NOUNS = """
quiz/quizzes shaman/shamans German/Germans chairman/chairmen defenseman/defensemen person/people crisis/crises
virus/viruses cache/caches alias/aliases topic/topics menu/menus base/bases tax/taxes leaf/leaves movie/movies
nursery/nurseries opera/operas tuba/tubas criterion/criteria API/APIs"""
VERB_FORMS = """
quiz/quizzes/quizzed embed/embeds/embedded undertake/undertakes/undertook veto/vetoes/vetoed cache/caches/cached
install/installs/installed label/labels/labelled singe/singes/singed broadcast/broadcasts/broadcast
palliate/palliates/palliated upregulate/upregulates/upregulated"""


@pytest.mark.parametrize(("one", "many"), [row.split("/") for row in NOUNS.split()])
def test_plurals(one, many):
    assert plural(f"old {one} of Rome") == f"old {many} of Rome"
    assert singular(one) == one


@pytest.mark.parametrize(("one", "many"), [row.split("/") for row in NOUNS.split() if "defense" not in row])
def test_singulars(one, many):
    assert singular(many) == one
    assert plural(many) == many


@pytest.mark.parametrize("noun", ["series", "timeseries", "time series", "subspecies", "physics", "sheep", "data"])
def test_some_nouns_have_one_form(noun):
    assert singular(noun) == plural(noun) == noun


@pytest.mark.parametrize(("base", "present", "past"), [row.split("/") for row in VERB_FORMS.split()])
def test_a_verb_goes_from_any_tense_to_any_other(base, present, past):
    assert inflect(present, Tense.PAST, False) == past
    assert inflect(present, Tense.PRESENT, True) == base
    assert inflect(past, Tense.FUTURE, False) == f"will {base}"
    assert inflect(past, Tense.ONGOING, False) == present


def test_each_common_verb_keeps_its_past_through_the_present():
    for base in VERBS:
        past = inflect(third_person(base), Tense.PAST, False)
        assert inflect(inflect(past, Tense.ONGOING, False), Tense.PAST, False) == past


def test_an_american_past_finds_its_verb():
    assert inflect("labeled", Tense.FUTURE, False) == "will label"


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("palliates", "verb"),
        ("embodies", "verb"),
        ("lacks", "verb"),
        ("supersedes", "verb"),
        ("taken", "verb"),
        ("supplies", "noun verb"),
        ("Children", "noun"),
        ("thing", "noun"),
        ("bigger", "adjective"),
        ("quickly", "adverb"),
        ("zzzs", ""),
        ("", ""),
    ],
)
def test_parts_of_speech(word, parts):
    assert parts_of_speech(word) == set(parts.split())


@pytest.mark.skipif(not Path("/usr/share/wordnet").is_dir(), reason="needs Debian's package wordnet-base")
def test_the_table_of_usage_is_what_its_script_writes(tmp_path):
    script = Path(__file__).parents[2] / "tools" / "write_usage.py"
    subprocess.run([sys.executable, script, "/usr/share/wordnet", tmp_path], check=True)
    assert (tmp_path / "usage.txt").read_text() == (language("en").folder / "dictionary" / "usage.txt").read_text()


@pytest.mark.skipif(not find_spec("lemminflect"), reason='needs: pip install ".[dev]"')
def test_the_dictionary_is_what_its_script_writes(tmp_path):
    subprocess.run([sys.executable, Path(__file__).parents[2] / "tools" / "write_dictionary.py", tmp_path], check=True)
    for name in ("exceptions.toml", "parts_of_speech.txt"):
        assert (tmp_path / name).read_text() == (language("en").folder / "dictionary" / name).read_text()
