"""The routes, against the library and the command that they stand for."""

import json

import pytest

import graphprose

TRIPLES = [["Alan_Bean", "birthPlace", "Wheeler,_Texas"], ["Alan_Bean", "birthYear", "1932"]]
TURTLE = """@prefix : <http://example.org/> .
:Bo :birthPlace :Oslo ; :employer :Acme .
:Al :birthPlace :Rome .
"""
RULE = "AND(trigrams(x.name,y.label)|0.8,exactmatch(x.zip,y.zip)|1.0)"
TWO_RULES = "trigrams(x.name,y.name)|0.8\nexactmatch(x.zip,y.zip)|1.0\n"


def ask(server, job, **body):
    response = server.post(f"/api/{job}", json=body)
    assert response.status_code == 200, response.text
    return response.json()


def test_triples_give_the_record_that_the_library_gives(server):
    record = {"id": "7", "triples": TRIPLES}
    assert ask(server, "say", **record) == next(graphprose.say(record)).to_record()


def test_a_document_gives_the_records_that_the_command_gives(server, run):
    expected = [json.loads(line) for line in run("say", "-", "--format", "jsonl", stdin=TURTLE).stdout.splitlines()]
    assert len(expected) == 2
    assert ask(server, "say", document=TURTLE, format="turtle")["records"] == expected
    assert ask(server, "say", document="\ufeff" + TURTLE.replace("\n", "\r\n"))["records"] == expected
    as_it_is = server.post("/api/say", content=TURTLE, headers={"Content-Type": "Text/Turtle; charset=utf-8"})
    assert as_it_is.json()["records"] == expected


def test_json_needs_no_content_type_and_numbers_keep_their_digits(server):
    body = b'\xef\xbb\xbf{\r\n"triples": [\n["Rod", "length", 1.50], ["Rod", "serial", 1234567890123456789012345]]}'
    response = server.post("/api/say", content=body, headers={"Content-Type": "application/x-www-form-urlencoded"})
    assert [fact["object"] for fact in response.json()["facts"]] == ["1.50", "1234567890123456789012345"]


def test_options_narrow_what_is_said(server):
    (bo,) = ask(server, "say", document=TURTLE, entities=["http://example.org/Bo"], exclude=["employer"])["records"]
    assert bo["text"] == "Bo was born in Oslo."
    assert len(ask(server, "say", triples=TRIPLES, max_facts=1)["skipped"]) == 1
    assert len(ask(server, "say", document=TURTLE, together=True, incoming=True)["records"]) == 1
    chunks = ask(server, "say", document=TURTLE, entities=["http://example.org/Bo"], max_chars=25)["records"]
    assert [chunk["chunk"] for chunk in chunks] == [1, 2]


def test_what_was_passed_over_is_in_the_warnings(server):
    answer = ask(server, "say", document="<urn:a> <urn:b> <urn:c> .\nnonsense\n", format="ntriples", skip_bad=True)
    assert len(answer["records"]) == 1
    assert "line 2" in answer["warnings"][1]
    assert "colour" in ask(server, "say", triples=TRIPLES, exclude=["colour"])["warnings"][0]


@pytest.mark.parametrize("route", ["say", "sequence", "explain", "check"])
def test_a_query_string_is_refused(server, route):
    response = server.post(f"/api/{route}?exclude=employer", content=TURTLE, headers={"Content-Type": "text/turtle"})
    assert (response.status_code, response.json()["error"]) == (400, "this route takes no query string")


def test_subjects_that_go_with_an_excluded_fact_are_counted(server):
    answer = ask(server, "say", triples=[["Bo", "age", 7], ["Bo", "home", "a1"], ["a1", "zip", 111]], exclude=["home"])
    assert answer["warnings"] == ["subjects left out as part of an excluded fact: 1"]


def test_a_near_miss_is_refused(server):
    response = server.post("/api/say", json={"document": TURTLE, "exclude": ["employr"]})
    assert response.status_code == 422
    assert "employer" in response.json()["error"]


def test_tenses_are_told_from_a_given_day(server):
    triples = [["Mill", "foundingYear", "2015"]]
    assert "was founded" in ask(server, "say", triples=triples)["text"]
    assert "was founded" not in ask(server, "say", triples=triples, as_of="2010-01-01")["text"]
    assert "was founded" not in ask(server, "sequence", terms=triples[0], as_of="2010-01-01")["text"]
    assert server.post("/api/say", json={"triples": triples, "as_of": "soon"}).status_code == 422


def test_no_facts_give_no_words(server):
    assert ask(server, "say", triples=[])["text"] == ""
    assert ask(server, "say", document="")["records"] == []


def test_the_servers_labels_name_terms(server):
    assert "Harbour Bakery" in ask(server, "say", triples=[["Q900001", "location", "Q900002"]])["text"]
    assert "Whitby" in ask(server, "sequence", terms="Q900001 P276 Q900002")["text"]


def test_the_servers_lexicon_words_predicates(start, tmp_path):
    (tmp_path / "own.toml").write_text('[frames]\nfeeds = "{s} pumps water into {o}"\n')
    server = start("--lexicon", "own.toml")
    assert ask(server, "say", triples=[["Well", "feeds", "Tank"]])["text"] == "Well pumps water into Tank."


def test_a_sequence_is_one_sentence(server):
    terms = ["Earth", "highest point", "Mount Everest", "continent", "Asia"]
    assert ask(server, "sequence", terms=terms) == graphprose.sequence(terms, offline=True).to_record()


def test_ids_are_looked_up_where_the_operator_says(start, peer):
    assert "Thing 12" in ask(start("--api", peer.url), "sequence", terms=["Q12", "spouse", "Q13"])["text"]
    assert len(peer.asked) == 1


@pytest.mark.parametrize("lang", ["en", "de", "es", "fr"])
def test_a_rule_is_explained_with_its_tree_and_passes_its_own_check(server, lang):
    record = ask(server, "explain", spec=RULE, lang=lang)
    assert record["text"] == graphprose.explain(RULE, lang=lang).text
    assert [branch["children"] for branch in record["tree"]["children"]] == [[], []]
    assert ask(server, "check", **record)["faithful"]


def test_a_document_may_hold_several_rules(server):
    assert [record["id"] for record in ask(server, "explain", document=TWO_RULES)["records"]] == ["1", "2"]


def test_check_finds_what_is_missing_and_what_is_added(server):
    text = "Alan Bean was born in Wheeler, Texas, in 1933."
    verdict = ask(server, "check", id=4, triples=TRIPLES, text=text)
    assert (verdict["id"], verdict["faithful"]) == ("4", False)
    assert (verdict["missing"], verdict["unsupported"]) == ([TRIPLES[1]], ["1933"])
    assert text[slice(*verdict["fact_spans"][verdict["triples"].index(TRIPLES[0])])] == "Wheeler, Texas"


def test_check_has_three_verdicts_and_may_allow_missing_facts(server):
    asked = {"triples": TRIPLES, "allow_missing": True}
    assert ask(server, "check", **asked, text="Alan Bean was born in Wheeler, Texas.")["faithful"] is True
    verdict = ask(server, "check", **asked, text="Alan Bean died in Wheeler, Texas.")
    assert (verdict["faithful"], verdict["unplaced"]) == (None, ["died"])


def test_check_reads_what_say_gives(server):
    assert ask(server, "check", **ask(server, "say", triples=TRIPLES))["faithful"]


def test_a_record_is_checked_with_its_own_subject_as_in_python(server, monkeypatch):
    from graphprose.web import bodies, jobs, settings

    turtle = """@prefix : <http://example.org/> . @prefix dbo: <http://dbpedia.org/ontology/> .
    :Tor dbo:developer :Dan ; dbo:height 41564 ; :annualRate 36939 ; :backupRate 33731 ; :localPartner :Dan ."""
    (record,) = ask(server, "say", document=turtle)["records"]
    # Only a text that differs from the grammar's own has to be read word by word.
    monkeypatch.delattr("graphprose.checking.fast._read")
    assert jobs.verdict_on(
        settings.Settings(), bodies.CheckRequest(**{k: v for k, v in record.items() if k != "engine"})
    ).faithful


def test_check_takes_a_document_of_facts_or_a_rule(server):
    verdict = ask(server, "check", document=TURTLE, text="Bo was born in Oslo and works for Acme.")
    assert [triple[2] for triple in verdict["missing"]] == ["http://example.org/Rome"]
    wrong = graphprose.explain(RULE).text.replace("80%", "70%")
    assert not ask(server, "check", document=RULE, text=wrong)["faithful"]


@pytest.mark.parametrize(
    ("job", "body", "expected"),
    [
        ("say", {"document": TURTLE + ":Jo :age", "name": "people.ttl"}, {"source": "people.ttl", "line": 4}),
        ("say", {"document": "Dear reader"}, {"remedy": "Pass `format`"}),
        ("say", {"triples": [["a", "b", "c"], ["a", "b"]]}, {"error": "$.triples[1]"}),
        ("say", {"triples": [["a", None, "c"]]}, {"error": "$.triples[0][1]"}),
        ("say", {"triples": TRIPLES, "exlude": ["birthYear"]}, {"error": "exlude"}),
        ("say", {"triples": TRIPLES, "document": TURTLE}, {"error": "exactly one of"}),
        ("say", {"triples": TRIPLES, "lang": "de", "engine": "neural"}, {"error": "only in English"}),
        ("sequence", {"terms": ["Earth", "continent"]}, {"source": "terms"}),
        ("sequence", {"terms": "Q900001 P276 Q900003"}, {"error": "Q900003"}),
        ("explain", {"spec": "AND(trigrams(x.a,y.b)|0.8"}, {"error": ")"}),
        ("explain", {"spec": RULE, "lang": "../en"}, {"error": "de, en, es, fr"}),
        ("check", {"triples": TRIPLES}, {"error": "`text`"}),
        ("check", {"document": "", "text": "Anything."}, {"error": "no facts"}),
        ("check", {"facts": [{"subject": "a"}], "text": "A."}, {"error": "$.facts[0]"}),
    ],
)
def test_a_fault_is_named_with_its_place(server, job, body, expected):
    response = server.post(f"/api/{job}", json=body)
    assert response.status_code == 422
    for field, value in expected.items():
        assert str(value) in str(response.json()[field])


@pytest.mark.parametrize("body", [b"", b"{", b'{"document": "\xff"}', b'{"triples": [[' + b"[" * 100_000])
def test_a_body_that_is_not_json_is_a_bad_request(server, body):
    response = server.post("/api/say", content=body)
    assert response.status_code == 400
    assert "the body is not" in response.json()["error"]


def test_other_routes_and_methods_answer_in_the_same_shape(server):
    assert server.get("/health").json()["status"] == "ok"
    assert server.get("/docs").json()["error"] == "Not Found"
    response = server.get("/api/say")
    assert (response.status_code, response.headers["allow"]) == (405, "POST")


def test_a_missing_value_is_skipped_as_the_library_skips_it(server):
    record = {"id": "7", "triples": [*TRIPLES, ["Alan_Bean", "spouse", None]]}
    said = ask(server, "say", **record)
    assert said == next(graphprose.say(record)).to_record()
    assert ask(server, "check", **record, text=said["text"])["faithful"]


def test_an_error_names_the_field(server):
    response = server.post("/api/say", json={"document": TURTLE, "format": "turtle", "entities": ["Nobody"]})
    assert response.json()["error"].startswith("`entities` Nobody is not in the input")
