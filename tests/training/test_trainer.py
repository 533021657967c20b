"""The trainer, on models small enough to train in a second."""

import json
import shutil
import signal
import subprocess
import sys
import time

import pytest

pytest.importorskip("accelerate")

from safetensors.torch import load_file

import graphprose
from graphprose.neural.writer import Writer

pytestmark = pytest.mark.model

PAIRS = [(f"{name} {kind}", f"{name} is a {kind}.") for name in ("Bo", "Al", "Jo") for kind in ("cat", "dog", "fox")]
CONFIG = """
output = "model"
seed = {seed}
[model]
base = "{base}"
lora_rank = {rank}
dropout = {dropout}
{model}
[data]
train = ["pairs.jsonl"]
dev = ["pairs.jsonl"]
input = "text"
[run]
{budget}
batch_tokens = {tokens}
learning_rate = {rate}
warmup_steps = 2
precision = "fp32"
evaluate_every = {every}
checkpoint_every = 3
"""


@pytest.fixture(scope="module")
def bart(small_bart):
    return small_bart([text for pair in PAIRS for text in pair], 32)


@pytest.fixture
def config(tmp_path, bart, monkeypatch):
    monkeypatch.setenv("GRAPHPROSE_CACHE", str(tmp_path / "cache"))
    lines = (json.dumps({"source": source, "target": target}) for source, target in PAIRS)
    (tmp_path / "pairs.jsonl").write_text("\n".join(lines))
    usual = {"seed": 0, "rank": 4, "dropout": 0.1, "budget": "steps = 10", "rate": 1e-2, "tokens": 40, "every": 10_000}

    def config(**changes):
        (tmp_path / "run.toml").write_text(CONFIG.format(**{"base": bart.as_posix(), "model": "", **usual, **changes}))
        return tmp_path / "run.toml"

    return config


def weights(folder):
    return next(folder.glob("*model.safetensors")).read_bytes()


def interrupt(file, step):
    def watch(history, _spent):
        if history.steps == step:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        graphprose.train(file, watch=watch)


def test_a_whole_bart_learns_its_pairs_and_runs_after_conversion(config):
    trained = graphprose.train(config(rank=0, dropout=0, budget="steps = 150", tokens=200))

    assert trained.history.best.scores["BLEU"] == pytest.approx(100)
    assert [texts[0] for texts in Writer(trained.folder).write([source for source, _ in PAIRS])] == [
        target for _, target in PAIRS
    ]


def test_the_folder_holds_weights_config_version_card_and_plot(config):
    folder = graphprose.train(config()).folder

    assert {file.name for file in folder.iterdir()} == {
        *("adapter_model.safetensors", "adapter_config.json", "graphprose.json"),
        *("config.toml", "README.md", "loss.svg", "history.json"),
    }
    assert json.loads((folder / "graphprose.json").read_text())["format"] == 1
    assert "10 steps" in (folder / "README.md").read_text()
    assert all("lora_" in name for name in load_file(folder / "adapter_model.safetensors"))


def test_the_seed_decides_the_weights(config, tmp_path):
    first, again = (graphprose.train(config(), output=tmp_path / name).folder for name in "ab")
    other = graphprose.train(config(seed=1), output=tmp_path / "c").folder

    assert weights(first) == weights(again) != weights(other)


def test_a_killed_run_resumes_to_the_same_weights(config, tmp_path):
    file = config(budget="steps = 60")
    unbroken = graphprose.train(file, output=tmp_path / "unbroken")
    with subprocess.Popen([sys.executable, "-m", "graphprose", "train", file], stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and not (tmp_path / "model" / "checkpoint.safetensors").exists():
            time.sleep(0.02)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    steps = []

    resumed = graphprose.train(file, watch=lambda history, _: steps.append(history.steps))

    assert steps[0] > 3
    assert resumed.history.losses == unbroken.history.losses
    assert weights(resumed.folder) == weights(unbroken.folder)


def test_the_budget_may_change_before_the_decay(config, tmp_path):
    interrupt(config(budget="steps = 100"), 4)
    shortened = graphprose.train(config(budget="steps = 10"))

    assert weights(shortened.folder) == weights(graphprose.train(config(), output=tmp_path / "direct").folder)


def test_other_settings_cannot_resume_a_run_but_can_restart_it(config):
    interrupt(config(), 4)

    with pytest.raises(graphprose.InputError, match=r"another run\.learning_rate"):
        graphprose.train(config(rate=0.5))
    assert graphprose.train(config(rate=1e-3), restart=True).history.steps == 10


def test_a_finished_model_is_not_written_over(config):
    before = weights(graphprose.train(config()).folder)

    with pytest.raises(graphprose.UsageError, match="`restart=True`"):
        graphprose.train(config(seed=1))
    assert weights(config().parent / "model") == before


def test_the_best_checkpoint_is_the_one_kept(config, tmp_path, monkeypatch):
    scores, kept = iter([1.0, 9.0, 3.0]), {}
    monkeypatch.setattr("graphprose.training.generation.Generation.evaluate", lambda _: {"BLEU": next(scores)})

    def watch(history, _spent):
        if history.steps in (2, 4):
            kept[history.steps] = weights(tmp_path / "model")

    trained = graphprose.train(config(budget="steps = 6", every=2), watch=watch)

    assert trained.history.best.step == 4
    assert weights(trained.folder) == kept[4] != kept[2]


def test_a_budget_in_minutes_ends_the_run(config):
    history = graphprose.train(config(budget="minutes = 0.005")).history

    assert history.seconds >= 0.3
    assert history.evaluations[-1].step == history.steps


def test_a_run_can_start_from_an_adapter(config, tmp_path):
    first = graphprose.train(config(budget="steps = 30"), output=tmp_path / "first")
    second = graphprose.train(config(model='start_from = "first"'))

    assert second.history.losses[0] < first.history.losses[0] - 0.3
    with pytest.raises(graphprose.InputError, match="rank 8"):
        graphprose.train(config(model='start_from = "first"', rank=8), output=tmp_path / "third")


def test_two_processes_share_the_batches(config, tmp_path, monkeypatch):
    alone = graphprose.train(config(), output=tmp_path / "alone").history
    # Each process would want a GPU of its own.
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "-1")
    launch = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1"]
    command = [*launch, "--nproc-per-node", "2", "-m", "graphprose", "train", config()]

    done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)

    assert done.returncode == 0, done.stderr
    history = json.loads((tmp_path / "model" / "history.json").read_text())
    assert history["examples"] > 1.7 * alone.examples
    assert done.stderr.count("wrote ") == 1


def test_retraining_a_folder_converts_it_again(config, tmp_path):
    folder = graphprose.train(config()).folder
    Writer(folder)
    Writer(shutil.copytree(folder, tmp_path / "copy"))
    assert len(list((tmp_path / "cache").glob("converted/*/model.bin"))) == 1

    Writer(graphprose.train(config(seed=1), restart=True).folder)

    assert len(list((tmp_path / "cache").glob("converted/*/model.bin"))) == 2


def test_two_processes_can_convert_at_once(config, tmp_path):
    folder = graphprose.train(config()).folder
    code = f"from graphprose.neural.writer import Writer; print(Writer({str(folder)!r}).write(['Bo cat']))"

    processes = [subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) for _ in range(2)]

    assert len({process.communicate()[0] for process in processes}) == 1
    assert [process.returncode for process in processes] == [0, 0]
    assert len([path for path in (tmp_path / "cache" / "converted").iterdir() if path.is_dir()]) == 1
