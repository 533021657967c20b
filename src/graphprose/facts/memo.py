"""A function's results, for the look-ups that every fact makes."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key")
Result = TypeVar("Result")


class Memo(dict[Key, Result]):
    """A hit takes a third of the time of `lru_cache`, since nothing is kept in order. When full, it starts afresh."""

    def __init__(self, function: Callable[[Key], Result], most: int = 4096) -> None:
        self._function, self._most = function, most

    def __missing__(self, key: Key) -> Result:
        if len(self) >= self._most:
            self.clear()
        result = self[key] = self._function(key)
        return result


def memoised(function: Callable[[Key], Result], most: int = 4096) -> Callable[[Key], Result]:
    return Memo(function, most).__getitem__
