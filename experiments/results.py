"""What is kept of a run: its scores, and what it took to get them."""

import os
import platform
import re
import subprocess
import sys
from pathlib import Path

import msgspec

from experiments.studies import ROOT
from graphprose.writers.output import replacing

SUFFIX = ".result.json"


class Result(msgspec.Struct, kw_only=True, omit_defaults=True):
    system: str
    scores: dict[str, float]
    profile: str | None = None
    steps: int = 0
    examples: int = 0
    minutes: float = 0
    """By the clock, of training steps alone."""
    cpu_minutes: float | None = None
    dev_bleu: float | None = None
    overfit_bleu: float | None = None
    """On 100 pairs, after a short run on those alone."""
    notes: dict[str, str] = {}
    hardware: str
    commit: str

    @classmethod
    def read(cls, file: Path) -> "Result":
        return msgspec.json.decode(file.read_bytes(), type=cls)

    def write(self, file: Path) -> None:
        with replacing(file) as draft:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")


def read_results(folder: Path) -> dict[str, Result]:
    results = map(Result.read, sorted(folder.glob(f"*{SUFFIX}")))
    return {result.system: result for result in results}


def is_finished(system: str, file: Path) -> bool:
    """Says so, if it is."""
    if finished := file.exists():
        print(f"skipping {system}: it has a result. To run it again, delete {os.path.relpath(file)}", file=sys.stderr)
    return finished


def hardware() -> str:
    import torch

    if torch.cuda.is_available():
        return str(torch.cuda.get_device_name())
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return f"{torch.get_num_threads()} of {os.cpu_count()} cores, {model[1] if model else platform.processor()}"


def commit() -> str:
    found = subprocess.run(["git", "rev-parse", "--short", "HEAD"], cwd=ROOT, capture_output=True, text=True)
    return found.stdout.strip() or "unknown"
