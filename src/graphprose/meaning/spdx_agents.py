"""SPDX 2 writes an agent as its class, its name, and brackets for an email address: "Person: Bo ()"."""

from msgspec.structs import replace

from graphprose.facts.values import Name
from graphprose.lazy_patterns import lazy_pattern
from graphprose.meaning.graph import Graph
from graphprose.meaning.statements import Roles, Statement

TAGGING = frozenset(["creator", "supplier", "originator", "annotator", "reviewer"])
"""The keys of the predicates that call for this step."""

_TAGGED = lazy_pattern(r"(?:Person|Organization|Tool): ?(\S.*?)(?: ?\(\))?")


def with_agents_named(graph: Graph) -> Graph:
    nodes = graph.nodes.items()
    return graph.changed(
        {term: replace(node, statements=list(map(_untagged, node.statements))) for term, node in nodes}
    )


def tagged_name(text: str, key: str) -> str | None:
    """The "Bo" of "Person: Bo", after a predicate with this key."""
    found = _TAGGED.fullmatch(text) if key in TAGGING else None
    return found[1] if found else None


def _untagged(statement: Statement) -> Statement:
    value = statement.value
    if isinstance(value, Roles):
        fillers = {role: tuple(map(_untagged, own)) for role, own in value.fillers.items()}
        return replace(statement, value=replace(value, fillers=fillers))
    name = tagged_name(value.text, statement.predicate.key)
    return replace(statement, value=Name(name, value.written)) if name else statement
