"""The optimiser, and its learning rate at each step."""

import torch

from graphprose.training.config import RunConfig


def optimiser(parameters: list[torch.nn.Parameter], run: RunConfig) -> torch.optim.Optimizer:
    if run.optimiser == "sgd":
        return torch.optim.SGD(parameters, weight_decay=run.weight_decay)
    return torch.optim.AdamW(parameters, betas=(0.9, 0.99), weight_decay=run.weight_decay, fused=True)


def rate_factor(run: RunConfig, steps: int, spent: float) -> float:
    """The share of the full rate to use after this many steps, with this share of the budget spent."""
    warm = (steps + 1) / (run.warmup_steps + 1)
    if run.schedule == "inverse-sqrt":
        return float(min(warm, warm**-0.5))
    if run.schedule == "halving":
        return min(warm, 1) * 0.5 ** max((steps - run.halve_after) // run.halve_every + 1, 0)
    # The rate is level until the decay, so a budget that changes before then alters no step already taken.
    return min(warm, 1) * (min((1 - spent) / run.decay, 1) if run.decay else 1)
