"""What the loop needs from any kind of model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import torch


class Task(Protocol):
    """A model with its examples. The loop trains the parameters that require a gradient, and no others."""

    model: torch.nn.Module
    sizes: list[tuple[int, int]]
    """The input and output tokens of each training example."""
    notes: dict[str, str]
    """What was found while preparing, for the user and the card."""

    def batch(self, examples: Sequence[int]) -> dict[str, torch.Tensor]:
        """The examples with these indices, as keyword arguments for the model."""

    def loss(self, model: torch.nn.Module, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        """The mean loss. `model` is this task's own, perhaps wrapped to run on several devices."""

    def resting(self, spent: float) -> Sequence[torch.nn.Parameter]:
        """The parameters that stay as they are for now, with this share of the budget spent."""
        return ()

    def evaluate(self) -> dict[str, float]:
        """Scores on dev. The first chooses the best checkpoint, and higher is better."""

    def save(self, folder: Path) -> None:
        """Write the weights and their manifest."""
