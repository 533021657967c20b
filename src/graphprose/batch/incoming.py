"""`--incoming` for a graph in a `Store`, as `readers.graph.incoming` does it in memory."""

from graphprose.batch.store import Store, among, is_blank, matches
from graphprose.batch.subgraphs import INCOMING, MENTION
from graphprose.readers.graph.incoming import MOST_INCOMING, MOST_ROWS_BETWEEN
from graphprose.readers.graph.rows import BLANK, CELL, NODE, QUOTED, WITHHELD
from graphprose.readers.graph.schema import GraphSchema


def incoming_lines(store: Store, schema: GraphSchema) -> tuple[str, int]:
    """SQL for the lines that `records` get, and how many facts were past the limit."""
    selection, wikibase = schema.selection, schema.wikibase
    in_graph = among(store, "g", selection.graphs) if selection.graphs else "true"
    visible = f"SELECT DISTINCT s, p, o, t, g FROM triples WHERE t NOT IN ('{MENTION}', '{WITHHELD}') AND {in_graph}"
    included = among(store, "p", [each for each in schema.predicates if each in selection.include])

    def is_thing(column: str) -> str:
        return f"NOT {is_blank(column)}" + (
            f" AND NOT {matches(store, column, wikibase.PART.pattern)}" if wikibase else ""
        )

    links = f"SELECT * FROM ({visible}) seen WHERE {is_thing('s')} AND {included if selection.include else 'true'}"
    store.create(
        "flat_rows",
        f"""SELECT * FROM ({visible}) seen WHERE s IN (SELECT s FROM ({visible}) seen WHERE {is_blank("s")} GROUP BY s
            HAVING count(*) <= {MOST_ROWS_BETWEEN} AND NOT bool_or(t IN ('{BLANK}', '{QUOTED}')))""",
    )
    reaching = f"""SELECT o AS target, s, p, o, t, g FROM ({links}) link WHERE t IN ('{NODE}', '{CELL}')
        UNION SELECT mid.o, link.s, link.p, link.o, link.t, link.g FROM ({links}) link
        JOIN flat_rows mid ON link.o = mid.s WHERE link.t = '{BLANK}' AND mid.t IN ('{NODE}', '{CELL}')"""
    store.create(
        "reaching",
        f"""SELECT * FROM ({reaching}) found
        WHERE target <> s AND {is_thing("target")} AND target IN (SELECT root FROM records)""",
    )
    turns = """SELECT *, row_number() OVER (PARTITION BY target, p ORDER BY s) AS turn
        FROM (SELECT DISTINCT target, p, s FROM reaching) pairs"""
    ranked = (
        f"SELECT target, p, s, row_number() OVER (PARTITION BY target ORDER BY turn, p) AS place FROM ({turns}) turns"
    )
    store.create("ranked", ranked)
    ((omitted,),) = store.fetch(f"SELECT count(*) FROM ranked WHERE place > {MOST_INCOMING}")
    store.create(
        "chosen",
        f"""SELECT k, s, p, o, t, g FROM reaching JOIN ranked USING (target, p, s) JOIN records ON target = root
        WHERE place <= {MOST_INCOMING}""",
    )
    lines = f"""SELECT k, s, p, o, '{INCOMING}' || t AS t, g FROM chosen
        UNION ALL SELECT k, s, '', s, '{MENTION}', '' FROM chosen
        UNION ALL SELECT k, mid.s, mid.p, mid.o, '{INCOMING}' || mid.t, mid.g
        FROM chosen JOIN flat_rows mid ON chosen.o = mid.s WHERE chosen.t = '{BLANK}'"""
    return f"SELECT k, s, p, o, t, g, n, c FROM ({lines}) arriving LEFT JOIN summaries ON o = summaries.node", omitted
