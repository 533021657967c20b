import json
import shutil
from pathlib import Path

import pytest
import sacrebleu

from graphprose import InputError, Report, UsageError, score

EXAMPLES = Path(__file__).parents[2] / "examples" / "score"
FLUENT, TEMPLATE, DATASET = (EXAMPLES / name for name in ("fluent.txt", "template.txt", "references.jsonl"))
TEXTS = FLUENT.read_text().splitlines()
REFERENCES = [json.loads(line)["references"] for line in DATASET.read_text().splitlines()]
STREAMS = [[each[0] for each in REFERENCES], [each[1] if each[1:] else None for each in REFERENCES]]
WEBNLG = """<benchmark><entries>
<entry eid="Id1" category="City"><modifiedtripleset><mtriple>Oslo | country | Norway</mtriple></modifiedtripleset>
<lex>Oslo is a city in Norway.</lex></entry>
<entry eid="Id2" category="Food"><modifiedtripleset><mtriple>Pho | origin | Vietnam</mtriple></modifiedtripleset>
<lex>Pho is a dish from Vietnam.</lex></entry>
</entries></benchmark>"""


def test_bleu_chrf_and_ter_are_sacrebleus():
    report = score(FLUENT, DATASET, metrics="bleu,chrF++,ter")
    assert report["bleu"] == pytest.approx(sacrebleu.corpus_bleu(TEXTS, STREAMS).score)
    assert report["chrf"] == pytest.approx(sacrebleu.corpus_chrf(TEXTS, STREAMS, word_order=2).score)
    assert report["ter"] == pytest.approx(sacrebleu.corpus_ter(TEXTS, STREAMS, normalized=True).score)
    assert "nrefs:var" in report.signatures["bleu"]


def test_rouge_takes_the_best_reference():
    pytest.importorskip("rouge_score")
    report = score(["a b c d"], [["x y", "a b d c"]], metrics="rouge")
    assert [report[name] for name in ("rouge1", "rouge2", "rougel")] == pytest.approx([100, 100 / 3, 75])


@pytest.mark.parametrize("texts", [TEXTS, TEMPLATE.read_text().splitlines(), ["born", "", "by", "was 7"]])
def test_nltk_bleu_is_nltks(texts):
    bleu = pytest.importorskip("nltk.translate.bleu_score")

    def words(text):
        return text.replace(".", " .").replace(", ", " , ").split()

    references = [list(map(words, each)) for each in REFERENCES]
    expected = bleu.corpus_bleu(
        references, list(map(words, texts)), smoothing_function=bleu.SmoothingFunction().method3
    )
    assert score(texts, DATASET, metrics="bleu-nltk")["bleu-nltk"] == pytest.approx(100 * expected)


@pytest.mark.skipif(not shutil.which("java"), reason="METEOR needs Java")
def test_meteor_is_that_of_its_own_wrapper():
    meteor = pytest.importorskip("pycocoevalcap.meteor.meteor")
    expected, _ = meteor.Meteor().compute_score(dict(enumerate(REFERENCES)), {n: [t] for n, t in enumerate(TEXTS)})
    assert score(TEXTS, REFERENCES, metrics="meteor")["meteor"] == pytest.approx(100 * expected)


def test_meteor_without_java_says_so(run):
    pytest.importorskip("pycocoevalcap")
    result = run("score", FLUENT, "--refs", DATASET, "-m", "meteor", env={"PATH": ""})
    assert (result.returncode, "needs Java" in result.stderr) == (2, True)


def test_entities_are_those_of_the_inventory_that_a_text_names():
    report = score({"fluent": FLUENT, "template": TEMPLATE}, DATASET, metrics="entities", samples=0)
    assert (report["entity-precision"], report["entity-recall"]) == (100, 100)
    # Of ten entities it lacks the population and South Shields, and it names London once too often.
    assert report.get("entity-recall", "template").score == pytest.approx(80)
    assert report.get("entity-precision", "template").score == pytest.approx(100 * 8 / 9)


def test_a_group_scores_as_it_would_alone():
    report = score(FLUENT, DATASET, by="size")
    assert report.groups["2 triples"] == [1, 2]
    assert report.get("bleu", group="2 triples").score == pytest.approx(score(TEXTS[1:3], REFERENCES[1:3])["bleu"])


def test_seen_and_unseen_come_from_training_or_from_a_listing(tmp_path):
    (tmp_path / "test.xml").write_text(WEBNLG)
    (tmp_path / "train.xml").write_text(WEBNLG.replace("Food", "Airport"))
    texts = ["Oslo is a city in Norway.", "Soup."]
    report = score(texts, tmp_path / "test.xml", train=tmp_path / "train.xml")
    assert [round(report.get("bleu", group=group).score) for group in ("seen", "unseen")] == [100, 0]
    (tmp_path / "test-types.json").write_text('{"Id1": "type3", "Id2": "type1"}')
    assert score(texts, tmp_path / "test.xml").groups == {"all": [0, 1], "seen": [1], "unseen categories": [0]}


def test_the_bootstrap_finds_a_real_difference_and_no_other():
    worse = TEMPLATE.read_text().splitlines()
    systems = {"base": TEXTS * 10, "same": TEXTS * 10, "nearly": TEXTS * 9 + worse[:1] + TEXTS[1:], "worse": worse * 10}
    report = score(systems, REFERENCES * 10, metrics="bleu")
    base, same, nearly, poor = (report.get("bleu", system) for system in systems)
    assert base.p_value is None
    assert base.interval[0] < base.score < base.interval[1]
    assert same.p_value == 1
    assert poor.p_value < 0.01 < 0.05 < nearly.p_value
    assert score(systems, REFERENCES * 10, metrics="bleu").scores == report.scores


def test_every_layout_of_references_gives_the_same_score(tmp_path):
    firsts = [each[0] for each in REFERENCES]
    examples = [{"in": "<head> a <rel> b <tail> c", "out": text} for text in firsts]
    files = {
        "lines.txt": "\ufeff" + "\r\n".join(firsts) + "\r\n\r\n",
        "pairs.txt": "0\t1\n" + "".join(f"input\t{text}\n" for text in firsts),
        "rel2text.json": json.dumps({"data": examples}, indent=2),
        "texts.jsonl": "".join(json.dumps({"text": text}) + "\n" for text in firsts),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content.encode())
        assert score(FLUENT, tmp_path / name)["bleu"] == score(TEXTS, firsts)["bleu"], name
    (tmp_path / "second.txt").write_text("".join(f"{text or ''}\n" for text in STREAMS[1]))
    assert score(FLUENT, [tmp_path / "texts.jsonl", tmp_path / "second.txt"])["bleu"] == score(FLUENT, DATASET)["bleu"]


@pytest.mark.parametrize("texts", [TEXTS[:3], [*TEXTS, "One more."], []])
def test_counts_that_differ_are_an_error(texts):
    with pytest.raises(InputError, match=rf"{len(texts)} texts, but .* has 4 entries"):
        score(texts, DATASET)


def test_what_cannot_be_scored_is_named():
    with pytest.raises(InputError, match="entry 1 has no reference"):
        score(["a", "b"], [[" "], ["b"]])
    with pytest.raises(UsageError, match="no metric 'blue'"):
        score(TEXTS, REFERENCES, metrics="blue")
    with pytest.raises(UsageError, match="triples"):
        score(TEXTS, REFERENCES, metrics="entities")
    with pytest.raises(UsageError, match="categories"):
        score(TEXTS, DATASET, by="category")


def test_the_command_writes_a_table_json_and_a_page(run, tmp_path):
    table = run("score", FLUENT, TEMPLATE, "--refs", DATASET).stdout
    assert f"{score(FLUENT, DATASET)['bleu']:.1f} ±" in table.splitlines()[1]
    assert "tok:13a" in table

    said = run("say", DATASET, "--format", "jsonl").stdout
    bleu, chrf = json.loads(run("score", "-", "--refs", DATASET, "--format", "json", stdin=said).stdout)["scores"]
    assert (bleu["metric"], bleu["entries"], "nw:2" in chrf["signature"]) == ("bleu", 4, True)

    (tmp_path / "<b>.txt").write_text("<script>x</script>\n" * 4)
    assert run("score", FLUENT, "<b>.txt", "--refs", DATASET, "-o", "report.html").returncode == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 2
    assert "&lt;script&gt;x" in page
    assert "<script" not in page


def test_published_systems_score_as_published(shared):
    folder = shared / "data" / "webnlg-2020-systems"
    systems = {"Amazon": folder / "Amazon_AI_(Shanghai).txt", "RALI": folder / "RALI.txt"}
    report = score(systems, shared / "data" / "webnlg-3.0" / "test.xml", samples=0)
    figures = [round(report.get(metric, system).score, 1) for system in systems for metric in ("bleu", "chrf")]
    assert figures == [54.0, 69.0, 40.3, 63.4]
    assert [len(group) for group in report.groups.values()] == [1779, 490, 393, 896]


def test_ter_in_parts_is_that_of_the_whole():
    texts = [f"{text} {at}" for at in range(12) for text in TEXTS]
    progress = Report()
    report = score(texts, REFERENCES * 12, metrics="ter", progress=progress)
    whole = sacrebleu.corpus_ter(texts, [stream * 12 for stream in STREAMS], normalized=True)
    assert report["ter"] == pytest.approx(whole.score)
    assert progress.done == progress.total == len(texts)
