"""Every language that says facts has words for all that the vocabularies know."""

import re

import pytest

from graphprose.api.languages import fact_languages
from graphprose.facts import Entity
from graphprose.facts.kinds import Gender, Kind
from graphprose.facts.naming import PREFIXES
from graphprose.facts.senses import Sort
from graphprose.facts.tracing import resolve
from graphprose.facts.values import Date, Flag, Name, NoValue, Number, SomeValue
from graphprose.grammar import GrammarEngine
from graphprose.grammar.senses import FOLDER, sense_entries, sense_named
from graphprose.lang import language
from graphprose.lang.tables import read_table
from graphprose.meaning.messages import Account, Fillers, Message, Referent, When
from graphprose.planning.planner import plan

COMPLETE = ["de", "es", "fr"]
LEFT_OVER = re.compile(r"[{}\[\]|*_+~\x00-\x1f]|//|  | [,.]|LABEL")
SUBJECTS = [(None, None), (Kind.PERSON, Gender.FEMALE), (Kind.PERSON, None), (Kind.PLACE, None)]

pytestmark = pytest.mark.parametrize("code", [code for code in fact_languages() if code in COMPLETE])


def listed(section):
    return [entry for path in FOLDER.glob("*.toml") for entry in read_table(path).get(section, {}).values()]


def value_for(sense):
    if sense.sort is Sort.DATE:
        return Date("1950-05-03", "1950-05-03", 1950, 5, 3)
    if sense.sort is Sort.AMOUNT:
        return Number("7", "7")
    return Flag("true", "true") if sense.sort is Sort.FLAG else Name("Zork", "Zork")


def said(realiser, sense, kind, gender, value=None, **features):
    subject = Referent(Entity("Ulm"), Name("Ulm", "Ulm"), kind, gender)
    roles = tuple(
        (each.role, (Message(each.takes, subject, value_for(each.takes), (at,)),))
        for at, each in enumerate(sense.parameters, 1)
    )
    message = Message(sense, subject, value or (Fillers(roles=roles) if roles else value_for(sense)), (0,), **features)
    [sentence] = plan(Account({subject: [message]}, subject, {}, []), realiser).sentences
    text, spans = resolve(realiser.realise(sentence))
    assert spans.keys() == set(range(len(roles) + 1)), f"{sense.id} loses a fact: {text}"
    assert not LEFT_OVER.search(text), f"{sense.id}: {text}"
    return text


def test_every_sense_has_a_frame(code):
    frames = language(code).realiser().lexicon.tables["frames"]
    assert sorted(sense_entries().keys() - frames.keys()) == []
    assert sorted(frames.keys() - sense_entries().keys()) == []


def test_every_frame_states_its_facts_for_any_subject_and_time(code):
    realiser = language(code).realiser()
    for sense in map(sense_named, sense_entries()):
        for (kind, gender), when in zip(SUBJECTS, (When.PRESENT, When.PAST, When.SO_FAR, When.FUTURE), strict=True):
            said(realiser, sense, kind, gender, when=when)
        if not sense.parameters and sense.sort is not Sort.FLAG:
            said(realiser, sense, None, None, SomeValue())
            said(realiser, sense, None, None, NoValue(), holds=False)
            said(realiser, sense, None, None, Name("Zork", "Zork"), inverse=True)


def test_every_class_has_a_noun_with_a_gender(code):
    lexicon = language(code).realiser().lexicon
    concepts = {entry["means"] for entry in listed("classes") if isinstance(entry, dict) and "means" in entry}
    assert sorted(each for each in concepts if not ((word := lexicon.translated(each)) and word.gender)) == []


def test_every_unit_has_words(code):
    lexicon = language(code).realiser().lexicon
    concepts = {entry for entry in listed("units") if isinstance(entry, str)}
    concepts |= {sense.unit.concept for sense in map(sense_named, sense_entries()) if sense.unit}
    assert sorted(each for each in concepts if not lexicon.unit(each)) == []


def test_wikidatas_built_in_properties_have_names(code):
    if not language(code).has("wikidata_names.toml"):
        pytest.skip("the language quotes their English names")
    engine, english = GrammarEngine(lang=code), language("en").wikidata_names
    named = (
        Entity(key, own[0], PREFIXES["wd"] + key, label_language="en") for key, own in english.items() if key[0] == "P"
    )
    realiser = engine.realiser
    assert [
        each.entity.term
        for each in map(engine.vocabulary.predicate, named)
        if not (each.label or realiser.lexicon.translated(each.entity.label) or realiser.own_noun(each.general))
    ] == []


def test_wikidatas_built_in_items_have_names(code):
    lexicon = language(code).realiser().lexicon
    names = [own[0] for key, own in language("en").wikidata_names.items() if key.startswith("Q")]
    missing = [each for each in names if not (lexicon.translated(each) or lexicon.unit(each))]
    # A proper name may be the same in every language.
    assert [each for each in missing if each not in lexicon.countries and not each.istitle()] == []
