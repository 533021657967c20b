"""The word lists of `fidelity.toml`."""

import tomllib
from pathlib import Path

from graphprose.lang.en.morphology import plural

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def listed(section: str, name: str) -> frozenset[str]:
    return frozenset(_DATA[section][name].split())


def _with_plurals(words: str) -> frozenset[str]:
    return frozenset(form for word in words.split() for form in (word, plural(word) if len(word) > 1 else word))


MASCULINE, FEMININE = listed("pronouns", "masculine"), listed("pronouns", "feminine")
PAIRED = [_with_plurals(group) for group in _DATA["words"]["paired"]]
LICENSED = {_with_plurals(group): _with_plurals(f"{group} {more}") for group, more in _DATA["licensed"].items()}
UNSPECIFIED: str = _DATA["sequences"]["unspecified"]
UNSPECIFIED_DATE: str = _DATA["sequences"]["unspecified_date"]
