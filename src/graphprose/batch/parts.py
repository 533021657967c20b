"""Finding the parts of a graph in a `Store`. SQL narrows the search, and `readers.graph.parts` decides."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter

from graphprose.batch.store import Store, among, is_blank, matches
from graphprose.batch.subgraphs import MENTION, Line, unpacked_summary
from graphprose.readers.graph.parts import MOST_ALIKE, MOST_HOLDERS, SHOWING_ID, PartRule
from graphprose.readers.graph.rows import BLANK, CELL, NODE, PART

_TO_ID = f"t IN ('{NODE}', '{CELL}')"
_OWN, _POINTING, _ITSELF = "own", "pointing", "itself"


def relabel_parts(store: Store, rule: PartRule) -> None:
    """Do to `triples` what `parts.as_blanks` does, and let `summaries` follow."""
    if not _likely(store, rule):
        return
    # The graph's column holds the role of the line too, and the summary is that of the row's other end.
    lines = f"""SELECT node, s, p, o, t, '{_OWN} ' || g AS g, CASE WHEN {_TO_ID} THEN o END AS other
            FROM triples JOIN likely ON s = node WHERE t <> '{MENTION}'
        UNION ALL SELECT node, s, p, o, t, '{_POINTING} ' || g, s FROM triples JOIN likely ON o = node WHERE {_TO_ID}
        UNION ALL SELECT node, node, '', '', '', '{_ITSELF} ', node FROM likely"""
    sql = f"""SELECT hash(near.node) AS k, s, p, o, t, g, n, c
        FROM ({lines}) near LEFT JOIN summaries ON other = summaries.node"""
    store.map_groups("parts", ["node"], sql, partial(_parts, rule))
    if not store.fetch("SELECT node FROM parts LIMIT 1"):
        return
    part = store.text(PART)
    store.create(
        "triples",
        f"""SELECT coalesce({part} || subjects.node, s) AS s, p, coalesce({part} || objects.node, o) AS o,
            CASE WHEN objects.node IS NULL THEN t ELSE '{BLANK}' END AS t, g
        FROM triples LEFT JOIN parts subjects ON s = subjects.node
        LEFT JOIN parts objects ON CASE WHEN {_TO_ID} THEN o END = objects.node""",
    )
    relabelled = f"coalesce({part} || parts.node, summaries.node) AS node"
    store.create(
        "summaries", f"SELECT {relabelled}, n, c FROM summaries LEFT JOIN parts ON summaries.node = parts.node"
    )


def _likely(store: Store, rule: PartRule) -> bool:
    """Make `likely(node)`, and tell whether it has any."""
    typing = f"{among(store, 'p', rule.typing)} AND {_TO_ID}"
    classes = store.fetch(f"SELECT DISTINCT o FROM triples WHERE {typing}") if rule.typing else []
    shown = f"{among(store, 'p', rule.links)} OR instr(o, s) = 1 OR {matches(store, 'o', SHOWING_ID.pattern)}"
    of_class = among(store, "o", [each for (each,) in classes if rule.may_have_parts(each)])
    store.create(
        "likely",
        f"""SELECT o AS node FROM triples WHERE {_TO_ID} AND ({shown})
        UNION SELECT s FROM triples WHERE {typing} AND {of_class} AND NOT {is_blank("s")}""",
    )
    if not store.fetch("SELECT node FROM likely LIMIT 1"):
        return False
    crowds = f"SELECT s, p FROM triples WHERE {_TO_ID} GROUP BY s, p HAVING count(DISTINCT o) > {MOST_ALIKE}"
    graphs = rule.schema.selection.graphs
    visible = among(store, "g", graphs) if graphs else "true"
    store.create(
        "likely",
        f"""SELECT node FROM triples JOIN likely ON o = node
        WHERE s <> o AND {_TO_ID} AND {visible} AND node IN (SELECT s FROM triples)
        GROUP BY node HAVING count(DISTINCT s) <= {MOST_HOLDERS}
        EXCEPT SELECT o FROM triples WHERE t = '{MENTION}'
        EXCEPT SELECT o FROM triples JOIN ({crowds}) crowds USING (s, p) WHERE {_TO_ID}""",
    )
    return bool(store.fetch("SELECT node FROM likely LIMIT 1"))


def _parts(rule: PartRule, lines: Iterable[Line]) -> Iterator[tuple[str]]:
    for _, group in groupby(lines, itemgetter(0)):
        yield from _parts_among(rule, group)


def _parts_among(rule: PartRule, lines: Iterable[Line]) -> Iterator[tuple[str]]:
    """Several nodes may share a hash."""
    rows: dict[tuple[str, str], list[tuple[str, str, str, str, str]]] = {}
    summaries = {}
    for _, subject, predicate, value, tag, marked, key, attributes in lines:
        role, _, graph = marked.partition(" ")
        node, other = (value, subject) if role == _POINTING else (subject, value if role == _OWN else subject)
        rows.setdefault((role, node), []).append((subject, predicate, value, tag, graph))
        if key or attributes:
            summaries[other] = unpacked_summary(key, attributes)
    for role, node in rows:
        if role == _OWN and rule.is_part(
            node, rows[role, node], rows.get((_POINTING, node), ()), lambda each: summaries.get(each, (None, ()))
        ):
            yield (node,)
