"""CSV and TSV: a subject, a predicate and an object on each row."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import chain, islice

from graphprose.errors import InputError
from graphprose.facts import Literal
from graphprose.facts.identifiers import bare
from graphprose.readers.cells import cell_value
from graphprose.readers.document import BATCH_ROWS, CORRECT_OR_SKIP, Document
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.rows import BLANK, CELL, LANGUAGE, NODE, TEXT, TYPED, Row
from graphprose.readers.limits import LONGEST_LITERAL, too_long
from graphprose.readers.source import Source

_SAMPLE_ROWS = 50
_HEADINGS = (
    {"subject", "s", "subj", "sub", "head", "h", "source", "src", "from", "entity", "entity1", "node1", "item"}
    | {"subjekt", "sujet", "sujeto", "headentity"},
    {"predicate", "p", "pred", "relation", "relationship", "rel", "r", "property", "prop", "attribute", "edge"}
    | {"label", "type", "verb", "prädikat", "praedikat", "prédicat", "predicado"},
    {"object", "o", "obj", "tail", "t", "target", "dst", "to", "value", "entity2", "node2"}
    | {"objekt", "objet", "objeto", "tailentity"},
)
_LOOSE = {"label", "type", "p", "r"}
"""Headings that could as well be a predicate in the data."""
_KEY_HEADINGS = {"id", "name", "firstname", "fullname", "title", "label", "code", "key", "date", "year", "person"}
"""How a table of another kind tends to start."""
_NUMBER = re.compile(r"[-+$€£]?\d[\d.,:/ %-]*")
_GRAPH_HEADINGS = {"graph", "g"}
_NAME_THE_COLUMNS = "Start the table with the header row: subject, predicate, object"
# In a TSV a quotation mark is usually just a character, as in `"Weird Al" Yankovic` or `"Oslo"@en`.
_NOT_QUOTED = re.compile(r'(?<![^\t])"(?:[^"\t\r\n]|"")*+"[^"\t\r\n][^\t\r\n]*')
_SWALLOWED_ROW = re.compile(r"[\r\n][^\t\r\n]+\t[^\t\r\n]+\t")
_QUOTE_THE_CELL = 'Put the whole cell in quotes, and double any " in it.'

Cells = tuple[int, list[str]]
"""A line number and the cells of the row that starts there."""


def cell_row(subject: str, predicate: str, value: str, graph: str, document: Document) -> Row:
    def node(cell: str) -> str:
        found = cell_value(cell)
        return cell if isinstance(found, Literal) else document.blank + cell[2:] if found.blank else found.term

    # Beside a predicate in angle brackets, quotation marks are N-Triples syntax too.
    is_string = predicate.startswith("<") and len(value) > 1 and value[0] == value[-1] == '"'
    found = cell_value(f"{value}^^xsd:string" if is_string else value)
    if isinstance(found, Literal):
        text = found.term
        tag = LANGUAGE + found.language if found.language else TYPED + found.datatype if found.datatype else TEXT
    else:
        text, tag = node(value), BLANK if found.blank else CELL if found.term == value else NODE
    return node(subject), cell_value(predicate).term, text, tag, cell_value(graph).term


def table_rows(source: Source, document: Document, width: int) -> Iterator[Cells]:
    """The rows that are not empty, trimmed, split by whichever separator gives most of them `width` cells or more."""
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LITERAL))
    with closing(source.text_lines()) as text:
        sample = list(islice(text, _SAMPLE_ROWS))
        if sample and (declared := re.fullmatch(r'"?sep=(.)"?\s*', sample[0], re.IGNORECASE)):
            separator, sample[0] = declared[1], "\n"
        else:
            separator = max("\t;|," if source.suffix != ".csv" else ";,\t|", key=lambda each: _fit(sample, each, width))
        lines: Iterable[str] = chain(sample, text)
        if separator == "\t":
            lines = (_NOT_QUOTED.sub(_quoted, line) if '"' in line else line for line in lines)
        yield from _split(lines, separator, document)


def _quoted(cell: re.Match[str]) -> str:
    return '"{}"'.format(cell[0].replace('"', '""'))


def _fit(sample: list[str], separator: str, width: int) -> tuple[int, ...]:
    try:
        rows = list(csv.reader(sample, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return ()
    filled = [sum(map(bool, row)) for row in rows]
    return sum(count >= width for count in filled), filled.count(width), sum(len(row) >= width for row in rows)


def _split(lines: Iterable[str], separator: str, document: Document) -> Iterator[Cells]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                raise too_long(document.name, line) from error
            cause = f"a quotation mark is out of place or never closed ({error})"
            fault = InputError(cause, document.name, line, remedy=_QUOTE_THE_CELL)
            # An open quote has taken the rows after it too, and skipping those would lose good ones.
            if reader.line_num > line:
                raise fault from error
            document.faults.report(fault)
        else:
            if separator == "\t" and reader.line_num > line and any(_SWALLOWED_ROW.search(cell) for cell in cells):
                cause = "a quotation mark opens a cell that takes in the rows after it"
                raise InputError(cause, document.name, line, remedy=_QUOTE_THE_CELL)
            if any(cells):
                yield line, cells


def read_table(source: Source, document: Document) -> Iterator[list[Row]]:
    rows = table_rows(source, document, 3)
    sample = list(islice(rows, _SAMPLE_ROWS))
    header, columns, start = _layout(sample, document)
    width = max(len(header), max(columns) + 1)
    batch: list[Row] = []
    for line, cells in chain(sample[start:], rows):
        has_object = len(cells) > columns[2]
        cells += [""] * (width - len(cells))
        terms = [cells[column] for column in columns]
        if all(terms[:2]) and has_object and not any(cells[width:]) and (header or not any(cells[: columns[0]])):
            if cells[: len(header)] != header or not header:
                batch.append(cell_row(terms[0], terms[1], terms[2], "".join(terms[3:]), document))
        elif not _is_comment(cells):
            document.faults.report(_bad_row(terms, document.name, line))
        if len(batch) == BATCH_ROWS:
            yield batch
            batch = []
    yield batch


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("#") and not any(cells[1:])


def _bad_row(terms: list[str], name: str, line: int) -> InputError:
    missing = [role for role, term in zip(("subject", "predicate", "object"), terms, strict=False) if not term]
    if missing:
        return InputError(f"the row has no {' and no '.join(missing)}", name, line, remedy=CORRECT_OR_SKIP)
    remedy = f"Put quotes around a value that holds the separator. If there are more columns: {_NAME_THE_COLUMNS}"
    return InputError("the row has more cells than a subject, a predicate and an object", name, line, remedy=remedy)


def _layout(sample: list[Cells], document: Document) -> tuple[list[str], list[int], int]:
    """The header if there is one, the columns of subject, predicate, object and perhaps graph, and the first row."""
    for index, (line, cells) in enumerate(sample):
        headings = [bare(cell) for cell in cells]
        found = [_column(headings, names, role) for role, names in enumerate((*_HEADINGS, _GRAPH_HEADINGS))]
        columns = [column for column in found if column is not None]
        if None not in found[:3]:
            if unused := [cell for column, cell in enumerate(cells) if cell and column not in columns]:
                document.faults.warn(f"{document.name}: these columns are not read: {', '.join(unused)}")
            return cells, columns, index + 1
        if sum(map(bool, cells)) >= 3:
            # In `Person, Relation, Value` two headings are in their usual places, and vouch for the third.
            if len(cells) == 3 and found[1] == 1 and headings[1] not in _LOOSE and (found[0] == 0 or found[2] == 2):
                return cells, [0, 1, 2], index + 1
            if sum(heading in ("subject", "predicate", "object") for heading in headings) > 1:
                cause = "this header does not name all three columns"
                raise InputError(cause, document.name, line, remedy=_NAME_THE_COLUMNS)
            break
    first = min((next(at for at, cell in enumerate(cells) if cell) for _, cells in sample), default=0)
    _refuse_wide([(line, cells[first : first + 3]) for line, cells in sample if len(cells) >= first + 3], document.name)
    return [], [first, first + 1, first + 2], 0


def _refuse_wide(sample: list[Cells], name: str) -> None:
    """A table with a column for each property would be read as nonsense, such as `Bo, 41, Oslo`."""
    if len(sample) < 2:
        return
    (line, top), rows = sample[0], [cells for _, cells in sample[1:]]
    numeric = sum(bool(_NUMBER.fullmatch(cells[1])) and not _NUMBER.fullmatch(cells[0]) for cells in rows)
    is_heading = plain_name(top[0]) in _KEY_HEADINGS and not any(
        cells[0] == top[0] or cells[1] == top[1] for cells in rows
    )
    if is_heading or numeric * 2 > len(rows):
        cause = "this looks like a table with a column for each property, and not one of triples"
        remedy = f"Give each fact its own row, as in `Bo, age, 41`. If it has that already: {_NAME_THE_COLUMNS}"
        raise InputError(cause, name, line, remedy=remedy)


def _column(headings: list[str], names: set[str], role: int) -> int | None:
    """The column with one of these names. The proper name wins over a looser one, such as `source` or `type`."""
    proper = ("subject", "predicate", "object", "graph")[role]
    if proper in headings:
        return headings.index(proper)
    bare = [heading if heading in names else re.sub(r"(?:iri|uri|id|name|type)$", "", heading) for heading in headings]
    matching = [column for column, heading in enumerate(bare) if heading in names]
    return min(matching, key=lambda column: headings[column] in _LOOSE, default=None)
