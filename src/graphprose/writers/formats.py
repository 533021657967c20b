"""The output formats, and writing paragraphs in any of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import IO

from msgspec import Struct

from graphprose.errors import NothingToWrite
from graphprose.facts import Paragraph
from graphprose.readers.report import Tally
from graphprose.writers.html import article
from graphprose.writers.jsonl import json_array, json_line, record_line
from graphprose.writers.linked_page import linked_page
from graphprose.writers.output import binary_output
from graphprose.writers.suffixes import format_for
from graphprose.writers.text import text_line


class Format(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"
    JSON = "json"
    HTML = "html"
    PARQUET = "parquet"


SUFFIXES = {
    Format.TEXT: [".txt"],
    Format.JSONL: [".jsonl", ".ndjson"],
    Format.JSON: [".json"],
    Format.HTML: [".html", ".htm"],
    Format.PARQUET: [".parquet"],
}
DOCUMENT_SUFFIXES: dict[Format, list[str]] = {
    format: suffixes for format, suffixes in SUFFIXES.items() if format is not Format.PARQUET
}
"""For results other than paragraphs, which have no columns."""

RENDERERS: dict[Format, Callable[[Paragraph], bytes]] = {
    Format.TEXT: text_line,
    Format.JSONL: record_line,
    Format.JSON: record_line,
    Format.HTML: partial(article, linked=True),
    Format.PARQUET: record_line,
}
"""Each paragraph is rendered alone, so that worker processes can do it. JSON and Parquet are converted from records."""


class Rendered(Struct, gc=False):
    """The output for one subject or entry, which may be nothing, or several chunks."""

    data: bytes
    tally: Tally
    has_text: bool


def render(paragraphs: Sequence[Paragraph], format: Format, empty_lines: bool = False) -> Rendered:
    """`empty_lines` keeps the line of a paragraph with no text, so that lines stay aligned with entries."""
    pieces, tally, renderer, has_text = [], Tally(), RENDERERS[format], False
    tally.count_subject(paragraphs)
    for paragraph in paragraphs:
        has_text = has_text or bool(paragraph.text)
        if paragraph.text or empty_lines or format is not Format.TEXT:
            pieces.append(renderer(paragraph))
    return Rendered(b"".join(pieces), tally, has_text)


def write_paragraphs(
    paragraphs: Iterable[Paragraph], format: Format | None = None, output: Path | None = None, lang: str = "en"
) -> None:
    """Write to the file `output`, which appears whole or not at all, or to standard output."""
    format = format_for(output, SUFFIXES, format)
    write_rendered((render([paragraph], format, empty_lines=True) for paragraph in paragraphs), format, output, lang)


def write_rendered(units: Iterable[Rendered], format: Format, output: Path | None, lang: str) -> None:
    """A run with no paragraph is an error. So is one that would fill a file with paragraphs that have no text.

    On standard output those replace nothing, and are the way to see why each fact was skipped.
    """
    is_file, has_results = output is not None and str(output) != "-", False

    def pieces() -> Iterator[bytes]:
        nonlocal has_results
        for unit in units:
            has_results = has_results or (unit.has_text if is_file else unit.tally.paragraphs > 0)
            yield unit.data

    with binary_output(output) as stream:
        write_pieces(pieces(), format, stream, lang)
        if not has_results:
            raise NothingToWrite(output)


def write_pieces(pieces: Iterable[bytes], format: Format, stream: IO[bytes], lang: str = "en") -> None:
    if format is Format.PARQUET:
        from graphprose.writers.parquet import write_parquet

        return write_parquet(pieces, stream)
    if format is Format.HTML:
        pieces = linked_page(pieces, lang)
    pieces = json_array(pieces) if format is Format.JSON else iter(pieces)
    if stream.isatty():
        for piece in pieces:
            stream.write(piece)
            stream.flush()
    stream.writelines(pieces)


def write_records(records: Iterable[object], format: Format, stream: IO[bytes]) -> None:
    """As JSON Lines, or as a JSON array."""
    write_pieces(map(json_line, records), format, stream)
