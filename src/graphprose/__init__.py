"""Turn knowledge graphs into text that people can read and trust."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from graphprose.errors import GraphproseError, InputError, MissingExtra, NotFound, UsageError
from graphprose.facts import (
    Absent,
    Coordinates,
    Description,
    Entity,
    Fact,
    Literal,
    Paragraph,
    Precision,
    Qualifier,
    Quantity,
    Quoted,
    Role,
    Said,
    Skipped,
    Time,
    Unknown,
)
from graphprose.facts.display import Displayed
from graphprose.version import __version__ as __version__

if TYPE_CHECKING:
    from graphprose.api.browse import Index, browse
    from graphprose.api.check import check_all
    from graphprose.api.embed import embed
    from graphprose.api.explain import Explanations
    from graphprose.api.labels import labels
    from graphprose.api.lexicon import Survey, lexicon
    from graphprose.api.options import Options
    from graphprose.api.paragraphs import Paragraphs
    from graphprose.api.score import score
    from graphprose.api.train import train
    from graphprose.api.trex_corpus import trex_corpus
    from graphprose.api.verbaliser import (
        Verbaliser,
        check,
        describe_wikidata,
        explain,
        say,
        say_dataframe,
        sequence,
        sequences,
    )
    from graphprose.checking.rule import RuleVerdict
    from graphprose.checking.verdict import Finding, Unplaced, Unsupported, Verdict
    from graphprose.linkspec.explanation import Explanation
    from graphprose.readers.endpoint import Endpoint
    from graphprose.readers.report import Report
    from graphprose.readers.source import Source
    from graphprose.wikidata.client import Api

__all__ = [
    "Absent",
    "Api",
    "Coordinates",
    "Description",
    "Endpoint",
    "Entity",
    "Explanation",
    "Explanations",
    "Fact",
    "Finding",
    "GraphproseError",
    "Index",
    "InputError",
    "Literal",
    "MissingExtra",
    "NotFound",
    "Options",
    "Paragraph",
    "Paragraphs",
    "Precision",
    "Qualifier",
    "Quantity",
    "Quoted",
    "Report",
    "Role",
    "RuleVerdict",
    "Said",
    "Skipped",
    "Source",
    "Survey",
    "Time",
    "Unknown",
    "Unplaced",
    "Unsupported",
    "UsageError",
    "Verbaliser",
    "Verdict",
    "browse",
    "check",
    "check_all",
    "describe_wikidata",
    "embed",
    "explain",
    "labels",
    "lexicon",
    "say",
    "say_dataframe",
    "score",
    "sequence",
    "sequences",
    "train",
    "trex_corpus",
]

# These load on first use, so that no command pays for another's imports.
_LAZY = {
    "api.verbaliser": [
        "Verbaliser",
        "check",
        "describe_wikidata",
        "explain",
        "say",
        "say_dataframe",
        "sequence",
        "sequences",
    ],
    "api.browse": ["Index", "browse"],
    "api.check": ["check_all"],
    "api.embed": ["embed"],
    "api.explain": ["Explanations"],
    "api.labels": ["labels"],
    "api.lexicon": ["Survey", "lexicon"],
    "api.options": ["Options"],
    "api.paragraphs": ["Paragraphs"],
    "api.score": ["score"],
    "api.train": ["train"],
    "api.trex_corpus": ["trex_corpus"],
    "checking.rule": ["RuleVerdict"],
    "checking.verdict": ["Finding", "Unplaced", "Unsupported", "Verdict"],
    "linkspec.explanation": ["Explanation"],
    "readers.endpoint": ["Endpoint"],
    "readers.report": ["Report"],
    "readers.source": ["Source"],
    "wikidata.client": ["Api"],
}


def __getattr__(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def _html(result: Any) -> str:
    from graphprose.writers.notebook import result_html

    return result_html(result)


Displayed.writer = _html
