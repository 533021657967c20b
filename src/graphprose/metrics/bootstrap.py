"""Paired bootstrap resampling (Koehn 2004), for any metric whose counts add up."""

from collections.abc import Sequence

import numpy as np

from graphprose.metrics.metric import Counts, Metric

SEED = 12345


def resample(metric: Metric, systems: Sequence[Counts], samples: int) -> Counts:
    """Each system's score on the same random samples of the entries: one row for each system."""
    size = len(systems[0])
    random = np.random.default_rng(SEED)
    scores = np.empty((len(systems), samples))
    for sample in range(samples):
        weights = np.bincount(random.integers(size, size=size), minlength=size).astype(float)
        scores[:, sample] = [metric.score(weights @ counts) for counts in systems]
    return scores


def interval(scores: Counts) -> tuple[float, float]:
    """Where the middle 95% of the samples' scores lie."""
    low, high = np.percentile(scores, [2.5, 97.5])
    return float(low), float(high)


def p_value(differences: Counts, observed: float) -> float:
    """The two-sided chance of so large a difference between equal systems: the samples are shifted to a mean of 0."""
    extreme = np.abs(differences - differences.mean()) >= abs(observed)
    return float((extreme.sum() + 1) / (len(differences) + 1))
