"""Names from IRIs, and what the noun for a class shows."""

import pytest

import graphprose


@pytest.mark.parametrize("noun", ["Container", "Parameter", "Boiler", "Server", "Component", "Letter"])
def test_a_thing_is_it_whatever_its_noun_ends_in(say, noun):
    assert " its " in say(f":Zed a :{noun} ; :shelf :Top ; :zone :Cold .").lower()


@pytest.mark.parametrize("noun", ["Nurse", "Supplier", "Printer", "Podcaster", "Orphan"])
def test_what_may_be_a_person_is_never_it(say, noun):
    assert " it" not in say(f":Zed a :{noun} ; :shelf :Top ; :zone :Cold .").lower()


def test_a_mass_noun_takes_no_article(say):
    assert say(":Zed a :Footwear .") == "Zed is footwear."


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("film_genre/4", "film genre 4"),
        ("orders/id/42", "order 42"),
        ("people/Ana_Diaz/", "Ana Diaz"),
        ("people/ana-diaz#me", "Ana Diaz"),
        ("tree/124/height", "tree 124 height"),
        ("Patient/f201", "patient f201"),
        ("library/b1", "b1"),
        ("interval/2004-01-01T00:00:00/P3Y", "interval 2004-01-01T00:00:00/P3Y"),
        ("ontology/2014/pizza", "pizza"),
        ("fileType_source", "source"),
        ("Status_Quo", "Status Quo"),
        ("ZZ_0008150", "ZZ_0008150"),
        ("Order_10248", "Order 10248"),
        ("room-12", "room 12"),
        ("jobs/123e4567-e89b-12d3-a456-426614174000", "job 123e4567-e89b-12d3-a456-426614174000"),
        ("about/", "http://example.org/about/"),
        ("resource/42", "http://example.org/resource/42"),
        ("files/plan.pdf", "http://example.org/files/plan.pdf"),
    ],
)
def test_an_iri_gives_the_words_that_it_has(say, path, name):
    assert say(f":Bo :trusts <http://example.org/{path}> .") == f"Bo trusts {name}."


@pytest.mark.parametrize(
    ("term", "name"), [("/m/0a_b", "/m/0a_b"), ("NM_000546", "NM_000546"), ("wordnet_sea_cow_102073831", "sea cow")]
)
def test_an_id_is_not_respelt(term, name):
    assert [each.text for each in graphprose.say([("Bo", "trusts", term)])] == [f"Bo trusts {name}."]


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":ahu_zone_7 a :AHU_Zone ; :adjoins :Hall .", "AHU zone 7 adjoins Hall."),
        (":probe9 a :SoilProbe ; :adjoins :Hall .", "Soil probe 9 adjoins Hall."),
        (":north-wing1 a :Meter ; :adjoins :Hall .", "Meter north-wing1 adjoins Hall."),
        (":Room_12_Sensor a :Room .", "Room 12 Sensor is a room."),
        (":Zed a :Fragile .", "Zed is fragile."),
    ],
)
def test_a_class_completes_a_name(say, turtle, expected):
    assert say(turtle) == expected
