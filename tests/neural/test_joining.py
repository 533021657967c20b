"""Pieces read as one paragraph, and their spans follow them into it."""

import pytest
from msgspec.structs import replace

from graphprose.facts import Said
from graphprose.grammar import GrammarEngine
from graphprose.neural.joining import Part, joined
from graphprose.readers.entry import Entry

FACTS = [("type", "Castle"), ("location", "Oslo"), ("owner", "Al_Moss"), ("architect", "Bo_Lind"), ("floorCount", "4")]
TOR = Entry("1", tuple(("Tor", *fact) for fact in [*FACTS, ("motto", "Stand"), ("tenant", "Acme")])).description()


def reworded(piece, text):
    words = [piece.text[slice(*said.span)] for said in piece.facts]
    facts = [Said(s.fact, (text.index(w), text.index(w) + len(w))) for s, w in zip(piece.facts, words, strict=True)]
    return Part(piece, replace(piece.plain(), text=text, engine="neural", facts=facts))


@pytest.fixture
def plan():
    grammar = GrammarEngine()
    return grammar.describe(TOR), grammar.pieces(TOR, 1)


def test_pieces_left_as_they_are_give_the_grammars_paragraph(plan):
    whole, pieces = plan

    paragraph = joined(whole, [reworded(piece, piece.text) for piece in pieces])

    assert " ".join(piece.text for piece in pieces) != whole.text
    assert paragraph.text == whole.text
    assert set(paragraph.facts) == set(whole.facts)


def test_a_name_stays_after_a_sentence_about_something_else(plan):
    whole, (first, second, *rest) = plan
    turned = reworded(first, f"{first.text} Oslo is where that is.")

    paragraph = joined(whole, [turned, *(Part(piece, piece) for piece in (second, *rest))])

    assert paragraph.text.startswith(f"{turned.written.text} {second.text}")
    assert paragraph.engine == "mixed"
