"""Ordering, aggregation and referring expressions."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (
            ':Ada dbo:birthDate "1815-12-10"^^xsd:date ; dbo:birthYear "1815"^^xsd:gYear ; dbo:birthPlace :London .',
            "Ada was born in London on 10 December 1815.",
        ),
        (
            ":Aarhus :populationTotal 285273 ; :country :Denmark ; a :City .",
            "Aarhus is a city in Denmark with a population of 285,273.",
        ),
        (":Mill a dbo:Building ; :country :Denmark ; :city :Aarhus .", "Mill is a building in Aarhus, Denmark."),
        (
            ":Alien a dbo:Film ; dbo:director :Scott ; dbo:writer :Scott .",
            "Alien is a film directed and written by Scott.",
        ),
        (
            ":Bo dbo:occupation :Writer ; dbo:nationality :Denmark ; dbo:birthPlace :Oslo .",
            "Bo is a Danish writer who was born in Oslo.",
        ),
        (
            ":Owl a dbo:Bird ; dbo:genus :Strix ; dbo:family :Strigidae ; dbo:order :Strigiformes .",
            "Owl is a bird. It belongs to the genus Strix, the family Strigidae and the order Strigiformes.",
        ),
        (
            ':Bo dbo:birthDate "1900-01-01"^^xsd:date, "1901-02-02"^^xsd:date .',
            "Bo was born on 1 January 1900 or on 2 February 1901.",
        ),
        (
            ':Bo a foaf:Person ; dct:description "American baseball player" ; dbo:birthPlace :Tulsa .',
            "Bo is an American baseball player. Bo was born in Tulsa.",
        ),
    ],
)
def test_related_facts_fuse(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (
            ':Bo foaf:gender "female" ; dbo:birthPlace :Oslo ; dbo:employer :Acme ; :hobby "chess" .',
            "Bo was born in Oslo and works for Acme. Her hobby is chess.",
        ),
        (
            ':Bo foaf:gender "non-binary" ; dbo:birthPlace :Oslo ; :hobby "chess" .',
            "Bo is non-binary and was born in Oslo. Bo's hobby is chess.",
        ),
        (':Bo foaf:gender "female" .', "Bo is female."),
        (':Bo :hobby "chess" ; :pet :Rex .', "Bo's hobby is chess. Bo's pet is Rex."),
        (
            ':Coat a schema:Product ; :gender "female" ; :fit "slim" ; :lining "silk" .',
            "Coat is a product. Its gender is female, its fit is slim and its lining is silk.",
        ),
        (":Bo dbo:spouse :Al ; :isAlive false .", "Bo was married to Al and is not alive."),
    ],
)
def test_pronouns_need_a_known_gender_or_a_thing(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Tom a :Cat, :Animal, owl:Thing . :Cat rdfs:subClassOf :Animal .", "Cat is a kind of animal.\nTom is a cat."),
        (":Oslo a dbo:Place, dbo:City, dbo:Settlement, wd:Q515 .", "Oslo is a city."),
        (":Bo a foaf:Person ; :shoeSize 38 .", "Bo is a person who has a shoe size of 38."),
    ],
)
def test_only_the_most_specific_types_are_said(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (
            ":Crate a schema:Product ; schema:depth 3 ; schema:height 4 ; schema:width 5 .",
            "Crate is a product. It has a height of 4, a width of 5 and a depth of 3.",
        ),
        (
            ':Bo schema:telephone "0101" ; schema:email "bo@example.org" .',
            "Bo has the telephone number 0101 and the email address bo@example.org.",
        ),
        (":Bo a :Student ; :advisor :Al .", "Bo is a student whose advisor is Al."),
    ],
)
def test_like_properties_share_a_sentence(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo a :Member ; :isMemberOf :Choir .", "Bo is a member of Choir."),
        (':Log :vintage "1982"^^xsd:gYear, "1982"@en .', "Log's vintage is 1982."),
        (':Log :date "1982"^^xsd:gYear, "1982"@en .', "Log's date is 1982."),
        (':s rdfs:label "Rain (song)" ; a :Song .', "Rain is a song."),
        (':s rdfs:label "Rain (1966 song)" ; a :Song ; :key "G major" .', "The key of Rain (1966 song) is G major."),
        (':c rdfs:label "NightCourse12" ; a :NightCourse ; :tutor :Al .', "NightCourse12's tutor is Al."),
    ],
)
def test_nothing_is_said_twice(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Notes a :Pamphlet ; :pamphletAuthor :Al .", "Notes is a pamphlet written by Al."),
        (":Al :doctoralDegreeFrom :Yale .", "Al has a doctoral degree from Yale."),
        (":Box :isOrWasPartOf :Archive .", "Box is or was part of Archive."),
        (":Box :hasOrHadHolder :Al, :Bo .", "Box's holders are or were Al and Bo."),
        (":Box :directlyFollowsInSequence :Crate .", "Box directly follows Crate in sequence."),
        (':Box :details [ :colour "red" ] .', "Box's colour is red."),
        (':x rdfs:label "Billy Ocean" ; :gender "male" ; :knows :Al .', "Billy Ocean knows Al. Billy Ocean is male."),
        (
            ":memo-0a1b2c3d-0000-4000-8000-0123456789ab a :VoiceMemo ; :sentBy :Al .",
            "Voice memo 0a1b2c3d-0000-4000-8000-0123456789ab was sent by Al.",
        ),
    ],
)
def test_the_modelling_does_not_show(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Soup :hasIngredient :BlackPepper, :OliveOil .", "Soup contains black pepper and olive oil."),
        (":Bay :isContained :Shire .", "Bay is contained in Shire."),
        (":Bay :latitude 5.5 ; :longitude 6.5 .", "Bay lies at latitude 5.5 and longitude 6.5."),
        (":Arena :opened 1922 .", "Arena was opened in 1922."),
        (':b rdfs:label "Brie" ; skos:altLabel "Brie (cheese)" ; a :Cheese .', "Brie is a cheese."),
        (
            ':Bo :knows :AlOfTheHill, :AlSmith . :AlOfTheHill rdfs:label "Al" . :AlSmith rdfs:label "Al" .',
            "Bo knows Al (of the Hill) and Al (Smith).",
        ),
    ],
)
def test_an_editor_would_leave_it(say, turtle, expected):
    assert say(turtle) == expected


@pytest.mark.parametrize(
    ("turtle", "expected"),
    [
        (":Bo :yearsOfExperience 14 .", "Bo has 14 years of experience."),
        (":Lamp :warrantyMonths 24 .", "Lamp has a warranty of 24 months."),
        (':s1 a :Server ; :hostname "db-01" ; :ramGB 64 .', "db-01 is a server that has 64 gigabytes of RAM."),
        (
            ':o1 a :Order ; :orderNumber "SO-8" ; :status :Open ; :approvedBy :Al .',
            "Order SO-8 is open and was approved by Al.",
        ),
    ],
)
def test_the_records_of_a_business(say, turtle, expected):
    assert say(turtle) == expected


def test_a_name_that_comes_back_takes_the_possessive(say):
    turtle = ':x rdfs:label "Ann Lee" ; :knows :Bo ; :hobby "chess" ; :pet :Rex .'
    assert say(turtle) == "Ann Lee knows Bo. Ann Lee's hobby is chess. Ann Lee's pet is Rex."
