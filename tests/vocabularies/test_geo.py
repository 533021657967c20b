import pytest

GEO = (
    "@prefix geo: <http://www.opengis.net/ont/geosparql#> . @prefix wgs: <http://www.w3.org/2003/01/geo/wgs84_pos#> . "
)


@pytest.mark.parametrize(
    ("turtle", "text"),
    [
        (":Park geo:sfWithin :Oslo .", "Park lies within Oslo."),
        (":Park geo:rcc8ntppi :Pond .", "Park contains Pond."),
        (":Mast wgs:alt 12.5 .", "Mast has an altitude of 12.5 metres."),
        (
            ':Mast geo:hasGeometry [ a geo:Geometry ; geo:asWKT "POINT(-3.5 51.75)"^^geo:wktLiteral ] .',
            "Mast's coordinates are 51.75° N, 3.5° W.",
        ),
    ],
)
def test_places_and_their_relations(say, turtle, text):
    assert say(GEO + turtle) == text
