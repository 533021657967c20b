"""Merging an adapter into its base, and converting the result to CTranslate2 int8."""

from pathlib import Path
from typing import Any

from ctranslate2.converters import TransformersConverter
from safetensors.torch import save_file

from graphprose.errors import InputError
from graphprose.neural.folder import Manifest
from graphprose.neural.weights import load_trained, plain_tokenizer, quietly


class _Converter(TransformersConverter):  # type: ignore[misc]
    """Converts a model that is in memory, which saves writing the merged weights out to read them back."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        super().__init__(model.name_or_path)
        self._model, self._tokenizer = model, tokenizer

    def load_model(self, *_arguments: Any, **_options: Any) -> Any:
        return self._model

    def load_tokenizer(self, *_arguments: Any, **_options: Any) -> Any:
        return self._tokenizer


def convert(folder: Path, manifest: Manifest, target: Path, *, offline: bool) -> None:
    """Write all that inference needs into `target`, which must not exist."""
    model, tokenizer = load_trained(folder, manifest, offline=offline)
    if model.config.model_type == "bart":
        # The converter reads this setting, which `transformers` no longer gives a new BART.
        model.config.normalize_before = False
    try:
        with quietly():
            converter = _Converter(model.base_model if manifest.task == "check" else model, tokenizer)
            converter.convert(str(target), quantization="int8")
    except ValueError as error:
        cause = f"CTranslate2 cannot run a {model.config.model_type} model"
        raise InputError(cause, str(folder), remedy="Train on a T5 or BART base.") from error
    plain_tokenizer(tokenizer).save(str(target / "tokenizer.json"))
    if manifest.task == "check":
        # CTranslate2's encoder ends at the pooler.
        save_file(model.classifier.state_dict(), target / "head.safetensors")
