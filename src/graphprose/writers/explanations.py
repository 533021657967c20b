"""Explanations as text, as JSON Lines, or as a page that draws each rule's tree beside its text."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from graphprose.lang import Language, language
from graphprose.linkspec.explanation import Explanation
from graphprose.linkspec.rule import Comparison, Leaf, leaves
from graphprose.linkspec.wording.clauses import measure_name
from graphprose.linkspec.wording.layout import Passage
from graphprose.linkspec.wording.outline import Item, Outliner
from graphprose.printable import spelled_out
from graphprose.writers.formats import Format, write_records
from graphprose.writers.output import at_least_one, binary_output
from graphprose.writers.page import PAGE_END, page_start

STYLE = """
body { max-width: 76rem; }
.beside { display: grid; grid-template-columns: repeat(auto-fit, minmax(22rem, 1fr)); gap: 0 2.5rem; }
h3 { font-size: .85rem; margin: 1rem 0 .4rem; color: var(--faint); }
.tree, .tree ul { list-style: none; margin: 0; padding: 0; font-size: .9rem; }
.tree ul { font-size: 1em; margin-left: 1rem; }
.tree li { position: relative; padding-top: .4rem; }
.tree ul > li { padding-left: 1.2rem; border-left: 2px solid var(--line); }
.tree ul > li:last-child { border-left-color: transparent; }
.tree ul > li::before { content: ""; position: absolute; left: -2px; top: 0; width: 1.2rem; height: 1.3rem;
  border: solid var(--line); border-width: 0 0 2px 2px; }
.tree span { display: inline-block; padding: .15rem .6rem; border: 1px solid var(--line); border-radius: .4rem; }
.tree .group { background: var(--mark); font-weight: 600; }
dl { font-size: .9rem; margin: 0; }
dt { font-weight: 600; }
dd { margin: 0 0 .4rem; color: var(--faint); }
.warnings { color: var(--bad); font-size: .9rem; margin: 0; }
"""


def write_explanations(
    explanations: Iterable[Explanation | None], format: Format, output: Path | None, lang: str
) -> None:
    """`None` stands for a line that could not be read. Text keeps its place, so that output lines match input lines."""
    explanations = at_least_one(explanations, output)
    with binary_output(output) as stream:
        if format in (Format.JSONL, Format.JSON):
            write_records((explanation.to_record() for explanation in explanations if explanation), format, stream)
        else:
            pieces = _page(filter(None, explanations), language(lang)) if format is Format.HTML else _text(explanations)
            stream.writelines(piece.encode() for piece in pieces)


def _text(explanations: Iterable[Explanation | None]) -> Iterator[str]:
    """Several texts of several lines each get a heading, and a blank line between them."""
    remaining = iter(explanations)
    ahead = [explanation for _, explanation in zip(range(2), remaining, strict=False)]
    for number, explanation in enumerate(explanation for batch in (ahead, remaining) for explanation in batch):
        if explanation and len(ahead) > 1 and not explanation.parts.one_line:
            heading = language(explanation.lang).link_words["page"]["rule"].format(spelled_out(explanation.id))
            yield f"\n{heading}\n" if number else f"{heading}\n"
        yield f"{explanation or ''}\n"


def _page(explanations: Iterator[Explanation], language: Language) -> Iterator[str]:
    # Most bad input shows in the first rule, and should not leave the start of a page behind.
    first = next(explanations, None)
    yield page_start(language.link_words["page"]["title"], STYLE, language.code) + (article(first) if first else "")
    yield from map(article, explanations)
    yield PAGE_END


def article(explanation: Explanation) -> str:
    """One rule as HTML, for a page that has `STYLE`."""
    words, rule = language(explanation.lang), explanation.rule
    labels = {name: escape(label) for name, label in words.link_words["page"].items()}
    text = "".join(_passage(passage, words) for passage in explanation.parts.conditions)
    text += f"<p>{escape(' '.join(explanation.parts.notes))}</p>" if explanation.parts.notes else ""
    if explanation.warnings:
        warnings = "".join(f"<li>{escape(spelled_out(warning))}</li>" for warning in explanation.warnings)
        text += f'<h3>{labels["warnings"]}</h3><ul class="warnings" lang="en">{warnings}</ul>'
    drawing = ""
    if rule.condition:
        tree = _branch(Outliner(rule, words, merge=False).item(rule.condition))
        glosses = dict(_gloss(leaf.comparison, words) for leaf in leaves(rule.condition))
        terms = "".join(f"<dt>{escape(name)}</dt><dd>{escape(gloss)}</dd>" for name, gloss in glosses.items())
        drawing = f'<h3>{labels["tree"]}</h3><ul class="tree">{tree}</ul><h3>{labels["measures"]}</h3><dl>{terms}</dl>'
    expression = (
        f'<p class="faint"><code>{escape(spelled_out(" ".join(rule.expression.split())))}</code></p>'
        if rule.expression
        else ""
    )
    heading = labels["rule"].format(escape(spelled_out(rule.id)))
    columns = f'<div class="beside"><div>{text}</div><div>{drawing}</div></div>'
    return f"<article><h2>{heading}</h2>{expression}{columns}</article>\n"


def _passage(passage: Passage, language: Language) -> str:
    colon = language.link_words["layout"]["colon"]

    def items(children: Sequence[Item]) -> str:
        listed = "".join(
            f"<li>{escape(item.text)}{colon + items(item.children) if item.children else ''}</li>" for item in children
        )
        return f"<ul>{listed}</ul>"

    return (
        f"<p>{escape(passage.text)}{colon}</p>{items(passage.items)}"
        if passage.items
        else f"<p>{escape(passage.text)}</p>"
    )


def _branch(item: Item) -> str:
    if isinstance(item.node, Leaf):
        return f"<li><span>{escape(item.text)}</span></li>"
    return f'<li><span class="group">{escape(item.text)}</span><ul>{"".join(map(_branch, item.children))}</ul></li>'


def _gloss(comparison: Comparison, language: Language) -> tuple[str, str]:
    glosses, measure = language.link_words["glosses"], comparison.measure
    gloss = glosses.get(measure) or glosses.get(measure.partition("_")[0], glosses["relation"])
    return measure_name(measure, comparison.known, language), gloss if comparison.known else glosses["unknown"]
