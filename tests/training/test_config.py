"""A wrong config is refused before any work starts."""

from pathlib import Path

import pytest

from graphprose.training.recipes import read_recipe

ROOT = Path(__file__).parents[2]
GOOD = """output = "model"
[model]
base = "google-t5/t5-small"
[data]
train = ["pairs.jsonl"]
dev = ["pairs.jsonl"]
[run]
steps = 5
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("steps = 5", "steps = 5\nlearning_rat = 0.1", "Did you mean `learning_rate`?"),
        ("steps = 5", "steps = 5\nzzz = 1", "The keys there are: steps, epochs"),
        ("[model]", "sed = 1\n[model]", "Did you mean `seed`?"),
        ("steps = 5", "", "Give a budget"),
        ("steps = 5", "steps = 0", "`run.steps`"),
        ("steps = 5", 'steps = "5"', "Expected `int | null`, got `str`"),
        ("steps = 5", "steps = ", "line 8"),
        ('dev = ["pairs.jsonl"]', 'dev = ["gone.jsonl"]', "no file or folder gone.jsonl"),
        ("[data]", '[data]\ninput = "pictures"', "`data.input`"),
    ],
)
def test_a_fault_is_named(run, tmp_path, old, new, message):
    (tmp_path / "pairs.jsonl").touch()
    (tmp_path / "run.toml").write_text(GOOD.replace(old, new))

    done = run("train", "run.toml")

    assert done.returncode == 2
    assert "run.toml" in done.stderr
    assert message in done.stderr
    assert not (tmp_path / "model").exists()


def test_a_config_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "pairs.jsonl").touch()
    (tmp_path / "plain.toml").write_text(GOOD)
    (tmp_path / "windows.toml").write_text(GOOD, encoding="utf-8-sig", newline="\r\n")

    assert read_recipe(tmp_path / "windows.toml").config == read_recipe(tmp_path / "plain.toml").config


def test_paths_start_from_the_config():
    recipe = read_recipe(ROOT / "examples" / "training" / "zoo.toml")

    assert recipe.path(recipe.config.data.train[0]) == ROOT / "examples" / "training" / "zoo-train.jsonl"
