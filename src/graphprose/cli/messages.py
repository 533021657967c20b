"""The one way from a command to standard error."""

import sys

from graphprose.printable import one_line


def tell(*lines: str) -> None:
    """Messages quote the input, so each line loses the codes that a terminal would obey."""
    sys.stderr.write("".join(f"{one_line(line)}\n" for line in lines))
