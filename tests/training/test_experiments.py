"""The papers' configs are sound, and docs/papers.md shows their results."""

import json

import pytest

pytest.importorskip("accelerate")

import msgspec
import torch

import graphprose
from experiments.results import read_results
from experiments.studies import PAPERS, ROOT
from experiments.tables.page import PAGE, current_page
from graphprose.neural.networks.network import Network
from graphprose.neural.networks.vocabulary import TokenVocabulary
from graphprose.training.recipes import read_recipe

pytestmark = pytest.mark.model

CONFIGS = {f"{paper}/{file.stem}": file for paper in PAPERS for file in sorted((ROOT / paper).glob("*.toml"))}
ARCHITECTURES = ["pasricha/lstm-delex", "pasricha/transformer", "lay/baseline-ids"] + [
    f"nmv-ls/{kind}-en" for kind in ("gru", "lstm", "bilstm", "transformer")
]
ROW = {"triples": [["Bo", "home", "Oslo"]], "ids": ["Q1", "P2"], "source": "a", "target": "b", "text": "Bo is in Oslo."}


@pytest.mark.parametrize("profile", [None, "cpu"])
@pytest.mark.parametrize("name", CONFIGS)
def test_every_config_builds(name, profile):
    model = read_recipe(CONFIGS[name], profile).config.model

    assert all(CONFIGS[name].with_stem(part.rpartition("/")[2]).exists() for part in model.parts)
    if model.network:
        words = TokenVocabulary.of([["a"]], 1)
        with torch.device("meta"):
            assert sum(value.numel() for value in Network(model.network, words, words).parameters()) > 100_000


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_each_network_takes_a_step_at_its_papers_size(name, tmp_path):
    (tmp_path / "rows.jsonl").write_text(json.dumps(ROW))
    rows = [str(tmp_path / "rows.jsonl")]
    data = {"unset": ["leave_out", "train_share"], "train": rows, "dev": rows}

    trained = graphprose.train(CONFIGS[name], output=tmp_path / "model", changes={"data": data, "run": {"steps": 1}})

    assert trained.history.steps == 1
    assert 0 < trained.history.losses[0] < 100
    (trained.folder / "model.safetensors").unlink()


def test_pasrichas_systems_differ_only_in_what_the_paper_varies():
    for network in ("lstm", "transformer"):
        configs = [read_recipe(file, "cpu").config for file in (ROOT / "pasricha").glob(f"{network}*.toml")]
        assert len({msgspec.json.encode((each.run, each.model.network, each.model.dropout)) for each in configs}) == 1


def test_the_gpu_profile_keeps_the_papers_networks():
    for name in read_results(ROOT / "nmv-ls" / "gpu"):
        file = CONFIGS[f"nmv-ls/{name}"]
        assert read_recipe(file, "gpu").config.model == read_recipe(file).config.model


def test_each_result_has_its_config_and_the_tables_are_current():
    assert all(f"{paper}/{name}" in CONFIGS for paper in PAPERS for name in read_results(ROOT / paper))
    assert PAGE.read_text(encoding="utf-8") == current_page(), "run: python -m experiments.tables"
