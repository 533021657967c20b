"""What the filters come to for one graph: a test that each row passes or fails on its own."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.graph.rows import PAST, POINTERS, QUOTED, WITHHELD, Row
from graphprose.readers.graph.selection import Selection

DATE = lazy_pattern(r"^-?[0-9]{4}(?:-[0-9][0-9].*)?$")


class Sieve(Struct, frozen=True):
    selection: Selection
    """What is left to do for each description."""
    from_any_graph: set[str] = set()
    """The predicates that bear on names, whose rows are kept outside the wanted graphs."""
    predicates: set[str] = set()
    endings: set[str] = set()
    """Those of the dropped `predicates` whose rows are withheld, since they decide the tense."""
    endings_if_dated: set[str] = set()
    pending: set[str] = set()
    """The values of either that have not come to pass."""
    nodes: set[str] = set()
    quoted: set[str] = set()

    @property
    def drops(self) -> bool:
        return bool(self.selection.graphs or self.predicates or self.nodes or self.quoted)

    def kept(self, rows: Iterable[Row]) -> Iterator[Row]:
        """`batch.sifting` has the same in SQL."""
        graphs, nodes = self.selection.graphs, self.nodes
        for row in rows:
            subject, predicate, value, tag, graph = row
            if subject in nodes or (graphs and graph not in graphs and predicate not in self.from_any_graph):
                continue
            if predicate in self.predicates:
                ends = predicate in self.endings or (predicate in self.endings_if_dated and DATE.match(value))
                if ends and value not in self.pending:
                    yield subject, predicate, PAST, WITHHELD, graph
            elif not ((value in nodes and tag in POINTERS) or (tag == QUOTED and value in self.quoted)):
                yield row
