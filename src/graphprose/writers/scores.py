"""Scores as a table for the terminal, or as JSON."""

import json

from graphprose.metrics.catalogue import METRICS
from graphprose.metrics.report import Report
from graphprose.printable import one_line
from graphprose.writers.score_figures import figure, legend
from graphprose.writers.score_page import score_page


def render_report(report: Report, format: str) -> str:
    if format == "html":
        return score_page(report)
    if format == "json":
        return json.dumps({"scores": report.to_records()}, indent=2) + "\n"
    if format == "jsonl":
        return "".join(f"{json.dumps(record)}\n" for record in report.to_records())
    return _table(report)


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
