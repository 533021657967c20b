"""What the writer and the checker share: a converted copy in the user's cache, and the device to run it on."""

import ctypes
import hashlib
import os
import shutil
from pathlib import Path
from typing import Any

import ctranslate2
from filelock import FileLock
from tokenizers import Tokenizer

from graphprose.cores import all_cores
from graphprose.errors import InputError, needs_extra
from graphprose.neural.folder import FORMAT, Manifest
from graphprose.storage.cache import cache_folder


class Runtime:
    """A model folder, converted on first use and loaded as a CTranslate2 `Translator` or `Encoder`."""

    def __init__(self, kind: Any, folder: Path, manifest: Manifest, *, offline: bool, jobs: int | None) -> None:
        self.folder = _converted(folder, manifest, offline)
        on_gpu = _has_usable_gpu()
        self.workers = 1 if on_gpu else jobs or all_cores()
        try:
            # A thread for each batch is faster than all threads on one, and its sums do not depend on their number.
            self.model = kind(
                str(self.folder), "cuda" if on_gpu else "cpu", inter_threads=self.workers, intra_threads=1
            )
        except (RuntimeError, ValueError) as error:
            remedy = (
                "Delete this folder, and it will be made again. To leave a GPU unused, set CUDA_VISIBLE_DEVICES=-1."
            )
            raise InputError(f"the converted model does not load: {error}", str(self.folder), remedy=remedy) from error
        self.tokenizer = Tokenizer.from_file(str(self.folder / "tokenizer.json"))
        # Otherwise "</s>" or "[SEP]" in a user's text would end the input.
        self.tokenizer.encode_special_tokens = True


def _has_usable_gpu() -> bool:
    """CTranslate2 needs cuBLAS 12, which a machine with CUDA 13 lacks, and it finds that out only in mid-batch."""
    if not ctranslate2.get_cuda_device_count():
        return False
    try:
        ctypes.CDLL("cublas64_12.dll" if os.name == "nt" else "libcublas.so.12", winmode=0)
    except OSError:
        return False
    return True


def _converted(folder: Path, manifest: Manifest, offline: bool) -> Path:
    target = cache_folder() / "converted" / _fingerprint(folder, manifest)
    if not target.is_dir():
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.is_dir():
                with needs_extra("neural", "converting a model"):
                    from graphprose.neural.conversion import convert
                draft = target.with_suffix(".partial")
                shutil.rmtree(draft, ignore_errors=True)
                convert(folder, manifest, draft, offline=offline)
                draft.rename(target)
    return target


def _fingerprint(folder: Path, manifest: Manifest) -> str:
    """It changes with anything that the converted copy is made from."""
    digest = hashlib.sha256(f"{FORMAT} {ctranslate2.__version__} {manifest.task} {manifest.base}".encode())
    folders = [folder, Path(manifest.base)] if manifest.base and Path(manifest.base).is_absolute() else [folder]
    for pattern in ("*model*.safetensors", "*config.json", "tokenizer.json"):
        for file in (file for each in folders for file in sorted(each.glob(pattern))):
            with file.open("rb") as content:
                digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()[:24]
