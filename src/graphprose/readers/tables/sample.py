"""The first rows of a table, from which its layout is chosen, and what the user has said of its columns."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from graphprose.facts.identifiers import bare
from graphprose.facts.naming import local_name
from graphprose.lang import language
from graphprose.meaning.values import AMOUNT
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import TYPED
from graphprose.readers.graph.selection import Predicates
from graphprose.readers.tables.codes import spelt_out
from graphprose.readers.tables.corrections import Corrections
from graphprose.readers.tables.headings import bookkeeping, explained, parse_header, split_unit, unsaid, words_of
from graphprose.readers.tables.layout import Column
from graphprose.readers.tables.phrases import in_words, is_amount, is_list, phrase_of
from graphprose.readers.tables.table import Table
from graphprose.readers.tables.values import GAPS, NUMBERS, Kind, kind_of, text_of

_ROWS = 1000
_PROSE = ("summary", "notes", "bio", "biography", "overview", "plot", "synopsis")
_COORDINATES = ("latitude", "longitude", "lat", "lon", "long")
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
        corrections: Corrections | None = None,
    ) -> None:
        self.corrections = corrections or Corrections()
        self.columns = {"--id": ids, "--name": names}
        self.include, self.exclude = Predicates(include, ()), Predicates(exclude, ())
        self.used: set[tuple[str, str]] = set()


def members(cell: Any) -> Sequence[Any]:
    """The values in a cell, which may be a list."""
    if type(cell) is str:
        return [cell]
    is_list = isinstance(cell, list | tuple | set | frozenset) or getattr(cell, "ndim", 0) > 0
    return list(cell) if is_list else [cell]


class Sample:
    def __init__(self, table: Table, choices: Choices) -> None:
        self.table, self._choices = table, choices
        self.headings = parse_header(table.header)
        self.words = [heading.word for heading in self.headings]
        self.correction = choices.corrections.of(table.name, table.place) if table.header else None
        links = self.correction.entry.links if self.correction else {}
        self.links = {self._corrected(column): other for column, other in links.items()}
        """For the columns whose links a lexicon gives, the other table or ""."""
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
        entry = self.correction and self.correction.entry
        given = (entry and (entry.key if option == "--id" else entry.name)) or ""
        return self._corrected(given) if given else None

    def _corrected(self, column: str) -> int:
        assert self.correction
        found = (at for at, each in enumerate(self.headings) if column == each.text or bare(column) == each.word)
        if (at := next(found, None)) is None:
            raise self.correction.fault(f"{column} is not one of its columns, which are {', '.join(self.table.header)}")
        return at

    def is_excluded(self, at: int) -> bool:
        return self.headings[at].name in self._choices.exclude

    def predicate(self, at: int, better: str) -> str:
        """A column that a filter names keeps its heading, or the filter would miss it."""
        return self.headings[at].name if self.is_filtered(at) else better

    def is_worded(self, name: str) -> bool:
        return bare(name) in self._choices.corrections.worded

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

    def _named(self, at: int) -> tuple[str, str | None]:
        """The words for a column, and the unit that its heading gives."""
        heading, kind, values = self.headings[at].name, self.kinds[at], self.values[at]
        name, unit = split_unit(re.sub(r"(?<=[A-Za-z]) ?%$", " (%)", heading)) if kind in NUMBERS else (heading, None)
        # Under `commission_pct`, 0.2 may be a fifth.
        if heading.lower().endswith("pct") and all(
            each.lstrip("-0")[:1] in ("", ".") or each == "1" for each in values
        ):
            unit = None
        # Beside `salary`, `salary_in_usd` needs its whole heading.
        elif not unit or bare(name) in set(self.words) - {self.words[at]}:
            name, unit = heading if kind in NUMBERS else heading.removesuffix(" %"), None
        name = name.rstrip(":?") or name
        phrase = name if self.is_worded(name) else phrase_of(name, kind, values)
        # Two columns must not come to have one name.
        is_taken = bare(local_name(phrase)) in set(self.words) - {self.words[at]}
        return name if is_taken else phrase, unit

    def column(self, at: int, reason: str | None = None) -> Column:
        """`reason` is why it is not said, where its heading does not show that."""
        heading, kind, values = self.headings[at], self.kinds[at], self.values[at]
        name, unit = self._named(at)
        reason = reason or bookkeeping(heading) or ("binary" if kind is Kind.BINARY else None)
        codes = in_words(heading.word, values)
        if name.lower() == "elevation" and kind in NUMBERS and not unit:
            name = explained("elevation")
        elif heading.word in _PROSE and values and all(value.count(" ") > 3 for value in values):
            name = explained(heading.word)
        elif heading.word == "code" and "icao" in self.words:
            name = explained("code")
        elif heading.word == "type" and not self.has_classes(at):
            name = explained("type")
        elif heading.word in ("region", "isoregion") and _are_subdivisions(values):
            name = "region code"
        # In a table of countries, the code is what the column has to tell.
        elif "countr" not in self.table.name.lower() or "continent" in heading.word:
            name, codes = spelt_out(words_of(name), values) or (name, codes)
        column = Column(at=at, kind=kind, predicate=self.predicate(at, name), codes=codes)
        if reason:
            column.predicate = unsaid(reason, heading.name)
        elif unit in ("million", "billion") and column.predicate == name:
            column.scale = unit
        elif unit and column.predicate == name:
            column.unit = TYPED + _UNITS + unit
        elif kind in NUMBERS and bare(name) not in _COORDINATES and is_amount(name, values):
            column.unit = TYPED + AMOUNT
        is_piped = any("|" in value for value in values) and not any(" |" in value for value in values)
        column.separator = ";" if heading.is_list else "|" if is_piped else "," * is_list(heading.word, values)
        if heading.word == "description":
            # LightRAG joins the descriptions that it has found.
            column.separator = "<SEP>"
        others = [value for value in values if value != "NA"]
        column.has_na = kind is not Kind.TEXT or not any(len(value) == 2 and value.isupper() for value in others)
        return column


def _are_subdivisions(values: Sequence[str]) -> bool:
    return sum(_SUBDIVISION.fullmatch(each) is not None for each in values) * 2 > len(values)


def _texts(cells: Iterable[Any]) -> list[str]:
    texts = (text_of(each) for cell in cells for each in members(cell) if not isinstance(each, Mapping))
    return [text for text in texts if text not in GAPS]
