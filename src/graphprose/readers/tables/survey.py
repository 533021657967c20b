"""The layouts of all the tables of a run. They are chosen together, since a column may point at another table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import chain, combinations, compress, islice
from operator import and_
from typing import TYPE_CHECKING

from graphprose.errors import InputError, UsageError
from graphprose.readers.document import BATCH_ROWS
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import TEXT
from graphprose.readers.tables.edges import MOST_DETAILS, edges_layout
from graphprose.readers.tables.ends import find_ends
from graphprose.readers.tables.groups import group_columns
from graphprose.readers.tables.headings import is_unsaid, without_key_word
from graphprose.readers.tables.junctions import as_edges
from graphprose.readers.tables.layout import Edges, End, Layout, Things
from graphprose.readers.tables.phrases import phrase_of
from graphprose.readers.tables.sample import Choices, Sample, members
from graphprose.readers.tables.table import Cells, Table
from graphprose.readers.tables.things import add_columns, make_nodes, space_named, things_layout
from graphprose.readers.tables.values import Kind, key_of

if TYPE_CHECKING:
    from graphprose.readers.tables.links import Target


def survey(tables: Sequence[Table], choices: Choices, faults: Faults, notes: list[str]) -> list[Layout]:
    """A layout for each table. `notes` gets a line on each that is more than plain triples."""
    samples = [Sample(table, choices) for table in tables]
    layouts = {sample: _layout(sample) for sample in samples}
    for option, given in ((option, each) for option, columns in choices.columns.items() for each in columns):
        if (option, given) not in choices.used:
            known = ", ".join(dict.fromkeys(heading for table in tables for heading in table.header))
            raise UsageError(f"{option} {given} is not a column of a table. The columns are: {known or 'none'}")
    for correction in choices.corrections.tables.values():
        if any(each.headings for each in samples) and all(each.correction is not correction for each in samples):
            place, known = correction.file.place(correction.table), ", ".join(table.name for table in tables)
            faults.warn(f"{place}: no table is called {correction.table}. The tables are: {known}.")
    pointed: dict[Sample, dict[int, list[Target]]] = {}
    if any(isinstance(layout, Things) for layout in layouts.values()):
        pointed = _link(layouts, faults)
    notes += (note for sample, layout in layouts.items() if (note := _note(sample, layout, pointed.get(sample, {}))))
    return list(layouts.values())


def _layout(sample: Sample) -> Layout:
    if not sample.headings:
        return Edges(subject=End(at=0), predicate=1, object=End(at=2))
    is_chosen = any([sample.chosen("--id") is not None, sample.chosen("--name") is not None])
    ends = find_ends(sample.headings, sample.values)
    # A letter or a flight has two ends too, but more to say than an edge can.
    if ends and ends.stems[0] == "from" and ends.predicate is None and len(sample.headings) > 3 + MOST_DETAILS:
        ends = None
    # An edge list may have an `id` too, and the option is then meant for the nodes.
    if ends and not (is_chosen and sample.find("id") is None and not sample.headings[ends.subject].role):
        return edges_layout(sample, ends)
    return things_layout(sample)


def _link(layouts: dict[Sample, Layout], faults: Faults) -> "dict[Sample, dict[int, list[Target]]]":
    # It needs NumPy, which would slow the start of a run on plain triples.
    from graphprose.readers.tables.links import Target, by_code, link_predicate, nodes_for, target_of

    targets = [Target(sample, layout) for sample, layout in layouts.items() if isinstance(layout, Things)]
    seen = Counter[str]()
    for target in targets:
        # Two files of one name, from two folders, do not share their keys.
        if target.layout.space == space_named(name := target.sample.table.name) and not target.sample.table.scope:
            seen[name] += 1
            target.layout.space = space_named(name if seen[name] == 1 else f"{name} {seen[name]}")
    pointed: dict[Sample, dict[int, list[Target]]] = {sample: {} for sample in layouts}
    for sample, layout in layouts.items():
        for end in (layout.subject, layout.object) if isinstance(layout, Edges) and sample.headings else ():
            is_declared = end.at in sample.links or sample.headings[end.at].text in sample.table.references
            if end.space is not None:
                found = [each for each in targets if each.layout.space == end.space and each.layout.key is not None]
            elif is_declared and (declared := target_of(sample, end.at, targets)):
                found, end.space = [declared], declared.layout.space
            elif end.at in sample.links:
                found = []
            else:
                is_value = isinstance(layout, Edges) and end is layout.object and not layout.relation
                unscoped = [each for each in targets if not each.sample.table.scope]
                found = nodes_for(sample, end.at, [] if is_value and _is_numeric(sample, layout) else unscoped)
                for target in found:
                    make_nodes(target.sample, target.layout, "")
                # The objects of triples may be values, which are in no table.
                found = [] if is_value and not _mostly_in(sample.values[end.at], found) else found
            pointed[sample] |= {end.at: found} if found else {}
    by_codes: list[tuple[Sample, int, Target]] = []
    for own in targets:
        sample, layout = own.sample, own.layout
        add_columns(sample, layout)
        for column in layout.columns:
            is_free = column.at not in layout.names and not is_unsaid(column.predicate)
            if is_free and (other := target_of(sample, column.at, targets)):
                pointed[sample][column.at], column.codes = [other], {}
            elif is_free and (coded := by_code(sample, column.at, targets)):
                other, column.codes = coded
                by_codes.append((sample, column.at, other))
            else:
                continue
            name, column.space = sample.headings[column.at].name, other.layout.space
            words = link_predicate(name, other, other is own)
            words = words if sample.is_worded(words) else phrase_of(words, Kind.TEXT, ["a"])
            column.predicate, column.unit = sample.predicate(column.at, words), TEXT
        layouts[sample] = as_edges(sample, layout, {each.layout.space: each.layout for each in targets}) or layout
        group_columns(sample, layout)
        if layouts[sample] is layout and layout.key is not None and not layout.dating:
            _note_repeats(own, faults)
    _refuse_shared_ids(targets)
    for sample, columns in pointed.items():
        _note_missing(sample, columns, faults)
    for sample, at, target in by_codes:
        pointed[sample][at] = [target]
    return pointed


def _refuse_shared_ids(targets: "Sequence[Target]") -> None:
    """`bookId:ID` and `shopId:ID` that both count from 1 would make one node of a book and a shop."""
    keyed = [(each, at) for each in targets if (at := each.layout.key) is not None and not each.layout.space]
    for (one, at), (other, other_at) in combinations(keyed, 2):
        first, second = one.sample.headings[at], other.sample.headings[other_at]
        stems = {without_key_word(first.name), without_key_word(second.name)}
        if first.role and second.role and len(stems - {None}) == 2 and one.keys.share(other.sample.values[other_at]):
            cause = f"its {second.text} has values that are also IDs in {one.sample.table.place}"
            remedy = "Give each an ID space, as in bookId:ID(Book), and name it in the edges, as in :START_ID(Book)."
            raise InputError(cause, other.sample.table.place, remedy=remedy)


def _is_numeric(sample: Sample, layout: Layout) -> bool:
    """Whether numbers among the objects are values, as they are where the subjects are words."""
    return isinstance(layout, Edges) and not all(value.isdigit() for value in sample.values[layout.subject.at])


def _mostly_in(values: Sequence[str], targets: "Sequence[Target]") -> bool:
    return sum(each.keys.share(values) for each in targets) > 0.5


def _note_repeats(target: "Target", faults: Faults) -> None:
    layout, sample = target.layout, target.sample
    # An ID that edges use means one node, however many rows it has.
    is_node = not layout.space or sample.headings[layout.key or 0].role
    layout.repeats = frozenset(() if is_node else target.keys.repeats)
    outcome = "both describe one node" if is_node else "it is said as another thing, and links go to the first"
    for line in target.keys.repeats:
        cause = f"an earlier row has the same {sample.headings[layout.key or 0].name}, so {outcome}"
        faults.warn_of_row(sample.table.place, line, cause)


def _note_missing(sample: Sample, columns: "dict[int, list[Target]]", faults: Faults) -> None:
    rows = sample.table.rows(Faults(skip=True)) if columns else iter(())
    while batch := list(islice(rows, BATCH_ROWS)):
        for at, targets in columns.items():
            lines, keys = _keys_in(batch, at)
            missing = reduce(and_, (~target.keys.has(keys) for target in targets))
            places = " or ".join(dict.fromkeys(target.sample.table.place for target in targets))
            cause = f"its {sample.headings[at].text} is in no row of {places}, so it is said by its key"
            for place in missing.nonzero()[0]:
                faults.warn_of_row(sample.table.place, lines[place], cause)


def _keys_in(rows: Sequence[Cells], at: int) -> tuple[list[int], list[str]]:
    """The keys in one column, where a cell may list several, and the line of each."""
    lines, cells = [line for line, _ in rows], [cells[at] for _, cells in rows]
    if set(map(type, cells)) != {str}:
        lines = [line for line, cell in zip(lines, cells, strict=True) for _ in members(cell)]
        cells = [*chain.from_iterable(map(members, cells))]
    keys = [*map(key_of, cells)]
    return [*compress(lines, keys)], [*filter(None, keys)]


def _note(sample: Sample, layout: Layout, pointed: "dict[int, list[Target]]") -> str | None:
    header = [heading.text for heading in sample.headings]
    if isinstance(layout, Things):
        parts = [f"a row for each {layout.noun or 'thing'}"]
        parts += [f"key {header[layout.key]}"] if layout.key is not None else []
        parts += [f"name {header[layout.names[0]]}"] if layout.names else []
    elif len(header) <= 3 and not (layout.relation or pointed):
        return None
    else:
        relation = f'"{layout.relation}"' if layout.predicate is None else header[layout.predicate]
        parts = [f"edges from {header[layout.subject.at]} to {header[layout.object.at]}", f"predicate {relation}"]
    return f"{sample.table.place}: {', '.join([*parts, *_links(header, pointed)])}."


def _links(header: Sequence[str], pointed: "dict[int, list[Target]]") -> Iterator[str]:
    for at, targets in pointed.items():
        yield f"{header[at]} links to {' and '.join(dict.fromkeys(each.sample.table.name for each in targets))}"
