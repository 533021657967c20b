"""Pretrained bases: found in a folder or in the hub's cache, and downloaded only when they are in neither."""

from pathlib import Path

from huggingface_hub import snapshot_download

from graphprose.errors import InputError
from graphprose.storage.cache import cache_folder

# Weights come as safetensors only: the other formats are pickles.
_FILES = (
    "config.json",
    "generation_config.json",
    "model*.safetensors*",
    "tokenizer*",
    "*.model",
    "vocab.*",
    "merges.txt",
)


def base_folder(name: str, *, offline: bool = False) -> Path:
    """The folder that holds the base with this hub name or path."""
    if Path(name).is_dir() or Path(name).is_absolute():
        if not _is_complete(Path(name)):
            cause = "this is not a folder with config.json and safetensors weights"
            raise InputError(cause, name, remedy="Save the base model there with `save_pretrained`.")
        return Path(name)
    by_hand = cache_folder() / "bases" / name
    if _is_complete(by_hand):
        return by_hand
    cause = "it is not in the cache"
    for local in (True,) if offline else (True, False):
        try:
            found = Path(snapshot_download(name, allow_patterns=list(_FILES), local_files_only=local))
        except Exception as error:  # The hub's client raises its own errors, its HTTP library's and ValueError.
            cause = cause if local else f"it could not be downloaded ({type(error).__name__})"
            continue
        if _is_complete(found):
            return found
        cause = cause if local else "it has no safetensors weights"
    remedy = (
        f"Download config.json, model.safetensors and the tokenizer's files from https://huggingface.co/{name} "
        f"and put them in {by_hand}"
    )
    raise InputError(f"the base model {name} is needed, and {cause}", remedy=remedy)


def _is_complete(folder: Path) -> bool:
    return (folder / "config.json").is_file() and any(folder.glob("model*.safetensors"))
