"""Write docs/commands.md from the commands' own help: make docs"""

from collections.abc import Iterator
from pathlib import Path

import typer.main

from graphprose.cli.app import build_app

PAGE = Path(__file__).with_name("commands.md")
INTRODUCTION = """# Commands

Results go to standard output. Progress, warnings and the closing summary go to standard error. The exit status
is 0 when done, 1 when `check` or `--strict` found faults, 2 for bad input or usage, and 3 when `check` found no fault
but cannot vouch for every text. `make docs` writes this page from `--help`.
"""


def cell(text: str) -> str:
    return " ".join(text.split()).replace("\\[", "[").replace("|", "\\|")


def row(parameter) -> str:
    if parameter.param_type_name == "argument":
        name = parameter.human_readable_name.upper()
    else:
        choices = "|".join(map(str, getattr(parameter.type, "choices", ())))
        value = "" if parameter.is_flag else f" {parameter.metavar or choices or parameter.type.name.upper()}"
        name = ", ".join([*parameter.opts, *parameter.secondary_opts]) + value
    default = getattr(parameter.default, "value", parameter.default)
    shown = "" if default is None or isinstance(default, bool) or default in ([], ()) else f" Default: `{default}`."
    return f"| `{cell(name)}` | {cell(parameter.help or '')}{shown} |"


def sections(name: str, command) -> Iterator[str]:
    if subcommands := getattr(command, "commands", None):
        for word in sorted(subcommands):
            yield from sections(f"{name} {word}", subcommands[word])
        return
    parts = [part.strip().replace("\\[", "[") for part in command.help.replace("\b", "").split("\n\n")]
    text = [f"```sh\n{part}\n```" if part.startswith("graphprose ") else part for part in parts]
    rows = [row(parameter) for parameter in command.params if not getattr(parameter, "hidden", False)]
    yield (
        "\n\n".join([f"## `{name}`", *text, "\n".join(["| Argument or option | Meaning |", "|---|---|", *rows])]) + "\n"
    )


def page() -> str:
    return "\n".join([INTRODUCTION, *sections("graphprose", typer.main.get_command(build_app()))])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
