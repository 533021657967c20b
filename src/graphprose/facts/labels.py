"""Labels in several languages, and which of them a text takes."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

ENGLISH = "en"
UNMARKED = ("", "mul")
"""No tag, and the tag of a name that is the same in many languages."""


class Label(NamedTuple):
    text: str
    language: str = ""
    """Without its region. Empty if the data does not say."""
    english: str | None = None
    """The English label, where a text in another language has preferred this one to it."""


FindLabel = Callable[[str], Label | None]
"""Looks a term or an ID up."""


class Fit(IntEnum):
    """How well a label suits the language of a text. The least is the best."""

    OWN = 0
    UNMARKED = 1
    ENGLISH = 2
    FOREIGN = 3


_OWN = Fit.OWN


@lru_cache(maxsize=1024)
def primary_language(tag: str | None) -> str:
    return (tag or "").strip().lower().replace("_", "-").partition("-")[0]


@lru_cache(maxsize=1024)
def fit(language: str, lang: str) -> Fit:
    """Most labels that name no language are English, so an English text takes them for its own."""
    if language in UNMARKED:
        return Fit.OWN if lang == ENGLISH else Fit.UNMARKED
    return Fit.OWN if language == lang else Fit.ENGLISH if language == ENGLISH else Fit.FOREIGN


def best_label(labels: Iterable[Label | None], lang: str) -> Label | None:
    """The first of those that fit a text in `lang` best. An English text takes no more of them than it needs."""
    found = []
    for label in filter(None, labels):
        if lang == ENGLISH and fit(label.language, lang) is _OWN:
            return label
        found.append(label)
    if not found:
        return None
    best = min(found, key=lambda label: fit(label.language, lang))
    if best.language == ENGLISH:
        return best
    english = (label.text if label.language == ENGLISH else label.english for label in found)
    return best._replace(english=next(filter(None, english), None))
