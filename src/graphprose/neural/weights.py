"""Weights as PyTorch models."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from peft import LoraConfig, PeftModel, get_peft_model
from safetensors import SafetensorError
from tokenizers import Tokenizer

from graphprose.errors import InputError
from graphprose.neural.bases import base_folder
from graphprose.neural.folder import ADAPTER, Manifest, TaskName


@contextmanager
def quietly() -> Iterator[None]:
    """Without the bars and notes that `transformers` prints as it loads and saves."""
    verbosity, bars = transformers.logging.get_verbosity(), transformers.logging.is_progress_bar_enabled()
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)
        if bars:
            transformers.logging.enable_progress_bar()


@quietly()
def load_pretrained(folder: Path, task: TaskName, **options: Any) -> tuple[Any, Any]:
    """The model and the tokenizer in a `transformers` folder. `options` go to `from_pretrained`."""
    if task == "check":
        kind: Any = transformers.AutoModelForSequenceClassification
        options = {"num_labels": 1, **options}
    else:
        kind = transformers.AutoModelForSeq2SeqLM
    try:
        model = kind.from_pretrained(folder, use_safetensors=True, **options)
        if task == "check" and model.config.model_type != "bert":
            raise ValueError(f"this is a {model.config.model_type} model")
        return model, transformers.AutoTokenizer.from_pretrained(folder)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        remedy = "Writing needs a whole T5 or BART checkpoint, and checking a BERT one."
        raise InputError(str(error).splitlines()[0], str(folder), remedy=remedy) from error


@quietly()
def load_classifier(folder: Path) -> tuple[Any, Tokenizer]:
    """A stock classifier of pairs of texts, on a GPU if there is one."""
    try:
        model = transformers.AutoModelForSequenceClassification.from_pretrained(
            folder, use_safetensors=True, dtype="float32"
        )
        tokenizer = plain_tokenizer(transformers.AutoTokenizer.from_pretrained(folder))
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(str(error).splitlines()[0], str(folder), remedy="Delete it, and download it again.") from error
    # Otherwise "[SEP]" in a user's text would end the premise.
    tokenizer.encode_special_tokens = True
    return model.to("cuda" if torch.cuda.is_available() else "cpu").eval(), tokenizer


def with_adapter(model: Any, rank: int) -> Any:
    """The model frozen, with a new LoRA adapter on every linear layer."""
    return get_peft_model(model, LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear"))


def plain_tokenizer(tokenizer: Any) -> Tokenizer:
    """A copy of the `tokenizers` object inside a `transformers` tokenizer, which neither pads nor truncates."""
    plain = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
    plain.no_padding()
    plain.no_truncation()
    return plain


def load_trained(folder: Path, manifest: Manifest, *, offline: bool = False) -> tuple[Any, Any]:
    """The model in one of our folders, in fp32 with its adapter merged in, and its tokenizer."""
    if manifest.base is None:
        return load_pretrained(folder, manifest.task, dtype="float32")
    if not all((folder / name).is_file() for name in ("adapter_config.json", ADAPTER)):
        raise InputError("the adapter's files are missing", str(folder), remedy="Restore them, or train it again.")
    model, tokenizer = load_pretrained(base_folder(manifest.base, offline=offline), manifest.task, dtype="float32")
    try:
        return PeftModel.from_pretrained(model, folder).merge_and_unload().eval(), tokenizer
    except (ValueError, RuntimeError, SafetensorError) as error:
        cause = f"the adapter does not fit {manifest.base}: {str(error).splitlines()[0]}"
        raise InputError(cause, str(folder), remedy="Restore the folder, or train it again.") from error
