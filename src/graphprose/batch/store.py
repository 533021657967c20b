"""What `plan` and `sifting` need of a SQL engine, and the SQL that they share."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Protocol

from graphprose.batch.subgraphs import MENTION, Line
from graphprose.readers.graph.blanks import components
from graphprose.readers.graph.rows import BLANK, POINTERS

POINTS = f"t IN {POINTERS}"
_FEW_EDGES = 50_000

GroupJob = Callable[[Iterable[Line]], Iterable[Sequence[str]]]


class Store(Protocol):
    """A SQL engine that holds `triples`."""

    record_key: str
    """An expression over `record` and `root` that is distinct for each pair and sorts as they do."""

    def text(self, value: str) -> str:
        """`value` as a SQL literal."""

    def joined(self, column: str, separator: str) -> str:
        """The aggregate that joins a column's distinct values."""

    def create(self, table: str, sql: str) -> None:
        """Compute a table, in place of any with that name."""

    def put(self, table: str, columns: Sequence[str], rows: Collection[Sequence[str]]) -> None:
        """Make a small table of strings."""

    def fetch(self, sql: str) -> list[Any]:
        """The rows of a small result."""

    def map_groups(self, table: str, columns: Sequence[str], sql: str, job: GroupJob) -> None:
        """Make a table of strings from what `job` gives for the lines of `sql`. Those with one `k` come together."""


def is_blank(column: str) -> str:
    return f"substr({column}, 1, 2) = '_:'"


def among(store: Store, column: str, values: Collection[str]) -> str:
    return f"{column} IN ({', '.join(map(store.text, sorted(values)))})" if values else "false"


def matches(store: Store, column: str, pattern: str) -> str:
    return f"regexp_extract({column}, {store.text(pattern)}, 0) <> ''"


def link_blanks(store: Store) -> None:
    """`components(node, component)` for linked blank nodes.

    Each round merges every node into the neighbour with the least hash, so even a long chain takes only
    logarithmically many rounds. The last few edges are quicker to finish here.
    """
    linked = f"FROM triples WHERE t IN ('{BLANK}', '{MENTION}') AND {is_blank('s')} AND {is_blank('o')} AND s <> o"
    store.create("edges", f"SELECT s AS a, o AS b {linked} UNION SELECT o, s {linked}")
    store.create("components", "SELECT DISTINCT a AS node, a AS component FROM edges")
    around = "SELECT a, b FROM edges UNION ALL SELECT a, a FROM edges"
    relabelled = """SELECT node, coalesce(new, component) AS component
        FROM components LEFT JOIN merged ON component = old"""
    contracted = """SELECT DISTINCT one.new AS a, other.new AS b FROM edges
        JOIN merged one ON a = one.old JOIN merged other ON b = other.old WHERE one.new <> other.new"""
    turn = 0
    while len(edges := store.fetch(f"SELECT a, b FROM edges LIMIT {_FEW_EDGES + 1}")) > _FEW_EDGES:
        turn += 1
        least = f"min_by(b, hash(b || '{turn}'))"
        store.create("merged", f"SELECT a AS old, {least} AS new FROM ({around}) near GROUP BY a")
        store.create("components", relabelled)
        store.create("edges", contracted)
    if edges:
        groups = components((one, "", other, BLANK, "") for one, other in edges)
        store.put("merged", ["old", "new"], {(row[0], group[0][0]) for group in groups for row in group})
        store.create("components", relabelled)
