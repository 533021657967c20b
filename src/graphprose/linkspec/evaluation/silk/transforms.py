"""Silk's transforms."""

import re
import unicodedata
from collections.abc import Callable
from itertools import product
from urllib.parse import unquote_plus

from graphprose.linkspec.evaluation import java
from graphprose.linkspec.rule import Transform

_Settings = dict[str, str]

_SPELT_OUT = str.maketrans(
    {"ß": "ss", "æ": "ae", "ø": "o", "©": "c"}
    | dict.fromkeys("Łł", "l")
    | dict.fromkeys("\N{LATIN CAPITAL LETTER ETH}ðĐđ\N{LATIN CAPITAL LETTER AFRICAN D}ɖ", "d")
    | dict.fromkeys("Þþ", "th")
)
_URI_PART = r"""(?:[^\s\x00-\x1f\x7f-\x9f"#%<>\\^`{|}]|%[0-9A-Fa-f]{2})"""
_ABSOLUTE_URI = re.compile(rf"[A-Za-z][A-Za-z0-9+.-]*:{_URI_PART}+(?:#{_URI_PART}*)?")
_GLUE_ESCAPES = {"n": "\n", "t": "\t", "\\": "\\", "": ""}


def _is_on(settings: _Settings, name: str, default: str) -> bool:
    return settings.get(name, default).lower() == "true"


def _removing(pattern: str) -> Callable[[str, _Settings], str]:
    return lambda text, _: java.replace_all(text, pattern, "")


def _normalised(text: str, _: _Settings) -> str:
    bare = java.replace_all(unicodedata.normalize("NFD", text), r"[\u0300-\u036f\p{Lm}\p{Sk}]", "")
    return bare.translate(_SPELT_OUT)


def _without_uri_prefix(text: str, settings: _Settings) -> str:
    if not _ABSOLUTE_URI.fullmatch(text):
        return text
    name = re.split("[/#:]", text)[-1]
    return unquote_plus(name.replace("_", " ") if _is_on(settings, "decodeUnderscoresToSpaces", "true") else name)


ONE_FOR_ONE: dict[str, Callable[[str, _Settings], str]] = {
    "lowerCase": lambda text, _: text.lower(),
    "upperCase": lambda text, _: text.upper(),
    "trim": lambda text, _: java.trim(text),
    "removeBlanks": _removing(" "),
    "removeSpecialChars": _removing(r"[^\w\p{L}]"),
    "removeParentheses": _removing(r"\s*\([^)]*\)\s*"),
    "alphaReduce": _removing(r"[^\s\p{L}]"),
    "numReduce": _removing(r"[^\p{Nd}.,]"),
    "digitsOnly": _removing(r"\P{Nd}"),
    "normalizeChars": _normalised,
    "replace": lambda text, settings: text.replace(settings.get("search", ""), settings.get("replace", "")),
    "regexReplace": lambda text, settings: java.replace_all(
        text, settings.get("regex", ""), settings.get("replace", "")
    ),
    "stripPrefix": lambda text, settings: text.removeprefix(settings.get("prefix", "")),
    "stripPostfix": lambda text, settings: text.removesuffix(settings.get("postfix", "")),
    "stripUriPrefix": _without_uri_prefix,
    "concat": lambda text, _: text,
}
ONE_FOR_MANY: dict[str, Callable[[str, _Settings], list[str]]] = {
    "tokenize": lambda text, settings: java.split(text, settings.get("regex", r"\s")),
}


def join(parts: list[list[str]], how: Transform | None) -> list[str] | None:
    """The parts' values made into one list, if the transform is one that joins."""
    if how is None or how.name != "concat":
        return None
    settings = dict(how.parameters)
    glue = re.sub(r"\\(.?)", lambda escape: _GLUE_ESCAPES.get(escape[1], escape[0]), settings.get("glue", ""))
    if _is_on(settings, "missingValuesAsEmptyStrings", "false"):
        parts = [part or [""] for part in parts]
    return [glue.join(row) for row in product(*parts)]
