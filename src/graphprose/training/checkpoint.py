"""All that it takes to go on after a kill, in one safetensors file that is replaced whole."""

from pathlib import Path
from typing import Any

import msgspec
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file

from graphprose.errors import InputError
from graphprose.neural.folder import FORMAT
from graphprose.training.config import Config
from graphprose.training.history import History
from graphprose.writers.output import replacing

CHECKPOINT = "checkpoint.safetensors"
_FREE_TO_CHANGE = ("steps", "epochs", "minutes", "target", "evaluate_every", "checkpoint_every")
_REMEDY = "Start again with --restart, or choose another output folder."


class Checkpoint:
    def __init__(self, folder: Path, config: Config) -> None:
        self.file = folder / CHECKPOINT
        self._settings = _settings(config)

    def history(self) -> History:
        """How far the run had come. One that other settings began is an error."""
        if not self.file.exists():
            return History()
        try:
            with safe_open(self.file, "pt") as opened:
                saved = opened.metadata()
        except SafetensorError as error:
            raise InputError(f"the checkpoint is damaged: {error}", str(self.file), remedy=_REMEDY) from error
        if int(saved["format"]) > FORMAT:
            raise InputError("a newer graphprose wrote this checkpoint", str(self.file), remedy="Upgrade graphprose.")
        settings = msgspec.json.decode(saved["settings"])
        if changed := [key for key, value in self._settings.items() if settings.get(key) != value]:
            raise InputError(f"this run began with another {', '.join(changed)}", str(self.file), remedy=_REMEDY)
        return msgspec.json.decode(saved["history"], type=History)

    def save(self, parameters: dict[str, torch.nn.Parameter], optimiser: Any, history: History) -> None:
        tensors = {f"weights/{name}": parameter.detach() for name, parameter in parameters.items()}
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{index}/{name}": tensor for name, tensor in state.items()}
        parts = {"format": FORMAT, "settings": self._settings, "history": history}
        with replacing(self.file) as draft:
            save_file(tensors, draft, {name: msgspec.json.encode(part).decode() for name, part in parts.items()})

    def restore(self, parameters: dict[str, torch.nn.Parameter], optimiser: Any) -> None:
        state: dict[int, dict[str, torch.Tensor]] = {}
        for key, tensor in load_file(self.file).items():
            owner, name = key.split("/", 1)
            if owner == "weights":
                parameters[name].data.copy_(tensor)
            else:
                state.setdefault(int(owner), {})[name] = tensor.clone()
        optimiser.load_state_dict({**optimiser.state_dict(), "state": state})


def _settings(config: Config) -> dict[str, Any]:
    """The keys that decide what each step does."""
    whole = msgspec.json.decode(msgspec.json.encode(config))
    keys = {f"{table}.{key}": value for table in ("model", "data", "run") for key, value in whole[table].items()}
    fixed = {key: value for key, value in keys.items() if key.partition(".")[2] not in _FREE_TO_CHANGE}
    return {"task": config.task, "seed": config.seed, **fixed}
