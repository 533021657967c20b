"""A training run as its TOML file states it. docs/training.md describes each key."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, field

from graphprose.errors import InputError
from graphprose.neural.folder import InputForm, TaskName
from graphprose.readers.source import Source

Count = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, le=1)]
Paths = Annotated[list[str], Meta(min_length=1)]


class Section(Struct, forbid_unknown_fields=True):
    """A table of the file, in which an unknown key is an error."""


class ModelConfig(Section):
    base: str
    start_from: str | None = None
    lora_rank: Annotated[int, Meta(ge=0)] = 16
    dropout: Share = 0.0
    beam: Count = 4


class DataConfig(Section):
    train: Paths
    dev: Paths
    dev_size: Count = 400
    hold_out: list[str] = []
    input: InputForm = "draft"
    references: Count = 3
    faithful: bool = False
    unframed: Share = 0.0
    rounds: Count = 1


class RunConfig(Section):
    steps: Count | None = None
    minutes: Annotated[float, Meta(gt=0)] | None = None
    batch_tokens: Count = 1200
    learning_rate: Annotated[float, Meta(gt=0)] | None = None
    warmup_steps: Annotated[int, Meta(ge=0)] = 50
    decay: Share = 0.4
    weight_decay: Annotated[float, Meta(ge=0)] = 0.0
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    evaluate_every: Count = 500
    checkpoint_every: Count = 50

    def __post_init__(self) -> None:
        if self.steps is None and self.minutes is None:
            raise ValueError("Give a budget, as `steps` or `minutes`")


class CardConfig(Section):
    summary: str = ""
    licence: str = "That of the base model and of the training data."


class Config(Section, kw_only=True):
    task: TaskName = "generate"
    output: str
    seed: int = 0
    model: ModelConfig
    data: DataConfig
    run: RunConfig
    card: CardConfig = field(default_factory=CardConfig)

    @property
    def learning_rate(self) -> float:
        return self.run.learning_rate or (1e-3 if self.model.lora_rank else 1e-4)


class Recipe(Struct):
    """A config, with the file that its relative paths start from."""

    config: Config
    file: Path

    def path(self, written: str) -> Path:
        return Path(os.path.normpath(self.file.parent / Path(written).expanduser()))

    @property
    def base(self) -> str:
        """The base's hub name, or its folder as an absolute path."""
        folder = self.path(self.config.model.base)
        return str(folder.resolve()) if folder.is_dir() else self.config.model.base


def read_recipe(file: Path) -> Recipe:
    """The config in a file, checked whole: its keys, its values, and that its data are there."""
    try:
        config = msgspec.convert(tomllib.loads(Source.at(file).read_text()), Config)
    except tomllib.TOMLDecodeError as error:
        raise InputError(str(error), str(file), remedy="Correct the TOML.") from error
    except msgspec.ValidationError as error:
        raise InputError(str(error).replace("`$.", "`"), str(file), remedy=_remedy(str(error))) from error
    recipe = Recipe(config, file)
    for written in (*config.data.train, *config.data.dev):
        if not recipe.path(written).exists():
            cause = f"there is no file or folder {recipe.path(written)}"
            raise InputError(cause, str(file), remedy="Paths start from the folder that holds the config.")
    return recipe


def _remedy(message: str) -> str:
    unknown = re.search(r"unknown field `(.*?)`(?: - at `\$\.(\w+)`)?", message)
    if not unknown:
        return "docs/training.md lists the keys and their values."
    sections: dict[str | None, Any] = {entry.name: entry.type for entry in msgspec.structs.fields(Config)}
    keys = sections.get(unknown[2], Config).__struct_fields__
    close = difflib.get_close_matches(unknown[1], keys, 1)
    return f"Did you mean `{close[0]}`?" if close else f"The keys there are: {', '.join(keys)}."
