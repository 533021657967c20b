"""The values of cells, as the objects of triples."""

from collections.abc import Callable, Mapping, Set, Sized
from itertools import count
from typing import Any
from urllib.parse import quote

from graphprose.readers.document import Document
from graphprose.readers.graph.rows import BLANK, NODE, RDF, TEXT, Row
from graphprose.readers.tables.headings import explained, is_unsaid
from graphprose.readers.tables.layout import Column
from graphprose.readers.tables.names import passages
from graphprose.readers.tables.sample import members
from graphprose.readers.tables.values import (
    GAPS,
    NUMBERS,
    Kind,
    key_of,
    kind_of,
    literal,
    text_of,
)

Property = tuple[str, str, str]
"""A predicate, an object and its tag."""
Reader = Callable[[Column, Any], list[Property]]

_REMEMBERED = 1024
PASSAGE = explained("description")


def term_in(space: str, key: str) -> str:
    return space + (key if not space or key.isalnum() else quote(key, safe=":@,'()"))


class Triples:
    """Collects the rows of a document."""

    def __init__(self, document: Document) -> None:
        self.rows: list[Row] = []
        self._document = document
        self._blanks = (f"{document.blank}~{number}" for number in count())

    def _remembering(self, column: Column, read: Reader) -> Callable[[Any], list[Property]]:
        """`read` for one column, in which texts tend to repeat. Any other cell may need nodes of its own."""
        known: dict[str, list[Property]] = {}

        def remembered(cell: Any) -> list[Property]:
            if type(cell) is not str or column.separator:
                return read(column, cell)
            if cell not in known:
                if len(known) == _REMEMBERED:
                    known.clear()
                known[cell] = read(column, cell)
            return known[cell]

        return remembered

    def _values(self, column: Column, cell: Any, may_be_list: bool = True) -> list[Property]:
        """An array of values is an ordered list, in which one may come twice."""
        if type(cell) is str:
            if column.predicate == PASSAGE:
                return [(PASSAGE, each, TEXT) for each in passages(key_of(cell))]
            if column.separator != ";":
                return self._properties(column, cell)
            cell = cell.split(";")
        values = members(cell)
        is_list = (
            may_be_list
            and column.space is None
            and isinstance(cell, Sized)
            and not isinstance(cell, Set | Mapping | bytes)
        )
        if not is_list or is_unsaid(column.predicate) or any(isinstance(each, Mapping) for each in values):
            return self._properties(column, cell)
        found = [
            each
            for value in values
            for each in (self._properties if type(value) is str else self._values)(column, value)
        ]
        # A lone number would be taken for a count of what the list holds.
        if len(found) < (1 if column.kind in NUMBERS else 2):
            return found
        rest = (RDF + "nil", NODE)
        for _, value, tag in reversed(found):
            rest = self._node([(RDF + "first", value, tag), (RDF + "rest", *rest)]), BLANK
        return [(column.predicate, *rest)]

    def _properties(self, column: Column, cell: Any) -> list[Property]:
        if type(cell) is str:
            if cell in GAPS or (cell == "NA" and column.has_na):
                return []
            if column.separator and column.separator in cell:
                return [
                    each for part in cell.split(column.separator) for each in self._properties(column, part.strip())
                ]
            if column.codes:
                if cell not in column.codes:
                    return [(column.predicate, cell, TEXT)]
                cell = column.codes[cell]
            if column.space is not None:
                return [(column.predicate, term_in(column.space, key_of(cell)), NODE)]
            text, tag = literal(cell, column.kind, column.unit)
            return [(column.predicate, f"{text} {column.scale}" if column.scale and text[-1].isdigit() else text, tag)]
        if isinstance(cell, Mapping):
            inner = [each for name, value in cell.items() for each in self._values(_lone(name, value), value)]
            return [(column.predicate, self._node(inner), BLANK)] if inner else []
        values = members(cell)
        if len(values) == 1 and values[0] is cell:
            return self._properties(column, text_of(cell))
        return [each for value in values for each in self._properties(column, value)]

    def _node(self, properties: list[Property], graph: str = "") -> str:
        self._add(node := next(self._blanks), properties, graph)
        return node

    def _add(self, subject: str, properties: list[Property], graph: str = "") -> None:
        for predicate, value, tag in properties:
            self.rows.append((subject, predicate, value, tag, graph))


def _lone(name: object, value: Any) -> Column:
    """The column for a value inside an object, which has no others to go by."""
    kind = kind_of("", [text_of(value)], False)
    return Column(at=0, predicate=str(name) or "value", kind=kind if kind is Kind.DATE else Kind.TEXT)
