"""The job that a worker process or a Spark executor is sent."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from graphprose.engines import Speaker, Wording
from graphprose.facts import Description

Unit = TypeVar("Unit")
"""What the paragraphs of one subject or entry are turned into, by whichever process wrote them."""


class Saying(Generic[Unit]):
    """A worker's job: from a task to units."""

    def __init__(
        self,
        wording: Wording,
        read: Callable[[Any], Iterable[Description | None]],
        finish: Callable[..., Unit],
        text_only: bool = False,
    ) -> None:
        self._wording, self._read, self._finish, self._text_only = wording, read, finish, text_only
        self._speaker: Speaker | None = None

    def __call__(self, task: object) -> list[Unit]:
        return list(self.units(task))

    def units(self, task: object) -> Iterator[Unit]:
        self._speaker = self._speaker or Speaker(self._wording, threads=1)
        return map(self._finish, self._speaker.say(self._read(task), at_hand=True, text_only=self._text_only))
