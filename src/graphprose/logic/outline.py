"""Nested conditions on one line or as an indented list. Link rules, axioms and shapes share these layouts."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from msgspec import Struct


class Nested(Protocol):
    @property
    def text(self) -> str: ...

    @property
    def children(self) -> "Sequence[Nested]": ...


class Item(Struct, frozen=True):
    """A clause, or a heading over more items."""

    text: str
    children: "Sequence[Item]" = ()


def _walk(items: Sequence[Nested], numbers: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Nested]]:
    for number, item in enumerate(items, 1):
        yield (*numbers, number), item
        if item.children:
            yield from _walk(item.children, (*numbers, number))


def bulleted(heading: str, items: Sequence[Nested], colon: str) -> str:
    lines = (
        f"{'  ' * (len(numbers) - 1)}- {item.text}{colon if item.children else ''}" for numbers, item in _walk(items)
    )
    return "\n".join([heading + colon, *lines])


def numbered(heading: str, items: Sequence[Nested], colon: str, separator: str) -> str:
    """Numbers such as (2.1) keep the grouping plain on one line, at any depth."""
    parts = (
        f"({'.'.join(map(str, numbers))}) {item.text}{colon + ' ' if item.children else separator}"
        for numbers, item in _walk(items)
    )
    return f"{heading}{colon} {''.join(parts)}".removesuffix(separator)
