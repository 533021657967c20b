"""Names that would not read as they stand, and facts that one clause covers."""

import pytest

PREFIXES = """
@prefix b: <https://brickschema.org/schema/Brick#> . @prefix bf: <http://id.loc.gov/ontologies/bibframe/> .
@prefix crm: <http://www.cidoc-crm.org/cidoc-crm/> . @prefix e: <http://erlangen-crm.org/current/> .
@prefix s: <http://spdx.org/rdf/terms#> . @prefix fb: <http://rdf.freebase.com/ns/> .
"""
IN_SERIES = """[ a bf:Relation ; bf:relationship <http://id.loc.gov/vocabulary/relationship/series> ;
    bf:associatedResource {} ; bf:seriesEnumeration "{}" ]"""


@pytest.mark.parametrize(
    ("turtle", "words"),
    [
        (
            "e:P9_consists_of owl:inverseOf e:P9i_forms_part_of ; owl:equivalentProperty crm:P9_consists_of .",
            'The Erlangen CRM property "consists of" (P9) is the inverse of "forms part of" (P9i) and is equivalent to '
            "the property of the same name in CIDOC CRM.",
        ),
        (":Agent owl:equivalentClass foaf:Agent .", "is equivalent to the class of the same name in FOAF."),
        (
            ":humid_sensor_room_4 a b:Relative_Humidity_Sensor .",
            "The humidity sensor for room 4 measures relative humidity.",
        ),
        (":xq_vlv_p_fan_S1 a b:Pressure_Sensor .", "xq_vlv_p_fan_S1 is a pressure sensor."),
        (
            ":Fan b:hasPoint :speed_sensor_room_4, :speed_setpoint_room_4 . :speed_sensor_room_4 a b:Speed_Sensor ."
            ":speed_setpoint_room_4 a b:Speed_Setpoint .",
            "are the speed sensor and the speed setpoint for room 4.",
        ),
        (':Tides bf:contributor :p . :p a bf:Person ; rdfs:label "Lind, Bo, 1901-1980" .', "Bo Lind (1901–1980)"),
        (':Tides bf:contributor :p . :p a bf:Organization ; rdfs:label "Little, Brown" .', "Little, Brown"),
        (
            ':i a bf:Instance ; rdfs:label "Tides" ; bf:instanceOf :w . :w a bf:Work ; rdfs:label "Tides" .',
            "Tides is a published form of the work of the same name.",
        ),
        (
            f":Tides bf:relation {IN_SERIES.format(':Seas', 'bk. 2')}, {IN_SERIES.format(':Seas_series', '2.')} .",
            "Tides is number 2 in the series Seas.",
        ),
        (":Kelp s:licenseDeclared :MIT ; s:licenseConcluded :MIT .", "MIT as both its declared and its concluded"),
        (":Kelp s:licenseDeclared :MIT ; s:licenseConcluded :Zlib .", "declared licence is MIT"),
        (
            ":Tides fb:film.film.release_date_s..film.film_regional_release_date.film_release_region :Peru ;"
            "fb:film.film.release_date_s..film.film_regional_release_date.film_release_distribution_medium :DVD .",
            "was released in Peru and has come out on DVD.",
        ),
        (":Tides fb:film.film.genre :g . :g rdfs:label 'war film' .", "Tides is a war film."),
    ],
)
def test_the_text_has(say, turtle, words):
    assert words in say(PREFIXES + turtle)
