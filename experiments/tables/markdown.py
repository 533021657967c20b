"""What the three papers' tables share."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from experiments.results import Result

PUBLISHED = tomllib.loads(Path(__file__).with_name("published.toml").read_text(encoding="utf-8"))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> str:
    rule = "|" + "---|" * text_columns + "--:|" * (len(headings) - text_columns)
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([f"| {' | '.join(headings)} |", rule, *lines]) if lines else "No system has been run yet."


def beside(ours: float | None, theirs: float | None = None, mark: str = "") -> str:
    """Our figure, with the paper's in brackets."""
    return ("–" if ours is None else f"{ours:.1f}{mark}") + ("" if theirs is None else f" ({theirs:.1f})")


def runs(results: Mapping[str, Result]) -> str:
    headings = ["System", "Steps", "Examples", "Minutes"]
    headings += ["Overfit BLEU"] * any(each.overfit_bleu for each in results.values())
    rows = (
        [f"`{name}`", f"{each.steps:,}", f"{each.examples:,}", f"{each.minutes:.1f}", beside(each.overfit_bleu)]
        for name, each in results.items()
    )
    machines = " or ".join(sorted({each.hardware for each in results.values()}))
    return table(headings, (row[: len(headings)] for row in rows)) + (
        f"\n\nEach ran on {machines}, which it shared with other work." if results else ""
    )
