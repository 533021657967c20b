"""Property paths, and what a reader must know of a vocabulary's patterns to put a description together."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct


class Step(NamedTuple):
    keys: frozenset[str]
    """Any of these predicates: IRIs, and names in lower case with no separators. If there are none, any at all."""
    inverse: bool = False


Path = tuple[Step, ...]


class Layout(Struct, frozen=True):
    """Classes and predicates are keys, as in a `Step`."""

    names: Mapping[str, tuple[Path, ...]] = {}
    """For a class, the paths to the name of a member, best first."""
    links: frozenset[str] = frozenset()
    """The object of one of these stands between its subject and the values, and is told with that subject."""
    classes: frozenset[str] = frozenset()
    """So is a member of one of these."""
