"""What a description needs to know of each node that it mentions, in SQL."""

from collections.abc import Collection

from graphprose.batch.store import POINTS, Store, matches
from graphprose.batch.subgraphs import TYPE_SEPARATOR
from graphprose.readers.graph.name_paths import TEXT_OF_NAME, NamePath
from graphprose.readers.graph.names import LABEL_NODE, LITERAL_FORM, SPACE
from graphprose.readers.graph.rows import BLANK, CELL, NODE
from graphprose.readers.graph.schema import GraphSchema

NO_TEXT = "CAST(NULL AS STRING)"

Kinds = Collection[tuple[str, str]]
"""The pairs of predicate and tag that occur."""


def summarise(store: Store, schema: GraphSchema, kinds: Kinds) -> None:
    """`summaries(node, n, c)`: the least name key and the attributes of each node, as in `GraphSchema.summary`."""
    starts = [(p, t, start) for p, t in kinds if (start := schema.key_start(p, t))]
    store.put("naming", ["p", "t", "key_start"], starts)
    names = f"""SELECT s, key_start || o AS n, {NO_TEXT} AS c FROM triples JOIN naming USING (p, t)
        WHERE {matches(store, "o", f"[^{SPACE}]")}"""
    marks = [(p, t, mark) for p, t in kinds if (mark := schema.mark(p, t)) is not None]
    store.put("marking", ["p", "t", "mark"], marks)
    found = f"{names} UNION ALL SELECT s, {NO_TEXT}, mark || o FROM triples JOIN marking USING (p, t)"
    if schema.has_label_nodes:
        found += f"""
            UNION ALL SELECT triples.s, n, c FROM triples
            JOIN ({names} AND p = '{LITERAL_FORM}') forms ON o = forms.s
            WHERE p = '{LABEL_NODE}' AND t IN ('{NODE}', '{BLANK}')"""
    if schema.name_paths.paths:
        found += _along(store, schema.name_paths.paths, kinds)
    types = store.joined("c", TYPE_SEPARATOR)
    store.create("summaries", f"SELECT s AS node, min(n) AS n, {types} AS c FROM ({found}) known GROUP BY s")


def _along(store: Store, paths: list[NamePath], kinds: Kinds) -> str:
    """The attributes that `NamePaths.attributes` gives. All paths are walked at once, from their ends backwards."""
    numbered = [(str(number), path) for number, path in enumerate(paths)]
    ends = [
        (number, str(len(path.steps) - 1), p, t, start)
        for number, path in numbered
        for p, t in kinds
        if p in path.steps[-1] and (start := path.start(t))
    ]
    store.put("path_ends", ["route", "remaining", "p", "t", "mark"], ends)
    texts = f"""SELECT route, remaining, s, o, t, mark FROM triples JOIN path_ends USING (p, t)
        WHERE {matches(store, "o", TEXT_OF_NAME.pattern)}"""
    walked = f"SELECT route, remaining, s, mark || o AS c FROM ({texts}) texts WHERE t <> '{CELL}'"
    if any(end[3] == CELL for end in ends):
        walked += f""" UNION ALL SELECT route, remaining, s, mark || o FROM ({texts}) texts
            WHERE t = '{CELL}' AND NOT EXISTS (SELECT 1 FROM triples below WHERE below.s = texts.o)"""
    store.create("walked", walked)
    steps = [
        (number, str(place + 1), str(place), p)
        for number, path in numbered
        for place, step in enumerate(path.steps[:-1])
        for p in step
    ]
    if steps:
        store.put("path_steps", ["route", "remaining", "earlier", "p"], steps)
    for _ in range(max(len(path.steps) for path in paths) - 1):
        store.create(
            "walked",
            f"""SELECT * FROM walked WHERE remaining = '0'
            UNION ALL SELECT walked.route, earlier, triples.s, c FROM triples JOIN path_steps USING (p)
            JOIN walked ON o = walked.s AND walked.route = path_steps.route AND walked.remaining = path_steps.remaining
            WHERE {POINTS}""",
        )
    return f" UNION ALL SELECT s, {NO_TEXT}, c FROM walked"
