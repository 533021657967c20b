import pytest

TIME = "@prefix time: <http://www.w3.org/2006/time#> . "
MAY, JUNE = (f'[ a time:Instant ; time:inXSDDate "2020-0{month}-01"^^xsd:date ]' for month in (5, 6))


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (f":Fair time:hasTime {MAY} .", "Fair took place on 1 May 2020."),
        (
            f":Fair time:hasTime [ a time:Interval ; time:hasBeginning {MAY} ; time:hasEnd {JUNE} ] .",
            "Fair took place from 1 May 2020 to 1 June 2020.",
        ),
        (
            ":Fair time:hasDuration [ a time:Duration ; time:numericDuration 3 ; time:unitType time:unitDay ] .",
            "Fair has a duration of 3 days.",
        ),
        (
            ':Fair time:hasTime [ time:inDateTime [ time:year "2020"^^xsd:gYear ; time:month "--05"^^xsd:gMonth ] ] .',
            "Fair took place in May 2020.",
        ),
        (":Spring time:intervalMeets :Summer .", "Spring comes immediately before Summer."),
        (":Spring time:intervalOverlaps :Term .", "Spring overlaps the beginning of Term."),
    ],
)
def test_times_and_their_relations(say, turtle, text):
    assert say(TIME + turtle) == text
