"""schema.org's roles: a node between a subject and its value, which repeats the predicate and dates the fact."""

from msgspec.structs import replace

from graphprose.facts import Qualifier, Role
from graphprose.meaning.graph import EVIDENT, Graph, Node, Reasons, types_of
from graphprose.meaning.statements import Statement

_ROLES = {"startdate": Role.START, "enddate": Role.END}


def fold_roles(graph: Graph) -> Graph:
    """The inner fact takes the place of the outer one, with the role's other facts as its qualifiers."""
    nodes: dict[str, Node | None] = {}
    reasons: Reasons = {}
    for term, holder in graph.nodes.items():
        folded = {}
        for link in holder.statements if term not in nodes else ():
            role = graph.anonymous(link) if link.target and link.target not in nodes else None
            if role and role is not holder and (inner := _dated_fact(link, role)):
                folded[link], nodes[link.target] = inner, None
                reasons |= {link.at: EVIDENT, **types_of([role])}
        if folded:
            nodes[term] = replace(holder, statements=[folded.get(each, each) for each in holder.statements])
    return graph.changed(nodes, reasons)


def _dated_fact(link: Statement, role: Node) -> Statement | None:
    if len(role.links) > 1 or not any(term.endswith("Role") for term in role.referent.entity.types):
        return None
    inner = [each for each in role.statements if each.predicate is link.predicate]
    details = [each for each in role.own() if each not in inner]
    if len(inner) != 1 or any(each.target or each.value.is_planned for each in details):
        return None
    qualifiers = tuple(
        Qualifier(each.fact.predicate, each.fact.object, _ROLES.get(each.predicate.key, Role.DETAIL))
        for each in details
    )
    return replace(inner[0], qualifiers=qualifiers, qualifying=tuple(each.facts for each in details))
