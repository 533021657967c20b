"""A model folder: its manifest, and where the shipped ones are."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import msgspec

from graphprose.errors import InputError, MissingExtra
from graphprose.neural.limits import MAX_TOKENS, SPARE_TOKENS
from graphprose.neural.networks.architecture import Architecture

FORMAT = 1
MANIFEST = "graphprose.json"
ADAPTER = "adapter_model.safetensors"
TaskName = Literal["generate", "check"]
InputForm = Literal["draft", "triples", "both", "plain", "delexicalised", "rule", "text"]
FrontKind = Literal["id-encoder", "pipeline", "bridge"]
_USES = {"generate": "writing text", "check": "checking text"}


class Front(msgspec.Struct):
    """What stands before a fine-tuned BART, which is then the manifest's `base`."""

    kind: FrontKind
    translator: str = ""
    """The folder of the model that a pipeline or a bridge starts with."""
    bridge_size: int = 512
    lora_rank: int = 0


class Manifest(msgspec.Struct, kw_only=True):
    """What it takes to run the weights beside it."""

    format: int = FORMAT
    task: TaskName
    base: str | None = None
    """The hub name or folder of the model that an adapter changes. A fully trained model has none."""
    input: InputForm = "text"
    reads: str = "source"
    """For `text` input, the field of its corpus that it was given, such as `ids`, `labels` or `spec`."""
    languages: list[str] = []
    """For `rule` input, those that it learnt to write."""
    piece_size: int = 7
    """The most facts that it is given at once."""
    beam: int = 4
    spare_tokens: int = SPARE_TOKENS
    """How far past twice its input's length a T5 or BART model may write."""
    network: Architecture | None = None
    """The architecture of a network that was trained from scratch."""
    front: Front | None = None
    longest: int = MAX_TOKENS
    """The most tokens in one of that network's training texts."""
    categories: dict[str, str] = {}
    """From names to their categories, for delexicalised input."""

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(self)) + b"\n")


class _Version(msgspec.Struct):
    format: int


def read_manifest(folder: Path, task: TaskName) -> Manifest:
    """The manifest of a folder, which must hold a model for `task`."""
    file = folder / MANIFEST
    if not file.is_file():
        cause = f"it has no {MANIFEST}" if folder.is_dir() else "no such folder"
        raise InputError(cause, str(folder), remedy="Give --model a folder that `graphprose train` wrote.")
    content = file.read_bytes()
    try:
        if (version := msgspec.json.decode(content, type=_Version).format) > FORMAT:
            cause = f"the model has format {version}, and this graphprose reads format {FORMAT}"
            raise InputError(cause, str(file), remedy="Upgrade graphprose.")
        manifest = msgspec.json.decode(content, type=Manifest)
    except msgspec.DecodeError as error:
        raise InputError(str(error), str(file), remedy="Restore the file, or train the model again.") from error
    if manifest.task != task:
        cause = f"this model is for {_USES[manifest.task]}, not for {_USES[task]}"
        raise InputError(cause, str(folder), remedy=f'Use one that was trained with task = "{task}".')
    return manifest


def model_folder(given: str | os.PathLike[str] | None, shipped: str) -> Path:
    """The folder that the user gave, or else the shipped model of that name."""
    if given is not None:
        return Path(given)
    package = find_spec("graphprose_models")
    if package is None or package.origin is None:
        raise MissingExtra("the trained models are not installed. In a clone of graphprose, run: pip install ./models")
    return Path(package.origin).parent / shipped
