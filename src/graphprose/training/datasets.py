"""Where the data sets that configs name are kept, so that a config holds no path of one machine."""

import os
from pathlib import Path

from graphprose.storage.cache import cache_folder

DATASET = "dataset:"


def data_folder() -> Path:
    """It has a folder for each data set."""
    return Path(os.environ.get("GRAPHPROSE_DATA") or cache_folder() / "data").expanduser().absolute()


def dataset_name(written: str) -> str | None:
    """`webnlg-3.0`, of `dataset:webnlg-3.0/train`."""
    return written.removeprefix(DATASET).partition("/")[0] if written.startswith(DATASET) else None


def how_to_get(name: str) -> str:
    return (
        f"Set GRAPHPROSE_DATA to the folder that holds {name}. "
        f"In a clone of graphprose, `python -m experiments.data --name {name}` fetches a public data set."
    )
