"""schema.org: its context, which is built in, and the order that pages mean their steps and items to have."""

import re
import tomllib
from collections.abc import Container
from decimal import Decimal
from importlib.resources import files
from typing import Any

from graphprose.readers.graph.prefixes import COMMON_PREFIXES

SCHEMA = "http://schema.org/"
CONTEXT_URL = re.compile(r"(?i)(?:(?:https?:)?//)?(?:www\.)?schema\.org/?(?:docs/jsonldcontext\.json(?:ld)?)?")
CONTEXT = {**COMMON_PREFIXES, "@vocab": SCHEMA, "id": "@id", "type": "@type"}
TERM = re.compile(r"https?://schema\.org/(\w+)")

_TABLE = tomllib.loads(files(__package__).joinpath("schema_org.toml").read_text(encoding="utf-8"))
LINKS, DATES, ORDERED = (frozenset(_TABLE[name].split()) for name in ("links", "dates", "ordered"))

_REFERENCE = re.compile(r"(?:[a-zA-Z][a-zA-Z0-9+.-]*:|_:|#)\S+")
_POSITION = re.compile(r"\s*([+-]?[0-9]+(?:\.[0-9]+)?)\.?\s*")


def coerced(term: str, text: str, ids: Container[str]) -> Any:
    """A string under one of LINKS or DATES. Pages also put words under links, which a relative IRI would mangle."""
    if term in DATES:
        return {"@value": text, "@type": SCHEMA + "Date"}
    return {"@id": text} if _REFERENCE.fullmatch(text) or text in ids else text


def position_of(value: Any) -> Decimal | None:
    spelt = str(value.get("@value") if isinstance(value, dict) else value)
    return Decimal(found[1]) if (found := _POSITION.fullmatch(spelt)) else None


def by_position(items: list[Any], positions: list[Decimal | None]) -> list[Any]:
    """Items that have a position change places among themselves, and the others stay where they are."""
    placed = iter(sorted((position, at) for at, position in enumerate(positions) if position is not None))
    return [
        item if position is None else items[next(placed)[1]] for item, position in zip(items, positions, strict=True)
    ]
