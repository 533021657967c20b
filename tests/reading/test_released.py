"""Files that users of the first release stored. It wrote the index, and its manual showed the lexicon."""

from pathlib import Path

import graphprose
from graphprose.facts.labels import Label
from graphprose.readers.labels import Labels

FOLDER = Path(__file__).with_name("released")


def test_a_label_index_of_format_1_opens_whole():
    labels = Labels([FOLDER / "labels.sqlite"])
    assert [labels.text(term) for term in ("Q901", "wd:Q902", "https://zoo.example/k1")] == [
        "Oslo",
        "Zürich",
        "Mira Holm",
    ]


def test_a_label_index_of_format_1_is_english():
    assert Labels([FOLDER / "labels.sqlite"], lang="de").get("Q902") == Label("Zürich", "en")


def test_every_entry_of_a_lexicon_of_format_1_is_used():
    (paragraph,) = graphprose.say(FOLDER / "zoo.ttl", lexicons=FOLDER / "zoo.toml", labels=FOLDER / "labels.sqlite")
    for words in (
        "flightless bird",
        "looked after by Mira Holm",
        "enclosure is",
        "hatched on 2 April 2019",
        "14 hands",
    ):
        assert words in paragraph.text
    assert [each.reason for each in paragraph.skipped] == ["an internal number"]
