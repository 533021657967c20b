"""A whole run, from a checked config to a model folder."""

from pathlib import Path

import torch
from accelerate import Accelerator

from graphprose.errors import UsageError
from graphprose.training.card import write_card
from graphprose.training.checkpoint import Checkpoint
from graphprose.training.config import Recipe
from graphprose.training.history import History
from graphprose.training.loop import Loop, Watcher, uses_bf16
from graphprose.training.task import Task


def build_task(recipe: Recipe, *, bf16: bool = False, offline: bool = False) -> Task:
    """The model and its examples. Imports wait until here, since `transformers` takes seconds to load."""
    config = recipe.config
    torch.manual_seed(config.seed)
    if config.model.front:
        from graphprose.training.fronting import Fronting

        return Fronting(recipe, offline=offline)
    if config.model.network:
        from graphprose.training.scratch import FromScratch

        return FromScratch(recipe, config.model.network)
    from graphprose.training.generation import Generation

    return Generation(recipe, bf16=bf16, offline=offline)


def run(recipe: Recipe, folder: Path, *, restart: bool, offline: bool, watch: Watcher) -> History:
    # Unless it is told that there is no GPU, accelerate runs several CPU processes as strangers.
    config, accelerator = recipe.config, Accelerator(cpu=not torch.accelerator.is_available())
    checkpoint = Checkpoint(folder, config)
    if accelerator.is_main_process:
        _claim(folder, checkpoint, recipe, restart)
    accelerator.wait_for_everyone()
    bf16 = uses_bf16(config.run, accelerator.device)
    if config.model.front == "pipeline":
        from graphprose.training.fronting import chain

        history = chain(recipe, folder, offline=offline)
    else:
        history = Loop(build_task(recipe, bf16=bf16, offline=offline), config, folder, accelerator).run(watch)
    if accelerator.is_main_process:
        hardware = f"{accelerator.num_processes} × {accelerator.device.type.upper()} in {'bf16' if bf16 else 'fp32'}"
        write_card(folder, recipe, history, hardware)
        checkpoint.file.unlink(missing_ok=True)
    accelerator.end_training()
    return history


def _claim(folder: Path, checkpoint: Checkpoint, recipe: Recipe, restart: bool) -> None:
    """Make sure, before any work, that the run can go on in this folder and will destroy nothing there."""
    folder.mkdir(parents=True, exist_ok=True)
    if restart:
        checkpoint.file.unlink(missing_ok=True)
    elif checkpoint.file.exists():
        checkpoint.history()
    elif any(not (file.name.startswith(".") or file.samefile(recipe.file)) for file in folder.iterdir()):
        raise UsageError(f"{folder} is not empty. Choose another folder with -o, or write over it with --restart.")
