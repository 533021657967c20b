"""Train and score every system that has no result yet. A stopped run goes on from its checkpoint.

python -m experiments.run --smoke
python -m experiments.run --profile cpu
python -m experiments.run pasricha/lstm-kge 'pasricha/transformer*'
"""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

import graphprose
from experiments.engines import score_engines
from experiments.results import SUFFIX, Result, commit, hardware, is_finished
from experiments.studies import RUNS, is_smoke, study
from experiments.systems import CONFIGS, ENGINES, add_choice, chosen, datasets_of, part_configs, require
from graphprose.training.history import HISTORY, History
from graphprose.training.recipes import read_recipe

# Where, beside the configs, the results of a profile are kept in the repository.
PUBLISHED_PROFILES = {"cpu": ".", "gpu": "gpu"}
OVERFIT_PAIRS, OVERFIT_BLEU = 100, 85


def run_system(system: str, profile: str | None) -> None:
    """Do nothing if it has a result, or if another process is at work on it."""
    config = CONFIGS[system]
    paper, recipe = study(config.parent.name), read_recipe(config, profile)
    folder = recipe.path(recipe.config.output)
    results = config.parent / PUBLISHED_PROFILES[profile] if profile in PUBLISHED_PROFILES else folder.parent
    for each in (folder.parent, results):
        each.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(f"{folder}.lock").acquire(blocking=False)
    except Timeout:
        print(f"skipping {system}: another process is running it", file=sys.stderr)
        return
    with lock:
        if is_finished(system, file := results / f"{config.stem}{SUFFIX}"):
            return
        require(datasets_of(system, profile))
        version = commit()
        parts = part_configs(config, profile)
        with FileLock(RUNS / f"{config.parent.name}.lock"):
            for each in (*parts, config):
                paper.prepare(read_recipe(each, profile))
        # Weights are not committed, so a part that has a result may have to be trained again.
        for part in parts:
            trained(part, profile)
        overfit = overfit_bleu(config, profile) if paper.must_overfit(config.stem) and not is_smoke(recipe) else None
        history = trained(config, profile)
        result = Result(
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
        )
        result.write(file)
        print(f"{system}: BLEU {result.scores['bleu']:.1f} on test, in {os.path.relpath(file)}")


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
    add_choice(parser)
    arguments = parser.parse_args()
    try:
        for system in chosen(arguments):
            score_engines() if system == ENGINES else run_system(system, arguments.profile)
    except graphprose.GraphproseError as error:
        parser.exit(2, f"{error}\n")


if __name__ == "__main__":
    main()
