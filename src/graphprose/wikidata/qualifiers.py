"""What each qualifier does to its statement."""

from collections.abc import Iterable

from graphprose.facts import Absent, Coordinates, Entity, Qualifier, Quantity, Role, Time, Unknown, Value
from graphprose.facts.terms import LAST_PAST_YEAR
from graphprose.wikidata.ids import wikidata_id

NO_LABEL = "no label"

_DATES = {"P580": Role.START, "P582": Role.END, "P585": Role.MOMENT}
_ROLES = {"P518": Role.PART, "P1310": Role.DISPUTED}
_CERTAINTY = {"P1480", "P5102"}
"""Sourcing circumstances and nature of statement."""
_CIRCA = "Q5727902"
# Presumably, possibly, probably, allegedly, disputed, de facto and de jure.
_HEDGES = {"Q18122778", "Q30230067", "Q56644435", "Q32188232", "Q18912752", "Q712144", "Q132555"}
_SIGNS_OF_END = {
    *("P1366", "P1534"),  # replaced by, end cause
    *("P8554", "P12506", "P3416"),  # earliest and latest end date, end period
    *("P730", "P2032", "P2669", "P3999"),  # retired, stopped working, discontinued, closed
}
"""These show that a statement has ended, even when it has no end time."""

_RESTRICTING = {
    *("P642", "P794", "P1011", "P1012", "P1013", "P1107", "P3680", "P447"),  # of, as, excluding, share, source
    *("P21", "P1001", "P1264", "P2352", "P3005", "P5168", "P6001", "P8338"),  # for whom, where and when it holds
    *("P1319", "P1326", "P8555"),  # bounds on a date
    *("P515", "P2076", "P2077", "P2178"),  # conditions of a measurement
    *("P1774", "P1775", "P1776", "P1777", "P1778", "P1779", "P1780", "P1877"),  # workshop of, forgery after
}
"""A statement is misleading without these, so it is said with them or not at all."""

_INFORMATIVE = {"P291", "P453", "P512", "P548", "P560", "P768", "P812", "P1039", "P1114", "P1686", "P1706", "P3831"}
"""These are worth a reader's time, and are said when they have labels."""


def value_fault(value: Value) -> str | None:
    """Why a value cannot be put into words, if it cannot."""
    if isinstance(value, Entity):
        return None if value.label else NO_LABEL
    if isinstance(value, Time):
        return None if value.year else "a date in year 0, which does not exist"
    named = value.unit if isinstance(value, Quantity) else value.globe if isinstance(value, Coordinates) else None
    return NO_LABEL if named and not named.label else None


def sort_qualifiers(
    qualifiers: Iterable[Qualifier], main: Value, say_all: bool
) -> tuple[tuple[Qualifier, ...], list[Qualifier], str | None]:
    """The qualifiers to say, with their roles; those to leave; and why the statement cannot be said, if it cannot."""
    said: list[Qualifier] = []
    unsaid: list[Qualifier] = []
    fault = sign_of_end = None
    for qualifier in qualifiers:
        property_id, value = wikidata_id(qualifier.predicate), qualifier.object
        if role := _vital_role(property_id, value, main):
            said.append(Qualifier(qualifier.predicate, value, role))
            fault = fault or value_fault(value)
        elif (say_all or property_id in _INFORMATIVE) and qualifier.predicate.label and not value_fault(value):
            said.append(qualifier)
        else:
            unsaid.append(qualifier)
        if property_id in _SIGNS_OF_END and not (isinstance(value, Absent) or _is_upcoming(value)):
            sign_of_end = qualifier.predicate
    if sign_of_end and not any(wikidata_id(qualifier.predicate) == "P582" for qualifier in said):
        said.append(Qualifier(sign_of_end, Unknown(), Role.END))
    return tuple(said), unsaid, fault


def _is_upcoming(value: Value) -> bool:
    return isinstance(value, Time) and value.year > LAST_PAST_YEAR


def _vital_role(property_id: str, value: Value, main: Value) -> Role | None:
    """The role of a qualifier that bears on the truth of its statement."""
    if isinstance(value, Absent):
        return None
    if role := _DATES.get(property_id):
        if isinstance(value, Time):
            # A term of office that is yet to end must not be put in the past.
            return Role.DETAIL if _is_upcoming(value) else role
        # An unknown end is still an end, whereas an unknown start changes nothing.
        return role if role is Role.END and isinstance(value, Unknown) else None
    if property_id in _CERTAINTY:
        doubt = wikidata_id(value) if isinstance(value, Entity) else ""
        if doubt == _CIRCA:
            return Role.CIRCA if isinstance(main, Time | Quantity) else Role.HEDGE
        return Role.HEDGE if doubt in _HEDGES else Role.DETAIL
    return Role.DETAIL if property_id in _RESTRICTING else _ROLES.get(property_id)
