"""The order in which a model is given its inputs."""

from collections.abc import Hashable, Iterator, Sequence, Sized
from typing import TypeVar

from graphprose.neural.limits import BATCH_SIZE, MAX_TOKENS

Ban = TypeVar("Ban", bound=Hashable)


def batches(inputs: Sequence[Sized], bans: Sequence[Ban]) -> Iterator[tuple[list[int], Ban]]:
    """The places of inputs of like length that ban the same tokens, longest first. One that is too long is in none."""
    groups: dict[Ban, list[int]] = {}
    for index in sorted(range(len(inputs)), key=lambda index: -len(inputs[index])):
        if len(inputs[index]) <= MAX_TOKENS:
            groups.setdefault(bans[index], []).append(index)
    for ban, group in groups.items():
        yield from ((group[at : at + BATCH_SIZE], ban) for at in range(0, len(group), BATCH_SIZE))
