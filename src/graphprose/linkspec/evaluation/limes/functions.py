"""LIMES's preprocessing functions."""

import math
import re
from collections.abc import Callable
from decimal import Decimal
from itertools import product

from graphprose.linkspec.evaluation import java
from graphprose.linkspec.rule import Transform

_Settings = dict[str, str]


def _number(text: str) -> str:
    """A plain number as it is, the number of a typed literal, and 0 for anything else, such as `12 kg`."""
    if re.fullmatch(r"-?[0-9E]+(\.[0-9E]+)?", text):
        return text
    typed = re.search(r"[0-9,.\-E]+(?=\^)", text)
    number = java.double(typed[0]) if typed else math.nan
    return f"{Decimal(repr(number)).normalize():f}" if math.isfinite(number) else "0"


def _local_name(text: str) -> str:
    return text.partition("#")[2] if "#" in text else text.rpartition("/")[2]


def _pieces(text: str, settings: _Settings, more: int) -> list[str]:
    """The piece with the number `part`, when at most `more` follow it."""
    part = int(settings["part"])
    return text.split(settings.get("splitChar", ""), part - 1 + more)[part - 1 : part]


ONE_FOR_ONE: dict[str, Callable[[str, _Settings], str]] = {
    "lowerCase": lambda text, _: text.lower(),
    "upperCase": lambda text, _: text.upper(),
    "nolang": lambda text, _: text.rsplit("@", 1)[0],
    "number": lambda text, _: _number(text),
    "removeBraces": lambda text, _: re.sub(r"\(.*\)", "", text),
    "regularAlphabet": lambda text, _: re.sub("[^A-Za-z0-9 ]", "", text),
    "replace": lambda text, settings: java.replace_all(text, re.escape(settings["search"]), settings["replace"]),
    "regexReplace": lambda text, settings: java.replace_all(text, settings["regex"], settings["replace"]),
    "localName": lambda text, _: _local_name(text),
    "uriAsString": lambda text, _: _local_name(text).replace("_", " "),
    "celsius": lambda text, _: str((float(_number(text)) - 32) * 5 / 9),
    "fahrenheit": lambda text, _: str(32 + float(_number(text)) * 9 / 5),
}
ONE_FOR_MANY: dict[str, Callable[[str, _Settings], list[str]]] = {
    "split": lambda text, settings: _pieces(text, settings, 1),
    "splitRest": lambda text, settings: _pieces(text, settings, 0),
}


def join(parts: list[list[str]], how: Transform | None) -> list[str] | None:
    """The parts' values made into one list. With no function, they are coordinates, as in `x.lat|long`."""
    if how is None:
        return ["|".join(row) for row in product(*parts)]
    if how.name == "concat":
        glue = dict(how.parameters).get("glue", "")
        return [glue.join(row) for row in product(parts[0], *filter(None, parts[1:]))]
    if how.name == "toWktPoint":
        return [f"POINT({' '.join(map(_number, row))})" for row in product(*parts)]
    return None
