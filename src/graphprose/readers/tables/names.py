"""The names, classes and passages that cells give, as their authors would write them."""

import re
from collections.abc import Sequence
from typing import Any

from graphprose.readers.tables.sample import members
from graphprose.readers.tables.values import key_of

_CLASS_SEPARATOR = re.compile(r"[;|]|::|^:")
_WORD = re.compile(r"\([A-Z]+\)|\w[\w']*")
_SMALL = frozenset(["AND", "AT", "BY", "FOR", "IN", "INTO", "OF", "ON", "THE", "TO", "WITH"])
_NO_CLASSES = ("vertex", "node", "unknown", "other", "")
_CLASSES = {"geo": "Place"}
"""GraphRAG's and LightRAG's own word."""


def classes_in(cell: Any) -> list[str]:
    text = ";".join(map(key_of, members(cell)))
    # APOC's CSV has `:Person:Actor`.
    names = text.split(":") if text.startswith(":") else _CLASS_SEPARATOR.split(text)
    names = [name.strip('" ') for name in names]
    return [
        _CLASSES.get(name.lower()) or (name.title() if name.isupper() and len(name) > 4 else name)
        for name in names
        if name.lower() not in _NO_CLASSES
    ]


def narrowed(noun: str, cell: Any) -> list[str]:
    """ "tram stop" for a stop whose type is `tram` or `tram_stop`."""
    sorts = (key_of(each).replace("_", " ") for each in members(cell))
    return [sort if sort.lower().endswith(noun) else f"{sort} {noun}" for sort in sorts if sort]


def as_written(name: str, cells: Sequence[Any]) -> str:
    """GraphRAG puts names in capitals, and its descriptions still have them as the text did."""
    if name[:1].isupper() and not name.isupper() and name.replace("_", "").isalpha():
        return name.replace("_", " ")
    if not name.isupper():
        return name
    texts = " ".join(cell for cell in cells if type(cell) is str and len(cell) > len(name) + 20 and " " in cell)
    found = re.findall(rf"\b(the )?({re.escape(name)})(?!\w)", texts, re.IGNORECASE) if texts else []
    for article, words in found:
        if not words.isupper():
            return f"the {words}" if article else words[0].upper() + words[1:]
    return (
        _WORD.sub(_as_title, name)
        if " " in name and texts != texts.upper() and not (found and len(name) < 10)
        else name
    )


def _as_title(word: re.Match[str]) -> str:
    """One word in brackets is an abbreviation."""
    return (
        word[0]
        if word[0][0] == "("
        else word[0].lower()
        if word[0] in _SMALL and word.start()
        else word[0].capitalize()
    )


def passages(text: str) -> list[str]:
    """LightRAG joins its descriptions, and keeps the quotation marks that its model put round each."""
    parts = (each.strip().partition('"|>"')[0] for each in text.split("<SEP>"))
    unquoted = (
        each[1:].removesuffix('"') if each[:1] == '"' and (each[-1] == '"' or each.count('"') == 1) else each
        for each in parts
    )
    return list(filter(None, unquoted))
