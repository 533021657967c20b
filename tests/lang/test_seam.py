"""A language that is not English realises the planner's plans."""

import pytest

from graphprose.facts import Description, Entity, Fact
from graphprose.facts.naming import PREFIXES
from graphprose.grammar import GrammarEngine
from tests.lang.german import German

CLASSES = {"City": "Stadt", "Novel": "Roman", "Club": "Verein"}


def description(text, subject=None):
    def fact(subject, predicate, value):
        if predicate == "a":
            return Fact(Entity(subject), Entity(PREFIXES["rdf"] + "type"), Entity(value, CLASSES[value]))
        return Fact(Entity(subject), Entity(predicate), Entity(value))

    return Description("1", [fact(*triple.split()) for triple in text.split(";")], subject and Entity(subject))


def in_german(text, subject=None):
    return GrammarEngine(realiser=German()).describe(description(text, subject))


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Ida birthPlace Oslo; Ida birthDate 1950-05-03", "Ida wurde am 3. Mai 1950 in Oslo geboren."),
        ("Ida birthPlace Schweiz", "Ida wurde in der Schweiz geboren."),
        ("Ida worksFor Verein", "Ida arbeitet für den Verein."),
        ("Ida memberOf Verein", "Ida ist Mitglied des Vereins."),
        ("Ida memberOf Akademie", "Ida ist Mitglied der Akademie."),
        ("Halle owner Verein", "Halle gehört dem Verein."),
        ("Nordlicht author Verein", "Nordlicht wurde vom Verein geschrieben."),
        (
            "Akademie foundedBy Ida; Akademie foundingDate 1901-02-01",
            "Die Akademie wurde am 1. Februar 1901 von Ida gegründet.",
        ),
        ("Bern a City; Bern location Schweiz", "Bern ist eine Stadt in der Schweiz."),
        ("Bern population 134591", "Bern hat 134.591 Einwohner."),
        ("Ida spouse Bo; Ida deathDate 2001-03-04", "Ida war mit Bo verheiratet und starb am 4. März 2001."),
    ],
)
def test_case_and_a_participle_at_the_end(facts, text):
    assert in_german(facts).text == text


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        ("Ida birthPlace Bern; Bern location Schweiz", "Ida wurde in Bern geboren, das in der Schweiz liegt."),
        ("Ida worksFor Verein; Verein foundedBy Bo", "Ida arbeitet für den Verein, der von Bo gegründet wurde."),
    ],
)
def test_a_relative_clause_agrees_with_its_noun_and_ends_in_its_verb(facts, text):
    assert in_german(facts).text == text


def test_a_pronoun_follows_grammatical_gender():
    facts = "Akademie a Club; Akademie location Bern; Akademie foundedBy Bo; Akademie owner Ida"
    assert in_german(facts, "Akademie").text.endswith(". Sie wurde von Bo gegründet und gehört Ida.")


def test_every_fact_has_its_span_in_the_other_language_too():
    paragraph = in_german(
        "Ida gender female; Ida birthPlace Oslo; Ida birthDate 1950-05-03; Ida worksFor Verein; Ida spouse Bo;"
        "Ida knows Al; Ida memberOf Akademie",
        "Ida",
    )
    assert ". Sie ist " in paragraph.text
    spans = {said.fact.predicate.term: paragraph.text[slice(*said.span)] for said in paragraph.facts}
    assert spans == {
        "birthPlace": "Oslo",
        "birthDate": "3. Mai 1950",
        "worksFor": "Verein",
        "spouse": "Bo",
        "knows": "Al",
        "memberOf": "Akademie",
    }
    assert [skipped.reason for skipped in paragraph.skipped] == ["shown by the pronoun"]
