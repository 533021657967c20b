"""The `graphprose` command: a thin shell over the library."""

from graphprose.cli.interrupts import interruptible


def main() -> None:
    with interruptible():
        # Loading takes long enough for an interrupt to land in it.
        from graphprose.cli.app import run

        run()
