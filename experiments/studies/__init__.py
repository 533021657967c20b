"""One module for each paper. Each has `prepare`, `must_overfit` and `score`."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
RUNS = ROOT / "runs"
DATA = ROOT.parent.parent / "shared" / "data"
PAPERS = ("pasricha", "lay", "nmv-ls")


def study(paper: str) -> ModuleType:
    return import_module(f"{__name__}.{paper.replace('-', '_')}")
