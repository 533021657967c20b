"""Turn knowledge graphs into text that people can read and trust."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphprose.errors import GraphproseError, InputError, MissingExtra, UsageError

if TYPE_CHECKING:
    from graphprose.api.check import check as check
    from graphprose.api.explain import explain as explain
    from graphprose.api.say import say as say
    from graphprose.api.score import score as score
    from graphprose.api.sequence import sequence as sequence

__version__ = "0.1.0"
__all__ = [
    "GraphproseError",
    "InputError",
    "MissingExtra",
    "UsageError",
    "check",
    "explain",
    "say",
    "score",
    "sequence",
]


def __getattr__(name: str) -> Any:
    # Each job loads on first use, so that no command pays for another's imports.
    if name in __all__:
        return getattr(import_module(f"graphprose.api.{name}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
