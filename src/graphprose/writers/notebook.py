"""Results as highlighted HTML in a notebook, with styles that stay inside their own cell."""

from collections.abc import Iterable

from graphprose.checking.rule import RuleVerdict
from graphprose.checking.verdict import Verdict
from graphprose.facts import Paragraph
from graphprose.linkspec.explanation import Explanation
from graphprose.writers import explanations, html, verdicts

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


def result_html(result: Paragraph | Verdict | RuleVerdict | Explanation | list[Explanation]) -> str:
    match result:
        case Paragraph():
            return paragraphs_html([result])
        case Verdict() | RuleVerdict():
            return _cell(verdicts.article(result), verdicts.STYLE)
        case Explanation():
            return result_html([result])
        case _:
            return _cell("".join(map(explanations.article, result)), explanations.STYLE)


def paragraphs_html(paragraphs: Iterable[Paragraph], more: bool = False) -> str:
    articles = [html.article(paragraph).decode() for paragraph in paragraphs]
    note = f'<p class="faint">These are the first {len(articles)}. Iterate to get them all.</p>'
    return _cell("".join(articles) + note * more)


def _cell(articles: str, style: str = "") -> str:
    """`articles` is HTML from another writer, and `style` the CSS that it has on that writer's page."""
    # The last two classes keep MathJax from reading "$5 and $6" as a formula.
    return (
        f"<style>.graphprose {{{_STYLE}{style}}}</style>"
        f'<div class="graphprose tex2jax_ignore mathjax_ignore">{articles}</div>'
    )
