"""The distinctions that English pronouns and prepositions need."""

from enum import StrEnum


class Kind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    GROUP = "group"
    WORK = "work"
    PRODUCT = "product"
    TERM = "term"
    """A concept or a property, whose name is mentioned and not used."""
    THING = "thing"
    """Anything but a person."""


class Gender(StrEnum):
    MALE = "male"
    FEMALE = "female"
