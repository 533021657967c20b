"""Reading a config, with a profile laid over it, and checking it whole before any work starts."""

import difflib
import re
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, get_args

import msgspec

from graphprose.errors import InputError
from graphprose.readers.source import Source
from graphprose.training.config import Config, Recipe
from graphprose.training.datasets import dataset_name, how_to_get

Table = dict[str, Any]


def read_recipe(file: Path, profile: str | None = None, changes: Table | None = None) -> Recipe:
    """`profile` is a file, or a name in `profiles/` beside the config. `changes` are laid over both."""
    table, overlay = read_table(file), _profile_file(file, profile) if profile else None
    if overlay:
        common = read_table(overlay)
        tables = common.pop("for", {}).items()
        special = [part for names, part in tables if any(fnmatchcase(file.stem, name) for name in names.split())]
        for part in (common, *special):
            table = laid_over(table, part)
    try:
        config = msgspec.convert(laid_over(table, changes or {}), Config)
    except msgspec.ValidationError as error:
        place = f"{file} under {overlay}" if overlay else str(file)
        raise InputError(str(error).replace("`$.", "`"), place, remedy=_remedy(str(error))) from error
    return Recipe(config, file, overlay, changes or {})


def require_files(recipe: Recipe) -> None:
    for written in recipe.config.inputs:
        if not (path := recipe.path(written)).exists():
            name = dataset_name(written)
            remedy = how_to_get(name) if name else "Paths start from the folder that holds the config."
            raise InputError(f"there is no file or folder {path}", str(recipe.file), remedy=remedy)


def input_paths(recipe: Recipe) -> list[Path]:
    """The files and folders that a run reads, beside its config. A base that is a hub name leads nowhere."""
    model = recipe.config.model
    return [recipe.path(written) for written in (*recipe.config.inputs, model.base, model.start_from) if written]


def read_table(file: Path) -> Table:
    try:
        return tomllib.loads(Source.at(file).read_text())
    except tomllib.TOMLDecodeError as error:
        raise InputError(str(error), str(file), remedy="Correct the TOML.") from error


def _profile_file(config: Path, profile: str) -> Path:
    named = config.parent / "profiles" / f"{profile}.toml"
    if not named.is_file() and not Path(profile).is_file():
        raise InputError(f"there is no profile {profile}", str(config), remedy=f"Give a file, or write {named}.")
    return named if named.is_file() else Path(profile)


def laid_over(under: Table, over: Any) -> Table:
    """Tables are merged, other values replaced, and the keys that a table lists in `unset` go back to defaults."""
    if not isinstance(over, dict):
        raise InputError(f"{over!r} is not a table", remedy='In a profile, write [for."NAME".run] and the like.')
    merged = {key: value for key, value in under.items() if key not in over.get("unset", ())}
    for key, value in over.items():
        if isinstance(value, dict):
            merged[key] = laid_over(merged[key] if isinstance(merged.get(key), dict) else {}, value)
        elif key != "unset":
            merged[key] = value
    return merged


def _remedy(message: str) -> str:
    unknown = re.search(r"unknown field `(.*?)`(?: - at `\$\.([\w.]+)`)?", message)
    if not unknown:
        return "docs/training.md lists the keys and their values."
    table: Any = Config
    for name in unknown[2].split(".") if unknown[2] else ():
        kind = next(entry.type for entry in msgspec.structs.fields(table) if entry.name == name)
        table = (*get_args(kind), kind)[0]
    close = difflib.get_close_matches(unknown[1], table.__struct_fields__, 1)
    return f"Did you mean `{close[0]}`?" if close else f"The keys there are: {', '.join(table.__struct_fields__)}."
