"""Where a text's sentences are."""

import re
from collections.abc import Sequence

from graphprose.facts import Span

_STOP = re.compile(r"""(\w*)[.!?]["”’)]*\s+(?=(\w+|\S))""")
_TITLES = frozenset(
    [
        "St",
        "Dr",
        "Mr",
        "Mrs",
        "Ms",
        "Mt",
        "Ft",
        "Jr",
        "Sr",
        "No",
        "Nr",
        "Co",
        "Inc",
        "Ltd",
        "Corp",
        "Bros",
        "Gen",
        "Lt",
        "Col",
        "Capt",
        "Prof",
        "Rev",
        "vs",
        "ca",
    ]
)
_OPENERS = frozenset(["The", "It", "Its", "He", "His", "She", "Her", "They", "Their", "This", "There", "In", "An"])


def sentences(text: str, names: Sequence[Span] = ()) -> list[Span]:
    """The span of each sentence. None ends inside one of `names`."""
    spans, start = [], 0
    for stop in _STOP.finditer(text):
        last, following = stop.groups()
        abbreviated = (len(last) == 1 and last.isalpha()) or last in _TITLES
        inside = any(first < stop.end() < end for first, end in names)
        if not inside and not following[0].islower() and (not abbreviated or following in _OPENERS):
            spans.append((start, stop.start() + len(stop[0].rstrip())))
            start = stop.end()
    return [*spans, (start, len(text.rstrip()))]


def sentence_at(position: int, spans: Sequence[Span]) -> Span:
    return next((span for span in spans if position < span[1]), spans[-1])
