"""The word lists of `words.toml` and `demonyms.toml`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent
_WORDS = tomllib.loads((_FOLDER / "words.toml").read_text(encoding="utf-8"))


def word_set(section: str, name: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in _WORDS[section][name].split())


def word_rows(section: str, name: str) -> list[Any]:
    """A list whose entries are forms joined by slashes: `take/took/taken`."""
    return [row.replace("_", " ").split("/") for row in _WORDS[section][name].split()]


@cache
def country_adjectives() -> dict[str, str]:
    table = tomllib.loads((_FOLDER / "demonyms.toml").read_text(encoding="utf-8"))
    return {country: words[0] for country, words in table.items()}


@cache
def proper_adjectives() -> frozenset[str]:
    """Words that keep their capital at the start of a common noun, as in "French horn"."""
    return word_set("nouns", "proper") | set(country_adjectives().values()) | country_adjectives().keys()


PREPOSITIONS = word_set("function", "prepositions")
ADVERBS = word_set("function", "adverbs")
MODALS = word_set("function", "modals")
