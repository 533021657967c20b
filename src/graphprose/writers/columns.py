"""A JSON Lines record as typed columns, for Parquet files and Spark DataFrames alike."""

from typing import Any

_TEXT, _NUMBER = "STRING", "BIGINT"
_VALUE = {
    **dict.fromkeys(["object", "datatype", "language"], _TEXT),
    "literal": "BOOLEAN",
    "time": {
        **dict.fromkeys(["year", "month", "day", "precision"], _NUMBER),
        **dict.fromkeys(["julian", "converted", "approximate"], "BOOLEAN"),
    },
    "quantity": dict.fromkeys(["unit", "lower", "upper"], _TEXT),
    "coordinates": dict.fromkeys(["latitude", "longitude", "globe"], _TEXT),
    # Quoted triples nest without end, which columns cannot, so this one stays JSON.
    "quoted": _TEXT,
}
_FACT = {
    **dict.fromkeys(["subject", "predicate"], _TEXT),
    **_VALUE,
    "graph": _TEXT,
    "may_have_ended": "BOOLEAN",
    "place": _NUMBER,
    "qualifiers": [{"predicate": _TEXT, **_VALUE, "role": _TEXT}],
}
_RECORD = {
    "id": _TEXT,
    "chunk": _NUMBER,
    "text": _TEXT,
    "engine": _TEXT,
    "facts": [{**_FACT, "span": [_NUMBER]}],
    "skipped": [{**_FACT, "reason": _TEXT}],
    "breaks": [_NUMBER],
    "names": (_TEXT, _TEXT),
    # So does what a schema says of a term.
    "context": _TEXT,
}

DUCKDB = {dict: "STRUCT({})", list: "{}[]", tuple: "MAP({})", str: '"{}" {}'}
SPARK = {dict: "STRUCT<{}>", list: "ARRAY<{}>", tuple: "MAP<{}>", str: "`{}` {}"}
"""How each spells a struct, a list, a map and a field."""


def columns(dialect: dict[Any, str]) -> dict[str, str]:
    """The SQL type of each column."""

    def spelt(kind: Any) -> str:
        if isinstance(kind, str):
            return kind
        is_struct = isinstance(kind, dict)
        parts = [dialect[str].format(name, spelt(kind[name])) if is_struct else spelt(name) for name in kind]
        return dialect[type(kind)].format(", ".join(parts))

    return {name: spelt(kind) for name, kind in _RECORD.items()}
