"""What a run has met, in a form that workers can send back, to tell unused entries and quoted predicates."""

from enum import Enum
from typing import NamedTuple


class Met(Enum):
    PREDICATE = "predicate"
    CLASS = "class"
    VALUE = "value"
    SENSE = "sense"
    GUESS = "guess"
    """A predicate that was worded from its name."""
    QUOTED = "quoted"
    """A predicate whose own name was quoted, as the language has no words for it."""


class Trace(NamedTuple):
    met: Met
    term: str
    label: str | None = None
    english_label: str | None = None
