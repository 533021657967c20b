"""What is known from outside the graph: the names in `--labels`, and the names and declarations in `--schema`."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, islice
from operator import itemgetter
from typing import TYPE_CHECKING, Protocol

from graphprose.errors import InputError
from graphprose.facts import Literal
from graphprose.facts.labels import ENGLISH, Fit, Label, best_label, fit, primary_language
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.cells import cell_value
from graphprose.readers.document import Document
from graphprose.readers.faults import Faults
from graphprose.readers.format import Format, GraphFormat, Match
from graphprose.readers.graph.names import SPACE, language_of, name_predicates, name_rank, order_of, tag_of
from graphprose.readers.graph.ontology import DECLARATIONS
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import Row, as_written
from graphprose.readers.registry import format_among, format_of
from graphprose.readers.source import Source

if TYPE_CHECKING:
    from graphprose.wikidata.index import LabelIndex

LabelRow = tuple[str, int, Label, str]
"""A term, a rank, a label, and the predicate that gave it or "". Of labels that fit as well, the lowest rank wins."""
Excluded = Callable[[Collection[str]], set[str]]
"""Picks the excluded ones from some predicates."""

_TERM_HEADINGS = {"id", "iri", "uri", "term", "entity", "item", "qid", "subject", "key", "code", "s"}
_NAME_HEADINGS = {"label", "name", "itemlabel", "title"}
_LANGUAGE = lazy_pattern(r"[a-z]{2,3}(?:-[A-Za-z0-9]+)*")
_SHAPE = "Each row of a label table has a term and its name, and perhaps a language code."
_INDEX = Format(name="index", probe=lambda head: Match.CERTAIN.when(head.start.startswith(b"SQLite format 3\0")))
_TABLE = Format(
    name="tsv",
    probe=lambda head: Match.LIKELY.when(head.suffix == ".txt" or re.match(rb"[^<@#{\[][^\n]*\t", head.start)),
)


class _Names(Protocol):
    def get(self, key: str, /) -> Label | None: ...

    def without(self, excluded: Excluded, faults: Faults, /) -> "_Names": ...


class Labels:
    """Names by term, for a text in `lang`. Of labels that fit it as well, the first file has its way."""

    def __init__(
        self,
        sources: "Iterable[LabelSource]" = (),
        schemas: Iterable[str | os.PathLike[str] | Source] = (),
        lang: str = ENGLISH,
        skip_bad: bool = False,
    ) -> None:
        self.lang, self.faults = lang, Faults(skip_bad)
        self._sources = [_names(source, lang, self.faults) for source in sources]
        self.declarations: list[Row] = [
            row for source in self._sources if isinstance(source, Labels) for row in source.declarations
        ]
        for rows in (_schema_rows(each, self.faults) for each in schemas):
            self._sources.append(_table_of(_graph_labels(rows), lang))
            self.declarations += [row for row in rows if row[1] in DECLARATIONS]

    def __bool__(self) -> bool:
        return bool(self._sources)

    def get(self, term: str) -> Label | None:
        key = _key(term)
        return best_label((source.get(key) for source in self._sources), self.lang)

    def text(self, term: str) -> str | None:
        label = self.get(term)
        return label.text if label else None

    def without(self, excluded: Excluded, faults: Faults) -> "Labels":
        """The same, except that the values of the excluded predicates name nothing."""
        narrower = Labels(lang=self.lang)
        narrower._sources = [source.without(excluded, faults) for source in self._sources]
        return narrower


class _Table:
    """For each predicate and fit to the language, the rank and label of each term."""

    def __init__(self, names: Mapping[tuple[str, Fit], Mapping[str, tuple[int, Label]]], lang: str) -> None:
        self._names, self._lang = names, lang

    def get(self, key: str) -> Label | None:
        found = sorted((names[key] for names in self._names.values() if key in names), key=itemgetter(0))
        return best_label((label for _, label in found), self._lang)

    def without(self, excluded: Excluded, _: Faults) -> "_Table":
        hidden = excluded({predicate for predicate, _ in self._names if predicate})
        return _Table({key: names for key, names in self._names.items() if key[0] not in hidden}, self._lang)


class _Index:
    def __init__(self, index: "LabelIndex") -> None:
        self._index = index

    def get(self, key: str) -> Label | None:
        return self._index.get(key)

    def without(self, excluded: Excluded, faults: Faults) -> "_Index":
        recorded = self._index.predicates
        hidden = excluded(name_predicates() if recorded is None else recorded)
        return _Index(self._index.without(hidden, faults.warn)) if hidden else self


LabelSource = str | os.PathLike[str] | Source | Mapping[str, str] | Labels


def _key(term: str) -> str:
    if ":" not in term:
        return term
    return expanded(term).removeprefix(COMMON_PREFIXES["wd"]).removeprefix(COMMON_PREFIXES["wdt"])


def _names(given: LabelSource, lang: str, faults: Faults) -> _Names:
    if isinstance(given, Labels):
        faults.add(given.faults)
        return given
    if isinstance(given, Mapping):
        return _table_of(((_key(term), 0, Label(name), "") for term, name in given.items() if name), lang)
    source = Source.at(given)
    if source.path and format_among(Source.of(source.head()), [_INDEX]):
        from graphprose.wikidata.index import LabelIndex

        return _Index(LabelIndex(source.path, lang))
    return _table_of(label_rows(source, faults), lang)


def _schema_rows(given: str | os.PathLike[str] | Source, faults: Faults) -> list[Row]:
    source = Source.at(given)
    if (format := format_of(source)) is None:
        return []
    if not isinstance(format, GraphFormat):
        raise InputError(f"cannot take a schema from the format {format.name}", source.name, remedy="Give it as RDF.")
    return list(chain.from_iterable(format.read(source, Document(source.name, faults))))


def _table_of(rows: Iterable[LabelRow], lang: str) -> _Table:
    names: dict[tuple[str, Fit], dict[str, tuple[int, Label]]] = defaultdict(dict)
    for term, rank, label, predicate in rows:
        if term not in (found := names[predicate, fit(label.language, lang)]) or rank < found[term][0]:
            found[term] = rank, label
    return _Table(names, lang)


def label_format(source: Source) -> Format | None:
    return format_of(source, _TABLE)


def label_rows(given: str | os.PathLike[str] | Source, faults: Faults) -> Iterator[LabelRow]:
    """The names in a table or an RDF file, as they come."""
    source = Source.at(given)
    document = Document(source.name, faults)
    format = label_format(source)
    if format and format.name in ("csv", "tsv"):
        yield from _table_labels(source, document)
    elif isinstance(format, GraphFormat):
        yield from _graph_labels(chain.from_iterable(format.read(source, document)))
    elif format:
        remedy = "Give a table or RDF. For Wikidata's JSON, build an index first: graphprose labels DUMP -o INDEX"
        raise InputError(f"cannot take labels from the format {format.name}", source.name, remedy=remedy)


def _graph_labels(rows: Iterable[Row]) -> Iterator[LabelRow]:
    orders = cache(lambda predicate, tag: None if (rank := name_rank(predicate)) is None else order_of(tag, rank))
    for subject, predicate, value, tag, _ in rows:
        if (order := orders(predicate, tag)) is not None and value.strip(SPACE) and subject[:2] != "_:":
            yield _key(as_written(subject)), order, Label(value, language_of(tag)), predicate


def _table_labels(source: Source, document: Document) -> Iterator[LabelRow]:
    from graphprose.readers.tables.delimited import table_rows

    rows = table_rows(source, document, 2)
    sample = list(islice(rows, 10))
    term_at, name_at, start = 0, 1, 0
    for index, (_, cells) in enumerate(sample):
        headings = [cell.casefold().lstrip("?") for cell in cells]
        terms, names = (
            [at for at, each in enumerate(headings) if each in known] for known in (_TERM_HEADINGS, _NAME_HEADINGS)
        )
        if terms and names:
            term_at, name_at, start = terms[0], names[0], index + 1
            break
    if sample and all(len(cells) < 2 for _, cells in sample):
        raise InputError("the row has only one cell", source.name, sample[0][0], remedy=_SHAPE)
    for line, cells in chain(sample[start:], rows):
        if term_at >= len(cells) or name_at >= len(cells) or not cells[name_at]:
            continue
        language = None
        if len(cells) > 2:
            others = [cell for at, cell in enumerate(cells) if cell and at not in (term_at, name_at)]
            language = next(filter(_LANGUAGE.fullmatch, others), None)
            if others and not language and not start:
                raise InputError("the row has more cells than a term and a name", source.name, line, remedy=_SHAPE)
        value = cell_value(cells[name_at])
        name, language = (value.term, value.language) if isinstance(value, Literal) else (cells[name_at], language)
        yield (
            _key(cell_value(cells[term_at]).term),
            order_of(tag_of(language)) or 0,
            Label(name, primary_language(language)),
            "",
        )
