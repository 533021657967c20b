"""The distinctions that English pronouns and prepositions need."""

from enum import StrEnum


class Kind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    GROUP = "group"
    WORK = "work"
    PRODUCT = "product"
    VEHICLE = "vehicle"
    """A product whose name takes "the"."""
    TERM = "term"
    """A concept or a property, whose name is mentioned and not used."""
    THING = "thing"
    """Anything but a person."""

    def includes(self, other: "Kind | None") -> bool:
        if self is Kind.THING:
            return other not in (None, Kind.PERSON)
        return other is self or (self is Kind.PRODUCT and other is Kind.VEHICLE)


class Gender(StrEnum):
    MALE = "male"
    FEMALE = "female"
