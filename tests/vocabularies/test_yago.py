"""YAGO, whose names are the titles of Wikipedia's pages."""

import graphprose


def text_of(*triples):
    return " ".join(each.text for each in graphprose.say(triples))


def test_a_title_keeps_only_the_year_of_birth():
    text = text_of(("Bo_Lind_(footballer,_born_1954)", "playsFor", "Molde"))
    assert text == "Bo Lind (born 1954) plays for Molde."


def test_playing_for_a_team_is_an_affiliation():
    text = text_of(("Bo", "playsFor", "Molde"), ("Bo", "isAffiliatedTo", "Molde"), ("Bo", "isAffiliatedTo", "Brann"))
    assert (text.count("Molde"), text.count("Brann")) == (1, 1)


def test_a_team_with_a_nickname_takes_the_article():
    assert text_of(("Bo", "playsFor", "Molde_Wildcats")) == "Bo plays for the Molde Wildcats."
