"""The kinds of compression that are read and written."""

import re
from typing import IO, Literal

SUFFIXES = {".gz": "gz", ".gzip": "gz", ".bz2": "bz2", ".xz": "xz", ".zst": "zst", ".zstd": "zst"}
SIGNATURE_BYTES = 6

# xopen can tell these by itself, but importing it would slow the start of every run on plain files.
# Zstandard may open with a skippable frame (RFC 8878, section 3.1.2), as pzstd's files do.
_SIGNATURE = re.compile(
    rb"(?P<gz>\x1f\x8b)|(?P<bz2>BZh[1-9])|(?P<xz>\xfd7zXZ\x00)|(?P<zst>\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)"
)


def compression_of(start: bytes) -> str | None:
    """The content decides and not the name, since a pipe has none, and a browser may unpack a file and keep it."""
    return found.lastgroup if (found := _SIGNATURE.match(start)) else None


def compressed_stream(stream: IO[bytes], mode: Literal["rb", "wb"], compression: str) -> IO[bytes]:
    from xopen import xopen

    # With no threads, xopen starts no other program.
    return xopen(stream, mode, threads=0, format=compression)
