"""Turn knowledge graphs into text that people can read and trust."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphprose.errors import GraphproseError, InputError, MissingExtra, UsageError

if TYPE_CHECKING:
    from graphprose.api.check import check
    from graphprose.api.embed import embed
    from graphprose.api.explain import explain
    from graphprose.api.labels import labels
    from graphprose.api.say import say
    from graphprose.api.say_dataframe import say_dataframe
    from graphprose.api.score import score
    from graphprose.api.sequence import sequence, sequences
    from graphprose.api.train import train
    from graphprose.api.trex_corpus import trex_corpus
    from graphprose.api.wikidata import describe_wikidata

__version__ = "0.1.0"
__all__ = [
    "GraphproseError",
    "InputError",
    "MissingExtra",
    "UsageError",
    "check",
    "describe_wikidata",
    "embed",
    "explain",
    "labels",
    "say",
    "say_dataframe",
    "score",
    "sequence",
    "sequences",
    "train",
    "trex_corpus",
]

_MODULES = {"describe_wikidata": "wikidata", "sequences": "sequence"}


def __getattr__(name: str) -> Any:
    # Each job loads on first use, so that no command pays for another's imports.
    if name in __all__:
        return getattr(import_module(f"graphprose.api.{_MODULES.get(name, name)}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
