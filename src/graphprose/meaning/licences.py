"""SPDX's compound licences: all of several, a choice of several, one with an exception, or a version or later."""

from msgspec.structs import replace

from graphprose.facts.naming import local_name
from graphprose.facts.values import Name
from graphprose.meaning.draft import Draft, facts_of
from graphprose.meaning.graph import Node
from graphprose.meaning.statements import Members, Statement

_OPERATORS = {
    "ConjunctiveLicenseSet": "AND",
    "DisjunctiveLicenseSet": "OR",
    "WithExceptionOperator": "WITH",
    "WithAdditionOperator": "WITH",
    "OrLaterOperator": "+",
}
_EXCEPTIONS = ("licenseexception", "subjectaddition")
_OPERANDS = ("member", "subjectlicense", "subjectextendablelicense", *_EXCEPTIONS)
_DEEPEST = 8


def as_licence(draft: Draft, link: Statement, node: Node) -> Statement | None:
    """A flat set is a list. Words would blur a deeper one, so that is written as an SPDX licence expression."""
    operator, own = _operator(node), node.own()
    if not operator:
        return _as_written(draft, link, node)
    if operator in ("AND", "OR") and not any(draft.inner(each) for each in own):
        draft.absorb(node)
        return replace(link, value=Members(statements=tuple(own), choice=operator == "OR"), target="")
    used: list[Node] = []
    text = _expression(draft, node, used, 0)
    if text is None:
        return None
    for each in used:
        draft.absorb(each)
    facts = facts_of(statement for each in used for statement in each.own())
    return replace(link, value=Name(text, text), facts=link.facts + facts, target="")


def _as_written(draft: Draft, link: Statement, node: Node) -> Statement | None:
    """SPDX 3 may give the whole expression as a string."""
    written = next((each for each in node.statements if each.predicate.key == "licenseexpression"), None)
    details = draft.details(each for each in node.own() if each is not written) if written else None
    if written is None or details is None:
        return None
    draft.absorb(node)
    value = Name(written.value.written, written.value.written)
    return replace(link, value=value, facts=link.facts + written.facts, target="", details=link.details + details)


def _operator(node: Node) -> str | None:
    operators = {_OPERATORS.get(local_name(each)) for each in node.referent.entity.types} - {None}
    if len(operators) != 1 or {each.predicate.key in _OPERANDS for each in node.own()} != {True}:
        return None
    return operators.pop()


def _expression(draft: Draft, node: Node, used: list[Node], depth: int) -> str | None:
    operator = _operator(node)
    if not operator or depth > _DEEPEST or node in used:
        return None
    used.append(node)
    operands = []
    for each in sorted(node.own(), key=lambda each: each.predicate.key in _EXCEPTIONS):
        inner = draft.inner(each)
        text = _expression(draft, inner, used, depth + 1) if inner else each.value.text
        if text is None:
            return None
        operands.append(f"({text})" if inner and _operator(inner) != "+" else text)
    return f" {operator} ".join(operands) + "+" * (operator == "+")
