"""Where the header is in rows as people save them, and whether there is one."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from graphprose.errors import InputError
from graphprose.facts.identifiers import bare
from graphprose.readers.document import CORRECT_OR_SKIP
from graphprose.readers.faults import Faults
from graphprose.readers.tables.ends import find_ends
from graphprose.readers.tables.headings import COMMON, noun_of, parse_header, split_unit, without_key_word
from graphprose.readers.tables.table import Cells, Table
from graphprose.readers.tables.values import text_of

SAMPLE_ROWS = 50

Grid = Callable[[Faults, int], Iterator[Cells]]
"""Gives the rows that are not empty. It takes their expected width, or 0, which may help it to mend one."""
Sample = list[tuple[int, list[str]]]

_NUMBER = re.compile(r"[-+$€£]?\d[\d.,:/ %-]*")
_YEAR = re.compile(r"(?:19|20)\d\d")
_TERM = re.compile(r"<\S+>|_:\S+|\w+://\S+|[A-Za-z]\w*:\w\S*|[PQ]\d+|/\w+/\S+")
_PREDICATE = re.compile(rf"[a-zß-ÿ_].*|[A-Z]+_[A-Z_]+|.*:|{_TERM.pattern}")
_VERBAL = re.compile(
    r"\w*(?:[a-z](?:Of|For|In|To|By|At|With)|_(?i:of|for|in|to|by|at|with))|(?:has|HAS)[A-Z_]\w+"
    r"|(?i:knows|likes|follows|owns)"
)
_FOOTNOTE = re.compile(r"(?i:sources?|notes?)\s*:|\*+ ?\w+ ")
_ADD_A_HEADER = "Start the table with a header that names each column, such as: subject, predicate, object"
_QUOTE = "Put quotes around a value that holds the separator."


def table_in(
    grid: Grid,
    name: str,
    place: str,
    *,
    as_triples: bool = False,
    named: Sequence[str] = (),
    earlier: Sequence[str] = (),
) -> list[Table]:
    """The table in these rows, unless there are none. A first row with one of the `named` columns is its header.

    `earlier` is a header from another file, for rows of its width that have none.
    """
    sample = [
        (line, [text_of(cell) for cell in cells]) for line, cells in islice(grid(Faults(skip=True), 0), SAMPLE_ROWS)
    ]
    if not (sample := [row for row in sample if not _is_comment(row[1])]):
        return [Table(name=name, place=place, header=(), rows=lambda faults: _triples(grid, 0, place, faults))]
    margin = min(next((at for at, cell in enumerate(cells) if cell), 0) for _, cells in sample)
    start = _first_full_row(sample)
    line, top = sample[start]
    if len(sample[0][1]) == len(earlier) and not any(heading.role for heading in parse_header(top)):
        return [Table(name=name, place=place, header=earlier, rows=lambda f: _under(grid, 0, [*earlier], 0, place, f))]
    body = [cells[margin:] for _, cells in sample[start + 1 :]]
    is_headed = not {bare(each.rpartition(".")[2]) for each in named}.isdisjoint(map(bare, top))
    names_edges = find_ends(parse_header(top[margin:])) is not None
    if not (names_edges or (not as_triples and (is_headed or _is_header(_trimmed(top[margin:]), body, name, place)))):
        return [Table(name=name, place=place, header=(), rows=lambda faults: _triples(grid, margin, place, faults))]
    header = titles = _trimmed(top)
    if body and _are_units(units := sample[start + 1][1], body[1:]):
        line = sample[start + 1][0]
        titles = [_with_unit(title, unit) for title, unit in zip(header, chain(units, repeat("")), strict=False)]
    return [
        Table(
            name=name, place=place, header=titles[margin:], rows=lambda f: _under(grid, line, header, margin, place, f)
        )
    ]


def lone_header(tables: Sequence[Table]) -> Sequence[str]:
    """The header of a file of Neo4j's that has no rows, and is meant for the files after it."""
    has_roles = len(tables) == 1 and any(heading.role for heading in parse_header(tables[0].header))
    return tables[0].header if has_roles and next(tables[0].rows(Faults(skip=True)), None) is None else ()


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max((at for at, cell in enumerate(cells, 1) if cell), default=0)]


def _are_units(cells: list[str], rows: list[list[str]]) -> bool:
    """Whether the row under the header only gives the units of the numbers below it."""
    filled = [cell for cell in cells if cell]
    over_numbers = bool(rows) and any(map(_NUMBER.fullmatch, rows[0]))
    is_unit = (
        cell == "-" or cell[0] + cell[-1] in ("()", "[]") or split_unit(f"length ({cell})")[1] for cell in filled
    )
    return over_numbers and all(is_unit)


def _with_unit(title: str, unit: str) -> str:
    return f"{title} ({unit})" if (unit := unit.strip("()[]-")) else title


def _is_comment(cells: Sequence[Any]) -> bool:
    return str(cells[0]).startswith(("#", "```")) and not any(cells[1:])


def _first_full_row(sample: Sample) -> int:
    """A title has fewer cells than the rows under it."""
    filled = [sum(map(bool, cells)) for _, cells in sample]
    usual = max(Counter(filled).items(), key=lambda each: (each[1] * (each[0] > 1), each[0]))[0]
    return next(at for at, count in enumerate(filled) if count >= min(usual, max(3, usual // 2 + 1)))


def _is_header(top: list[str], body: list[list[str]], name: str, place: str) -> bool:
    words, noun = [bare(cell) for cell in top], noun_of(name, False)[0]
    if sum(word in ("subject", "predicate", "object") for word in words) > 1:
        raise InputError("this header does not name all three columns", place, remedy=_ADD_A_HEADER)
    if any(heading.role for heading in parse_header(top)):
        return True
    rows = [cells for cells in body if len(cells) >= len(top) and cells[: len(top)] != top]
    recurs = any(cells[at] == top[at] for cells in rows for at in range(min(len(top), 2)) if top[at])
    is_known = words[0] in COMMON or words[0] == noun or words[0].endswith("name") or without_key_word(top[0])
    # Where all is in small letters, only the words themselves tell `city, partOf, region` from `city, size, region`.
    is_small = len(top) == 3 and rows and not recurs and all(cell[:1].islower() for row in rows for cell in row[:2])
    if is_small and (_VERBAL.fullmatch(top[1]) if is_known else COMMON.issuperset(words[1:])):
        raise _ambiguous(top, place)
    if (rows or len(top) > 3) and not recurs and (is_known or not top[0]):
        return True
    has_values = any(_NUMBER.fullmatch(cell) and not (len(top) > 3 and _YEAR.fullmatch(cell)) for cell in top)
    is_data = not body or recurs or has_values or _TERM.fullmatch(top[0])
    if len(top) != 3:
        if is_data and len(top) > 3 and not _PREDICATE.fullmatch(top[1]):
            raise InputError("this table has no header", place, remedy=_ADD_A_HEADER)
        is_header = not is_data and (len(top) > 3 or not COMMON.isdisjoint(words) or _stands_out(top, rows))
        if not is_header and len(top) == 2 and body and all(len(cells) == 2 for cells in body):
            remedy = "Add one, such as source, target for a list of edges. If the first row is one, pass --name COLUMN."
            raise InputError("this table has two columns, and seems to have no header", place, remedy=remedy)
        return is_header
    _refuse_predicate_last([top, *rows], place)
    numbers = sum(bool(_NUMBER.fullmatch(cells[1])) and not _NUMBER.fullmatch(cells[0]) for cells in rows)
    if is_data and numbers * 2 > len(rows):
        raise InputError("this table has a column for each property, and no header", place, remedy=_ADD_A_HEADER)
    # Headings are all written alike, whereas `Bo, knows, Al` is not.
    if is_data or not rows or (top[0][:1].isupper() and _PREDICATE.fullmatch(top[1])):
        return False
    if numbers * 2 > len(rows) or _stands_out(top, rows):
        return True
    if sum(bool(_PREDICATE.fullmatch(cells[1])) for cells in rows) * 2 > len(rows) and not top[1][:1].isupper():
        return False
    raise _ambiguous(top, place)


def _refuse_predicate_last(rows: list[list[str]], place: str) -> None:
    """Edge lists often have the order `Bo, Acme, WORKS_FOR`."""
    is_last = all(_PREDICATE.fullmatch(cells[2]) or cells[2].isupper() for cells in rows)
    if (
        is_last
        and any(_VERBAL.fullmatch(cells[2]) for cells in rows)
        and not any(_PREDICATE.fullmatch(cells[1]) for cells in rows)
    ):
        remedy = "If it is the third, add the header: subject, object, predicate. If the second, pass --from triples."
        raise InputError("the predicate could be in the second column or in the third", place, remedy=remedy)


def _ambiguous(top: list[str], place: str) -> InputError:
    cause = f'the row "{", ".join(top)}" could be a triple, or the header of a table with a row for each thing'
    return InputError(cause, place, remedy=f'For triples, pass --from triples. For things, pass --name "{top[0]}".')


def _stands_out(top: list[str], rows: list[list[str]]) -> bool:
    """Whether a cell is unlike all those under it: a word above numbers, or a small letter above capitals."""
    over_numbers = len(rows) > (len(top) == 3) and all(_NUMBER.fullmatch(cells[len(top) - 1]) for cells in rows)
    over_names = top[0][:1].islower() and all(not cells[0][:1].islower() for cells in rows)
    return bool(rows) and (over_numbers or over_names)


def _triples(grid: Grid, margin: int, place: str, faults: Faults) -> Iterator[Cells]:
    for line, cells in grid(faults, 0):
        if len(cells) == 3 and not margin:
            yield line, cells
        elif _is_comment(cells):
            continue
        elif len(cells) < margin + 3:
            faults.report(InputError("the row has no object", place, line, remedy=CORRECT_OR_SKIP))
        elif any(cells[margin + 3 :]) or any(cells[:margin]):
            cause = "the row has more cells than a subject, a predicate and an object"
            faults.report(InputError(cause, place, line, remedy=f"{_QUOTE} If there are more columns: {_ADD_A_HEADER}"))
        else:
            yield line, cells[margin : margin + 3]


def _under(grid: Grid, top: int, header: list[str], margin: int, place: str, faults: Faults) -> Iterator[Cells]:
    width, ends = len(header), find_ends(parse_header(header))
    for line, cells in grid(faults, width):
        if line <= top:
            continue
        if (len(cells) < 2 or not cells[1]) and _FOOTNOTE.match(str(cells[0])) and not any(cells[1:]):
            faults.warn_of_row(place, line, "the row is a note on the table, and is not said")
            continue
        if len(cells) != width:
            if _is_comment(cells):
                continue
            if any(cell not in ("", None) for cell in cells[width:]):
                cause = f"the row has {len(cells)} cells, and the header has {width}"
                faults.report(InputError(cause, place, line, remedy=f"{_QUOTE} {CORRECT_OR_SKIP}"))
                continue
            if ends and len(cells) <= ends.object:
                faults.report(InputError("the row has no object", place, line, remedy=CORRECT_OR_SKIP))
                continue
            if len(cells) < width:
                faults.warn_of_row(place, line, "the row is short, so its last columns are taken to be empty")
            cells = [*cells[:width], *[""] * (width - len(cells))]
        # Two exports that were joined have the header twice.
        if cells[-1] != header[-1] or list(cells) != header:
            yield line, cells[margin:] if margin else cells
