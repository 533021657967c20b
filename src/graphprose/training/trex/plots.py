"""How often IDs occur (the thesis's Figure 5.1), and what each step did."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from graphprose.writers.output import replacing


def plot(histogram: Mapping[int, int], steps: Mapping[str, int], file: Path) -> None:
    figure = Figure(figsize=(11, 4), layout="constrained")
    frequencies, changes = figure.subplots(1, 2)
    frequencies.bar(list(histogram), list(histogram.values()), width=1, log=bool(histogram))
    frequencies.set(xlabel="occurrences", ylabel="IDs")
    changes.bar_label(changes.barh(list(steps), list(steps.values())), fmt="{:,.0f}", padding=2)
    changes.invert_yaxis()
    changes.margins(x=0.2)
    with replacing(file) as draft, rc_context({"svg.fonttype": "none", "svg.hashsalt": "graphprose"}):
        figure.savefig(draft, format="svg", metadata={"Date": None})
