"""One file of a graph, and the step from pyoxigraph's quads to rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from msgspec import Struct, field
from pyoxigraph import BlankNode, DefaultGraph, Literal, NamedNode

from graphprose.errors import InputError
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.cells import XSD
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import (
    BASE,
    BLANK,
    DOCUMENT,
    LANGUAGE,
    NODE,
    QUOTED,
    REIFIES,
    TEXT,
    TYPED,
    Row,
    quote,
)
from graphprose.readers.limits import LONGEST_LITERAL, too_long
from graphprose.readers.source import SAVE_AS_UTF8, Source

BATCH_ROWS = 10_000
CORRECT_OR_SKIP = "Correct it, or pass --skip-bad to go on without it."

_PLACE = lazy_pattern(r"Parser error (?:at|between) line .*?: ")
_STRING = XSD + "string"


class Document(Struct):
    name: str
    faults: Faults = field(default_factory=Faults)
    blank: str = "_:"
    """What its blank nodes start with, so that they stay apart from those of other files."""
    base: str = BASE + DOCUMENT
    prefixes: set[tuple[str, str]] = field(default_factory=set)
    """Readers add the prefixes that they meet."""
    contexts: Mapping[str, Source] = {}
    """JSON-LD contexts by URL."""
    layouts: Sequence[Any] = ()
    """How each of its tables is read."""
    named_columns: Sequence[str] = ()
    """Those that the user or a schema has named. A row that has one of them is a header."""
    header: Sequence[str] = ()
    """That of an earlier file which has nothing else, as Neo4j's import allows."""
    is_one_of_several: bool = False
    has_formulas: bool = False
    """In N3, what looks like a graph is a formula, whose triples are only mentioned."""

    def batches(self, quads: Iterable[Any]) -> Iterator[list[Row]]:
        quads = iter(quads)
        while rows := self.rows(islice(quads, BATCH_ROWS)):
            yield rows

    def rows(self, quads: Iterable[Any]) -> list[Row]:
        """Every triple of the input passes through this loop, so the common cases are written out."""
        rows: list[Row] = []
        # One string for each predicate and tag saves memory, and makes comparing them instant.
        predicates: dict[str, str] = {}
        tags: dict[str, str] = {_STRING: TEXT}
        for subject, predicate, value, graph in quads:
            s = subject.value if type(subject) is NamedNode else self.blank + subject.value
            p = predicate.value
            kind = type(value)
            if kind is NamedNode:
                o, tag = value.value, NODE
            elif kind is Literal:
                o = value.value
                of = value.language or value.datatype.value
                tag = tags.get(of) or tags.setdefault(of, self._tag(value))
                if len(o) > LONGEST_LITERAL:
                    raise too_long(self.name)
            else:
                o, tag = self._term(value)
                o = quote(o) if tag == QUOTED else o
            if type(graph) is DefaultGraph:
                rows.append((s, predicates.setdefault(p, p), o, tag, ""))
            elif self.has_formulas:
                rows.append((self.blank + graph.value, REIFIES, quote([s, p, *self._term(value)]), QUOTED, ""))
            else:
                rows.append((s, p, o, tag, graph.value if type(graph) is NamedNode else "_:graph"))
        return rows

    def _term(self, term: Any) -> tuple[Any, str]:
        if isinstance(term, NamedNode):
            return term.value, NODE
        if isinstance(term, BlankNode):
            return self.blank + term.value, BLANK
        if isinstance(term, Literal):
            return term.value, self._tag(term)
        return [self._term(term.subject)[0], term.predicate.value, *self._term(term.object)], QUOTED

    @staticmethod
    def _tag(literal: Literal) -> str:
        if literal.language:
            return LANGUAGE + literal.language.lower()
        return TEXT if literal.datatype.value == _STRING else TYPED + literal.datatype.value

    def explained(self, error: SyntaxError | MemoryError, lines_before: int = 0) -> InputError:
        """One of the parser's errors as ours. It reports an overlong token as running out of memory."""
        if isinstance(error, MemoryError):
            return too_long(self.name, lines_before + 1 if lines_before else None)
        line = lines_before + error.lineno if error.lineno else lines_before + 1 if lines_before else None
        cause = _PLACE.sub("", error.msg, 1)
        cause = cause if len(cause) <= 300 else f"{cause[:150]} … {cause[-150:]}"
        remedy = SAVE_AS_UTF8 if "utf-8" in cause.lower() else CORRECT_OR_SKIP
        return InputError(cause, self.name, line, error.offset, remedy)
