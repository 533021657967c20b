import bz2
import gzip
import json
import random

import pytest

import graphprose
from graphprose.readers.report import Report
from graphprose.readers.source import Source


@pytest.fixture
def entities(wd):
    return [wd.item("Q900", 'Bo "{" Li', P19="Q901"), wd.item("Q901", "Oslo", P1082=wd.amount("+5200"))]


def texts(content, **options):
    return [paragraph.text for paragraph in graphprose.say(Source.of(content), **options)]


LAYOUTS = {
    "lines": lambda each: "\n".join(map(json.dumps, each)),
    "lines cut from a dump": lambda each: "".join(json.dumps(entity) + ",\n" for entity in each),
    "array on one line": json.dumps,
    "array with brackets beside its entities": lambda each: "[" + ",\n".join(map(json.dumps, each)) + "]",
    "indented array": lambda each: json.dumps(each, indent=2),
    "indented entities": lambda each: "\n".join(json.dumps(entity, indent=1) for entity in each),
    "wrapped": lambda each: json.dumps({"entities": {entity["id"]: entity for entity in each}, "success": 1}),
    "wrapped and indented": lambda each: json.dumps({"entities": {entity["id"]: entity for entity in each}}, indent=4),
    "sorted keys": lambda each: "\n".join(json.dumps(entity, sort_keys=True) for entity in each),
}
SAVINGS = {
    "plain": str.encode,
    "windows": lambda text: (text + "\n\n").replace("\n", "\r\n").encode("utf-8-sig"),
    "gzip": lambda text: gzip.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_says_what_a_dump_does(wd, entities, layout, saving):
    expected = texts(wd.dump(*entities))
    assert "born in Oslo" in expected[0]
    assert texts(SAVINGS[saving](LAYOUTS[layout](entities))) == expected


def test_empty_maps_may_be_lists(wd):
    entity = wd.item("Q900", "Bo", P569=wd.year(1950)) | {"descriptions": [], "aliases": [], "sitelinks": []}
    entity["claims"]["P569"][0]["qualifiers"] = []
    assert texts(wd.dump(entity, {"id": "Q901", "labels": [], "claims": []})) == ["Bo was born in 1950."]


def test_labels_come_from_any_file_of_the_input_before_the_label_files(wd, entities):
    files = [Source.of(json.dumps(entity)) for entity in entities]
    assert "born in Oslo" in next(graphprose.say(files, labels={"Q901": "Christiania"})).text


def test_standard_input_is_read_twice(run, wd, entities):
    assert "born in Oslo" in run("say", "-", stdin=wd.dump(*entities)).stdout


def test_lexemes_are_counted(wd, entities):
    report = Report()
    lexeme = {"type": "lexeme", "id": "L7", "lemmas": {}, "claims": {}}
    assert len(texts(wd.dump(lexeme, *entities), report=report)) == 2
    assert report.lexemes == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda line: line[:60], "truncated|malformed"),
        (lambda line: line.replace('"normal"', '"best"'), "rank"),
        (lambda line: line.replace("+1950-00", "soon"), "Q902, P569: 'soon"),
        (lambda line: line.replace('"id": "Q902", ', ""), 'no "id"'),
        (lambda line: line.replace('"datavalue"', '"data"'), "no datavalue"),
        (lambda line: "<html>", "malformed"),
        (lambda line: '{"id": "Q902", "missing": ""}', "missing"),
    ],
)
def test_a_bad_entity_is_an_error_with_its_line_or_is_counted(wd, entities, damage, cause):
    lines = wd.dump(*entities).splitlines()
    lines.insert(2, damage(json.dumps(wd.item("Q902", "Al", P569=wd.year(1950)))) + ",")
    with pytest.raises(graphprose.InputError, match=f"line 3: .*({cause})"):
        texts("\n".join(lines))
    report = Report()
    assert texts("\n".join(lines), skip_bad=True, report=report) == texts(wd.dump(*entities))
    assert report.faults.count == 1


@pytest.mark.parametrize("indent", [None, 2])
def test_no_cut_goes_unnoticed(wd, entities, indent):
    whole = json.dumps(entities, indent=2) if indent else wd.dump(*entities).strip()
    for cut in [len(whole) - 1, len(whole) - 2, *random.Random(4).sample(range(100, len(whole)), 25)]:
        with pytest.raises(graphprose.InputError, match=r"line \d+"):
            texts(whole[:cut], format="wikidata")
        report = Report()
        texts(whole[:cut], format="wikidata", skip_bad=True, report=report)
        assert report.faults.count == 1


def test_a_truncated_archive_keeps_its_whole_entities(run, tmp_path, wd):
    words = random.Random(1)
    packed = gzip.compress(
        wd.dump(*(wd.item(f"Q{n}", words.randbytes(40).hex(), P31="Q515") for n in range(900, 4000))).encode()
    )
    (tmp_path / "dump.json.gz").write_bytes(packed[: len(packed) * 3 // 4])
    refused = run("say", "dump.json.gz")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "dump.json.gz, line " in refused.stderr
    salvaged = run("say", "dump.json.gz", "--skip-bad")
    assert salvaged.returncode == 0
    assert 1800 < len(salvaged.stdout.splitlines()) < 3100


def test_a_fault_in_an_indented_entity_has_its_own_line(entities):
    lines = json.dumps(entities[0], indent=1).splitlines()
    place = next(number for number, line in enumerate(lines) if '"rank"' in line)
    lines[place] = lines[place].replace(":", "=")
    with pytest.raises(graphprose.InputError, match=f"line {place + 1}:"):
        texts("\n".join(lines))
