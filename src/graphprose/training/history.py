"""What a run has done so far."""

from msgspec import Struct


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
    losses: list[float] = []
    evaluations: list[Evaluation] = []
    notes: dict[str, str] = {}

    @property
    def steps(self) -> int:
        return len(self.losses)

    @property
    def best(self) -> Evaluation:
        """Of equals, the latest."""
        return max(reversed(self.evaluations), key=lambda evaluation: evaluation.score)
