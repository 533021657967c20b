"""A run into a folder of shards, and what must stay the same for it to be resumed."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from graphprose.batch.run import Run
from graphprose.engines import Wording
from graphprose.errors import UsageError
from graphprose.overwriting import note_folder, note_input
from graphprose.readers.dispatch import Reading, context_files, is_file
from graphprose.readers.source import Source
from graphprose.writers.formats import Format
from graphprose.writers.shards import Manifest, digest, read_manifest, shard_folder

_FILE_OPTIONS = {"labels", "schemas", "contexts", "lexicons", "model"}
# A model is the same at a new address, and a manifest that is published should not name a private host.
_NO_EFFECT = {"offline", "llm_url", "llm_requests"}


def write_shards(run: Run, format: Format, folder: Path, resume: bool, shard_size: int) -> None:
    if resume and run.scale.spark:
        raise UsageError("--resume does not work with --spark, which retries failed tasks itself.")
    run.report.begin("Taking digests of the input")
    options = _options(run.reading, run.wording)
    wanted = Manifest(format=format, shard_size=shard_size, inputs=list(_inputs(run)), options=options)
    run.report.begin("Reading")
    with shard_folder(folder, wanted, resume, _unrecorded()) as shards:
        run.report.resumed = shards.manifest.records
        if run.scale.spark and not run.reading.entities:
            from graphprose.batch.spark import spark_shards

            spark_shards(run.scale.spark, run.inputs(), run.wording, shards)
        elif not shards.manifest.complete:
            with closing(run.rendered(format, shards.subjects_done)) as units:
                shards.write(units)


def recorded_day(folder: Path) -> str | None:
    """The day that an earlier run into `folder` told its tenses from."""
    found = read_manifest(folder)
    return str((_unrecorded() | found.options)["as_of"]) if found else None


def _options(reading: Reading, wording: Wording) -> dict[str, Any]:
    given = {**asdict(reading), **asdict(wording)}
    options = {name: value for name, value in given.items() if name not in _FILE_OPTIONS | _NO_EFFECT}
    # The round trip makes lists of tuples, as reading a manifest back does.
    return msgspec.json.decode(msgspec.json.encode(options), type=dict[str, Any])


def _unrecorded() -> dict[str, Any]:
    """The options of a run whose manifest is older than they are. Before `--as-of`, the past ended with 2026."""
    return _options(Reading(), Wording(as_of=date(2026, 12, 31)))


def _inputs(run: Run) -> Iterator[dict[str, str | None]]:
    roles: dict[str, Any] = {
        "input": run.files(),
        "resource": [each for file in run.files() if is_file(file) for each in _resources(file, run.reading)],
        "labels": run.reading.labels,
        "schema": run.reading.schemas,
        "context": context_files(run.reading.contexts).values(),
        "lexicon": run.wording.lexicons,
        "model": [run.wording.folder] if run.wording.folder else [],
    }
    for role, files in roles.items():
        for file in files:
            name = file.name if isinstance(file, Source) else str(file) if is_file(file) else "the input"
            shown = "standard input" if name == "-" else Path(name).name
            yield {"role": role, "name": shown, "sha256": _digest(file)}
    if server := run.wording.server:
        yield {"role": "model", "name": server.model, "sha256": _digest({"model": server.model})}


def _resources(file: Any, reading: Reading) -> list[Source]:
    """The files that a data package names, which are input as much as it is."""
    name = file.name if isinstance(file, Source) else str(file)
    if not (reading.format == "datapackage" or (not reading.format and name.lower().endswith("datapackage.json"))):
        return []
    from graphprose.readers.tables.containers.package import files_of

    return files_of(file if isinstance(file, Source) else Source.at(file))


def _digest(given: Any) -> str | None:
    if isinstance(given, Mapping):
        return hashlib.sha256(msgspec.json.encode(given)).hexdigest()
    path = given.path if isinstance(given, Source) else Path(str(given)) if is_file(given) and given != "-" else None
    if path and path.is_dir():
        note_folder(path)
        digests = [(str(file.relative_to(path)), digest(file)) for file in sorted(path.rglob("*")) if file.is_file()]
        return _digest(dict(digests))
    if path and not path.exists():
        Source.at(path)
    if path:
        note_input(path)
    return digest(path) if path and path.is_file() else None
