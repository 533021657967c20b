"""Brick, RealEstateCore and the Building Topology Ontology."""

import pytest

PREFIXES = """
@prefix b: <https://brickschema.org/schema/Brick#> . @prefix ref: <https://brickschema.org/schema/Brick/ref#> .
@prefix rec: <https://w3id.org/rec#> . @prefix bot: <https://w3id.org/bot#> .
"""


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (":Room_12 a b:Room ; b:isPartOf :Floor_3 .", "Room 12 is on Floor 3."),
        (":Room_12 a rec:Room ; rec:isPartOf :Wing_2 .", "Room 12 is part of Wing 2."),
        (":Damper_4 b:isPartOf :Floor_3_Ductwork .", "Damper 4 is part of Floor 3 Ductwork."),
        (":Probe a b:CO2_Sensor .", "Probe is a CO2 sensor."),
        (":Pump_2 b:isFedBy :Boiler_1 .", "Pump 2 is fed by Boiler 1."),
        (":Meter_2 b:isSubMeterOf :Meter_1 .", "Meter 2 is a submeter of Meter 1."),
        (":Fan_1 b:hasPoint :Speed_1, :Speed_2 .", "The data points of Fan 1 are Speed 1 and Speed 2."),
        (':Probe ref:hasExternalReference [ ref:hasTimeseriesId "a-17" ] .', "Probe's time series ID is a-17."),
        (":Room_12 bot:adjacentZone :Room_14 .", "Room 12 is next to Room 14."),
    ],
)
def test_one_statement(say, turtle, text):
    assert say(PREFIXES + turtle).lower() == text.lower()


def test_an_id_that_repeats_its_class(say):
    assert say(f"{PREFIXES} :hvac_zone_zone_4 a b:HVAC_Zone ; b:isFedBy :Fan_1 .") == "HVAC zone 4 is fed by Fan 1."


def test_a_point_that_is_named_for_its_class_does_not_repeat_it(say):
    text = say(f"{PREFIXES} :fault_status_supply_fan_S1 a b:Fault_Status ; b:isPointOf :Fan_1 .")
    assert text.count("fault status") == 1
