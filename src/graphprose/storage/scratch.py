"""Scratch folders that do not outlast their run, even one that was killed."""

import atexit
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from graphprose.overwriting import is_input

_PREFIX = "graphprose-scratch-"
# Version 0.1.0 does not know this lock, and would remove a live folder in which it found one named "work".
_LOCK, _WORK = "graphprose.lock", "files"
_unremoved: set[Path] = set()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold `path` for this process, or raise `BlockingIOError`. The system lets go of it when the process dies."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    # NFS shows a lock to other machines only on a file that is open for writing.
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A private folder under TMPDIR. Making one also removes those that killed runs left behind."""
    parent = Path(tempfile.gettempdir())
    _sweep(parent, f"{_PREFIX}*")
    with _held(parent, _PREFIX, "") as work:
        yield work


@contextmanager
def draft_folder(target: Path) -> Iterator[Path]:
    """A hidden folder beside `target`, from which a file can be moved into its place in one step."""
    sweep_drafts(target.parent)
    with _held(target.parent, f".{target.name[:50]}.", ".partial") as work:
        yield work


def sweep_drafts(folder: Path) -> None:
    """Remove the drafts that killed runs left in `folder`."""
    _sweep(folder, ".*.partial")


def sweep_empty_drafts(folder: Path, names: str) -> None:
    """Remove what a run left if it was killed while making or removing a draft for a file that `names` matches.

    A live run's draft looks the same for a moment, so the caller has to be the only writer of those files.
    """
    for draft in list(folder.glob(f".{names}.*.partial")):
        if draft.is_dir() and not (draft / _WORK).exists():
            with suppress(OSError):
                (draft / _LOCK).unlink(missing_ok=True)
                draft.rmdir()


def remove_if_abandoned(path: Path, lock: Path) -> None:
    """Remove a file or folder, unless a live run holds `lock` or this run is salvaging something from it."""
    if sys.platform == "win32":
        return
    with suppress(OSError):
        with locked(lock):
            pass
        if not any(map(is_input, [path, *path.rglob("*")])):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _sweep(parent: Path, pattern: str) -> None:
    for work in list(parent.glob(f"{pattern}/{_WORK}")):
        remove_if_abandoned(work.parent, work.with_name(_LOCK))


@contextmanager
def _held(parent: Path, prefix: str, suffix: str) -> Iterator[Path]:
    with ExitStack() as stack:
        # It is named and noted before it is made, so that an interrupt at any step still has it removed at exit.
        _unremoved.add(folder := parent.absolute() / f"{prefix}{os.urandom(8).hex()}{suffix}")
        stack.callback(_remove, folder)
        folder.mkdir(0o700)
        (folder / _LOCK).touch()
        # Where the file system has no locks, no other run can take this one either.
        with suppress(OSError):
            stack.enter_context(locked(folder / _LOCK))
        # Only a locked folder has this, so another run cannot take a new one for abandoned.
        (work := folder / _WORK).mkdir()
        yield work


def _remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    _unremoved.discard(folder)


@atexit.register
def _remove_the_rest() -> None:
    for folder in list(_unremoved):
        _remove(folder)
