"""What a thing is, as far as pronouns and prepositions care."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache


class Kind(StrEnum):
    PERSON = "person"
    PLACE = "place"
    GROUP = "group"
    WORK = "work"
    PRODUCT = "product"
    VEHICLE = "vehicle"
    """A product that is known by its model or its own name, as a car or a ship is."""
    TERM = "term"
    """A concept or a property, whose name is mentioned and not used."""
    THING = "thing"
    """Anything but a person."""

    def includes(self, other: "Kind | None") -> bool:
        if self is Kind.THING:
            return other not in (None, Kind.PERSON)
        return other is self or (self is Kind.PRODUCT and other is Kind.VEHICLE)


NAMED_KINDS = frozenset([Kind.PERSON, Kind.PLACE, Kind.GROUP])
"""Those whose members go by proper names."""


class Gender(StrEnum):
    """Natural gender. A noun's grammatical gender is its language's business."""

    MALE = "male"
    FEMALE = "female"


def common_kind(kinds: Iterable[Kind | None]) -> Kind | None:
    """The first specific kind. Evidence both for a person and against one settles nothing."""
    return _common_kind(*dict.fromkeys(kinds))


@lru_cache(maxsize=4096)
def _common_kind(*kinds: Kind | None) -> Kind | None:
    known = list(filter(None, kinds))
    if len(known) <= 1:
        return known[0] if known else None
    if Kind.PERSON in known:
        return None
    first = next(kind for kind in known if kind is not Kind.THING)
    return Kind.VEHICLE if first is Kind.PRODUCT and Kind.VEHICLE in known else first
