"""`graphprose.train`: a config file in, a model folder out."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from graphprose.errors import needs_extra
from graphprose.training.history import History
from graphprose.training.recipes import read_recipe, require_files


class Trained(Struct):
    folder: Path
    history: History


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
    require_files(recipe)
    folder = recipe.path(recipe.config.output) if output is None else Path(output)
    with needs_extra("train", "training"):
        from graphprose.training.run import run

        return Trained(folder, run(recipe, folder, restart=restart, offline=offline, watch=watch))
