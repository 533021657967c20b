"""The part of the guard that needs no model: a text must be as true as the grammar's draft."""

import pytest

from graphprose.facts import Absent, Entity, Fact, Literal, Paragraph, Qualifier, Role, Said, Time
from graphprose.neural.guard import Inspector


def draft(text, *facts):
    """Each fact is a subject, a predicate and its object's words, then perhaps another object and qualifiers."""
    said = []
    for subject, predicate, words, *rest in facts:
        value, *qualifiers = rest or [Entity(words)]
        fact = Fact(Entity(subject), Entity(predicate), value, qualifiers=tuple(qualifiers))
        said.append(Said(fact, (text.index(words), text.index(words) + len(words))))
    return Paragraph("1", text, "grammar", said, [], {})


UNTIL_2001 = Qualifier(Entity("end time"), Time("2001", 2001, precision=9), Role.END)
POSSIBLY = Qualifier(Entity("sourcing circumstances"), Entity("possibly"), Role.HEDGE)
PLAYER = draft(
    "Bo Lind was born in Oslo and plays for Ajax.", ("Bo Lind", "birthPlace", "Oslo"), ("Bo Lind", "club", "Ajax")
)
WOMAN = draft(
    "Bo Lind was born in Oslo. She was a pilot.", ("Bo Lind", "birthPlace", "Oslo"), ("Bo Lind", "job", "pilot")
)
FILM = draft("The director of Dune is Al Moss.", ("Dune", "director", "Al Moss"))
OWNED = draft("The owner of Acme is Al Moss.", ("Acme", "owner", "Al Moss"))
TOWER = draft("Tor has a height of 30 metres.", ("Tor", "height", "30 metres"))
BARE = draft("Tor has a height of 30.", ("Tor", "height", "30"))
CZECH = draft("Antonín Dvořák was born in Nelahozeves.", ("Antonín Dvořák", "birthPlace", "Nelahozeves"))
DIVORCED = draft(
    "Bo Lind was married to Al Moss until 2001. Bo Lind was born in Oslo.",
    ("Bo Lind", "spouse", "Al Moss", Entity("Al Moss"), UNTIL_2001),
    ("Bo Lind", "birthPlace", "Oslo"),
)
HEDGED = draft(
    "Bo Lind was possibly born in Oslo. Bo Lind died in Rome.",
    ("Bo Lind", "birthPlace", "Oslo", Entity("Oslo"), POSSIBLY),
    ("Bo Lind", "deathPlace", "Rome"),
)
VERSION = draft("The version of Acme is 3.", ("Acme", "version", "3"))
SITE = draft("The website of Acme is https://acme.example/a/.", ("Acme", "website", "https://acme.example/a/"))
TALK = draft("Bo Lind gave Waves (Panel).", ("Bo Lind", "talk", "Waves (Panel)", Entity("t1", "Waves (Panel)")))
QUOTED = draft('Acme is described as "a fraud".', ("Acme", "description", "a fraud", Literal("a fraud")))
CHILDLESS = draft(
    "Bo Lind has no children. Bo Lind's home is Oslo.",
    ("Bo Lind", "child", "no children", Absent()),
    ("Bo Lind", "residence", "Oslo"),
)


@pytest.mark.parametrize(
    ("piece", "text"),
    [
        (PLAYER, "Born in Oslo, Bo Lind plays for Ajax."),
        (PLAYER, "Bo Lind, whose birthplace is Oslo, is a player for Ajax."),
        (WOMAN, "Bo Lind was a pilot, and she was born in Oslo."),
        (FILM, "Dune was directed by Al Moss."),
        (FILM, "Al Moss directed Dune."),
        (OWNED, "Acme is owned by Al Moss."),
        (TOWER, "Tor is 30 m high."),
        (DIVORCED, "Born in Oslo, Bo Lind was married to Al Moss until 2001."),
        (HEDGED, "Bo Lind was possibly born in Oslo. Rome is where Bo Lind died."),
        (CHILDLESS, "Bo Lind has no children. Bo Lind lives in Oslo."),
    ],
)
def test_a_true_rewording_passes(piece, text):
    assert Inspector(piece).inspect(text).faults == []


@pytest.mark.parametrize(
    ("piece", "text", "reason"),
    [
        (PLAYER, "Bo Lind was born in Oslo.", "'Ajax': its value is not in the text"),
        (PLAYER, "Bo Lind was born in Oslo in 1990 and plays for Ajax.", "no fact supports '1990'"),
        (PLAYER, "Bo Lind was born in Oslo. He plays for Ajax.", "it adds 'he'"),
        (PLAYER, "Bo Lind was born in Oslo and played for Ajax.", "it changes the tense of 'Ajax'"),
        (PLAYER, "Bo Lind was born in Oslo and does not play for Ajax.", "it adds 'not'"),
        (PLAYER, "Bo Lind was born and died in Oslo and plays for Ajax.", "it adds 'died'"),
        (PLAYER, "Bo Lind was born in Oslo, lives in Oslo and plays for Ajax.", "it repeats 'Oslo'"),
        (PLAYER, "Bo Lind was born in Oslo and plays for Ajax and", "it does not end a sentence"),
        (WOMAN, "Bo Lind was born in Oslo. He was a pilot.", "it adds 'he'"),
        (WOMAN, "Bo Lind was born in Oslo. She is a pilot.", "it changes the tense of 'pilot'"),
        (FILM, "The film Dune was directed by Al Moss.", "it adds 'film'"),
        (OWNED, "Acme was owned by Al Moss.", "it changes the tense of 'Al Moss'"),
        (OWNED, "Al Moss is the former owner of Acme.", "it adds 'former'"),
        (BARE, "Tor is 30 metres high.", "metres"),
        (TOWER, "Tor is 30 feet high.", "30"),
        (CZECH, "Antonin Dvorak was born in Nelahozeves.", "its subject is not named"),
        (DIVORCED, "Bo Lind was born in Oslo and married Al Moss in 2001.", "it drops 'until'"),
        (DIVORCED, "Bo Lind, born in Oslo, was married to Al Moss and lived until 2001.", "qualifies 'Al Moss'"),
        (DIVORCED, "Bo Lind, born in Oslo in 2001, was married to Al Moss until 2001.", "it repeats '2001'"),
        (HEDGED, "Bo Lind was born in Oslo and possibly died in Rome.", "qualifies 'Oslo'"),
        (QUOTED, "Acme is a fraud.", "it changes the quotation"),
        (VERSION, "Acme has 3 versions.", "it makes a count of '3'"),
        (SITE, "Acme's website is https://acme.example/a.", "https://acme.example/a/"),
        (TALK, "Bo Lind gave Waves.", "Waves (Panel)"),
        (CHILDLESS, "Bo Lind has children and no home in Oslo.", "no children"),
    ],
)
def test_a_less_true_one_is_refused(piece, text, reason):
    assert reason.casefold() in "; ".join(Inspector(piece).inspect(text).faults).casefold()


@pytest.mark.parametrize("date", ["February 1st, 1851", "the 1st of February 1851", "1 February 1851"])
def test_typed_dates_and_numbers_keep_the_drafts_style(date):
    piece = draft(
        "Tor opened on 1 February 1851 and has 1,204 rooms.",
        ("Tor", "opened", "1 February 1851", Time("1851-02-01", 1851, 2, 1)),
        ("Tor", "rooms", "1,204", Literal("1204", "http://www.w3.org/2001/XMLSchema#integer")),
    )

    styled = Inspector(piece).in_house_style(f"Tor has 1204 rooms and opened on {date}.")

    assert styled == "Tor has 1,204 rooms and opened on 1 February 1851."


def test_one_of_a_list_is_not_the_whole_list():
    parent = draft("Bo Lind's children include Al Moss.", ("Bo Lind", "child", "Al Moss"))

    assert Inspector(parent).inspect("Al Moss is the children of Bo Lind.").faults
    assert not Inspector(parent).inspect("Al Moss is a child of Bo Lind.").faults
