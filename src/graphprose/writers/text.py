"""Plain text: one line for each paragraph."""

from graphprose.facts import Paragraph
from graphprose.printable import one_line


def text_line(paragraph: Paragraph) -> bytes:
    return f"{one_line(paragraph.text)}\n".encode()
