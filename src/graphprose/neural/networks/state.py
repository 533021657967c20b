"""What a decoder keeps between tokens."""

from typing import NamedTuple

from torch import Tensor


class State(NamedTuple):
    """Every tensor has the batch as its first dimension, so that a search can reorder and drop rows."""

    mask: Tensor
    """False on the input's padding."""
    memory: list[Tensor]
    """What comes from the input, and never changes."""
    past: list[Tensor]
    """What comes from the output so far."""


class Decoded(NamedTuple):
    outputs: Tensor
    """(batch, output, size)"""
    attention: Tensor | None
    """(batch, output, input): where to copy from."""
    state: State
