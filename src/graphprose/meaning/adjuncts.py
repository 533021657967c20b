"""How a qualifier relates to its fact, where a language has words for that: "as", "for", "succeeding"."""

from enum import StrEnum

from graphprose.facts import Entity, Value
from graphprose.facts.naming import PREFIXES


class Adjunct(StrEnum):
    KINSHIP = "kinship"
    """his younger sister O"""
    LEAST = "least"
    """at least O"""
    MOST = "most"
    ABOVE = "above"
    """more than O"""
    BELOW = "below"
    CAPACITY = "capacity"
    """as guitarist"""
    PURPOSE = "purpose"
    """for a work, a constituency or a platform"""
    COMPANION = "companion"
    PARENT = "parent"
    """a child by Minervina"""
    INSTITUTION = "institution"
    PLACE = "place"
    PERIOD = "period"
    CONDITION = "condition"
    """at 20 degrees Celsius"""
    DEGREE = "degree"
    MAJOR = "major"
    PREDECESSOR = "predecessor"
    SOURCE = "source"
    SHARE = "share"
    COUNT = "count"
    """How many of the value there are."""
    EARLIEST = "earliest"
    LATEST = "latest"
    AS_OF = "as of"
    """The day that a total was counted up to."""
    REMARK = "remark"
    """Its value explains itself: "hypothesis"."""


BOUNDS = frozenset([Adjunct.LEAST, Adjunct.MOST, Adjunct.ABOVE, Adjunct.BELOW])
ASIDES = frozenset([Adjunct.SOURCE, Adjunct.SHARE, Adjunct.COUNT, Adjunct.EARLIEST, Adjunct.LATEST, Adjunct.REMARK])
"""These interrupt their clause, and the others continue it."""
CLAUSAL = frozenset([Adjunct.DEGREE, Adjunct.MAJOR, Adjunct.PREDECESSOR])
"""These bring a verb of their own, so nothing can follow them."""

_WD = PREFIXES["wd"]
_PROPERTIES = {
    Adjunct.KINSHIP: "P1039",
    Adjunct.CAPACITY: "P39 P453 P794 P2868",
    Adjunct.PURPOSE: "P400 P768 P1686",
    Adjunct.COMPANION: "P1706",
    Adjunct.PARENT: "P22 P25",
    Adjunct.INSTITUTION: "P69",
    Adjunct.PLACE: "P194 P291 P1001 P2178 P2416 P3005",
    Adjunct.PERIOD: "P1264",
    Adjunct.CONDITION: "P2076 P2077 P2144",
    Adjunct.DEGREE: "P512",
    Adjunct.MAJOR: "P812",
    Adjunct.PREDECESSOR: "P1365",
    Adjunct.SOURCE: "P447 P459 P3680",
    Adjunct.SHARE: "P1107",
    Adjunct.COUNT: "P1114",
    Adjunct.EARLIEST: "P1319",
    Adjunct.LATEST: "P1326",
    Adjunct.REMARK: "P21 P31 P101 P140 P515 P548 P560 P636 P659 P689 P703 P1013 P1480 P1552 P1642 P2352 P3831 P5102",
}
_BY_PROPERTY = {_WD + key: adjunct for adjunct, keys in _PROPERTIES.items() for key in keys.split()}
_BY_VALUE = {
    _WD + "Q55935291": Adjunct.LEAST,
    _WD + "Q55935272": Adjunct.MOST,
    _WD + "Q47035128": Adjunct.ABOVE,
    _WD + "Q52834024": Adjunct.BELOW,
}


def adjunct_of(predicate: Entity, value: Value, is_amount: bool) -> Adjunct | None:
    """For a qualifier of a fact whose object may be an amount."""
    adjunct = _BY_PROPERTY.get(predicate.iri or "")
    if adjunct is Adjunct.REMARK and is_amount and type(value) is Entity:
        return _BY_VALUE.get(value.iri or "", adjunct)
    return adjunct
