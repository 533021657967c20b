"""The errors that a user can act on. The command prints them without a traceback and exits 2."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from graphprose.printable import printable_lines
from graphprose.spelling import Spelling, as_arguments


class GraphproseError(Exception):
    """The base of every error that graphprose raises on purpose. Its message is safe to show on a terminal."""

    def __str__(self) -> str:
        return self.message(as_arguments)

    def message(self, spelling: Spelling) -> str:
        """With options named as the command, Python or the server names them."""
        return printable_lines(spelling(super().__str__()))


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

    def message(self, spelling: Spelling) -> str:
        parts = (self.source, self.line and f"line {self.line}", self.column and f"column {self.column}")
        place = ", ".join(part for part in parts if part)
        message = spelling(f"{self.cause}\n{self.remedy}" if self.remedy else self.cause)
        return printable_lines(f"{place}: {message}" if place else message)


class NothingToWrite(InputError):
    """A run with no results. It must not pass for a success, nor empty the output of a good one."""

    def __init__(self, output: Path | None) -> None:
        kept = f", so {output} is left as it was" if output and output.exists() else ""
        super().__init__(f"there is nothing to write{kept}", remedy="Check the input, and any filters.")


class NestedTooDeep(InputError):
    """It is found only after the files have been read as one graph, so whoever knows them adds their names."""


class NotFound(InputError):
    """An ID or a class that an indexed graph does not have."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy=remedy)
        self.args = cause, remedy


class MissingExtra(GraphproseError):
    """A feature whose optional dependencies are not installed."""


@contextmanager
def read_from(names: list[str]) -> Iterator[None]:
    """Name the file of an error that has lost it, if there is only one that it can be."""
    try:
        yield
    except NestedTooDeep as error:
        raise InputError(error.cause, names[0] if len(names) == 1 else None, remedy=error.remedy) from None


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Turn a failed import inside the block into the command that installs it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'{feature} needs {error.name}. In a clone of graphprose, run: pip install ".[{extra}]"'
        ) from error
