"""When a fact holds, from its own dates and from whether its subject and its object have ended."""

from graphprose.facts import Absent, Entity, Literal, Qualifier, Role, Value
from graphprose.facts.dates import Timing, has_ended, is_open_ended, period_of, timing
from graphprose.facts.kinds import Kind
from graphprose.facts.senses import Sense
from graphprose.facts.terms import Day
from graphprose.facts.values import Date
from graphprose.meaning.messages import Referent, When
from graphprose.meaning.statements import Roles, Statement

# What is said about the record, and not about its subject, stays in the present.
TIMELESS = frozenset(["contact", "identifiers", "notes"])
# These end with either party.
_MUTUAL = frozenset(["family", "leadership"])
_GONE_BY, _PAST, _PRESENT = Timing.PAST, When.PAST, When.PRESENT


def when_of(
    statement: Statement, sense: Sense, subject: Referent, value: Value, target: Referent | None, as_of: Day
) -> When:
    qualifiers = statement.fact.qualifiers
    if details := statement.details + (statement.value.dates if type(statement.value) is Roles else ()):
        qualifiers += tuple(Qualifier(each.fact.predicate, _as_term(each), role) for role, each in details)
    own = dated(qualifiers, as_of) if qualifiers else None
    if own is _PAST:
        return own
    if subject.ended:
        return _PRESENT if sense.topic in TIMELESS else _PAST
    if sense.topic in _MUTUAL and (
        (type(value) is Entity and has_ended(value, as_of)) or (target and target.ended and target.kind is Kind.PERSON)
    ):
        return When.PAST
    if subject.retired and sense.topic == "career" and not sense.lasting:
        return When.PAST
    return own or (When.SO_FAR if statement.fact.may_have_ended else _PRESENT)


def _as_term(statement: Statement) -> Value:
    value = statement.value
    return Literal(value.written) if value.written else statement.fact.object


def dated(qualifiers: tuple[Qualifier, ...], as_of: Day) -> When | None:
    """What a fact's own dates show."""
    timings: dict[Role, list[Timing]] = {Role.START: [], Role.END: [], Role.MOMENT: []}
    for qualifier in qualifiers:
        role, value = Role.END if qualifier.role is Role.END_BOUND else qualifier.role, qualifier.object
        # An unknown end is still an end, whereas "N/A" is none.
        if role in timings and type(value) is not Absent and not is_open_ended(value.term):
            timings[role].append(timing(period_of(value), as_of) or Timing.PAST)
    starts, ends, moments = timings.values()
    if starts + moments and all(each is Timing.FUTURE for each in starts + moments):
        return When.FUTURE
    if moments or Timing.PAST in ends:
        return When.PAST
    if ends or Timing.NOW in starts:
        return When.ONGOING
    return When.SO_FAR if starts else None


def is_to_come(sense: Sense, date: Date) -> bool:
    if date.timing is _GONE_BY:
        return False
    # Nobody records a birth or a death in advance, so one in the present year has happened.
    recorded = sense.ends or sense.topic == "birth"
    return date.timing is Timing.FUTURE or (date.timing is Timing.NOW and not recorded)
