"""The word lists of `words.toml` and `demonyms.toml`."""

from functools import cache
from pathlib import Path

from graphprose.lang.tables import WordLists, read_table

_FOLDER = Path(__file__).parent
_LISTS = WordLists(_FOLDER / "words.toml")
word_set, word_rows = _LISTS.words, _LISTS.rows


@cache
def demonyms() -> dict[str, list[str]]:
    """Each country's adjective, then the other words for its people."""
    return read_table(_FOLDER / "demonyms.toml")


@cache
def country_adjectives() -> dict[str, str]:
    return {country: words[0] for country, words in demonyms().items()}


@cache
def proper_adjectives() -> frozenset[str]:
    """Words that keep their capital at the start of a common noun, as in "French horn"."""
    return word_set("nouns", "proper") | set(country_adjectives().values()) | country_adjectives().keys()


PREPOSITIONS = word_set("function", "prepositions")
ADVERBS = word_set("function", "adverbs")
MODALS = word_set("function", "modals")
