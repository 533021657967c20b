"""Scores as a table for the terminal, or as JSON."""

import json

from graphprose.metrics.catalogue import METRICS
from graphprose.metrics.report import Report, Score
from graphprose.printable import one_line

SIGNIFICANT = 0.05


def render_report(report: Report, format: str) -> str:
    if format == "html":
        from graphprose.writers.score_page import score_page

        return score_page(report)
    if format == "json":
        return json.dumps({"scores": report.to_records()}, indent=2) + "\n"
    if format == "jsonl":
        return "".join(f"{json.dumps(record)}\n" for record in report.to_records())
    return _table(report)


def figure(score: Score) -> str:
    """The score, half the width of its interval, and a star if it differs from the first system's."""
    margin = f" ±{(score.interval[1] - score.interval[0]) / 2:.1f}" if score.interval else ""
    return f"{score.score:.1f}{margin}" + "*" * (score.p_value is not None and score.p_value < SIGNIFICANT)


def legend(report: Report) -> str:
    """What the marks in the figures mean, if there are any."""
    notes = []
    if any(score.interval for score in report.scores.values()):
        notes.append("± is half the 95% bootstrap interval.")
    if any(score.p_value for score in report.scores.values()):
        notes.append(f"* differs from {next(iter(report.systems))} (paired bootstrap, p < {SIGNIFICANT}).")
    return " ".join(notes)


def _table(report: Report) -> str:
    titles = [METRICS[name].title for name in report.signatures]
    rows = [["Entries", "System", *(f"{title} " for title in titles)]]
    for group, positions in report.groups.items():
        for index, system in enumerate(report.systems):
            figures = [figure(report.scores[system, group, name]) for name in report.signatures]
            label = "" if index else f"{group} ({len(positions):,})"
            rows.append([label, system, *(cell if cell.endswith("*") else f"{cell} " for cell in figures)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligns = "<<" + ">" * len(titles)
    lines = ["  ".join(map("{:{}{}}".format, row, aligns, widths)) for row in rows]
    lines += ["", *filter(None, [legend(report)])]
    width = max(map(len, titles))
    lines += [f"{title:{width}}  {mark}" for title, mark in zip(titles, report.signatures.values(), strict=True)]
    return "".join(f"{one_line(line).rstrip()}\n" for line in lines)
