"""The commands as one application, and its errors as messages."""

import atexit
import gc
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

import graphprose
from graphprose.cli import commands
from graphprose.cli.messages import tell
from graphprose.errors import GraphproseError
from graphprose.overwriting import guarded
from graphprose.spelling import as_flags


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"graphprose {graphprose.__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version and exit.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Turn knowledge graphs into text that people can read and trust."""


def build_app(wanted: str | None = None) -> typer.Typer:
    """Every command, or only the wanted one, which starts sooner."""
    app = typer.Typer(name="graphprose", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_root)
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        command = getattr(import_module(f"{commands.__name__}.{name}"), name)
        if isinstance(command, typer.Typer):
            for subcommand in command.registered_commands:
                subcommand.callback = subcommand.callback and guarded(subcommand.callback)
            app.add_typer(command, name=name)
        else:
            app.command(name)(guarded(command))
    return app


def _loaded_app(wanted: str | None) -> typer.Typer:
    """Modules last as long as the process, so the collector need never look at them."""
    gc.disable()
    try:
        return build_app(wanted)
    finally:
        gc.freeze()
        gc.enable()


def run() -> None:
    # Results are UTF-8 with LF whatever the locale, so that the same input gives the same bytes.
    sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # type: ignore[union-attr]
    # The last search for cycles would only free what the system is about to take back.
    atexit.register(gc.freeze)
    try:
        _loaded_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="graphprose")
    except GraphproseError as error:
        tell(*f"error: {error.message(as_flags)}".split("\n"))
        sys.exit(2)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        tell(f"error: {place}{error.strerror or error}")
        # What is still buffered cannot be written either, and would be reported again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)
