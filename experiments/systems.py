"""Which systems a command line names, and the data sets that they need."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from experiments.data.catalogue import catalogue
from experiments.studies import PAPERS, ROOT, SMOKE, study
from graphprose.errors import InputError, UsageError
from graphprose.training.datasets import data_folder, dataset_name, how_to_get
from graphprose.training.recipes import read_recipe

ENGINES = "engines"
SMOKE_SYSTEMS = ["pasricha/lstm", "lay/baseline-labels", "nmv-ls/lstm-de"]
CONFIGS = {f"{paper}/{file.stem}": file for paper in PAPERS for file in sorted((ROOT / paper).glob("*.toml"))}


def add_choice(parser: ArgumentParser) -> None:
    parser.add_argument("systems", nargs="*", help=f"a paper, PAPER/NAME with wildcards, or {ENGINES}; by default, all")
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--profile", help="cpu, or another; without one, each system has its paper's size")
    size.add_argument("--smoke", dest="profile", action="store_const", const=SMOKE, help="one tiny system a paper")


def chosen(arguments: Namespace) -> list[str]:
    """Keys of `CONFIGS`, and perhaps `ENGINES`."""
    offered = SMOKE_SYSTEMS if arguments.profile == SMOKE else [*CONFIGS, ENGINES]
    names = []
    for wanted in arguments.systems:
        if not (found := [name for name in offered if fnmatchcase(name, wanted) or name.startswith(f"{wanted}/")]):
            raise UsageError(f"there is no system {wanted}. Choose from {', '.join(offered)}.")
        names += found
    return list(dict.fromkeys(names or offered))


def part_configs(config: Path, profile: str | None) -> list[Path]:
    """Those of the systems that this one is built on, each after its own parts."""
    parts = [config.with_stem(Path(part).name) for part in read_recipe(config, profile).config.model.parts]
    return [each for part in parts for each in (*part_configs(part, profile), part)]


def datasets_of(system: str, profile: str | None) -> list[str]:
    if system == ENGINES:
        return [study("pasricha").WEBNLG]
    config, names = CONFIGS[system], []
    for recipe in (read_recipe(each, profile) for each in (*part_configs(config, profile), config)):
        names += [*map(dataset_name, recipe.config.inputs), *study(config.parent.name).datasets(recipe)]
    return [name for name in catalogue() if name in names]


def require(names: Iterable[str]) -> None:
    """Before any training, since a test split is only read after it."""
    for name in names:
        for path in (data_folder() / name / file.path for file in catalogue()[name].files):
            if not path.exists():
                raise InputError(f"there is no file or folder {path}", remedy=how_to_get(name))
