"""The word lists of `lang/en/fidelity.toml`, loaded once."""

import tomllib
from importlib.resources import files

from graphprose.checking.words import singular

_DATA = tomllib.loads((files("graphprose.lang.en") / "fidelity.toml").read_text(encoding="utf-8"))


def _keys(listed: str) -> frozenset[str]:
    words = listed.split()
    return frozenset([*words, *(f"{word}s" for word in words if singular(f"{word}s") == word)])


MASCULINE, FEMININE = frozenset(_DATA["masculine"].split()), frozenset(_DATA["feminine"].split())
PRONOUNS = frozenset(_DATA["pronouns"].split())
KINDS = frozenset(_DATA["kinds"].split())
PAIRED = [_keys(group) for group in _DATA["paired"]]
LICENSED = {_keys(group): _keys(f"{group} {more}") for group, more in _DATA["licensed"].items()}
EVENTS, ADJECTIVES = frozenset(_DATA["tense"]["events"].split()), frozenset(_DATA["tense"]["adjectives"].split())
PAST_YEAR: int = _DATA["tense"]["past_year"]
