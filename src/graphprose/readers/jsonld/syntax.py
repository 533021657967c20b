"""JSON as web pages have it, read so that no value is lost or respelt."""

import json
import re
from decimal import Decimal, InvalidOperation
from typing import Any

from graphprose.errors import InputError
from graphprose.readers.limits import DEEPEST_JSON, too_deep
from graphprose.readers.source import Source

_SURROGATE = re.compile("[\ud800-\udfff]")


class Repeated(list[Any]):
    """The values of a key that an object has more than once, all of which are facts."""


def load_json(source: Source, numbers: dict[Decimal, str]) -> Any:
    """`numbers` is given the spelling of each number."""

    def number(spelt: str) -> Decimal | str:
        try:
            value = Decimal(spelt)
        except InvalidOperation:
            return spelt
        numbers[value] = min(spelt, numbers.get(value, spelt))
        return value

    text = source.read_text()
    try:
        # Pages often have raw line breaks inside strings. NaN and Infinity are no JSON numbers, so they become text.
        data = json.loads(
            text, parse_float=number, parse_int=number, parse_constant=str, object_pairs_hook=_merged, strict=False
        )
    except json.JSONDecodeError as error:
        raise InputError(error.msg, source.name, error.lineno, error.colno, "Correct the JSON.") from error
    except RecursionError as error:
        raise too_deep("JSON values", DEEPEST_JSON, source.name) from error
    _validate(data, source.name)
    return data


def _merged(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        values: dict[str, Repeated] = {}
        for key, value in pairs:
            values.setdefault(key, Repeated()).append(value)
        found.update((key, each) for key, each in values.items() if any(other != each[0] for other in each))
    return found


def _validate(data: Any, name: str) -> None:
    level = [data]
    for _ in range(DEEPEST_JSON + 1):
        inner: list[Any] = []
        for value in level:
            if isinstance(value, str):
                if not value.isascii() and _SURROGATE.search(value):
                    raise InputError(f"{value[:40]!a} has half of a surrogate pair", name, remedy="Correct the JSON.")
            elif isinstance(value, dict):
                inner += [*value, *value.values()]
            elif isinstance(value, list):
                inner += value
        if not (level := inner):
            return
    raise too_deep("JSON values", DEEPEST_JSON, name)


def as_list(value: Any) -> list[Any]:
    """JSON-LD takes one value for a list of one, and an array inside an array for its members."""
    return [member for item in value for member in as_list(item)] if isinstance(value, list) else [value]
