"""BIBFRAME and MADS."""

import pytest

PREFIXES = """
@prefix bf: <http://id.loc.gov/ontologies/bibframe/> .
@prefix bflc: <http://id.loc.gov/ontologies/bflc/> .
@prefix rel: <http://id.loc.gov/vocabulary/relators/> .
@prefix mads: <http://www.loc.gov/mads/rdf/v1#> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (":Odes bf:contribution [ a bf:Contribution ; bf:agent :Ann ; bf:role rel:trl ] .", "translated by Ann", "trl"),
        (
            ':Odes bf:contribution [ bf:agent :Ann ; bf:role [ a bf:Role ; rdfs:label "binder" ] ] .',
            "credits Ann as binder",
            "written",
        ),
        (
            ':Odes bf:provisionActivity [ a bf:Publication ; bflc:simpleAgent "Acme" ; bflc:simplePlace "Oslo" ; '
            'bflc:simpleDate "1999" ; bf:date "1999" ] .',
            "published by Acme in Oslo in 1999.",
            "date",
        ),
        (
            ":Odes bf:provisionActivity [ a bf:Manufacture ; bf:agent :Acme ; bf:place :Oslo ] .",
            "manufactured by Acme in Oslo.",
            "published",
        ),
        (
            ':Odes bf:identifiedBy [ a bf:Isbn ; rdf:value "123X" ; bf:status [ rdfs:label "invalid" ] ] .',
            "invalid",
            "identified",
        ),
        (
            ':Odes bf:dimensions "21 cm" ; bflc:marcKey "1300 $aOdes" ; bf:adminMetadata [ a bf:AdminMetadata ; '
            'bf:date "2015" ] .',
            "measures 21 cm",
            "2015",
        ),
        (":Bees a mads:Topic ; mads:hasBroaderAuthority :Insects .", "narrower than", "authority"),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text


def test_a_main_title_names_a_work_and_is_not_said_again(say):
    turtle = ':w1 a bf:Work ; bf:title [ a bf:Title ; bf:mainTitle "Odes" ] ; bf:originDate "1999" .'
    assert say(PREFIXES + turtle).count("Odes") == 1


@pytest.mark.parametrize(("imprint", "is_said"), [("Oslo : Kelp, 1990", False), ("Oslo : Kelp, 1990?", True)])
def test_an_imprint_is_said_only_if_it_adds_to_the_publication(say, imprint, is_said):
    turtle = f""":Odes bf:publicationStatement "{imprint}" ; bf:provisionActivity
        [ a bf:Publication ; bflc:simplePlace "Oslo" ; bflc:simpleAgent "Kelp" ; bflc:simpleDate "1990" ] ."""
    assert ("imprint" in say(PREFIXES + turtle)) is is_said


def test_a_carrier_and_its_media_type_are_one_clause(say):
    turtle = """:Odes a bf:Instance ; bf:carrier <http://id.loc.gov/vocabulary/carriers/nc> ;
        bf:media <http://id.loc.gov/vocabulary/mediaTypes/n> ."""
    assert say(PREFIXES + turtle).endswith("comes as a physical volume.")
