import json
from pathlib import Path

import pytest

from graphprose import UsageError, check, say
from graphprose.api.check import check_all
from graphprose.readers.source import Source
from graphprose.writers.jsonl import record_line

EXAMPLE = Path(__file__).parents[2] / "examples" / "check" / "texts.jsonl"
GRAPH = """
@prefix : <http://example.org/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:n17 rdfs:label "Bo Li"@en, "ボー"@ja ; :birthPlace :Oslo ; :age 41 ; :isRetired false ;
  :address [ :street "1 Main St" ; :city "Springfield" ] ; :pets ( :Rex :Tom ) .
:n18 rdfs:label "Al" ; :birthPlace :Lima .
"""
RULE = "AND(jaroWinkler(x.name,y.label)|0.9,exactmatch(x.zip,y.postcode)|1.0)"


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture
def graph(tmp_path):
    (tmp_path / "in.ttl").write_text(GRAPH, encoding="utf-8")
    return tmp_path / "in.ttl"


def test_records_have_the_documented_fields(run):
    result = run("check", EXAMPLE, "--format", "jsonl")
    first, second, _ = records(result)
    assert result.returncode == 1
    assert list(first.items())[:5] == [
        ("id", "bean"),
        ("faithful", False),
        ("coverage", 0.5),
        ("missing", [["Alan_Bean", "occupation", "Test_pilot"]]),
        ("unsupported", ["1933"]),
    ]
    assert second["faithful"]
    assert result.stderr == "3 texts checked: 2 with faults (2 missing, 2 unsupported).\n"


def test_the_terminal_view_marks_faults_and_leaves_out_faithful_texts(run):
    view = run("check", EXAMPLE).stdout
    assert "bean: Alan Bean was born in Wheeler, Texas in [[1933]].\n" in view
    assert "Alan_Bean | occupation | Test_pilot" in view
    assert "aarhus" not in view


def test_users_text_stays_text(run, tmp_path):
    record = json.dumps({"id": "<i>", "triples": [["Bo", "p", "<b>x"]], "text": "\x1b[2J<script>Eve</script>"})
    assert "\x1b" not in run("check", "-", stdin=record).stdout
    assert run("check", "-", "-o", "out.html", stdin=record).returncode == 1
    page = (tmp_path / "out.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;<mark>Eve</mark>" in page
    assert not any(tag in page for tag in ("<script", "<i>", "<b>"))


def test_what_say_writes_passes_and_an_edit_does_not(run, graph):
    said = run("say", graph, "--format", "jsonl").stdout
    assert run("check", "-", stdin=said).returncode == 0
    first = json.loads(said.splitlines()[0])
    for old, new in [("41", "14"), ("Oslo", "Rome"), ("not retired", "retired"), ("Rex", "Max"), ("Bo Li", "Jo Wu")]:
        assert old in first["text"]
        assert check(first, first["text"].replace(old, new)).missing, new


def test_texts_for_a_graph_need_only_what_say_would_say(run, graph, tmp_path):
    text = "Bo Li (ボー), 41, from Oslo, is not retired and lives at 1 Main St, Springfield with Rex and Tom."
    (tmp_path / "texts.txt").write_bytes(f"\ufeff{text}\r\nAl was born in Quito.\r\n\r\n".encode())
    found = records(run("check", graph, "--texts", "texts.txt", "--format", "jsonl"))
    assert [(each["faithful"], each["unsupported"]) for each in found] == [(None, []), (False, ["Quito"])]
    assert check(graph, f"{text} Al was born in Lima.").faithful is None


def test_every_chunk_of_a_paragraph_passes(graph):
    chunks = [chunk.to_record() for chunk in say(graph, max_chars=30)]
    assert len(chunks) > 2
    assert all(check_all(Source.of("\n".join(map(json.dumps, chunks)), "jsonl")))
    assert [chunk["text"] for chunk in chunks if check(chunk).faithful is False] == []


def test_texts_with_ids_may_come_in_any_order(graph):
    lines = [json.dumps({"id": each.id, "text": each.text}) for each in say(graph)]
    assert [each.faithful for each in check_all(graph, Source.of("\n".join(reversed(lines))))] == [True, True]


def test_a_users_lexicon_accounts_for_its_own_words(tmp_path):
    lexicon = tmp_path / "zoo.toml"
    lexicon.write_text('[frames]\ntag = "{s} is in the Zoobank register as {o}"')
    facts, text = [("Rex", "tag", "K9")], "Rex is in the Zoobank register as K9."
    assert not check(facts, text).faithful
    assert check(facts, text, lexicons=[lexicon]).faithful


def test_a_link_rule_is_checked_against_its_text(run, tmp_path):
    explained = run("explain", RULE, "--format", "jsonl").stdout
    assert run("check", "-", stdin=explained).returncode == 0
    text = json.loads(explained)["text"]
    assert check(RULE, text).faithful
    assert not check(RULE, text.replace("90%", "80%")).faithful

    (tmp_path / "rules.txt").write_text(RULE)
    result = run("check", "rules.txt", "--texts", "-", stdin=json.dumps({"text": text.replace("90%", "80%")}))
    assert result.returncode == 1
    assert "[[80%]]" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["-"], "", "nothing to check"),
        (["-"], '{"triples": [["a", "b", "c"]]}', "line 1: the record has no `text`"),
        (["-"], '{"text": "Bo."}', "line 1: the record has no `triples`"),
        (["-"], '{"triples": [], "text": ""}\n{"triples": [["a"]], "text": ""}', "line 2"),
        (["-"], '{"facts": [{"subject": "a", "predicate": "b", "object": "x", "quantity": {}}], "text": ""}', "line 1"),
        (["-"], '\n{"spec": "AND(", "text": ""}', "standard input, line 2: expected"),
        (["in.ttl"], "", "--texts"),
        (["in.ttl", "--texts", "-"], "One text.", "1 text, but in.ttl has 2 entries"),
        (["-", "--texts", "-"], "", "both"),
        (["in.ttl", "--texts", "-", "--lang", "xx"], "a\nb", "does not know the language"),
        (["absent.jsonl"], "", "no such file"),
    ],
)
def test_bad_input_is_explained(run, graph, arguments, stdin, message):
    result = run("check", *arguments, stdin=stdin)
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_the_library_asks_for_a_text():
    with pytest.raises(UsageError, match="no text"):
        check([("Bo", "birthPlace", "Oslo")])


@pytest.mark.parametrize(
    "pattern",
    [
        "webnlg-3.0/dev",
        "rdf/dbpedia/1*",
        "rdf/[fdn][oca][an]*/*",
        "rdf/pizza.owl",
        "rdf/linked-art/ima-turner.json",
        *(f"graphs/{name}/*" for name in "bibframe cidoc cube fhir go prov shacl sosa spdx wine".split()),  # noqa: SIM905
        "graphs/brick/*",
        "tables/northwind/*",
        "tables/kgx/graph_*",
        "tables/air-routes/*.graphml",
        "wikidata/entities/*",
        "wikidata/rdf/*",
    ],
)
def test_the_grammar_is_faithful_on_real_files(shared, pattern):
    files, labels = sorted((shared / "data").glob(pattern)), shared / "data" / "wikidata" / "labels.en.tsv"
    said = b"".join(map(record_line, say(files, skip_bad=True, labels=[labels] * pattern.startswith("wikidata"))))
    assert [each.to_record() for each in check_all(Source.of(said)) if not each.faithful] == []


def test_few_human_texts_are_flagged(shared):
    faithful = [each.faithful for each in check_all(shared / "data" / "webnlg-3.0" / "dev")]
    assert faithful.count(False) / len(faithful) < 0.06
    assert faithful.count(True) / len(faithful) > 0.35


@pytest.mark.parametrize("nothing", [None, ""])
def test_a_missing_value_need_not_be_said_and_supports_nothing(run, nothing):
    record = {"triples": [["Bo", "age", 3], ["Bo", "spouse", nothing], ["Cy", "age", nothing]]}
    said = run("say", "-", stdin=json.dumps(record)).stdout.strip()
    for text, unsupported in ((said, []), ("Bo is 3 and married to Al.", ["Al"])):
        verdict = json.loads(run("check", "-", "--format", "jsonl", stdin=json.dumps(record | {"text": text})).stdout)
        assert (verdict["missing"], verdict["unsupported"]) == ([], unsupported)


def test_allow_missing_judges_only_what_is_claimed(run):
    record = {"triples": [["Bo", "birthPlace", "Oslo"], ["Bo", "employer", "Acme"]], "text": "Bo was born in Oslo."}
    assert run("check", "-", stdin=json.dumps(record)).returncode == 1
    assert run("check", "-", "--allow-missing", stdin=json.dumps(record)).returncode == 0
    verdict = check(record, allow_missing=True)
    assert (verdict.faithful, len(verdict.missing), verdict.coverage) == (True, 1, 0.5)
    assert check(record, "Bo was born in Rome.", allow_missing=True).faithful is False


def test_jobs_change_no_verdict(run):
    texts = [{"triples": [["Bo", "age", n]], "text": f"Bo is {n + n % 2} years old."} for n in range(800)]
    lines = "\n".join(map(json.dumps, texts))
    one, two = (run("check", "-", "--format", "jsonl", "--jobs", jobs, stdin=lines) for jobs in "12")
    assert [each["faithful"] for each in records(one)] == [True, False] * 400
    assert two.stdout == one.stdout
