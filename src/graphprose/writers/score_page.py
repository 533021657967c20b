"""Scores as an HTML report: the table, a plot for each metric, and the systems' texts side by side."""

from collections.abc import Iterable, Iterator
from html import escape

from graphprose.metrics.catalogue import LOWER_IS_BETTER, METRICS
from graphprose.metrics.report import ALL, Report
from graphprose.writers.page import page
from graphprose.writers.score_figures import figure, legend

_STYLE = """
body { max-width: 76rem; }
h2 { margin: 2rem 0 .5rem; }
.scroll { overflow-x: auto; }
.scores { white-space: nowrap; font-variant-numeric: tabular-nums; }
.scores td, .scores thead th:nth-child(n+3) { padding-left: 1rem; }
.scores tbody, .texts tbody tr { border-top: 1px solid var(--line); }
.scores tbody th { font-weight: normal; }
.best { font-weight: 700; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 1rem 2rem; }
figure { margin: 0; }
figcaption { font-weight: 600; }
svg { font-size: 12px; fill: var(--ink); width: 100%; }
svg path { stroke: var(--ink); }
.texts { font-size: .9rem; line-height: 1.4; width: 100%; table-layout: fixed; }
.texts td { padding-block: .5rem; }
.texts thead th { width: 14rem; }
.texts p { margin: 0 0 .4rem; }
"""
# Okabe and Ito's colours, which most people with colour blindness can tell apart.
_COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#999999")
_WIDTH, _LABELS, _BARS, _ROW = 380, 140, 200, 18
_LONGEST_LABEL = 21


def score_page(report: Report) -> str:
    signatures = "".join(
        f"<li>{METRICS[name].title}: <code>{escape(mark)}</code></li>" for name, mark in report.signatures.items()
    )
    plots = "\n".join(_plot(report, name) for name in report.signatures)
    body = f"""<div class="scroll">{"".join(_table(report))}</div>
<p class="faint">{escape(legend(report))}</p>
<ul class="faint">{signatures}</ul>
<h2>Plots</h2>
<div class="plots">{plots}</div>
<h2>Texts</h2>
<div class="scroll">{"".join(_texts(report))}</div>
"""
    return page("Scores", body, _STYLE)


def _head(kind: str, titles: Iterable[str]) -> str:
    return f'<table class="{kind}"><thead><tr>{"".join(f"<th>{escape(title)}</th>" for title in titles)}</tr></thead>\n'


def _table(report: Report) -> Iterator[str]:
    yield _head("scores", ["Entries", "System", *(METRICS[name].title for name in report.signatures)])
    for group, positions in report.groups.items():
        yield "<tbody>"
        for index, system in enumerate(report.systems):
            label = "" if index else f"{escape(group)} ({len(positions):,})"
            cells = "".join(_cell(report, system, group, name) for name in report.signatures)
            yield f"<tr><th>{label}</th><th>{escape(system)}</th>{cells}</tr>\n"
        yield "</tbody>"
    yield "</table>"


def _cell(report: Report, system: str, group: str, name: str) -> str:
    score = report.scores[system, group, name]
    rivals = [report.scores[rival, group, name].score for rival in report.systems]
    best = len(rivals) > 1 and score.score == (min if name in LOWER_IS_BETTER else max)(rivals)
    marks = ' class="best"' * best + (f' title="p = {score.p_value:.3f}"' if score.p_value else "")
    return f"<td{marks}>{figure(score)}</td>"


def _plot(report: Report, name: str) -> str:
    """Bars from zero, with a whisker for each interval."""
    several = len(report.systems) > 1
    scores = [score for score in report.scores.values() if score.metric == name]
    scale = _BARS / (max(max((score.score, *(score.interval or ()))) for score in scores) or 1)
    shapes, top = [], 0
    for group in report.groups:
        if several and len(report.groups) > 1:
            shapes.append(f'<text y="{top + 17}" font-weight="600">{escape(group)}</text>')
            top += _ROW + 4
        for index, system in enumerate(report.systems):
            score = report.scores[system, group, name]
            label = system if several else group
            label = label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
            low, high = (_LABELS + scale * end for end in score.interval or (score.score, score.score))
            shapes.append(
                f'<text x="{_LABELS - 6}" y="{top + 13}" text-anchor="end">{escape(label)}</text>'
                f'<rect x="{_LABELS}" y="{top + 2}" width="{scale * score.score:.1f}" height="{_ROW - 4}" '
                f'fill="{_COLOURS[index % len(_COLOURS)]}"/><path d="M{low:.1f} {top + 9}H{high:.1f}"/>'
                f'<text x="{high + 4:.1f}" y="{top + 13}">{score.score:.1f}</text>'
            )
            top += _ROW
    title = METRICS[name].title + " (lower is better)" * (name in LOWER_IS_BETTER)
    drawing = f'<svg viewBox="0 0 {_WIDTH} {top}" role="img" aria-label="{title}">{"".join(shapes)}</svg>'
    return f"<figure><figcaption>{title}</figcaption>{drawing}</figure>"


def _texts(report: Report) -> Iterator[str]:
    yield _head("texts", ["Entry", "References", *report.systems]) + "<tbody>"
    for position in report.groups[ALL]:
        entry = report.entries[position]
        facts = "".join(f"<p><code>{escape(' | '.join(triple))}</code></p>" for triple in entry.triples)
        references = "".join(f"<p>{escape(reference)}</p>" for reference in entry.references)
        texts = "".join(f"<td>{escape(texts[position])}</td>" for texts in report.systems.values())
        yield f"<tr><td><b>{escape(entry.id)}</b>{facts}</td><td>{references}</td>{texts}</tr>\n"
    yield "</tbody></table>"
