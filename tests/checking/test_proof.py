"""A text is faithful only if each sentence proves what it says. Otherwise its verdict is false, or else None."""

import json
import random
import tomllib
from pathlib import Path

import pytest

from graphprose import Entity, Fact, check, say
from graphprose.facts import Literal, Qualifier, Role

SUBTLE, IN_MANY_FIELDS = (
    [
        ([fact.split(" | ") for fact in case["facts"]], kind, text)
        for case in tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))["case"]
        for kind in sorted(case.keys() - {"facts"})
        for text in case[kind]
    ]
    for name in ("subtle.toml", "subtle_many_fields.toml")
)
BO = [("Bo", "birthPlace", "Oslo"), ("Bo", "employer", "Acme")]
SHAPE = """@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix : <http://example.org/> .
:BookShape a sh:NodeShape ; sh:targetClass :Book ; sh:property [ sh:path :author ; sh:minCount 2 ] ."""


@pytest.mark.parametrize("allow_missing", [False, True])
def test_no_subtly_false_text_is_faithful(allow_missing):
    false = [(facts, text) for facts, kind, text in SUBTLE if kind != "true"]
    assert [text for facts, text in false if check(facts, text, allow_missing=allow_missing)] == []


def test_no_false_text_of_another_field_is_proved():
    assert [text for facts, kind, text in IN_MANY_FIELDS if kind != "true" and check(facts, text)] == []


def test_true_texts_are_never_faulted_and_mostly_proved():
    verdicts = [check(facts, text) for facts, kind, text in SUBTLE if kind == "true"]
    assert [each.text for each in verdicts if each.faithful is False] == []
    assert sum(map(bool, verdicts)) > 0.85 * len(verdicts)


def test_no_word_can_be_added_unnoticed():
    chance = random.Random(1)
    for facts, _, text in (each for each in SUBTLE if each[1] == "true"):
        words = text.split(" ")
        words.insert(chance.randrange(1, len(words)), chance.choice(["not", "rarely", "former", "may", "or", "near"]))
        assert not check(facts, " ".join(words)), words


def test_the_words_that_cannot_be_placed_are_given(run):
    record = json.dumps({"id": "bo", "triples": BO, "text": "Bo, a famous spy, was born in Oslo and works for Acme."})
    result = run("check", "-", stdin=record)
    assert result.returncode == 3
    assert "bo: Bo, a ((famous spy)), was born" in result.stdout
    assert "--deep" in result.stderr
    verdict = json.loads(run("check", "-", "--format", "jsonl", stdin=record).stdout)
    assert (verdict["faithful"], verdict["unplaced"], verdict["unplaced_spans"]) == (None, ["famous spy"], [[6, 16]])


def test_a_fault_outweighs_a_doubt(run):
    lines = [json.dumps({"triples": BO[:1], "text": text}) for text in ("Bo died in Oslo.", "Bo was born in Rome.")]
    assert run("check", "-", stdin="\n".join(lines)).returncode == 1


@pytest.mark.parametrize(
    "text", ["Bo was not born in Oslo. He works for Acme.", "Born in Oslo, Bo doesn't work for Acme."]
)
def test_a_plain_denial_is_a_sure_fault(text):
    assert [words.kind for words in check(BO, text).unsupported] == ["statement"]


@pytest.mark.parametrize("predicate", ["birthPlace", "born", "founded", "located"])
def test_a_participle_is_no_noun_for_the_value(predicate):
    participle = predicate.replace("birthPlace", "born")
    assert not check([("Oakby", predicate, "Bo")], f"Bo was {participle} in Oakby.")


def test_one_mention_does_not_prove_two_facts():
    facts, text = [("Bo", "birthPlace", "Oslo"), ("Bo", "deathPlace", "Oslo")], "Bo was born in Oslo."
    assert check(facts, text).faithful is None
    verdict = check(facts, text, allow_missing=True)
    assert (verdict.faithful, verdict.to_record()["missing"]) == (True, [list(facts[1])])


@pytest.mark.parametrize("text", ["", "Acme.", "Answer: Oslo"])
def test_a_text_that_claims_nothing_is_not_vouched_for(text):
    assert check(BO, text, allow_missing=True).faithful is None


@pytest.mark.parametrize(
    "text",
    [
        "**Bo** was born in _Oslo_ [1] and works for [Acme](https://example.org/17) [2, 3].",
        "## Bo\n\n1. Born in Oslo\n2. Employer: `Acme`",
        "Bo:\r\n- Birthplace: Oslo\r\n- Employer: Acme\r\n",
        "Bo was born in\nOslo and works for Acme.",
    ],
)
def test_markup_is_no_claim(text):
    assert check(BO, text).faithful


@pytest.mark.parametrize(
    ("text", "faithful"),
    [
        ("Bo worked at Acme from 1990 to 2001.", True),
        ("Bo works at Acme from 1990 to 2001.", None),
        ("Bo worked at Acme from 2001 to 1990.", None),
        ("Bo worked at Acme in 1990 and 2001.", None),
    ],
)
def test_a_start_and_an_end_keep_their_roles(text, faithful):
    year = "http://www.w3.org/2001/XMLSchema#gYear"
    dates = [("start", "1990", Role.START), ("end", "2001", Role.END)]
    qualifiers = tuple(Qualifier(Entity(name), Literal(date, year), role) for name, date, role in dates)
    assert check([Fact(Entity("Bo"), Entity("employer"), Entity("Acme"), None, qualifiers)], text).faithful is faithful


def test_a_users_frame_proves_its_fact(tmp_path):
    (tmp_path / "zoo.toml").write_text('[frames]\nkeeper = "{s} is fed by {o}"')
    facts, text = [("Rex", "keeper", "Ann")], "Ann feeds Rex."
    assert check(facts, text).faithful is None
    assert check(facts, text, lexicons=[tmp_path / "zoo.toml"]).faithful


def test_the_grammars_sentences_are_proved_beside_others(tmp_path):
    (tmp_path / "in.ttl").write_text(f"{SHAPE} :Bo :birthPlace :Oslo .")
    [rule] = [each.text for each in say(tmp_path / "in.ttl") if "Oslo" not in each.text]
    assert check(tmp_path / "in.ttl", f"Oslo is the birthplace of Bo. {rule}").faithful
    assert check(tmp_path / "in.ttl", f"Bo is the birthplace of Oslo. {rule}").faithful is None


def test_a_sentence_of_the_grammar_proves_nothing_once_its_pronoun_has_moved():
    city = [("Elmton", "mayor", "Ann_Lee"), ("Elmton", "population", "900"), ("Elmton", "country", "Norland")]
    city += [("Elmton", "areaCode", "77"), ("Elmton", "foundingYear", "1801"), ("Elmton", "motto", "Onward")]
    [paragraph] = say({"triples": city})
    facts, text = [*city, ("Oakby", "country", "Norland")], paragraph.text
    assert check(facts, f"{text} Oakby is in Norland.").faithful
    assert not check(facts, text.replace(". It", ". Oakby is in Norland. It", 1))


def test_a_record_is_faithful_only_while_its_text_and_facts_agree(tmp_path):
    (tmp_path / "in.ttl").write_text(SHAPE)
    [paragraph] = say(tmp_path / "in.ttl")
    record = paragraph.to_record()
    assert check(record).faithful
    assert not check(record | {"text": f"{record['text']} That is a lie."})
    recounted = [fact | {"object": "7"} if fact["object"] == "2" else fact for fact in record["facts"]]
    assert not check(record | {"facts": recounted})
    paragraph.text += " That is a lie."
    assert not check(paragraph)
