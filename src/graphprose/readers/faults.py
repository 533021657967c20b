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
    rows: dict[tuple[str, str], list[int]] = field(default_factory=dict)
    """For a table and a cause: the place of its warning, how many rows it is about, and the first few of them."""

    def report(self, error: InputError) -> None:
        if not self.skip:
            raise error
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(error)

    def add(self, other: "Faults") -> None:
        self.count += other.count
        self.examples += other.examples[: _EXAMPLES - len(self.examples)]

    def warn_of_row(self, table: str, line: int, cause: str) -> None:
        """All rows of a table that share a cause share a warning."""
        found = self.rows.setdefault((table, cause), [len(self.warnings), 0])
        found[1] += 1
        found += [line] * (found[1] <= _EXAMPLES)
        at, count, *lines = found
        more = f" and {count - len(lines):,} more" if count > len(lines) else ""
        self.warnings[at : at + 1] = [f"{table}, row{'s' * (count > 1)} {', '.join(map(str, lines))}{more}: {cause}"]

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)
