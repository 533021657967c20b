"""What the name of an output file promises."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from graphprose.errors import UsageError
from graphprose.readers import compression

Kind = TypeVar("Kind", bound=str)

# Any other suffix, such as .out, .en or that of a temporary file, promises no format.
_FORMATS = """
    txt json jsonl ndjson html htm parquet vec sqlite sqlite3 db
    csv tsv tab xls xlsx ods arrow feather avro orc pq duckdb sql
    ttl nt nq n3 trig trix rdf owl jsonld geojson json5 hdt xml xhtml graphml yaml yml toml
    pdf doc docx odt rtf epub pptx ipynb svg png jpg jpeg bin npy npz pkl pickle pt h5 safetensors
    zip tar tgz tbz2 txz 7z rar z lz lz4 lzma lzo br snappy
"""
_PROMISING = {f".{name}" for name in _FORMATS.split()} | compression.SUFFIXES.keys()


def format_for(
    output: Path | None, offered: Mapping[Kind, Sequence[str]], asked: Kind | None = None, compressible: bool = True
) -> Kind:
    """The format that was asked for, or else the one whose suffix `output` has, or else the first that is offered.

    A name that promises something else is refused.
    """
    if asked and asked not in offered:
        raise UsageError(f"this command does not write {asked}. Choose one of: {', '.join(offered)}.")
    name = Path(output.name.lower() if output else "")
    suffix = Path(name.stem).suffix if compressible and name.suffix in compression.SUFFIXES else name.suffix
    kinds = [asked] if asked else list(offered)
    if named := [kind for kind in kinds if suffix in offered[kind]]:
        return named[0]
    # JSON and HTML are text too.
    if suffix in _PROMISING and not (suffix == ".txt" and asked and asked != "parquet"):
        cause = f"--format {asked} does not write" if asked else "this command does not write"
        names = ", ".join(each for kind in kinds for each in offered[kind])
        packed = ". Add .gz, .bz2, .xz or .zst to compress it" * compressible
        raise UsageError(f"cannot write {output}: {cause} {suffix} files.\nEnd the name with one of: {names}{packed}.")
    return kinds[0]
