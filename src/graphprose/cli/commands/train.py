"""`graphprose train`."""

import os
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, TextColumn

from graphprose.api import train as api
from graphprose.cli.messages import tell
from graphprose.cli.options import OfflineOption
from graphprose.printable import one_line
from graphprose.training.history import Evaluation, History

_RECENT = 50


def train(
    config: Annotated[Path, typer.Argument(metavar="CONFIG.toml", help="The model, its data and its budget.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Write the model here, whatever the config says."),
    ] = None,
    profile: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Lay a file, or profiles/NAME.toml beside the config, over its keys."),
    ] = None,
    restart: Annotated[bool, typer.Option("--restart", help="Start from step 0, and write over the folder.")] = False,
    offline: OfflineOption = False,
) -> None:
    """Train a model. Run it again to go on after an interruption.

    Example: graphprose train examples/training/zoo.toml
    """
    leader = os.environ.get("RANK", "0") == "0"
    console = Console(stderr=True, quiet=not leader, markup=False, highlight=False, soft_wrap=True)
    columns = (*Progress.get_default_columns(), TextColumn("{task.fields[loss]}"))
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        told: set[str] = set()
        bar = progress.add_task("preparing", total=None, loss="")

        def watch(history: History, spent: float) -> None:
            for name in history.notes.keys() - told and history.notes:
                console.print(one_line(f"{name.lower()}: {history.notes[name]}"))
                told.add(name)
            loss = f"loss {fmean(history.losses[-_RECENT:]):.3f}"
            progress.update(bar, description=f"step {history.steps:,}", total=1, completed=spent, loss=loss)
            if history.evaluations and history.evaluations[-1].step == history.steps:
                console.print(f"step {history.steps:,}: {loss}; dev {_scores(history.evaluations[-1])}")
            elif history.steps % _RECENT == 0 and not console.is_terminal:
                console.print(
                    f"step {history.steps:,}: {loss}; {history.examples:,} examples in {history.seconds:.0f} s"
                )

        trained = api.train(config, output=output, profile=profile, restart=restart, offline=offline, watch=watch)
    if leader:
        for trial in trained.trials:
            tell(f"{trial.folder}: dev {trial.score:.1f}")
        best = trained.history.best
        tell(f"wrote {trained.folder} with the weights of step {best.step:,}: dev {_scores(best)}")


def _scores(evaluation: Evaluation) -> str:
    return ", ".join(f"{name} {value:.1f}" for name, value in evaluation.scores.items())
