"""A Data Cube observation as a sentence for each measure. Publishers coin their own measures and dimensions, so no
pattern can list them. vocabularies/cube.toml gives the paths to the dimensions that have words of their own.
"""

from msgspec.structs import replace

from graphprose.facts import Entity, Role, Value
from graphprose.facts.dates import Timing
from graphprose.facts.identifiers import bare
from graphprose.facts.values import Amount, Date, Datum, Form, Interval, Name, Number, Unit
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.draft import Draft, Fold, facts_of
from graphprose.meaning.graph import EVIDENT, Node
from graphprose.meaning.patterns import sentence_term, tell_alone, with_label, without_repeats
from graphprose.meaning.periods import period_named
from graphprose.meaning.routes import is_among, settle
from graphprose.meaning.statements import Detail, Roles, Statement
from graphprose.meaning.tables import Pattern

QB = "http://purl.org/linked-data/cube#"
_SDMX = "http://purl.org/linked-data/sdmx/2009/"
_OBSERVATION, _MEMBER, _MEASURE_TYPE = QB + "Observation", QB + "observation", QB + "measureType"
_SOSA = "http://www.w3.org/ns/sosa/"
_ANY_VALUE = frozenset([_SDMX + "measure#obsValue", _SOSA + "hasSimpleResult", "obsvalue", "value"])
_UNIT = frozenset([_SDMX + "attribute#unitMeasure", "unitmeasure", "unit", "unitofmeasure"])
_NO_MEASURE = frozenset(["year", "month", "quarter", "week", "day", "age", "id", "code", "period", "time", "decimals"])
_COUNTING = frozenset(["number", "count", "pure number"])
_SEXES = frozenset(f"{_SDMX}code#sex-{code}" for code in "FMT")
_PLACE_AND_CODE = lazy_pattern(r"([a-z]{4,}(?: [a-z]{4,})*)(?: ([0-9]+[a-z][a-z0-9]*))?")
_GROUPINGS = (QB + "Slice", QB + "ObservationGroup")


def is_observation(node: Node, link: Statement | None) -> bool:
    if link is None and any(each.predicate.iri == _SOSA + "hasResult" for each in node.statements):
        # SOSA's patterns can look into a result that is a node.
        return False
    return _OBSERVATION in node.referent.entity.types or (link is not None and link.predicate.iri == _MEMBER)


def as_statistics(draft: Draft, node: Node, link: Statement | None, fold: Fold) -> list[Statement] | None:
    """Returns what replaces `link`, or None if the node has no measure."""
    measures = _measures(node.own())
    if not measures:
        return None
    rest = [each for own in node.own() if own not in measures for each in (fold(own) if own.target else [own])]
    typing = [each for each in rest if each.predicate.iri == _MEASURE_TYPE]
    typing = [each for each in typing if each.fact.object.term == measures[0].fact.predicate.term]
    shared = _of_slice(draft, link) if link and link.predicate.iri == _MEMBER else []
    context = _merged([each for each in rest if each not in typing], shared)
    left = [each for each in context if each.target or draft.detail(each) is None]
    context = [_as_period(draft, each) for each in context if each not in left]
    types = [each for each in node.statements if each not in node.own()]
    draft.nodes[node.term] = replace(node, statements=[*types, *(each for each in left if each in rest)])
    details, stays = settle(draft, link, node.term, fold, is_single=False)
    draft.restated.update(each for each in shared if not each.target and draft.detail(each))
    stated = tuple(at for each in [*typing, *([link] if link else [])] for at in each.facts)
    for measure in measures:
        statement = _statistic(draft, measure, context)
        statement = replace(statement, facts=stated, details=statement.details + details)
        if node.term in draft.absorbed:
            # Where it may take dimensions from slices, they have to be able to point at it.
            is_partial = node.referent.entity.may_be_sliced or not _is_dated(statement)
            statement = with_label(statement, node, always=link is None and is_partial)
        tell_alone(draft, node, statement, link)
        if link and len(draft.nodes[sentence_term(statement)].statements) == 1:
            draft.figures[sentence_term(statement)] = None
    return [link] if link and stays else []


def _is_dated(statement: Statement) -> bool:
    return type(statement.value) is Roles and not {"time", "period"}.isdisjoint(statement.value.fillers)


def _measures(own: list[Statement]) -> list[Statement]:
    """Those that the graph declares. Failing that, the only number that is no dimension."""
    named = {each.fact.object.term for each in own if each.predicate.iri == _MEASURE_TYPE}
    declared = [
        each
        for each in own
        if not each.target
        and (
            each.fact.predicate.term in named
            or QB + "MeasureProperty" in each.fact.predicate.types
            or is_among(each, _ANY_VALUE)
        )
    ]
    numbers = [each for each in own if each.value.form in (Form.NUMBER, Form.MEASURE) and _may_measure(each)]
    return declared or numbers * (len(numbers) == 1 or all("measure" in each.predicate.iri for each in numbers))


def _may_measure(statement: Statement) -> bool:
    predicate = statement.predicate
    declared = any(term.startswith(QB) for term in statement.fact.predicate.types) or predicate.iri.startswith(_SDMX)
    return not declared and bool(predicate.words) and predicate.words[-1].lower() not in _NO_MEASURE


def _of_slice(draft: Draft, link: Statement) -> list[Statement]:
    """What a slice fixes for all its observations. Its own names and notes stay with it."""
    term = link.fact.subject.term
    if term not in draft.shared:
        draft.shared[term] = _fixed_by(draft, draft.nodes[term])
    return draft.shared[term]


def _fixed_by(draft: Draft, holder: Node) -> list[Statement]:
    types = holder.referent.entity.types
    if types and not any(term in _GROUPINGS for term in types):
        return []
    fixed = [each for each in holder.own() if not each.predicate.iri.startswith(QB) and not each.predicate.may_name]
    if not holder.referent.naming:
        draft.reasons |= {each.at: EVIDENT for each in holder.statements if each.fact.object.term in _GROUPINGS}
        draft.restated.update(each for each in holder.statements if each.fact.object.term in _GROUPINGS)
    return [each for each in fixed if each.predicate.topic not in ("notes", "making", "identifiers")]


def _merged(own: list[Statement], shared: list[Statement]) -> list[Statement]:
    """An observation may repeat what its slice says."""
    merged = list(own)
    for each in shared:
        at = next((at for at, other in enumerate(own) if other.predicate is each.predicate), None)
        if at is not None and own[at].fact.object == each.fact.object and not each.target:
            merged[at] = replace(own[at], facts=own[at].facts + each.facts)
        else:
            merged.append(each)
    return merged


def _as_period(draft: Draft, statement: Statement) -> Statement:
    period = period_named(statement.fact.object.term, draft.vocabulary)
    return replace(statement, value=period) if period else statement


def _statistic(draft: Draft, measure: Statement, context: list[Statement]) -> Statement:
    vocabulary = draft.vocabulary
    past, other, unnamed = vocabulary.patterns(Entity(_OBSERVATION))
    rest, fillers = list(context), dict[str, tuple[Statement, ...]]()
    units = [each for each in rest if is_among(each, _UNIT)]
    given = [unit for each in rest if type(each.fact.object) is Entity and (unit := each.fact.object.unit)]
    if len(units) == 1 and type(measure.value) is Number and type(units[0].value) is Name:
        rest.remove(units[0])
        amount = _with_unit(draft, measure.value, units[0].value.text, units[0].fact.object)
        measure = replace(measure, value=amount, facts=measure.facts + units[0].facts)
    elif len(given) == 1 and not units and type(measure.value) is Number:
        measure = replace(measure, value=_with_unit(draft, measure.value, vocabulary.name(given[0]).text, given[0]))
    elif type(measure.value) is Number:
        measure = replace(measure, value=replace(measure.value, is_amount=True))
    for role, paths in past.paths.items():
        keys = frozenset(key for path in paths for key in path[0].keys)
        found = [each for each in rest if is_among(each, keys) and _suits(draft, role, each)]
        if len(found) == 1:
            fillers[role] = (rest.pop(rest.index(found[0])),)
    fillers["value"] = (measure,)
    if "time" in fillers:
        (time,) = fillers["time"]
        again = [
            each for each in rest if each.predicate.iri == _SOSA + "resultTime" and _is_same(each.value, time.value)
        ]
        fillers["time"] = (replace(time, facts=time.facts + facts_of(again)),)
        rest = [each for each in rest if each not in again]
    if "area" in fillers:
        fillers["area"] = (_as_place(draft, fillers["area"][0]),)
        draft.rename(fillers["area"][0])
    if _ANY_VALUE.isdisjoint(measure.predicate.listed.keys):
        words = vocabulary.analyser.lookup_names(measure.predicate.words)[-1]
        rest += fillers.get("measure", ())
        fillers["measure"] = (replace(measure, value=Name(words, words, cased=True), facts=()),)
    pattern = _pattern_for(draft, fillers, past, other) if "measure" in fillers else unnamed
    if pattern is not unnamed and "source" in fillers:
        (named,), (source,) = fillers["measure"], fillers["source"]
        if bare(source.value.text) == bare(named.value.text):
            fillers["measure"] = (replace(named, facts=named.facts + fillers.pop("source")[0].facts),)
    value = Roles(sense=pattern.sense, fillers=without_repeats(pattern.sense, fillers))
    return replace(measure, value=value, details=tuple(Detail(Role.DETAIL, each) for each in rest))


def _is_same(one: Datum, other: Datum) -> bool:
    return type(one) is Date and type(other) is Date and one.key == other.key


def _as_place(draft: Draft, area: Statement) -> Statement:
    """An area has a proper name even where its IRI is in lower case, and a code after it only tells namesakes apart."""
    term, found = area.fact.object, _PLACE_AND_CODE.fullmatch(area.value.text)
    if not (found and isinstance(term, Entity)) or term.label:
        return area
    others = (each.text for each in draft.graph.values if type(each) is Name and each.text != found[0])
    is_shared = found[2] and any(found[1] in (text, text.rpartition(" ")[0]) for text in others)
    text = f"{found[1].title()} ({found[2]})" if is_shared else found[1].title()
    return replace(area, value=replace(area.value, text=text))


def _suits(draft: Draft, role: str, statement: Statement) -> bool:
    value, term = statement.value, statement.fact.object
    if role == "time":
        return type(value) is Interval or draft.vocabulary.as_date(value) is not None
    if role == "group":
        # Only the built-in labels are sure to be nouns for people.
        return isinstance(term, Entity) and term.term in _SEXES and not term.label
    return type(value) is Name


def _pattern_for(draft: Draft, fillers: dict[str, tuple[Statement, ...]], past: Pattern, other: Pattern) -> Pattern:
    """Only a figure for a period that is over is a thing of the past. Any other may be a projection."""
    analyser, time = draft.vocabulary.analyser, fillers["time"][0].value if "time" in fillers else None
    last = time.parts[-1].value if type(time) is Interval and time.parts[-1] else time
    date = draft.vocabulary.as_date(last) if last else None
    head = analyser.head_noun(fillers["measure"][0].value.text)
    return past if type(date) is Date and date.timing is Timing.PAST and analyser.singular(head) == head else other


def _with_unit(draft: Draft, number: Number, text: str, term: Value) -> Datum:
    if text.lower() in _COUNTING:
        return replace(number, is_amount=True)
    known = draft.vocabulary.unit(term) if isinstance(term, Entity) else None
    return Amount(number.text, unit=known or Unit("", text, text))
