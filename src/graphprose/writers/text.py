"""Plain text: one line for each paragraph."""

import re

from graphprose.facts import Paragraph

# Line breaks, the control codes that a terminal would obey, and the marks that reorder what follows them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """`text` made safe for a terminal. Its length stays the same, so spans still hold."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def text_line(paragraph: Paragraph) -> bytes:
    return f"{one_line(paragraph.text)}\n".encode()
