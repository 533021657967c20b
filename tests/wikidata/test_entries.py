"""An item reads as an encyclopedia's entry."""

import pytest

import graphprose
from graphprose.readers.source import Source

NAMES = {
    "Q36180": "writer",
    "Q901": "The Elm Saga",
    "Q902": "Elm College",
    "Q903": "Oslo",
    "Q904": "Al Lind",
    "Q905": "younger sister",
    "Q906": "Bachelor of Arts",
    "Q907": "English",
    "Q908": "Elm Ratna",
    "Q909": "gunshot wound",
    "Q910": "Norway",
    "Q911": "landlocked country",
    "Q912": "Bishop of Oslo",
    "Q913": "gymnast",
    "Q914": "satire",
    "P9001": "destination",
    **{f"Q92{number}": f"Minister of Office {number}" for number in range(8)},
}


@pytest.fixture
def entry(wd):
    """A claim is a value, or a value with its qualifiers."""

    def snak(value):
        if value is None:
            return {"snaktype": "somevalue"}
        if isinstance(value, int):
            calendar = "http://www.wikidata.org/entity/Q1985727"
            kind, value = "time", {"time": f"+{value}-00-00T00:00:00Z", "precision": 9, "calendarmodel": calendar}
        elif value[0] == "+":
            kind, value = "quantity", {"amount": value, "unit": "http://www.wikidata.org/entity/Q11570"}
        else:
            kind, value = "wikibase-entityid", {"id": value}
        return {"snaktype": "value", "datavalue": {"type": kind, "value": value}}

    def statement(claim):
        value, qualifiers = claim if isinstance(claim, tuple) else (claim, {})
        return {"mainsnak": snak(value), "qualifiers": {key: [snak(each)] for key, each in qualifiers.items()}}

    def say(label, description, max_facts=None, aliases=(), **claims):
        item = wd.item("Q900", label) | {"descriptions": {"en": {"value": description}} if description else {}}
        item["aliases"] = {"en": [{"value": each} for each in aliases]}
        item["claims"] = {
            key: list(map(statement, own if isinstance(own, list) else [own])) for key, own in claims.items()
        }
        others = [wd.item(key, name) for key, name in NAMES.items()]
        [paragraph] = graphprose.say(Source.of(wd.dump(item, *others)), max_facts=max_facts)
        return paragraph

    return say


MAN = {"P31": "Q5", "P21": "Q6581097"}
LIFE = MAN | {"P106": "Q36180", "P569": 1950, "P570": 2001, "P19": "Q903", "P20": "Q903", "P800": "Q901"}
LIFE |= {"P69": "Q902", "P166": "Q908", "P509": "Q909", "P3373": "Q904"}


def test_the_lead_says_what_and_when_and_what_for(entry):
    text = entry("Bo Lind", "Norwegian writer (1950–2001)", **LIFE).text
    assert text.startswith("Bo Lind (1950 – 2001) was a Norwegian writer. He is known for The Elm Saga. ")
    assert "the Elm Ratna" in text and "died of a gunshot wound in Oslo" in text


def test_a_summary_keeps_the_lead(entry):
    text = entry("Bo Lind", "Norwegian writer", max_facts=5, **LIFE).text
    assert all(each in text for each in ("Norwegian writer", "The Elm Saga", "1950", "2001"))


@pytest.mark.parametrize(
    ("claims", "words"),
    [
        ({"P3373": ("Q904", {"P1039": "Q905"})}, "his younger sister Al Lind"),
        ({"P69": ("Q902", {"P512": "Q906", "P812": "Q907"})}, "Elm College, earning a Bachelor of Arts in English"),
        ({"P39": ("Q920", {"P580": 1990, "P582": 1994, "P1365": "Q904"})}, "from 1990 until 1994, succeeding Al Lind"),
        ({"P166": [("Q908", {"P585": 1990}), ("Q908", {"P585": 1994})]}, "the Elm Ratna in 1990 and in 1994"),
        ({"P2067": "+12300000000000000000000"}, "1.23 × 10²² kilograms"),
        ({"P2067": "+0.000000000000990"}, "9.90 × 10⁻¹³ kilograms"),
        ({"P2067": "+12345678901234567890123"}, "12,345,678,901,234,567,890,123 kilograms"),
    ],
)
def test_qualifiers_and_numbers_are_in_words(entry, claims, words):
    assert words in entry("Bo Lind", "", **MAN, **claims).text


def test_a_career_is_short_sentences_in_order_of_time(entry):
    posts = [(f"Q92{number}", {"P580": 2000 - 2 * number, "P582": 2001 - 2 * number}) for number in range(8)]
    paragraph = entry("Bo Lind", "", **MAN, P39=posts)
    places = [paragraph.text.index(f"Office {number}") for number in range(8)]
    assert places == sorted(places, reverse=True)
    assert max(len(each.split()) for each in paragraph.text.split(". ")) < 40


def test_the_description_takes_in_a_finer_class_and_a_place(entry):
    assert entry("Elmland", "country in Asia", P31="Q911").text == "Elmland is a landlocked country in Asia."
    assert entry("Elmton", "town in Viken", P31="Q3957", P17="Q910").text == "Elmton is a town in Viken, in Norway."


def test_a_short_description_takes_more_roles(entry):
    assert (
        entry("Bo Lind", "Dutch painter and poet", P31="Q5", P106="Q36180").text
        == "Bo Lind is a Dutch painter, poet and writer."
    )
    assert "is also a writer" in entry("Bo Lind", "former mayor", **MAN, P106="Q36180").text


def test_a_plural_name_takes_a_plural_verb(entry):
    text = entry("The Elms", "English rock band", P31="Q5741069", P576=1970).text
    assert text == "The Elms were an English rock band. They disbanded in 1970."


def test_a_walk_goes_on_in_relative_clauses_whatever_the_jobs():
    walks = [["Elmland", "population", f"{83000000 + at}", "capital", "Elmton", "area", "12"] for at in range(520)]
    alone, shared = ([each.text for each in graphprose.sequences(walks, offline=True, jobs=jobs)] for jobs in (1, 2))
    assert alone == shared
    assert alone[0].startswith("Elmland has a population of 83,000,000 and its capital is Elmton, which has an area")


def test_json_and_rdf_agree_on_posts_held_for_the_same_julian_days(shared):
    folder = shared / "data" / "wikidata" / "recent"
    [from_json] = graphprose.say(folder / "Q8413.json.gz", labels=folder / "Q8413.ttl.gz")
    assert from_json.text in [each.text for each in graphprose.say(folder / "Q8413.ttl.gz")]


@pytest.mark.parametrize(
    ("description", "claims", "said"),
    [
        ("republic", {"P576": (1939, {"P1534": None})}, "ceased to exist in 1939."),
        ("war", {"P580": 1775, "P582": 1783, "P585": 1783, "P710": "Q910"}, "It began in 1775 and ended in 1783."),
        ("airport", {"P9001": "Q903"}, "destinations include Oslo."),
        ("novel", {"P136": ["Q914", "Q99999"]}, "genres include satire."),
        ("novel", {"P136": "Q914"}, "genre is satire."),
        ("tower", {"P571": (None, {"P1319": 1600, "P1326": 1602})}, "dates from between 1600 and 1602."),
        ("monk", MAN | {"P39": ("Q912", {"P642": "Q903"})}, "as Bishop of Oslo."),
        (
            "coach",
            MAN | {"P2031": (1996, {"P2868": "Q913"}), "P2032": (2007, {"P2868": "Q913"})},
            "became active in 1996 as a gymnast and remained active until 2007.",
        ),
        ("painter", MAN | {"P19": "Q903", "P937": "Q903", "P20": "Q903"}, "was born, worked and died in Oslo."),
        ("song", {"P86": "Q904", "P676": "Q904"}, "has music and lyrics by Al Lind."),
        ("Norway's highest mountain", {"P31": "Q8502"}, "Elm is Norway's highest mountain."),
        ("national library of Norway", {"P17": "Q910"}, "Elm is the national library of Norway."),
        ("town", {"P190": [(f"Q92{at}", {"P580": 1990 + at}) for at in range(8)]}, "Office 3 since 1993"),
    ],
)
def test_a_statement_claims_no_more_than_it_holds_and_is_said_once(entry, description, claims, said):
    assert said in entry("Elm", description, **claims).text


def test_the_plainest_of_many_aliases_are_said(entry):
    aliases = ["Peak 15 (survey)", "Highhorn", "Highhorne", "Old Tooth", "Mt. Grey", "Skytop", "The Great White Wall"]
    text = entry("Elm", "mountain", aliases=aliases, P31="Q8502").text
    assert [each for each in aliases if each in text] == ["Highhorn", "Old Tooth", "Skytop"]


def test_a_present_office_leads_where_the_description_cannot(entry):
    offices = [("Q920", {"P580": 1990, "P582": 1995}), ("Q912", {"P580": 2000})]
    text = entry("Bo Lind", "Bishop; once a minister", **MAN, P106="Q36180", P19="Q903", P69="Q902", P39=offices).text
    assert text.index("a writer") < text.index("as Bishop of Oslo") < text.index("described as") < text.index("born")


def test_a_summary_does_not_make_one_value_the_only_one(entry):
    assert "genres include" in entry("Elm", "novel", max_facts=2, P136=["Q914", "Q907", "Q909"]).text


def test_a_group_with_several_countries_is_based_in_none(entry):
    assert "based in Norway" in entry("Elm Party", "", P17="Q910").text
    text = entry("Elm Party", "", P17=["Q910", "Q99999"]).text
    assert "based in" not in text and "include Norway" in text
