"""Articles as one HTML page, with an index and with links between them.

Each article is rendered alone, with a link on every name. Only the whole page shows which of those lead somewhere, so
the articles wait in a temporary file. Users' text in them is escaped, and cannot match the patterns here.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile

from graphprose.writers.html import html_start
from graphprose.writers.page import PAGE_END

_START = re.compile(rb'<article id="([^"]*)"><h2>([^<]*)</h2>')
_LINK = re.compile(rb'<a href="#([^"]*)"( data-facts="[^"]*">[^<]*)</a>')
_END = b"</article>\n"
_HELD_IN_MEMORY = 1 << 24
_MOST_MENTIONS, _LONGEST_OPEN_INDEX = 20, 60


class _Contents:
    def __init__(self) -> None:
        self.titles: dict[bytes, bytes] = {}
        self._mentions: dict[bytes, list[bytes]] = defaultdict(list)
        self._counts = Counter[bytes]()
        self._current, self._linked = b"", set[bytes]()

    def note(self, piece: bytes) -> None:
        for line in piece.split(b"\n"):
            if start := _START.match(line):
                if start[1] != self._current:
                    self._current, self._linked = start[1], set()
                self.titles.setdefault(start[1], start[2])
            for target in {link[1] for link in _LINK.finditer(line)} - self._linked:
                self._linked.add(target)
                self._counts[target] += 1
                if self._counts[target] <= _MOST_MENTIONS:
                    self._mentions[target].append(self._current)

    def index(self) -> Iterator[bytes]:
        if (count := len(self.titles)) < 2:
            return
        state = " open" * (count <= _LONGEST_OPEN_INDEX)
        yield f'<nav aria-label="Index"><details{state}><summary>Index of {count:,} subjects</summary><ul>\n'.encode()
        for anchor in sorted(self.titles, key=lambda anchor: _in_order(self.titles[anchor].decode())):
            yield b"<li>%s</li>\n" % self._link(anchor)
        yield b"</ul></details></nav>\n"

    def mentions(self, anchor: bytes) -> bytes:
        if anchor not in self._mentions:
            return b""
        more = self._counts[anchor] - _MOST_MENTIONS
        links = b", ".join(map(self._link, self._mentions[anchor])) + f" and {more:,} more".encode() * (more > 0)
        return b'<p class="faint">What points here: %s</p>\n' % links

    def if_alive(self, link: re.Match[bytes]) -> bytes:
        return link[0] if link[1] in self.titles else b'<span tabindex="0"%s</span>' % link[2]

    def _link(self, anchor: bytes) -> bytes:
        return b'<a href="#%s">%s</a>' % (anchor, self.titles[anchor])


def _in_order(title: str) -> str:
    """Room 9 comes before Room 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), title.casefold())


def linked_page(pieces: Iterable[bytes], lang: str) -> Iterator[bytes]:
    contents = _Contents()
    with SpooledTemporaryFile(_HELD_IN_MEMORY) as held:
        for piece in pieces:
            contents.note(piece)
            held.write(piece)
        yield html_start(lang).encode()
        yield from contents.index()
        held.seek(0)
        seen, mentions = set(), b""
        for line in held:
            if start := _START.match(line):
                # The chunks of a subject share its ID, and the first one stands for them.
                is_first = start[1] not in seen
                seen.add(start[1])
                mentions = contents.mentions(start[1]) * is_first
                yield line if is_first else b"<article><h2>%s</h2>\n" % start[2]
            else:
                yield mentions + line if line == _END else _LINK.sub(contents.if_alive, line)
    yield PAGE_END.encode()
