"""The sorts of term that ontologies and shapes declare."""

from enum import StrEnum


class TermSort(StrEnum):
    CLASS = "class"
    RELATION = "relation"
    """Its values are things."""
    ATTRIBUTE = "attribute"
    """Its values are literals."""
    PROPERTY = "property"
    SHAPE = "shape"
    FIELD = "field"
