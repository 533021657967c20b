"""The first rows of a table, from which its layout is chosen, and what the user has said of its columns."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from graphprose.facts.identifiers import bare
from graphprose.lang import language
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import TYPED
from graphprose.readers.graph.selection import Predicates
from graphprose.readers.tables.codes import spelt_out
from graphprose.readers.tables.headings import bookkeeping, explained, parse_header, split_unit, unsaid, words_of
from graphprose.readers.tables.layout import Column
from graphprose.readers.tables.table import Table
from graphprose.readers.tables.values import GAPS, NUMBERS, Kind, kind_of, text_of

_ROWS = 1000
_ABBREVIATIONS = {
    "dist": "distance",
    "elev": "elevation",
    "qty": "quantity",
    "desc": "description",
    "dob": "birth date",
    "ident": "identifier",
    "lng": "longitude",
    "pop": "population",
    "tel": "telephone",
    "dept": "department",
    "amt": "amount",
}
_PROSE = ("summary", "notes", "bio", "biography", "overview")
_SUBDIVISION = re.compile(r"[A-Z]{2}-[A-Z0-9-]{1,4}")
_FRACTION = re.compile(r"\.(?!\d{3}$)")
_UNITS = "http://dbpedia.org/datatype/"


class Choices:
    """The options that bear on layouts."""

    def __init__(
        self,
        ids: Sequence[str] = (),
        names: Sequence[str] = (),
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
    ) -> None:
        self.columns = {"--id": ids, "--name": names}
        self.include, self.exclude = Predicates(include, ()), Predicates(exclude, ())
        self.used: set[tuple[str, str]] = set()


def members(cell: Any) -> Sequence[Any]:
    """The values in a cell, which may be a list."""
    is_list = isinstance(cell, list | tuple | set | frozenset) or getattr(cell, "ndim", 0) > 0
    return list(cell) if is_list else [cell]


class Sample:
    def __init__(self, table: Table, choices: Choices) -> None:
        self.table, self._choices = table, choices
        self.headings = parse_header(table.header)
        self.words = [heading.word for heading in self.headings]
        rows = [cells for _, cells in islice(table.rows(Faults(skip=True)), _ROWS if table.header else 0)]
        self.size = len(rows)
        self.values = [_texts(cells[at] for cells in rows) for at in range(len(self.headings))]
        self.kinds = self._kinds(decimal_comma=False)
        # `5.200` and `1,500` are read as the table's other numbers are, or else as its separator suggests.
        columns = list(zip(self.kinds, self.values, strict=True))
        has_points = any(kind is Kind.NUMBER and any(map(_FRACTION.search, values)) for kind, values in columns)
        has_commas = any(kind is Kind.COMMA and "," in "".join(values) for kind, values in columns)
        if not has_points and (has_commas or (table.decimal_comma and Kind.GROUPED in self.kinds)):
            self.kinds = self._kinds(decimal_comma=True)

    def _kinds(self, decimal_comma: bool) -> list[Kind]:
        names = (" ".join(words_of(heading.name)) for heading in self.headings)
        return [kind_of(name, values, decimal_comma) for name, values in zip(names, self.values, strict=True)]

    def find(self, *words: str) -> int | None:
        return next((self.words.index(word) for word in words if word in self.words), None)

    def with_role(self, role: str) -> list[int]:
        return [at for at, heading in enumerate(self.headings) if heading.role == role]

    def chosen(self, option: str) -> int | None:
        """The column that an option names, as `COLUMN` or `TABLE.COLUMN`."""
        own = bare(self.table.name)
        for given in sorted(self._choices.columns[option], key=lambda given: "." not in given):
            for at, word in enumerate(self.words):
                if bare(given) in (word, own + word) or given == self.headings[at].text:
                    self._choices.used.add((option, given))
                    return at
        return None

    def is_excluded(self, at: int) -> bool:
        return self.headings[at].name in self._choices.exclude

    def predicate(self, at: int, better: str) -> str:
        """A column that a filter names keeps its heading, or the filter would miss it."""
        return self.headings[at].name if self.is_filtered(at) else better

    def is_filtered(self, at: int) -> bool:
        return self.is_named_by_filter(self.headings[at].name)

    def is_named_by_filter(self, predicate: str) -> bool:
        return predicate in self._choices.exclude or predicate in self._choices.include

    def is_distinct(self, at: int, share: float = 1) -> bool:
        return len(set(self.values[at])) >= share * self.size > 0

    def has_classes(self, at: int) -> bool:
        """Whether each row has one value, and all are nouns for one thing, as `Museum` is and `Water` is not."""
        values, is_noun = self.values[at], language().morphology.may_name_class
        return len(values) <= self.size and all(is_noun(" ".join(words_of(each))) for each in set(values))

    def column(self, at: int, reason: str | None = None) -> Column:
        """`reason` is why it is not said, where its heading does not show that."""
        heading, kind, values = self.headings[at], self.kinds[at], self.values[at]
        name, unit = split_unit(heading.name) if kind in NUMBERS else (heading.name, None)
        name = _ABBREVIATIONS.get(name.lower()) or name.rstrip(":?") or name
        reason = reason or bookkeeping(heading) or ("binary" if kind is Kind.BINARY else None)
        codes: dict[str, str] = {}
        if name == "elevation" and kind in NUMBERS and not unit:
            name = explained(name)
        elif heading.word in _PROSE and values and all(value.count(" ") > 3 for value in values):
            name = explained(heading.word)
        elif heading.word == "type" and not self.has_classes(at):
            name = explained("type")
        elif heading.word in ("region", "isoregion") and values and all(map(_SUBDIVISION.fullmatch, values)):
            name = "region code"
        # In a table of countries, the code is what the column has to tell.
        elif "countr" not in self.table.name.lower() or "continent" in heading.word:
            name, codes = spelt_out(words_of(name), values) or (name, codes)
        column = Column(at=at, kind=kind, predicate=self.predicate(at, name), codes=codes)
        if reason:
            column.predicate = unsaid(reason, heading.name)
        elif unit and column.predicate == name:
            column.unit = TYPED + _UNITS + unit
        is_piped = any("|" in value for value in values) and not any(" |" in value for value in values)
        column.separator = ";" if heading.is_list else "|" if is_piped else ""
        if heading.word == "description":
            # LightRAG joins the descriptions that it has found.
            column.separator = "<SEP>"
        others = [value for value in values if value != "NA"]
        column.has_na = kind is not Kind.TEXT or not any(len(value) == 2 and value.isupper() for value in others)
        return column


def _texts(cells: Iterable[Any]) -> list[str]:
    texts = (text_of(each) for cell in cells for each in members(cell) if not isinstance(each, Mapping))
    return [text for text in texts if text not in GAPS]
