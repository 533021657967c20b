"""A score as the terminal and the page both show it."""

from graphprose.metrics.report import Report, Score

SIGNIFICANT = 0.05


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
