"""English frames for the built-in senses, and nouns for classes and units."""

from pathlib import Path
from typing import Any

from graphprose.lang.tables import read_table

_TABLES = [read_table(path) for path in sorted(Path(__file__).parent.glob("*.toml"))]


def _section(name: str) -> dict[str, Any]:
    return {key: entry for table in _TABLES for key, entry in table.get(name, {}).items()}


FRAMES, CLASSES, UNITS = map(_section, ("frames", "classes", "units"))
