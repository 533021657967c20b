"""DBpedia writes 44 BC as the year -0044, where XSD, which counts a year zero, would write -0043."""

from msgspec.structs import replace

from graphprose.facts import Fact, Literal, Precision, Time
from graphprose.facts.naming import PREFIXES
from graphprose.lazy_patterns import lazy_pattern

_BEFORE_OUR_ERA = lazy_pattern(
    r"(-0*[1-9][0-9]{0,11})(?:-(0?[1-9]|1[0-2])(?:-(0?[1-9]|[12][0-9]|3[01]))?)?(?:[TZ+].*)?"
)
_DATES = {PREFIXES["xsd"] + name for name in ("date", "dateTime", "gYear", "gYearMonth")}
_PRECISIONS = (Precision.DAY, Precision.MONTH, Precision.YEAR)


def without_year_zero(facts: list[Fact]) -> list[Fact]:
    return [
        replace(fact, object=time) if fact.object.term[:1] == "-" and (time := _as_historians_count(fact)) else fact
        for fact in facts
    ]


def _as_historians_count(fact: Fact) -> Time | None:
    value, subject = fact.object, fact.subject
    if (
        type(value) is not Literal
        or value.datatype not in _DATES
        or not (found := _BEFORE_OUR_ERA.fullmatch(value.term))
    ):
        return None
    if "dbpedia.org/resource/" not in (subject.iri or subject.term):
        return None
    year, month, day = (int(part or 0) for part in found.groups())
    # Older releases pad a gYear with 1 January.
    if value.datatype == PREFIXES["xsd"] + "gYear":
        month = day = 0
    return Time(value.term, year, month, day, _PRECISIONS[(month, day).count(0)])
