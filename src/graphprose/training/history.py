"""What a run has done so far."""

from pathlib import Path

import msgspec
from msgspec import Struct

HISTORY = "history.json"
"""Written last, so a folder that has it is finished."""


class Evaluation(Struct):
    step: int
    scores: dict[str, float]

    @property
    def score(self) -> float:
        """The one that chooses the best checkpoint."""
        return next(iter(self.scores.values()))


class History(Struct):
    examples: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    """Of one process, over all its threads. Unlike `seconds`, other work on the machine does not lengthen it."""
    losses: list[float] = []
    evaluations: list[Evaluation] = []
    notes: dict[str, str] = {}

    @classmethod
    def read(cls, folder: Path) -> "History":
        return msgspec.json.decode((folder / HISTORY).read_bytes(), type=cls)

    @property
    def steps(self) -> int:
        return len(self.losses)

    @property
    def best(self) -> Evaluation:
        """Of equals, the latest."""
        return max(reversed(self.evaluations), key=lambda evaluation: evaluation.score)
