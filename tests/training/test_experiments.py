"""The papers' configs are sound, and the pages show their results."""

import json
from collections import defaultdict

import pytest

pytest.importorskip("accelerate")

import msgspec
import torch

import graphprose
from experiments.data.catalogue import catalogue
from experiments.results import Result, read_results
from experiments.studies import PAPERS, ROOT
from experiments.systems import CONFIGS, datasets_of
from experiments.tables import lay, nmv_ls, pasricha
from experiments.tables.pages import current_pages
from graphprose.neural.networks.network import Network
from graphprose.neural.networks.vocabulary import TokenVocabulary
from graphprose.training.recipes import read_recipe

pytestmark = pytest.mark.model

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
    for page, text in current_pages().items():
        assert page.read_text(encoding="utf-8") == text, "run: python -m experiments.tables"


@pytest.mark.parametrize("profile", [None, "cpu"])
def test_every_input_can_be_fetched_or_is_made_by_a_run(profile):
    fetched = [f"dataset:{name}/{file.path}" for name, each in catalogue().items() for file in each.files]
    for file in CONFIGS.values():
        inputs = read_recipe(file, profile).config.inputs
        assert [each for each in inputs if not (each in fetched or each.startswith("../runs/"))] == []


def test_only_a_profile_uses_stand_ins():
    def needed(profile):
        return {name for system in CONFIGS for name in datasets_of(system, profile)}

    assert needed(None) - needed("cpu") == {"glove-300d", "dbpedia-2016", "trex", "nmv-ls-english"}
    assert needed("cpu") - needed(None) == {"glove", "dbpedia", "sentences"}


def test_the_data_ablation_has_equal_steps():
    configs = [read_recipe(file, "cpu").config for name, file in CONFIGS.items() if name.endswith("-percent")]

    assert sorted(each.data.train_share for each in configs) == [0.01, 0.1, 0.5]
    assert all(each.run == configs[0].run for each in configs)


def test_the_main_runs_of_bart_have_equal_settings_and_outlast_the_ablation():
    labels, restricted, surface, half = (
        read_recipe(CONFIGS[f"lay/bart-{name}"], "cpu").config.run
        for name in ("labels", "labels-restricted", "surface", "labels-50-percent")
    )

    assert labels == restricted == surface
    assert labels.steps > half.steps


@pytest.fixture
def verdicts(monkeypatch):
    """A paper's verdicts by claim, had these been its results."""

    def verdicts(paper, results):
        found = {name: Result(system=name, hardware="", commit="", **fields) for name, fields in results.items()}
        monkeypatch.setattr(paper, "read_results", lambda folder: found if folder.name in PAPERS else {})
        paper.tables()
        return {claim.text: claim.verdict for claim in paper.claims()}

    return verdicts


def scored(bleu):
    """A result whose every score is this."""
    return {"scores": defaultdict(lambda: bleu)}


@pytest.mark.parametrize(
    ("gains", "verdict"),
    [
        ([], "Not run"),
        ([2, 2], "Not run in full"),
        ([2, 2.5, 3], "Holds"),
        ([0.1, 0.2, 3], "Not shown"),
        ([-2, -2.5, -3], "Does not hold"),
    ],
)
def test_embeddings_help_only_if_three_seeds_agree(verdicts, gains, verdict):
    results = {
        f"{system}-seed-{seed}": scored(50 + seed + gain * (system == "lstm-kge"))
        for seed, gain in enumerate(gains, 1)
        for system in ("lstm", "lstm-glove", "lstm-kge")
    }
    assert verdicts(pasricha, results)["Graph embeddings raise BLEU on seen categories"] == verdict


def test_a_claim_of_lay_needs_both_systems_and_a_clear_gap(verdicts):
    results = {
        "bart-labels-restricted": scored(3.5),
        "bart-labels-50-percent": scored(15),
        "bart-labels-10-percent": scored(12),
        "pipeline": scored(3),
        "baseline-labels": scored(5),
    }
    found = verdicts(lay, results)

    assert found["More data helps: 50% over 10%"] == "Holds"
    assert found["More data helps: 10% over 1%"] == "Not run"
    assert found["Labels beat IDs, when both have the same vocabulary"] == "Too close"
    assert found["The pipeline from IDs beats the baseline on labels"] == "Does not hold"


def test_each_language_of_nmv_ls_has_its_own_verdict(verdicts):
    found = verdicts(
        nmv_ls, {"gru-en": scored(90), "gru-107-en": scored(95), "gru-de": scored(90), "t5-french": scored(9)}
    )

    assert found["Question 1: longer rules are harder for a GRU, in English"] == "Holds"
    assert found["Question 1: longer rules are harder for a GRU, in German"] == "Not run"
    assert found["Its future work: T5 words rules in German, French and Spanish"] == "Not run in full"
