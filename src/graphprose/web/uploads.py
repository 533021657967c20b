"""From the document and the files in a request to sources and options. No name in a request is ever opened."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from graphprose.api.options import Setup
from graphprose.errors import InputError
from graphprose.readers.compression import compression_of
from graphprose.readers.registry import all_formats, format_among
from graphprose.readers.source import Source
from graphprose.storage.scratch import scratch_folder
from graphprose.web.bodies import CheckRequest, ExplainRequest, File, SayRequest
from graphprose.web.settings import Settings, too_much

_MOST_UNPACKED = 25
"""Times the largest body."""
_PIECE = 1 << 20
_DECLARED_ENCODING = re.compile(r"""\A(\ufeff?\s*<\?xml\b[^>]*?)\s+encoding\s*=\s*["'][^"'>]*["']""")
# A name may have a word in brackets, as "Alien (film)" does, whereas a link rule has its commas inside them.
_BARRED, _LISTED = (rf"(?:[^(){separator}]|\([^(),|]*\))++" for separator in "|,")
_PLAIN_LINE = re.compile(rf"{_BARRED}(?:\|{_BARRED}){{2}}|{_LISTED}(?:,{_LISTED}){{2,}}+")


def sources_of(request: SayRequest | ExplainRequest | CheckRequest, settings: Settings) -> list[Source]:
    """The document, and then the files that are input. `format` is the document's, or with none the files'."""
    format = None if isinstance(request, ExplainRequest) else request.format
    if request.document is None:
        return _in_role("input", request.files, settings, format)
    # The text has been decoded already, whatever it once declared.
    document = Source.of(_DECLARED_ENCODING.sub(r"\1", request.document), format, request.name)
    if not (format or document.suffix) and not isinstance(request, ExplainRequest) and _is_plain(document):
        document.format = "csv"
    return [document, *_in_role("input", request.files, settings)]


def _is_plain(document: Source) -> bool:
    """Whether it is lines of `a, b, c` or `a | b | c`, which is how people type facts and tables."""
    first = document.head().decode(errors="replace").lstrip().partition("\n")[0]
    return _PLAIN_LINE.fullmatch(first) is not None and format_among(document, all_formats()) is None


def _in_role(role: str, files: Sequence[File], settings: Settings, format: str | None = None) -> list[Source]:
    return [Source.of(_unpacked(file, settings), format, file.name) for file in files if file.role == role]


def _unpacked(file: File, settings: Settings) -> bytes:
    """Some readers copy their input to disk, which a small packed file could fill."""
    most = _MOST_UNPACKED * settings.max_body
    with Source.of(file.content, name=file.name).open() as stream:
        # One read of the whole limit would reserve that much memory, however small the file.
        content = bytearray()
        while len(content) <= most and (piece := stream.read(_PIECE)):
            content += piece
    if len(content) > most:
        raise too_much(f"{file.name} unpacks to more than the limit of {most:,} bytes")
    if compression_of(unpacked := bytes(content)):
        raise InputError("this file is compressed twice", file.name, remedy="Unpack it.")
    return unpacked


@contextmanager
def with_files(setup: Setup, files: Sequence[File], settings: Settings) -> Iterator[Setup]:
    """`setup`, with a request's labels, schemas, contexts and lexicons. They win over the server's."""
    labels, schemas = (_in_role(role, files, settings) for role in ("labels", "schema"))
    if labels or schemas:
        setup = setup.changed({"labels": [*labels, setup.labels], "schemas": schemas})
    if contexts := _in_role("context", files, settings):
        setup = setup.changed({"contexts": [*contexts, *settings.contexts]})
    if not (lexicons := [file for file in files if file.role == "lexicon"]):
        yield setup
        return
    with scratch_folder() as folder:
        written: dict[Path, File] = {folder / f"{number}.toml": file for number, file in enumerate(lexicons)}
        for path, file in written.items():
            path.write_bytes(_unpacked(file, settings))
        try:
            yield setup.changed({"lexicons": [*settings.lexicons, *written]})
        except InputError as error:
            if faulty := written.get(Path(error.source or "")):
                raise InputError(error.cause, faulty.name, error.line, error.column, error.remedy) from error
            raise
