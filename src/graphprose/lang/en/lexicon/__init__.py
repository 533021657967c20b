"""English frames for the built-in senses, nouns for classes and units, and labels for well-known codes."""

from pathlib import Path
from typing import Any

from graphprose.lang.tables import read_table

_TABLES = [read_table(path) for path in sorted(Path(__file__).parent.rglob("*.toml"))]


def _section(name: str) -> dict[str, Any]:
    return {key: entry for table in _TABLES for key, entry in table.get(name, {}).items()}


FRAMES, CLASSES, UNITS = map(_section, ("frames", "classes", "units"))
ENTRY_FRAMES, LABELLED_FRAMES = map(_section, ("entry_frames", "labelled_frames"))
LABELS = {namespace + term: label for namespace, terms in _section("labels").items() for term, label in terms.items()}
