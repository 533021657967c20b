"""The guard that keeps a run from writing over a file that it reads.

`Source` reports each file that it opens, and `replacing` each file that it will replace. Whichever comes second is
refused, so a new option needs no check of its own. Files are compared by identity, which sees through links.
"""

import inspect
import os
import stat
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from graphprose.errors import UsageError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

STANDARD_INPUT, STANDARD_OUTPUT = 0, 1
File = Path | int
"""A path, or the descriptor of a standard stream."""

# Paths are kept, and not inode numbers, since the system reuses those as soon as a scratch file is gone.
_files: ContextVar[tuple[set[File], set[File]] | None] = ContextVar("inputs and outputs", default=None)


def guarded(run: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Make each call of `run` a guarded run. The files among its arguments, other than `output`, are inputs at once."""

    @wraps(run)
    def guarded_run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        token = _files.set(_files.get() or (set(), set()))
        try:
            arguments = inspect.signature(run).bind(*args, **kwargs).arguments
            if output := arguments.pop("output", None):
                note_output(Path(output))
            for name, given in arguments.items():
                for each in given if isinstance(given, list | tuple) else [given]:
                    _note_argument(name, each)
            return run(*args, **kwargs)
        finally:
            _files.reset(token)

    return guarded_run


def _note_argument(name: str, given: object) -> None:
    if name == "model" and isinstance(given, Path):
        note_folder(given)
    elif isinstance(given, str | os.PathLike) and os.fspath(given) == "-":
        note_input(STANDARD_INPUT)
    elif name in ("context", "contexts") and isinstance(given, str):
        # It is opened only if a document asks for it, and may be given as URL=FILE.
        note_input(Path(given.rpartition("=")[2] if "://" in given else given))
    # A bare word, as in `--split test -o test`, counts only once it is opened.
    elif isinstance(given, os.PathLike) or (isinstance(given, str) and "." in given):
        note_input(Path(given))


def note_folder(folder: Path) -> None:
    """Note every file of a model, which libraries open by themselves."""
    for file in folder.rglob("*") if os.path.isdir(folder) else ():  # noqa: PTH112 (Path.is_dir raises on a long name)
        note_input(file)


def note_input(file: File) -> None:
    if (files := _files.get()) and file not in files[0] and _identity(file):
        if (output := _same(file, files[1])) is not None:
            raise _refusal(file, output)
        files[0].add(file)


def note_output(file: File) -> None:
    """Call this before `file` is replaced or removed."""
    if (files := _files.get()) and file not in files[1] and _identity(file):
        if (source := _same(file, files[0])) is not None:
            raise _refusal(source, file)
        files[1].add(file)


def is_input(file: Path) -> bool:
    return (files := _files.get()) is not None and _same(file, files[0]) is not None


def _identity(file: File) -> tuple[int, int] | None:
    """Only a regular file has one: a terminal may well be both read and written."""
    try:
        status = os.stat(file)  # noqa: PTH116 (it may be a descriptor)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None


def _same(file: File, others: set[File]) -> File | None:
    identity = _identity(file)
    return next((other for other in others if identity and _identity(other) == identity), None)


def _refusal(source: File, output: File) -> UsageError:
    written = "standard output" if output == STANDARD_OUTPUT else output
    read = "" if source == output else " (standard input)" if source == STANDARD_INPUT else f" ({source})"
    return UsageError(f"{written} is also an input{read}, and would be overwritten. Choose another place with -o.")
