"""What a run has met, in a form that workers can send back, so that unused entries of a lexicon can be told."""

from enum import Enum
from typing import NamedTuple


class Met(Enum):
    PREDICATE = "predicate"
    CLASS = "class"
    VALUE = "value"
    SENSE = "sense"
    GUESS = "guess"
    """A predicate that was worded from its name."""


class Trace(NamedTuple):
    met: Met
    term: str
    label: str | None = None
