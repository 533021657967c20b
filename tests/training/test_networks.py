"""Networks from scratch, at a size that trains in seconds."""

import json
import random
from itertools import pairwise

import pytest

pytest.importorskip("accelerate")

import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file

import graphprose
from graphprose.neural.networks.architecture import Architecture
from graphprose.neural.networks.network import Network
from graphprose.neural.networks.search import padded, search
from graphprose.neural.networks.vocabulary import END, TokenVocabulary, text_of, tokens_of
from graphprose.neural.writer import Writer

pytestmark = pytest.mark.model

SHAPES = {
    "gru": {"kind": "gru", "attention": "additive", "input_feeding": True, "copy": False, "shared_vocabulary": False},
    "lstm": {"kind": "lstm", "tied_output": True},
    "bilstm": {"kind": "bilstm", "attention": "additive"},
    "transformer": {"kind": "transformer", "feed_forward": 64, "tied_output": True},
}
FRAMES = {"birthPlace": "{} was born in {}.", "employer": "{} works for {}.", "spouse": "{} is married to {}."}
CHANCE = random.Random(0)
NAMES = [first + last for first in ("Bo", "Al", "Jo", "Di", "Mo") for last in ("ra", "ny", "sk", "te")]
TRIPLES = [[(two := CHANCE.sample(NAMES, 2))[0], CHANCE.choice(list(FRAMES)), two[1]] for _ in range(100)]
ENTRIES = [{"triples": [[s, p, o]], "text": FRAMES[p].format(s, o), "category": "Person"} for s, p, o in TRIPLES]
WEIGHTS, NAMED = "model.safetensors", ("Bora", "Alny", "Jote")
CONFIG = """
output = "model"
[model.network]
kind = "lstm"
layers = 1
size = 48
[data]
train = ["entries.jsonl"]
dev = ["entries.jsonl"]
input = "plain"
[run]
steps = 150
batch_size = 34
learning_rate = 1e-2
warmup_steps = 5
precision = "fp32"
evaluate_every = 50
checkpoint_every = 1000
"""


@pytest.fixture
def train(tmp_path):
    (tmp_path / "entries.jsonl").write_text("\n".join(map(json.dumps, ENTRIES)))
    (tmp_path / "run.toml").write_text(CONFIG)

    def train(output="model", watch=lambda *_: None, profile=None, **changes):
        options = {"output": tmp_path / output, "changes": changes, "watch": watch, "profile": profile}
        return graphprose.train(tmp_path / "run.toml", **options)

    return train


@pytest.mark.parametrize("kind", SHAPES)
def test_each_network_overfits_100_pairs(train, kind):
    trained = train(model={"network": SHAPES[kind]}, run={"steps": 800, "target": 100})

    for beam in (1, 3):
        written = Writer(trained.folder, beam=beam).write([" | ".join(triple) for triple in TRIPLES])
        assert sum(texts[0] == entry["text"] for texts, entry in zip(written, ENTRIES, strict=True)) >= 98


@pytest.mark.parametrize("changes", [{"model": {"word_dropout": 0.2}}, {"data": {"input": "delexicalised"}}])
def test_say_gets_a_new_name_through_by_copying_or_by_a_placeholder(train, changes):
    folder = train(**changes, run={"steps": 400, "learning_rate": 5e-3}).folder

    [paragraph] = graphprose.say([("Bora", "employer", "Škoda")], model=folder, guard=False)
    assert (paragraph.text, paragraph.engine) == ("Bora works for Škoda.", "neural")


def test_the_guard_stands_behind_a_network_that_has_learnt_nothing(train):
    pytest.importorskip("graphprose_models")
    triples = [("Bora", "employer", "Alny")]

    [paragraph] = graphprose.say(triples, model=train(run={"steps": 1}).folder)
    assert paragraph == next(iter(graphprose.say(triples)))


@pytest.mark.parametrize("kind", SHAPES)
def test_cached_batched_search_gives_what_the_whole_network_would(kind):
    torch.manual_seed(0)
    vocabulary = TokenVocabulary.of([list("abcdef")], 1)
    network = Network(Architecture(**SHAPES[kind], size=16), vocabulary, vocabulary).eval()
    network.output_bias.data[END] = 1
    inputs = [network.codec.encode(list(word)) for word in ("a", "fedcbaz", "xby", "cc")]

    for beam in (1, 4):
        together = search(network, inputs, beam, [30] * len(inputs))
        assert together == [search(network, [each], beam, [30])[0] for each in inputs]
        for each, outputs in zip(inputs, together, strict=True):
            targets = [[*output, END][:30] for output in outputs]
            losses = [network(padded([each.source]), padded([each.copies]), padded([row])).mean() for row in targets]
            assert len(outputs) == beam
            assert all(better <= worse + 1e-5 for better, worse in pairwise(losses))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text() | st.text("ab_1 .,-'é\u0301\n"))
def test_tokens_give_the_text_back(text):
    assert text_of(tokens_of(text)) == " ".join(text.split())


@pytest.mark.parametrize("run", [{}, {"optimiser": "sgd", "schedule": "halving", "halve_after": 3, "halve_every": 2}])
def test_a_stopped_run_ends_with_the_same_bytes(train, run):
    def stop(history, _spent):
        if history.steps == 5:
            raise KeyboardInterrupt

    changes = {"model": {"dropout": 0.2, "word_dropout": 0.2}, "run": {"steps": 9, "checkpoint_every": 2, **run}}
    with pytest.raises(KeyboardInterrupt):
        train("broken", stop, **changes)

    folders = [train(name, **changes).folder for name in ("broken", "whole")]
    assert len({(folder / "model.safetensors").read_bytes() for folder in folders}) == 1


def test_sgd_learns(train):
    run = {"optimiser": "sgd", "learning_rate": 0.3, "clip": 5.0, "loss_per": "text", "schedule": "halving"}
    assert train(run=run).history.best.score > 50


def test_vectors_start_both_embeddings_and_their_coverage_is_reported(train, tmp_path):
    (tmp_path / "glove.txt").write_text("bora 1 0\nalny 1 0\nJote_Hall 0 1\nelse 3 3\n")
    model = {"embeddings": {"file": "glove.txt"}, "network": {"shared_vocabulary": False}}

    trained = train(model=model, run={"steps": 1, "learning_rate": 1e-9})

    assert trained.history.notes["Embeddings cover"].startswith("3 of 24 words (12.5%), 1 of them from inside")
    tokens, weights = json.loads((trained.folder / "vocabulary.json").read_text()), load_file(trained.folder / WEIGHTS)
    for table, side in enumerate(("source", "target")):
        bora, alny, jote = (weights[f"embeddings.{table}"][tokens[side].index(name), :2] for name in NAMED)
        assert torch.allclose(bora, alny, atol=1e-5)
        assert torch.dot(bora, jote) < 0


def test_graph_embeddings_cover_placeholders_only_when_they_learn_from_delexicalised_entries(train):
    def cover(output, **more):
        model = {"embeddings": {"training_triples": True, "size": 8, **more}}
        trained = train(output, model=model, data={"input": "delexicalised"}, run={"steps": 1})
        return int(trained.history.notes["Embeddings cover"].split()[0])

    assert cover("hidden", delexicalised=True) == cover("plain") + len({"PERSON", "BIRTHPLACE"})


def test_a_sweep_tries_each_combination_and_keeps_the_best(train):
    sweep = {"run.learning_rate": [1e-6, 1e-2], "model.network.size": [16, 32]}

    trained = train(sweep=sweep, run={"steps": 40})

    assert [tuple(trial.values.values()) for trial in trained.trials] == [
        (1e-6, 16),
        (1e-6, 32),
        (1e-2, 16),
        (1e-2, 32),
    ]
    best = max(trained.trials, key=lambda trial: trial.score)
    assert best.values["run.learning_rate"] == 1e-2
    assert Writer(trained.folder).manifest.network.size == best.values["model.network.size"]
    with pytest.raises(graphprose.UsageError, match="not empty"):
        train(sweep=sweep, run={"steps": 40})


def test_a_wrong_key_in_a_sweep_is_an_error_before_any_work(train, tmp_path):
    with pytest.raises(graphprose.InputError, match="Did you mean `layers`"):
        train(sweep={"model.network.layer": [1]})
    assert not (tmp_path / "model").exists()


def test_a_profile_lies_over_the_config(train, tmp_path):
    (tmp_path / "profiles").mkdir()
    profile = '[run]\nunset = ["steps"]\nepochs = 1\n[for."x r*".model.network]\nsize = 8\n[for.other.run]\nepochs = 9'
    (tmp_path / "profiles" / "tiny.toml").write_text(profile)

    trained = train(profile="tiny")

    assert (trained.history.examples, Writer(trained.folder).manifest.network.size) == (100, 8)
    with pytest.raises(graphprose.InputError, match="no profile huge"):
        train(profile="huge")


def test_a_damaged_network_is_a_clear_error(train):
    folder = train(run={"steps": 1}).folder
    (folder / "vocabulary.json").write_text('{"source": ["a"]}')
    with pytest.raises(graphprose.InputError, match="does not load"):
        Writer(folder)
