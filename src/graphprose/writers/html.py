"""An HTML page on which hovering over words, or moving the focus to them, shows the facts that they state."""

from collections import defaultdict
from html import escape
from itertools import pairwise
from urllib.parse import quote

from graphprose.facts import Fact, Literal, Paragraph, Said, Span
from graphprose.printable import one_line
from graphprose.writers.links import links_in
from graphprose.writers.page import page_start

# The facts are an attribute and not a hidden element, so that copying or searching the page gives only prose.
_STYLE = """
[data-facts] { border-bottom: 1px dotted var(--faint); cursor: help; }
[data-facts]:hover, [data-facts]:focus { background: var(--mark); }
[data-facts]:hover::after, [data-facts]:focus::after { content: attr(data-facts); position: fixed; inset: auto 0 0;
  max-height: 40vh; overflow: hidden; padding: .75rem max(1rem, 50vw - 23rem); border-top: 1px solid var(--line);
  color: var(--ink); background: var(--paper); font: .85rem/1.5 ui-monospace, monospace; white-space: pre-wrap;
  pointer-events: none; }
[data-facts]:hover::after { z-index: 1; }
a[data-facts] { border: 0; cursor: pointer; }
nav { margin-bottom: 1rem; }
nav ul { columns: 13rem; margin: .5rem 0; padding: 0; list-style: none; font-size: .95rem; }
article:target h2 { background: var(--mark); }
summary { cursor: pointer; }
"""

_HINT = "Hover over underlined words, or reach them with Tab, to see the facts that they state."


def html_start(lang: str) -> str:
    return page_start("Facts in words", _STYLE, lang) + f'<p class="faint" lang="en">{_HINT}</p>\n'


def article(paragraph: Paragraph, linked: bool = False) -> bytes:
    """A `linked` one has an anchor and a link on every name, for `linked_page` to finish."""
    heading = escape(one_line(paragraph.names.get(paragraph.id, paragraph.id)))
    anchor = f' id="{_anchor(paragraph.id)}"' * linked
    parts = [f"<article{anchor}><h2>{heading}</h2>\n"]
    if paragraph.id in paragraph.names:
        parts.append(f'<div class="faint">{escape(one_line(paragraph.id))}</div>\n')
    parts.append(f"<p>{_traced(paragraph, links_in(paragraph) if linked else [])}</p>\n")
    if skipped := paragraph.skipped:
        parts.append(f'<details class="faint" lang="en"><summary>{len(skipped)} skipped</summary><ul>\n')
        parts += [f"<li><code>{escape(_spelt(each.fact))}</code>: {escape(each.reason)}</li>\n" for each in skipped]
        parts.append("</ul></details>\n")
    return "".join([*parts, "</article>\n"]).encode()


def _anchor(term: str) -> str:
    return quote(term, safe=":/", errors="replace")


def _traced(paragraph: Paragraph, links: list[tuple[Span, str]]) -> str:
    """The text, cut wherever a span starts or ends, since spans may overlap and elements may not."""
    text = one_line(paragraph.text)
    starting: dict[int, list[Said]] = defaultdict(list)
    for said in paragraph.facts:
        starting[said.span[0]].append(said)
    spans = [*(said.span for said in paragraph.facts), *(span for span, _ in links)]
    cuts = sorted({0, len(text), *paragraph.breaks, *(place for span in spans for place in span)})
    targets = {place: term for span, term in links for place in range(*span)}
    parts: list[str] = []
    around: list[Said] = []
    for start, end in pairwise(cuts):
        if start in paragraph.breaks:
            parts.append("</p>\n<p>")
        around += sorted(starting[start], key=lambda said: -said.span[1])
        while around and around[-1].span[1] <= start:
            around.pop()
        # Each fact shows where it starts. Later words show only the innermost, or a long list would repeat them all.
        facts = escape("\n".join(_spelt(said.fact) for said in starting[start] or around[-1:]))
        words = escape(text[start:end])
        if facts and start in targets:
            parts.append(f'<a href="#{_anchor(targets[start])}" data-facts="{facts}">{words}</a>')
        else:
            parts.append(f'<span tabindex="0" data-facts="{facts}">{words}</span>' if facts else words)
    return "".join(parts)


def _spelt(fact: Fact) -> str:
    value = fact.object
    spelt = value.term
    if isinstance(value, Literal):
        spelt = f'"{spelt}"' + (
            f"@{value.language}" if value.language else f"^^{value.datatype}" * bool(value.datatype)
        )
    notes = [f"{qualifier.predicate.term}: {qualifier.object.term}" for qualifier in fact.qualifiers]
    if fact.graph:
        notes.append(f"in {fact.graph}")
    return one_line(f"{fact.subject.term} → {fact.predicate.term} → {spelt}" + "".join(f" ({note})" for note in notes))
