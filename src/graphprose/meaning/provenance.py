"""PROV dates every start, use and end in full. An activity's span is said once, and what falls in it by the clock."""

from msgspec.structs import replace

from graphprose.facts import Entity
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sense
from graphprose.facts.values import Date, Datum, Interval, Name, Part
from graphprose.meaning.draft import facts_of
from graphprose.meaning.graph import EVIDENT, Graph, Node
from graphprose.meaning.statements import Roles, Statement
from graphprose.meaning.vocabulary import Vocabulary

QUALIFIED = frozenset(["qualifiedstart", "qualifiedusage", "qualifiedgeneration"])
"""The keys of the predicates that call for this step."""

_ACTIVITY = Entity(PREFIXES["prov"] + "Activity")
_DATING, _TIME = (PREFIXES["prov"] + "qualified", PREFIXES["prov"] + "atTime"), "http://www.w3.org/2006/time#"


def without_time_twins(graph: Graph) -> Graph:
    """Some records give each start, use and end again in the terms of OWL-Time."""
    gone: set[int] = set()
    for node in graph.nodes.values():
        known = {each.fact.object.term for each in node.statements if each.predicate.iri.startswith(_DATING)}
        twins = (each for each in node.statements if each.predicate.iri.startswith(_TIME))
        gone.update(each.at for each in twins if each.fact.object.term in known and not each.fact.qualifiers)
    if not gone:
        return graph
    nodes = {
        term: replace(node.without(gone), links=[each for each in node.links if each.at not in gone])
        for term, node in graph.nodes.items()
    }
    return graph.changed(nodes, dict.fromkeys(gone, EVIDENT))


def with_spans(graph: Graph, vocabulary: Vocabulary) -> Graph:
    return graph.changed({term: _told_once(node, vocabulary) for term, node in graph.nodes.items()})


def _told_once(node: Node, vocabulary: Vocabulary) -> Node:
    statements, day = list(node.statements), None
    starts, ends = (_of_sense(statements, each) for each in ("qualifiedStart", "qualifiedEnd"))
    if len(starts) == len(ends) == 1 and (first := _time(starts[0])) and (last := _time(ends[0])):
        plain = [
            each
            for sense, time in (("startedAtTime", first), ("endedAtTime", last))
            for each in _of_sense(statements, sense)
            if not (each.details or each.fact.qualifiers) and _is_at(each.value, time)
        ]
        if not _is_at(first, last) and (whole := _span(starts[0], ends[0], plain, vocabulary)):
            statements = [*whole, *(each for each in statements if each not in (*starts, *ends, *plain))]
            day = _day(first) if _day(first) == _day(last) else None
    timed = sorted(filter(_time, statements), key=_order)
    others = [each for each in statements if not _time(each)]
    return replace(node, statements=[*_without_starter_again(others), *_each_time_once(timed, day)])


def _order(statement: Statement) -> tuple[str, bool, str]:
    """By time, but within one second a parameter comes last."""
    time = _fillers(statement)["time"][0].value.text
    return time.partition(".")[0], _sense(statement).id == "usedValue", time


def _without_starter_again(statements: list[Statement]) -> list[Statement]:
    """Whoever both started and ended a run was involved in it."""
    for start in statements:
        if len(both := _fillers(start).get("both", ())) == 1:
            involved = _of_sense(statements, "involvedAgent")
            again = [each for each in involved if each.fact.object == both[0].fact.object and not each.fact.qualifiers]
            agent = replace(both[0], facts=both[0].facts + facts_of(again))
            whole = _with_fillers(start, {"both": (agent,)})
            return [whole if each is start else each for each in statements if each not in again]
    return statements


def _each_time_once(timed: list[Statement], day: tuple[object, ...] | None) -> list[Statement]:
    """A parameter that was set in the same second as another use shares its time."""
    told: list[Statement] = []
    for each in timed:
        time, before = _time(each), _time(told[-1]) if told else None
        assert time
        if before and _is_at(before, time) and _of_sense([each], "usedValue"):
            fillers, earlier = _fillers(each), _fillers(told[-1])
            earlier["time"] = (replace(earlier["time"][0], facts=facts_of(earlier["time"] + fillers.pop("time"))),)
            told[-1] = _with_fillers(told[-1], earlier)
            told.insert(-1, _with_fillers(each, fillers))
        else:
            told.append(each)
    return [_briefly(each, day) if _time(each) else each for each in told]


def _with_fillers(statement: Statement, fillers: dict[str, tuple[Statement, ...]]) -> Statement:
    assert type(statement.value) is Roles
    return replace(statement, value=replace(statement.value, fillers=fillers))


def _of_sense(statements: list[Statement], wanted: str) -> list[Statement]:
    return [each for each in statements if _sense(each).id == wanted]


def _sense(statement: Statement) -> Sense:
    value = statement.value
    return value.sense if type(value) is Roles else statement.predicate.sense(None, value)


def _fillers(statement: Statement) -> dict[str, tuple[Statement, ...]]:
    return dict(statement.value.fillers) if type(statement.value) is Roles else {}


def _time(statement: Statement) -> Date | None:
    times = _fillers(statement).get("time", ())
    return time if len(times) == 1 and type(time := times[0].value) is Date and time.day else None


def _day(date: Date) -> tuple[object, ...]:
    return date.year, date.month, date.day, date.zone


def _is_at(value: Datum, time: Date) -> bool:
    return type(value) is Date and (_day(value), value.clock) == (_day(time), time.clock)


def _span(start: Statement, end: Statement, plain: list[Statement], vocabulary: Vocabulary) -> list[Statement]:
    """What a start and an end come to, if they give only their times and the same agent."""
    before, after = _fillers(start), _fillers(end)
    times, starters, enders = (
        (*before.pop("time"), *after.pop("time")),
        before.pop("starter", ()),
        after.pop("ender", ()),
    )
    is_same = [each.fact.object for each in starters] == [each.fact.object for each in enders]
    if before or after or start.details or end.details or not is_same:
        return []
    parts = tuple(Part(each.value, each.facts) for each in times)
    span = replace(times[0], value=Interval(parts=parts), facts=facts_of(plain))
    value = Roles(sense=vocabulary.patterns(_ACTIVITY)[0].sense, fillers={"span": (span,)})
    whole = [replace(start, value=value, facts=start.facts + end.facts)]
    if starters and type(start.value) is Roles:
        both = tuple(replace(one, facts=one.facts + other.facts) for one, other in zip(starters, enders, strict=True))
        whole.append(replace(end, value=Roles(sense=start.value.sense, fillers={"both": both}), facts=()))
    return whole


def _briefly(statement: Statement, day: tuple[object, ...] | None) -> Statement:
    """The activity tells one "output" from another, so a role needs no gloss."""
    fillers, time = _fillers(statement), _time(statement)
    assert time
    if day == _day(time) and time.clock:
        fillers["time"] = (replace(fillers["time"][0], value=Date(time.text, clock=time.clock, zone=time.zone)),)
    if "activity" in fillers and len(roles := fillers.get("role", ())) == 1 and type(name := roles[0].value) is Name:
        fillers["role"] = (replace(roles[0], value=replace(name, gloss="", is_namesake=False)),)
    return _with_fillers(statement, fillers)
