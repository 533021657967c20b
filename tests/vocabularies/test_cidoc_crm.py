"""CIDOC CRM, LRMoo and Linked Art."""

import json

import pytest

import graphprose
from graphprose.readers.jsonld import linked_art

PREFIXES = """
@prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> .
@prefix ecrm: <http://erlangen-crm.org/current/> .
@prefix lrm: <http://iflastandards.info/ns/lrm/lrmoo/> .
@prefix aat: <http://vocab.getty.edu/aat/> .
"""


@pytest.mark.parametrize(
    ("turtle", "said", "unsaid"),
    [
        (
            ":Vase crm:P108i_was_produced_by [ crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "
            '"1650-01-01T00:00:00Z"^^xsd:dateTime ; crm:P82b_end_of_the_end "1650-12-31T23:59:59Z"^^xsd:dateTime '
            "] ] .",
            "was made in 1650",
            "January",
        ),
        (
            ":Vase crm:P108i_was_produced_by [ crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "
            '"1650-02-01T00:00:00Z"^^xsd:dateTime ; crm:P82b_end_of_the_end "1650-02-28T23:59:59Z"^^xsd:dateTime '
            "] ] .",
            "was made in February 1650",
            "28",
        ),
        (
            ":Vase crm:P108i_was_produced_by [ crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "
            '"1650-02-03T00:00:00Z"^^xsd:dateTime ; crm:P82b_end_of_the_end "1650-02-03T23:59:59Z"^^xsd:dateTime '
            "] ] .",
            "was made on 3 February 1650",
            "23:59",
        ),
        (
            ":Vase crm:P108i_was_produced_by [ crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "
            '"1650-01-01T00:00:00Z"^^xsd:dateTime ; crm:P82b_end_of_the_end "1660-12-31T23:59:59Z"^^xsd:dateTime '
            "] ] .",
            "was made between 1650 and 1660",
            "from",
        ),
        (
            ":Vase crm:P108i_was_produced_by [ crm:P4_has_time-span [ crm:P82a_begin_of_the_begin "
            '"1650-01-01T00:00:00Z"^^xsd:dateTime ; crm:P82b_end_of_the_end "1650-12-30T23:59:59Z"^^xsd:dateTime '
            "] ] .",
            "between 1 January 1650 and 30 December 1650",
            "in 1650",
        ),
        (
            ':Bo ecrm:P98i_was_born [ ecrm:P7_took_place_at :Oslo ; ecrm:P4_has_time-span [ rdfs:label "1901" ] ] .',
            "Bo was born in Oslo in 1901",
            "birth",
        ),
        ("[] a crm:E69_Death ; crm:P100_was_death_of :Bo ; crm:P7_took_place_at :Oslo .", "Bo died in Oslo", "death"),
        (":Bo crm:P107i_is_current_or_former_member_of :Guild .", "has been a member of Guild", "is a member"),
        (
            ":Vase crm:P43_has_dimension [ a crm:E54_Dimension ; crm:P2_has_type aat:300055644 ; "
            "crm:P90_has_value 12 ; crm:P91_has_unit aat:300379098 ] .",
            "a height of 12 centimetres",
            "300",
        ),
        (
            ":Vase crm:P1_is_identified_by [ a crm:E42_Identifier ; crm:P2_has_type aat:300312355 ; "
            'crm:P190_has_symbolic_content "1901.4" ] .',
            "accession number is 1901.4",
            "identified",
        ),
        (":Odes lrm:R24i_was_created_through [ crm:P14_carried_out_by :Acme ] .", "was published by Acme", "through"),
        (
            ':Vase crm:P45_consists_of :m1 . :m1 a crm:E57_Material ; rdfs:label "clay" .',
            "made of clay",
            "is a material",
        ),
        (
            ':t1 a crm:E55_Type ; rdfs:label "jug" ; crm:P127_has_broader_term :Vessel .',
            "narrower than",
            "broader term",
        ),
    ],
)
def test_wording(say, turtle, said, unsaid):
    text = say(PREFIXES + turtle)
    assert said in text
    assert unsaid not in text


def test_a_span_that_ends_at_midnight_stops_short_of_that_day(say):
    turtle = """:Bo crm:P100i_died_in [ crm:P4_has_time-span [
        crm:P82a_begin_of_the_begin "1669-01-01T00:00:00Z"^^xsd:dateTime ;
        crm:P82b_end_of_the_end "1670-01-01T00:00:00Z"^^xsd:dateTime ] ] ."""
    assert say(PREFIXES + turtle) == "Bo died in 1669."


def test_a_named_event_whose_links_go_both_ways_is_one_statement(say):
    turtle = """:Bo crm:P98i_was_born :birth1 .
    :birth1 a crm:E67_Birth ; crm:P98_brought_into_life :Bo ; crm:P4_has_time-span :span1 .
    :span1 a crm:E52_Time-Span ; rdfs:label "1901" ; crm:P4i_is_time-span_of :birth1 ."""
    assert say(PREFIXES + turtle) == "Bo was born in 1901."


def test_a_span_that_has_only_a_name_still_dates_its_event(say):
    turtle = ':Jug crm:P108i_was_produced_by [ crm:P4_has_time-span [ rdfs:label "the Late Bronze Age" ] ] .'
    assert say(PREFIXES + turtle) == "Jug was made in the Late Bronze Age."


def test_linked_art_needs_no_context_file(tmp_path):
    record = {
        "@context": "https://linked.art/ns/v1/linked-art.json",
        "id": "https://museum.example/1",
        "type": "HumanMadeObject",
        "_label": "Blue Jug",
        "identified_by": [{"type": "Name", "content": "Blue Jug"}],
        "part_of": [{"id": "https://museum.example/Tea_Set"}],
        "produced_by": {"type": "Production", "carried_out_by": [{"id": "https://museum.example/Ann"}]},
    }
    (tmp_path / "jug.jsonld").write_text(json.dumps(record), encoding="utf-8")
    [paragraph] = graphprose.say(tmp_path / "jug.jsonld")
    assert "made by Ann" in paragraph.text
    assert "part of Tea Set" in paragraph.text
    assert "known as" not in paragraph.text


def test_the_built_in_context_agrees_with_the_published_one(shared):
    published = json.loads((shared / "data/rdf/linked-art/linked-art.json").read_text(encoding="utf-8"))["@context"]

    def without_sets(terms):
        if not isinstance(terms, dict):
            return terms
        return {key: without_sets(value) for key, value in terms.items() if value != "@set"}

    assert linked_art.context() == without_sets(published)


def test_the_place_of_an_event_is_not_called_a_place(say):
    turtle = """:Oslo a crm:E53_Place ; rdfs:label "Oslo" ; crm:P7i_witnessed :birth1 . :Bo crm:P98i_was_born :birth1 .
        :birth1 a crm:E67_Birth ; crm:P98_brought_into_life :Bo ; crm:P7_took_place_at :Oslo ."""
    assert set(say(PREFIXES + turtle).split("\n")) == {"Bo was born in Oslo."}
