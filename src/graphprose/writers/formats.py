"""The output formats, and writing paragraphs in any of them."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from graphprose.facts import Paragraph
from graphprose.readers.report import Tally
from graphprose.writers.html import HTML_START, article
from graphprose.writers.jsonl import record_line
from graphprose.writers.output import binary_output
from graphprose.writers.page import PAGE_END
from graphprose.writers.text import text_line


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"
    HTML = "html"
    PARQUET = "parquet"


_BY_SUFFIX = {".jsonl": Format.JSONL, ".ndjson": Format.JSONL, ".html": Format.HTML, ".parquet": Format.PARQUET}

RENDERERS: dict[Format, Callable[[Paragraph], bytes]] = {
    Format.TEXT: text_line,
    Format.JSONL: record_line,
    Format.HTML: article,
    Format.PARQUET: record_line,
}
"""Each paragraph is rendered alone, so that worker processes can do it. Parquet is converted from records."""


class Rendered(Struct, gc=False):
    """The output for one subject or entry, which may be nothing, or several chunks."""

    data: bytes
    tally: Tally


def render(paragraphs: Iterable[Paragraph], format: Format, empty_lines: bool = False) -> Rendered:
    """`empty_lines` keeps the line of a paragraph with no text, so that lines stay aligned with entries."""
    pieces, tally, renderer = [], Tally(), RENDERERS[format]
    for paragraph in paragraphs:
        tally.count(paragraph)
        if paragraph.text or empty_lines or format is not Format.TEXT:
            pieces.append(renderer(paragraph))
    return Rendered(b"".join(pieces), tally)


def chosen_format(asked: Format | None, output: Path | None) -> Format:
    """The format that was asked for, or else the one that the output's name implies, or else text."""
    return asked or _BY_SUFFIX.get(output.suffix.lower() if output else "", Format.TEXT)


def write_paragraphs(paragraphs: Iterable[Paragraph], format: Format | None = None, output: Path | None = None) -> None:
    """Write to the file `output`, which appears whole or not at all, or to standard output."""
    format = chosen_format(format, output)
    write_rendered(map(RENDERERS[format], paragraphs), format, output)


def write_rendered(pieces: Iterable[bytes], format: Format, output: Path | None) -> None:
    if format is Format.PARQUET:
        from graphprose.writers.parquet import write_parquet

        return write_parquet(pieces, output)
    with binary_output(output) as stream:
        pieces = iter(pieces)
        # Most bad input shows before the first paragraph, and should not leave the start of a page behind.
        first = next(pieces, b"")
        stream.write(HTML_START.encode() + first if format is Format.HTML else first)
        if stream.isatty():
            for piece in pieces:
                stream.flush()
                stream.write(piece)
        stream.writelines(pieces)
        if format is Format.HTML:
            stream.write(PAGE_END.encode())
