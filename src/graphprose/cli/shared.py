"""The command's flags for `graphprose.Options`. A command takes them all at once, so it cannot forget a new one."""

import inspect
from collections.abc import Callable
from enum import Enum
from functools import wraps
from typing import Annotated, Any

import typer

from graphprose.cli import options

Command = Callable[..., None]


def _repeated(flag: str, metavar: str, help: str) -> Any:
    return Annotated[list[str] | None, typer.Option(flag, metavar=metavar, help=help)]


_MAX_CHARS = typer.Option(min=1, metavar="N", help="Split a longer paragraph into chunks that name their subject.")
_INCOMING = "Give each subject up to 20 of the facts that point at it."
_TOGETHER = "Write one passage for the whole input, of up to 1,000 facts."
_STAGED = typer.Option("--staged/--in-memory", help="Where to group a graph.", show_default="on disk if it is large")

# By its name in Python: the flag, and its default.
_FLAGS: dict[str, tuple[Any, Any]] = {
    "format": (options.FromOption, None),
    "entities": (_repeated("--entity", "IRI", "Describe only this, with the facts that point at it."), None),
    "graphs": (_repeated("--graph", "IRI", "Say only this named graph."), None),
    "types": (_repeated("--type", "CLASS", "Say only the subjects of this class or of a subclass."), None),
    "incoming": (Annotated[bool, typer.Option("--incoming", help=_INCOMING)], False),
    "together": (Annotated[bool, typer.Option("--together", help=_TOGETHER)], False),
    "include": (_repeated("--include", "PREDICATE", "Say only this predicate."), None),
    "exclude": (_repeated("--exclude", "PREDICATE", "Keep this predicate's values out of all output."), None),
    "labels": (options.LabelsOption, None),
    "schemas": (options.SchemaOption, None),
    "contexts": (options.ContextOption, None),
    "id_columns": (_repeated("--id", "COLUMN", "The key of a table with a row for each thing."), None),
    "name_columns": (_repeated("--name", "COLUMN", "The column that names the rows of such a table."), None),
    "skip_bad": (options.SkipBadOption, False),
    "lexicons": (options.LexiconOption, None),
    "max_facts": (options.MaxFactsOption, None),
    "max_chars": (Annotated[int | None, _MAX_CHARS], None),
    "say_all": (options.AllOption, False),
    "lang": (options.LangOption, "en"),
    "as_of": (options.AsOfOption, None),
    "engine": (options.EngineOption, None),
    "model": (options.ModelOption, None),
    "llm_url": (options.LlmUrlOption, None),
    "llm_requests": (options.LlmRequestsOption, None),
    "beam": (options.BeamOption, None),
    "guard": (options.NoGuardOption, False),
    "offline": (options.OfflineOption, False),
    "jobs": (options.JobsOption, None),
    "staged": (Annotated[bool | None, _STAGED], None),
}
ENGINE_OPTIONS = ("engine", "model", "llm_url", "llm_requests", "beam", "guard")
# A command's own `format` is that of its output.
_PARAMETERS = {name: name for name in _FLAGS} | {"format": "source_format", "guard": "no_guard"}


def with_options(*, without: tuple[str, ...] = (), only: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Put the flags in place of a command's parameter `shared`, which then receives them as Python's options."""
    names = [name for name in only or _FLAGS if name not in without]
    flags = [
        inspect.Parameter(
            _PARAMETERS[name], inspect.Parameter.KEYWORD_ONLY, annotation=_FLAGS[name][0], default=_FLAGS[name][1]
        )
        for name in names
    ]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_flags(**given: Any) -> None:
            shared = {name: _value(name, given.pop(_PARAMETERS[name])) for name in names}
            command(**given, shared=shared)

        own = inspect.signature(command).parameters.values()
        parameters = [each for parameter in own for each in (flags if parameter.name == "shared" else [parameter])]
        with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return with_flags

    return decorate


def _value(name: str, given: Any) -> Any:
    return not given if name == "guard" else given.value if isinstance(given, Enum) else given
