"""Random operator trees, each of which belongs to one split whatever the seed."""

from random import Random
from typing import NamedTuple
from zlib import crc32

SPLITS = ("train", "dev", "test")

_MEANINGS = {"AND": "all", "MIN": "all", "ADD": "all", "OR": "any", "MAX": "any", "XOR": "one", "AVERAGE": "mean"}
# There are too few smaller shapes to spare any from training.
_SMALLEST_UNSEEN = 4


class OperatorTree(NamedTuple):
    """An operator over operands, or with neither a comparison."""

    operator: str = ""
    operands: "tuple[OperatorTree, ...]" = ()


def draw_shape(random: Random, split: str, operators: dict[str, int], largest: int) -> OperatorTree:
    """A tree of up to `largest` comparisons, whose operators are drawn by their weights."""
    while True:
        size = random.randint(1 if split == "train" else _SMALLEST_UNSEEN, largest)
        shape = _tree(random, size, operators)
        if split == ("train" if size < _SMALLEST_UNSEEN else split_of(signature(shape))):
            return shape


def split_of(signature: str) -> str:
    return {0: "dev", 1: "test"}.get(crc32(signature.encode()) % 8, "train")


def signature(shape: OperatorTree) -> str:
    """The logical form, such as `all(any(c,c),c)`: the same for any order, nesting or name of like operators."""
    meaning, parts = _form(shape)
    return f"{meaning}({','.join(sorted(parts))})" if parts else "c"


def _form(shape: OperatorTree) -> tuple[str, list[str]]:
    if shape.operator == "MINUS":
        kept, dropped = shape.operands
        meaning, parts = _form(kept)
        return "all", [*(parts if meaning == "all" else [signature(kept)]), f"not({signature(dropped)})"]
    meaning, parts = _MEANINGS.get(shape.operator, ""), []
    for operand in shape.operands:
        inner, inner_parts = _form(operand)
        parts += inner_parts if inner == meaning and meaning in ("all", "any") else [signature(operand)]
    return meaning, parts


def _tree(random: Random, size: int, operators: dict[str, int]) -> OperatorTree:
    if size == 1:
        return OperatorTree()
    left = random.randint(1, size - 1)
    (operator,) = random.choices(list(operators), list(operators.values()))
    return OperatorTree(operator, (_tree(random, left, operators), _tree(random, size - left, operators)))
