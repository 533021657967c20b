"""RDF/XML.

pyoxigraph reads only UTF-8, gives no line numbers and accepts a file that is cut short. So expat reads the XML, and
pyoxigraph gets each top-level element written out again, with its entities expanded.
"""

import re
from collections.abc import Iterator
from html import escape
from typing import Any
from xml.parsers import expat

from pyoxigraph import RdfFormat, parse

from graphprose.errors import InputError
from graphprose.readers.document import CORRECT_OR_SKIP, Document
from graphprose.readers.graph.rows import Row
from graphprose.readers.limits import DEEPEST_QUOTE, DEEPEST_XML, too_deep
from graphprose.readers.source import SAVE_AS_UTF8, Source
from graphprose.readers.turtle import Pieces

_Piece = tuple[int, str]
"""Some XML, and the line that it came from."""
_NUMBERED = re.compile("_*[0-9]")


def read_rdfxml(source: Source, document: Document) -> Iterator[list[Row]]:
    splitter = _Splitter(document)
    with source.open() as stream:
        while True:
            block = stream.read(1 << 18)
            yield [row for element in splitter.feed(block) for row in _rows(element, document)]
            if not block:
                return


def _rows(element: list[_Piece], document: Document) -> list[Row]:
    try:
        return document.rows(parse("".join(xml for _, xml in element), RdfFormat.RDF_XML, base_iri=document.base))
    except SyntaxError as error:
        line = _line_of_error(element, document)
        document.faults.report(InputError(error.msg[:300], document.name, line, remedy=CORRECT_OR_SKIP))
        return []


def _line_of_error(element: list[_Piece], document: Document) -> int:
    taken = []

    def pieces() -> Iterator[bytes]:
        for line, xml in element:
            taken.append(line)
            yield xml.encode()

    stream: Any = Pieces(pieces())
    try:
        list(parse(stream, RdfFormat.RDF_XML, base_iri=document.base))
    except SyntaxError:
        return taken[-1]
    return element[0][0]


class _Splitter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.ExternalEntityRefHandler = parser.SkippedEntityHandler = self._refuse_entity
        self._root: tuple[_Piece, str] | None = None
        self._quoting: list[int] = []
        """For each open element, how many triple terms it is in."""
        self._pieces: list[_Piece] = []
        self._done: list[list[_Piece]] = []

    def feed(self, block: bytes) -> list[list[_Piece]]:
        """The top-level elements that `block` completes, each a document of its own. No bytes mark the end."""
        try:
            self._parser.Parse(block, not block)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            raise InputError(cause, self._document.name, error.lineno, error.offset + 1, "Correct the XML.") from error
        except (ValueError, LookupError) as error:
            raise InputError(
                f"cannot read its encoding: {error}", self._document.name, 1, remedy=SAVE_AS_UTF8
            ) from error
        done, self._done = self._done, []
        return done

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        line, quotes, spelt = self._parser.CurrentLineNumber, self._quoting[-1] if self._quoting else 0, ""
        for key, value in attributes.items():
            if key.endswith(":nodeID") and _NUMBERED.match(value):
                # Wikidata starts these with a digit, which XML names may not. Two IDs never become one.
                value = "_" + value
            spelt += f' {key}="{escape(value)}"'
            quotes += value == "Triple" and key.endswith("parseType")
            if key.startswith("xmlns:"):
                self._document.prefixes.add((key.removeprefix("xmlns:"), value))
        if quotes > DEEPEST_QUOTE:
            raise too_deep("triple terms", DEEPEST_QUOTE, self._document.name, line)
        if len(self._quoting) > DEEPEST_XML:
            raise too_deep("elements", DEEPEST_XML, self._document.name, line)
        if not self._quoting and name.rpartition(":")[2] == "RDF":
            self._root = (line, f"<{name}{spelt}>"), f"</{name}>"
        else:
            self._pieces.append((line, f"<{name}{spelt}>"))
        self._quoting.append(quotes)

    def _text(self, text: str) -> None:
        if self._pieces:
            self._pieces.append((self._parser.CurrentLineNumber, escape(text, quote=False).replace("\r", "&#13;")))

    def _end(self, name: str) -> None:
        self._quoting.pop()
        if not self._pieces:
            return
        line = self._parser.CurrentLineNumber
        self._pieces.append((line, f"</{name}>"))
        if len(self._quoting) == bool(self._root):
            self._done.append([self._root[0], *self._pieces, (line, self._root[1])] if self._root else self._pieces)
            self._pieces = []

    def _refuse_entity(self, name: str | None, *_: object) -> int:
        cause = f"the entity &{name}; is defined outside the file, and such entities are never loaded"
        raise InputError(cause, self._document.name, self._parser.CurrentLineNumber, remedy="Put its text in the file.")
