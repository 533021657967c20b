"""Other words for the same thing: a country's names and demonyms, and words derived from one another."""

from typing import NamedTuple

from graphprose.checking.spoken import per_language
from graphprose.checking.words import LISTS, Words, root, singular


class Alias(NamedTuple):
    keys: tuple[str, ...]
    """The singulars of a name's words."""
    others: list[str]
    """The joined keys of all that may stand for it."""
    is_demonym: bool = False


@per_language
def aliases() -> dict[str, list[Alias]]:
    """By their first key."""
    found = [Alias(_keys(name), [code.lower()]) for name, code in LISTS.codes.items()]
    for names, demonyms in LISTS.alias_groups:
        others = ["".join(Words(name).keys) for name in (*names, *demonyms, *(f"{name}s" for name in demonyms))]
        found += [Alias(_keys(name), others, name in demonyms) for name in (*names, *demonyms)]
    index: dict[str, list[Alias]] = {}
    for alias in found:
        index.setdefault(alias.keys[0], []).append(alias)
    return index


def _keys(name: str) -> tuple[str, ...]:
    return tuple(singular(key) for key in Words(name).keys if key not in LISTS.function or name.isupper())


@per_language
def national_words() -> frozenset[str]:
    """The one-word names of countries and their peoples."""
    names = (name for names, demonyms in LISTS.alias_groups if demonyms for name in (*names, *demonyms))
    return frozenset(singular(keys[0]) for name in names if len(keys := Words(name).keys) == 1)


def are_related(one: str, other: str) -> bool:
    """As Texas and Texan are, and as Robert and Roberta, or Niger and Nigerian, are not."""
    if singular(one) == singular(other):
        return True
    stem = root(one)
    if stem != root(other) or {singular(one), singular(other)} <= national_words():
        return False
    return any(key.removeprefix(stem) not in LISTS.plain_endings for key in (one, other))


def is_generic(key: str) -> bool:
    return key in LISTS.generic or singular(key) in LISTS.generic
