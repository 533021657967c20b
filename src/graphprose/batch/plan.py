"""The joins that bring each subject together with its blank nodes and the names that it needs.

They are plain SQL that DuckDB and Spark both run, over a table `triples(s, p, o, t, g)` of `subgraphs.staged` rows.
They only gather: what a description is stays with `readers.graph`.
"""

from collections.abc import Collection
from functools import partial

from graphprose.batch.incoming import incoming_lines
from graphprose.batch.parts import relabel_parts
from graphprose.batch.sifting import StoreLookup, sift
from graphprose.batch.store import Store, among, is_blank, link_blanks, matches
from graphprose.batch.subgraphs import HEADER, MENTION, Catalogue, assignments, unpacked_summary
from graphprose.batch.summaries import NO_TEXT, summarise
from graphprose.readers.dispatch import GraphInput
from graphprose.readers.graph.names import is_typing
from graphprose.readers.graph.ontology import CODED, DECLARATIONS, HIERARCHY
from graphprose.readers.graph.parts import PartRule
from graphprose.readers.graph.periods import NOTE
from graphprose.readers.graph.prefixes import expanded
from graphprose.readers.graph.rows import BASE, BLANK, CELL, DOCUMENT, NODE, QUOTED, REIFIES, Row
from graphprose.readers.graph.schema import NO_VALUE, TYPE, GraphSchema

_POINTS = f"t IN ('{NODE}', '{BLANK}', '{CELL}', '{MENTION}')"


class Plan:
    def __init__(self, store: Store, graph: GraphInput) -> None:
        self._store, self._graph = store, graph
        self._among, self._matches = partial(among, store), partial(matches, store)
        filters = graph.filters
        filters.selection.require_graphs(self._graphs(filters.selection.graphs))
        self._kinds, predicates = self._survey()
        sieve = filters.sieve(StoreLookup(store, any(tag == QUOTED for _, tag in self._kinds)), predicates)
        filters.review()
        if sieve.drops:
            sift(store, sieve)
            self._kinds, predicates = self._survey()
        self.schema = GraphSchema(predicates, self._declarations(predicates) + filters.declarations, sieve.selection)
        if sieve.selection.types:
            self.schema.require_types(StoreLookup(store, False).values(set(filter(is_typing, predicates))))

    def _survey(self) -> tuple[set[tuple[str, str]], set[str]]:
        """The pairs of predicate and tag that occur, and the predicates as `Rows` has them."""
        used = f"CASE WHEN p = '{TYPE}' AND instr(o, '{NO_VALUE}') > 0 THEN o ELSE p END"
        kinds = self._store.fetch(f"SELECT DISTINCT p, t, {used} AS used FROM triples WHERE t <> '{MENTION}'")
        return {(p, t) for p, t, _ in kinds}, {each for p, _, no_value in kinds for each in (p, no_value)}

    def _graphs(self, wanted: Collection[str]) -> set[str]:
        """Those of the wanted graphs that exist, and a few others to suggest. There may be as many as triples."""
        if not wanted:
            return set()
        found = self._store.fetch(f"SELECT DISTINCT g FROM triples WHERE {self._among('g', wanted)}")
        return {graph for (graph,) in found + self._store.fetch("SELECT DISTINCT g FROM triples LIMIT 6")}

    def _declarations(self, predicates: set[str]) -> list[Row]:
        if not (declaring := predicates & DECLARATIONS.keys()):
            return []
        used = {*predicates, *map(expanded, predicates)}
        needed = f"{self._among('p', HIERARCHY)} OR {self._among('s', used)} OR {self._among('o', used)}"
        sql = f"SELECT DISTINCT s, p, o, t, '' FROM triples WHERE {self._among('p', declaring)} AND ({needed})"
        return self._store.fetch(f"{sql} AND NOT {is_blank('s')} AND t <> '{BLANK}'")

    def subgraphs(self, entities: Collection[str] = ()) -> str:
        """SQL for all lines of all records, or of those that are or mention one of `entities`. See `subgraphs.Line`."""
        summarise(self._store, self.schema, self._kinds)
        relabel_parts(self._store, PartRule(self.schema, entities, self._graph.label))
        self._assignments()
        self._members()
        self._records(entities)
        wikibase = self.schema.wikibase
        subjects = f"WHERE NOT {self._matches('root', wikibase.PART.pattern)}" if wikibase else ""
        owners = f"""SELECT k, root AS node FROM records {subjects}
            UNION ALL SELECT k, node FROM records JOIN members USING (root)"""
        owned = f"SELECT k, s, p, o, t, g FROM triples JOIN ({owners}) owners ON s = node"
        headers = f"SELECT k, record AS s, '' AS p, root AS o, '{HEADER}' AS t, '' AS g FROM records"
        incoming, noted = "", "SELECT k, root FROM records"
        if self._graph.reading.incoming and not entities:
            lines, omitted = incoming_lines(self._store, self.schema)
            incoming, noted = f"UNION ALL {lines}", f"{noted} UNION SELECT k, s FROM chosen"
            self._graph.report.omitted_incoming += omitted
        return f"""
            SELECT k, s, p, o, t, g, n, c
            FROM ({owned} WHERE {_POINTS} UNION ALL {headers}) pointing LEFT JOIN summaries ON o = summaries.node
            UNION ALL SELECT *, {NO_TEXT}, {NO_TEXT} FROM ({owned} WHERE NOT {_POINTS}) literals
            {incoming} {self._notes(noted) if self.schema.bounds else ""}"""

    def _notes(self, subjects: str) -> str:
        """The lines that `periods.notes_by_subject` gives."""
        first = self._store.text('"([^"]*)"')
        return f"""UNION ALL SELECT k, bound.s, bound.p, bound.o, '{NOTE}' || bound.t, link.o, {NO_TEXT}, {NO_TEXT}
            FROM triples link JOIN triples bound ON link.s = bound.s
            JOIN ({subjects}) noted ON root = regexp_extract(link.o, {first}, 1)
            WHERE link.p = '{REIFIES}' AND link.t = '{QUOTED}' AND {self._among("bound.p", self.schema.bounds)}"""

    def catalogue(self) -> Catalogue:
        """What every worker needs: the schema and the summaries of its predicates. Call `subgraphs` first."""
        terms = {*self.schema.predicates, *self.schema.ontology.mentioned}
        self._store.put("predicates", ["node"], [(each,) for each in terms])
        properties = self._matches("node", "/entity/P[0-9]+$") if self.schema.wikibase else "false"
        typing = self._among("p", [each for each, mark in self.schema.marks.items() if not mark])
        coded = f"SELECT o FROM triples WHERE {typing} AND {self._matches('o', CODED.pattern)}"
        found = self._store.fetch(f"""
            SELECT node, n, c FROM summaries JOIN predicates USING (node)
            UNION ALL SELECT node, n, c FROM summaries WHERE {properties}
            UNION ALL SELECT node, n, c FROM summaries WHERE node IN ({coded})""")
        return Catalogue(self.schema, {node: unpacked_summary(name, types) for node, name, types in found})

    def _assignments(self) -> None:
        link_blanks(self._store)
        quoted = self._store.text('"(_:[^"]*)"')
        anchor = f"""CASE WHEN {is_blank("s")} THEN s WHEN t = '{BLANK}' THEN o
            WHEN t = '{QUOTED}' THEN regexp_extract(o, {quoted}, 1) ELSE '' END"""
        self._store.map_groups(
            "assignments",
            ["root", "record", "node"],
            f"""SELECT hash(coalesce(component, anchor)) AS k, s, p, o, t, g, {NO_TEXT} AS n, {NO_TEXT} AS c
            FROM (SELECT *, {anchor} AS anchor FROM triples WHERE t <> '{MENTION}') anchored
            LEFT JOIN components ON anchor = node WHERE anchor <> ''""",
            partial(assignments, self.schema.selection),
        )

    def _members(self) -> None:
        """`members(root, node)`: the nodes that each subject tells."""
        store = self._store
        attached = "SELECT DISTINCT root, node FROM assignments WHERE node <> ''"
        if not (wikibase := self.schema.wikibase):
            return store.create("members", attached)
        is_part = f"t = '{NODE}' AND NOT {is_blank('s')} AND {self._matches('o', wikibase.PART.pattern)}"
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
            FROM (SELECT DISTINCT s FROM triples WHERE NOT {is_blank("s")}) named
            UNION ALL SELECT DISTINCT record, root FROM assignments WHERE record <> ''"""
        wanted = ""
        if entities:
            near = f"SELECT s FROM triples WHERE {self._among('s', entities)} OR {self._among('o', entities)}"
            wanted = f"WHERE root IN ({near} UNION ALL SELECT root FROM members WHERE node IN ({near}))"
        self._store.create(
            "records", f"SELECT {self._store.record_key} AS k, record, root FROM ({records}) roots {wanted}"
        )
