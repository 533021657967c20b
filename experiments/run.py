"""Train and score every system that has no result yet. A stopped run goes on from its checkpoint.

python -m experiments.run --profile cpu
python -m experiments.run pasricha/lstm-kge 'pasricha/transformer*'
"""

import argparse
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

import graphprose
from experiments.engines import ENGINES, score_engines
from experiments.results import SUFFIX, Result, commit, hardware
from experiments.studies import PAPERS, ROOT, RUNS, study
from graphprose.training.history import HISTORY, History
from graphprose.training.recipes import read_recipe

# Where, beside the configs, the results of a profile are kept in the repository.
PUBLISHED_PROFILES = {"cpu": ".", "gpu": "gpu"}
OVERFIT_PAIRS, OVERFIT_BLEU = 100, 85


def run_system(config: Path, profile: str | None) -> None:
    """Do nothing if it has a result, or if another process is at work on it."""
    paper, recipe = study(config.parent.name), read_recipe(config, profile)
    folder = recipe.path(recipe.config.output)
    results = config.parent / PUBLISHED_PROFILES[profile] if profile in PUBLISHED_PROFILES else folder.parent
    for each in (folder.parent, results):
        each.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(f"{folder}.lock").acquire(blocking=False)
    except Timeout:
        return
    with lock:
        if (results / f"{config.stem}{SUFFIX}").exists():
            return
        version = commit()
        with FileLock(RUNS / f"{config.parent.name}.lock"):
            paper.prepare()
        train_parts(config, profile)
        overfit = overfit_bleu(config, profile) if paper.must_overfit(config.stem) else None
        history = trained(config, profile)
        Result(
            system=config.stem,
            scores={name: round(value, 2) for name, value in paper.score(recipe, folder, results).items()},
            profile=profile,
            steps=history.steps,
            examples=history.examples,
            minutes=round(history.seconds / 60, 1),
            cpu_minutes=round(history.cpu_seconds / 60, 1),
            dev_bleu=round(history.best.score, 2),
            overfit_bleu=overfit,
            notes=history.notes,
            hardware=hardware(),
            commit=version,
        ).write(results / f"{config.stem}{SUFFIX}")


def train_parts(config: Path, profile: str | None) -> None:
    """Weights are not committed, so a system that has a result may have to be trained again for another's sake."""
    for part in read_recipe(config, profile).config.model.parts:
        train_parts(config.with_stem(Path(part).name), profile)
        trained(config.with_stem(Path(part).name), profile)


def trained(config: Path, profile: str | None) -> History:
    """The history of the system's model, which is trained first if need be."""
    recipe = read_recipe(config, profile)
    folder = recipe.path(recipe.config.output)
    with FileLock(f"{folder}.training.lock"):
        if not (folder / HISTORY).exists():
            print(f"training {config.parent.name}/{config.stem}", file=sys.stderr)
            return graphprose.train(config, profile=profile, watch=_report).history
    # A finished model must not stand in for one of another size.
    kept = folder / "profile.toml"
    if read_recipe(config, str(kept) if kept.exists() else None).config != recipe.config:
        raise graphprose.UsageError(f"{folder} was trained under another profile. Move or delete it.")
    return History.read(folder)


def overfit_bleu(config: Path, profile: str | None) -> float:
    """A system that cannot learn a few pairs by heart has a bug, and its scores would mean nothing."""
    changes = {
        "model": {"dropout": 0.0, "word_dropout": 0.0, "min_count": 1},
        "unset": ["sweep"],
        "data": {"overfit": OVERFIT_PAIRS},
        "run": {"unset": ["epochs", "minutes"], "steps": 5000, "evaluate_every": 25, "checkpoint_every": 5000}
        | {"target": OVERFIT_BLEU, "optimiser": "adam", "schedule": "linear", "warmup_steps": 20},
    }
    if read_recipe(config, profile).config.run.optimiser == "sgd":
        changes["run"]["learning_rate"] = 1e-3
    with TemporaryDirectory() as folder:
        bleu = graphprose.train(config, profile=profile, changes=changes, output=folder).history.best.score
    if bleu < OVERFIT_BLEU:
        raise graphprose.GraphproseError(f"{config} reaches only BLEU {bleu:.0f} on {OVERFIT_PAIRS} training pairs")
    return round(bleu, 2)


def _report(history: History, spent: float) -> None:
    if history.evaluations and history.evaluations[-1].step == history.steps:
        print(f"  step {history.steps:,} ({spent:.0%}): dev BLEU {history.evaluations[-1].score:.1f}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "systems", nargs="*", default=[*PAPERS, ENGINES.name], help="a paper, PAPER/NAME with wildcards, or engines"
    )
    parser.add_argument("--profile", help="without one, each system has its paper's size")
    arguments = parser.parse_args()
    configs = {f"{paper}/{file.stem}": file for paper in PAPERS for file in sorted((ROOT / paper).glob("*.toml"))}
    for wanted in arguments.systems:
        if wanted == ENGINES.name:
            score_engines()
            continue
        names = [name for name in configs if fnmatchcase(name, wanted if "/" in wanted else f"{wanted}/*")]
        if not names:
            parser.error(f"there is no system {wanted}")
        for name in names:
            try:
                run_system(configs[name], arguments.profile)
            except graphprose.GraphproseError as error:
                parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
