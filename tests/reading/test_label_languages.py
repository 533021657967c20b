"""Labels follow the language of the text."""

import pytest

import graphprose
from graphprose.facts.labels import Label
from graphprose.readers.dispatch import Reading, describe
from graphprose.readers.labels import Labels
from graphprose.readers.source import Source


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ('"Vienna"@en, "Wien"@de, "Bécs"@hu, "Wean"@de-AT, "Wien?"', Label("Wien", "de", "Vienna")),
        ('"Vienna"@en-GB, "Wean"@de-AT, "Vindobona"@mul', Label("Wean", "de", "Vienna")),
        ('"Vienna"@en, "Vindobona"@mul', Label("Vindobona", "mul", "Vienna")),
        ('"Vienna"@en, "Vindobona"', Label("Vindobona", "", "Vienna")),
        ('"Bécs"@hu, "Vienna"@en', Label("Vienna", "en")),
        ('"Bécs"@hu', Label("Bécs", "hu")),
    ],
)
@pytest.mark.parametrize("place", ["graph", "file", "index"])
def test_the_order_of_languages(described, turtle, tmp_path, labels, expected, place):
    naming = " ".join(f":{term} rdfs:label {labels} ." for term in "xpC")
    files = [] if place == "graph" else [turtle(naming)]
    if place == "index":
        graphprose.labels(files, tmp_path / "index")
        files = [tmp_path / "index"]
    [description] = described(":a a :C ; :p :x . " + naming * (not files), labels=files, lang="de-CH")
    own, typing = description.facts
    assert [each.whole_label for each in (own.predicate, own.object, typing.object)] == [expected] * 3


def test_a_file_wins_only_with_a_label_that_fits_better(described):
    table = Source.of("id\tlabel\tlang\nhttp://example.org/x\tRom\tde\nhttp://example.org/y\tWean\tde\n", "tsv")
    graph = ':a :p :x, :y . :x rdfs:label "Rome"@en . :y rdfs:label "Wien"@de .'
    names = [fact.object.whole_label for fact in described(graph, labels=[table], lang="de")[0].facts]
    assert names == [Label("Rom", "de", "Rome"), Label("Wien", "de")]


def test_a_record_company_does_not_outrank_an_english_name(described):
    [description] = described(':a rdfs:label "Abbey Road"@en ; :label "Apple Records" .', lang="fr")
    assert description.subject.label == "Abbey Road"


def test_an_entry_is_named_in_the_language():
    entry = Source.of('{"triples": [["Bern", "country", "Switzerland"]]}', "jsonl")
    table = Source.of("Switzerland\tSuiza\tes\nSwitzerland\tSchweiz\tde\n", "tsv")
    [description] = describe(entry, Reading(labels=[table], lang="es"))
    assert description.facts[0].object.whole_label == Label("Suiza", "es")


def test_an_english_name_in_exclude_holds_in_any_language(described, turtle):
    labels = turtle(':p7 rdfs:label "salary"@en, "Gehalt"@de .')
    for name in ("salary", "Gehalt"):
        [description] = described(":a :p7 9 ; :age 3 .", labels=[labels], exclude=[name], lang="de")
        assert [fact.object.term for fact in description.facts] == ["3"]


def test_an_index_can_leave_languages_out(turtle, tmp_path):
    wd = "<http://www.wikidata.org/entity/Q901>"
    graphprose.labels(turtle(f'{wd} rdfs:label "Rome"@en, "Rom"@de, "Roma"@es .'), tmp_path / "index", lang="de")
    assert [Labels([tmp_path / "index"], lang=lang).text("Q901") for lang in ("en", "de", "es")] == [
        "Rome",
        "Rom",
        "Rome",
    ]
