"""The headings that recur in tables, and the guesses that would be false."""

import pytest
import xlsxwriter

from graphprose import InputError

FILM = 'Title,Director,Actors,Rating,Votes,Revenue (Millions)\nThe Mill,Al Moss,"Ida Berg, Bo Lind",8.1,1200,3.5\n'
MATCHES = "date,home_team,away_team,home_score,away_score\n2001-05-03,Ely,York,5,1\n2001-05-04,York,Ely,,\n"
LEAVER = "Full Name,Job Title,Gender,Exit Date\nIda Berg,Baker,Female,2001-05-03\n"
DRAWN = "~id,name,x,y,size,age\n1,Ida,3.5,4.5,10,30\n"


@pytest.mark.parametrize(
    ("name", "table", "words"),
    [
        ("top.csv", FILM + "Rain,Al Moss,,7,,\n", "The Mill is a film"),
        ("top.csv", FILM, "rated 8.1 from 1,200 votes"),
        ("top.csv", FILM, "cast includes Bo Lind and Ida Berg"),
        ("top.csv", FILM, "a revenue of 3.5 million"),
        ("top.csv", FILM.replace("1200", ""), "rated 8.1."),
        ("football.csv", MATCHES, "ended 5–1 between Ely (home) and York (away)"),
        ("football.csv", MATCHES, "home team is York"),
        ("flights.csv", "flight_number,origin,destination\nB12,Oslo,Bergen\n", "goes from Oslo to Bergen"),
        ("weather.csv", "date,temp_max,wind,sky\n2001-05-03,9.4,3.4,rain\n", "It has a maximum temperature of 9.4"),
        ("shops.csv", "name,zone,opendate\nElm,3,2001-05-03\n", "in zone 3"),
        ("shops.csv", "name,Gross income\nElm,3.5\n", "a gross income of 3.5"),
        (
            "towns.csv",
            "name,lat,lon\nEly,41.499320000000004,17.9171009063721\n",
            "41.49932 and longitude 17.9171009063721",
        ),
        ("hr.csv", LEAVER, "was a baker until 3 May 2001"),
        ("list.csv", 'Name,Sex,Survived\n"Berg, Ida",female,0\n', "Ida Berg did not survive"),
        ("players.csv", "name,squad,goals\nIda Berg,Ely,12\n", "plays for Ely and scored 12 goals"),
        ("e.csv", "subject,predicate,object,role\nIda,actedIn,The Mill,Nell\n", "The Mill (as Nell)"),
        ("e.csv", "source,target,relationship\nIda,Bo,mother\n", "Ida is linked to Bo (mother)"),
    ],
)
def test_a_table_says(say, name, table, words):
    assert words in say({name: table}).text


@pytest.mark.parametrize(
    ("name", "table", "words"),
    [
        ("songs.csv", "track_name,label\nRain,Elm Records\n", "known as"),
        ("staff.csv", "name,commission_pct\nIda Berg,0.2\n", "%"),
        ("books.csv", 'title,authors\nRain,"Berg, Ida"\n', " and "),
        ("scores.csv", "name,points,bonus,category,level\nIda,3,4,A,2\nBo,5,1,B,1\n", "Its "),
        ("scores.csv", "name,price,position,team\nIda Berg,3,A,Ely\nBo Lind,5,B,York\n", "It"),
        ("athletes.csv", "name,sex,year,city\nIda Berg,F,1992,Barcelona\n", "based in"),
        ("sales.csv", "id,Tax 5%\n1,0.77\n", "0.77%"),
        ("stock.csv", "name,gender,price\nBlue Shirt,Men,20\n", "person"),
        ("list.csv", "name,salary,latitude,longitude\nIda Berg,20,1.5,2.5\n", "lies at"),
        ("students.csv", "name,year\nIda Berg,2\n", "the year 2"),
        ("nodes.csv", DRAWN, "3.5"),
        ("e.csv", "source,target,weight\nAl,Bo,1\nAl,Cy,1\nBo,Cy,1\n", "weight"),
    ],
)
def test_a_table_does_not_say(say, name, table, words):
    text = say({name: table}).text
    assert text
    assert words not in text


@pytest.mark.parametrize(
    ("name", "table", "words"),
    [
        ("ratings.csv", "movieId,userId,rating,timestamp\n1,1,4,964982703\n", "rated Rain on 30 July 2000"),
        (
            "order_items.csv",
            "order_item_id,order_id,movie_id,quantity\n9,1,1,2\n",
            "includes Rain with a quantity of 2.",
        ),
    ],
)
def test_a_table_of_two_links_has_the_verb_of_its_name(say, name, table, words):
    others = {"users.csv": "id,name\n1,Ida\n", "movies.csv": "id,title\n1,Rain\n", "orders.csv": "id,total\n1,5\n"}
    assert words in say(others | {name: table}).text


def test_an_excluded_column_is_not_said_with_its_neighbour(say):
    text = say({"top.csv": FILM}, exclude="Votes").text
    assert "8.1" in text
    assert "1,200" not in text


def test_two_kinds_of_node_that_share_their_ids_are_refused(say):
    with pytest.raises(InputError, match=r"also IDs in .*books\.csv"):
        say({"books.csv": "bookId:ID,name\n1,Rain\n", "shops.csv": "shopId:ID,name\n1,Elm\n"})


def test_a_serial_number_with_a_date_format_is_a_date(say, tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "people.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["name", "born"])
        sheet.write(1, 0, "Ida")
        sheet.write(1, 1, 33000, book.add_format({"num_format": "[$-409]d-mmm-yy;@"}))
    assert "born on 7 May 1990" in say(path).text
