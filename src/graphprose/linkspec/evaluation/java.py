"""Java's strings, numbers and patterns, where they differ from Python's. Both engines rest on them."""

import math
from functools import lru_cache
from itertools import pairwise

import regex

_CONTROLS = "".join(map(chr, range(33)))
_BEYOND_16_BITS = regex.compile("[\U00010000-\U0010ffff]")
_DOUBLE = regex.compile(r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)[dDfF]?")
_ESCAPE = regex.compile(r"\\Q(.*?)(?:\\E|\Z)|\\([pP])\{(\w+)\}|\\(.)", regex.DOTALL)
_ASCII_CLASSES = {
    "d": "0-9",
    "s": r" \t-\r",
    "w": "A-Za-z0-9_",
    "Digit": "0-9",
    "Space": r" \t-\r",
    "Blank": r" \t",
    "Lower": "a-z",
    "Upper": "A-Z",
    "Alpha": "A-Za-z",
    "Alnum": "A-Za-z0-9",
    "Punct": r"!-/:-@\[-`{-~",
    "Graph": "!-~",
    "Print": " -~",
}
_REFERENCE = regex.compile(r"\\(.)|\$\{(\w+)\}|\$([0-9])", regex.DOTALL)


def units(text: str) -> str:
    """The text with a character for each of Java's, so that an emoji counts twice."""

    def halves(character: regex.Match[str]) -> str:
        high, low = divmod(ord(character[0]) - 0x10000, 0x400)
        return chr(0xD800 + high) + chr(0xDC00 + low)

    return _BEYOND_16_BITS.sub(halves, text)


def trim(text: str) -> str:
    return text.strip(_CONTROLS)


def double(text: str) -> float:
    """The finite number that the whole text is, or NaN."""
    number = _DOUBLE.fullmatch(trim(text))
    return float(number[1]) if number else math.nan


@lru_cache(maxsize=1024)
def _pattern(written: str) -> regex.Pattern[str]:
    def translated(escape: regex.Match[str]) -> str:
        quoted, sign, name, letter = escape.groups()
        if quoted is not None:
            return regex.escape(quoted)
        members = _ASCII_CLASSES.get(name or letter.lower())
        return f"[{'^' * (sign or letter).isupper()}{members}]" if members else escape[0]

    # Version 1 nests and intersects classes, as Java does.
    return regex.compile(_ESCAPE.sub(translated, written), regex.VERSION1)


def replace_all(text: str, pattern: str, replacement: str) -> str:
    """In the replacement, `$1` and `${name}` are groups, and a backslash quotes the next character."""

    def filled(match: regex.Match[str]) -> str:
        return _REFERENCE.sub(lambda part: part[1] or match[part[2] or int(part[3])] or "", replacement)

    return _pattern(pattern).sub(filled, text)


def split(text: str, pattern: str) -> list[str]:
    """Empty pieces are kept, except at the end."""
    cuts = [match.span() for match in _pattern(pattern).finditer(text) if match.end()]
    pieces = [text[start:end] for (_, start), (end, _) in pairwise([(0, 0), *cuts, (len(text), 0)])]
    while cuts and pieces and not pieces[-1]:
        pieces.pop()
    return pieces
