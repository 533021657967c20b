"""Names from IRIs, and what the noun for a class shows."""

import pytest


@pytest.mark.parametrize("noun", ["Container", "Parameter", "Boiler", "Server", "Component", "Letter"])
def test_a_thing_is_it_whatever_its_noun_ends_in(say, noun):
    assert " its " in say(f":Zed a :{noun} ; :shelf :Top ; :zone :Cold .").lower()


@pytest.mark.parametrize("noun", ["Nurse", "Supplier", "Printer", "Podcaster", "Orphan"])
def test_what_may_be_a_person_is_never_it(say, noun):
    assert " it" not in say(f":Zed a :{noun} ; :shelf :Top ; :zone :Cold .").lower()


def test_a_mass_noun_takes_no_article(say):
    assert say(":Zed a :Footwear .") == "Zed is footwear."
