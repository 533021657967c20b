"""Names survive a vocabulary that cannot spell them."""

import random

import pytest

pytest.importorskip("tokenizers")

import tokenizers

from graphprose.neural.standins import Speller


@pytest.fixture(scope="module")
def tokenizer():
    """Like T5's, it normalises, and knows little beyond ASCII."""
    pieces = [("<unk>", 0.0), *((letter, -1.0) for letter in ["▁", "é", *map(chr, range(33, 123))])]
    tokenizer = tokenizers.Tokenizer(tokenizers.models.Unigram(pieces, unk_id=0))
    tokenizer.normalizer = tokenizers.normalizers.NFKC()
    tokenizer.pre_tokenizer, tokenizer.decoder = tokenizers.pre_tokenizers.Metaspace(), tokenizers.decoders.Metaspace()
    return tokenizer


def test_a_latin_name_stays_recognisable(tokenizer):
    text = "Antonín Dvořák visited Łódź and a café."

    assert Speller(tokenizer).stand_ins(text).hide(text) == "Antonin Dvorak visited Lodz and a café."


def test_names_that_differ_only_by_accents_are_kept_apart(tokenizer):
    stand_ins = Speller(tokenizer).stand_ins("Peña met Pena and Pêna.")
    first, _, second, _, third = stand_ins.hide("Peña met Pena and Pêna").split()

    assert stand_ins.restore(f"{third}, {first} and {second} met.") == "Pêna, Peña and Pena met."


@pytest.mark.parametrize("seed", range(20))
def test_any_text_comes_back_exact(tokenizer, seed):
    chance = random.Random(seed)
    words = [
        "東京",
        "Москва",
        "محمد علي",
        "Ås",
        "As",
        "km²",
        "ﬁn",
        "🙂",
        "a\u00a0b",
        "x~y",
        "Zorvan",
        "Ørsted's",
        "(Đà",
    ]
    words += ["Nẵng)", "e\u0301te", "Jean-Nöel", "{z}", "https://a.example/~bo", "and", "Orsted", "O’Hara", "तमिल"]
    text = " ".join(chance.choices(words, k=chance.randint(1, 70))) + "."
    stand_ins = Speller(tokenizer).stand_ins(text)

    assert stand_ins.restore(tokenizer.decode(tokenizer.encode(stand_ins.hide(text)).ids)) == text
