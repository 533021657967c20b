"""The Turtle family: N-Triples and N-Quads, which are read line by line, and Turtle, TriG and N3."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO, Any

from pyoxigraph import RdfFormat, parse

from graphprose.errors import InputError
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.document import BATCH_ROWS, Document
from graphprose.readers.graph.rows import Row
from graphprose.readers.limits import DEEPEST_QUOTE, LONGEST_LITERAL, too_deep, too_long
from graphprose.readers.source import Source

SYNTAXES = {"turtle": RdfFormat.TURTLE, "trig": RdfFormat.TRIG, "n3": RdfFormat.N3}

_BLOCK_BYTES = 1 << 20
_LONGEST_LINE = 4 * LONGEST_LITERAL
_UNTIDY = lazy_pattern(r"subtag|Invalid IRI (?:percent encoding|code point '[\[\]#]')|not a valid unicode character")
_OPAQUE = rb"""\\.|"(?:[^"\\\n]++|\\.)*+"?|'(?:[^'\\\n]++|\\.)*+'?|<[^<>"\s]*+>|\#.*"""
_QUOTE_MARK = re.compile(rb"<<\(|\)>>|" + _OPAQUE)
_STATEMENT_MARK = re.compile(rb"""\"\"\"|'''|\{\||\|\}|[{}]|\.(?=[\s#}]|$)|""" + _OPAQUE)
_LONG_STRING_END = {
    mark * 3: re.compile(rb"(?:[^\\%s]++|\\.|%s(?!%s))*+%s" % (mark, mark, mark * 2, mark * 3), re.DOTALL)
    for mark in (b'"', b"'")
}


Block = tuple[int, bytes]
"""Whole lines, with the number of lines before them."""


def blocks(stream: IO[bytes], name: str) -> Iterator[Block]:
    """About a megabyte at a time."""
    before = 0
    while block := stream.read(_BLOCK_BYTES):
        if not block.endswith(b"\n"):
            rest = stream.readline(_LONGEST_LINE)
            if len(rest) == _LONGEST_LINE:
                raise too_long(name, before + block.count(b"\n") + 1)
            block += rest
        yield before, block
        before += block.count(b"\n")


def read_lines(source: Source, document: Document) -> Iterator[list[Row]]:
    """N-Triples or N-Quads."""
    with source.open() as stream:
        yield from (block_rows(block, document) for block in blocks(stream, source.name))


def block_rows(block: Block, document: Document) -> list[Row]:
    before, text = block
    with suppress(InputError):
        return _line_rows(text, document, before)
    # The parser's own recovery swallows good lines after a bad one, so each line is tried alone.
    rows = []
    for number, line in enumerate(text.splitlines(), before):
        try:
            rows += _line_rows(line, document, number)
        except InputError as error:
            document.faults.report(InputError(error.cause, error.source, number + 1, error.column, error.remedy))
    return rows


def _line_rows(text: bytes, document: Document, before: int) -> list[Row]:
    _quote_depth(text, 0, document.name, before)
    try:
        return document.rows(parse(text, RdfFormat.N_QUADS))
    except (SyntaxError, MemoryError) as error:
        if b"\n" not in text and (rows := _untidy_rows(error, document, text, RdfFormat.N_QUADS)):
            return rows
        raise document.explained(error, before) from error


def _untidy_rows(
    error: Exception, document: Document, text: bytes, syntax: RdfFormat, base: str | None = None
) -> list[Row]:
    """One statement that the grammar allows and the parser finds untidy, such as `<a/100%>` or `@zh-classical`."""
    with suppress(SyntaxError):
        if _UNTIDY.search(str(error)):
            return document.rows(parse(text, syntax, base_iri=base, lenient=True))
    return []


def _quote_depth(text: bytes, depth: int, name: str, before: int) -> int:
    """How many triple terms are open after `text`. Very deep ones would overflow the parser's stack."""
    if depth or b"<<(" in text:
        for mark in _QUOTE_MARK.finditer(text):
            depth = max(depth + (mark[0] == b"<<(") - (mark[0] == b")>>"), 0)
            if depth > DEEPEST_QUOTE:
                raise too_deep("triple terms", DEEPEST_QUOTE, name, before + text.count(b"\n", 0, mark.start()) + 1)
    return depth


class Pieces(io.RawIOBase):
    """A stream of the given byte strings, none of which is taken before the last is used up."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._pieces, self._piece = filter(None, pieces), io.BytesIO()

    def read(self, size: int | None = -1) -> bytes:
        if data := self._piece.read(size):
            return data
        self._piece = io.BytesIO(next(self._pieces, b""))
        return self._piece.read(size)


def read_turtle(source: Source, document: Document, syntax: str) -> Iterator[list[Row]]:
    """Turtle, TriG or N3."""
    document.has_formulas = syntax == "n3"
    with source.open() as stream:
        if document.faults.skip:
            yield from _statement_rows(blocks(stream, source.name), document, syntax)
            return
        text: Any = Pieces(_shallow(blocks(stream, source.name), source.name))
        quads = parse(text, SYNTAXES[syntax], base_iri=document.base)
        try:
            yield from document.batches(quads)
        except (SyntaxError, MemoryError) as error:
            raise document.explained(error) from error
        document.prefixes.update(quads.prefixes.items())


def _shallow(line_blocks: Iterable[Block], name: str) -> Iterator[bytes]:
    depth = 0
    for before, block in line_blocks:
        depth = _quote_depth(block, depth, name, before)
        yield block


def _statement_rows(line_blocks: Iterable[Block], document: Document, syntax: str) -> Iterator[list[Row]]:
    """Each statement is parsed alone: the parser's own recovery loses good ones, and takes `1900-01-02` for 1900."""
    parser = _StatementParser(document, syntax)
    rows: list[Row] = []
    lines = (line for _, block in line_blocks for line in block.splitlines(keepends=True))
    for before, graph, statement in _statements(lines, syntax):
        try:
            rows += parser.rows(statement, graph, before)
        except InputError as error:
            document.faults.report(InputError(error.cause, error.source, error.line or before + 1, None, error.remedy))
            # After a missing dot, the next statement is still good.
            if tail := b"".join(statement.splitlines(keepends=True)[max((error.line or 0) - before - 1, 1) :]):
                rows += parser.rows_if_good(tail, graph) if not tail[:1].isspace() else []
        if len(rows) >= BATCH_ROWS:
            yield rows
            rows = []
    yield rows


class _StatementParser:
    def __init__(self, document: Document, syntax: str) -> None:
        self._document, self._syntax = document, SYNTAXES[syntax]
        self._base, self._prefixes = document.base, dict[str, str]()

    def rows(self, statement: bytes, graph: bytes | None, before: int) -> list[Row]:
        _quote_depth(statement, 0, self._document.name, before)
        used = (
            (name, iri) for name, iri in self._prefixes.items() if f"{name}:".encode() in statement + (graph or b"")
        )
        declarations = "".join(f"@prefix {name}: <{iri}> . " for name, iri in used).encode()
        text = statement if graph is None else b"%s { %s\n}" % (graph, statement)
        quads = parse(declarations + text, self._syntax, base_iri=self._base)
        try:
            return self._document.rows(quads)
        except (SyntaxError, MemoryError) as error:
            if rows := _untidy_rows(error, self._document, declarations + text, self._syntax, self._base):
                return rows
            raise self._document.explained(error, before) from error
        finally:
            self._base = quads.base_iri or self._base
            self._prefixes.update(quads.prefixes)
            self._document.prefixes.update(quads.prefixes.items())

    def rows_if_good(self, statement: bytes, graph: bytes | None) -> list[Row]:
        try:
            return self.rows(statement, graph, 0)
        except InputError:
            return []


def _statements(lines: Iterable[bytes], syntax: str) -> Iterator[tuple[int, bytes | None, bytes]]:
    """Each statement with the number of lines before it and, inside TriG's braces, the name of its graph."""
    held: list[bytes] = []
    before = depth = 0
    graph = long_string = None
    for number, line in enumerate(lines):
        start = at = 0
        while True:
            if long_string:
                if not (closed := long_string.match(line, at)):
                    break
                at, long_string = closed.end(), None
            if not (found := _STATEMENT_MARK.search(line, at)):
                break
            mark, at = found[0], found.end()
            long_string = _LONG_STRING_END.get(mark)
            if syntax == "n3":
                depth = max(depth + (mark == b"{") - (mark == b"}"), 0)
            # A string that is never closed has taken the statement's dot with it.
            unclosed = mark[:1] in b"\"'" and not long_string and mark.rstrip().endswith(b".")
            is_brace = syntax == "trig" and mark in (b"{", b"}")
            if is_brace or (not depth and (mark == b"." or unclosed)):
                text = b"".join([*held, line[start : found.start() if is_brace else at]])
                if is_brace and mark == b"{":
                    # Directives without a dot may come before the graph's name.
                    directives, graph = _graph_header(text)
                    yield before, None, directives
                else:
                    yield before, graph, text
                    graph = None if is_brace else graph
                held, before, start = [], number, at
        held.append(line[start:])
    yield before, graph, b"".join(held)


def _graph_header(text: bytes) -> tuple[bytes, bytes]:
    plain = _QUOTE_MARK.sub(lambda mark: b"" if mark[0].startswith(b"#") else mark[0], text)
    directives = re.match(rb"(?i)(?:\s*(?:prefix\s+\S*:|base)\s*<[^>]*>)*", plain)
    end = directives.end() if directives else 0
    return plain[:end], b" ".join(plain[end:].split())
