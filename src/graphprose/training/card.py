"""What a finished run leaves beside its weights: a card, a loss plot, the config and the history."""

import shutil
from pathlib import Path
from statistics import fmean

import msgspec
from matplotlib import rc_context
from matplotlib.figure import Figure

from graphprose.training.config import ModelConfig, Recipe
from graphprose.training.history import HISTORY, History
from graphprose.writers.output import replacing

_POINTS = 200


def write_card(folder: Path, recipe: Recipe, history: History, hardware: str) -> None:
    config = recipe.config
    minutes = f"{history.seconds / 60:.0f} minutes"
    rows = {
        **_model(config.model),
        **history.notes,
        "Data": ", ".join(f"`{written}`" for written in dict.fromkeys(config.data.train)),
        "Run": f"{history.steps:,} steps, {history.examples:,} examples, {minutes}, {hardware}",
        **({"Changes": f"`{msgspec.json.encode(recipe.changes).decode()}`"} if recipe.changes else {}),
        "Recipe": "[config.toml](config.toml)" + (", under [profile.toml](profile.toml)" if recipe.profile else ""),
        "Licence": config.card.licence,
    }
    scores = [f"| {name} | {value:.1f} |" for name, value in history.best.scores.items()]
    dev = ", ".join(f"`{written}`" for written in config.data.dev)
    parts = [
        f"# {folder.resolve().name}",
        config.card.summary.strip(),
        "\n".join(["| | |", "|---|---|", *(f"| {name} | {value} |" for name, value in rows.items())]),
        f"These are the weights of step {history.best.step:,}, which scored best on up to {config.data.dev_size:,} "
        f"entries of {dev}.",
        "\n".join(["| On dev | Score |", "|---|---|", *scores]),
        "![Loss and dev score by step](loss.svg)" if history.steps else "",
    ]
    (folder / "README.md").write_text("\n\n".join(filter(None, parts)) + "\n", encoding="utf-8")
    for given, name in ((recipe.file, "config.toml"), (recipe.profile, "profile.toml")):
        if given and given.resolve() != (folder / name).resolve():
            with replacing(folder / name) as draft:
                shutil.copyfile(given, draft)
    if history.steps:
        _plot(history, folder / "loss.svg")
    (folder / HISTORY).write_bytes(msgspec.json.encode(history))


def _model(model: ModelConfig) -> dict[str, str]:
    rows = {}
    if model.front:
        rows["Built from"] = f"{model.front}: " + ", ".join(f"`{part}`" for part in model.parts)
    elif model.base:
        method = f"LoRA of rank {model.lora_rank} on every linear layer" if model.lora_rank else "All weights"
        rows |= {"Base": f"`{model.base}`", "Trained": method}
    if shape := model.network:
        rows["Network"] = f"{shape.kind}, {shape.layers} layers of {shape.size}, from scratch"
    return rows


def _plot(history: History, file: Path) -> None:
    width = -(-history.steps // _POINTS)
    starts = range(0, history.steps, width)
    figure = Figure(figsize=(8, 3), layout="constrained")
    loss, dev = figure.subplots(1, 2, sharex=True)
    loss.plot([start + width for start in starts], [fmean(history.losses[start : start + width]) for start in starts])
    loss.set(xlabel="step", ylabel="training loss")
    dev.plot([each.step for each in history.evaluations], [each.score for each in history.evaluations], marker="o")
    dev.set(xlabel="step", ylabel=f"dev {next(iter(history.best.scores))}")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "graphprose"}):
        figure.savefig(file, metadata={"Date": None})
