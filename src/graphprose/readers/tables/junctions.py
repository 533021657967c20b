"""A table of two links, whose rows are edges between the rows of other tables."""

from collections.abc import Mapping

from graphprose.readers.tables.edges import LINKED, MOST_DETAILS, add_details, relation_in
from graphprose.readers.tables.headings import singular, words_of
from graphprose.readers.tables.kinds import is_of_parties
from graphprose.readers.tables.layout import Column, Edges, End, Things
from graphprose.readers.tables.phrases import COLUMNS
from graphprose.readers.tables.sample import Sample

_PARTS = COLUMNS.words("junctions", "parts")
_DOING, _WHOLES = dict(COLUMNS.rows("junctions", "doing")), COLUMNS.words("junctions", "wholes")


def as_edges(sample: Sample, things: Things, tables: Mapping[str, Things]) -> Edges | None:
    """`tables` has the tables of things by their spaces."""
    links = [column for column in things.columns if column.space is not None]
    # In `station1, station2, line` the third link is a detail.
    is_pair = len(links) > 1 and links[0].space == links[1].space and _are_numbered(sample, links[0], links[1])
    if not (len(links) == 2 or is_pair) or things.names or things.classes or any(column.codes for column in links):
        return None
    is_crowded = len(things.columns) - 2 > (MOST_DETAILS if things.key is None else 0)
    if is_crowded or sample.is_excluded(links[0].at) or sample.is_excluded(links[1].at):
        return None
    first, second, relation = (links[0], links[1], LINKED) if is_pair else _related(sample, links, tables)
    subject, value = (End(at=column.at, space=column.space) for column in (first, second))
    layout = Edges(subject=subject, object=value, relation=relation_in(sample.table.name) or relation)
    add_details(sample, layout)
    linked = {column.at: column for column in links}
    layout.details = [linked.get(column.at, column) for column in layout.details]
    return layout


def _are_numbered(sample: Sample, first: Column, second: Column) -> bool:
    return "1" in sample.words[first.at] and sample.words[first.at].replace("1", "2") == sample.words[second.at]


def _related(sample: Sample, links: list[Column], tables: Mapping[str, Things]) -> tuple[Column, Column, str]:
    """The two ends in order, and the relation. Unless the name of the table shows one, it is the second heading."""
    words = [singular(word) for word in words_of(sample.table.name)] or [""]
    is_free = not any(sample.is_filtered(each.at) or sample.is_worded(each.predicate) for each in links)
    for first, second in (links, links[::-1]) if is_free and not relation_in(sample.table.name) else ():
        one, other = tables[first.space or ""], tables[second.space or ""]
        if words[-1] in _DOING and is_of_parties(one) and not is_of_parties(other):
            return first, second, _DOING[words[-1]]
        has_parts = words[0] == one.noun and one.noun in _WHOLES and other.noun in _PARTS
        if has_parts and words[-1] in (other.noun, "item", "detail", "line"):
            return first, second, "includes"
    return links[0], links[1], links[1].predicate
