"""Tables and property graphs that are already in Python. They are known by their look, as none is a dependency."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from graphprose.readers.source import Source
from graphprose.readers.tables.containers.objects import Record, graph_tables, node_link, of_content
from graphprose.readers.tables.ends import find_ends
from graphprose.readers.tables.headings import parse_header
from graphprose.readers.tables.table import CLASS, FROM, ID, TO, Table, of_records

_PLACE = "input"


class Held(Source):
    """Tables in the place of a file."""

    def __init__(self, tables: list[Table]) -> None:
        super().__init__(b"", _PLACE)
        self.tables = tables


def _library(value: object) -> set[str]:
    return {each.__module__.partition(".")[0] for each in type(value).__mro__}


def whole_tables(source: Any) -> list[Table] | None:
    """The tables of a data frame, a graph or a query's result, or of a dictionary of frames."""
    libraries = _library(source)
    if "networkx" in libraries:
        return _networkx(source)
    if "neo4j" in libraries and not isinstance(source, Iterator):
        return _neo4j(source.records if hasattr(source, "records") else [source])
    if frame := _frame(source, ""):
        return [frame]
    if type(source) is dict and source and _frame(next(iter(source.values())), ""):
        frames = (_frame(each, str(name)) for name, each in source.items())
        return [frame for frame in frames if frame]
    return None


def listed_tables(first: Any, items: Iterable[Any]) -> list[Table] | None:
    """The tables of some frames, rows or records, if `first` of them is one. Plain tuples are triples."""
    if "neo4j" in _library(first):
        return _neo4j(list(items))
    if _frame(first, ""):
        return [frame for each in items if (frame := _frame(each, ""))]
    if isinstance(first, Mapping):
        records = list(items)
        return of_content(records[0] if len(records) == 1 else records, "", _PLACE)
    if isinstance(first, tuple) and len(first) == 3 and isinstance(first[2], dict):
        edges = [{**data, "source": source, "target": target} for source, target, data in items]
        return node_link([], list(edges), False, "", _PLACE, None)
    fields = getattr(first, "_fields", ())
    # The `Index` of `itertuples` is a row's number, unless the frame was given one of its own.
    skip = int(fields[:1] == ("Index",) and type(first[0]) is int) if fields else 0
    header = ["name" if each == "Index" else each for each in fields[skip:]]
    if type(first).__name__ == "Pandas" or (fields and (len(fields) not in (3, 4) or _has_details(header))):
        rows = [row[skip:] for row in items]
        return [_table("", header, lambda: rows)]
    return None


def _has_details(header: list[str]) -> bool:
    """Whether these fields are an edge's, and not just those of a triple or a quad in their usual order."""
    ends = find_ends(parse_header(header))
    return ends is not None and (ends[:3] != (0, 1, 2) or header[3:] not in ([], ["graph"], ["g"], ["context"]))


def _frame(frame: Any, name: str) -> Table | None:
    libraries = _library(frame)
    if "pandas" in libraries and hasattr(frame, "itertuples"):
        is_counter = frame.index.names == [None] and frame.index.dtype.kind in "iu"
        frame = frame if is_counter else frame.reset_index(names=[each or "name" for each in frame.index.names])
        return _table(name, frame.columns, lambda: frame.itertuples(index=False, name=None))
    if "polars" in libraries and hasattr(frame, "lazy"):
        frame = frame.lazy().collect()
        return _table(name, frame.columns, frame.iter_rows)
    if "pyarrow" in libraries and hasattr(frame, "column_names"):
        batches = frame.to_batches(10_000) if hasattr(frame, "to_batches") else [frame]
        return _table(
            name, frame.column_names, lambda: (list(row.values()) for each in batches for row in each.to_pylist())
        )
    return None


def _table(name: str, columns: Iterable[Any], rows: Callable[[], Iterable[Sequence[Any]]]) -> Table:
    header = [str(each) for each in columns]
    # Three columns that were never named are triples.
    is_unnamed = len(header) == 3 and all(each.removeprefix("column").strip("_").isdigit() for each in header)
    return Table(
        name=name, place=name or _PLACE, header=() if is_unnamed else header, rows=lambda _: enumerate(rows(), 1)
    )


def _networkx(given: Any) -> list[Table]:
    if hasattr(given, "is_directed"):
        nodes: list[Record] = [{**data, ID: node} for node, data in given.nodes(data=True)]
        edges, is_directed = given.edges(data=True), given.is_directed()
        rest = node_link([], [_edge(each, "") for each in edges], not is_directed, "", _PLACE, None)
        return graph_tables(lambda _: enumerate(nodes, 1), lambda _: (), _PLACE, None) + rest
    kind = type(given).__name__
    if kind.startswith("Node"):
        found = [{**data, ID: node} for node, data in given._nodes.items()]
        return graph_tables(lambda _: enumerate(found, 1), lambda _: (), _PLACE, None)
    # Only the view knows which attribute it was asked for.
    wanted = getattr(given, "_data", False)
    name = wanted if isinstance(wanted, str) else ""
    return node_link([], [_edge(each, name) for each in given], not kind.startswith(("Out", "In")), "", _PLACE, None)


def _edge(edge: tuple[Any, ...], attribute: str) -> Record:
    data = {attribute: edge[-1]} if attribute else edge[-1] if isinstance(edge[-1], dict) else {}
    own = {f"{key} of the link" if key in ("source", "target") else key: value for key, value in data.items()}
    return {**own, "source": edge[0], "target": edge[1]}


def _neo4j(results: list[Any]) -> list[Table]:
    """Nodes, relationships and paths make a graph. The other values of the records are a table."""
    nodes: dict[str, Record] = {}
    edges: dict[str, Record] = {}

    def gather(value: Any) -> bool:
        if hasattr(value, "relationships"):
            return all([*map(gather, value.nodes), *map(gather, value.relationships)])
        if hasattr(value, "start_node"):
            start, end = value.nodes
            edges[value.element_id] = {FROM: start.element_id, TO: end.element_id, CLASS: value.type, **value}
            return all(map(gather, value.nodes))
        if hasattr(value, "element_id"):
            nodes[value.element_id] = {ID: value.element_id, CLASS: sorted(value.labels), **value}
            return True
        return isinstance(value, list) and bool(value) and all([*map(gather, value)])

    rest = [
        _without_variables({key: value for key, value in record.items() if not gather(value)})
        for record in results
        if not gather(record)
    ]
    graph = graph_tables(lambda _: enumerate(nodes.values(), 1), lambda _: enumerate(edges.values(), 1), _PLACE, None)
    return graph + of_records(lambda _: enumerate(rest, 1), name="", place=_PLACE)


def _without_variables(record: dict[str, Any]) -> Record:
    """`name` for Cypher's `p.name`, unless the record also has an `m.name`."""
    short = {key.rpartition(".")[2]: value for key, value in record.items()}
    return short if len(short) == len(record) else record
