"""`--labels`: names from outside the graph, in a table, in RDF or in a label index."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

from graphprose.errors import InputError
from graphprose.facts import Literal
from graphprose.readers.cells import cell_value
from graphprose.readers.document import Document
from graphprose.readers.formats import GRAPH_FORMATS, format_of, read_rows
from graphprose.readers.graph.names import SPACE, key_order, key_start, name_rank
from graphprose.readers.graph.prefixes import COMMON_PREFIXES, expanded
from graphprose.readers.graph.rows import LANGUAGE, TEXT, as_written
from graphprose.readers.graph.selection import Predicates
from graphprose.readers.source import Source

LabelRow = tuple[str, int, str]
"""A term, a rank and a name. The lowest rank wins."""

_TERM_HEADINGS = {"id", "iri", "uri", "term", "entity", "item", "qid", "subject", "key", "code", "s"}
_NAME_HEADINGS = {"label", "name", "itemlabel", "title"}
_LANGUAGE = re.compile(r"[a-z]{2,3}(?:-[A-Za-z0-9]+)*")
_SHAPE = "Each row of a label table has a term and its name, and perhaps a language code."


class Labels:
    """Names by term. Where files disagree, the first has its way. Values of the `excluded` predicates name nothing."""

    def __init__(self, sources: "Iterable[LabelSource]" = (), excluded: Sequence[str] = ()) -> None:
        self._lookups = [_lookup(source, excluded) for source in sources]

    def __bool__(self) -> bool:
        return bool(self._lookups)

    def get(self, term: str) -> str | None:
        key = _key(term)
        for lookup in self._lookups:
            if name := lookup(key):
                return name
        return None


LabelSource = str | os.PathLike[str] | Source | Mapping[str, str] | Labels


def _key(term: str) -> str:
    return expanded(term).removeprefix(COMMON_PREFIXES["wd"]).removeprefix(COMMON_PREFIXES["wdt"])


def _lookup(given: LabelSource, excluded: Sequence[str]) -> Callable[[str], str | None]:
    if isinstance(given, Labels):
        return given.get
    if isinstance(given, Mapping):
        return {_key(term): name for term, name in given.items()}.get
    source = Source.at(given)
    if source.path and source.head().startswith(b"SQLite format 3\0"):
        from graphprose.wikidata.index import LabelIndex

        return LabelIndex(source.path).get
    names: dict[str, str] = {}
    ranks: dict[str, int] = {}
    for term, rank, name in label_rows(source, excluded):
        if term not in ranks or rank < ranks[term]:
            names[term], ranks[term] = name, rank
    return names.get


def label_rows(given: str | os.PathLike[str] | Source, excluded: Sequence[str] = ()) -> Iterator[LabelRow]:
    """The names in a table or an RDF file, as they come."""
    source = Source.at(given)
    document = Document(source.name)
    is_table = source.suffix in (".tsv", ".csv", ".tab", ".txt") or re.match(rb"[^<@#{\[\s][^\n]*\t", source.head())
    format = "tsv" if is_table else format_of(source)
    if format in ("csv", "tsv"):
        yield from _table_labels(source, document)
    elif format in GRAPH_FORMATS:
        yield from _graph_labels(source, format, document, excluded)
    elif format:
        remedy = "Give a table or RDF. For Wikidata's JSON, build an index first: graphprose labels DUMP -o INDEX"
        raise InputError(f"cannot take labels from the format {format}", source.name, remedy=remedy)


def _graph_labels(source: Source, format: str, document: Document, excluded: Sequence[str]) -> Iterator[LabelRow]:
    starts: dict[tuple[str, str], str | None] = {}
    for subject, predicate, value, tag, _ in chain.from_iterable(read_rows(source, format, document, {})):
        if (predicate, tag) not in starts:
            rank = None if excluded and predicate in Predicates(excluded, document.prefixes) else name_rank(predicate)
            starts[predicate, tag] = None if rank is None else key_start(rank, tag)
        # A bare `title` may be a job title, which only the graph's types could rule out.
        if (start := starts[predicate, tag]) and start[0] == "0" and value.strip(SPACE) and subject[:2] != "_:":
            yield _key(as_written(subject)), key_order(start), value


def _table_labels(source: Source, document: Document) -> Iterator[LabelRow]:
    from graphprose.readers.table import table_rows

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
        if max(term_at, name_at) >= len(cells) or not cells[name_at]:
            continue
        others = [cell for at, cell in enumerate(cells) if cell and at not in (term_at, name_at)]
        language = next(filter(_LANGUAGE.fullmatch, others), None)
        if others and not language and not start:
            raise InputError("the row has more cells than a term and a name", source.name, line, remedy=_SHAPE)
        value = cell_value(cells[name_at])
        name, language = (value.term, value.language) if isinstance(value, Literal) else (cells[name_at], language)
        order = key_order(key_start(0, LANGUAGE + language.lower() if language else TEXT) or "")
        yield _key(cell_value(cells[term_at]).term), order, name
