"""CIDOC CRM's time-spans. Their outer bounds say when something can have happened, and not how long it lasted."""

from calendar import monthrange
from datetime import date, timedelta

from msgspec.structs import replace

from graphprose.facts import Literal, Precision
from graphprose.facts.naming import PREFIXES
from graphprose.facts.values import Date, Datum, Part, Range
from graphprose.meaning.draft import Draft, facts_of
from graphprose.meaning.graph import EVIDENT, Node
from graphprose.meaning.statements import Statement
from graphprose.meaning.vocabulary import Vocabulary

EARLIEST, LATEST, _WITHIN, _NAME = "earliestDate", "latestDate", "withinDates", "alias"
_SPAN, _IDENTIFIED = "timeSpan", "identifiedBy"
_ENDS_OF_DAYS = ("", "00:00", "23:59", "23:59:59")


def is_named_span(draft: Draft, link: Statement) -> bool:
    """A time-span with a name, such as "early 17th century", is a date even where no parser can read it."""
    node = draft.inner(link) if _meaning([link], _SPAN) else None
    if node is None:
        return False
    own = node.own()
    return bool(node.referent.entity.label or _meaning(own, _WITHIN) or _meaning(own, _IDENTIFIED))


def as_span(draft: Draft, link: Statement, node: Node) -> list[Statement] | None:
    """The year from 1 January to 31 December is that year. A span's name, such as "c. 1650", yields to its bounds."""
    if not _meaning([link], _SPAN):
        return None
    own = [each for each in node.own() if each.target != link.fact.subject.term]
    bounds = [_meaning(own, EARLIEST)[:1], _meaning(own, LATEST)[:1]]
    names = _meaning(own, _WITHIN) + _meaning(own, _NAME)
    value = bounded(draft.vocabulary, *(Part(each[0].value, each[0].facts) if each else None for each in bounds))
    used = bounds[0] + bounds[1] if value else []
    facts, label = facts_of(used), names[0].value.written if names else node.referent.entity.label
    if label:
        named = draft.vocabulary.as_date(draft.vocabulary.read_text(label))
        if value is None or (named and named.relation):
            value = named or Date(label, label, precision=Precision.YEAR, verbatim=True)
            facts = names[0].facts if names else node.referent.naming
    details = draft.details(each for each in own if each not in used + names)
    if value is None or details is None:
        return None
    draft.absorb(node)
    draft.reasons |= dict.fromkeys(facts_of(node.own()), EVIDENT)
    return [replace(link, value=value, facts=link.facts + facts, target="", details=details)]


def _meaning(statements: list[Statement], sense: str) -> list[Statement]:
    return [each for each in statements if each.predicate.general and each.predicate.general.id == sense]


def bounded(vocabulary: Vocabulary, earliest: Part | None, latest: Part | None) -> Datum | None:
    first, last = (vocabulary.as_date(each.value) if each else None for each in (earliest, latest))
    if not (earliest and latest and first and last):
        only = None if earliest and latest else first or last
        return replace(only, relation="after" if first else "before") if only else None
    if all(each.day and each.clock in _ENDS_OF_DAYS for each in (earliest.value, latest.value) if type(each) is Date):
        fields = 3
        if "T00:00:00" in latest.value.text:
            last = _eve(vocabulary, first, last)
        if first.day == 1 and last.day and last.day == monthrange(last.year or 0, last.month)[1]:
            fields = 1 if (first.month, last.month) == (1, 12) else 2
        first, last = (_coarser(vocabulary, each, fields) for each in (first, last))
    else:
        first, last = (
            each if type(each) is Date else day for each, day in ((earliest.value, first), (latest.value, last))
        )
    return first if first.key == last.key else Range(parts=(Part(first, earliest.facts), Part(last, latest.facts)))


def _eve(vocabulary: Vocabulary, first: Date, last: Date) -> Date:
    """A span from one midnight to the next, or between two firsts of a month, stops short of its last day."""
    try:
        start, end = (date(each.year or 0, each.month, each.day) for each in (first, last))
    except ValueError:
        return last
    if start >= end or not ((end - start).days == 1 or start.day == end.day == 1):
        return last
    return vocabulary.as_date(vocabulary.read_text((end - timedelta(1)).isoformat())) or last


def _coarser(vocabulary: Vocabulary, day: Date, fields: int) -> Date:
    """Its year, or its month, or its day."""
    if not day.day or day.verbatim:
        return day
    sign = "-" * day.text.startswith("-")
    text = sign + "-".join(day.text.removeprefix(sign).partition("T")[0].split("-")[:fields])
    read = vocabulary.read(Literal(text, datatype=PREFIXES["xsd"] + ("gYear", "gYearMonth", "date")[fields - 1]))
    return read if type(read) is Date else day
