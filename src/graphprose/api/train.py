"""`graphprose.train`: a config file in, a model folder out."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from graphprose.errors import needs_extra
from graphprose.overwriting import guarded, note_folder, note_input, note_output
from graphprose.training.config import Recipe
from graphprose.training.history import HISTORY, History
from graphprose.training.recipes import input_paths, laid_over, read_recipe, require_files
from graphprose.training.sweep import Trial, claim, combinations, conclude


class Trained(Struct):
    folder: Path
    history: History
    trials: list[Trial] = []
    """The runs of a sweep. `folder` and `history` are then those of the best."""


@guarded
def train(
    config: str | os.PathLike[str],
    *,
    output: str | os.PathLike[str] | None = None,
    profile: str | None = None,
    changes: dict[str, Any] | None = None,
    restart: bool = False,
    offline: bool = False,
    watch: Callable[[History, float], None] = lambda _history, _spent: None,
) -> Trained:
    """Train the model that a TOML file describes, going on from its checkpoint if it has one.

    `output` replaces the config's folder. `profile` names a file of keys to lay over the config, and `changes` gives
    more, as in `{"run": {"steps": 10}}`. `watch` is called after each step with the share of the budget spent.
    """
    recipe = read_recipe(Path(config), profile, changes)
    folder = recipe.path(recipe.config.output) if output is None else Path(output)
    planned = [
        (name, values, read_recipe(Path(config), profile, laid_over(changes or {}, tried)))
        for name, values, tried in combinations(recipe.config.sweep)
    ]
    for _, _, each in planned:
        require_files(each)
        _spare_inputs(each, folder)
    with needs_extra("train", "training"):
        from graphprose.training.run import run

        if not recipe.config.sweep:
            return Trained(folder, run(recipe, folder, restart=restart, offline=offline, watch=watch))
        claim(folder, recipe, restart)
        trials = []
        for name, values, each in planned:
            if restart or not (folder / name / HISTORY).exists():
                run(each, folder / name, restart=restart, offline=offline, watch=watch)
            trials.append(Trial(name, values, History.read(folder / name).best.score))
    return Trained(folder, conclude(folder, trials), trials)


def _spare_inputs(recipe: Recipe, folder: Path) -> None:
    """Libraries choose the names of a model's files, so any file in its folder may be written over."""
    for path in input_paths(recipe):
        note_input(path)
        note_folder(path)
    own = [file.resolve() for file in (recipe.file, recipe.profile) if file]
    for file in folder.glob("**/*" if recipe.config.sweep else "*"):
        if file.resolve() not in own:
            note_output(file)
