"""Nodes that the data numbers, as a position or an index does, are told in that order."""

from collections.abc import Sequence

from msgspec.structs import replace

from graphprose.facts.values import Number
from graphprose.meaning.draft import Draft, Fold
from graphprose.meaning.predicates import Predicate
from graphprose.meaning.statements import Members, Roles, Statement

_BY_THE_ORDER = "shown by the order"
_NUMBERING = frozenset(
    ["position", "index", "order", "ordinal", "rank", "sequence", "seq", "sequencenumber", "sortorder", "stepnumber"]
)
_ONLY_NUMBERING = frozenset(["index", "order", "ordinal", "seq", "sortorder"])


def in_given_order(draft: Draft, statements: Sequence[Statement], fold: Fold) -> list[Statement]:
    """The statements, folded. Those of one predicate whose nodes are numbered become one list."""
    groups: dict[Predicate, list[Statement]] = {}
    for statement in statements:
        if statement.target:
            groups.setdefault(statement.predicate, []).append(statement)
    ordered = {predicate: found for predicate, group in groups.items() if (found := _numbered(draft, group))}
    folded: list[Statement] = []
    for statement in statements:
        group = ordered.get(statement.predicate)
        if not statement.target:
            folded.append(statement)
        elif group is None:
            folded += fold(statement)
        elif statement is group[0]:
            members = [each for link in group for each in fold(link)]
            alike = len(members) > 1 and all(
                each.predicate is members[0].predicate and not isinstance(each.value, Roles) for each in members
            )
            folded += (
                [replace(members[0], value=Members(statements=tuple(members)), facts=(), target="", details=())]
                if alike
                else members
            )
    return folded


def _numbered(draft: Draft, links: list[Statement]) -> list[Statement] | None:
    places: dict[int, tuple[Statement, Statement]] = {}
    for link in links:
        node = draft.inner(link)
        numbers = [each for each in node.statements if each.predicate.key in _NUMBERING] if node else []
        if len(numbers) != 1 or type(numbers[0].value) is not Number or not numbers[0].value.text.isdigit():
            return None
        places[int(numbers[0].value.text[:18])] = link, numbers[0]
    if len(places) < len(links):
        return None
    order = sorted(places)
    # With a gap, or for one alone that ranks somewhere, the number says more than the order does.
    alone = len(links) == 1 and places[order[0]][1].predicate.key not in _ONLY_NUMBERING
    if order[0] <= 1 and order[-1] - order[0] < len(order) and not alone:
        for link, number in places.values():
            draft.nodes[link.target] = draft.nodes[link.target].without([number.at])
            draft.reasons[number.at] = _BY_THE_ORDER
    return [places[place][0] for place in order]
