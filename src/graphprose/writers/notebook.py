"""Results as highlighted HTML in a notebook, with styles that stay inside their own cell."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from itertools import islice

from graphprose.facts import Paragraph
from graphprose.writers.html import article

PREVIEW = 10
"""How many results a cell shows."""

# Translucent colours suit light and dark notebooks alike.
_STYLE = """
--faint: #888; --line: #8886; --mark: #f0b42940; --good: #2da44e; --bad: #e5534b;
max-width: 60rem; line-height: 1.6; overflow-wrap: anywhere;
& article { padding: .4rem 0; }
& h2 { font-size: 1em !important; font-weight: 600; margin: 0 !important; }
& .faint { color: var(--faint); font-size: .85em; font-weight: 400; }
& summary { cursor: pointer; }
& [data-facts] { background: var(--mark); border-radius: .2em; cursor: help; }
& p:has([data-facts]) { position: relative; margin: .2rem 0 0; padding-bottom: 1.8em; }
& [data-facts]:hover::after, & p:not(:hover) [data-facts]:focus::after { content: attr(data-facts); position: absolute;
  inset: auto 0 0; overflow: hidden; font: .85em/1.8 monospace; white-space: nowrap; text-overflow: ellipsis; }
"""


def notebook_html(articles: str, style: str = "") -> str:
    """`articles` is HTML from another writer, and `style` the CSS that it has on that writer's page."""
    # The last two classes keep MathJax from reading "$5 and $6" as a formula.
    return (
        f"<style>.graphprose {{{_STYLE}{style}}}</style>"
        f'<div class="graphprose tex2jax_ignore mathjax_ignore">{articles}</div>'
    )


def paragraphs_html(paragraphs: Iterable[Paragraph], more: bool = False) -> str:
    note = f'<p class="faint">These are the first {PREVIEW}. Iterate to get them all.</p>'
    return notebook_html("".join(article(paragraph).decode() for paragraph in paragraphs) + note * more)


class Paragraphs(Iterator[Paragraph]):
    """Paragraphs that are written as they are taken. A notebook shows the next few without using them up."""

    def __init__(self, paragraphs: Iterator[Paragraph]) -> None:
        self._rest = paragraphs
        self._shown: deque[Paragraph] = deque()
        self._fault: Exception | None = None

    def __next__(self) -> Paragraph:
        if self._shown:
            return self._shown.popleft()
        if self._fault:
            raise self._fault
        return next(self._rest)

    def close(self) -> None:
        """Stop early, and release any workers and scratch files."""
        self._shown.clear()
        if isinstance(self._rest, Generator):
            self._rest.close()

    def _repr_html_(self) -> str:
        try:
            self._shown.extend(islice(self._rest, PREVIEW + 1 - len(self._shown)))
        except Exception as fault:
            # The generator is now spent, and a later loop must not take that for the end of the input.
            self._fault = fault
            raise
        return paragraphs_html(islice(self._shown, PREVIEW), more=len(self._shown) > PREVIEW)
