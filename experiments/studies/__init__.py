"""One module for each paper. Each has `datasets`, `prepare`, `must_overfit` and `score`."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

from graphprose.training.config import Recipe
from graphprose.training.corpora import Item, sample

ROOT = Path(__file__).resolve().parent.parent
RUNS = ROOT / "runs"
PAPERS = ("pasricha", "lay", "nmv-ls")
SMOKE, SMOKE_TEST_SIZE = "smoke", 50


def study(paper: str) -> ModuleType:
    return import_module(f"{__name__}.{paper.replace('-', '_')}")


def is_smoke(recipe: Recipe) -> bool:
    """Such a run leaves out whatever is slow, or needs Java."""
    return bool(recipe.profile and recipe.profile.stem == SMOKE)


def to_score(recipe: Recipe, test: list[Item]) -> list[Item]:
    return sample(test, SMOKE_TEST_SIZE) if is_smoke(recipe) else test
