"""The language of the text that is being checked. Nearly every step needs it, so it is set once and not handed down."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

from graphprose.lang import language
from graphprose.lang.checking_words import CheckingWords
from graphprose.lang.language import Language

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_DEFAULT = language()
_LANGUAGE = ContextVar("language", default=_DEFAULT)
spoken = _LANGUAGE.get


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    token = _LANGUAGE.set(chosen)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)


class _Lists:
    def __getattribute__(self, name: str) -> Any:
        return getattr(spoken().checking_words, name)


LISTS = cast(CheckingWords, _Lists())
"""The word lists of whichever language is spoken."""


def singular(key: str) -> str:
    return spoken().stemming.singular(key)


def root(key: str) -> str:
    return spoken().stemming.root(key)


def per_language(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Remember the latest results, for each language apart."""
    remembered: Any = lru_cache(maxsize=1 << 12)(lambda _, *arguments: function(*arguments))  # type: ignore[call-arg]
    return lambda *arguments, **_: remembered(spoken(), *arguments)
