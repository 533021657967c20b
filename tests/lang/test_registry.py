import pickle
import re
from pathlib import Path

import pytest

import graphprose
from graphprose.errors import UsageError
from graphprose.lang import codes, language


@pytest.mark.parametrize("code", ["de", "DE", "de-AT", "de_CH"])
def test_a_tag_finds_its_language(code):
    assert language(code) is language("de")
    assert language(code).code == "de"


def test_each_folder_is_a_language():
    assert codes() == ("de", "en", "es", "fr")


@pytest.mark.parametrize("code", ["xx", "", "../en", "__pycache__"])
def test_an_unknown_language_is_refused_with_the_choices(code):
    with pytest.raises(UsageError, match="de, en, es, fr"):
        language(code)


def test_a_missing_part_names_the_languages_that_have_it():
    with pytest.raises(UsageError, match=r"cannot inflect words in 'fr'\. Choose a language from .*en"):
        language("fr").morphology.plural("ville")


def test_a_language_in_use_can_be_sent_to_a_worker():
    assert language("en").morphology.plural("place of birth") == "places of birth"
    assert pickle.loads(pickle.dumps(language("en"))) is language("en")


@pytest.mark.parametrize("package", ["checking", "neural", "training", "wikidata"])
def test_the_guards_and_readers_name_no_language(package):
    files = (Path(graphprose.__file__).parent / package).rglob("*.py")
    naming = {file.name for file in files if re.search(r"graphprose\.lang\.en\b", file.read_text(encoding="utf-8"))}
    # The glossary reads the grammar's frames.
    assert naming <= {"glossary.py"}
