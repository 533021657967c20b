import pytest

SOSA = "@prefix sosa: <http://www.w3.org/ns/sosa/> . @prefix ssn: <http://www.w3.org/ns/ssn/> . "
OF_POND = "sosa:hasFeatureOfInterest :Pond ; sosa:observedProperty :depth"
DAY = '"2020-05-01"^^xsd:date'


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (
            f":o a sosa:Observation ; sosa:madeBySensor :Probe ; {OF_POND} ; sosa:hasSimpleResult 4 ;"
            f" sosa:resultTime {DAY} .",
            "Probe measured the depth of Pond as 4 on 1 May 2020.",
        ),
        (f":o a sosa:Observation ; {OF_POND} ; sosa:hasSimpleResult 4 .", "The depth of Pond was recorded as 4."),
        (
            f':o a sosa:Observation ; rdfs:label "suspect" ; {OF_POND} ; sosa:hasSimpleResult 4 .',
            "The depth of Pond was recorded as 4 (suspect).",
        ),
        (
            f':depth rdfs:label "the depth of Pond" . :o a sosa:Observation ; {OF_POND} ; sosa:hasSimpleResult 4 .',
            "The depth of Pond was recorded as 4.",
        ),
        (
            ":s a sosa:Sampling ; sosa:madeBySampler :Corer ; sosa:hasResult :Plug ; sosa:hasFeatureOfInterest :Pond .",
            "Corer took Plug from Pond.",
        ),
        (":Probe ssn:implements :Sounding .", "Probe implements Sounding."),
        (
            f":r a :Measurement ; :sensor :Probe ; :parameter :depth ; :value 4 ; :timestamp {DAY} .",
            "Probe measured the depth as 4 on 1 May 2020.",
        ),
        (
            ':Pond :reading [ a :GaugeReading ; :parameter :depth ; :value 4 ; :unit "ft" ] .',
            "The depth of Pond was recorded as 4 ft.",
        ),
    ],
)
def test_an_act_is_one_sentence(say, turtle, text):
    assert say(SOSA + turtle) == text


def test_a_forecast_is_not_reported_as_measured(say):
    text = say(f"""{SOSA} :o a sosa:Observation ; sosa:madeBySensor :Model ; {OF_POND} ; sosa:hasSimpleResult 4 ;
        sosa:phenomenonTime "2999-05-01"^^xsd:date .""")
    assert "2999" in text
    assert "measured" not in text
    assert "recorded" not in text


def test_a_property_that_is_named_after_its_feature_does_not_repeat_it(say):
    turtle = """:p rdfs:label "pond 4 depth" . :f rdfs:label "pond #4" .
        :o a sosa:Observation ; sosa:hasFeatureOfInterest :f ; sosa:observedProperty :p ; sosa:hasSimpleResult 4 ."""
    assert say(SOSA + turtle) == "The depth of pond #4 was recorded as 4."


@pytest.mark.parametrize(
    ("path", "words"), [("pond/4#depth", "the depth of pond 4"), ("gauge/7#depth", "the depth as")]
)
def test_an_untyped_observation_names_its_property_by_its_address(say, path, words):
    turtle = f""":o sosa:madeBySensor <http://example.org/gauge/7> ; sosa:hasSimpleResult 4 ;
        sosa:observedProperty <http://example.org/{path}> ."""
    assert say(SOSA + turtle).startswith(f"Gauge 7 measured {words}")


def test_numbered_things_share_their_noun(say):
    acts = ", ".join(f"<http://example.org/gauge/7/{number}>" for number in (1, 2, 3))
    assert say(f"{SOSA} :Probe sosa:madeObservation {acts} .") == "Probe made observations 1, 2 and 3."


@pytest.mark.parametrize(("local", "name"), [("WindSensor", "The wind sensor"), ("VaisalaSensor", "Vaisala Sensor")])
def test_a_name_that_only_describes_takes_an_article(say, local, name):
    assert say(f"{SOSA} :{local} a sosa:Sensor ; sosa:observes :speed .") == f"{name} observes speed."


SYSTEM = SOSA + "@prefix system: <http://www.w3.org/ns/ssn/systems/> . "


@pytest.mark.parametrize(("high", "words"), [(2, "is 2."), (5, "is between 2 and 5.")])
def test_a_range_of_one_value_is_that_value(say, high, words):
    assert say(f"{SYSTEM} :Lag a system:Latency ; schema:minValue 2 ; schema:maxValue {high} .").endswith(words)


@pytest.mark.parametrize(
    ("comment", "options", "is_said"),
    [
        ("The conditions in which the probe is expected to operate.", {}, False),
        ("The conditions in which the probe is expected to operate.", {"say_all": True}, True),
        ("The conditions in which the probe is not expected to operate.", {}, True),
    ],
)
def test_a_comment_that_only_restates_a_range(say, comment, options, is_said):
    turtle = f"""{SYSTEM} :Probe a sosa:Sensor ; system:hasOperatingRange
        [ a system:OperatingRange ; system:inCondition :Calm ; rdfs:comment "{comment}" ] ."""
    assert ("expected" in say(turtle, **options)) is is_said


def test_a_sample_is_one_sentence(say):
    turtle = ":Plug a sosa:Sample ; sosa:isSampleOf :Pond ; sosa:madeBySampler :Corer ; sosa:isResultOf :Survey ."
    assert say(SOSA + turtle) == "Plug is a sample of Pond, taken by Corer during Survey."
