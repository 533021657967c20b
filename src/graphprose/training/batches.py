"""Batches of examples that are alike in length, in an order that the seed alone decides."""

import random
from collections.abc import Iterator, Sequence
from itertools import count

import torch
from torch.nn.utils.rnn import pad_sequence

# Sorting within pools, and not the whole epoch, gives an example other neighbours each time.
_POOL = 4096
_BUCKET = 4


def batches(sizes: Sequence[tuple[int, int]], tokens: int, seed: int) -> Iterator[list[int]]:
    """Endless epochs of batches, each of at most `tokens` tokens with its padding, or of one example."""
    for epoch in count():
        chance = random.Random(f"{seed} {epoch}")
        order = chance.sample(range(len(sizes)), len(sizes))
        for start in range(0, len(order), _POOL):
            pool = sorted(order[start : start + _POOL], key=lambda at: (sizes[at][0] // _BUCKET, sizes[at][1]))
            packed = list(_pack(pool, sizes, tokens))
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


def padded(rows: Sequence[Sequence[int]], value: int) -> torch.Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


def encoder_input(rows: Sequence[Sequence[int]], padding: int) -> dict[str, torch.Tensor]:
    return {"input_ids": padded(rows, padding), "attention_mask": padded([[1] * len(row) for row in rows], 0)}
