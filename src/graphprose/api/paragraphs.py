"""What `say` and its kin return."""

from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice

from graphprose.errors import UsageError
from graphprose.facts import Paragraph

_PREVIEW = 10


class Paragraphs(Iterator[Paragraph]):
    """Paragraphs that are written as they are taken, and not kept. A loop that starts after their end is an error.

    A notebook shows the next ten without using them up.
    """

    def __init__(self, paragraphs: Generator[Paragraph, None, None]) -> None:
        self._rest = paragraphs
        self._shown: deque[Paragraph] = deque()
        self._fault: BaseException | None = None
        self._spent = False

    def __iter__(self) -> Iterator[Paragraph]:
        if self._spent:
            raise UsageError("these paragraphs have all been taken. To loop twice, keep them: list(say(...))")
        return iter(self.__next__, None)

    def __next__(self) -> Paragraph:
        if self._shown:
            return self._shown.popleft()
        if (paragraph := self._written()) is None:
            self._spent = True
            raise StopIteration
        return paragraph

    def close(self) -> None:
        """Stop early, and release any workers and scratch files."""
        self._shown.clear()
        self._rest.close()
        self._spent = True

    def _written(self) -> Paragraph | None:
        if self._fault:
            raise self._fault
        try:
            return next(self._rest, None)
        except BaseException as fault:
            # The generator has now ended, and a later loop must not take that for the end of the input.
            self._fault = fault
            raise

    def _repr_html_(self) -> str:
        from graphprose.writers.notebook import paragraphs_html

        self._shown.extend(islice(iter(self._written, None), _PREVIEW + 1 - len(self._shown)))
        return paragraphs_html(islice(self._shown, _PREVIEW), more=len(self._shown) > _PREVIEW)
