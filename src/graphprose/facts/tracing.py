"""Text that carries its own trace while it is being written.

Control characters bracket the words for a fact, so that phrases can be joined and reordered as plain strings.
`printable` keeps those characters out of the data, and `resolve` turns the brackets into spans at the end.
"""

from collections.abc import Sequence
from itertools import accumulate, chain

from graphprose.facts.memo import Memo, memoised
from graphprose.facts.paragraph import Span
from graphprose.lazy_patterns import lazy_pattern

OPEN, BEGIN, CLOSE = "\x01", "\x02", "\x03"

_OPENING: Memo[int, str] = Memo(f"{OPEN}{{}}{BEGIN}".format)
_MARK = lazy_pattern(f"{OPEN}([0-9,]+){BEGIN}|{CLOSE}")
# Bidirectional overrides would reorder the words around a value.
_UNPRINTABLE = lazy_pattern("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]")


def printable(text: str) -> str:
    """The text on one line, with single spaces and no control characters."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub(" ", text)
    elif "  " not in text:
        return text.strip()
    return " ".join(text.split())


def trace(words: str, facts: Sequence[int]) -> str:
    """Mark the words as stating the facts with these numbers."""
    if len(facts) == 1:
        return f"{_OPENING[facts[0]]}{words}{CLOSE}"
    return f"{OPEN}{','.join(map(str, facts))}{BEGIN}{words}{CLOSE}" if facts else words


def untraced(text: str) -> str:
    return _MARK.sub("", text)


def resolve(text: str) -> tuple[str, dict[int, Span]]:
    """The plain text, and the first span of each fact in it."""
    parts = _words_and_marks(text)
    plain = parts[::2]
    spans: dict[int, Span] = {}
    opened: list[tuple[str, int]] = []
    for position, numbers in zip(accumulate(map(len, plain)), parts[1::2], strict=False):
        if numbers:
            opened.append((numbers, position))
        else:
            numbers, start = opened.pop()
            for number in _numbers_in(numbers):
                if number not in spans:
                    spans[number] = start, position
    return "".join(plain), spans


def stated_in(text: str) -> tuple[str, set[int]]:
    """The plain text, and the facts that it states."""
    parts = _words_and_marks(text)
    return "".join(parts[::2]), set(chain.from_iterable(map(_numbers_in, filter(None, parts[1::2]))))


def _words_and_marks(text: str) -> list[str]:
    """They alternate. A mark that opens holds its numbers, and one that closes is empty."""
    return text.replace(CLOSE, OPEN + OPEN).replace(BEGIN, OPEN).split(OPEN)


@memoised
def _numbers_in(mark: str) -> tuple[int, ...]:
    return tuple(map(int, mark.split(",")))


def retraced(text: str, spans: dict[int, Span], start: int, end: int) -> str:
    """A stretch of resolved text, traced again for the facts whose words begin in it."""
    facts: dict[Span, list[int]] = {}
    for number, (first, last) in spans.items():
        if start <= first < min(last, end):
            facts.setdefault((first, min(last, end)), []).append(number)
    # At one place, spans close before others open, and the longest opens first.
    marks = [(first, 1, -last, f"{OPEN}{','.join(map(str, own))}{BEGIN}") for (first, last), own in facts.items()]
    pieces = []
    for position, _, _, mark in sorted(marks + [(last, 0, 0, CLOSE) for _, last in facts]):
        pieces += [text[start:position], mark]
        start = position
    return "".join(pieces) + text[start:end]
