"""RDF's syntaxes."""

import re
from collections.abc import Iterator
from functools import partial

from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.document import Document
from graphprose.readers.format import GraphFormat, Head, Match
from graphprose.readers.graph.rows import Row
from graphprose.readers.source import Source
from graphprose.readers.turtle import read_lines, read_turtle

_COMMENTS = rb"(?:\s|#[^\n]*+)*+"
_TURTLE = lazy_pattern(
    _COMMENTS + rb"(?i:@?prefix\s+[\w.-]*:|@?base\s*<|graph\s+<|<[^\s<>]*>\s+(?:<|a\s)|<<|_:|\[\s*(?:<|a\s))"
)
_NODE = rb"(?:<\w+:[^\s<>]*>|_:[\w.-]*\w)"
_LINE = rb'%s\s+%s\s+(?:%s|"(?:[^"\\]|\\.)*+"(?:@[\w-]+|\^\^%s)?)\s*%s?\s*\.\s*' % ((_NODE,) * 5)
# A download is often named for what the server was asked, whichever syntax it answered in.
_ANY_SYNTAX = ("rdf", "owl", "xml", "json")


def _probe_trig(head: Head) -> Match:
    """TriG takes in Turtle."""
    return Match.SYNTAX.when(_TURTLE.match(head.start))


def _probe_nquads(head: Head) -> Match:
    """N-Quads takes in N-Triples."""
    lines = head.start.splitlines()[: None if head.is_whole else -1]
    statements = [line for line in lines if line.strip() and not line.startswith(b"#")]
    return Match.LIKELY.when(statements and all(re.fullmatch(_LINE, each) for each in statements))


def _probe_rdfxml(head: Head) -> Match:
    start = head.start
    if not start.startswith(b"<") or _TURTLE.match(start):
        return Match.NONE
    return Match.SYNTAX.when(b"22-rdf-syntax-ns#" in start and not re.search(rb"(?i)<html\b", start[:500]))


def _probe_jsonld(head: Head) -> Match:
    """Any JSON may be JSON-LD, given a context."""
    if not head.is_json:
        return Match.NONE
    return Match.CERTAIN if re.search(rb'"@(?:context|id|graph|type)"\s*:', head.start) else Match.WEAK


def _read_rdfxml(source: Source, document: Document) -> Iterator[list[Row]]:
    from graphprose.readers.rdfxml import read_rdfxml

    return read_rdfxml(source, document)


def _read_jsonld(source: Source, document: Document) -> Iterator[list[Row]]:
    from graphprose.readers.jsonld import read_jsonld

    return read_jsonld(source, document)


FORMATS = (
    GraphFormat(name="ntriples", suffixes=("nt",), read=read_lines, is_nquads=True),
    GraphFormat(
        name="nquads",
        suffixes=("nq",),
        shared_suffixes=_ANY_SYNTAX,
        probe=_probe_nquads,
        read=read_lines,
        is_nquads=True,
    ),
    GraphFormat(name="turtle", suffixes=("ttl",), read=partial(read_turtle, syntax="turtle")),
    GraphFormat(name="trig", shared_suffixes=_ANY_SYNTAX, probe=_probe_trig, read=partial(read_turtle, syntax="trig")),
    GraphFormat(name="n3", read=partial(read_turtle, syntax="n3")),
    GraphFormat(name="rdfxml", suffixes=("rdf",), shared_suffixes=_ANY_SYNTAX, probe=_probe_rdfxml, read=_read_rdfxml),
    GraphFormat(name="jsonld", suffixes=("json",), shared_suffixes=_ANY_SYNTAX, probe=_probe_jsonld, read=_read_jsonld),
)
