"""The thesis's architectures, at a size where each learns 100 pairs by heart in seconds."""

import json
import random
from itertools import product

import pytest

pytest.importorskip("accelerate")

import torch

import graphprose
from graphprose.neural.writer import Writer
from graphprose.training.recipes import read_recipe
from graphprose.training.run import build_task

pytestmark = pytest.mark.model

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
ROLES = {"P26": ("spouse", "is married to"), "P40": ("child", "is a parent of"), "P184": ("advisor", "studied under")}
ROWS = [
    {
        "ids": [f"Q{NAMES.index(first) + 1}", role, f"Q{NAMES.index(second) + 1}"],
        "labels": [first, ROLES[role][0], second],
        "text": f"{first} {ROLES[role][1]} {second}.",
    }
    for first, role, second in random.Random(0).sample(list(product(NAMES, ROLES, NAMES)), 100)
]
NETWORK = '{kind = "transformer", layers = 1, size = 48, feed_forward = 96, copy = false, positions = "learned"}'
BEHIND = 'base = "bart"\ntranslator = "translator"\n'
ID_ENCODER = f'front = "id-encoder"\nbase = "bart"\nnetwork = {NETWORK}\n'
# Three words make no 4-gram, so BLEU cannot say when the translator is done.
UNSCORED = {"run": {"steps": 150, "evaluate_every": 150}}
SYSTEMS = {
    "baseline": (f"network = {NETWORK}", ""),
    "id-encoder": (ID_ENCODER + "lora_rank = 0", ""),
    "id-encoder-from-labels": (ID_ENCODER + 'lora_rank = 4\nembeddings = {labels = "labels"}', ""),
    "pipeline": ('front = "pipeline"\n' + BEHIND, ""),
    "bridge": ('front = "bridge"\nbridge_size = 96\n' + BEHIND, 'middle = "labels"'),
}


def config(folder, name, model, data="", source="ids", target="text"):
    file = folder / f"{name}.toml"
    file.write_text(f"""
        output = "{name}"
        [model]
        beam = 2
        {model}
        [data]
        train = ["rows.jsonl"]
        dev = ["rows.jsonl"]
        input = "text"
        source = "{source}"
        target = "{target}"
        {data}
        [run]
        steps = 600
        target = 100
        batch_size = 50
        learning_rate = 5e-3
        warmup_steps = 5
        precision = "fp32"
        evaluate_every = 50
        checkpoint_every = 1000
        first_step = 0.1
    """)
    return file


@pytest.fixture(scope="module")
def folder(tmp_path_factory, small_bart):
    """With BART fine-tuned on labels, and a translator from IDs to labels."""
    folder = tmp_path_factory.mktemp("fronts")
    (folder / "rows.jsonl").write_text("\n".join(map(json.dumps, ROWS)))
    base = small_bart([text for row in ROWS for text in (row["text"], " " + " ".join(row["labels"]))], 48)
    bart = config(folder, "bart", f'base = "{base.as_posix()}"\nlora_rank = 0', source="labels")
    assert graphprose.train(bart).history.best.score > 95
    graphprose.train(config(folder, "translator", f"network = {NETWORK}", target="labels"), changes=UNSCORED)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAPHPROSE_CACHE", str(folder / "cache"))
        yield folder


@pytest.mark.parametrize("name", SYSTEMS)
def test_each_architecture_overfits_100_pairs_and_runs_from_its_folder(folder, name):
    trained = graphprose.train(config(folder, name, *SYSTEMS[name]))

    written = Writer(trained.folder).write([" ".join(row["ids"]) for row in ROWS])
    assert sum(texts[0] == row["text"] for texts, row in zip(written, ROWS, strict=True)) >= 95
    labels = {"Q1": "Ana", "Q2": "Bo", **{role: words for role, (words, _) in ROLES.items()}}
    row = next(row for row in ROWS if set(row["ids"]) <= labels.keys())
    said = graphprose.sequence(row["ids"], labels=labels, model=trained.folder, guard=False, offline=True)
    assert (said.text, said.engine) == (row["text"], "neural")


def moved(folder, name, monkeypatch, **run):
    """The names of the weights that three steps change."""
    file, changes = config(folder, "frozen", *SYSTEMS[name]), {"run": {"steps": 3, **run}}
    task = build_task(read_recipe(file, changes=changes))
    before = {key: value.cpu().clone() for key, value in task.model.state_dict().items()}
    monkeypatch.setattr("graphprose.training.run.build_task", lambda *_, **__: task)
    graphprose.train(file, changes=changes, restart=True)
    return {key for key, value in task.model.state_dict().items() if not torch.equal(value.cpu(), before[key])}


def test_a_bridge_trains_nothing_but_itself(folder, monkeypatch):
    changed = moved(folder, "bridge", monkeypatch, weight_decay=0.1)

    assert changed
    assert all(key.startswith("front.layers.") for key in changed)


def test_the_first_step_trains_only_the_new_encoder_and_where_it_meets_bart(folder, monkeypatch):
    changed = moved(folder, "id-encoder", monkeypatch, first_step=1.0, weight_decay=0.1)

    assert "front.embeddings" in changed
    assert {key.rpartition(".")[0] for key in changed if key.startswith("bart.")} == {
        "bart.model.encoder.embed_positions",
        *(f"bart.model.encoder.layers.0.self_attn.{part}_proj" for part in "qkv"),
    }


def test_the_second_step_trains_the_decoder_too(folder, monkeypatch):
    assert any(".decoder.layers." in key for key in moved(folder, "id-encoder", monkeypatch, first_step=0.5))


def test_a_missing_part_is_named_before_any_work(folder):
    file = config(folder, "lost", 'front = "pipeline"\nbase = "bart"\ntranslator = "nowhere"')
    with pytest.raises(graphprose.InputError, match=r"no file or folder .*nowhere"):
        graphprose.train(file)
