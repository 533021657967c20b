"""What a format declares: how it is known, and how it is read."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import Any

from msgspec import Struct

from graphprose.facts import Description
from graphprose.facts.labels import FindLabel
from graphprose.readers.document import Document
from graphprose.readers.entry import Entry
from graphprose.readers.faults import Faults
from graphprose.readers.graph.rows import Row
from graphprose.readers.report import Report
from graphprose.readers.source import Source

_JSON = re.compile(rb'\{\s*["}]|\[\s*[{\]]')


class Match(IntEnum):
    """How well the start of a file fits a format. A dialect must fit better than the syntax that it is written in."""

    NONE = 0
    WEAK = 1
    SYNTAX = 2
    LIKELY = 3
    STRONG = 4
    CERTAIN = 5

    def when(self, condition: object) -> "Match":
        return self if condition else Match.NONE


class Head(Struct, frozen=True):
    """What a probe sees of a source."""

    start: bytes
    """The first 64 kB at most, without leading space. UTF-16 has been made UTF-8."""
    is_whole: bool
    suffix: str
    name: str

    @property
    def is_json(self) -> bool:
        return _JSON.match(self.start) is not None


class Format(Struct, frozen=True, kw_only=True):
    name: str
    """For `--from`. It counts as one of the `suffixes` too."""
    suffixes: tuple[str, ...] = ()
    """In lower case and without a dot. They mean this format, unless one that shares them fits better."""
    shared_suffixes: tuple[str, ...] = ()
    """Those that it may also go by."""
    probe: Callable[[Head], Match] | None = None
    binary: bool = False


class GraphFormat(Format, frozen=True, kw_only=True):
    """All files in such formats make up one graph."""

    read: Callable[[Source, Document], Iterator[list[Row]]]
    tables: Callable[[Source, Document], Sequence[Any]] | None = None
    """If it holds tables, opens them, so that those of all files can be surveyed before any is read."""
    is_nquads: bool = False
    """Its lines are N-Quads, so that workers can parse blocks of them."""


class EntryFormat(Format, frozen=True, kw_only=True):
    """Each entry is a paragraph of its own."""

    read: Callable[[Source, Faults], Iterator[Entry]]


class EntityFormat(Format, frozen=True, kw_only=True):
    """Whole entities, which may take their names from each other. Its reader gets all of a run's files at once."""

    read: Callable[[Sequence[Source], FindLabel, str, bool, Report], Iterator[Description]]
    """Takes the files, the user's labels, the language, `--all` and the report."""
