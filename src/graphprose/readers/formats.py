"""The input formats, and telling which one a source is in."""

import codecs
import re
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from graphprose.errors import InputError, UsageError
from graphprose.readers.document import Document
from graphprose.readers.entry import Entry
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import Row
from graphprose.readers.source import HEAD_BYTES, SAVE_AS_UTF8, Source
from graphprose.readers.turtle import SYNTAXES, read_lines, read_turtle

if TYPE_CHECKING:
    from graphprose.readers.jsonld import Contexts

LINE_FORMATS = ("ntriples", "nquads")
GRAPH_FORMATS = (*LINE_FORMATS, *SYNTAXES, "rdfxml", "jsonld", "csv", "tsv")
ENTRY_FORMATS = ("jsonl", "webnlg", "rel2text")
FORMATS = (*GRAPH_FORMATS, *ENTRY_FORMATS, "wikidata")

_OTHER_NAMES = {"nt": "ntriples", "nq": "nquads", "ttl": "turtle", "rdf": "rdfxml", "tab": "tsv", "ndjson": "jsonl"}
_SEVERAL = ("xml", "owl", "json")
"""Names that more than one format goes by."""
_CHOOSE = f"Pass --from with one of: {', '.join(FORMATS)}."
_COMMENTS = rb"(?:\s|#[^\n]*+)*+"
_TURTLE = re.compile(
    _COMMENTS + rb"(?i:@?prefix\s+[\w.-]*:|@?base\s*<|graph\s+<|<[^\s<>]*>\s+(?:<|a\s)|<<|_:|\[\s*(?:<|a\s))"
)
_NODE = rb"(?:<\w+:[^\s<>]*>|_:[\w.-]*\w)"
_LINE = re.compile(rb'%s\s+%s\s+(?:%s|"(?:[^"\\]|\\.)*+"(?:@[\w-]+|\^\^%s)?)\s*%s?\s*\.\s*' % ((_NODE,) * 5))
# Prose has commas too, so a table is known only by its tabs or its header.
_TABLE = re.compile(rb"[^\t\n]+\t[^\t\n]+\t[^\t\n]+(?:\n|$)|(?i:\W*subject\W+predicate\W+object\b)")


def format_of(source: Source) -> str | None:
    """The format that the user named, or that the name or the start of the source shows. `None` if it is empty."""
    named = _known(source.format or source.suffix)
    if source.format and not named:
        raise UsageError(f"{source.format} is not an input format. {_CHOOSE}")
    head = source.head()
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        head = head.decode("utf-16", "ignore").encode()
        # XML declares its encoding. Nothing else does.
        if not head.lstrip().startswith(b"<?xml"):
            raise InputError("this file is UTF-16", source.name, remedy=SAVE_AS_UTF8)
    if head.startswith(b"PK\x03\x04"):
        raise InputError("this is a zip file or a spreadsheet", source.name, remedy="Unpack it, or save it as CSV.")
    if not head.strip() and len(head) < HEAD_BYTES:
        return None
    if named and named not in (*_SEVERAL, "jsonl") and (source.format or named != "rdfxml"):
        return named
    shown = _shown_by(head, source)
    if named == "jsonl" and shown != "wikidata":
        return named
    if found := shown or {"rdfxml": "rdfxml", "json": "jsonld"}.get(named or ""):
        return found
    raise InputError("cannot tell what format this is", source.name, remedy=_CHOOSE)


def _known(name: str) -> str | None:
    name = re.sub(r"[./ -]", "", name.lower())
    return name if name in FORMATS or name in _SEVERAL else _OTHER_NAMES.get(name)


def _shown_by(head: bytes, source: Source) -> str | None:
    start = head.lstrip()
    if re.match(rb'\{\s*["}]|\[\s*[{\]]', start):
        return _json_format(start)
    if re.match(rb"(?:<[^\s<>]*>|_:\S+)\t[^\n]*[^.;,\s]\s*\n", start):
        return "tsv"
    if _TURTLE.match(start):
        # TriG takes in Turtle, and Turtle takes in N-Triples.
        return "nquads" if _is_line_based(head) else "trig"
    if start.startswith(b"<"):
        return _xml_format(start, source)
    return "csv" if _TABLE.match(start) else None


def _is_line_based(head: bytes) -> bool:
    lines = head.splitlines()[: -1 if len(head) >= HEAD_BYTES else None]
    statements = [line for line in lines if line.strip() and not line.startswith(b"#")]
    return bool(statements) and all(map(_LINE.fullmatch, statements))


def _json_format(start: bytes) -> str:
    if re.search(rb'"@(?:context|id|graph|type)"\s*:', start):
        return "jsonld"
    if re.search(rb'"triples"\s*:', start):
        return "jsonl"
    if re.search(rb'"in"\s*:\s*"<head>', start):
        return "rel2text"
    return "wikidata" if import_module("graphprose.wikidata.entity_json").is_entity_json(start) else "jsonld"


def _xml_format(start: bytes, source: Source) -> str | None:
    if b"http://www.w3.org/2002/07/owl#" in start and re.search(rb"<Ontology\b[^>]*ontologyIRI", start):
        raise InputError("this is OWL/XML, which is not RDF", source.name, remedy="Save it as Turtle or RDF/XML.")
    if re.search(rb"<(?:benchmark|entries)\b", start):
        return "webnlg"
    return "rdfxml" if b"22-rdf-syntax-ns#" in start and not re.search(rb"(?i)<html\b", start[:500]) else None


def read_rows(source: Source, format: str, document: Document, contexts: "Contexts") -> Iterator[list[Row]]:
    """The rows of a source in one of GRAPH_FORMATS. Each reader is imported on use, for a quick start."""
    if format in LINE_FORMATS:
        return read_lines(source, document)
    if format in SYNTAXES:
        return read_turtle(source, document, format)
    if format == "rdfxml":
        from graphprose.readers.rdfxml import read_rdfxml

        return read_rdfxml(source, document)
    if format == "jsonld":
        from graphprose.readers.jsonld import read_jsonld

        return read_jsonld(source, document, contexts)
    from graphprose.readers.table import read_table

    return read_table(source, document)


def read_entries(source: Source, format: str, faults: Faults) -> Iterator[Entry]:
    """The entries of a source in one of ENTRY_FORMATS."""
    reader = getattr(import_module(f"graphprose.readers.{format}"), f"read_{format}")
    yield from reader(source, faults)
