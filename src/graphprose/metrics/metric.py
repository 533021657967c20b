"""What every metric offers: counts for each text, and a score from any sum of them."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.float64]


class Metric(Protocol):
    """A corpus metric, bound to a data set's references.

    The counts add up, so the score of a subset or of a bootstrap sample needs no second pass over the texts.
    """

    signature: str

    def count(self, texts: Sequence[str]) -> Counts:
        """One row for each text."""

    def score(self, total: Counts) -> float:
        """From 0 to 100, given a sum of rows."""
