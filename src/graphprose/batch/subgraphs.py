"""Both ends of the SQL in `plan`: rows on their way in, and each record's subgraph on its way out to a description."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any

from msgspec import Struct

from graphprose.facts import Description
from graphprose.facts.labels import FindLabel
from graphprose.readers.dispatch import GraphInput
from graphprose.readers.graph.blanks import assign_blanks, components
from graphprose.readers.graph.describe import Describer
from graphprose.readers.graph.incoming import notes_on
from graphprose.readers.graph.memory import Graph, Rows
from graphprose.readers.graph.periods import NOTE
from graphprose.readers.graph.rows import PART, QUOTED, Row, blanks_under, quoted_levels, quoted_nodes, unquote
from graphprose.readers.graph.schema import GraphSchema, NodeSummary
from graphprose.readers.graph.selection import Selection

MENTION = "~"
"""The tag of a row that only shows SQL a node inside a quoted triple."""
QUOTED_PREDICATE = "~"
"""The predicate of such a row, if its node is a predicate."""
HEADER = "#"
"""The tag of a record's one line that has its ID as the subject and its root as the object."""
INCOMING = ">"
"""Goes before the tag of a row that leads to the record's root from another subject."""
TYPE_SEPARATOR = "\x1f"

Line = tuple[Any, str, str, str, str, str, str | None, str | None]
"""A record's key, a row, and the summary of the row's object: its name key and its joined attributes."""

_NO_SUMMARY: NodeSummary = (None, ())


def staged(rows: list[Row]) -> list[Row]:
    """The rows, and for each quoted triple what ties its nodes to the subject and to each other."""
    ties = []
    for row in rows:
        if row[3] == QUOTED:
            blanks = blanks_under(row)
            predicates = {level[1] for level in quoted_levels(unquote(row[2]))}
            ties += [
                (row[0], QUOTED_PREDICATE if node in predicates else "", node, MENTION, "")
                for node in quoted_nodes(row[2])
            ]
            ties += [(blanks[0], "", node, MENTION, "") for node in blanks[1:]]
    return rows + ties if ties else rows


def assignments(selection: Selection, lines: Iterable[Line]) -> Iterator[tuple[str, str, str]]:
    """For whole components: each root, its record ID or "", and a node that it tells or ""."""
    for _, group in groupby(lines, itemgetter(0)):
        for component in components(line[1:6] for line in group):
            for root, record, members in assign_blanks(component, selection):
                yield from ((root, record or "", member) for member in members or [""])


def unpacked_summary(key: str | None, types: str | None) -> NodeSummary:
    return key, types.split(TYPE_SEPARATOR) if types else ()


class Catalogue(Struct):
    schema: GraphSchema
    summaries: dict[str, NodeSummary]
    """Those of the predicates, of their inverses and units, and of the classes whose IRIs are codes."""


class SubgraphReader:
    """Descriptions from lines. It can be sent to a worker until it is first used."""

    def __init__(self, catalogue: Catalogue, label: FindLabel | None, say_all: bool) -> None:
        self._catalogue, self._label, self._say_all = catalogue, label, say_all
        self._summaries: dict[str, tuple[str | None, str | None]] = {}
        self._describer: Describer | None = None

    def descriptions(self, lines: Iterable[Line]) -> Iterator[Description | None]:
        """For each record, whose lines come together, its description or `None`."""
        if self._describer is None:
            self._describer = Describer(self._catalogue.schema, self._summary, self._label, self._say_all)
        for _, subgraph in groupby(lines, itemgetter(0)):
            self._summaries.clear()
            record, root, nodes, notes, incoming = self._unpacked(subgraph)
            if incoming and notes:
                notes = notes_on([*incoming, *nodes[root]], notes)
            yield self._describer.describe(record, root, nodes, incoming, notes)

    def entities(self, lines: Iterable[Line], graph: GraphInput) -> list[Description]:
        """The descriptions of `--entity`, from the records that are or mention one."""
        subgraphs = [self._unpacked(subgraph) for _, subgraph in groupby(lines, itemgetter(0))]
        rows = Rows(found for _, _, nodes, _, _ in subgraphs for found in nodes.values())
        part = Graph(rows, self._catalogue.schema, self._label, self._say_all, self._summary, parts=())
        part.notes = {root: notes for _, root, _, notes, _ in subgraphs}
        return part.entities(graph.reading.entities, graph.prefixes)

    def _unpacked(self, subgraph: Iterable[Line]) -> tuple[str, str, dict[str, list[Row]], list[Row], list[Row]]:
        incoming: list[Row] = []
        notes: list[Row] = []
        nodes: dict[str, list[Row]] = {}
        record = root = ""
        summaries = self._summaries
        for _, subject, predicate, value, tag, graph, key, types in subgraph:
            if key or types:
                summaries[value.removeprefix(PART)] = key, types
            if tag == HEADER:
                record, root = subject, value
            elif graph and tag.startswith(NOTE):
                notes.append((subject, predicate, value, tag, graph))
            elif tag[:1] == INCOMING:
                incoming.append((subject, predicate, value, tag[1:], graph))
            elif tag != MENTION:
                nodes.setdefault(subject, []).append((subject, predicate, value, tag, graph))
        nodes.setdefault(root, [])
        return record, root, nodes, notes, incoming

    def _summary(self, node: str) -> NodeSummary:
        found = self._summaries.get(node)
        return unpacked_summary(*found) if found else self._catalogue.summaries.get(node, _NO_SUMMARY)
