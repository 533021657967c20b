"""A pretrained model made ready to train, whole or through a LoRA adapter."""

from pathlib import Path
from typing import Any

import torch
from peft import get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from transformers import AutoConfig

from graphprose.errors import InputError
from graphprose.neural.bases import base_folder
from graphprose.neural.folder import ADAPTER, Manifest, read_manifest
from graphprose.neural.weights import load_pretrained, quietly, with_adapter
from graphprose.training.config import Config, Recipe

_DROPOUTS = (
    "dropout_rate",
    "dropout",
    "attention_dropout",
    "activation_dropout",
    "hidden_dropout_prob",
    "attention_probs_dropout_prob",
)


class Pretrained:
    def __init__(self, recipe: Recipe, *, bf16: bool, offline: bool) -> None:
        config, folder = recipe.config, base_folder(recipe.base, offline=offline)
        rank = config.model.lora_rank
        self.base = recipe.base if rank else None
        own = AutoConfig.from_pretrained(folder)
        options: dict[str, Any] = {name: config.model.dropout for name in _DROPOUTS if hasattr(own, name)}
        # On a CPU the fused attention's backward pass is several times slower than the plain one.
        options["attn_implementation"] = None if torch.cuda.is_available() else "eager"
        self.model, self.tokenizer = load_pretrained(folder, config.task, dtype="float32", **options)
        if rank:
            self.model = with_adapter(self.model, rank)
        if config.model.start_from:
            self._start_from(recipe.path(config.model.start_from), config)
        if bf16:
            # Autocast would otherwise copy every frozen matrix at every step.
            for module in self.model.modules():
                if isinstance(module, torch.nn.Linear) and not module.weight.requires_grad:
                    module.weight = torch.nn.Parameter(module.weight.bfloat16(), requires_grad=False)

    def _start_from(self, folder: Path, config: Config) -> None:
        remedy = "start_from takes an adapter of the same base and rank. Give a fully trained model as the base."
        if self.base is None or read_manifest(folder, config.task).base != self.base:
            raise InputError(f"this is not an adapter for {config.model.base}", str(folder), remedy=remedy)
        try:
            set_peft_model_state_dict(self.model, load_file(folder / ADAPTER))
        except (RuntimeError, SafetensorError) as error:
            cause = f"this is not an adapter of rank {config.model.lora_rank}"
            raise InputError(cause, str(folder), remedy=remedy) from error

    @quietly()
    def save(self, folder: Path, manifest: Manifest) -> None:
        if self.base is None:
            self.model.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)
        else:
            lora = self.model.peft_config["default"]
            lora.base_model_name_or_path = self.base
            lora.save_pretrained(folder)
            weights = get_peft_model_state_dict(self.model, save_embedding_layers=False)
            # `save_file` would make the file readable by its owner alone.
            (folder / ADAPTER).write_bytes(save({name: value.half() for name, value in weights.items()}))
        manifest.write(folder)
