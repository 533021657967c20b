import json
import random
import re

import pytest

from graphprose import InputError, Source, UsageError
from graphprose.readers.dispatch import describe

SHOP = {
    "products.csv": "productID,productName,supplierID,weight_kg,stock\n1,Smoky Blend,7,0.5,7\n2,Green Leaf,8,1.25,8\n",
    "suppliers.csv": "supplierID,companyName,city\n7,Leaf Traders,Leeds\n8,Hill Farms,Kandy\n",
}


def values(table, name="towns.csv"):
    facts = (fact for each in describe(Source.of(table, name=name)) for fact in each.facts)
    return [fact.object.term for fact in facts if "://" not in fact.predicate.term]


def test_a_row_has_a_name_a_class_units_and_links(say):
    said = say(SHOP)
    line = said.of("Smoky Blend")
    assert all(words in line for words in ("product", "Leaf Traders", "0.5 kilograms"))
    assert line.count("Leaf Traders") == 1, "a stock of 7 is no link to supplier 7"
    assert "a row for each product, key productID, name productName, supplierID links" in said.report.layouts[0]


@pytest.mark.parametrize("options", [{"staged": True}, {"staged": True, "jobs": 2}])
def test_staging_gives_the_same_text(say, options):
    files = SHOP | {"edges.csv": "source,target,label,since\nBo,Al,knows,2019\n"}
    assert say(files, **options).text == say(files).text


def test_a_column_may_point_at_its_own_table(say):
    said = say({"employees.csv": "id,firstName,lastName,reportsTo,floor\n1,Ida,Berg,2.0,2\n2,Olu,Ade,,1\n"})
    assert "reports to Olu Ade" in said.of("Ida Berg")
    assert "Ida" not in said.of("Olu Ade")


def test_someone_who_has_left_no_longer_holds_the_post(say):
    table = {"employees.csv": "id,name,employer,termination_date\n1,Ida,Acme,1995-03-01\n2,Olu,Acme,\n"}
    assert "Ida" not in say(table, exclude="termination_date").text
    said = say(table)
    assert "worked for Acme until 1 March 1995" in said.of("Ida")
    assert "is an employee" not in said.of("Ida")
    assert "works for Acme" in said.of("Olu")


def test_a_table_of_two_keys_is_an_edge(say):
    orders = {"orders.csv": "orderID,total\n31,9\n", "lines.csv": "orderID,productID,quantity\n31,1,12\n31,2,3\n"}
    assert re.search(r"Smoky Blend \(with a quantity of 12\)", say(SHOP | orders).of("Order 31"))


def test_a_thing_with_a_row_for_each_year_is_one_thing(say):
    said = say({"census.csv": "country,year,population\nNorway,1950,3265000\nNorway,2000,4491000\n"})
    assert re.search(r"3,265,000\D*1950.*4,491,000\D*2000", said.of("Norway"))


@pytest.mark.parametrize(
    ("name", "table", "start", "never"),
    [
        ("riots.csv", "first_name,last_name,age\nIda,Berg,41\n", "Ida Berg", "riot"),
        ("income.csv", "country,income\nNorway,7\nChad,2\n", "Chad is a country", "is an income"),
        ("codes.csv", "FIFA,dial,display name\nNOR,47,Norway\nCHA,235,Chad\n", "Chad", "a fifa"),
        ("birds.csv", "studyName,wing_mm\nS1,80\nS1,82\n", "Bird 2", "S1 is"),
        ("towns.csv", "name,people\nWick,3\nYork,4\nTotal,7\n", "Total", "Total is a town"),
        ("t.csv", "id,name,source,type,target\n1,Push,web,goal,500\n", "Push", "link name"),
        ("t.csv", "id,size\n7,3\n", "Record 7", "t/7"),
        ("in.csv", "carrierID,companyName,city\n1,Swift Parcels,Leeds\n", "Swift Parcels", "1"),
    ],
)
def test_a_name_or_a_class_is_taken_only_where_it_fits(say, name, table, start, never):
    text = say({name: table}).text
    assert start in text.partition("\n")[0]
    assert never not in text


def test_the_options_choose_the_key_and_the_name(say):
    table = {"t.csv": "Sku,Shelf,Called\nA1,North,Lamp\nB2,South,Desk\n"}
    said = say(table, id_columns="sku", name_columns="t.Called")
    assert [(each.id, each.text[:4]) for each in said.paragraphs] == [("t/A1", "Lamp"), ("t/B2", "Desk")]
    with pytest.raises(UsageError, match=r"not a column.*Sku, Shelf, Called"):
        say(table, id_columns="sku", name_columns="nick")


@pytest.mark.parametrize(
    ("column", "hidden"), [("productName", "Smoky"), ("weight_kg", "1.25"), ("weight", "1.25"), ("city", "Leeds")]
)
def test_an_excluded_column_is_in_no_output(say, column, hidden):
    said = say(SHOP, exclude=column)
    assert "Hill Farms" in said.text
    assert hidden not in json.dumps([each.to_record() for each in said.paragraphs])


def test_a_key_cannot_be_excluded(say):
    with pytest.raises(UsageError, match="is the key of"):
        say(SHOP, exclude="productID", id_columns="productID")


def test_a_ragged_row_a_repeated_key_and_a_missing_row_are_reported_and_kept(say):
    said = say(
        {
            "products.csv": "id,name,supplierID\n1,Salt, coarse,7\n1,Rice,7\n3,Tea,9\n4,Oats\n",
            "suppliers.csv": SHOP["suppliers.csv"],
        }
    )
    assert all(words in said.text for words in ("Salt, coarse", "Rice", "Oats"))
    assert "9" in said.of("Tea")
    for warning in (
        "row 2: the row has too many",
        "row 3: an earlier",
        "row 4: its supplierID",
        "row 5: the row is sh",
    ):
        assert f"products.csv, {warning}" in said.warnings


def test_a_long_row_that_cannot_be_mended_is_an_error(say):
    with pytest.raises(InputError, match=r"line 3.*has 4 cells, and the header has 3"):
        say({"towns.csv": "id,name,area\n1,Kelby,3\n2,Eastmere,4,5\n"})


@pytest.mark.parametrize(
    ("table", "found"),
    [
        ("name;area\nKelby;1.234,5\nEly;2,25\n", ["2.25", "1234.5"]),
        ('name,area\nKelby,"1,234"\nEly,12\n', ["12", "1234"]),
        ("name,zip\nKelby,01581\nEly,20000\n", ["20000", "01581"]),
        ("name,founded\nKelby,03/04/1901\nEly,25/12/1900\n", ["1900-12-25", "1901-04-03"]),
        ("name,founded\nKelby,03/04/1901\n", ["03/04/1901"]),
        ("name,founded\nKelby,1901-04-03 00:00:00.000\n", ["1901-04-03"]),
        ('name,founded\nKelby,"Apr 3, 1901"\nEly,25-Dec-1900\n', ["1900-12-25", "1901-04-03"]),
        ("name,year\nKelby,1901-01-01\n", ["1901"]),
        ("name;people;area\nKelby;5.200;2,5\nEly;12 000;3\n", ["3", "12000", "2.5", "5200"]),
        ("name;area\nKelby;5.200\n", ["5.200"]),
        ("name;area\nKelby;1,500\n", ["1.500"]),
        ("name,people\nKelby,5200.0\nEly,\n", ["5200"]),
        ("```\nname,area\n-,km2\nKelby,3\nSource: the census\n```\n", ["3"]),
        ("name,plate\nKelby,NA\nEly,GB\n", ["GB", "NA"]),
        ("name,area\nKelby,NA\nEly,3\nAsh,#N/A\nOak,\\N\nElm,<NA>\n", ["3"]),
        ("name,is_port,ports\nKelby,1,1\n", ["true", "1"]),
        ("Our towns,\n,\nname,area\nKelby,3\nname,area\nEly,4\n", ["4", "3"]),
    ],
)
def test_cells_as_people_save_them(table, found):
    assert values(table) == found


@pytest.mark.parametrize(
    "table",
    [
        "Bo,knows,Al\nCy,likes,Di\n",
        "cat,eats,fish\ndog,chases,cat\n",
        "Bo,Age,3\nBo,Home,Oslo\n",
        "Q1,P2,Q3\nQ4,P5,Q6\n",
    ],
)
def test_three_columns_stay_triples_where_the_middle_has_predicates(table):
    assert sum(len(each.facts) + len(each.skipped) for each in describe(Source.of(table, "csv"))) == 2


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Bo,Acme,WORKS_FOR\n", "second column or in the third"),
        ("Bo,Acme,worksFor\nBo,Al,knows\n", "second column or in the third"),
        ("city,partOf,region\ndog,eats,meat\n", "could be a triple"),
        ("fruit,colour,taste\napple,red,sweet\n", "could be a triple"),
        ("Bo,Al\nAl,Cy\n", "two columns"),
    ],
)
def test_a_doubtful_table_is_refused(say, table, cause):
    with pytest.raises(InputError, match=cause):
        say({"t.csv": table})


def test_two_possible_readings_are_both_named(say):
    table = {"t.csv": "Bo,Knows,Al\nCy,Likes,Di\n"}
    with pytest.raises(InputError, match=r'(?s)could be a triple.*`format="triples"`.*`name_columns`'):
        say(table)
    assert "Bo knows Al" in say(table, format="triples").text
    assert say(table, name_columns="Bo").text.startswith("Cy")


@pytest.mark.parametrize("seed", range(20))
def test_no_cell_is_lost(say, seed):
    chance = random.Random(seed)
    separator, width = chance.choice(",;\t|"), chance.randint(2, 7)
    header = ["name", *chance.sample(["colour", "owner", "size", "photo", "city", "code", "remark"], width - 1)]
    rows = [[f"W{row}x{at}" if chance.random() < 0.8 or at < 2 else "" for at in range(width)] for row in range(6)]
    said = say({"items.csv": "".join(separator.join(row) + "\n" for row in [header, *rows])})
    records = json.dumps([each.to_record() for each in said.paragraphs])
    assert all(cell in records for row in rows for cell in row)


def test_northwind_names_its_suppliers_and_managers(say, shared):
    said = say([path for path in (shared / "data/tables/northwind").glob("*.csv") if path.stem != "orders"])
    assert "Exotic Liquids" in said.of("Chai ")
    assert "reports to Andrew Fuller" in said.of("Nancy Davolio")


def test_a_tab_in_every_row_outweighs_commas_in_every_row(say):
    rows = "name\tcolours,shades,tints\nKite\tred,blue,green\nFlag\tblack,white,grey\n"
    assert say({"toys.tsv": rows}).of("Kite").startswith("Kite")
