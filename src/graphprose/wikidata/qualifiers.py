"""What each qualifier does to its statement."""

from collections.abc import Sequence

from graphprose.facts import (
    NO_LABEL,
    Absent,
    Coordinates,
    Entity,
    Literal,
    Qualifier,
    Quantity,
    Role,
    Time,
    Unknown,
    Value,
)
from graphprose.wikidata.ids import names_an_identifier, wikidata_id
from graphprose.wikidata.implications import falls_in

_DATES = {"P580": Role.START, "P582": Role.END, "P585": Role.MOMENT}
_OFFICE, _REPLACES, _TERM = "P39", "P1365", "P2937"
_ROLES = {"P518": Role.PART, "P1310": Role.DISPUTED}
_CERTAINTY = {"P1480", "P5102"}
"""Sourcing circumstances and nature of statement."""
_CIRCA = {"Q5727902", "Q60070514", "Q21097017"}
"""Circa, approximately, and a value that may be approximate."""
# Presumably, possibly, probably, allegedly, disputed, de facto and de jure.
_HEDGES = {"Q18122778", "Q30230067", "Q56644435", "Q32188232", "Q18912752", "Q712144", "Q132555"}
_SIGNS_OF_END = {
    *("P1366", "P1534"),  # replaced by, end cause
    *("P8554", "P12506", "P3416"),  # earliest and latest end date, end period
    *("P730", "P2032", "P2669", "P3999"),  # retired, stopped working, discontinued, closed
}
"""These show that a statement has ended, even when it has no end time."""

_INFORMATIVE = {"P291", "P453", "P512", "P548", "P560", "P768", "P812", "P1039", "P1114", "P1686", "P1706"}
"""These are worth a reader's time, and are said when they have labels."""

_HARMLESS = {
    *("P143", "P248", "P304", "P478", "P813", "P854", "P958", "P973", "P1065", "P1683", "P2699", "P2960"),  # sources
    *("P1896", "P1343", "P1433", "P792"),  # more sources
    *("P459", "P805", "P887", "P2241", "P3452", "P7452"),  # how it is known, and why it has its rank
    *("P18", "P443", "P898", "P1476", "P1810", "P1814", "P1932", "P2096", "P2440", "P4633"),  # other forms of a name
    *("P1721", "P1942", "P2001", "P2125", "P4187", "P4188", "P4189"),  # transliterations
    "P7528",  # the work that it would spoil
    *("P282", "P407"),  # the script and the language of a value
    *("P155", "P156", "P1365", "P1545"),  # its place in a series
    *("P17", "P131", "P276", "P281", "P625", "P670", "P2842"),  # where
    *("P102", "P748", "P1027", "P2121", "P2715", "P4100", "P6208"),  # more about an office or an award
    *("P184", "P1026", "P1416", "P6424"),  # more about a degree or an author
    *("P413", "P1346", "P1350", "P1351", "P1352", "P1618"),  # more about a sporting career
    *("P81", "P195", "P217", "P249", "P405", "P531", "P574", "P577", "P697", "P1353", "P5051"),  # more about the value
    *("P969", "P6375", "P669", "P2044", "P2795", "P654", "P706", "P206"),  # where exactly
    *(
        "P2937",
        "P5054",
        "P2453",
        "P2441",
        "P1448",
        "P2561",
        "P51",
        "P92",
        "P194",
        "P1098",
    ),  # more about a post or a name
    *("P1019", "P2700", "P5017", "P1111", "P1358", "P4241", "P9570"),  # more about a site or a result
    *("P7367", "P8428", "P4970", "P7887", "P8794", "P2676"),  # more about a rating or a review
    *("P5800", "P175", "P725", "P1363", "P1129", "P1355", "P1356", "P1643", "P3629"),  # more about a part or a match
    *("P3749", "P4595", "P856", "P1329", "P953", "P1192", "P2047"),  # more about a place, a line or a recording
    *("P1539", "P1540", "P3415", "P8555", "P1734", "P3871", "P9675"),  # more about a figure or a date
    *("P1950", "P2976", "P5278", "P1843", "P1705", "P1813", "P1449", "P1477", "P7338", "P5997"),  # other names
    *_INFORMATIVE,
    *_SIGNS_OF_END,
}
"""A statement is true without these. Any other qualifier may limit it, so it is said with them or not at all."""

_HARMLESS_BY_PROPERTY = {
    "P138": "P580 P585",  # when a name was given
    "P580 P582 P571 P576 P1619": "P793 P828 P457 P805",  # what marked a start or an end
    "P856 P1324 P1329 P1401 P1581 P968": "P1001 P366 P3831 P580 P585",  # whom an address is for
    "P1365 P1366": "P642",  # what both were part of, which would read as the value's owner
    "P742 P1451": "P31 P3831 P1552 P138",  # what sort of name it is
    "P1549": "P518",  # the gender and the number of a word
    "P800": "P585 P580 P582",  # when the work was done
    "P186 P150": "P31 P3831",
    "P186 P179 P180 P2079": "P518 P1354 P462 P6022 P3828 P1114",  # where in a work it is
    "P161 P674 P725 P1441 P47": "P3831 P1013",  # the part that each has
    "P2139 P3362 P2295 P2403 P2137 P1128": "P1013",  # the accounting standard
    "P348": "P548 P400 P306 P348 P585",
    "P444": "P585 P400 P437",
    "P479 P404 P437 P407": "P400",
    "P400": "P437 P750 P123 P178",
    "P26": "P1971 P40",
    "P54": "P118 P641",
    "P69": "P6153 P101 P811 P1066",
    "P166 P1411": "P793 P3831 P1810",
    "P103 P1412 P6886": "P3831 P1552",
    "P1057 P2548 P688 P702": "P659",
    "P644 P645": "P1057",
    "P1684": "P3831",
    "P1096 P2045 P2146 P2233 P2243 P2244": "P6259",
    "P521": "P137",
    "P2044 P2046 P625 P2043 P2048": "P2210 P3037",
}
_HARMLESS_ON = {
    (main, qualifier)
    for properties, qualifiers in _HARMLESS_BY_PROPERTY.items()
    for main in properties.split()
    for qualifier in qualifiers.split()
}
"""The same for some properties only."""
_ONLY_DESCRIBED = frozenset(
    """P19 P20 P119 P159 P225 P414 P529 P625 P734 P735 P793 P800 P856 P1324 P1401 P1435 P1449 P1549 P1581 P1813 P1843
    P6364""".split()  # noqa: SIM905
)
"""The details on these tell more of the value, as a runway's length does. Only those that follow limit them."""
_LIMITING = {*_CERTAINTY, "P642", "P1011", "P1319", "P1326", "P2868", "P3680", "P5168"}
_CODES = (" number", " code", " triplet", " URL")
_INCEPTION = "P571"
_NEEDED_ON = {("P1352", "P459"), ("P1410", "P194")}
"""A ranking means nothing without its list, nor a number of seats without its assembly."""
_STEADY = {"P2021", "P2043", "P2044", "P2046", "P2048", "P2049", "P2927", "P6375"}
"""An area, a height and the like. The date of the only figure tells when it was taken, and not when it held."""
_COMPLETING = {"P108", "P642", "P1001", "P2389"}
"""Employer, of, jurisdiction and organisation directed, which the name of an office often includes."""
_FOR_THE_NAME = "P5168"


def value_fault(value: Value) -> str | None:
    """Why a value cannot be put into words, if it cannot."""
    if isinstance(value, Entity):
        return None if value.label else NO_LABEL
    if isinstance(value, Time):
        return None if value.year else "a date in year 0, which does not exist"
    named = value.unit if isinstance(value, Quantity) else value.globe if isinstance(value, Coordinates) else None
    return NO_LABEL if named and not named.label else None


def sort_qualifiers(
    qualifiers: Sequence[Qualifier], subject: Entity, predicate: Entity, main: Value, say_all: bool, is_alone: bool
) -> tuple[tuple[Qualifier, ...], list[Qualifier], str | None]:
    """The qualifiers to say, with their roles; those to leave; and why the statement cannot be said, if it cannot.

    `is_alone` is whether its property has no other statement of its rank.
    """
    said: list[Qualifier] = []
    unsaid: list[Qualifier] = []
    fault = sign_of_end = None
    given = {wikidata_id(each.predicate) for each in qualifiers}
    main_id = wikidata_id(predicate) if qualifiers else ""
    for qualifier in qualifiers:
        property_id, value = wikidata_id(qualifier.predicate), qualifier.object
        informs = say_all or property_id in _INFORMATIVE or (main_id == _OFFICE and property_id == _REPLACES)
        if property_id == "P580" and _TERM in given and "P582" not in given:
            # A parliamentary term ends a seat, so "since" could be false.
            unsaid.append(qualifier)
        elif not say_all and (
            _is_harmless_on(main_id, qualifier, main, is_alone)
            or _is_idle(qualifier, subject, main)
            or (property_id == "P585" and _has_a_finer_date(qualifier, qualifiers))
        ):
            unsaid.append(qualifier)
        elif role := Role.DETAIL if (main_id, property_id) in _NEEDED_ON else _vital_role(property_id, value, main):
            said.append(Qualifier(qualifier.predicate, value, role))
            fault = fault or value_fault(value) or (None if qualifier.predicate.label else NO_LABEL)
        elif informs and qualifier.predicate.label and not value_fault(value) and (say_all or _is_known(value)):
            said.append(qualifier)
        else:
            unsaid.append(qualifier)
        # A date does not end: its "end cause" tells why the subject did.
        if property_id in _SIGNS_OF_END and not (isinstance(value, Absent) or isinstance(main, Time)):
            sign_of_end = qualifier.predicate
    if sign_of_end and not any(qualifier.role in (Role.END, Role.END_BOUND) for qualifier in said):
        said.append(Qualifier(sign_of_end, Unknown(), Role.END))
    return tuple(said), unsaid, fault


def _has_a_finer_date(date: Qualifier, qualifiers: Sequence[Qualifier]) -> bool:
    others = (each for each in qualifiers if each.predicate == date.predicate and each != date)
    return any(falls_in(each.object, date.object) and not falls_in(date.object, each.object) for each in others)


def _is_known(value: Value) -> bool:
    return not isinstance(value, Absent | Unknown)


def _is_harmless_on(main_id: str, qualifier: Qualifier, main: Value, is_alone: bool) -> bool:
    property_id = wikidata_id(qualifier.predicate)
    if (main_id, property_id) in _HARMLESS_ON or (is_alone and property_id == "P585" and main_id in _STEADY):
        return True
    is_described = main_id in _ONLY_DESCRIBED or (is_alone and main_id == _INCEPTION)
    return (
        is_described
        and property_id not in _LIMITING
        and _vital_role(property_id, qualifier.object, main) is Role.DETAIL
    )


def _is_idle(qualifier: Qualifier, subject: Entity, main: Value) -> bool:
    """An identifier is, and so is what repeats a name, as "of Cluny" does after "Abbot of Cluny", or a year in it."""
    label = qualifier.predicate.english_label or qualifier.predicate.label or ""
    if names_an_identifier(label) or (isinstance(qualifier.object, Literal) and label.endswith(_CODES)):
        return True
    property_id, value = wikidata_id(qualifier.predicate), qualifier.object
    if property_id in _COMPLETING and isinstance(value, Entity) and isinstance(main, Entity):
        return bool(value.label) and f" {value.label} " in f" {main.label} "
    if property_id == "P585" and isinstance(value, Time) and isinstance(main, Entity):
        return str(value.year) in (main.label or "").split()
    return property_id == _FOR_THE_NAME and value.term == subject.label


def _vital_role(property_id: str, value: Value, main: Value) -> Role | None:
    """The role of a qualifier that bears on the truth of its statement."""
    if isinstance(value, Absent):
        return None
    if role := _DATES.get(property_id):
        # An unknown end is still an end, whereas an unknown start changes nothing.
        is_over = role is Role.END and isinstance(value, Unknown) and not isinstance(main, Time)
        return role if isinstance(value, Time) or is_over else None
    if property_id in _SIGNS_OF_END and isinstance(value, Time):
        return Role.END_BOUND
    if property_id in _CERTAINTY:
        doubt = wikidata_id(value) if isinstance(value, Entity) else ""
        if doubt in _CIRCA:
            return Role.CIRCA if isinstance(main, Time | Quantity) else Role.HEDGE
        return Role.HEDGE if doubt in _HEDGES else Role.DETAIL
    return None if property_id in _HARMLESS else _ROLES.get(property_id, Role.DETAIL)
