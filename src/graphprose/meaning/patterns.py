"""A node and several of its properties as one sentence: "Probe measured the temperature of Pond as 14.5"."""

from msgspec.structs import replace

from graphprose.facts import Entity, Role
from graphprose.facts.senses import Sort
from graphprose.facts.values import Facts, Name
from graphprose.meaning.draft import Draft, Fold, facts_of, is_denied
from graphprose.meaning.graph import Node
from graphprose.meaning.messages import Referent
from graphprose.meaning.referents import characterise
from graphprose.meaning.routes import Walk, ends_of, facts_along, settle, showing, use_up, walks
from graphprose.meaning.statements import Detail, Roles, Statement
from graphprose.meaning.tables import Pattern


def apply_pattern(draft: Draft, node: Node, link: Statement | None, fold: Fold) -> list[Statement] | None:
    """Use the first pattern whose roles the node fills. Returns what replaces `link`, or None if none fits."""
    patterns = draft.vocabulary.patterns_for(node.referent.entity.types) + (
        link.predicate.listed.patterns if link else ()
    )
    for pattern in () if is_denied(node) else patterns:
        shown = showing(draft, node, pattern.given)
        if shown is not None and (found := _filled(draft, node, pattern)) is not None:
            return _apply(draft, node, link, pattern, found, shown, fold)
    return None


def _filled(draft: Draft, node: Node, pattern: Pattern) -> dict[str, list[Walk]] | None:
    """For each role, the walks along the first of its paths that leads anywhere."""
    found = {
        role: next(filter(None, (list(walks(draft, node, path)) for path in paths)), [])
        for role, paths in pattern.paths.items()
    }
    if "subject" in found and (len(found["subject"]) != 1 or not _can_be_subject(draft, found["subject"][0][-1])):
        return None
    taken: set[Walk] = set()
    for parameter in pattern.sense.parameters:
        # What has filled one role, as its second choice, fills no other.
        own = found[parameter.role] = [each for each in found.get(parameter.role, ()) if each not in taken]
        taken.update(own)
        if parameter.takes.sort is Sort.DATE:
            own[:] = [each for each in own if draft.inner(each[-1]) or draft.vocabulary.as_date(each[-1].value)]
        if parameter.required and not own:
            return None
    return found if any(own for role, own in found.items() if role != "subject") else None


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
    subject = found.pop("subject", [None])[0]
    fillers = {role: tuple(ends_of(own, fold)) for role, own in found.items() if own}
    # What a backward step reaches stays where it is.
    use_up(draft, node, [walk for walk in every if walk[0] in node.statements])
    details, stays = settle(draft, link, node.term, fold, is_single=True)
    dates = tuple(
        Detail(role, each)
        for own in fillers.values()
        for each in own
        if (role := draft.role_of(each)) is not Role.DETAIL
    )
    any_end = every[0][-1]
    value = Roles(sense=pattern.sense, fillers=fillers, dates=dates)
    facts = (link.facts if link else ()) + facts_along(shown)
    statement = replace(any_end, value=value, facts=facts, target="", details=details)
    kept = [link] if link and stays else []
    holder = link.fact.subject.term if link else None
    if subject is None:
        return _tell_of(draft, node, Referent(Entity(f"sentence {node.term}"), Name()), statement, link) + kept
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
