"""Linked Art's context, which is built in."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

CONTEXT_URL = re.compile(r"https?://linked\.art/ns/v1/linked-art\.json")

_TYPES = {"plain": None, "links": "@id", "dates": "xsd:dateTime", "terms": "@vocab"}
_PREFIX_AND_CODE = re.compile(r"^(?:\w+:)?(?:[A-Z]\d+[iab]?_)?")


@cache
def context() -> dict[str, Any]:
    table = tomllib.loads(files(__package__).joinpath("linked_art.toml").read_text(encoding="utf-8"))
    terms = _definitions(table)
    for scope in table["scopes"]:
        own = _definitions(scope)
        if "attributed_by" in own:
            # An attribution names the property that it asserts by the key that its subject would use.
            asserted = terms["assigned_property"] | {"@context": {"part_of": {"@id": own["part_of"]["@id"]}}}
            own["attributed_by"]["@context"] = {"assigned_property": asserted}
        for name in scope["classes"].split():
            terms[name]["@context"] = own
    return {"@version": 1.1, **table["prefixes"], "id": "@id", "type": "@type", **terms}


def _definitions(table: dict[str, Any]) -> dict[str, dict[str, Any]]:
    definitions: dict[str, dict[str, Any]] = {}
    for group, coercion in _TYPES.items():
        for entry in table.get(group, "").split():
            key, _, name = entry.rpartition("=")
            definition = {"@id": name if ":" in name else f"crm:{name}"} | ({"@type": coercion} if coercion else {})
            definitions[key or _PREFIX_AND_CODE.sub("", name)] = definition
    return definitions
