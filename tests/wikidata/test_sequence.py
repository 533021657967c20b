import json
from pathlib import Path

import pytest

import graphprose

EXAMPLES = Path(__file__).parents[2] / "examples" / "wikidata"
OBAMAS = "Barack Obama is married to Michelle Obama, who is a lawyer."


def sentence(terms):
    return graphprose.sequence(terms, labels=EXAMPLES / "labels.tsv", offline=True)


@pytest.mark.parametrize(
    "terms",
    [
        "Q76 P26 Q13133 P106 Q40348",
        "Barack Obama;spouse;Michelle Obama;occupation;lawyer;;",
        "q76, p26, q13133, p106, q40348",
        "wd:Q76 wdt:P26 https://www.wikidata.org/wiki/Q13133 P106 Q40348",
        "'Barack Obama' spouse \"Michelle Obama\" P106 lawyer",
        "Barack Obama | spouse | Q13133 | occupation | lawyer",
        ["Barack Obama", "spouse", "Michelle Obama", "occupation", "lawyer"],
    ],
)
def test_ids_and_labels_give_the_same_sentence(terms):
    paragraph = sentence(terms)
    assert paragraph.text == OBAMAS
    assert [paragraph.text[slice(*said.span)].removeprefix("a ") for said in paragraph.facts] == [
        "Michelle Obama",
        "lawyer",
    ]


@pytest.mark.parametrize(
    ("date", "words"),
    [
        ("1961-08-04", "on 4 August 1961"),
        ("+1961-08-04T00:00:00Z", "on 4 August 1961"),
        ("1961-08", "in August 1961"),
        ("1961", "in 1961"),
    ],
)
def test_a_date_is_a_value_and_the_walk_goes_on_from_the_thing_before_it(date, words):
    paragraph = sentence(["Q76", "P569", date, "P26", "Q13133"])
    assert f"born {words}" in paragraph.text
    assert paragraph.text.count(".") == 1
    assert {said.fact.subject.term for said in paragraph.facts} == {"Q76"}


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ("P31 Q5 Q76", "term 1, 'P31', is a property"),
        ("Q76 Q13133 P26", "term 2, 'Q13133', should be a property"),
        ("Q76 P26 Q13133 P106", "has no value"),
        ("Q76", "fewer than three"),
        ("spouse Ann Bob", "term 1, 'spouse', is a property"),
        ("Berlin inception XMLSchema#dateTime", "does not give it"),
    ],
)
def test_any_other_order_is_refused_with_the_reason(terms, why):
    with pytest.raises(graphprose.InputError, match=f'(?s){why}.*`engine="neural"`'):
        sentence(terms)


@pytest.mark.parametrize(
    "terms", ["Q76 P569 1961-13-04", "Q76 P569 0000", "Q76||P26", "Orwell P800 1984 P136 dystopia"]
)
def test_a_doubtful_term_is_refused(terms):
    with pytest.raises(graphprose.InputError):
        sentence(terms)


def test_only_unnamed_ids_go_to_the_api(wikibase, wd):
    wikibase.add(wd.item("Q901", "Oslo"), wd.item("P19", "place of birth"))
    assert graphprose.sequence("Bo | place of birth | Oslo", api=wikibase.url).text == "Bo was born in Oslo."
    assert not wikibase.requests
    assert graphprose.sequence("Q900 P19 Q901", api=wikibase.url, labels={"Q900": "Bo"}).text == "Bo was born in Oslo."
    assert [request["ids"] for request in wikibase.requests] == ["P19|Q901"]
    with pytest.raises(graphprose.InputError, match="Q777"):
        graphprose.sequence("Q777 P19 Q901", api=wikibase.url)


def test_a_file_gives_a_sentence_a_line_and_names_its_bad_lines(run, tmp_path):
    lines = ["Q76\tP26\tQ13133\tP106\tQ40348\t\t", "", "P26 Q76", '{"id": "x", "terms": ["Q76", "P106", "Q40348"]}']
    (tmp_path / "walks.txt").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    command = ["sequence", "walks.txt", "--labels", EXAMPLES / "labels.tsv", "--offline"]
    refused = run(*command)
    assert refused.returncode == 2
    assert "walks.txt, line 3" in refused.stderr
    records = map(json.loads, run(*command, "--skip-bad", "--format", "jsonl").stdout.splitlines())
    assert [(each["id"], each["text"]) for each in records] == [("1", OBAMAS), ("x", "Barack Obama is a lawyer.")]


def test_the_guide_shows_what_the_probes_give():
    guide = "".join(
        (EXAMPLES.parents[1] / "docs" / page).read_text("utf-8") for page in ("sequences.md", "wikidata.md")
    )
    paragraphs = list(graphprose.sequences(EXAMPLES / "sequences.txt", labels=EXAMPLES / "labels.tsv", offline=True))
    assert len(paragraphs) == 5
    for paragraph in [*paragraphs, *graphprose.say(EXAMPLES / "dump.json")]:
        assert paragraph.text in guide
