"""JSON-LD. No context is ever fetched: schema.org's is built in, and others come from the user."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import PurePosixPath
from typing import Any

import msgspec
from pyoxigraph import RdfFormat, parse

from graphprose.errors import InputError
from graphprose.readers.cells import XSD
from graphprose.readers.document import Document
from graphprose.readers.graph.prefixes import COMMON_PREFIXES
from graphprose.readers.graph.rows import NODE, TEXT, TYPED, Row
from graphprose.readers.limits import DEEPEST_JSON, too_deep
from graphprose.readers.source import Source

Contexts = Mapping[str, Source]
"""Context files, each under the URL that it stands for, or else under its own name."""

_SCHEMA = "http://schema.org/"
_SCHEMA_CONTEXT = re.compile(r"(?i)(?:(?:https?:)?//)?(?:www\.)?schema\.org/?(?:docs/jsonldcontext\.json(?:ld)?)?")
_SCHEMA_TERM = re.compile(r"https?://schema\.org/[A-Z]\w+")
_SCHEMA_TERMS = {**COMMON_PREFIXES, "@vocab": _SCHEMA, "id": "@id", "type": "@type"}
_IN_ORDER = ("recipeInstructions", "step", "itemListElement")
"""Pages mean these arrays to be read in order, though schema.org's context makes them sets."""
_DOUBLE = TYPED + XSD + "double"
_CANONICAL_DOUBLE = re.compile(r"-?\d\.\d+E-?\d{1,9}")


class _Repeated(list[Any]):
    """The values of a key that an object has more than once, all of which are facts."""


def read_jsonld(source: Source, document: Document, contexts: Contexts) -> Iterator[list[Row]]:
    numbers: dict[Decimal, str] = {}
    data = _load(source, numbers)
    inliner = _Inliner(source.name, contexts)
    if not isinstance(data, dict | list):
        raise InputError("this JSON is a single value", source.name, remedy="JSON-LD is an object or a list of them.")
    if len(contexts) == 1 and not (isinstance(data, dict) and "@context" in data):
        data = {"@context": next(iter(contexts)), "@graph": data}
    text = msgspec.json.Encoder(decimal_format="number").encode(inliner.data(data, 0))
    document.prefixes.update(inliner.prefixes)
    undefined: set[str] = set()
    # The strict parser silently drops a key that no context defines, and a node with a space in its IRI.
    quads = parse(text, RdfFormat.JSON_LD, base_iri=document.base, lenient=True)
    try:
        for rows in document.batches(quads):
            undefined.update(row[1] for row in rows if ":" not in row[1])
            yield [_as_meant(row, numbers) for row in rows]
    except (SyntaxError, MemoryError) as error:
        cause = document.explained(error).cause
        raise InputError(cause, source.name, remedy="Correct the JSON-LD.") from error
    if undefined:
        _report_undefined(undefined, inliner.has_context, document)


def _as_meant(row: Row, numbers: Mapping[Decimal, str]) -> Row:
    subject, predicate, value, tag, graph = row
    if " " in predicate and predicate.startswith(_SCHEMA):
        # A key with a space makes no IRI, and is said as spelt.
        return _as_meant((subject, predicate.removeprefix(_SCHEMA), value, tag, graph), numbers)
    if tag == _DOUBLE and _CANONICAL_DOUBLE.fullmatch(value):
        # JSON-LD respells 19.99 as 1.999E1.
        return subject, predicate, numbers.get(Decimal(value), value), tag, graph
    if tag == TEXT and _SCHEMA_TERM.fullmatch(value):
        # Pages give schema.org's enumerations, such as InStock, as strings.
        return subject, predicate, value, NODE, graph
    return row


def _report_undefined(keys: set[str], has_context: bool, document: Document) -> None:
    listed = ", ".join(sorted(keys)[:8]) + (", …" if len(keys) > 8 else "")
    if not has_context:
        cause = f"there is no @context to say what these keys mean: {listed}"
        raise InputError(cause, document.name, remedy="Add one, or give it with --context FILE.")
    document.faults.warn(
        f"{document.name}: its context does not define these keys, so they are said as spelt: {listed}"
    )


def _load(source: Source, numbers: dict[Decimal, str]) -> Any:
    def number(spelt: str) -> Decimal:
        value = Decimal(spelt)
        numbers[value] = min(spelt, numbers.get(value, spelt))
        return value

    def merged(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            values: dict[str, _Repeated] = {}
            for key, value in pairs:
                values.setdefault(key, _Repeated()).append(value)
            found.update((key, each) for key, each in values.items() if any(other != each[0] for other in each))
        return found

    try:
        text = source.read_text()
        # Pages often have raw line breaks inside strings.
        return json.loads(text, parse_float=number, parse_int=number, object_pairs_hook=merged, strict=False)
    except json.JSONDecodeError as error:
        raise InputError(error.msg, source.name, error.lineno, error.colno, "Correct the JSON.") from error
    except RecursionError as error:
        raise too_deep("JSON values", DEEPEST_JSON, source.name) from error


def _is_a_run_of_nodes(value: Any) -> bool:
    return isinstance(value, list) and len(value) > 1 and all(isinstance(item, dict) for item in value)


class _Inliner:
    """Copies a document with each remote context in its place."""

    def __init__(self, name: str, contexts: Contexts) -> None:
        self._name, self._contexts = name, contexts
        self._stand_ins: dict[str, str] = {}
        self._loaded: dict[str, Any] = {}
        self.has_context = self._is_schema = False
        self.prefixes: set[tuple[str, str]] = set()

    def data(self, value: Any, depth: int) -> Any:
        self._limit(depth)
        if isinstance(value, list):
            return [self.data(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return self._text(value) if isinstance(value, str) else value
        copy = {"@context": self._context(value["@context"], depth + 1)} if "@context" in value else {}
        for key, item in value.items():
            if key != "@context":
                ordered = key in _IN_ORDER and self._is_schema and _is_a_run_of_nodes(item)
                copy[self._text(key)] = self.data({"@list": item} if ordered else item, depth + 1)
        return copy

    def _text(self, text: str) -> str:
        if not text.isascii() and re.search("[\ud800-\udfff]", text):
            raise InputError(f"{text[:40]!a} has half of a surrogate pair", self._name, remedy="Correct the JSON.")
        return text

    def _limit(self, depth: int) -> None:
        if depth > DEEPEST_JSON:
            raise too_deep("JSON values or contexts", DEEPEST_JSON, self._name)

    def _context(self, context: Any, depth: int) -> list[Any]:
        self._limit(depth)
        if isinstance(context, str):
            if context not in self._loaded:
                self._loaded[context] = self._context(self._remote(context), depth + 1)
            return list(self._loaded[context])
        if isinstance(context, list):
            return [part for item in context for part in self._context(item, depth + 1)]
        if not isinstance(context, dict):
            return [context]
        terms = {term: meaning[-1] if isinstance(meaning, _Repeated) else meaning for term, meaning in context.items()}
        imported = self._context(terms.pop("@import"), depth + 1) if "@import" in terms else []
        self.has_context = True
        if "@vocab" in terms:
            self._is_schema = bool(_SCHEMA_CONTEXT.fullmatch(str(terms["@vocab"])))
        self.prefixes.update((term, iri) for term, iri in terms.items() if isinstance(iri, str))
        return [*imported, {term: self.data(meaning, depth + 1) for term, meaning in terms.items()}]

    def _remote(self, url: str) -> Any:
        key = url if url in self._contexts else None
        if key is None and _SCHEMA_CONTEXT.fullmatch(url):
            self._is_schema = True
            return _SCHEMA_TERMS
        loaded = _load(self._contexts[key or self._stand_in(url)], {})
        return loaded.get("@context", loaded) if isinstance(loaded, dict) else loaded

    def _stand_in(self, url: str) -> str:
        """The file named like the URL, or else the only file, if it stands for no other URL."""
        files = {key: source for key, source in self._contexts.items() if key == source.name}
        alike = [key for key, source in files.items() if source.file_name == PurePosixPath(url).name]
        for key in alike or (files if len(files) == 1 else ()):
            if self._stand_ins.setdefault(key, url) == url or alike:
                return key
        remedy = f"Download it, and pass --context FILE, or with several: --context {url}=FILE"
        raise InputError(
            f"it needs the context {url}, and reading a file opens no connection", self._name, remedy=remedy
        )
