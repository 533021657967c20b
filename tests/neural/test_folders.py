"""What goes wrong before a model runs, and the folders that the first release wrote."""

import json
import os
from pathlib import Path

import pytest

import graphprose

pytest.importorskip("ctranslate2")

RELEASED = Path(__file__).with_name("released")
TRIPLES = '{"triples": [["Bo", "birthPlace", "Oslo"]]}'


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        (None, "it has no graphprose.json"),
        ({"format": 2, "anything": "new"}, "Upgrade graphprose"),
        ({"format": 1}, "missing required field `task`"),
        ({"format": 1, "task": "check"}, "this model is for checking text"),
        ({"format": 1, "task": "generate", "base": "google-t5/t5-small"}, "the adapter's files are missing"),
    ],
)
def test_a_wrong_folder_is_named(run, tmp_path, manifest, message):
    (tmp_path / "model").mkdir()
    if manifest:
        (tmp_path / "model" / "graphprose.json").write_text(json.dumps(manifest))

    done = run("say", "-", "--from", "jsonl", "--engine", "neural", "--model", "model", stdin=TRIPLES)

    assert done.returncode == 2
    assert message in done.stderr


@pytest.mark.parametrize(("options", "variables"), [(["--offline"], {}), ([], {"HF_HUB_OFFLINE": "1"})])
def test_without_a_network_the_error_says_what_to_fetch(run, tmp_path, shipped, options, variables):
    empty = {"GRAPHPROSE_CACHE": str(tmp_path / "cache"), "HF_HUB_CACHE": str(tmp_path / "hub"), **variables}

    done = run("say", "-", "--from", "jsonl", "--engine", "neural", *options, stdin=TRIPLES, env=os.environ | empty)

    assert done.returncode == 2
    assert "model.safetensors" in done.stderr
    assert str(tmp_path / "cache" / "bases" / "google-t5" / "t5-base") in done.stderr


def test_a_base_that_was_fetched_by_hand_is_found(tmp_path, monkeypatch):
    from graphprose.neural.bases import base_folder

    monkeypatch.setenv("GRAPHPROSE_CACHE", str(tmp_path))
    folder = tmp_path / "bases" / "acme" / "writer"
    folder.mkdir(parents=True)
    for name in ("config.json", "model.safetensors"):
        (folder / name).touch()

    assert base_folder("acme/writer", offline=True) == folder


@pytest.mark.model
def test_a_network_that_the_first_release_trained_still_writes():
    pytest.importorskip("torch")
    from graphprose.neural.writer import Writer

    [texts] = Writer(RELEASED / "network").write(["Bo | employer | Acme"])
    assert texts[0] == "Bo works for Acme."


def test_an_adapter_that_the_first_release_trained_still_writes(shipped):
    (paragraph,) = graphprose.say([("Suki", "keeper", "Mira Holt")], model=RELEASED / "adapter", guard=False, beam=1)

    assert paragraph.text == "Mira Holt looks after Suki."


def test_a_checker_that_the_first_release_trained_still_judges(shipped):
    from graphprose.facts import Entity, Fact
    from graphprose.neural.judge import Judge

    triple, text = ("Kito", "keeper", "Mira Holt"), "Mira Holt looks after Kito."
    fact, judge = Fact(*map(Entity, triple)), Judge(RELEASED / "checker", offline=False, jobs=1)

    assert judge.chances([(fact, text), (fact, "Paris is large.")]) == pytest.approx([0.96, 0], abs=0.03)
    assert not graphprose.check([triple], text, model=RELEASED / "checker").missing
