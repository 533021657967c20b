"""Words cut down until their forms are alike, for finding one in a text."""

from functools import lru_cache

from graphprose.lang import language
from graphprose.lang.en.morphology import parts_of_speech

_LISTS = language("en").checking_words
_ABBREVIATIONS = _LISTS.abbreviations
_SHORTEST_ROOT = 4


@lru_cache(maxsize=1 << 16)
def singular(key: str) -> str:
    key = _ABBREVIATIONS.get(key) or _ABBREVIATIONS.get(key.removesuffix("s") if len(key) > 4 else key, key)
    if key.endswith("ies") and len(key) > 4:
        return f"{key[:-3]}y"
    if key.endswith("ie") and len(key) > 5:
        return f"{key[:-2]}y"
    if key.endswith(("oes", "ches", "shes", "sses", "xes")):
        return key[:-2]
    return key[:-1] if len(key) > 2 and key.endswith("s") and not key.endswith("ss") else key


@lru_cache(maxsize=1 << 16)
def root(key: str) -> str:
    key = _ABBREVIATIONS.get(key, key)
    for ending in _LISTS.derivations:
        if key.endswith(ending) and len(key) - len(ending) >= _SHORTEST_ROOT:
            return key[: -len(ending)]
    return singular(key)


def is_ordinary(key: str) -> bool:
    return singular(key) in _LISTS.ordinary or bool(parts_of_speech(key))
