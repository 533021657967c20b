"""The NMV-LS wording, which exists for that paper's experiments."""

import gzip
import re
from itertools import islice

import pytest

from graphprose.linkspec.corpus.pairs import link_spec_pairs
from graphprose.linkspec.corpus.silver import silver_text


@pytest.mark.parametrize(("lang", "file"), [("en", "limes-silver/dev.txt"), ("de", "de/dev.txt.gz")])
def test_it_is_the_papers_wording_to_the_letter(shared, lang, file):
    with (gzip.open if file.endswith(".gz") else open)(shared / "data/nmv-ls" / file, "rt", encoding="utf-8") as lines:
        pairs = [line.strip().split("\t") for line in islice(lines, 1, 500)]
    assert [silver_text(spec, lang) for spec, _ in pairs] == [text for _, text in pairs]


def test_dev_and_test_have_shapes_and_names_that_train_lacks():
    examples = list(link_spec_pairs(500, wording="nmv-ls"))
    train, others = ([each for each in examples if (each.split == "train") is wanted] for wanted in (True, False))

    assert {each.shape for each in train}.isdisjoint(each.shape for each in others)
    assert not any(name in each.spec for each in others for name in (".name", ".title", ".label"))


def test_explain_does_not_offer_it(run):
    assert run("explain", "jaro(x.a,y.a)|0.9", "--wording", "nmv-ls").returncode == 2
    assert "will be generated" in run("corpus", "link-specs", "--count", 1, "--wording", "nmv-ls").stdout


def template(spec):
    letters = {}
    return re.sub(
        r"\w+\(x\.(\w+),y\.(\w+)\)",
        lambda found: " ".join(str(letters.setdefault(name, len(letters))) for name in found.groups()),
        re.sub(r"\|[\d.]+", "", spec),
    )


def test_train_has_the_templates_of_the_papers_data(shared):
    with gzip.open(shared / "data/nmv-ls/de/train.txt.gz", "rt", encoding="utf-8") as lines:
        theirs = {template(line.split("\t")[0]) for line in islice(lines, 1, 5000)}
    assert {template(each.spec) for each in link_spec_pairs(1000, wording="nmv-ls", split="train")} == theirs
