"""The built-in senses, the terms that mean them, and the English frames for them agree with each other."""

import tomllib
from collections import Counter

from graphprose.facts.identifiers import bare
from graphprose.grammar.lexicon import built_in_tables
from graphprose.grammar.paths import alternatives
from graphprose.grammar.senses import FOLDER, sense_entries, sense_named
from graphprose.lang import language
from graphprose.lang.en.lexicon import FRAMES
from graphprose.lang.notation import Forms, Hole, parse_sentence
from graphprose.meaning.composition import LEAD


def senses_in_use():
    tables = built_in_tables()
    entries = [entry for _, entry in tables.meanings.entries() + tables.patterns.entries()]
    entries += [route.meanings() for routes in tables.routes.values() for route in routes]
    return [each.sense for entry in entries for each in entry]


def test_every_entry_parses():
    built_in_tables().check()
    assert built_in_tables().meanings.named("birth place")[-1].sense.id == "birthPlace"


def test_every_sense_has_one_english_frame_and_a_term_that_means_it():
    assert FRAMES.keys() == sense_entries().keys()
    assert sense_entries().keys() - {sense.id for sense in senses_in_use()} == {LEAD.id}


def test_a_frame_takes_the_object_that_its_sense_gives():
    english = language("en").realiser()
    for sense in {*senses_in_use(), *map(sense_named, sense_entries())}:
        entry = FRAMES[sense.id]
        guess = english.learn(sense.id, Forms(entry) if isinstance(entry, str) else Forms(**entry))
        if sense.parameters:
            holes = [
                (hole, part.required) for part in parse_sentence(entry) for hole in part.pieces if type(hole) is Hole
            ]
            roles = {(hole.role, required, hole.slot.sort) for hole, required in holes if hole.role != "s"}
            assert roles == {(role, required, takes.sort) for role, required, takes in sense.parameters}, sense.id
        else:
            assert (guess.sort, guess.classifies) == (sense.sort, sense.classifies), sense.id


def test_no_term_hides_another():
    keys = Counter()
    for path in FOLDER.glob("*.toml"):
        if path.name != "wikidata.toml":
            rows = tomllib.loads(path.read_text(encoding="utf-8")).get("means", {})
            keys.update(key if ":" in key or "/" in key else bare(key) for row in rows for key in alternatives(row))
    assert [key for key, count in keys.items() if count > 1] == []


def test_no_sense_or_frame_is_given_twice():
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in (FOLDER / "senses").rglob("*.toml")]
    assert sum(len(topic) for table in tables for topic in table.values()) == len(sense_entries())
    files = (language("en").folder / "lexicon").rglob("*.toml")
    assert sum(len(tomllib.loads(path.read_text(encoding="utf-8")).get("frames", {})) for path in files) == len(FRAMES)


def test_a_new_predicate_is_one_line(say, tmp_path):
    (tmp_path / "own.toml").write_text('[means]\nhatchedAt = "birthPlace: thing -> place"', encoding="utf-8")
    assert say(":Kiki :hatchedAt :Oslo ; dbo:birthYear 2019 ; a dbo:Bird .", lexicons=tmp_path / "own.toml").startswith(
        "Kiki is a bird born in Oslo"
    )
