"""When a fact held, from annotations such as `:Bo :spouse :Al {| :endDate "2001" |}`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping

from graphprose.facts import Role
from graphprose.facts.dates import period_in
from graphprose.readers.cells import XSD
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.rows import LANGUAGE, QUOTED, REIFIES, TEXT, TYPED, Row, unquote

NOTE = "*"
"""Starts the tag of a note: a row that has a reifier, a bounding predicate, its value, and the quoted triple last."""

Bound = tuple[str, str, str]
"""A predicate, its value and the value's tag."""

_VAGUE = {"start": Role.START, "from": Role.START, "end": Role.END, "to": Role.END}
"""These may as well be offsets or sources, so their values must be typed as dates."""
_ROLES = {
    **dict.fromkeys(["startdate", "starttime", "startyear", "startedattime", "since", "validfrom"], Role.START),
    **dict.fromkeys(["enddate", "endtime", "endyear", "endedattime", "until"], Role.END),
    **dict.fromkeys(["validthrough", "validuntil", "validto"], Role.END),
    **_VAGUE,
}
_DATE_TAGS = tuple(TYPED + XSD + kind for kind in ("date", "gYear"))


def role_of(predicate: str) -> Role | None:
    return _ROLES.get(plain_name(predicate))


def notes_by_subject(
    rows: Iterable[Row], rows_of: Callable[[str], list[Row]], roles: Mapping[str, Role]
) -> dict[str, list[Row]]:
    """The notes on each subject's facts. `batch.plan` has the same in SQL."""
    notes: dict[str, list[Row]] = defaultdict(list)
    for reifier, predicate, quoted, tag, _ in rows:
        if predicate == REIFIES and tag == QUOTED:
            bounds = [(s, p, o, NOTE + t, quoted) for s, p, o, t, _ in rows_of(reifier) if p in roles]
            notes[unquote(quoted)[0]] += bounds
    return notes


def periods(notes: Iterable[Row]) -> dict[tuple[str, ...], list[list[Bound]]]:
    """For each annotated triple, the bounds that each of its reifiers gives, in a fixed order."""
    found: dict[tuple[str, ...], dict[str, set[Bound]]] = defaultdict(lambda: defaultdict(set))
    for reifier, bound, quoted in _dated(notes):
        if (triple := unquote(quoted))[3] != QUOTED and not triple[0].startswith("_:"):
            found[tuple(triple)][reifier].add(bound)
    return {triple: [*map(list, sorted({tuple(sorted(b)) for b in by.values()}))] for triple, by in found.items()}


def _dated(notes: Iterable[Row]) -> Iterator[tuple[str, Bound, str]]:
    for reifier, predicate, value, marked, quoted in notes:
        tag = marked.removeprefix(NOTE)
        is_sure = tag.startswith(_DATE_TAGS) or plain_name(predicate) not in _VAGUE
        if is_sure and tag.startswith((TEXT, TYPED, LANGUAGE)) and period_in(value):
            yield reifier, (predicate, value, tag), quoted
