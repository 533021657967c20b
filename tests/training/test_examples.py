"""What the trainer makes of people's texts."""

import random

import pytest

pytest.importorskip("accelerate")

from graphprose.grammar import GrammarEngine
from graphprose.readers.entry import Entry
from graphprose.training.batches import batches
from graphprose.training.pairs import read_corpus
from graphprose.training.recipes import read_recipe
from graphprose.training.references import faithful, most_typical

pytestmark = pytest.mark.model


@pytest.mark.parametrize("seed", range(5))
def test_an_epoch_has_each_example_once_in_batches_that_fit(seed):
    chance = random.Random(seed)
    sizes = [(chance.randint(3, 90), chance.randint(3, 60)) for _ in range(3000)]
    seen, real, padded = [], 0, 0
    for batch in batches(sizes, 600, seed):
        room = len(batch) * (max(sizes[at][0] for at in batch) + max(sizes[at][1] for at in batch))
        assert room <= 600
        seen, real, padded = [*seen, *batch], real + sum(sum(sizes[at]) for at in batch), padded + room
        if len(seen) >= len(sizes):
            break

    assert sorted(seen) == list(range(len(sizes)))
    assert real / padded > 0.9


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Jiri Novak was born in the city of Brno on 1950-05-03", ["Jiří Novák was born in Brno on 3 May 1950."]),
        ("Jiří Novák is from Brno, where he was born on 3 May 1950.", None),
        ("Jiří Novák was born in Brno.", []),
        ("Jiří Novák, a singer, was born in Brno on 3 May 1950.", []),
    ],
)
def test_references_are_mended_or_dropped(text, kept):
    entry = Entry("1", (("Jiří_Novák", "birthPlace", "Brno"), ("Jiří_Novák", "birthDate", "1950-05-03")))

    assert faithful([text], GrammarEngine().sentence_draft(entry.description())) == ([text] if kept is None else kept)


def test_the_odd_reference_is_left_out():
    texts = ["Oslo saw the birth of Bo.", "Bo was born in Oslo.", "Bo was born in Oslo itself."]

    assert sorted(most_typical(texts, texts, 2)) == sorted(texts[1:])


def test_unchanged_drafts_join_the_sample_as_their_own_targets(tmp_path):
    record = '{"triples": [["Bo", "birthPlace", "%s"]], "text": "Bo was born in %s."}\n'
    (tmp_path / "texts.jsonl").write_text("".join(record % (city, city) for city in ("Oslo", "Rome")))
    (tmp_path / "drafts.txt").write_text("Its rail is 0.\n\nShe has 3 spawns.\n")
    data = 'train = ["texts.jsonl"]\ndev = ["texts.jsonl"]\ntrain_size = 1\nunchanged = ["drafts.txt"]'
    (tmp_path / "run.toml").write_text(f'output = "out"\n[model]\nbase = "t5"\n[data]\n{data}\n[run]\nsteps = 1')

    pairs = read_corpus(read_recipe(tmp_path / "run.toml")).train

    assert [(pair.source, pair.target) for pair in pairs[1:]] == [
        ("Its rail is 0.", "Its rail is 0."),
        ("(she) She has 3 spawns.", "She has 3 spawns."),
    ]
