"""What a table means, and not how its columns are laid out."""

import re

import pytest

CUSTOMERS = (
    "customerID,companyName,contactName,contactTitle,address,city,postalCode,country\n"
    "1,Leaf Traders,Ida Berg,Owner,4 Mill Lane,Leeds,01234,England\n"
)
ENTITIES = (
    "id,entity_type,description,source_id\n"
    "BOILER ROOM,geo,The boiler room heats the whole mill.<SEP>Its pipes date from the first owner.,c1\n"
    "IDA BERG,person,Ida Berg runs the mill for her aunt.,c1\n"
)
RELATIONSHIPS = "source,target,description\nIDA BERG,BOILER ROOM,Ida checks the boiler room every night.\n"


@pytest.fixture
def text(say):
    return lambda files, **options: say(files, **options).text


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.json": '[{"name": "Ar", "shells": [8, 18, 8, 2]}]'}, "8, 18, 8 and 2"),
        ({"a.json": '[{"name": "Pie", "steps": ["mix", "bake"]}]'}, "mix and bake"),
        ({"countries.csv": "name,continent\nMonaco,EU\nCuba,NA\n"}, "Monaco is a country in Europe"),
        ({"towns.csv": "name,iso_country\nOutjo,NA\nEly,GB\n"}, "Outjo is a town in Namibia"),
        ({"stops.csv": "name,type,zone\nElm Park,tram,3\n"}, "Elm Park is a tram stop"),
        ({"stops.csv": "name,xpos,zone\nElm Park,8,3\n"}, "xpos is 8"),
        ({"players.csv": "name,city,state\nIda Berg,Reno,NV\n"}, "based in Reno, NV"),
        ({"masts.csv": "name,frequency_khz\nEly,374\n"}, "a frequency of 374 kilohertz"),
        ({"customers.csv": CUSTOMERS}, "4 Mill Lane, Leeds, 01234, England. Its contact is Ida Berg (Owner)"),
        (
            {"firms.csv": "Symbol,Security,Founded\nLT,Leaf Traders,1901\nHF,Hill Farms,1950\nSB,Slow Boats,1999\n"},
            "Hill Farms is a firm",
        ),
        ({"staff.csv": "firstName,lastName,title,hireDate\nIda,Berg,Ms.,2001-05-03\n"}, "hired on 3 May 2001"),
        ({"e.csv": "subject,predicate,object,year\nBo,worksFor,Acme,2000\n"}, "Bo worked for Acme in 2000"),
        ({"e.csv": "source,target,weight\nBo,Al,3\nBo,Cy,1200\n"}, "(with a weight of 3) and Cy (1,200)"),
        (
            {"e.csv": "subject,predicate,object,confidence\nA:1,owl:equivalentClass,B:2,0.75\n"},
            "is equivalent to B:2 with a confidence of 0.75",
        ),
        ({"e.csv": "subject,predicate,object,confidence\nBo,rdf:type,Cook,0.4\n"}, "a confidence of 0.4"),
        (
            {"e.csv": "subject,predicate,object,negated,since\nBo,knows,Al,true,2019\n"},
            'not know Al" goes back to 2019',
        ),
        (
            {"orders.csv": "orderID,customerID,orderDate\n7,1,2001-05-03\n", "customers.csv": CUSTOMERS},
            "Order 7 was placed by Leaf Traders on 3 May 2001",
        ),
        (
            {"teams.csv": "id,code,name\n1,ELY,Ely Rovers\n", "players.csv": "name,team\nIda Berg,ELY\n"},
            "plays for Ely Rovers",
        ),
        ({"nodes.csv": ENTITIES, "edges.csv": RELATIONSHIPS}, "whole mill."),
        ({"nodes.csv": ENTITIES, "edges.csv": RELATIONSHIPS}, ". Ida checks the boiler room every night."),
        ({"nodes.csv": ENTITIES, "edges.csv": RELATIONSHIPS}, "The boiler room is a place."),
    ],
)
def test_a_column_is_said_by_its_meaning(text, files, words):
    assert words in text(files)


def test_a_list_of_one_number_is_no_count(text):
    assert "has 635" not in text({"a.json": '[{"name": "Md", "energies": [635]}]'})


@pytest.mark.parametrize(
    ("files", "excluded", "hidden"),
    [
        ({"customers.csv": CUSTOMERS}, "city", "Leeds"),
        ({"customers.csv": CUSTOMERS}, "address", "Mill Lane"),
        ({"customers.csv": CUSTOMERS}, "contactTitle", "Owner"),
        ({"nodes.csv": ENTITIES, "edges.csv": RELATIONSHIPS}, "description", "mill"),
        ({"e.csv": "subject,predicate,object,score\nA:1,owl:sameAs,B:2,1\nA:1,knows,Al,2\n"}, "owl:sameAs", "B:2"),
        ({"e.csv": "subject,predicate,object,score\nBo,rdf:type,Spy,1\nBo,knows,Al,2\n"}, "rdf:type", "(?i)spy"),
    ],
)
def test_a_filter_still_finds_a_reworded_column(text, files, excluded, hidden):
    assert re.search(hidden, text(files))
    assert not re.search(hidden, text(files, exclude=[excluded]))


def test_the_subjects_own_measure_does_not_follow_the_details_of_an_edge(text):
    nodes = "~id,~label,name,elev:int,runways:int\n1,airport,Kelby Airport,5,1\n2,airport,Wend Airport,9,2\n"
    said = text({"nodes.csv": nodes, "edges.csv": "~from,~to,~label,dist:int\n1,2,route,117\n"})
    assert "Wend Airport with a distance of 117." in said


def test_a_count_does_not_run_into_the_measure_before_it(text):
    said = text({"tracks.csv": "id,name,unitPrice,plays\n1,Rain,0.99,514612\n"})
    assert "514,612" in said
    assert "0.99 and 514,612" not in said


def test_numbered_columns_and_a_key_named_for_its_table_are_links(text):
    said = text(
        {
            "stations.csv": "id,name\n11,Kelby\n12,Eastmere\n",
            "lines.csv": "line,name\n1,Coast Line\n3,Hill Line\n",
            "connections.csv": "station1,station2,line,time\n11,12,3,2\n",
        }
    )
    assert re.search("Kelby.*Eastmere", said)
    assert "with a time of 2 (on the Hill Line)" in said


def test_a_type_gives_a_class_only_if_the_whole_column_has_nouns(text):
    assert "Rex is a museum" in text({"a.csv": "name,type\nRex,Museum\nFin,Library\n"})
    assert "Rex's type is Dragon" in text({"a.csv": "name,type\nRex,Dragon\nFin,Electric\n"})
    assert " is a " not in text({"a.json": '[{"name": "Rex", "type": ["Dragon", "Bird"]}]'})


@pytest.mark.parametrize("word", ["Fire", "Water", "Flying", "Psychic"])
def test_a_string_under_type_in_rdf_is_no_class_unless_it_is_surely_one(text, word):
    said = text({"a.ttl": f'@prefix : <http://example.org/> . :Rex :type "{word}" . :Fin :type "Film" .'})
    assert f"type is {word}" in said
    assert "Fin is a film" in said


def test_a_detail_of_every_edge_is_said_once(say):
    said = say({"a.csv": "source,target,weight,book\nBo,Al,3,1\nBo,Cy,4,1\nBo,Di,5,1\n"})
    assert "Al (with a weight of 3), Cy (4) and Di (5) (in each case, in book 1)" in said.text
    assert not said.reasons


def test_a_unit_alone_may_show_what_it_measures(text):
    said = text({"tracks.csv": "id,name,Milliseconds,Bytes\n1,Rain,514612,5689122\n"})
    assert re.search("(lasts|duration)[a-z ]* 514,612 milliseconds", said)
    assert re.search("size (of|is) 5,689,122 bytes", said)
