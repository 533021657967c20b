"""A graph held in memory."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from operator import itemgetter

from graphprose.errors import UsageError
from graphprose.facts import Description
from graphprose.facts.labels import FindLabel
from graphprose.readers.graph.blanks import assign_blanks, components
from graphprose.readers.graph.describe import Describer
from graphprose.readers.graph.incoming import incoming_rows, notes_on
from graphprose.readers.graph.names import plain_name
from graphprose.readers.graph.ontology import DECLARATIONS
from graphprose.readers.graph.parts import PartRule, as_blanks, parts_in
from graphprose.readers.graph.periods import notes_by_subject
from graphprose.readers.graph.rows import BLANK, CELL, NODE, PART, QUOTED, Row, as_written, blanks_under
from graphprose.readers.graph.schema import NO_VALUE, TYPE, GraphSchema, NodeSummary
from graphprose.readers.graph.selection import Prefixes, spellings
from graphprose.readers.graph.tree import Nodes, reach, selected

_POINTERS = (NODE, CELL)
_LEADING_ON = frozenset([*_POINTERS, QUOTED])
_PREDICATE, _TAG, _GRAPH = itemgetter(1), itemgetter(3), itemgetter(4)


class Rows:
    """Rows grouped by subject, with the little that must be known of them all."""

    def __init__(self, batches: Iterable[list[Row]] = ()) -> None:
        self.by_subject: dict[str, list[Row]] = defaultdict(list)
        self.predicates: set[str] = set()
        self.graphs: set[str] = set()
        self.declarations: list[Row] = []
        self.of_blanks: list[Row] = []
        self.pointers: list[Row] = []
        """Those whose object is a node or a quoted triple. In the order of reading they lie together in memory."""
        self.count = 0
        for batch in batches:
            self.add(batch)

    def add(self, batch: list[Row]) -> None:
        by_subject = self.by_subject
        for row in batch:
            by_subject[row[0]].append(row)
        self.count += len(batch)
        predicates = set(map(_PREDICATE, batch))
        self.predicates |= predicates
        if TYPE in predicates:
            self.predicates |= {row[2] for row in batch if row[1] == TYPE and NO_VALUE in row[2]}
        self.graphs.update(map(_GRAPH, batch))
        self.pointers += [row for row in batch if row[3] in _LEADING_ON]
        if not predicates.isdisjoint(DECLARATIONS):
            self.declarations += [row for row in batch if row[1] in DECLARATIONS]
        if not {BLANK, QUOTED}.isdisjoint(map(_TAG, batch)):
            self.of_blanks += [row for row in batch if row[3] in (BLANK, QUOTED) and not row[0].startswith("_:")]

    def of(self, node: str) -> list[Row]:
        return self.by_subject.get(node) or []

    def batches(self) -> Iterator[list[Row]]:
        groups = iter(self.by_subject.values())
        while some := list(islice(groups, 1000)):
            yield [row for rows in some for row in rows]

    def drain(self) -> Iterator[list[Row]]:
        """Hand the rows over in batches, freeing them on the way."""
        self.declarations, self.of_blanks, self.pointers = [], [], []
        while by_subject := self.by_subject:
            yield [row for _ in range(min(len(by_subject), 1000)) for row in by_subject.popitem()[1]]


class Graph:
    def __init__(
        self,
        rows: Rows,
        schema: GraphSchema,
        label: FindLabel | None = None,
        say_all: bool = False,
        summary: Callable[[str], NodeSummary] | None = None,
        *,
        parts: Collection[str] | None = None,
        kept: Collection[str] = (),
        parts_alone: bool = True,
    ) -> None:
        """Where `rows` are only some of a graph, `summary` looks a node up in all of it, and `parts` are given.

        The nodes in `kept` are not taken for parts. Without `parts_alone`, a part whose holder is not among the
        rows gets no record.
        """
        as_read = rows
        summary = summary or (lambda node: schema.summary(as_read.of(node), as_read.of))
        if parts is None:
            parts = parts_in(rows.by_subject, rows.pointers, PartRule(schema, kept, label), summary)
        if parts:
            rows = Rows(as_blanks(batch, parts) for batch in as_read.batches())
        self._rows, self._schema = rows, schema
        self._describer = Describer(schema, summary, label, say_all)
        self._arriving: dict[str, list[Row]] = {}
        self._told: dict[str, set[str]] = defaultdict(set)
        self._records = [(as_written(node), node) for node in rows.by_subject if not node.startswith("_:")]
        of_blanks = [row for node, found in rows.by_subject.items() if node.startswith("_:") for row in found]
        self.notes = notes_by_subject(of_blanks + rows.of_blanks if schema.bounds else (), rows.of, schema.bounds)
        for component in components(of_blanks + rows.of_blanks):
            for root, record, members in assign_blanks(component, schema.selection):
                self._told[root] |= members
                if record and (parts_alone or not root.startswith(PART)):
                    self._records.append((record, root))

    def __len__(self) -> int:
        """How many subjects there are, some of which may get no record."""
        return len(self._records)

    def take_incoming(self) -> int:
        """Give each subject the facts that point at it. Returns how many were past the limit."""
        self._arriving, omitted = incoming_rows(self._rows.by_subject, self._schema)
        return omitted

    def descriptions(self) -> Iterator[Description | None]:
        """For each subject in order of ID, its description or `None`."""
        for record, root in sorted(self._records):
            incoming, notes = self._arriving.get(root, ()), self.notes.get(root, [])
            if incoming and self.notes:
                notes = notes + notes_on(
                    incoming, (n for s in {row[0] for row in incoming} for n in self.notes.get(s, ()))
                )
            yield self._describer.describe(record, root, self._nodes(root), incoming, notes)

    def entities(self, typed: Sequence[str], prefixes: Prefixes = ()) -> list[Description]:
        """The descriptions of the given entities in order of ID, with the facts that point at them."""
        meanings = {name: spellings(name, prefixes) for name in typed}
        pointing = self._pointing({each for found in meanings.values() for each in found})
        descriptions = {}
        for name, found in meanings.items():
            root = next((each for each in found if each in pointing or self._rows.of(each)), None)
            if root is None or root.startswith("_:"):
                raise UsageError(f"--entity {name} is not in the input. {self._suggestion(name)}")
            record, incoming = as_written(root), self._incoming(root, pointing.get(root, []))
            notes = [note for node in {root, *(row[0] for row in incoming)} for note in self.notes.get(node, ())]
            if description := self._describer.describe(record, root, self._nodes(root), incoming, notes):
                descriptions[record] = description
        return [descriptions[record] for record in sorted(descriptions)]

    def _suggestion(self, typed: str) -> str:
        wanted, ranks = plain_name(typed), self._schema.name_ranks
        alike = sorted(
            as_written(node)
            for node, rows in self._rows.by_subject.items()
            if not node.startswith("_:")
            and any(plain_name(name) == wanted for name in (node, *(row[2] for row in rows if row[1] in ranks)))
        )
        return f"Did you mean {' or '.join(alike[:3])}?" if alike else "Give its full IRI, as the input spells it."

    def _nodes(self, root: str) -> Nodes:
        nodes = {root: self._rows.of(root)}
        if self._schema.wikibase or root in self._told:
            nodes.update((node, self._rows.of(node)) for node in reach([root], self._attached))
        return nodes

    def _attached(self, node: str) -> Iterator[str]:
        yield from self._told.get(node, ())
        if (wikibase := self._schema.wikibase) and not node.startswith("_:"):
            values = (row[2] for row in self._rows.of(node) if row[3] == NODE)
            yield from (value for value in values if wikibase.is_part(value) and self._rows.of(value))

    def _pointing(self, targets: Collection[str]) -> dict[str, list[Row]]:
        pointing = defaultdict(list)
        for rows in self._rows.by_subject.values():
            for row in rows:
                if row[2] in targets and row[3] in _POINTERS:
                    pointing[row[2]].append(row)
        return pointing

    @cached_property
    def _tellers(self) -> dict[str, list[str]]:
        tellers = defaultdict(list)
        for root, members in self._told.items():
            for member in {root, *members}:
                tellers[member].append(root)
        return tellers

    def _incoming(self, entity: str, pointing: list[Row]) -> list[Row]:
        """A blank node that points at the entity comes whole, since half a list or a statement would mislead."""
        subjects = {row[0] for row in pointing}
        roots = {root for node in subjects for root in (self._tellers[node] if node.startswith("_:") else [node])}
        return [row for root in roots - {entity} if self._is_subject(root) for row in self._leading_to(entity, root)]

    def _is_subject(self, node: str) -> bool:
        wikibase = self._schema.wikibase
        types = self._schema.summary(self._rows.of(node), self._rows.of)[1] if wikibase else ()
        return not (wikibase and (wikibase.is_part(node) or wikibase.is_scaffolding(node, types)))

    def _leading_to(self, entity: str, root: str) -> Iterator[Row]:
        nodes = selected(root, self._nodes(root), self._schema.selection)

        def under(rows: Iterable[Row]) -> list[str]:
            return [node for row in rows for node in blanks_under(row) if node in nodes]

        for top in [nodes[root]] if root.startswith("_:") else [[row] for row in nodes[root]]:
            branch = top + [row for node in reach(under(top), lambda node: under(nodes[node])) for row in nodes[node]]
            if any(row[2] == entity and row[3] in _POINTERS for row in branch):
                yield from branch
