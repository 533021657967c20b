"""The errors that a user can act on. The command prints them without a traceback and exits 2."""

from collections.abc import Iterator
from contextlib import contextmanager


class GraphproseError(Exception):
    """The base of every error that graphprose raises on purpose."""


class UsageError(GraphproseError):
    """Options that are wrong, or wrong together."""


class InputError(GraphproseError):
    """Input that cannot be read: where, why, and what to do about it."""

    def __init__(
        self,
        cause: str,
        source: str | None = None,
        line: int | None = None,
        column: int | None = None,
        remedy: str | None = None,
    ) -> None:
        super().__init__(cause, source, line, column, remedy)
        self.cause, self.source, self.line, self.column, self.remedy = cause, source, line, column, remedy

    def __str__(self) -> str:
        parts = (self.source, self.line and f"line {self.line}", self.column and f"column {self.column}")
        place = ", ".join(part for part in parts if part)
        message = f"{place}: {self.cause}" if place else self.cause
        return f"{message}\n{self.remedy}" if self.remedy else message


class MissingExtra(GraphproseError):
    """A feature whose optional dependencies are not installed."""


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import inside the block into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'{feature} needs {error.name}. In a clone of graphprose, run: pip install ".[{extra}]"'
        ) from error
