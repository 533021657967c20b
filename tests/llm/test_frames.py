"""`lexicon` has a model draft frames for its guesses."""

import json

import pytest

import graphprose

FACTS = [("Pump_4", "svcOrg", "Aquafix"), ("Bo", "birthPlace", "Oslo"), ("Bo", "pinCode", "hush")]
FRAME = "{s} is serviced by {o}"


def test_a_draft_changes_nothing_until_it_is_reviewed(scripted, run, tmp_path):
    server = scripted(lambda _: f"`{FRAME}.`")
    (tmp_path / "in.jsonl").write_text(json.dumps({"triples": FACTS}))
    done = run("lexicon", "in.jsonl", "-o", "own.toml", "--exclude", "pinCode", *server.flags)
    assert "REVIEW the model's draft, which says: Pump 4 is serviced by Aquafix." in done.stdout
    assert [data["predicate"] for data in server.asked] == ["svc org"]
    assert "hush" not in str(server.requests)

    path = tmp_path / "own.toml"
    assert "## REVIEW" in path.read_text()
    assert next(graphprose.say(FACTS[:1], lexicons=path)).text == next(graphprose.say(FACTS[:1])).text
    path.write_text(path.read_text().replace('# "svcOrg"', '"svcOrg"'))
    assert "serviced by Aquafix" in next(graphprose.say(FACTS[:1], lexicons=path)).text


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("", "needs {s} once and {o} once"),
        ("{s} is serviced", "needs {s} once and {o} once"),
        ("{s} is serviced by {o:firm}", "no kind or slot"),
        ("{s} is serviced by {o} and Aquafix", "'Aquafix'"),
        ("{s} is serviced 4 times by {o}", "'4'"),
        ("Sure! The frame is: {s} is serviced by {o}", "one short clause"),
        ("{s} was serviced {o:when}", "does not fit"),
    ],
)
def test_a_bad_draft_is_refused_and_asked_for_once_more(scripted, tmp_path, answer, fault):
    server = scripted(lambda _: answer)
    [term] = graphprose.lexicon(FACTS[:1], tmp_path / "own.toml", **server.options).predicates
    assert fault in term.draft.fault
    assert [data.get("reason") for data in server.asked] == [None, term.draft.fault]
    assert f'= "{term.wording}"' in (tmp_path / "own.toml").read_text()


def test_the_second_draft_may_pass(scripted):
    server = scripted(lambda data: FRAME if "refused" in data else "no")
    [term] = graphprose.lexicon(FACTS[:1], **server.options).predicates
    assert (term.draft.frame, term.draft.fault) == (FRAME, "")


def test_a_failure_writes_no_lexicon(scripted, tmp_path):
    with pytest.raises(graphprose.InputError, match="HTTP 401"):
        graphprose.lexicon(FACTS, tmp_path / "own.toml", **scripted(lambda _: (401, {})).options)
    assert not (tmp_path / "own.toml").exists()
    with pytest.raises(graphprose.UsageError, match="drafts frames"):
        graphprose.lexicon(FACTS, engine="neural")
