"""Values in words, with nothing rounded or lost."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (':Bo :seen "0000"^^xsd:gYear .', "Bo was seen in 1 BC."),
        (':Bo dbo:birthDate "0079-08-24"^^xsd:date .', "Bo was born on 24 August AD 79."),
        (':Bo dbo:birthDate "1950-05"^^xsd:gYearMonth .', "Bo was born in May 1950."),
        (':Bo dbo:birthDate "1950-05-03T00:00:00Z"^^xsd:dateTime .', "Bo was born on 3 May 1950."),
        (
            ':Bo :alarm "2020-05-03T07:30:15.25+02:00"^^xsd:dateTime .',
            "Bo's alarm is 3 May 2020 at 07:30:15.25 UTC+02:00.",
        ),
        (':Bo :nameday "--05-03"^^xsd:gMonthDay .', "Bo's nameday is 3 May."),
        (':Bo :lag "-P1Y2M"^^xsd:duration .', "Bo has a lag of minus 1 year and 2 months."),
        (':Bo dbo:birthDate "2020-13-45"^^xsd:date .', "Bo's birth date is 2020-13-45."),
        (':Dune schema:datePublished "2090-01-01"^^xsd:date .', "Dune's publication date is 1 January 2090."),
    ],
)
def test_dates_and_durations(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :reading 1.5E7 .", "Bo has a reading of 15,000,000."),
        (':Bo :reading "1e-30"^^xsd:double .', "Bo has a reading of 1e-30."),
        (':Box schema:weight [ schema:value 2.50 ; schema:unitCode "KGM" ] .', "Box has a weight of 2.50 kilograms."),
        (
            ':Box schema:depth [ schema:minValue 1 ; schema:maxValue 3 ; schema:unitCode "CMT" ] .',
            "Box has a depth of between 1 centimetre and 3 centimetres.",
        ),
        (':Box schema:weight [ schema:value 2 ; schema:unitCode "XYZ" ] .', "Box has a weight of 2 XYZ."),
        (':Box schema:price 1299.00 ; schema:priceCurrency "EUR" .', "Box has a price of 1,299.00 EUR."),
        (':Field :side "3"^^:furlong .', "Field has a side of 3 (furlong)."),
    ],
)
def test_amounts_keep_their_digits_and_units(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":AdaLovelace :knows :McDonald, :iPhone .", "Ada Lovelace knows McDonald and iPhone."),
        (':Bo :knows :a, :b . :a foaf:name "Al" . :b foaf:name "Al" .', "Bo knows Al (a) and Al (b)."),
        (":Bo :visited <http://example.org/orders/42> .", "Bo visited order 42."),
        (":Bo :cv <https://bo.example/cv.pdf> .", "Bo's cv is https://bo.example/cv.pdf."),
        (
            ":Bo :visited :United_States, :Netherlands, :University_of_Oslo .",
            "Bo visited the Netherlands, the United States and the University of Oslo.",
        ),
        ('[] foaf:givenName "Bo" ; foaf:familyName "Li" ; foaf:nick "b" .', "Bo Li has the nickname b."),
        (
            ":Bo :saw <http://dbpedia.org/resource/Alien_(film)>, <http://dbpedia.org/resource/Alien_(novel)> .",
            "Bo saw Alien (film) and Alien (novel).",
        ),
        (
            ':x rdfs:comment "Nur auf Deutsch gibt es diesen Satz."@de .',
            'x is described as "Nur auf Deutsch gibt es diesen Satz." (in German).',
        ),
    ],
)
def test_names_come_from_labels_or_iris(say, turtle, expected):
    assert say(turtle) == expected
