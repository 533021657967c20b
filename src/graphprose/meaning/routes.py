"""Property paths: following them through a description, and saying one as a single statement."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from msgspec.structs import replace

from graphprose.facts import Role
from graphprose.facts.identifiers import bare
from graphprose.facts.naming import canonical, local_name
from graphprose.facts.paths import Path, Step
from graphprose.facts.values import Facts, Name, Text
from graphprose.meaning.draft import Draft, Fold, facts_of, is_denied
from graphprose.meaning.graph import EVIDENT, Node
from graphprose.meaning.statements import Detail, Statement
from graphprose.meaning.tables import Condition, Meaning, Route

Walk = tuple[Statement, ...]
"""The statements along a path. The last has the value."""


def walks(draft: Draft, node: Node, path: Path) -> Iterator[Walk]:
    for statement in _steps(draft, node, path[0]):
        if len(path) == 1:
            yield (statement,)
        elif below := draft.nodes.get(statement.target):
            yield from ((statement, *rest) for rest in walks(draft, below, path[1:]))


def is_among(statement: Statement, keys: frozenset[str]) -> bool:
    """Is its predicate one of these, or a sub-property or an equivalent of one?"""
    if not keys.isdisjoint(statement.predicate.listed.keys):
        return True
    schema = statement.fact.predicate.schema
    return schema is not None and not keys.isdisjoint(schema.broader + schema.equivalents)


def _steps(draft: Draft, node: Node, step: Step) -> Iterator[Statement]:
    if not step.inverse:
        yield from (each for each in node.statements if is_among(each, step.keys))
        name = node.referent.name
        if name and node.referent.naming and node.links and "label" in step.keys:
            yield replace(node.links[0], value=name, facts=node.referent.naming, target="", at=node.referent.naming[0])
        return
    for link in node.links:
        if not (step.keys and step.keys.isdisjoint(link.predicate.listed.keys)):
            subject = link.fact.subject
            fact = replace(link.fact, object=subject)
            yield replace(link, fact=fact, value=draft.vocabulary.read_entity(subject), target=subject.term)


def ends_of(found: Iterable[Walk], fold: Fold) -> list[Statement]:
    """Each walk's last statement, folded, with the facts of the steps before it."""
    return [replace(end, facts=facts_of(walk[:-1]) + end.facts) for walk in found for end in fold(walk[-1])]


def use_up(draft: Draft, node: Node, found: Iterable[Walk]) -> None:
    """Take the walks' statements from a node, and from the nodes under it. One that has no others left is absorbed."""
    onward: dict[Statement, list[Walk]] = {}
    for first, *rest in found:
        onward.setdefault(first, []).extend([tuple(rest)] if rest else [])
    used = []
    for statement, rests in onward.items():
        below = draft.inner(statement)
        if below and rests:
            use_up(draft, below, rests)
        if below and not draft.nodes[below.term].own():
            draft.absorb(below)
        if not (below and rests) or below.term in draft.absorbed:
            used.append(statement.at)
    draft.nodes[node.term] = draft.nodes[node.term].without(used)


def follow_routes(draft: Draft, link: Statement, node: Node, fold: Fold) -> list[Statement] | None:
    """The statements that the paths through a node amount to, or None if there are none."""
    taken: dict[int, Walk] = {}
    lifted: list[Statement] = []
    for route in () if is_denied(node) else link.predicate.listed.routes:
        walked = {each.at for walk in taken.values() for each in walk}
        found = [walk for walk in walks(draft, node, route.path[1:]) if walk[-1].at not in walked]
        meanings, shown = _chosen(draft, link, node, route) if found else ((), [])
        if not meanings:
            continue
        taken |= {walk[-1].at: walk for walk in found + shown}
        for end in ends_of(found, fold):
            predicate = draft.vocabulary.routed(meanings, end.predicate)
            if meanings[-1].sense.id == "alias" and _is_foreign(draft, end):
                draft.reasons |= dict.fromkeys(link.facts + end.facts, "in another language")
                continue
            lifted.append(replace(end, predicate=predicate, facts=link.facts + facts_along(shown) + end.facts))
    if not taken:
        return None
    use_up(draft, node, taken.values())
    details, stays = settle(draft, link, node.term, fold, is_single=len(lifted) == 1)
    lifted = [with_twins(draft, link, each, partial(_means_the_same, each)) for each in lifted]
    return [replace(each, details=each.details + details) for each in lifted] + [link] * stays


def _is_foreign(draft: Draft, end: Statement) -> bool:
    value = draft.graph.values[end.at]
    tag = value.language if isinstance(value, Name | Text) else None
    return bool(tag and not draft.vocabulary.analyser.is_native(tag))


def has_narrow_route(draft: Draft, link: Statement, node: Node) -> bool:
    """A path whose conditions hold says more than a pattern for any node of its class."""
    return any(
        any(walks(draft, node, route.path[1:])) and _chosen(draft, link, node, route)[1]
        for route in link.predicate.listed.routes
    )


def with_twins(draft: Draft, link: Statement, statement: Statement, is_twin: Callable[[Statement], bool]) -> Statement:
    """A plain fact that an in-between node says again, with more to it, is said once."""
    twins = [each for each in draft.twins(link.fact.subject.term, statement) if is_twin(each)]
    draft.restated.update(twins)
    return replace(statement, facts=statement.facts + facts_of(twins)) if twins else statement


def _means_the_same(one: Statement, other: Statement) -> bool:
    sense, others = one.predicate.general, other.predicate.general
    return sense is not None and others is not None and sense.id == others.id


def _chosen(draft: Draft, link: Statement, node: Node, route: Route) -> tuple[tuple[Meaning, ...], list[Walk]]:
    """The first meaning whose conditions hold, with the walks that show it, or else those that have no conditions."""
    for meaning in route.meanings():
        suits = draft.vocabulary.is_among(link.fact.subject.types, meaning.of) if meaning.of else bool(meaning.given)
        if suits and (shown := showing(draft, node, meaning.given)) is not None:
            return (meaning,), shown
    return tuple(each for each in route.meanings() if not (each.of or each.given)), []


def showing(draft: Draft, node: Node, conditions: Iterable[Condition]) -> list[Walk] | None:
    """The walks that meet the conditions, or None if one is not met."""
    shown = []
    for condition in conditions:
        found = [walk for path in condition.paths for walk in walks(draft, node, path)]
        meeting = [walk for walk in found if not condition.values.isdisjoint(_spellings(walk[-1]))]
        if not meeting and (found or "" not in condition.values):
            return None
        shown += meeting
    return shown


def _spellings(end: Statement) -> Iterator[str]:
    term = end.fact.object.term
    return filter(None, [canonical(term), bare(local_name(term)), bare(end.value.text)])


def facts_along(found: Iterable[Walk]) -> Facts:
    return facts_of(chain.from_iterable(found))


def settle(
    draft: Draft, link: Statement | None, term: str, fold: Fold, is_single: bool
) -> tuple[tuple[Detail, ...], bool]:
    """Deal with what a path or a pattern has left of a node.

    Returns the details for the new statements, and whether the link has to stay in order to introduce the node.
    """
    node = draft.nodes[term]
    holder = link.fact.subject.term if link else None
    back = [each for each in node.own() if each.target == holder and not each.details]
    if len(back) == 1:
        draft.reasons |= dict.fromkeys(back[0].facts, EVIDENT)
        node = node.without([back[0].at])
    rest = [folded for each in node.own() for folded in (fold(each) if each.target else [each])]
    # Without its dates, a relation that has ended would be told as one that holds.
    bounds = {each: found for each in rest if (found := draft.detail(each)) and found[0].role is not Role.DETAIL}
    details = tuple(detail for found in bounds.values() for detail in found)
    rest = [each for each in rest if each not in bounds]
    # A whole sentence reads badly in brackets, so it follows wherever "the range" can point at its node.
    has_prose = link and any(type(each.value) is Text and each.value.text.endswith(".") for each in rest)
    if is_single and not (has_prose and not _has_siblings(draft, link)) and (more := draft.details(rest)):
        details, rest = details + more, []
    types = [each for each in node.statements if each not in node.own()]
    if not rest:
        draft.nodes[term] = replace(node, statements=[])
        draft.absorb(node)
        return details, False
    has_siblings = _has_siblings(draft, link)
    referent = node.referent if has_siblings or not link else replace(node.referent, implied=True, name=None, naming=())
    draft.reasons |= dict.fromkeys(node.referent.naming, EVIDENT)
    draft.nodes[term] = replace(node, referent=referent, statements=[*types, *rest])
    return details, has_siblings


def _has_siblings(draft: Draft, link: Statement | None) -> bool:
    if link is None:
        return False
    own = draft.graph.nodes[link.fact.subject.term].statements
    return sum(each.predicate is link.predicate for each in own) > 1
