"""Which record tells each blank node."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from graphprose.readers.graph.canonical import blank_order, renamed
from graphprose.readers.graph.rows import PART, Row, as_written, blanks_under, restored
from graphprose.readers.graph.selection import Selection
from graphprose.readers.graph.tree import Nodes, arranged, reach, selected, with_ids

# A shared node is told under each subject that reaches it, unless that would repeat its facts past this budget.
_REPEATS, _SPARE_ROWS = 50, 10_000

_Edges = dict[str, list[str]]


def components(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """The rows of and about blank nodes, in groups that share no blank node."""
    touching: dict[str, list[Row]] = defaultdict(list)
    neighbours: _Edges = defaultdict(list)
    for row in rows:
        if nodes := ([row[0]] if row[0].startswith("_:") else []) + blanks_under(row):
            touching[nodes[0]].append(row)
            for other in nodes[1:]:
                neighbours[nodes[0]].append(other)
                neighbours[other].append(nodes[0])
    while touching:
        node, found = touching.popitem()
        if node in neighbours:
            found += [row for other in reach([node], neighbours.__getitem__) for row in touching.pop(other, ())]
        yield found


def assign_blanks(component: Iterable[Row], selection: Selection) -> Iterator[tuple[str, str | None, set[str]]]:
    """Each subject that tells some of a component, a record ID if the subject is itself blank, and what it tells."""
    nodes: dict[str, list[Row]] = defaultdict(list)
    for row in set(component):
        nodes[row[0]].append(row)
    below = {
        node: list({child for row in selection.visible(rows) for child in blanks_under(row) if child in nodes})
        for node, rows in nodes.items()
    }
    roots = [node for node in nodes if not node.startswith("_:")]
    told = reach(roots, below.__getitem__)
    if len(told) < len(nodes):
        roots += _blank_roots(nodes, below, nodes.keys() - told)
    for root, members in _members(roots, nodes, below).items():
        record = _record_id(root, {node: nodes[node] for node in members}, selection) if root.startswith("_:") else None
        yield root, record, members - {root}


def _blank_roots(nodes: Nodes, below: _Edges, untold: set[str]) -> list[str]:
    """The nodes that nothing points at, and one node of each cycle that nothing leads into."""
    above: _Edges = {node: [] for node in untold}
    for node in untold:
        for child in below[node]:
            if child in untold:
                above[child].append(node)
    roots = [node for node in untold if not above[node]]
    untold = untold - reach(roots, below.__getitem__)

    def below_untold(node: str) -> set[str]:
        return untold.intersection(below[node])

    order = blank_order(restored(row) for node in untold for row in nodes[node])

    def place(node: str) -> tuple[int, str]:
        return (-1, node) if node.startswith(PART) else (order[node], "")

    for node in reversed(_finishing_order(untold, below)):
        if node in untold:
            roots.append(min(reach([node], above.__getitem__), key=place))
            untold -= reach([node], below_untold)
    return roots


def _finishing_order(nodes: set[str], below: _Edges) -> list[str]:
    """Depth-first finishing order. The last node to finish has nothing above it but its own cycle."""
    unseen, finished = set(nodes), []
    while unseen:
        start = unseen.pop()
        path = [(start, iter(below[start]))]
        while path:
            if (child := next((each for each in path[-1][1] if each in unseen), None)) is None:
                finished.append(path.pop()[0])
            else:
                unseen.remove(child)
                path.append((child, iter(below[child])))
    return finished


def _members(roots: list[str], nodes: Nodes, below: _Edges) -> dict[str, set[str]]:
    """What each root tells. Past the budget, every shared node is told once instead, in a record of its own."""
    budget = _REPEATS * sum(map(len, nodes.values())) + _SPARE_ROWS
    members = {}
    for root in roots:
        members[root] = reach([root], below.__getitem__)
        budget -= sum(len(nodes[node]) for node in members[root])
        if budget < 0:
            return _members_once(roots, below)
    return members


def _members_once(roots: list[str], below: _Edges) -> dict[str, set[str]]:
    parents = Counter(child for node in reach(roots, below.__getitem__) for child in below[node])
    tops = {*roots, *(node for node, count in parents.items() if count > 1)}
    return {top: reach([top], lambda node: set(below[node]) - tops) for top in tops}


def _record_id(root: str, nodes: Nodes, selection: Selection) -> str:
    """A blank node has no lasting name, so its record is known by a digest of its facts."""
    if root.startswith(PART):
        return as_written(root.removeprefix(PART))
    rows, numbers = arranged(root, with_ids(selected(root, nodes, selection)))
    from hashlib import blake2b  # It loads OpenSSL, which most graphs have no use for.

    return "_:" + blake2b(msgspec.json.encode([renamed(row, numbers) for row in rows]), digest_size=7).hexdigest()
