"""What went wrong in reading without stopping it."""

from msgspec import Struct, field

from graphprose.errors import InputError

_EXAMPLES = 5


class Faults(Struct):
    skip: bool = False
    """Whether a bad statement is counted, as with `--skip-bad`, or is an error."""
    count: int = 0
    examples: list[InputError] = field(default_factory=list)
    """The first few that were skipped."""
    warnings: list[str] = field(default_factory=list)

    def report(self, error: InputError) -> None:
        if not self.skip:
            raise error
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(error)

    def add(self, other: "Faults") -> None:
        self.count += other.count
        self.examples += other.examples[: _EXAMPLES - len(self.examples)]

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
