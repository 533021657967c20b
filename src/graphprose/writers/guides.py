"""A guide to an ontology or to shapes: as lists, as records, or as a page with an index and links between terms."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from msgspec import Struct

from graphprose.facts import Paragraph
from graphprose.logic.outline import bulleted
from graphprose.printable import spelled_out
from graphprose.writers.formats import Format, write_records
from graphprose.writers.output import at_least_one, binary_output
from graphprose.writers.page import page

_STYLE = """
nav ul { columns: 14rem; padding: 0; list-style: none; font-size: .95rem; }
article ul { margin: .3rem 0; }
a { color: inherit; text-decoration-color: var(--faint); }
:target h2 { background: var(--mark); }
.warnings { color: var(--bad); font-size: .9rem; }
"""


class Headings(Struct, frozen=True):
    """A language's `logic.toml` has them under `[guide]`."""

    title: str = "Terms and their conditions"
    index: str = "Index"
    unnamed: str = "General statements"
    bare: str = "Terms that have only a name"
    colon: str = ":"


class Line(Struct, frozen=True):
    text: str
    mentions: Sequence[tuple[int, int, str]]
    """Where in the text other terms stand, with their IDs."""
    children: "Sequence[Line]"


class Entry(Struct, frozen=True):
    paragraph: Paragraph
    title: str
    """Empty for an axiom that belongs to no term."""
    lines: Sequence[Line]
    warnings: Sequence[str]
    is_prose: bool
    is_bare: bool = False
    """The term is declared, and nothing more is said of it."""
    headings: Headings = Headings()

    @property
    def id(self) -> str:
        return self.paragraph.id

    @property
    def text(self) -> str:
        if self.is_prose or self.is_bare:
            return self.paragraph.text
        return bulleted(self.title or self.headings.unnamed, self.lines, self.headings.colon)

    def to_record(self) -> dict[str, Any]:
        """The record of `say`, whose spans are for its prose, with the same as a list."""
        return self.paragraph.to_record() | {"list": list(map(_branch, self.lines)), "warnings": list(self.warnings)}


def _branch(line: Line) -> dict[str, Any]:
    return {"text": line.text, "children": list(map(_branch, line.children))}


def write_guide(entries: Sequence[Entry], format: Format, output: Path | None, lang: str = "en") -> None:
    entries = list(at_least_one(entries, output))
    with binary_output(output) as stream:
        if format in (Format.JSONL, Format.JSON):
            write_records((each.to_record() for each in entries), format, stream)
        elif format is Format.HTML:
            stream.write(page(entries[0].headings.title, guide_html(entries), _STYLE, lang).encode())
        else:
            stream.writelines(piece.encode() for piece in guide_text(entries))


def _sections(entries: Sequence[Entry]) -> list[Entry]:
    """Those with no title share one."""
    named = [each for each in entries if each.title and not each.is_bare]
    unnamed = [each for each in entries if not each.title]
    if not unnamed or unnamed[0].is_prose:
        return named + unnamed
    lines, warnings = [line for each in unnamed for line in each.lines], [w for each in unnamed for w in each.warnings]
    return [*named, Entry(unnamed[0].paragraph, "", lines, warnings, False, headings=unnamed[0].headings)]


def guide_text(entries: Sequence[Entry]) -> Iterator[str]:
    for number, entry in enumerate(each for each in _sections(entries) if each.lines):
        yield "\n" * bool(number) + entry.text + "\n"
    if bare := [Line(each.title, (), ()) for each in entries if each.is_bare]:
        headings = entries[0].headings
        yield "\n" * any(each.lines for each in entries) + bulleted(headings.bare, bare, headings.colon) + "\n"


def guide_html(entries: Sequence[Entry]) -> str:
    sections, bare = _sections(entries), [each for each in entries if each.is_bare]
    headings = entries[0].headings if entries else Headings()
    anchors = {each.id: f"term-{number}" for number, each in enumerate([*sections, *bare], 1)}
    titles = [escape(each.title or headings.unnamed) for each in sections]
    index = "".join(
        f'<li><a href="#{anchor}">{title}</a></li>' for anchor, title in zip(anchors.values(), titles, strict=False)
    )
    articles = []
    for entry, title in zip(sections, titles, strict=True):
        iri = f'<p class="faint"><code>{escape(spelled_out(entry.id))}</code></p>' * bool(entry.title)
        text = (
            "".join(f"<p>{_linked(each, anchors)}</p>" for each in entry.lines)
            if entry.is_prose
            else _list(entry.lines, anchors)
        )
        warnings = "".join(f'<p class="warnings">{escape(spelled_out(each))}</p>' for each in entry.warnings)
        articles.append(f'<article id="{anchors[entry.id]}"><h2>{title}</h2>{iri}{text}{warnings}</article>\n')
    if bare:
        names = "".join(f'<li id="{anchors[each.id]}">{escape(each.title)}</li>' for each in bare)
        articles.append(f'<article id="names"><h2>{headings.bare}</h2><ul>{names}</ul></article>\n')
        index += f'<li><a href="#names">{headings.bare}</a></li>'
    return f'<nav aria-label="{headings.index}"><ul>{index}</ul></nav>\n{"".join(articles)}'


def _list(lines: Sequence[Line], anchors: Mapping[str, str]) -> str:
    items = (_linked(each, anchors) + (":" + _list(each.children, anchors) if each.children else "") for each in lines)
    return f"<ul>{''.join(f'<li>{each}</li>' for each in items)}</ul>" if lines else ""


def _linked(line: Line, anchors: Mapping[str, str]) -> str:
    """Of two mentions that overlap, the one that ends first is the inner one, and gets the link."""
    pieces, done = [], 0
    for start, end, term in sorted(line.mentions, key=lambda each: (each[1], -each[0])):
        if term in anchors and done <= start < end:
            pieces += [escape(line.text[done:start]), f'<a href="#{anchors[term]}">{escape(line.text[start:end])}</a>']
            done = end
    return "".join(pieces) + escape(line.text[done:])
