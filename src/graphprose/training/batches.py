"""Batches of examples that are alike in length, in an order that the seed alone decides."""

import random
from collections.abc import Iterator, Sequence
from itertools import count

import torch

from graphprose.neural.networks.search import padded

# Sorting within pools, and not the whole epoch, gives an example other neighbours each time.
_POOL = 4096
_BUCKET = 4
IGNORED = -100
"""The label that `transformers` leaves out of a loss."""


def batches(sizes: Sequence[tuple[int, int]], tokens: int, seed: int, size: int | None = None) -> Iterator[list[int]]:
    """Endless epochs of batches: of `size` examples if it is given, else of at most `tokens` tokens with padding."""
    for epoch in count():
        chance = random.Random(f"{seed} {epoch}")
        order = chance.sample(range(len(sizes)), len(sizes))
        for start in range(0, len(order), _POOL):
            pool = sorted(order[start : start + _POOL], key=lambda at: (sizes[at][0] // _BUCKET, sizes[at][1]))
            even = [pool[at : at + size] for at in range(0, len(pool), size)] if size else None
            packed = even or list(_pack(pool, sizes, tokens))
            chance.shuffle(packed)
            yield from packed


def _pack(pool: list[int], sizes: Sequence[tuple[int, int]], tokens: int) -> Iterator[list[int]]:
    batch: list[int] = []
    widest = (0, 0)
    for example in pool:
        widest = max(widest[0], sizes[example][0]), max(widest[1], sizes[example][1])
        if batch and sum(widest) * (len(batch) + 1) > tokens:
            yield batch
            batch, widest = [], sizes[example]
        batch.append(example)
    yield batch


def encoder_input(rows: Sequence[Sequence[int]], padding: int) -> dict[str, torch.Tensor]:
    return {"input_ids": padded(rows, padding), "attention_mask": padded([[1] * len(row) for row in rows], 0)}
