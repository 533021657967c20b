"""Figures that differ in one dimension share a sentence: "was 5 in Oslo, 7 in Bergen and 6 in Bodø"."""

from collections.abc import Hashable, Iterable
from functools import partial

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.values import Interval
from graphprose.meaning.draft import Draft, facts_of
from graphprose.meaning.statements import Roles, Statement

_FIGURE = Entity("http://purl.org/linked-data/cube#Slice")
_VARYING = ("area", "time", "period", "group")
_LONGEST = 6


def join_figures(draft: Draft) -> None:
    for role in _VARYING:
        alike: dict[Hashable, list[str]] = {}
        for term in draft.figures:
            if key := _all_but(role, draft.nodes[term].statements):
                alike.setdefault(key, []).append(term)
        for terms in alike.values():
            if role == "time":
                terms.sort(key=partial(_start, draft))
            sentences = -(-len(terms) // _LONGEST)
            size = -(-len(terms) // sentences)
            for start in range(0, len(terms), size):
                if len(some := terms[start : start + size]) > 1:
                    _join(draft, some, role)


def _start(draft: Draft, term: str) -> tuple[int, int, int]:
    time = _roles(draft.nodes[term].statements[0]).fillers["time"][0].value
    date = draft.vocabulary.as_date(time.parts[0].value if type(time) is Interval and time.parts[0] else time)
    return (date.year or 0, date.month, date.day) if date else (0, 0, 0)


def _roles(statement: Statement) -> Roles:
    assert isinstance(statement.value, Roles)
    return statement.value


def _all_but(role: str, statements: Iterable[Statement]) -> Hashable:
    """What two figures must share if they are to differ only in this role."""
    (statement,) = statements
    value = _roles(statement)
    if role not in value.fillers or isinstance(value.fillers["value"][0].value, Roles):
        return None
    shared = [(other, own[0].value) for other, own in value.fillers.items() if other not in (role, "value")]
    details = [(each.role, each.statement.predicate, each.statement.value) for each in statement.details]
    return value.sense.id, frozenset(shared), tuple(details)


def _join(draft: Draft, terms: list[str], role: str) -> None:
    statements = [draft.nodes[term].statements[0] for term in terms]
    first, each_one = statements[0], [_roles(each).fillers for each in statements]
    sense = draft.vocabulary.patterns(_FIGURE)[0].sense
    fillers: dict[str, tuple[Statement, ...]] = {
        other: (replace(own[0], facts=facts_of(each[other][0] for each in each_one)),)
        for other, own in each_one[0].items()
        if other != role
    }
    fillers["value"] = tuple(
        replace(statement, value=Roles(sense=sense, fillers={"value": own["value"], role: own[role]}), details=())
        for statement, own in zip(statements, each_one, strict=True)
    )
    details = tuple(
        same[0]._replace(statement=replace(same[0].statement, facts=facts_of(each.statement for each in same)))
        for same in zip(*(each.details for each in statements), strict=True)
    )
    whole = replace(first, value=replace(_roles(first), fillers=fillers), facts=(), details=details)
    draft.nodes[terms[0]] = replace(draft.nodes[terms[0]], statements=[whole])
    for term in terms[1:]:
        del draft.nodes[term], draft.figures[term]
