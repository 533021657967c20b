"""Years, quarters, months and days, as reference.data.gov.uk names them and as OWL-Time spells them out."""

from calendar import monthrange

from msgspec.structs import replace

from graphprose.facts import Literal
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Date, Datum, Interval, Part
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.draft import Draft, facts_of
from graphprose.meaning.graph import Node
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary

_BASE = r"https?://reference\.data\.gov\.uk/id/"
_WHOLE = lazy_pattern(_BASE + r"(?:gregorian-)?(?:year|month|day)/(\d{4}(?:-\d\d){0,2})")
_SHARE = lazy_pattern(_BASE + r"(?:gregorian-)?(?:quarter|half)/(\d{4})-(Q[1-4]|H[12])")
_GOVERNMENT = lazy_pattern(_BASE + r"government-(?:year|quarter|half)/(\d{4})-\d{4}(?:/(Q[1-4]|H[12]))?")
_SPAN = lazy_pattern(
    _BASE + r"gregorian-interval/(\d{4})-(0[1-9]|1[0-2])-(\d\d)T00:00:00/P(?=\d)(?:(\d{1,3})Y)?(?:(\d{1,3})M)?"
)
_TIME = "http://www.w3.org/2006/time#"
_ELEMENTS = ("year", "month", "day")
_YEAR = lazy_pattern("[0-9]{4}")
_MONTHS = {"Q": 3, "H": 6}
_DATATYPES = ("gYear", "gYearMonth", "date")
# The government's year starts on 1 April.
_APRIL = 4


def period_named(iri: str, vocabulary: Vocabulary) -> Datum | None:
    """A date, or an interval from the first to the last year, month or day of the period."""
    dates = [_read(text, vocabulary) for text in dict.fromkeys(_bounds(iri))]
    return Interval(parts=tuple(Part(each, ()) for each in dates)) if len(dates) > 1 else next(iter(dates), None)


def as_spelt_date(draft: Draft, link: Statement, node: Node) -> list[Statement] | None:
    """A year, with its month and day if it has them. One in another calendar names that, and so does not match."""
    own = node.own()
    if not own or not all(each.predicate.iri.startswith(_TIME) for each in own):
        return None
    fields = {each.predicate.key: each.fact.object.term.lstrip("-") for each in own}
    elements = _ELEMENTS[: len(fields.keys() - {"unittype"})]
    if len(fields) < len(own) or fields.keys() - {"unittype"} != set(elements) or not elements:
        return None
    is_modern = all(_YEAR.fullmatch(each.fact.object.term) for each in own if each.predicate.key == "year")
    if not (is_modern and all(fields[each].isdecimal() for each in elements)):
        return None
    date = _read("-".join(fields[each].zfill(2) for each in elements), draft.vocabulary)
    if type(date) is not Date or not fields.get("unittype", elements[-1]).lower().endswith(elements[-1]):
        return None
    draft.absorb(node)
    return [replace(link, value=date, facts=link.facts + facts_of(own), target="")]


def _read(text: str, vocabulary: Vocabulary) -> Datum:
    return vocabulary.read(Literal(text, datatype=PREFIXES["xsd"] + _DATATYPES[text.count("-")]))


def _bounds(iri: str) -> tuple[str, ...]:
    if found := _WHOLE.fullmatch(iri):
        return (found[1],)
    if found := _SHARE.fullmatch(iri) or _GOVERNMENT.fullmatch(iri):
        length, place = (_MONTHS[found[2][0]], int(found[2][1])) if found[2] else (12, 1)
        return _span(int(found[1]), (_APRIL if "/government-" in iri else 1) + length * (place - 1), 1, length)
    if found := _SPAN.fullmatch(iri):
        year, month, day, years, months = (int(each or 0) for each in found.groups())
        return _span(year, month, day, 12 * years + months) if (years or months) and year and day else ()
    return ()


def _span(year: int, month: int, day: int, months: int) -> tuple[str, str]:
    if (month, day, months % 12) == (1, 1, 0):
        return f"{year:04}", f"{year + months // 12 - 1:04}"
    if day == 1:
        return _written(year, month), _written(year, month + months - 1)
    return _written(year, month, day), _written(year, month + months, day - 1)


def _written(year: int, month: int, day: int = 0) -> str:
    """The month may run past December."""
    year, month = year + (month - 1) // 12, (month - 1) % 12 + 1
    return f"{year:04}-{month:02}" + (f"-{min(day, monthrange(year, month)[1]):02}" if day else "")
