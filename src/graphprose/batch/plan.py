"""The joins that bring each subject together with its blank nodes and the names that it needs.

They are plain SQL that DuckDB and Spark both run, over a table `triples(s, p, o, t, g)` of `bundles.staged` rows.
They only gather: what a description is stays with `readers.graph`.
"""

from collections.abc import Collection, Sequence
from typing import Any, Protocol

from graphprose.batch.bundles import HEADER, MENTION, TYPE_SEPARATOR, Catalogue, unpacked_card
from graphprose.readers.dispatch import GraphInput
from graphprose.readers.graph.blanks import components
from graphprose.readers.graph.names import LABEL_NODE, LITERAL_FORM, SPACE
from graphprose.readers.graph.periods import NOTE
from graphprose.readers.graph.rows import BASE, BLANK, CELL, DOCUMENT, NODE, QUOTED, REIFIES, Row
from graphprose.readers.graph.selection import Selection
from graphprose.readers.graph.vocabulary import HIERARCHY, NO_VALUE, TYPE

_POINTS = f"t IN ('{NODE}', '{BLANK}', '{CELL}', '{MENTION}')"
_FEW_EDGES = 50_000
_NO_TEXT = "CAST(NULL AS STRING)"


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

    def share_out(self, sql: str, selection: Selection) -> None:
        """Make `shares(root, record, node)` by `bundles.shares`, from rows `(k, s, p, o, t, g)` grouped by `k`."""


def _is_blank(column: str) -> str:
    return f"substr({column}, 1, 2) = '_:'"


class Plan:
    def __init__(self, store: Store, graph: GraphInput) -> None:
        self._store = store
        used = f"CASE WHEN p = '{TYPE}' AND instr(o, '{NO_VALUE}') > 0 THEN o ELSE p END"
        kinds = store.fetch(f"SELECT DISTINCT p, t, {used} AS used FROM triples WHERE t <> '{MENTION}'")
        self._kinds = {(predicate, tag) for predicate, tag, _ in kinds}
        predicates = {each for predicate, _, no_value in kinds for each in (predicate, no_value)}
        graphs = self._graphs(graph.reading.selection(graph.prefixes).graphs)
        self.vocabulary = graph.vocabulary(predicates, graphs, self._hierarchy(predicates & HIERARCHY))

    def _graphs(self, wanted: Collection[str]) -> set[str]:
        """Those of the wanted graphs that exist, and a few others to suggest. There may be as many as triples."""
        if not wanted:
            return set()
        found = self._store.fetch(f"SELECT DISTINCT g FROM triples WHERE {self._among('g', wanted)}")
        return {graph for (graph,) in found + self._store.fetch("SELECT DISTINCT g FROM triples LIMIT 6")}

    def _hierarchy(self, predicates: Collection[str]) -> list[Row]:
        sql = f"SELECT DISTINCT s, p, o, t, '' FROM triples WHERE {self._among('p', predicates)}"
        return self._store.fetch(f"{sql} AND NOT {_is_blank('s')} AND t <> '{BLANK}'") if predicates else []

    def _among(self, column: str, values: Collection[str]) -> str:
        return f"{column} IN ({', '.join(map(self._store.text, sorted(values)))})" if values else "false"

    def _matches(self, column: str, pattern: str) -> str:
        return f"regexp_extract({column}, {self._store.text(pattern)}, 0) <> ''"

    def bundles(self, entities: Collection[str] = ()) -> str:
        """SQL for all lines of all records, or of those that are or mention one of `entities`. See `bundles.Line`."""
        self._cards()
        self._shares()
        self._members()
        self._records(entities)
        wikibase = self.vocabulary.wikibase
        subjects = f"WHERE NOT {self._matches('root', wikibase.PART.pattern)}" if wikibase else ""
        owners = f"""SELECT k, root AS node FROM records {subjects}
            UNION ALL SELECT k, node FROM records JOIN members USING (root)"""
        owned = f"SELECT k, s, p, o, t, g FROM triples JOIN ({owners}) owners ON s = node"
        headers = f"SELECT k, record AS s, '' AS p, root AS o, '{HEADER}' AS t, '' AS g FROM records"
        return f"""
            SELECT k, s, p, o, t, g, n, c
            FROM ({owned} WHERE {_POINTS} UNION ALL {headers}) pointing LEFT JOIN cards ON o = cards.node
            UNION ALL SELECT *, {_NO_TEXT}, {_NO_TEXT} FROM ({owned} WHERE NOT {_POINTS}) literals
            {self._notes() if self.vocabulary.bounds else ""}"""

    def _notes(self) -> str:
        """The lines that `periods.notes_by_subject` gives."""
        first = self._store.text('"([^"]*)"')
        return f"""UNION ALL SELECT k, bound.s, bound.p, bound.o, '{NOTE}' || bound.t, link.o, {_NO_TEXT}, {_NO_TEXT}
            FROM triples link JOIN triples bound ON link.s = bound.s
            JOIN records ON root = regexp_extract(link.o, {first}, 1)
            WHERE link.p = '{REIFIES}' AND link.t = '{QUOTED}' AND {self._among("bound.p", self.vocabulary.bounds)}"""

    def catalogue(self) -> Catalogue:
        """What every worker needs: the vocabulary and the cards of its predicates. Call `bundles` first."""
        self._store.put("predicates", ["node"], [(each,) for each in self.vocabulary.predicates])
        properties = self._matches("node", "/entity/P[0-9]+$") if self.vocabulary.wikibase else "false"
        found = self._store.fetch(f"""
            SELECT node, n, c FROM cards JOIN predicates USING (node)
            UNION ALL SELECT node, n, c FROM cards WHERE {properties}""")
        return Catalogue(self.vocabulary, {node: unpacked_card(name, types) for node, name, types in found})

    def _cards(self) -> None:
        """`cards(node, n, c)`: the least name key and the traits of each node, as `Vocabulary.card` gives them."""
        store, vocabulary = self._store, self.vocabulary
        starts = [(p, t, start) for p, t in self._kinds if (start := vocabulary.key_start(p, t))]
        store.put("naming", ["p", "t", "key_start"], starts)
        names = f"""SELECT s, key_start || o AS n, {_NO_TEXT} AS c FROM triples JOIN naming USING (p, t)
            WHERE {self._matches("o", f"[^{SPACE}]")}"""
        marks = [(p, t, mark) for p, t in self._kinds if (mark := vocabulary.mark(p, t)) is not None]
        store.put("marking", ["p", "t", "mark"], marks)
        found = f"{names} UNION ALL SELECT s, {_NO_TEXT}, mark || o FROM triples JOIN marking USING (p, t)"
        if vocabulary.has_label_nodes:
            found += f"""
                UNION ALL SELECT triples.s, n, c FROM triples
                JOIN ({names} AND p = '{LITERAL_FORM}') forms ON o = forms.s
                WHERE p = '{LABEL_NODE}' AND t IN ('{NODE}', '{BLANK}')"""
        types = store.joined("c", TYPE_SEPARATOR)
        store.create("cards", f"SELECT s AS node, min(n) AS n, {types} AS c FROM ({found}) known GROUP BY s")

    def _shares(self) -> None:
        self._components()
        quoted = self._store.text('"(_:[^"]*)"')
        anchor = f"""CASE WHEN {_is_blank("s")} THEN s WHEN t = '{BLANK}' THEN o
            WHEN t = '{QUOTED}' THEN regexp_extract(o, {quoted}, 1) ELSE '' END"""
        self._store.share_out(
            f"""SELECT hash(coalesce(component, anchor)) AS k, s, p, o, t, g
            FROM (SELECT *, {anchor} AS anchor FROM triples WHERE t <> '{MENTION}') anchored
            LEFT JOIN components ON anchor = node WHERE anchor <> ''""",
            self.vocabulary.selection,
        )

    def _components(self) -> None:
        """`components(node, component)` for linked blank nodes.

        Each round merges every node into the neighbour with the least hash, so even a long chain takes only
        logarithmically many rounds. The last few edges are quicker to finish here.
        """
        store = self._store
        linked = (
            f"FROM triples WHERE t IN ('{BLANK}', '{MENTION}') AND {_is_blank('s')} AND {_is_blank('o')} AND s <> o"
        )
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

    def _members(self) -> None:
        """`members(root, node)`: the nodes that each subject tells."""
        store = self._store
        attached = "SELECT DISTINCT root, node FROM shares WHERE node <> ''"
        if not (wikibase := self.vocabulary.wikibase):
            return store.create("members", attached)
        is_part = f"t = '{NODE}' AND NOT {_is_blank('s')} AND {self._matches('o', wikibase.PART.pattern)}"
        store.create("attached", f"{attached} UNION SELECT s, o FROM triples WHERE {is_part}")
        store.create("members", f"SELECT * FROM attached WHERE NOT {self._matches('root', wikibase.PART.pattern)}")
        # From an entity to its statements, to their values, to any blank nodes under those.
        deeper = "SELECT members.root, attached.node FROM members JOIN attached ON members.node = attached.root"
        for _ in range(2):
            store.create("members", f"SELECT * FROM members UNION {deeper}")

    def _records(self, entities: Collection[str]) -> None:
        """`records(k, record, root)`, where `record` is the ID that `rows.as_written` gives."""
        record = f"""CASE WHEN s = '{BASE}' THEN './'
            WHEN instr(s, '{BASE}{DOCUMENT}#') = 1 THEN substr(s, {len(BASE + DOCUMENT) + 1})
            WHEN instr(s, '{BASE}') = 1 THEN substr(s, {len(BASE) + 1}) ELSE s END"""
        records = f"""SELECT {record} AS record, s AS root
            FROM (SELECT DISTINCT s FROM triples WHERE NOT {_is_blank("s")}) named
            UNION ALL SELECT DISTINCT record, root FROM shares WHERE record <> ''"""
        wanted = ""
        if entities:
            near = f"SELECT s FROM triples WHERE {self._among('s', entities)} OR {self._among('o', entities)}"
            wanted = f"WHERE root IN ({near} UNION ALL SELECT root FROM members WHERE node IN ({near}))"
        self._store.create(
            "records", f"SELECT {self._store.record_key} AS k, record, root FROM ({records}) roots {wanted}"
        )
