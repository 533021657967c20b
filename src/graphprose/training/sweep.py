"""A parameter sweep: one run for each combination of the values in a config's `[sweep]`."""

import filecmp
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import msgspec

from graphprose.errors import UsageError
from graphprose.neural.folder import MANIFEST
from graphprose.training.config import Recipe
from graphprose.training.history import HISTORY, History
from graphprose.training.recipes import Table, laid_over
from graphprose.writers.output import replacing

SWEEP = "sweep.json"


class Trial(msgspec.Struct):
    folder: str
    values: dict[str, Any]
    score: float
    """The best on dev."""


def combinations(sweep: Mapping[str, Sequence[Any]]) -> Iterator[tuple[str, dict[str, Any], Table]]:
    """For each: a name for its folder, its values by dotted key, and the same as nested tables."""
    for number, chosen in enumerate(product(*sweep.values()), 1):
        values, changes = dict(zip(sweep, chosen, strict=True)), Table()
        for key, nested in values.items():
            for part in reversed(key.split(".")):
                nested = {part: nested}
            changes = laid_over(changes, nested)
        words = (f"{key.rpartition('.')[2]}={value}" for key, value in values.items())
        yield re.sub(r"[^\w.=-]+", "_", "-".join([str(number), *words]))[:100], values, changes


def claim(folder: Path, recipe: Recipe, restart: bool) -> None:
    """Finished trials are kept, so the folder must be new or hold an unfinished sweep of this very config."""
    mark, settings = folder / ".sweep", msgspec.json.encode(recipe.config)
    resumed = mark.exists() and mark.read_bytes() == settings and not (folder / SWEEP).exists()
    if folder.exists() and any(folder.iterdir()) and not (restart or resumed):
        raise UsageError(f"{folder} is not empty. Choose another folder with -o, or write over it with --restart.")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SWEEP).unlink(missing_ok=True)
    for stale in folder.glob(f"*/{HISTORY}") if restart else ():
        stale.unlink()
    mark.write_bytes(settings)


def conclude(folder: Path, trials: Sequence[Trial]) -> History:
    """Record the trials, and copy the best one's model up into `folder`, so that it runs like any other."""
    best = folder / max(trials, key=lambda trial: trial.score).folder
    for file in sorted(best.iterdir(), key=lambda file: file.name == MANIFEST):
        # The config that is being run may be the copy that an earlier sweep left here.
        if not ((folder / file.name).exists() and filecmp.cmp(file, folder / file.name, shallow=False)):
            with replacing(folder / file.name) as draft:
                shutil.copyfile(file, draft)
    with replacing(folder / SWEEP) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(trials)) + b"\n")
    return History.read(folder)
