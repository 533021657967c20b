"""Where a text's sentences are."""

import re
from collections.abc import Sequence

from graphprose.facts import Span
from graphprose.lang.en.fidelity import listed

_STOP = re.compile(r"""(\w*)[.!?]["”’)]*\s+(?=(\w+|\S))""")
_TITLES, _OPENERS = listed("sentences", "titles"), listed("sentences", "openers")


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
