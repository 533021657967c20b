"""Graphs in their authors' own vocabularies."""

import pytest


@pytest.mark.parametrize(
    ("turtle", "words"),
    [
        (":Ann :wantsIntro :Bo .", "wants an introduction to Bo"),
        (":Ann :needsAccess :Vault .", "needs access to Vault"),
        (":Memo :referencesCountry :Malta .", "references the country Malta"),
        (":Memo :referencesContract :Lease .", "references the contract Lease"),
        (":Ann :worksAtCompany :Acme .", "Ann works at Acme"),
        (":Acme :shipsToRegion :Wales .", "ships to the region Wales"),
        (":Derby :refereedBy :Bo .", "refereed by Bo"),
        (":Shuttle :toStation :Quay .", "goes to the station Quay"),
        (":Bo :own :Rex .", "Bo owns Rex"),
        (":Shop :ordersManager :Bo .", "orders manager is Bo"),
        (':Peru :nameLocal "Piruw" .', "local name is Piruw"),
        (":Logic a :Course ; :taughtInBuilding :Annex .", "taught in the building Annex"),
        (":Derby a :Match ; :playedUnder :Floodlights .", "is a match played under"),
        (":Rovers a :FootballTeam ; :teamMascot :Rex .", "Its mascot is Rex"),
        (":Ann a :Manager ; :managerDesk :Oak .", "manager desk is Oak"),
        (":Dust a :Film ; :hasComposer :Bo .", "music was composed by Bo"),
    ],
)
def test_a_predicate_is_read_by_its_grammar_and_its_subject(say, turtle, words):
    assert words in say(turtle)


@pytest.mark.parametrize(
    ("turtle", "words"),
    [
        (":Ann :livesIn :new_york .", "lives in New York"),
        (":Ann :studies :greek_coins .", "studies Greek coins"),
        (":Ann :likes :roast_turkey .", "likes roast turkey"),
        (":Ann :worksFor :university_of_leeds .", "the University of Leeds"),
        (":ann_lee a :Person ; :knows :Bo .", "Ann Lee"),
        (':t a :Task ; rdfs:label "Fix the login page" .', '"Fix the login page" is a task'),
        (':Ann :reported :t . :t rdfs:label "Printer does not work" .', '"Printer does not work"'),
        (':t a :Group ; rdfs:label "People who are retired" .', "People who are retired is"),
        (':q a :Grade ; rdfs:label "9" .', '"9" is a grade'),
        (':f rdfs:label "Lakeside finals" ; :sponsoredBy :Acme .', "The Lakeside finals are"),
        (':Van :engine "diesel engine" .', "engine is a diesel engine"),
        (':Acme :sector "public sector" .', "the public sector"),
        (':Acme :industry :i . :i rdfs:label "toy industry" .', "the toy industry"),
    ],
)
def test_a_name_gets_the_capitals_marks_and_article_that_it_needs(say, turtle, words):
    assert words in say(turtle)


@pytest.mark.parametrize(
    ("classes", "noun"),
    [
        (":NotForProfitOrganization", "a not-for-profit organization"),
        (":NonPlayerCharacter", "a non-player character"),
        (":Create", "a creation"),
        ("skos:Concept, foaf:Person", "a person"),
        ("skos:Concept, :Coin", "a coin"),
        ("skos:Concept", "a concept"),
    ],
)
def test_the_most_telling_class_is_said_as_a_noun(say, classes, noun):
    assert say(f":Rex a {classes} .") == f"Rex is {noun}."


def test_a_thing_is_not_said_to_be_one(say):
    assert say(":Hiking a foaf:Thing ; :requires :Boots .") == "Hiking requires Boots."


def test_a_plural_heading_is_no_noun_for_one_thing(say):
    turtle = ':Urn <http://www.cidoc-crm.org/cidoc-crm/P2_has_type> :v . :v rdfs:label "vessels (containers)" .'
    assert say(turtle) == 'Urn is classified under "vessels (containers)".'


def test_a_numbered_urn_goes_by_its_class(say):
    turtle = "<tag:net:api:4> a :Router ; :connects <tag:net:api:7> . <tag:net:api:7> a :Router ."
    assert "Router 4 connects with router 7." in say(turtle)


def test_an_article_is_in_a_journal(say):
    assert say(":Tides a :Article ; :journal :Nature ; :volume 12 .") == (
        "Tides is an article published in Nature. Its volume number is 12."
    )
