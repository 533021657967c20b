"""Texts to check or score: one a line, or the `text` of each JSON Lines record."""

import os
import re
from collections.abc import Sequence

from msgspec import Struct

from graphprose.errors import InputError
from graphprose.readers.jsonl import decode_lines
from graphprose.readers.source import Source

_RECORD_START = re.compile(rb'\s*\{\s*"')


class Text(Struct, frozen=True):
    text: str
    id: str | int | None = None


def is_json(source: Source) -> bool:
    return source.suffix in (".json", ".jsonl", ".ndjson") or _RECORD_START.match(source.head()) is not None


def plain_lines(source: Source) -> list[str]:
    if source.suffix == ".csv":
        cause = "a CSV file is not read as texts, since its header, quotes and other columns would count as words"
        raise InputError(cause, source.name, remedy="Save the column of texts as a .txt file, with one on each line.")
    return [line for _, line in source.lines()]


def read_texts(source: Source | str | os.PathLike[str]) -> list[Text]:
    """An empty line of plain text is an empty text: a system may have said nothing."""
    source = Source.at(source)
    if not is_json(source):
        return list(map(Text, plain_lines(source)))
    remedy = 'Give one text a line, or one record a line, such as {"id": "1", "text": "Bo was born in Oslo."}'
    return [text for _, text in decode_lines(source, Text, remedy)]


def pair_texts(texts: Sequence[Text], name: str, ids: Sequence[str], other: str) -> list[str]:
    """One text for each ID: by ID where both sides have the same distinct ones, and else by position."""
    texts = list(texts)
    while len(texts) > len(ids) and not texts[-1].text.strip():
        texts.pop()
    if len(texts) != len(ids):
        remedy = "Give one text for each entry, in the same order. An empty line stands for no text."
        cause = (
            f"there are {_count(len(texts), 'text', 'texts')}, but {other} has {_count(len(ids), 'entry', 'entries')}"
        )
        raise InputError(cause, name, remedy=remedy)
    by_id = {str(text.id): text.text for text in texts if text.id is not None}
    if len(by_id) == len(ids) and by_id.keys() == set(ids):
        return [by_id[entry_id] for entry_id in ids]
    # Numbers may be mere positions, counted from 0 or 1. A name that stands in another's place is a mix-up.
    names = {entry_id for entry_id in ids if not entry_id.isdigit()}
    for text, entry_id in zip(texts, ids, strict=True):
        if text.id in names and text.id != entry_id:
            cause = f"the text {text.id!r} stands where {other} has {entry_id!r}, and the two have different IDs"
            raise InputError(cause, name, remedy="Give each entry's ID once, or put the texts in the entries' order.")
    return [text.text for text in texts]


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
