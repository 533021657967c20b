"""The part of the guard that needs no model: a text must keep the values, units, tenses and pronouns of the plan."""

import pytest

from graphprose.facts import Absent, Description, Entity, Fact, Literal, Qualifier, Role, Time
from graphprose.grammar import GrammarEngine
from graphprose.neural.inspection import Inspector

GRAMMAR = GrammarEngine()
UNTIL_2001 = Qualifier(Entity("end time"), Time("2001", 2001, precision=9), Role.END)
POSSIBLY = Qualifier(Entity("sourcing circumstances"), Entity("possibly"), Role.HEDGE)


def draft(subject, *facts):
    """Each fact is a predicate, an object and any qualifiers."""
    stated = [
        Fact(Entity(subject), Entity(predicate), Entity(value) if isinstance(value, str) else value, None, tuple(rest))
        for predicate, value, *rest in facts
    ]
    [piece] = GRAMMAR.pieces(Description("1", stated), 99)
    return piece


PLAYER = draft("Bo Lind", ("birthPlace", "Oslo"), ("employer", "Ajax"))
WOMAN = draft("Bo Lind", ("gender", "female"), ("occupation", "pilot"), ("deathPlace", "Oslo"))
FILM = draft("Dune", ("director", "Al Moss"))
OWNED = draft("Acme", ("owner", "Al Moss"))
TOWER = draft("Tor", ("height", "30 metres"))
BARE = draft("Tor", ("salary", "30"))
CZECH = draft("Antonín Dvořák", ("birthPlace", "Nelahozeves"))
DIVORCED = draft("Bo Lind", ("spouse", "Al Moss", UNTIL_2001))
HEDGED = draft("Bo Lind", ("birthPlace", "Oslo", POSSIBLY))
CHILDLESS = draft("Bo Lind", ("child", Absent()))
VERSION = draft("Acme", ("version", "3"))
SITE = draft("Acme", ("website", "https://acme.example/a/"))
TALK = draft("Bo Lind", ("talk", Entity("t1", "Waves (Panel)")))
QUOTED = draft("Acme", ("motto", Literal("we never lie to anyone")))
SONG = draft("Ebb", ("rdf:type", "music"), ("creator", "Al Moss"))
RACE = draft("Elm Trophy", ("reserveDriver", "Sam Hale"))


@pytest.mark.parametrize(
    ("piece", "text"),
    [
        (PLAYER, "Born in Oslo, Bo Lind works for Ajax."),
        (PLAYER, "Bo Lind, whose birthplace is Oslo, is employed by Ajax."),
        (WOMAN, "Bo Lind, who was female, was a pilot, and she died in Oslo."),
        (FILM, "Al Moss directed Dune."),
        (FILM, "Al Moss is the director of Dune."),
        (OWNED, "Al Moss owns Acme."),
        (TOWER, "Tor is 30 m high."),
        (RACE, "Sam Hale is the reserve driver in Elm Trophy."),
    ],
)
def test_a_true_rewording_passes(piece, text):
    assert Inspector(piece).inspect(text).faults == []


@pytest.mark.parametrize(
    ("piece", "text", "reason"),
    [
        (PLAYER, "Bo Lind was born in Oslo.", "'Ajax': its value is not in the text"),
        (PLAYER, "Bo Lind was born in Oslo in 1990 and works for Ajax.", "no fact supports '1990'"),
        (PLAYER, "Bo Lind was born in Oslo. He works for Ajax.", "'he'"),
        (PLAYER, "Bo Lind was born in Oslo and worked for Ajax.", "it changes the tense of 'Ajax'"),
        (PLAYER, "Bo Lind was born in Oslo and will work for Ajax.", "it changes the tense of 'Ajax'"),
        (PLAYER, "Bo Lind was born in Oslo and used to work for Ajax.", "it changes the tense of 'Ajax'"),
        (PLAYER, "Bo Lind was born in Oslo, lives in Oslo and works for Ajax.", "it repeats 'Oslo'"),
        (PLAYER, "Bo Lind was born in Oslo and works for Ajax and", "it does not end a sentence"),
        (WOMAN, "Bo Lind was a female pilot. He died in Oslo.", "'he'"),
        (WOMAN, "Bo Lind was female and died in Oslo. She is a pilot.", "it changes the tense of 'pilot'"),
        (OWNED, "Acme was owned by Al Moss.", "it changes the tense of 'Al Moss'"),
        (BARE, "Tor has a salary of 30 pounds.", "pounds"),
        (BARE, "Tor has a salary of $30.", "$"),
        (TOWER, "Tor is 30 feet high.", "30"),
        (CZECH, "Antonin Dvorak was born in Nelahozeves.", "its subject is not named"),
        (QUOTED, "Acme's motto is that we never lie to anyone.", "it changes the quotation"),
        (VERSION, "Acme has 3 versions.", "it makes a count of '3'"),
        (SITE, "Acme's website is https://acme.example/a.", "https://acme.example/a/"),
        (TALK, "Bo Lind's talk is Waves.", "Waves (Panel)"),
        (SONG, "Ebb is a music by Al Moss.", "it puts an article before 'music'"),
        (RACE, "Elm Trophy was won by Sam Hale.", "it does not keep the words 'reserve driver"),
    ],
)
def test_a_less_true_one_is_refused(piece, text, reason):
    assert reason.casefold() in "; ".join(Inspector(piece).inspect(text).faults).casefold()


@pytest.mark.parametrize(
    ("piece", "text"),
    [
        (DIVORCED, "Bo Lind married Al Moss in 2001."),
        (HEDGED, "Bo Lind was born in Oslo, possibly."),
        (CHILDLESS, "Bo Lind has not one child."),
    ],
)
def test_a_qualified_or_denied_fact_keeps_its_sentence(piece, text):
    assert piece.is_fixed
    assert Inspector(piece).inspect(piece.text).faults == []
    assert Inspector(piece).inspect(text).faults[0] == f"it must keep this sentence as it is: {piece.text}"


@pytest.mark.parametrize("date", ["February 1st, 1851", "the 1st of February 1851", "1 February 1851"])
def test_typed_dates_and_numbers_keep_the_drafts_style(date):
    rooms = Literal("12040", "http://www.w3.org/2001/XMLSchema#integer")
    piece = draft("Tor", ("opened", Time("1851-02-01", 1851, 2, 1)), ("numberOfRooms", rooms))

    styled = Inspector(piece).in_house_style(f"Tor has 12040 rooms and opened on {date}.")

    assert styled == "Tor has 12,040 rooms and opened on 1 February 1851."


def test_one_of_a_list_is_not_the_whole_list():
    inspector = Inspector(draft("Zorvatin", ("sideEffect", "nausea")))

    assert "it makes one thing of the effects" in inspector.inspect("Nausea is the effects of Zorvatin.").faults
