"""An item reads as an encyclopedia's entry."""

import pytest

import graphprose
from graphprose.grammar.senses import sense_entries
from graphprose.lang.en.frames import parse_forms
from graphprose.lang.en.lexicon import ENTRY_FRAMES, LABELLED_FRAMES
from graphprose.lang.notation import Forms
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
    "Q915": "Bishop of Elmton",
    "Q916": "Elm Hall of Fame",
    "Q917": "Elm Award for Best Song",
    "Q918": "Elm Award for Best Poem",
    "Q919": "film actor",
    "Q932": "2004 Summer Olympics",
    "Q933": "2008 Summer Olympics",
    "Q934": "Lutheranism",
    "Q935": "federal republic",
    "Q936": "homicide",
    "Q930": "thriller film",
    "Q931": "silent film",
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
        ({"P3373": ("Q904", {"P1039": "Q905"})}, "has a younger sister, Al Lind."),
        ({"P69": ("Q902", {"P512": "Q906", "P812": "Q907"})}, "earned a Bachelor of Arts in English at Elm College"),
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
        entry("Bo Lind", "Dutch painter and judge", P31="Q5", P106="Q36180").text
        == "Bo Lind is a Dutch painter, judge and writer."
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
        ("war", {"P580": 1775, "P582": 1783, "P585": 1783, "P710": "Q910"}, "It took place from 1775 to 1783."),
        ("airport", {"P9001": "Q903"}, "One of Elm's destinations is Oslo."),
        ("poem", {"P136": ["Q914", "Q99999"]}, "One of Elm's genres is satire."),
        ("poem", {"P136": "Q914"}, "genre is satire."),
        ("tower", {"P571": (None, {"P1319": 1600, "P1326": 1602})}, "dates from between 1600 and 1602."),
        ("monk", MAN | {"P39": ("Q912", {"P642": "Q903"})}, "as Bishop of Oslo."),
        (
            "coach",
            MAN | {"P2031": (1996, {"P2868": "Q913"}), "P2032": (2007, {"P2868": "Q913"})},
            "was active from 1996 to 2007 as a gymnast.",
        ),
        ("painter", MAN | {"P19": "Q903", "P937": "Q903", "P20": "Q903"}, "was born, worked and died in Oslo."),
        ("song", {"P86": "Q904", "P676": "Q904"}, "has music and lyrics by Al Lind."),
        ("Norway's highest mountain", {"P31": "Q8502"}, "Elm is Norway's highest mountain."),
        ("national library of Norway", {"P17": "Q910"}, "Elm is the national library of Norway."),
        ("town", {"P190": [(f"Q92{at}", {"P580": 1990 + at}) for at in range(8)]}, "Office 3 (since 1993)"),
    ],
)
def test_a_statement_claims_no_more_than_it_holds_and_is_said_once(entry, description, claims, said):
    assert said in entry("Elm", description, **claims).text


def test_the_plainest_of_many_aliases_are_said(entry):
    aliases = ["Peak 15 (survey)", "Highhorn", "Highhorne", "Old Tooth", "Mt. Grey", "Skytop", "The Great White Wall"]
    text = entry("Elm", "mountain", aliases=aliases, P31="Q8502").text
    assert [each for each in aliases if each in text] == ["Highhorn", "Old Tooth", "Skytop"]


def test_an_alias_that_reshuffles_the_name_is_left_out_and_the_others_take_their_articles(entry):
    aliases = ["Elm Academy", "Acad. of Elm", "Academy of Elms", "Royal Society of Letters"]
    text = entry("Academy of Elm", "learned society", aliases=aliases, P31="Q43229").text
    assert text == "The Academy of Elm, also known as the Royal Society of Letters, is a learned society."


def test_a_fuller_name_is_no_other_name(entry):
    text = entry("Bo Lind", "poet", aliases=["Bo Arne Lind", "B. A. Lind"], **MAN, P19="Q903").text
    assert text.startswith("Bo Lind, in full Bo Arne Lind, is a poet.")


def test_a_present_office_leads_where_the_description_cannot(entry):
    offices = [("Q920", {"P580": 1990, "P582": 1995}), ("Q912", {"P580": 2000})]
    text = entry("Bo Lind", "Bishop; once a minister", **MAN, P106="Q36180", P19="Q903", P69="Q902", P39=offices).text
    assert text.index("a writer") < text.index("as Bishop of Oslo") < text.index("described as") < text.index("born")


def test_a_summary_does_not_make_one_value_the_only_one(entry):
    assert "One of Elm's genres" in entry("Elm", "poem", max_facts=2, P136=["Q914", "Q907", "Q909"]).text


def test_a_group_with_several_countries_is_based_in_none(entry):
    assert "based in Norway" in entry("Elm Party", "", P17="Q910").text
    text = entry("Elm Party", "", P17=["Q910", "Q99999"]).text
    assert text == "The Elm Party operates in Norway."


@pytest.mark.parametrize("seat", ["Q903", "Q99999"])
def test_a_group_with_a_seat_is_not_based_in_its_country(entry, seat):
    text = entry("Elm Party", "", P17="Q910", P159=seat).text
    assert "based in" not in text and "operates in Norway" in text


def test_an_office_that_has_ended_is_not_held_whatever_else_is_left_unsaid(entry):
    ended, present = ("Q912", {"P580": 1990, "P582": 1995, "P1545": "Q903"}), ("Q915", {"P580": 2000})
    text = entry("Bo Lind", "4th Bishop of Oslo", **MAN, P39=[ended, present], P27="Q910").text
    assert text.startswith("Bo Lind was the 4th Bishop of Oslo.")


def test_a_description_loses_an_ended_office_and_its_advice_to_editors(entry):
    text = entry("Bo Lind", "writer, Bishop of Oslo", **MAN, P39=("Q912", {"P582": 1995})).text
    assert text.startswith("Bo Lind is a writer. ")
    assert entry("tin", "soft metal (for the can, use Q123)", P279="Q914").text.startswith("Tin is a soft metal. ")


@pytest.mark.parametrize(
    ("description", "claims", "said"),
    [
        ("poet", MAN | {"P22": "Q904", "P25": "Q901"}, "He is the son of Al Lind and The Elm Saga."),
        ("poet", MAN | {"P166": "Q916"}, "He was inducted into the Elm Hall of Fame."),
        ("poet", MAN | {"P166": ["Q917", "Q918"]}, "the Elm Awards for Best Song and Best Poem."),
        ("poet", MAN | {"P69": ("Q902", {"P812": "Q907", "P582": 1970})}, "studied English at Elm College until 1970."),
        ("poet", MAN | {"P1344": ["Q933", "Q932"]}, "He took part in the 2004 and 2008 Summer Olympics."),
        ("poet", MAN | {"P140": "Q934"}, "He is a Lutheran."),
        ("church", {"P31": "Q16970", "P140": "Q934"}, "It is affiliated with Lutheranism."),
        ("state in Asia", {"P31": "Q6256", "P122": "Q935"}, "is also a federal republic."),
        ("free and open-source editor", {"P31": "Q7397"}, "Elm is a free and open-source editor."),
        ("1990 film by Al Lind", {"P31": "Q11424", "P495": "Q910"}, "Elm is a 1990 Norwegian film by Al Lind."),
        ("film", {"P31": "Q11424", "P495": ["Q910", "Q99999"]}, "Elm is a film."),
        ("military alliance", {"P31": "Q43229", "P17": "Q910"}, "Elm is a military alliance"),
        ("film", {"P31": "Q11424", "P1431": ["Q904", "Q99999"]}, "One of its executive producers was Al Lind."),
        ("poet", MAN | {"P570": 1990, "P1196": ["Q936", "Q99999"]}, "His death was a homicide."),
        ("Norwegian actor", MAN | {"P106": "Q919"}, "Elm is a Norwegian film actor."),
        ("film", {"P31": "Q11424", "P136": ["Q930", "Q931"]}, "genres are thriller and silent film."),
        ("novel", {"P31": "Q8261", "P571": (None, {"P1319": 1600, "P1326": 1602})}, "written between 1600 and 1602."),
        ("sitcom", {"P31": "Q5398426", "P580": 1990, "P582": 1994}, "It aired from 1990 to 1994."),
        (
            "firm",
            {"P31": "Q783794", "P740": "Q903", "P571": 1900, "P159": "Q903"},
            "in 1900 and is headquartered there.",
        ),
        ("metal", {"P31": "Q11344", "P575": 1817}, "It was discovered in 1817."),
        ("rock", {"P31": "Q8502", "P2067": "+28500000"}, "28.5 million kilograms"),
        ("town in Norway", {"P31": "Q3957", "P17": ("Q910", {"P580": 1905})}, "Elm is a town in Norway."),
    ],
)
def test_a_property_is_worded_for_the_kind_of_item(entry, description, claims, said):
    assert said in entry("Elm", description, **claims).text


def test_a_long_name_comes_back_as_its_noun(entry):
    posts = {"P571": 1900, "P463": "Q902", "P749": "Q901", "P127": "Q904", "P355": "Q903", "P166": "Q908"}
    text = entry("Elm Polytechnic University", "university in Oslo", P31="Q3918", **posts).text
    assert text.count("Elm Polytechnic") == 1 and "The university" in text


def test_only_related_facts_share_a_sentence(entry):
    text = entry("Elm", "film", P31="Q11424", P577=1990, P144="Q901", P941="Q904", P750="Q902").text
    assert " and " not in text


def test_what_another_statement_implies_is_skipped_with_that_reason(entry):
    won = ("Q908", {"P585": 1990})
    paragraph = entry("Bo Lind", "Norwegian poet", **MAN, P166=won, P1411=[won, ("Q908", {"P585": 1994})])
    assert (
        "received the Elm Ratna in 1990" in paragraph.text and "nominated for the Elm Ratna in 1994." in paragraph.text
    )
    assert "implied by another statement" in [each.reason for each in paragraph.skipped]


def test_every_frame_for_an_entry_is_well_formed_and_has_a_sense():
    assert ENTRY_FRAMES.keys() <= sense_entries().keys()
    tables = [*ENTRY_FRAMES.values(), *LABELLED_FRAMES.values()]
    for written in (each for variants in tables for each in variants.values() if each):
        assert parse_forms(Forms(written) if isinstance(written, str) else Forms(**written)).verb
