"""The words in an identifier, whatever its casing."""

import re

_CAMEL_BREAK = re.compile(r"(?<=[a-zß-ÿ])(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[0-9])(?=[A-Z][a-z])")
_NOT_LETTERS = re.compile(r"[\W_]+")


def split_camel_case(text: str) -> list[str]:
    """`birth`, `Place` and `URL` from `birthPlaceURL`."""
    return _CAMEL_BREAK.split(text)


def spaced_out(text: str) -> str:
    """`birth Place URL` from `birthPlaceURL`."""
    return _CAMEL_BREAK.sub(" ", text)


def split_identifier(identifier: str, at_dots: bool = True) -> list[str]:
    """The words of `birthPlace`, `birth_place`, `birth-place` or `Birth.Place`, each with its own capitals."""
    spaced = identifier.replace("_", " ").replace("-", " ")
    return spaced_out(spaced.replace(".", " ") if at_dots else spaced).split()


def bare(name: str) -> str:
    """A name without its casing and separators."""
    return _NOT_LETTERS.sub("", name).lower()
