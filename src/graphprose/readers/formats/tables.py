"""Tables with a triple in each row."""

import re
from collections.abc import Iterator

from graphprose.readers.document import Document
from graphprose.readers.format import GraphFormat, Head, Match
from graphprose.readers.graph.rows import Row
from graphprose.readers.source import Source


def _probe_csv(head: Head) -> Match:
    """Prose has commas too, so a table is known only by its tabs or its header."""
    table = rb"(?!<)(?:[^\t\n]+\t[^\t\n]+\t[^\t\n]+(?:\n|$)|(?i:\W*subject\W+predicate\W+object\b))"
    return Match.WEAK.when(re.match(table, head.start))


def _probe_tsv(head: Head) -> Match:
    """Terms as N-Triples has them, but with no dot after them."""
    return Match.STRONG.when(re.match(rb"(?:<[^\s<>]*>|_:\S+)\t[^\n]*[^.;,\s]\s*\n", head.start))


def _read(source: Source, document: Document) -> Iterator[list[Row]]:
    from graphprose.readers.table import read_table

    return read_table(source, document)


FORMATS = (
    GraphFormat(name="csv", probe=_probe_csv, read=_read),
    GraphFormat(name="tsv", suffixes=("tab",), probe=_probe_tsv, read=_read),
)
