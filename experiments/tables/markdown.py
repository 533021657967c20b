"""What the three papers' tables share."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from experiments.results import Result

PUBLISHED = tomllib.loads(Path(__file__).with_name("published.toml").read_text(encoding="utf-8"))
NOT_RUN = "Not run"
# Between single runs, a smaller gap in BLEU could well be chance.
CLEAR_GAP = 1


class Claim(NamedTuple):
    text: str
    verdict: str = NOT_RUN
    evidence: str = "–"
    is_headline: bool = False
    """Whether the project's README shows it."""


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    rule = "|" + "---|" * text_columns + "--:|" * (len(headings) - text_columns)
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([f"| {' | '.join(headings)} |", rule, *lines]) if lines else "Not run yet."


def beside(ours: float | None, theirs: float | None = None, mark: str = "") -> str:
    """Our figure, with the paper's in brackets."""
    return ("–" if ours is None else f"{ours:.1f}{mark}") + ("" if theirs is None else f" ({theirs:.1f})")


def compared(better: float, worse: float) -> str:
    return "Too close" if abs(better - worse) < CLEAR_GAP else "Holds" if better > worse else "Does not hold"


def runs(results: Mapping[str, Result]) -> str:
    headings = ["System", "Processor", "Steps", "Examples", "Minutes"]
    headings += ["Overfit BLEU"] * any(each.overfit_bleu for each in results.values())
    rows = (
        [f"`{name}`", each.hardware, f"{each.steps:,}", f"{each.examples:,}", _minutes(each), beside(each.overfit_bleu)]
        for name, each in results.items()
    )
    return table(headings, (row[: len(headings)] for row in rows), text_columns=2)


def _minutes(result: Result) -> str:
    return f"{result.minutes:.1f} (shared)" if result.cpu_minutes is None else f"{result.cpu_minutes:.1f} (CPU)"
