"""Scratch folders that do not outlast their run, even one that was killed."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PREFIX = "graphprose-scratch-"


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold `folder` for this process, or raise `BlockingIOError`. The system lets go of it when the process dies."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A private folder under TMPDIR. Making one also removes those that killed runs left behind."""
    for stale in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*/work") if sys.platform != "win32" else ():
        with suppress(OSError), locked(stale.parent):
            shutil.rmtree(stale.parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX) as name, locked(Path(name)):
        # Only a locked folder has this, so another run cannot take a new one for stale.
        (work := Path(name, "work")).mkdir()
        yield work
