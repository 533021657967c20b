"""Biolink's associations are asserted with their qualifiers, and never when they are negated."""

import pytest

PREFIXES = "@prefix b: <https://w3id.org/biolink/vocab/> ."


def association(predicate, rest="", parts="b", typed="a"):
    triple = f"{parts}:subject :Zorbex ; {parts}:predicate b:{predicate} ; {parts}:object :Gout"
    return f"{PREFIXES} :a1 {typed} b:Association ; {triple} ; {rest} ."


@pytest.mark.parametrize("parts", ["b", "rdf"])
@pytest.mark.parametrize("typed", ["a", "b:category"])
def test_negation(say, parts, typed):
    assert say(association("treats", "b:negated false", parts, typed)) == "Zorbex treats Gout."
    denied = say(association("treats", "b:negated true", parts, typed))
    assert denied == 'The statement "Zorbex treats Gout" is not true.'


def test_a_qualifier_stays_with_its_statement(say):
    assert "female" in say(association("treats", 'b:sex_qualifier "female"')).partition(".")[0]


def test_a_qualified_effect_is_read_in_full(say):
    rest = 'b:qualified_predicate b:causes ; b:object_direction_qualifier "decreased" ;'
    rest += ' b:object_aspect_qualifier "severity"'
    assert say(association("affects", rest)) == "Zorbex causes decreased severity of Gout."
    assert "is not true" in say(association("affects", rest + " ; b:negated true"))


def test_a_trial_is_no_treatment(say):
    assert say(PREFIXES + ":Zorbex b:studied_to_treat :Gout .") == "Zorbex has been studied as a treatment for Gout."


def test_a_denial_covers_only_the_qualified_statement(say):
    text = say(association("treats", 'b:negated true ; b:sex_qualifier "female"'))
    assert text.index("female") < text.index('" is not true')
