"""The values of a key column, as hashes, so that a million rows take a few megabytes."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np

from graphprose.readers.faults import Faults
from graphprose.readers.tables.table import Table
from graphprose.readers.tables.values import key_of


class Keys:
    """They hold only in the process that made them, since Python's hashes do."""

    def __init__(self, table: Table, at: int) -> None:
        hashes, lines = array("q"), array("q")
        for line, cells in table.rows(Faults(skip=True)):
            if key := key_of(cells[at]):
                hashes.append(hash(key))
                lines.append(line)
        order = np.argsort(hashes, kind="stable")
        self._sorted = np.asarray(hashes)[order]
        later = order[1:][self._sorted[1:] == self._sorted[:-1]]
        self.repeats: list[int] = sorted(np.asarray(lines)[later].tolist())
        """The rows that have the key of an earlier one."""

    def has(self, keys: Sequence[str]) -> Any:
        """An array that says for each of `keys` whether it is one of these."""
        hashes = np.fromiter(map(hash, keys), np.int64, len(keys))
        if not len(self._sorted):
            return np.zeros(len(keys), bool)
        return self._sorted[np.searchsorted(self._sorted, hashes).clip(max=len(self._sorted) - 1)] == hashes

    def share(self, values: Sequence[str]) -> float:
        keys = list(set(map(key_of, values)))
        return float(self.has(keys).mean()) if keys else 0
