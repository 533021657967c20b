import pytest

from graphprose import Description, Entity, Fact, InputError, Literal
from graphprose.grammar import GrammarEngine


def descriptions(count):
    for number in range(count):
        subject = Entity(f"http://example.org/{number}", f"Thing {number}")
        yield Description(subject.term, [Fact(subject, Entity("weight"), Literal(str(number)))], subject)


def test_reading_ahead_changes_no_paragraph():
    engine = GrammarEngine()
    assert list(engine.say_reading_ahead(descriptions(700))) == list(engine.say(descriptions(700)))


def test_the_paragraphs_before_a_fault_come_out():
    def faulty():
        yield from descriptions(3)
        raise InputError("cut short", "things.jsonl")

    paragraphs = GrammarEngine().say_reading_ahead(faulty())
    assert [next(paragraphs).id[-1] for _ in range(3)] == ["0", "1", "2"]
    with pytest.raises(InputError):
        next(paragraphs)


def test_without_reading_ahead_a_paragraph_waits_for_nothing():
    source = descriptions(2)
    next(GrammarEngine().say(source))
    assert len(list(source)) == 1
