"""Text from the input, made safe to show on a terminal."""

from graphprose.lazy_patterns import lazy_pattern

# Line breaks, the control codes that a terminal would obey, and the marks that reorder what follows them.
_UNPRINTABLE = lazy_pattern("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """`text` with a space for each such character. Its length stays the same, so spans still hold."""
    return text if text.isprintable() else _UNPRINTABLE.sub(" ", text)


def printable_lines(text: str) -> str:
    """The same for a message, which keeps its lines."""
    return "\n".join(map(one_line, text.split("\n")))


def spelled_out(text: str) -> str:
    """`text` with an escape for each character that does not print, where the reader must know that it is there."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
