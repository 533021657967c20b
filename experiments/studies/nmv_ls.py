"""NMV-LS: encoder-decoders on silver data, and T5 on a few human examples."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import msgspec
import torch

from experiments.studies import RUNS, is_smoke, to_score
from graphprose.linkspec.corpus.pairs import link_spec_pairs
from graphprose.linkspec.corpus.silver import silver_spec, silver_text
from graphprose.metrics.catalogue import METRICS
from graphprose.neural.writer import Writer
from graphprose.readers.entry import Entry
from graphprose.training.config import Recipe
from graphprose.training.corpora import Pair, read_pairs, sample
from graphprose.training.datasets import DATASET
from graphprose.writers.output import replacing

CORPUS = RUNS / "nmv-ls" / "corpus"
NMV_LS = "nmv-ls"
HUMAN_TESTS = {"limes": "limes-annotated", "infix": "limes-manipulated", "silk": "silk-human-annotated"}
# The paper's English set has 107,424 pairs, of which 70% are for training.
SIZES = {"train.en.txt": 75_197, "few-shot.en.txt": 10_000, "few-shot-100.en.txt": 100}
NAMES = ("bleu", "bleu-nltk", "meteor", "chrf", "ter")
QUICK = ("bleu", "chrf")
BANNED_RUN = 6
# These search for an alignment, which is slow on long texts that repeat themselves.
SAMPLED = {"ter": 100, "meteor": 500}
LANGUAGES = {"t5-german": "de", "t5-french": "fr", "t5-spanish": "es"}
# Of which 80% are for training.
OWN_PAIRS, OWN_MOST_CONDITIONS = 12_500, 6
# T5's vocabulary lacks these, and training leaves out a text that it cannot spell.
T5_SPELLING = str.maketrans("\N{NO-BREAK SPACE}−íú", " -iu")
UNSEEN_SIZE, T5_UNSEEN_SIZE = 300, 50


def datasets(recipe: Recipe) -> list[str]:
    return [] if recipe.file.stem in LANGUAGES else [NMV_LS]


def prepare(recipe: Recipe) -> None:
    missing = [path for path in map(recipe.path, recipe.config.data.train) if not path.exists()]
    if missing and recipe.file.stem in LANGUAGES:
        _write_own_texts(LANGUAGES[recipe.file.stem])
    elif any(path.parent == CORPUS for path in missing):
        _write_english()


def _write_english() -> None:
    CORPUS.mkdir(parents=True, exist_ok=True)
    examples = link_spec_pairs(max(SIZES.values()) * 5 // 4 + 10, wording="nmv-ls", split="train")
    lines = [f"{example.spec}\t{example.text}\n" for example in examples]
    for name, size in SIZES.items():
        with replacing(CORPUS / name) as draft:
            draft.write_text("".join(lines[:size]), encoding="utf-8")


def _write_own_texts(lang: str) -> None:
    (CORPUS / lang).mkdir(parents=True, exist_ok=True)
    # The training file comes last, since it stands for all three.
    for split in ("test", "dev", "train"):
        examples = link_spec_pairs(OWN_PAIRS, lang=lang, split=split, largest=OWN_MOST_CONDITIONS)
        pairs = [Pair(example.spec, example.text.translate(T5_SPELLING)) for example in examples]
        with replacing(CORPUS / lang / f"{split}.jsonl") as draft:
            draft.write_bytes(msgspec.json.Encoder().encode_lines(pairs))


def must_overfit(system: str) -> bool:
    return False


def score(recipe: Recipe, folder: Path, results: Path) -> dict[str, float]:
    jobs, lang = torch.get_num_threads(), "de" if recipe.file.stem.endswith("-de") else "en"
    if recipe.file.stem in LANGUAGES:
        test = sample(_test_beside_dev(recipe), T5_UNSEEN_SIZE)
        texts = _best(Writer(folder, beam=1, jobs=jobs), test)
        return _scores(test, texts, QUICK) | {"exact": _exact(test, texts)}
    if recipe.config.model.network:
        writer, test = Writer(folder), to_score(recipe, _test_beside_dev(recipe))
        texts = _best(writer, test)
        if is_smoke(recipe):
            return _scores(test, texts, QUICK)
        return _scores(test, texts) | {"exact": _exact(test, texts)} | _unseen(writer, lang, UNSEEN_SIZE)
    scores = {}
    for ban, suffix in ((0, ""), (BANNED_RUN, "_banned")):
        writer = Writer(folder, no_repeat=ban, jobs=jobs)
        for name, place in HUMAN_TESTS.items():
            test = _pairs(recipe, f"{place}/test.txt")
            prefix = "" if name == "limes" else f"{name}_"
            scores |= {prefix + key + suffix: value for key, value in _scores(test, _best(writer, test)).items()}
    writer, test = Writer(folder, beam=1, jobs=jobs), sample(_pairs(recipe, "limes-silver/test.txt"), T5_UNSEEN_SIZE)
    return scores | {"exact": _exact(test, _best(writer, test))} | _unseen(writer, lang, T5_UNSEEN_SIZE)


def _pairs(recipe: Recipe, name: str) -> list[Pair]:
    """Within the config's length limit, as in the paper."""
    return list(read_pairs(recipe, [f"{DATASET}{NMV_LS}/{name}"]))


def _test_beside_dev(recipe: Recipe) -> list[Pair]:
    return list(read_pairs(recipe, [recipe.config.data.dev[0].replace("/dev.", "/test.")]))


def _best(writer: Writer, pairs: Sequence[Pair]) -> list[str]:
    return ["".join(texts[:1]) for texts in writer.write([pair.source for pair in pairs])]


def _scores(pairs: Sequence[Pair], texts: Sequence[str], names: Sequence[str] = NAMES) -> dict[str, float]:
    scores, every = {}, list(range(len(pairs)))
    for name in names:
        chosen = sample(every, SAMPLED.get(name, len(every)))
        metric = METRICS[name].make([Entry(str(at), (), (pairs[at].target,)) for at in chosen])
        scores[name.replace("-", "_")] = metric.score(metric.count([texts[at] for at in chosen]).sum(axis=0))
    return scores


def _exact(pairs: Sequence[Pair], texts: Sequence[str]) -> float:
    return 100 * sum(text.split() == pair.target.split() for pair, text in zip(pairs, texts, strict=True)) / len(pairs)


def _unseen(writer: Writer, lang: str, size: int) -> dict[str, float]:
    scores = {}
    for name, options in (("shapes", {"new_shape": True}), ("names", {"names": "test"})):
        chance = Random(name)
        specs = [silver_spec(chance, **options)[0] for _ in range(size)]
        pairs = [Pair(spec, silver_text(spec, lang)) for spec in specs]
        scores[f"exact_unseen_{name}"] = _exact(pairs, _best(writer, pairs))
    return scores
