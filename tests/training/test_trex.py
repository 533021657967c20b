import json
import re

import pytest

pytest.importorskip("ijson")

import graphprose
from graphprose.training.trex.filtering import Thresholds

WD, DATE = "http://www.wikidata.org/entity/", "XMLSchema#dateTime"
LOOSE = {"min_count": 1, "min_ratio": 0, "subsample": 0}


def link(text, words, uri, annotator="Linker", slip=0):
    start = text.index(words) + slip
    return {"uri": uri, "boundaries": [start, start + len(words)], "surfaceform": words, "annotator": annotator}


def document(topic, title, text, *links):
    bounds = [list(found.span()) for found in re.finditer(r"\S[^.]*\.", text)]
    entities = [link(text, *each) for each in links]
    return {
        "docid": topic,
        "uri": WD + topic,
        "title": title,
        "text": text,
        "entities": entities,
        "triples": [],
        "sentences_boundaries": bounds,
    }


MILL = document(
    "Q1",
    "Ash Mill",
    "Ash Mill stands in the county of Wold. It was built in 1801 by Eve Roe.",
    ("Ash Mill", WD + "Q1"),
    ("county of Wold", WD + "Q2"),
    ("Wold", WD + "Q3"),
    ("Wold. It was", WD + "Q9", "Linker", 400),
    ("It", WD + "Q1", "Simple_Coreference"),
    ("built", "http://www.wikidata.org/prop/direct/P571"),
    ("1801", "1801-01-01T00:00:00Z^^http://www.w3.org/2001/XMLSchema#dateTime"),
    ("Eve Roe", WD + "Q4"),
)


@pytest.fixture
def build(tmp_path):
    def build(*contents, labels=(), **limits):
        files = [tmp_path / f"{number}.json" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
        summary = graphprose.trex_corpus(
            files, tmp_path / "out", thresholds=Thresholds(**LOOSE | limits), labels=labels
        )
        lines = ((split, (tmp_path / "out" / f"{split}.jsonl").read_text("utf-8")) for split in summary.written)
        rows = [json.loads(line) | {"split": split} for split, text in lines for line in text.splitlines()]
        return sorted(rows, key=lambda row: int(row["id"])), summary.steps

    return build


def many(count):
    """Each document has its own mill, and all share one county."""
    return [
        document(
            f"Q{n}",
            "",
            f"Mill {n} stands in Wold.",
            (f"Mill {n}", WD + f"Q{n}"),
            ("stands in", "P131"),
            ("Wold", WD + "Q3"),
        )
        for n in range(10, 10 + count)
    ]


def test_each_step_of_preprocessing(build, tmp_path):
    (first, second), steps = build([MILL], labels={"Q2": "Wold County"})

    assert (first["ids"], first["labels"], first["surface"]) == (
        ["Q1", "Q2"],
        ["Ash Mill", "Wold County"],
        ["Ash Mill", "county of Wold"],
    )
    assert second["text"] == "Ash Mill was built in 1801 by Eve Roe."
    assert (second["ids"], second["labels"]) == (["Q1", "P571", DATE, "Q4"], ["Ash Mill", "inception", DATE, "Eve Roe"])
    assert steps["links that overlap a longer one"] == steps["links not found in the text"] == 1
    assert json.loads((tmp_path / "out" / "report.json").read_text())["steps"] == steps
    assert "pronouns replaced" in (tmp_path / "out" / "report.svg").read_text()


def test_a_link_across_sentences_is_dropped(build):
    text = "Bo Ek saw Ash Mill at St. Ives with Al Ek and Di Ek."
    links = [(words, WD + f"Q{at}") for at, words in enumerate(["Bo Ek", "Ash Mill", "St. Ives", "Al Ek", "Di Ek"], 1)]

    rows, steps = build([document("Q1", "", text, *links)])

    assert [row["ids"] for row in rows] == [["Q1", "Q2"], ["Q4", "Q5"]]
    assert steps["links across a sentence boundary"] == 1


@pytest.mark.parametrize(
    ("limits", "step"),
    [({"min_links": 3}, "too few links"), ({"min_tokens": 10}, "too few tokens"), ({"min_ratio": 0.58}, "thinly")],
)
def test_each_sentence_filter(build, limits, step):
    rows, steps = build([MILL], **limits)

    assert [row["text"][:12] for row in rows] == ["Ash Mill was"]
    assert [count for name, count in steps.items() if step in name] == [1]


def test_rare_ids_are_dropped_and_common_ones_thinned_in_train_alone(build):
    assert {tuple(row["ids"]) for row in build(many(60), min_count=50)[0]} == {("P131", "Q3")}

    rows, _ = build(many(800), subsample=200, min_links=1)
    train = [row for row in rows if row["split"] == "train"]
    assert sum("Q3" in row["ids"] for row in train) / len(train) == pytest.approx((200 / 800) ** 0.5, abs=0.06)
    assert all(len(row["ids"]) == 3 for row in rows if row["split"] != "train")
    assert len(train) / len(rows) == pytest.approx(0.8, abs=0.05)


def test_no_document_or_sentence_is_in_two_splits(build):
    documents = [{**MILL, "uri": WD + f"Q{n}", "text": MILL["text"]} for n in range(100, 130)]
    assert len(build(documents)[0]) == 2

    later = [{**each, "text": each["text"].replace(".", "!!").replace("Wold!!", "Wold too.")} for each in many(40)]
    later = [{**each, "sentences_boundaries": [[0, len(each["text"])]]} for each in later]
    rows, _ = build(many(40), later)
    assert len(rows) == 80
    assert len({(row["document"], row["split"]) for row in rows}) == 40


def test_rebel_has_its_offsets_repaired_and_its_property_put_between(build):
    text = "Ash Mill stands in Wold. Eve Roe built it."
    mill, wold = link(text, "Ash Mill", "Q1"), link(text, "Wold", "Q3", slip=2)
    triple = {"subject": mill, "predicate": {"uri": "P131", "boundaries": None, "surfaceform": "in"}, "object": wold}

    [row], steps = build(
        {"docid": "7", "uri": "Q1", "title": "Ash Mill", "text": text, "entities": [wold, mill], "triples": [triple]}
    )

    assert (row["ids"], row["text"], steps["offsets repaired"]) == (["Q1", "P131", "Q3"], "Ash Mill stands in Wold.", 1)


def test_fewrel_is_joined_up_and_takes_its_names_from_the_file_beside_it(build):
    tokens = ["Eve", "Roe", "'s", "mill", "(", '"', "Ash", '"', ")", "is", "well", "-", "known", "."]
    sentences = {"P9127": [{"tokens": tokens, "h": ["ash", "Q1", [[6]]], "t": ["eve roe", "Q4", [[0, 1]]]}]}

    [row], _ = build(sentences, {"P9127": ["owned by", "a description"]})

    assert (row["text"], row["labels"]) == ('Eve Roe\'s mill ("Ash") is well-known.', ["Eve Roe", "owned by", "Ash"])


def test_tekgen_has_its_accents_repaired_and_its_dates_found(build):
    given = {
        "sub_label": "Café Roe",
        "rel_label": "inception",
        "obj_label": "01 January 1998",
        "sub": "Q1",
        "rel": "P571",
    }
    lines = [
        {**given, "obj": None, "sent": sentence} for sentence in ("CafÃ© Roe opened in 1998.", "It opened in 1998.")
    ]

    [row], steps = build("\ufeff" + "\r\n\r\n".join(map(json.dumps, lines)))

    assert (row["text"], row["surface"]) == ("Café Roe opened in 1998.", ["Café Roe", "inception", "1998"])
    assert steps["links not found in the text"] == steps["garbled sentences repaired"] == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[{"text": "a"', "not JSON"),
        ('[{"text": 1}]', "record 1"),
        ("a,b,c", "line 1"),
        (json.dumps([MILL]), "--min-count 1"),
    ],
)
def test_bad_input_is_a_clear_error_that_keeps_the_old_corpus(build, run, tmp_path, content, cause):
    build(many(3))
    before = {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()}
    (tmp_path / "bad.json").write_text(content)

    done = run("corpus", "trex", "bad.json", "-o", "out")

    assert done.returncode == 2
    assert cause in done.stderr
    assert {file.name: file.read_bytes() for file in (tmp_path / "out").iterdir()} == before


def test_someone_elses_splits_are_not_written_over(build, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "train.jsonl").write_text("mine")
    with pytest.raises(graphprose.UsageError, match="did not write"):
        build([MILL])
