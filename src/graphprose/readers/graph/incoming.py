"""`--incoming`: the facts that point at each subject. `batch.incoming` has the same in SQL."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from graphprose.readers.graph.rows import BLANK, CELL, NODE, QUOTED, Row, restored, unquote
from graphprose.readers.graph.schema import GraphSchema

MOST_INCOMING = 20
"""For each subject. They are taken from each predicate in turn, in order of ID."""
MOST_ROWS_BETWEEN = 12
"""A node in between comes whole, so it must be small and have no other under it."""


def incoming_rows(by_subject: Mapping[str, list[Row]], schema: GraphSchema) -> tuple[dict[str, list[Row]], int]:
    """The rows that each subject gets, and how many facts were past the limit."""
    selection, wikibase = schema.selection, schema.wikibase
    links: dict[str, dict[tuple[str, str], list[Row]]] = defaultdict(lambda: defaultdict(list))
    for subject, rows in by_subject.items():
        if subject.startswith("_:") or (wikibase and wikibase.is_part(subject)):
            continue
        for link in selection.visible(rows):
            if selection.include and link[1] not in selection.include:
                continue
            between = list(set(selection.visible(by_subject.get(link[2], [])))) if link[3] == BLANK else []
            if len(between) > MOST_ROWS_BETWEEN or any(row[3] in (BLANK, QUOTED) for row in between):
                continue
            for target in {row[2] for row in (link, *between) if row[3] in (NODE, CELL)} - {subject}:
                if target in by_subject and not (wikibase and wikibase.is_part(target)):
                    links[target][link[1], subject] += [link, *between]
    found = {target: [row for key in _first(own) for row in own[key]] for target, own in links.items()}
    return found, sum(max(0, len(own) - MOST_INCOMING) for own in links.values())


def _first(links: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    turns: dict[str, int] = defaultdict(int)
    ranked = []
    for predicate, subject in sorted(links):
        turns[predicate] += 1
        ranked.append((turns[predicate], predicate, subject))
    return [(predicate, subject) for _, predicate, subject in sorted(ranked)[:MOST_INCOMING]]


def notes_on(rows: Iterable[Row], notes: Iterable[Row]) -> list[Row]:
    """Those of the notes that date one of the rows."""
    triples = {restored(row)[:3] for row in rows}
    return [note for note in notes if (quoted := unquote(note[4]))[3] != QUOTED and tuple(quoted[:3]) in triples]
