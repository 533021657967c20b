"""JSON Lines and JSON: one record for each paragraph, with its facts and their spans."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from graphprose.facts import Paragraph

# JSON allows these raw, but a terminal obeys the control codes, and some tools cut a record at the line breaks.
_UNSAFE = re.compile(rb"\xc2[\x80-\x9f]|\xe2\x80[\xa8\xa9]")


def json_line(record: object) -> bytes:
    line = msgspec.json.format(msgspec.json.encode(record), indent=0)
    if not line.isascii():
        line = _UNSAFE.sub(lambda found: rb"\u%04x" % ord(found[0].decode()), line)
    return line + b"\n"


def json_array(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Pieces of JSON Lines as one array, still with a record on each line."""
    started = False
    for piece in filter(None, pieces):
        yield (b",\n" if started else b"[\n") + piece[:-1].replace(b"\n", b",\n")
        started = True
    yield b"\n]\n" if started else b"[]\n"


def record_line(paragraph: Paragraph) -> bytes:
    return json_line(paragraph.to_record())
