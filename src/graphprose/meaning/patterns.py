"""A node and several of its properties as one sentence: "Probe measured the temperature of Pond as 14.5"."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from graphprose.facts import Entity, Role
from graphprose.facts.dates import Timing
from graphprose.facts.identifiers import bare
from graphprose.facts.senses import Sense, Sort
from graphprose.facts.values import Amount, Date, Datum, Facts, Form, Interval, Name, Number
from graphprose.meaning.draft import Draft, Fold, facts_of, is_denied
from graphprose.meaning.graph import Node
from graphprose.meaning.messages import Referent
from graphprose.meaning.referents import characterise
from graphprose.meaning.routes import Walk, ends_of, facts_along, is_among, settle, showing, use_up, walks, with_twins
from graphprose.meaning.spans import is_named_span
from graphprose.meaning.statements import Detail, Roles, Statement
from graphprose.meaning.tables import Pattern
from graphprose.meaning.vocabulary import Vocabulary

_Fillers = dict[str, tuple[Statement, ...]]


class DetailedPattern(Pattern, frozen=True, eq=False):
    only: Mapping[str, re.Pattern[str]] = {}
    """For a role, what the words of its value must have a match for."""
    twins: frozenset[str] = frozenset()
    """The predicates of the plain facts that it says again."""


def patterns_of(vocabulary: Vocabulary, node: Node) -> tuple[Pattern, ...]:
    """Those of its classes. A `RainfallObservation` that has none takes those of any observation."""
    types = node.referent.entity.types
    if found := vocabulary.patterns_for(types):
        return found
    noun = vocabulary.noun_of(types) if types else None
    return vocabulary.patterns_for((vocabulary.analyser.head_noun(noun.text),)) if noun else ()


def apply_pattern(draft: Draft, node: Node, link: Statement | None, fold: Fold) -> list[Statement] | None:
    """Use the first pattern whose roles the node fills. Returns what replaces `link`, or None if none fits."""
    # A node that is to be its own subject has to be known by its class.
    by_link = [each for each in link.predicate.listed.patterns if each.paths.get("subject") != ()] if link else []
    for pattern in (*patterns_of(draft.vocabulary, node), *by_link):
        shown = showing(draft, node, pattern.given)
        # Only a pattern that asks for a denial may word a node that has one.
        if shown is None or is_denied(node.without(walk[0].at for walk in shown)):
            continue
        if (found := _filled(draft, node, pattern)) is not None:
            return _apply(draft, node, link, pattern, found, shown, fold)
    return None


def _filled(draft: Draft, node: Node, pattern: Pattern) -> dict[str, list[Walk]] | None:
    """For each role, the walks along the first of its paths that leads to a value that no earlier role has."""
    takes = {each.role: each.takes.sort for each in pattern.sense.parameters}
    only = pattern.only if isinstance(pattern, DetailedPattern) else {}
    found: dict[str, list[Walk]] = {}
    taken: set[Statement] = set()
    for role, paths in pattern.paths.items():
        fitting = (
            [
                walk
                for walk in walks(draft, node, path)
                if walk[-1] not in taken
                and _is_of(draft, walk[-1], takes.get(role, Sort.ANY))
                and (role not in only or only[role].search(walk[-1].value.text))
            ]
            for path in paths
        )
        own = found[role] = next(filter(None, fitting), [])
        taken.update(walk[-1] for walk in own)
        if role == "subject" and paths and (len(own) != 1 or not _can_be_subject(draft, own[0][-1])):
            return None
    filled = {each: bool(found.get(each.role)) for each in pattern.sense.parameters}
    if not any(filled.values()) or any(each.required and not is_filled for each, is_filled in filled.items()):
        return None
    # The sentence for an event reports it, which would be false of a forecast or a plan.
    return None if pattern.sense.event and any(_is_to_come(draft, each) for each in taken) else found


def _is_of(draft: Draft, end: Statement, sort: Sort) -> bool:
    if sort is Sort.DATE:
        return is_named_span(draft, end) or any(
            type(each) is Interval or draft.vocabulary.as_date(each) for each in _values(draft, end)
        )
    return sort is not Sort.AMOUNT or any(each.form in (Form.NUMBER, Form.MEASURE) for each in _values(draft, end))


def _is_to_come(draft: Draft, end: Statement) -> bool:
    return any(type(each) is Date and each.timing is Timing.FUTURE for each in _values(draft, end))


def _values(draft: Draft, end: Statement, depth: int = 2) -> Iterator[Datum]:
    """Its value, or those that the nodes under it may yet be folded into."""
    node = draft.inner(end)
    if node is None:
        yield end.value
        return
    if node.referent.entity.label:
        yield draft.vocabulary.read_text(node.referent.entity.label)
    yield from (value for each in (node.own() if depth else ()) for value in _values(draft, each, depth - 1))


def _repeats(draft: Draft, node: Node, pattern: Pattern, found: dict[str, list[Walk]]) -> list[Walk]:
    """A role's other paths may lead to the same value again, as a transcribed date and a normalised one do."""
    return [
        walk
        for role, paths in pattern.paths.items()
        if role != "subject" and len(paths) > 1
        for path in paths
        for walk in walks(draft, node, path)
        if walk not in found[role] and not walk[-1].target
        if any(walk[-1].fact.object.term == own[-1].fact.object.term for own in found[role])
    ]


def _can_be_subject(draft: Draft, end: Statement) -> bool:
    return type(end.value) is Name or end.target in draft.nodes


def _apply(
    draft: Draft,
    node: Node,
    link: Statement | None,
    pattern: Pattern,
    found: dict[str, list[Walk]],
    shown: list[Walk],
    fold: Fold,
) -> list[Statement]:
    shown = shown + _repeats(draft, node, pattern, found)
    every = [walk for own in found.values() for walk in own] + shown
    subject = next(iter(found.pop("subject", [])), None)
    fillers = {role: tuple(ends_of(own, fold)) for role, own in found.items() if own}
    if link and isinstance(pattern, DetailedPattern) and pattern.twins:
        fillers = {
            role: tuple(with_twins(draft, link, each, partial(is_among, keys=pattern.twins)) for each in own)
            for role, own in fillers.items()
        }
    fillers = _with_one_unit(without_repeats(pattern.sense, fillers))
    # What a backward step reaches stays where it is.
    use_up(draft, draft.nodes[node.term], [walk for walk in every if walk[0] in node.statements])
    dates = tuple(
        Detail(role, each)
        for own in fillers.values()
        for each in own
        if (role := draft.role_of(each)) is not Role.DETAIL
    )
    value = Roles(sense=pattern.sense, fillers=fillers, dates=dates)
    statement = replace(every[0][-1], value=value, facts=facts_along(shown), target="", details=())
    if pattern.paths.get("subject") == ():
        itself = draft.nodes[node.term]
        draft.nodes[node.term] = replace(itself, statements=[statement, *itself.statements])
        return [link] if link else []
    details, stays = settle(draft, link, node.term, fold, is_single=True)
    statement = replace(statement, facts=(link.facts if link else ()) + statement.facts, details=details)
    if node.term in draft.absorbed and not any(walk[-1].at in node.referent.naming for walk in every):
        statement = with_label(statement, node)
    kept = [link] if link and stays else []
    holder = link.fact.subject.term if link else None
    if subject is None:
        return tell_alone(draft, node, statement, link) + kept
    end = subject[-1]
    if end.target and end.target in draft.nodes:
        statement = replace(statement, facts=statement.facts + facts_of(subject))
        if end.target == holder:
            return [statement, *kept]
        return _tell_of(draft, node, draft.nodes[end.target].referent, statement, link) + kept
    entity = end.fact.object if isinstance(end.fact.object, Entity) else Entity(end.value.text, end.value.text)
    return (
        _tell_of(draft, node, characterise(entity, (), (), (), draft.vocabulary), statement, link, facts_of(subject))
        + kept
    )


def without_repeats(sense: Sense, fillers: _Fillers) -> _Fillers:
    """An optional role gets no words of its own where an earlier one has them: "the height of tree 4" of tree 4."""
    kept: _Fillers = {}
    for role, required, takes in sense.parameters:
        own = fillers.get(role, ())
        if takes.sort is Sort.CONCEPT:
            others = [each.value.text for other, said in fillers.items() if other != role for each in said]
            own = tuple(replace(each, value=_as_noun(each.value, others)) for each in own)
        holder = next((other for other, said in kept.items() if _holds(said, own)), None)
        if holder and not required:
            kept[holder] = (replace(kept[holder][0], facts=kept[holder][0].facts + own[0].facts),)
        elif own:
            kept[role] = own
    return kept


def _with_one_unit(fillers: _Fillers) -> _Fillers:
    """ "from 2 to 5 metres"."""
    bounds = [each.value for role in ("low", "high") for each in fillers.get(role, ())]
    if len(bounds) != 2 or type(low := bounds[0]) is not Amount or type(high := bounds[1]) is not Amount:
        return fillers
    if low.unit != high.unit or low.per or high.per or not low.unit or low.unit.concept == "percent":
        return fillers
    (start,), number = fillers["low"], Number(low.text, is_amount=True)
    return fillers | {"low": (replace(start, value=number, facts=start.facts + low.unit_facts),)}


def _holds(said: tuple[Statement, ...], own: tuple[Statement, ...]) -> bool:
    if len(said) != 1 or len(own) != 1 or own[0].target or own[0].details:
        return False
    whole, part = said[0].value, own[0].value
    if type(whole) is Date and type(part) is Date:
        return whole.key == part.key
    return type(whole) is Name and type(part) is Name and len(part.text) < len(whole.text) and _ends(whole, part)


def _ends(whole: Name, part: Name) -> bool:
    return whole.text.endswith(tuple(f" {link} {part.text}" for link in ("of", "of the", "at", "in")))


def _as_noun(value: Datum, others: list[str]) -> Datum:
    """The frame gives a common noun its article, and another role its owner: "tree 4 height" is "height"."""
    if type(value) is not Name:
        return value
    if value.text.startswith(("the ", "The ")):
        return replace(value, text=value.text[len("the ") :], cased=True)
    owners, words = set(map(bare, others)), value.text.split(" ")
    start = next((at for at in range(2, len(words)) if bare("".join(words[:at])) in owners), 0)
    return replace(value, text=" ".join(words[start:])) if start else value


def with_label(statement: Statement, node: Node, always: bool = False) -> Statement:
    """The label of a subject that has become a sentence may be all that says "suspect reading"."""
    name, naming = node.referent.name, node.referent.naming
    if not (name and (naming or always)) or node.referent.entity.blank:
        return statement
    label = replace(statement, value=name, facts=naming, details=())
    return replace(statement, details=(Detail(Role.HEDGE, label), *statement.details))


def tell_alone(draft: Draft, node: Node, statement: Statement, link: Statement | None) -> list[Statement]:
    """Make it a sentence with no subject."""
    return _tell_of(draft, node, Referent(Entity(sentence_term(statement)), Name()), statement, link)


def sentence_term(statement: Statement) -> str:
    return f"sentence {statement.at:09}"


def _tell_of(
    draft: Draft, node: Node, subject: Referent, statement: Statement, link: Statement | None, naming: Facts = ()
) -> list[Statement]:
    """Give the statement to its own subject, who may be new to the paragraph."""
    term = subject.entity.term
    known = draft.nodes.get(term) or Node(subject, [])
    referent = replace(known.referent, naming=known.referent.naming + naming)
    draft.nodes[term] = replace(known, referent=referent, statements=[*known.statements, statement])
    if link is None and node.term == draft.graph.focus:
        draft.first.append(term)
    return []
