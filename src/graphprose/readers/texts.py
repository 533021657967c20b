"""Texts to check or score: one a line, or the `text` of each JSON Lines record."""

import os
import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from graphprose.errors import InputError
from graphprose.readers.format import Format, Match
from graphprose.readers.jsonl import decode_lines
from graphprose.readers.registry import format_among
from graphprose.readers.source import Source

TEXT_RECORDS = Format(
    name="jsonl", suffixes=("json", "ndjson"), probe=lambda head: Match.SYNTAX.when(re.match(rb'\{\s*"', head.start))
)


class Text(Struct, frozen=True):
    text: str
    id: str | int | None = None


def plain_lines(source: Source) -> list[str]:
    if source.suffix == ".csv":
        cause = "a CSV file is not read as texts, since its header, quotes and other columns would count as words"
        raise InputError(cause, source.name, remedy="Save the column of texts as a .txt file, with one on each line.")
    return [line for _, line in source.lines()]


def read_texts(source: Source | str | os.PathLike[str]) -> list[Text]:
    """An empty line of plain text is an empty text: a system may have said nothing."""
    source = Source.at(source)
    if not format_among(source, [TEXT_RECORDS]):
        return list(map(Text, plain_lines(source)))
    remedy = 'Give one text a line, or one record a line, such as {"id": "1", "text": "Bo was born in Oslo."}'
    return [text for _, text in decode_lines(source, Text, remedy)]


def pair_texts(texts: Sequence[Text], name: str, ids: Sequence[str], other: str, numbered: bool) -> list[str]:
    """One text for each of `other`'s IDs. If `numbered`, those are only the places that its entries have."""
    texts = list(texts)
    while len(texts) > len(ids) and not texts[-1].text.strip():
        texts.pop()
    if len(texts) != len(ids):
        remedy = "Give one text for each entry, in the same order. An empty line stands for no text."
        cause = (
            f"there are {_count(len(texts), 'text', 'texts')}, but {other} has {_count(len(ids), 'entry', 'entries')}"
        )
        raise InputError(cause, name, remedy=remedy)
    given = [None if text.id is None else str(text.id) for text in texts]
    return [texts[at].text for at in pairing(given, name, ids, other, numbered)]


def pairing(given: Sequence[str | None], name: str, ids: Sequence[str], other: str, numbered: bool) -> Sequence[int]:
    """For each of `ids`, the place of its partner in `given`, which is as long."""
    places = {each: at for at, each in enumerate(given)}
    if len(places) == len(ids) and places.keys() == set(ids):
        return [places[each] for each in ids]
    misplaced = [(each, wanted) for each, wanted in zip(given, ids, strict=True) if each not in (None, wanted)]
    if not misplaced or places.keys().isdisjoint(ids) or (numbered and _counts_up(given)):
        return range(len(ids))
    cause = f"the ID {misplaced[0][0]!r} stands where {other} has {misplaced[0][1]!r}, and their IDs only partly match"
    if absent := [each for each in ids if each not in places]:
        cause += f": {absent[0]!r} is missing" + f", with {len(absent) - 1:,} more" * (len(absent) > 1)
    raise InputError(cause, name, remedy="Give each entry's ID once, or leave the IDs out to pair by position.")


def _counts_up(ids: Sequence[str | None]) -> bool:
    """As places do that are counted from 0, or that are a sample of a larger set."""
    numbers = [(len(each), each) for each in ids if each and each.isdecimal()]
    return len(numbers) == len(ids) and all(first < second for first, second in pairwise(numbers))


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
