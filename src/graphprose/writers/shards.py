"""A folder of numbered shards, and the manifest that lets a killed run go on from the last whole one."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from graphprose.errors import InputError, NothingToWrite, UsageError
from graphprose.overwriting import note_output
from graphprose.readers.report import Tally
from graphprose.storage.scratch import locked, sweep_empty_drafts
from graphprose.version import __version__
from graphprose.writers.formats import SUFFIXES, Format, Rendered, write_pieces
from graphprose.writers.output import binary_output

FORMAT_VERSION = 1
MANIFEST = "manifest.json"

_START_AGAIN = "To start again, remove the folder or choose another."


class Shard(Struct):
    file: str
    records: int
    said: int
    skipped: int
    subjects: int
    """How many subjects or entries it accounts for, with those that got no record."""
    sha256: str


class Manifest(Struct, kw_only=True):
    format_version: int = FORMAT_VERSION
    graphprose: str = __version__
    complete: bool = False
    format: Format
    shard_size: int
    inputs: list[dict[str, str | None]]
    """The name and digest of every file that decides the text. A pipe or a server has no digest."""
    options: dict[str, Any]
    records: int = 0
    shards: list[Shard] = field(default_factory=list)


class _Versioned(Struct):
    format_version: int


def digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_shard(folder: Path, number: int, manifest: Manifest, units: Iterable[Rendered]) -> tuple[Shard, Tally]:
    tally, subjects, format = Tally(), 0, manifest.format

    def pieces() -> Iterator[bytes]:
        nonlocal subjects
        for unit in units:
            subjects += 1
            tally.add(unit.tally)
            yield unit.data

    path = folder / f"part-{number:05d}{SUFFIXES[format][0]}"
    with binary_output(path) as stream:
        write_pieces(pieces(), format, stream, manifest.options["lang"])
    return Shard(path.name, tally.paragraphs, tally.said, tally.skipped, subjects, digest(path)), tally


class ShardFolder:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder, self.manifest = folder, manifest

    @property
    def subjects_done(self) -> int:
        return sum(shard.subjects for shard in self.manifest.shards)

    def write(self, units: Iterable[Rendered]) -> None:
        """Write what follows the shards that are there. A subject's chunks stay in one shard."""
        units = iter(units)
        while True:
            gaps = 0
            while (first := next(units, None)) is not None and not first.tally.paragraphs:
                gaps += 1
            if first is None:
                return self.finish()
            taken = self._one_shard(chain([first], units))
            shard, _ = write_shard(self.folder, len(self.manifest.shards), self.manifest, taken)
            shard.subjects += gaps
            self.manifest.shards.append(shard)
            self.save()

    def _one_shard(self, units: Iterator[Rendered]) -> Iterator[Rendered]:
        records = 0
        for unit in units:
            yield unit
            if (records := records + unit.tally.paragraphs) >= self.manifest.shard_size:
                return

    def finish(self) -> None:
        self.manifest.complete = True
        self.save()

    def save(self) -> None:
        self.manifest.records = sum(shard.records for shard in self.manifest.shards)
        with binary_output(self.folder / MANIFEST) as stream:
            stream.write(msgspec.json.format(msgspec.json.encode(self.manifest)) + b"\n")


@contextmanager
def shard_folder(folder: Path, wanted: Manifest, resume: bool, unrecorded: dict[str, Any]) -> Iterator[ShardFolder]:
    """The folder, held against other runs, with what an earlier run finished if `resume` is set.

    `unrecorded` gives the options that the earlier run's manifest may lack. A run that says nothing is an error,
    and leaves no manifest that would call it complete.
    """
    if resume and (unknown := [each["name"] for each in wanted.inputs if not each["sha256"]]):
        raise UsageError(f"--resume cannot tell whether {unknown[0]} has changed. It needs input from files.")
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file. Shards need a folder.")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(folder))
        except BlockingIOError as error:
            raise UsageError(f"another run is writing to {folder}. Wait for it, or choose another folder.") from error
        for file in (folder / MANIFEST, *_parts(folder)):
            note_output(file)
        shards = ShardFolder(folder, _continued(folder, wanted, resume, unrecorded))
        listed = {shard.file for shard in shards.manifest.shards}
        for leftover in _parts(folder):
            if leftover.name not in listed:
                leftover.unlink()
        for names in (MANIFEST, "part-*"):
            sweep_empty_drafts(folder, names)
        shards.save()
        yield shards
        if not any(shard.said for shard in shards.manifest.shards):
            for file in (*_parts(folder), folder / MANIFEST):
                file.unlink()
            if is_new:
                folder.rmdir()
            raise NothingToWrite(folder)


def _parts(folder: Path) -> list[Path]:
    return [path for each in SUFFIXES.values() for path in folder.glob(f"part-{'[0-9]' * 5}*{each[0]}")]


def _continued(folder: Path, wanted: Manifest, resume: bool, unrecorded: dict[str, Any]) -> Manifest:
    if not (found := read_manifest(folder)):
        if _parts(folder):
            raise UsageError(f"{folder} holds shards and no {MANIFEST}. {_START_AGAIN}")
        return wanted
    if not resume:
        if found.shards:
            raise UsageError(f"{folder} holds the output of an earlier run. Pass --resume to go on. {_START_AGAIN}")
        return wanted
    found.options = unrecorded | found.options
    if change := _change(found, wanted):
        raise UsageError(f"cannot resume in {folder}: {change} since that run. {_START_AGAIN}")
    for number, shard in enumerate(found.shards):
        if not (folder / shard.file).is_file() or digest(folder / shard.file) != shard.sha256:
            # A shard that was lost or damaged is written again, with all after it.
            found.shards, found.complete = found.shards[:number], False
            break
    return found


def read_manifest(folder: Path) -> Manifest | None:
    if not (path := folder / MANIFEST).exists():
        return None
    try:
        version = msgspec.json.decode(path.read_bytes(), type=_Versioned).format_version
        if version > FORMAT_VERSION:
            cause = f"the manifest has format version {version}, and this graphprose reads version {FORMAT_VERSION}"
            raise InputError(cause, str(path), remedy="Upgrade graphprose.")
        return msgspec.json.decode(path.read_bytes(), type=Manifest)
    except msgspec.DecodeError as error:
        raise InputError(f"this is not a manifest of shards ({error})", str(path), remedy=_START_AGAIN) from error


def _change(found: Manifest, wanted: Manifest) -> str | None:
    if found.graphprose != wanted.graphprose:
        return f"graphprose has changed from version {found.graphprose}"
    before, now = ({**each.options, "format": each.format, "shard_size": each.shard_size} for each in (found, wanted))
    if before["as_of"] != now["as_of"]:
        return f"--as-of has changed from {before['as_of']}"
    if changed := [name for name in now if before.get(name) != now[name]]:
        return f"the options have changed ({', '.join(changed)})"
    if len(found.inputs) != len(wanted.inputs):
        return "the input files have changed"
    pairs = zip(found.inputs, wanted.inputs, strict=True)
    return next((f"the input {new['name']} has changed" for old, new in pairs if old != new), None)
