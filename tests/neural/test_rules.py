"""`explain --engine neural`: the shipped model, its guard, and teaching it."""

import json
from pathlib import Path

import pytest

import graphprose
from graphprose.checking.rule import check_rule
from graphprose.neural.rules import RuleEngine, rule_prompt

pytestmark = pytest.mark.usefixtures("shipped")
EXAMPLES = Path(__file__).parents[2] / "examples"
SPEC = "AND(jaro(x.harbour,y.port)|0.9,OR(exactmatch(x.zip,y.zip)|1,levenshtein(x.city,y.city)|0.25)|0.25)"


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_shipped_model_writes_a_true_text(lang):
    (said,) = graphprose.explain(SPEC, engine="neural", lang=lang)

    assert said.engine == "neural"
    assert check_rule(SPEC, said.text, lang).faithful


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("90%", "80%"), ("at least one of", "all of"), ("at least 90", "exactly 90"), ("are linked", "are never linked")],
)
def test_the_guard_falls_back_to_the_rules(monkeypatch, right, wrong):
    engine, exact = RuleEngine("en"), graphprose.explain(SPEC, style="prose")
    assert right in exact.text
    true = rule_prompt(exact[0].rule, "en").names.hide(exact.text)

    monkeypatch.setattr(engine._writer, "write", lambda *_: [[true.replace(right, wrong)]])
    assert engine.reword(exact) == exact
    monkeypatch.setattr(engine._writer, "write", lambda *_: [[true.replace(right, wrong), true]])
    assert [(each.engine, each.text) for each in engine.reword(exact)] == [("neural", exact.text)]


def test_the_guard_refuses_a_list_that_hides_what_is_compared_with_what(monkeypatch):
    engine = RuleEngine("en")
    exact = graphprose.explain("OR(jaro(x.title,y.title)|0.9,jaro(x.title,y.label)|0.9)", style="prose")
    muddled = exact.text.replace(" and the target's title or ", ", the target's title or the target's ")
    assert muddled != exact.text

    monkeypatch.setattr(engine._writer, "write", lambda *_: [[muddled]])
    assert engine.reword(exact) == exact


def test_the_command_keeps_each_lines_place_and_says_who_wrote_it(run, tmp_path):
    (tmp_path / "rules.txt").write_text(f"{SPEC}\njaro(x.a/b,y.c)|0.9\n")

    done = run("explain", "rules.txt", "--engine", "neural", "--format", "jsonl")

    assert [json.loads(line)["engine"] for line in done.stdout.splitlines()] == ["neural", "grammar"]
    assert "The model wrote 1 of 2" in done.stderr
    assert run("check", "-", stdin=done.stdout).returncode == 0


def configuration(source, target):
    return f"""<LIMES>
      <SOURCE><ID>a</ID><VAR>?x</VAR><PROPERTY>name AS {source}</PROPERTY></SOURCE>
      <TARGET><ID>b</ID><VAR>?y</VAR><PROPERTY>name AS {target}</PROPERTY></TARGET>
      <METRIC>jaro(x.name,y.name)</METRIC>
      <ACCEPTANCE><THRESHOLD>0.9</THRESHOLD><RELATION>owl:sameAs</RELATION></ACCEPTANCE>
    </LIMES>"""


@pytest.mark.parametrize(
    ("steps", "note"),
    [("lowercase", "after lower-casing."), ("regexreplace(label or 50%,x)", "“label or 50%”")],
)
def test_preprocessing_that_both_values_share_is_said_once_in_a_note(steps, note):
    (said,) = graphprose.explain(configuration(steps, steps), engine="neural")

    assert said.engine == "mixed"
    assert said.text.startswith("Two records are linked when their names are at least 90% similar (Jaro). All values")
    assert said.text.count(note) == 1
    assert check_rule(said.rule, said.text).faithful


def test_preprocessing_that_differs_keeps_the_rules_text():
    spec = configuration("lowercase", "uppercase")

    assert graphprose.explain(spec, engine="neural").text == graphprose.explain(spec, style="prose").text


@pytest.mark.parametrize(("options", "cause"), [({"lang": "fr"}, "writes de and en"), ({"style": "list"}, "as prose")])
def test_what_the_model_cannot_write_is_a_clear_error(options, cause):
    with pytest.raises(graphprose.UsageError, match=cause):
        graphprose.explain(SPEC, engine="neural", **options)


def test_a_dozen_examples_teach_it_a_notation_and_a_style(tmp_path, monkeypatch):
    pytest.importorskip("accelerate")
    folder = graphprose.train(EXAMPLES / "training" / "merges.toml", output=tmp_path / "merges").folder
    monkeypatch.setenv("GRAPHPROSE_CACHE", str(tmp_path / "cache"))

    unseen = [("port", "harbour", 77), ("song", "track", 82), ("shop", "store", 64), ("lake", "water", 93)]
    taught = [
        graphprose.explain("match {} to {} by jaro over {}".format(*each), model=folder, guard=False) for each in unseen
    ]

    wanted = ["Merge two rows if our {} and their {} are at least {}% alike (Jaro).".format(*each) for each in unseen]
    # Forty steps leave a digit to chance, and processors round differently.
    assert sum(each.text == text for each, text in zip(taught, wanted, strict=True)) >= 3, [
        each.text for each in taught
    ]
    assert "nothing has checked" in taught[0].warnings[0]
    with pytest.raises(graphprose.InputError):
        graphprose.explain("match port to harbour by jaro over 77", model=folder)


@pytest.mark.parametrize("spec", ["jaro(x.a/b,y.c)|0.9", configuration("lowercase", "lowercase")])
def test_training_on_rules_that_a_model_cannot_read_names_the_cause(tmp_path, spec):
    pytest.importorskip("accelerate")
    (tmp_path / "pairs.jsonl").write_text(json.dumps({"spec": spec, "text": "Merge if alike in lower case."}))
    data = '[data]\ntrain = ["pairs.jsonl"]\ndev = ["pairs.jsonl"]\ninput = "rule"\n'
    model = '[model]\nbase = "google-t5/t5-small"\n'
    (tmp_path / "rules.toml").write_text(f'output = "out"\n{model}{data}[run]\nsteps = 1\n')

    with pytest.raises(graphprose.InputError, match="can read none of the rules"):
        graphprose.train(tmp_path / "rules.toml")
