"""`max_chars` holds for long literals."""

import random
import re

import pytest


def test_a_long_literal_is_split_between_its_sentences(paragraphs):
    note = "The mill stood by the river. It ground corn for the valley. A flood took it away."
    chunks = paragraphs(f':Mill :note "{note}" .', max_chars=60)
    assert [chunk.text for chunk in chunks][1:] == ['Mill: "It ground corn for the valley. A flood took it away."']
    [said] = chunks[0].facts
    assert chunks[0].text[slice(*said.span)] == "The mill stood by the river."
    assert not any(chunk.facts or chunk.skipped for chunk in chunks[1:])


@pytest.mark.parametrize("seed", range(40))
def test_every_chunk_fits_and_no_word_is_lost(paragraphs, seed):
    rng = random.Random(seed)
    words = [f"w{number}x" + rng.choice(["", "", "", ",", "."]) for number in range(rng.randint(40, 300))]
    half, limit = rng.randint(20, len(words) - 20), rng.randint(70, 400)
    notes = f'"{" ".join(words[:half])}", "{" ".join(words[half:])}"'
    chunks = paragraphs(f':Mill :note {notes} ; :colour "red" .', max_chars=limit)
    assert all(len(chunk.text) <= limit and "Mill" in chunk.text and chunk.text.count('"') % 2 == 0 for chunk in chunks)
    said = re.findall(r"w\d+x", " ".join(chunk.text for chunk in chunks))
    assert sorted(said) == sorted(word.rstrip(",.") for word in words)
    assert sum(len(chunk.facts) for chunk in chunks) == 3


def test_a_text_with_no_spaces_is_split_too(paragraphs):
    chunks = paragraphs(f':Mill :note "{"水車は川のそばにあった。" * 30}" .', max_chars=80)
    assert max(len(chunk.text) for chunk in chunks) <= 80
    assert "".join(chunk.text for chunk in chunks).count("水車は川のそばにあった。") == 30
