"""An order for blank nodes that depends on the shape of the graph, and not on their labels.

Nodes are told apart by colour refinement, with Hopcroft's rule of never splitting by the largest part, which keeps
long chains near linear. Nodes that stay alike are taken one at a time.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from graphprose.readers.graph.rows import BLANK, QUOTED, Row, blanks_under, quote, quoted_levels, unquote

# Refinement cannot tell a ring of six from two rings of three. Trying each node does, at a cubic cost.
_MOST_NODES_TO_TRY = 40

_Links = dict[str, list[tuple[str, Any]]]


def blank_order(rows: Iterable[Row]) -> dict[str, int]:
    """A distinct number for each blank node in `rows`, which hold no duplicates."""
    marks: dict[str, list[Any]] = defaultdict(list)
    links: _Links = defaultdict(list)
    for row in rows:
        nodes = ([row[0]] if row[0].startswith("_:") else []) + blanks_under(row)
        if not nodes:
            continue
        shape = renamed(row, dict.fromkeys(nodes, "_:"))
        for place, node in enumerate(nodes):
            marks[node].append((shape, place, nodes.index(node)))
            if len(nodes) > 1:
                links[node] += [(other, (shape, place, at)) for at, other in enumerate(nodes) if other != node]
    alike: dict[Any, set[str]] = defaultdict(set)
    for node, found in marks.items():
        alike[tuple(sorted(found))].add(node)
    colouring = _Colouring([alike[mark] for mark in sorted(alike)], links)
    if len(alike) < len(marks):
        colouring.refine(list(range(len(alike))))
        colouring.separate()
    return colouring.colours


def renamed(row: Row, names: dict[str, str]) -> Row:
    """The row with its blank nodes under new names."""
    subject, predicate, value, tag, graph = row
    if tag == BLANK:
        value = names[value]
    elif tag == QUOTED:
        triple = unquote(value)
        for level in quoted_levels(triple):
            level[0] = names.get(level[0], level[0])
            if level[3] == BLANK:
                level[2] = names[level[2]]
        value = quote(triple)
    return names.get(subject, subject), predicate, value, tag, graph


class _Colouring:
    def __init__(self, cells: list[set[str]], links: _Links) -> None:
        self.cells, self.links = cells, links
        self.colours = {node: colour for colour, cell in enumerate(cells) for node in cell}

    def refine(self, splitters: list[int]) -> list[Any]:
        """Split cells until the nodes of each have like neighbours. Returns a trace of the splits."""
        trace = []
        while splitters:
            seen: dict[str, list[Any]] = defaultdict(list)
            for node in self.cells[splitters.pop()]:
                for neighbour, link in self.links.get(node, ()):
                    if len(self.cells[self.colours[neighbour]]) > 1:
                        seen[neighbour].append(link)
            groups: dict[int, dict[Any, set[str]]] = defaultdict(lambda: defaultdict(set))
            for node, found in seen.items():
                groups[self.colours[node]][tuple(sorted(found))].add(node)
            for colour in sorted(groups):
                marks = sorted(groups[colour])
                trace.append((colour, [(mark, len(groups[colour][mark])) for mark in marks]))
                splitters += self._split(colour, [groups[colour][mark] for mark in marks])
        return trace

    def separate(self) -> None:
        colour = 0
        while colour < len(self.cells):
            cell = self.cells[colour]
            if len(cell) == 1:
                colour += 1
                continue
            # Popping resumes where it left off, whereas iterating rescans the emptied slots each time.
            node = cell.pop()
            if self._worth_trying(node):
                cell.add(node)
                node = min(cell, key=self._trace_without)
            self._single_out(node)

    def _worth_trying(self, node: str) -> bool:
        return len(self.colours) <= _MOST_NODES_TO_TRY and len(self.links.get(node, ())) > 1

    def _trace_without(self, node: str) -> list[Any]:
        return _Colouring([set(cell) for cell in self.cells], self.links)._single_out(node)

    def _single_out(self, node: str) -> list[Any]:
        return self.refine(self._split(self.colours[node], [{node}]))

    def _split(self, colour: int, parts: list[set[str]]) -> list[int]:
        """Take `parts` out of a cell. The largest piece keeps the colour, and the new colours are returned."""
        rest = self.cells[colour]
        for part in parts:
            rest -= part
        pieces = [rest, *parts] if rest else parts
        self.cells[colour] = largest = max(pieces, key=len)
        first = len(self.cells)
        for piece in pieces:
            if piece is not largest:
                self.colours.update(dict.fromkeys(piece, len(self.cells)))
                self.cells.append(piece)
        return list(range(first, len(self.cells)))
