"""JSON-LD. No context is ever fetched: schema.org's is built in, and others come from the user."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

import msgspec
from pyoxigraph import RdfFormat, parse

from graphprose.errors import InputError
from graphprose.readers.cells import XSD
from graphprose.readers.document import Document
from graphprose.readers.graph.rows import NODE, RDF, TEXT, TYPED, Row
from graphprose.readers.jsonld import schema_org
from graphprose.readers.jsonld.contexts import ContextLoader, Contexts
from graphprose.readers.jsonld.preparation import prepared
from graphprose.readers.jsonld.syntax import load_json
from graphprose.readers.source import Source

__all__ = ["Contexts", "read_jsonld"]

_ENUMERATED = re.compile(r"https?://schema\.org/[A-Z]\w+")
_TYPE, _DOUBLE = RDF + "type", TYPED + XSD + "double"
_CANONICAL_DOUBLE = re.compile(r"-?\d\.\d+E-?\d{1,9}")


def read_jsonld(source: Source, document: Document) -> Iterator[list[Row]]:
    contexts = document.contexts
    numbers: dict[Decimal, str] = {}
    data = load_json(source, numbers)
    if not isinstance(data, dict | list):
        raise InputError("this JSON is a single value", source.name, remedy="JSON-LD is an object or a list of them.")
    if len(contexts) == 1 and not (isinstance(data, dict) and "@context" in data):
        data = {"@context": next(iter(contexts)), "@graph": data}
    loader = ContextLoader(source.name, contexts)
    text = msgspec.json.Encoder(decimal_format="number").encode(prepared(data, loader))
    document.prefixes.update(loader.prefixes)
    namespaces = sorted({schema_org.SCHEMA, "https://schema.org/", *(iri for _, iri in loader.prefixes)}, reverse=True)
    undefined: set[str] = set()
    # The strict parser silently drops a key that no context defines, and a node with a space in its IRI.
    quads = parse(text, RdfFormat.JSON_LD, base_iri=document.base, lenient=True)
    try:
        for rows in document.batches(quads):
            undefined.update(row[1] for row in rows if ":" not in row[1])
            yield [_as_meant(row, numbers, namespaces) for row in rows]
    except (SyntaxError, MemoryError) as error:
        cause = document.explained(error).cause
        raise InputError(cause, source.name, remedy="Correct the JSON-LD.") from error
    if undefined:
        _report_undefined(undefined, loader.has_context, document)


def _as_meant(row: Row, numbers: Mapping[Decimal, str], namespaces: Sequence[str]) -> Row:
    subject, predicate, value, tag, graph = row
    if " " in predicate:
        predicate = _as_spelt(predicate, namespaces)
    if predicate == _TYPE and tag == NODE and " " in value:
        value = _as_spelt(value, namespaces)
    elif tag == _DOUBLE and _CANONICAL_DOUBLE.fullmatch(value):
        # JSON-LD respells 19.99 as 1.999E1.
        value = numbers.get(Decimal(value), value)
    elif tag == TEXT and _ENUMERATED.fullmatch(value):
        # Pages give schema.org's enumerations, such as InStock, as strings.
        tag = NODE
    return subject, predicate, value, tag, graph


def _as_spelt(iri: str, namespaces: Sequence[str]) -> str:
    """A key or a type with a space inside makes no IRI, and is said as spelt. Spaces around one are a slip."""
    namespace = next((each for each in namespaces if each.endswith(("/", "#", ":")) and iri.startswith(each)), "")
    name = iri.removeprefix(namespace).strip()
    return name if " " in name else namespace + name


def _report_undefined(keys: set[str], has_context: bool, document: Document) -> None:
    listed = ", ".join(sorted(keys)[:8]) + (", …" if len(keys) > 8 else "")
    if not has_context:
        cause = f"there is no @context to say what these keys mean: {listed}"
        raise InputError(cause, document.name, remedy="Add one, or give it with --context FILE.")
    document.faults.warn(
        f"{document.name}: its context does not define these keys, so they are said as spelt: {listed}"
    )
