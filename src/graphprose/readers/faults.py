"""What happens to a bad statement: an error, or with `--skip-bad` a count."""

from msgspec import Struct, field

from graphprose.errors import InputError

_EXAMPLES = 5


class Faults(Struct):
    skip: bool = False
    count: int = 0
    examples: list[InputError] = field(default_factory=list)
    """The first few that were skipped."""

    def report(self, error: InputError) -> None:
        if not self.skip:
            raise error
        self.count += 1
        if len(self.examples) < _EXAMPLES:
            self.examples.append(error)
