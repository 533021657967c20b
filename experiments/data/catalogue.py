"""The shape of `catalogue.toml`, and the checksums in it."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec
from xopen import xopen


class File(msgspec.Struct, forbid_unknown_fields=True):
    """A file or a folder of a data set."""

    path: str
    """Within the data set's folder."""
    url: str
    member: str | None = None
    """If the address is a zip file's: a pattern for the one file or folder to take from it, or "." for all."""
    lines: int | None = None
    """Keep only this many lines, compressed."""
    sha256: str | None = None
    confirmed: bool = True
    """Whether the checksum is known to be that of the file at `url`, and not only of our copy."""


class Dataset(msgspec.Struct, forbid_unknown_fields=True):
    about: str
    licence: str
    files: list[File] = []
    by_hand: str = ""
    """What has to be put in its folder by hand."""


@cache
def catalogue() -> dict[str, Dataset]:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=dict[str, Dataset])


def checksum(path: Path) -> str:
    """Of a file's content, after any decompression, or of a folder's names and their files' checksums."""
    if path.is_dir():
        names = sorted(file.relative_to(path).as_posix() for file in path.rglob("[!.]*") if file.is_file())
        return hashlib.sha256("".join(f"{checksum(path / name)}  {name}\n" for name in names).encode()).hexdigest()
    with xopen(path, "rb", threads=0) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
