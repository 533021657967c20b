"""Graphs that are already in Python: rdflib's, pyoxigraph's, and plain tuples."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import Any

import pyoxigraph

from graphprose.errors import InputError
from graphprose.readers.cells import XSD
from graphprose.readers.document import BATCH_ROWS, Document
from graphprose.readers.graph.rows import BLANK, LANGUAGE, NODE, QUOTED, REIFIES, TEXT, TYPED, Row, quote
from graphprose.readers.tables.values import cell_row, plain_scalar, text_of

# A bool is an int and a datetime is a date, so order matters.
_DATATYPES = (
    (bool, "boolean"),
    (int, "integer"),
    (float, "double"),
    (Decimal, "decimal"),
    (datetime.datetime, "dateTime"),
    (datetime.date, "date"),
    (datetime.time, "time"),
)
_RDFLIB_DEFAULT_GRAPH = "urn:x-rdflib:default"
_SHAPE = "Give (subject, predicate, object) tuples. Each term is text, or an rdflib or pyoxigraph term."


def is_rdflib(value: object, kind: str) -> bool:
    """Checked by name, since rdflib is not a dependency."""
    return any(each.__name__ == kind and each.__module__.startswith("rdflib") for each in type(value).__mro__)


def read_objects(graph: Any, document: Document) -> Iterator[list[Row]]:
    if is_rdflib(graph, "Graph"):
        document.prefixes.update((prefix, str(namespace)) for prefix, namespace in graph.namespaces())
        graph = graph.quads() if hasattr(graph, "quads") else graph
    statements = iter(graph)
    while batch := list(islice(statements, BATCH_ROWS)):
        yield [row for statement in batch for row in _rows(statement, document)]


def _rows(statement: Any, document: Document) -> list[Row]:
    if isinstance(statement, pyoxigraph.Quad):
        return document.rows([statement])
    if isinstance(statement, pyoxigraph.Triple):
        return document.rows([(*statement, pyoxigraph.DefaultGraph())])
    terms = list(statement) if isinstance(statement, Iterable) and not isinstance(statement, str | bytes) else []
    try:
        return _term_rows(terms, document)
    except ValueError as error:
        document.faults.report(InputError(f"{statement!r:.100} {error}", document.name, remedy=_SHAPE))
        return []


def _term_rows(terms: Sequence[Any], document: Document) -> list[Row]:
    if len(terms) not in (3, 4):
        raise ValueError("is not a triple")
    (subject, _), (predicate, _) = _term(terms[0], document), _term(terms[1], document)
    is_gap = (type(terms[2]) is str or not isinstance(terms[2], str | Iterable)) and not text_of(terms[2])
    value, tag = ("", TEXT) if is_gap else _term(terms[2], document, terms[1] if type(terms[1]) is str else "")
    graph = getattr(terms[3], "identifier", terms[3]) if len(terms) == 4 else None
    unnamed = graph is None or isinstance(graph, pyoxigraph.DefaultGraph) or str(graph) == _RDFLIB_DEFAULT_GRAPH
    name = "" if unnamed else _term(graph, document)[0]
    formulas = [row for term in terms[:3] if is_rdflib(term, "Graph") for row in _formula_rows(term, document)]
    return [(subject, predicate, value, tag, "_:graph" if name.startswith("_:") else name), *formulas]


def _formula_rows(formula: Any, document: Document) -> Iterator[Row]:
    for triple in formula:
        (subject, predicate, value, tag, _), *inner = _term_rows(triple, document)
        yield _term(formula, document)[0], REIFIES, quote([subject, predicate, value, tag]), QUOTED, ""
        yield from inner


def _term(term: Any, document: Document, predicate: str = "") -> tuple[str, str]:
    """A term's text and tag."""
    if type(term) is not str:
        if type(term).__module__ == "numpy":
            term = plain_scalar(term)
        if is_rdflib(term, "Literal"):
            typed = (
                TEXT if term.datatype is None or str(term.datatype) == XSD + "string" else TYPED + str(term.datatype)
            )
            return str(term), LANGUAGE + term.language.lower() if term.language else typed
        if is_rdflib(term, "URIRef"):
            return str(term), NODE
        if is_rdflib(term, "BNode") or is_rdflib(term, "Graph"):
            return document.blank + str(getattr(term, "identifier", term)), BLANK
        if isinstance(term, pyoxigraph.NamedNode | pyoxigraph.BlankNode | pyoxigraph.Literal | pyoxigraph.Triple):
            anything = pyoxigraph.NamedNode(REIFIES)
            return document.rows([(anything, anything, term, pyoxigraph.DefaultGraph())])[0][2:4]
    if isinstance(term, str) and term.strip():
        term.encode()  # Half of a surrogate pair raises a ValueError here, and not in a writer.
        return cell_row("", predicate, str(term), "", document)[2:4]
    for kind, datatype in _DATATYPES:
        if isinstance(term, kind):
            spelt = term.isoformat() if isinstance(term, datetime.date | datetime.time) else str(term).lower()
            return spelt, TYPED + XSD + datatype
    raise ValueError(f"has the term {term!r:.40}")
