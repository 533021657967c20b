"""Rel2Text's JSON: single triples, each with one text that states it."""

import os
import re
from collections.abc import Iterator

import msgspec

from graphprose.errors import InputError
from graphprose.lazy_patterns import lazy_pattern
from graphprose.readers.entry import Entry
from graphprose.readers.faults import Faults
from graphprose.readers.format import EntryFormat, Head, Match
from graphprose.readers.source import Source

_TRIPLE = lazy_pattern(r"\s*<head>\s*(\S.*?)\s*<rel>\s*(\S.*?)\s*<tail>\s*(\S.*?)\s*", re.DOTALL)
_SHAPE = 'Rel2Text looks like {"data": [{"in": "<head> Bo <rel> birth place <tail> Oslo", "out": "..."}]}'


class _Example(msgspec.Struct):
    triple: str = msgspec.field(name="in")
    out: str = ""


class _File(msgspec.Struct):
    data: list[_Example]


def read_rel2text(source: Source | str | os.PathLike[str], faults: Faults | None = None) -> Iterator[Entry]:
    """One entry for each example, numbered from 1."""
    source, faults = Source.at(source), faults or Faults()
    try:
        examples = msgspec.json.decode(source.read_text(), type=_File).data
    except msgspec.DecodeError as error:
        raise InputError(str(error), source.name, remedy=_SHAPE) from error
    for number, example in enumerate(examples, 1):
        if terms := _TRIPLE.fullmatch(example.triple):
            yield Entry(str(number), ((terms[1], terms[2], terms[3]),), (example.out,) if example.out else ())
        else:
            faults.report(InputError(f"example {number} is not a triple", source.name, remedy=_SHAPE))


def _probe(head: Head) -> Match:
    return Match.STRONG.when(head.is_json and re.search(rb'"in"\s*:\s*"<head>', head.start))


REL2TEXT = EntryFormat(name="rel2text", shared_suffixes=("json",), probe=_probe, read=read_rel2text)
FORMATS = (REL2TEXT,)
