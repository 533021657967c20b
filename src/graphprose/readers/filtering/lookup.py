"""The few questions that filtering asks of a graph, wherever the graph is kept."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Protocol

from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.memory import Rows
from graphprose.readers.graph.rows import POINTERS, QUOTED, Row, quoted_levels, quoted_nodes, unquote

ADDRESS = lazy_pattern(r"(?i)^(?:mailto|tel|fax|sms|sips?|xmpp|geo):")
"""An IRI that is itself the private value, and not the ID of something."""


class Lookup(Protocol):
    def having(self, predicates: Collection[str], values: Collection[str] | None = None) -> Iterable[Row]:
        """The rows with one of the predicates, and with one of the values if any are given."""

    def values(self, predicates: Collection[str]) -> set[str]:
        """The objects of these predicates."""

    def links(self, predicates: Collection[str]) -> Iterable[Row]:
        """The rows with one of the predicates whose object is a subject, or is an address that another one has."""

    def about(self, nodes: Collection[str]) -> Iterable[Row]:
        """All rows of these subjects, and perhaps all rows of some others."""

    def pointing_at(self, nodes: Collection[str]) -> Iterable[Row]:
        """The rows that have one of the nodes as their object."""

    def quoted_predicates(self) -> set[str]:
        """The predicates inside quoted triples."""

    def quoting(self, terms: Collection[str]) -> Iterable[Row]:
        """At least the rows whose quoted triple has one of the terms."""


class RowLookup:
    """A `Lookup` in memory."""

    def __init__(self, rows: Rows) -> None:
        self._subjects = rows.by_subject

    def having(self, predicates: Collection[str], values: Collection[str] | None = None) -> list[Row]:
        rows = (row for rows in self._subjects.values() for row in rows if row[1] in predicates) if predicates else ()
        return [row for row in rows if values is None or row[2] in values]

    def values(self, predicates: Collection[str]) -> set[str]:
        return {row[2] for row in self.having(predicates)}

    def links(self, predicates: Collection[str]) -> list[Row]:
        return [
            row
            for row in self.having(predicates)
            if row[3] in POINTERS
            and (
                row[2] in self._subjects
                or (ADDRESS.match(row[2]) and any(other[1] not in predicates for other in self._pointers[row[2]]))
            )
        ]

    def about(self, nodes: Collection[str]) -> list[Row]:
        return [row for node in nodes for row in self._subjects.get(node, ())]

    def pointing_at(self, nodes: Collection[str]) -> list[Row]:
        return [row for node in nodes for row in self._pointers.get(node, ())]

    def quoted_predicates(self) -> set[str]:
        return {level[1] for row in self._quoted for level in quoted_levels(unquote(row[2]))}

    def quoting(self, terms: Collection[str]) -> list[Row]:
        return [row for row in self._quoted if any(node in terms for node in quoted_nodes(row[2]))]

    @cached_property
    def _quoted(self) -> list[Row]:
        return [row for rows in self._subjects.values() for row in rows if row[3] == QUOTED]

    @cached_property
    def _pointers(self) -> dict[str, list[Row]]:
        pointers = defaultdict(list)
        for rows in self._subjects.values():
            for row in rows:
                if row[3] in POINTERS:
                    pointers[row[2]].append(row)
        return pointers
