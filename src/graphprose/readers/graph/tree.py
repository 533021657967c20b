"""The rows of one record: chosen, put in order, and with their blank nodes numbered."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from graphprose.readers.graph.canonical import blank_order, renamed
from graphprose.readers.graph.rows import BLANK, NODE, PART, QUOTED, Row, blanks_under, restored
from graphprose.readers.graph.selection import Selection

Node = TypeVar("Node")
Nodes = Mapping[str, list[Row]]
"""The rows of each of some nodes."""


def reach(starts: Iterable[Node], step: Callable[[Node], Iterable[Node]]) -> set[Node]:
    """`starts` and all that steps lead to from them."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        for node in step(waiting.pop()):
            if node not in found:
                found.add(node)
                waiting.append(node)
    return found


def nodes_under(row: Row, nodes: Nodes) -> list[str]:
    """Those of `nodes` that the row points at."""
    return [node for node in ([row[2]] if row[3] == NODE else blanks_under(row)) if node in nodes]


def with_ids(nodes: Nodes) -> Nodes:
    """The nodes with the parts among them under their own IDs."""
    return {node.removeprefix(PART): list(map(restored, rows)) for node, rows in nodes.items()}


def selected(root: str, nodes: Nodes, selection: Selection) -> Nodes:
    """The rows that the user's filters leave of `root` and the nodes under it."""
    if not selection.filters:
        return nodes
    visible = {node: selection.visible(rows) for node, rows in nodes.items()}
    parts = {node: rows for node, rows in visible.items() if node != root}

    def below(node: str) -> list[str]:
        return [child for row in visible[node] for child in nodes_under(row, parts)]

    kept = {node: visible[node] for node in reach([root], below)}
    return _included(kept, parts, below, selection) if selection.include else kept


def _included(kept: Nodes, parts: Nodes, below: Callable[[str], list[str]], selection: Selection) -> Nodes:
    """An included fact comes with all that is under it, and with the path that leads to it."""
    wanted = [row for rows in kept.values() for row in rows if row[1] in selection.include]
    whole = reach((child for row in wanted for child in nodes_under(row, parts)), below)
    above: dict[str, list[str]] = defaultdict(list)
    for node in kept:
        for child in below(node):
            above[child].append(node)
    on_path = reach((row[0] for row in wanted), above.__getitem__)
    return {
        node: [
            row
            for row in rows
            if node in whole or row[1] in selection.include or not on_path.isdisjoint(nodes_under(row, parts))
        ]
        for node, rows in kept.items()
    }


def arranged(root: str, nodes: Nodes, others: Sequence[Row] = ()) -> tuple[list[Row], dict[str, str]]:
    """The root's rows, then those under it, depth first, then `others`; and the number given to each blank node."""
    rows = {row for found in (*nodes.values(), others) for row in found}
    below = {node for row in rows if row[3] in (BLANK, QUOTED) for node in blanks_under(row)}
    blanks = {node for node in below.union([row[0] for row in rows]) if node.startswith("_:")}
    # The added row keeps the root apart from nodes that look like it.
    order = blank_order([*rows, (root, "", "", NODE, "")]) if len(blanks) > 1 else dict.fromkeys(blanks, 0)
    sortable = {node: f"_:{place:09d}" for node, place in order.items()}
    by_subject: dict[str, list[Row]] = defaultdict(list)
    for row in sorted(rows, key=(lambda row: renamed(row, sortable)) if blanks else None):
        by_subject[row[0]].append(row)
    starts = sorted(by_subject, key=lambda node: (node != root, node in below, node.startswith("_:")))
    ordered: list[Row] = []
    numbers: dict[str, str] = {}
    waiting = starts[::-1]
    while waiting:
        if (node := waiting.pop()) not in by_subject:
            continue
        if node.startswith("_:"):
            numbers.setdefault(node, f"_:b{len(numbers)}")
        children = []
        for row in by_subject.pop(node):
            ordered.append(row)
            if row[3] in (BLANK, QUOTED):
                for child in blanks_under(row):
                    numbers.setdefault(child, f"_:b{len(numbers)}")
                    children.append(child)
            elif row[3] == NODE and row[2] in nodes:
                children.append(row[2])
        waiting += reversed(children)
    return ordered, numbers
