"""JSON Lines: one record for each paragraph, with its facts and their spans."""

import msgspec

from graphprose.facts import Paragraph

# JSON allows these raw, but tools that split on Unicode line breaks would cut the record at them.
_LINE_BREAKS = [(mark.encode(), rb"\u%04x" % ord(mark)) for mark in "\x85\u2028\u2029"]


def json_line(record: object) -> bytes:
    line = msgspec.json.format(msgspec.json.encode(record), indent=0)
    if not line.isascii():
        for mark, escaped in _LINE_BREAKS:
            line = line.replace(mark, escaped)
    return line + b"\n"


def record_line(paragraph: Paragraph) -> bytes:
    return json_line(paragraph.to_record())
