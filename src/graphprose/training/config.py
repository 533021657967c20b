"""A training run as its TOML file states it. docs/training.md describes each key."""

import os
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from graphprose.neural.folder import FrontKind, InputForm, TaskName, model_folder
from graphprose.neural.networks.architecture import Architecture
from graphprose.training.datasets import DATASET, data_folder

SHIPPED = "shipped:"
Count = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, le=1)]
Positive = Annotated[float, Meta(gt=0)]
Paths = Annotated[list[str], Meta(min_length=1)]


class Section(Struct, forbid_unknown_fields=True):
    """A table of the file, in which an unknown key is an error."""


class EmbeddingsConfig(Section):
    file: str | None = None
    labels: str | None = None
    graphs: list[str] = []
    names: bool = True
    header: str | None = None
    training_triples: bool = False
    delexicalised: bool = False
    size: Count = 100
    epochs: Count = 25

    def __post_init__(self) -> None:
        if sum(map(bool, (self.file, self.labels, self.graphs or self.training_triples))) != 1:
            raise ValueError("Give one of: a `file` of vectors, `labels`, or `graphs` and `training_triples`")


class ModelConfig(Section):
    base: str = ""
    network: Architecture | None = None
    embeddings: EmbeddingsConfig | None = None
    front: FrontKind | None = None
    translator: str = ""
    bridge_size: Count = 512
    start_from: str | None = None
    lora_rank: Annotated[int, Meta(ge=0)] = 16
    dropout: Share = 0.0
    word_dropout: Share = 0.0
    min_count: Count = 1
    beam: Count = 4

    def __post_init__(self) -> None:
        if self.front:
            needed = "network" if self.front == "id-encoder" else "translator"
            if not (self.base and getattr(self, needed)) or (self.network and self.translator):
                raise ValueError(f"The front `{self.front}` needs a `base` and a `{needed}`, and nothing else")
        elif bool(self.base) == bool(self.network) or self.translator:
            raise ValueError("Give either a `base` to fine-tune or a `network` to train from scratch")
        if (self.embeddings and not self.network) or (self.word_dropout and self.base):
            raise ValueError("`embeddings` and `word_dropout` are for a `network`, not a `base`")
        if self.embeddings and self.embeddings.labels and not self.front:
            raise ValueError("`embeddings.labels` is for an ID encoder")
        if self.start_from and (self.network or self.front):
            raise ValueError("`start_from` is for an adapter on a `base` alone")

    @property
    def parts(self) -> list[str]:
        """The folders of the trained models that this one is built on."""
        return list(filter(None, (self.front and self.base, self.translator, self.start_from)))


class DataConfig(Section):
    train: Paths
    dev: Paths
    dev_size: Count = 400
    train_size: Count | None = None
    train_share: Share = 1.0
    overfit: Count | None = None
    hold_out: list[str] = []
    leave_out: list[str] = []
    input: InputForm = "draft"
    source: str = "source"
    target: str = "target"
    middle: str | None = None
    max_words: Count | None = None
    references: Count = 3
    faithful: bool = False
    unframed: Share = 0.0
    unchanged: list[str] = []


class RunConfig(Section):
    steps: Count | None = None
    epochs: Positive | None = None
    minutes: Positive | None = None
    target: float | None = None
    batch_tokens: Count = 1200
    batch_size: Count | None = None
    optimiser: Literal["adam", "sgd"] = "adam"
    learning_rate: Positive | None = None
    schedule: Literal["linear", "inverse-sqrt", "halving"] = "linear"
    warmup_steps: Annotated[int, Meta(ge=0)] = 50
    decay: Share = 0.4
    halve_after: Count = 50_000
    halve_every: Count = 10_000
    first_step: Share = 0.5
    clip: Positive = 1.0
    loss_per: Literal["token", "text"] = "token"
    weight_decay: Annotated[float, Meta(ge=0)] = 0.0
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    evaluate_every: Count = 500
    checkpoint_every: Count = 50


class CardConfig(Section):
    summary: str = ""
    licence: str = "That of the base model and of the training data."


class Config(Section, kw_only=True):
    task: TaskName = "generate"
    output: str
    seed: int = 0
    model: ModelConfig
    data: DataConfig
    run: RunConfig = field(default_factory=RunConfig)
    sweep: dict[str, Annotated[list[Any], Meta(min_length=1)]] = {}
    card: CardConfig = field(default_factory=CardConfig)

    def __post_init__(self) -> None:
        if not (self.run.steps or self.run.epochs or self.run.minutes or self.model.front == "pipeline"):
            raise ValueError("Give a budget, as `steps`, `epochs` or `minutes` in `run`")
        if self.task == "check":
            raise ValueError("`check --deep` runs an entailment model now, and no checker is trained. Remove `task`")
        if self.data.unchanged and self.data.input != "draft":
            raise ValueError('`data.unchanged` needs `data.input = "draft"`')
        if self.model.front and self.data.input != "text":
            raise ValueError('A `model.front` needs `data.input = "text"`')
        if self.model.front == "bridge" and not self.data.middle:
            raise ValueError("A bridge needs `data.middle`, the field that its translator writes")

    @property
    def inputs(self) -> list[str]:
        """The data and the trained parts that a run reads, as they are written."""
        vectors = self.model.embeddings
        given = (*self.data.train, *self.data.dev, *([vectors.file, *vectors.graphs] if vectors else ()))
        return [written for written in (*given, *self.data.unchanged, *self.model.parts) if written]

    @property
    def learning_rate(self) -> float:
        adam = 1e-3 if self.model.lora_rank or self.model.network else 1e-4
        return self.run.learning_rate or (1.0 if self.run.optimiser == "sgd" else adam)


class Recipe(Struct):
    """A config, with the file that its relative paths start from."""

    config: Config
    file: Path
    profile: Path | None = None
    changes: dict[str, Any] = {}

    def path(self, written: str) -> Path:
        if written.startswith(SHIPPED):
            return model_folder(None, written.removeprefix(SHIPPED))
        if written.startswith(DATASET):
            return data_folder() / written.removeprefix(DATASET)
        return Path(os.path.normpath(self.file.parent / Path(written).expanduser()))

    @property
    def base(self) -> str:
        """The base's hub name, or its folder as an absolute path."""
        folder = self.path(self.config.model.base)
        return str(folder.resolve()) if folder.is_dir() else self.config.model.base
