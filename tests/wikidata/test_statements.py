import json
import re
import tomllib
from importlib.resources import files

import pytest

import graphprose
from graphprose.grammar.lexicon import built_in_tables
from graphprose.readers.source import Source
from graphprose.wikidata.ids import WD

LABELS = {"Q901": "Al", "Q902": "Cy", "Q903": "Oslo", "Q904": "Acme", "P1545": "series ordinal", "P9001": "mentor"}
ENGLISH = files("graphprose.lang.en")


@pytest.fixture
def say(wd):
    def say(say_all=False, **claims):
        (paragraph,) = graphprose.say(
            Source.of(wd.dump(wd.item("Q900", "Bo", **claims))), labels=LABELS, say_all=say_all
        )
        return paragraph

    return say


def reasons(paragraph):
    return [each.reason for each in paragraph.skipped if each.fact.predicate.term.startswith("P")]


def test_a_preferred_statement_outranks_the_rest(say, wd):
    paragraph = say(P26=[wd.claim("Q901"), wd.claim("Q902", "preferred"), wd.claim("Q903", "deprecated")])
    assert paragraph.text == "Bo is married to Cy."
    assert reasons(paragraph) == ["outranked by a preferred statement", "deprecated"]


def test_a_deprecated_death_is_no_death(say, wd):
    assert say(P26="Q901", P570=wd.claim(wd.year(1990), "deprecated")).text == "Bo is married to Al."


def test_a_place_of_death_with_no_label_is_still_a_death(say):
    assert say(P26="Q901", P20="Q999999").text == "Bo was married to Al."


@pytest.mark.parametrize("qualifiers", [{"P582": "somevalue"}, {"P1534": "Q999999"}, {"P1366": "Q902"}])
def test_an_end_with_no_date_is_still_an_end(say, wd, qualifiers):
    assert say(P26=wd.claim("Q901", **qualifiers)).text.startswith("Bo was married to Al")


def test_no_end_is_no_end(say, wd):
    assert say(P26=wd.claim("Q901", P582="novalue")).text == "Bo is married to Al."


@pytest.mark.parametrize(
    "qualifier", ["P518", "P1310", "P1480", "P5102", "P1011", "P642", "P1774", "P2868", "P1227", "P9001"]
)
def test_a_statement_goes_with_a_qualifier_that_limits_it_or_not_at_all(say, wd, qualifier):
    assert "Cy" in say(P127=wd.claim("Q901", **{qualifier: "Q902"})).text
    unnamed = say(P127=wd.claim("Q901", **{qualifier: "Q999999"}))
    assert "Al" not in unnamed.text
    assert reasons(unnamed) == ["no label"]


def test_a_doubt_is_said(say, wd):
    assert "possibly" in say(P19=wd.claim("Q903", P1480="Q30230067")).text


def test_harmless_qualifiers_are_listed_or_said_on_request(say, wd):
    claims = {"P108": wd.claim("Q904", P748="Q902")}
    (skipped,) = say(**claims).to_record()["skipped"]
    assert [(each["predicate"], each["object"]) for each in skipped["qualifiers"]] == [("P748", "Q902")]
    assert "Cy" in say(say_all=True, **claims).text


def test_values_follow_their_series_ordinals(say, wd):
    assert "Cy and Al" in say(P50=[wd.claim("Q901", P1545="10"), wd.claim("Q902", P1545="9")]).text


def test_a_long_run_of_figures_gives_the_latest(say, wd):
    censuses = [wd.claim(wd.amount(f"+{year - 1500}"), P585=wd.year(year)) for year in (1990, 2020, 2000, 2010)]
    assert re.findall(r"\d+", say(P1082=censuses).text) in (["520", "2020"], ["2020", "520"])
    assert len(re.findall(r"\d+", say(say_all=True, P1082=censuses).text)) == 8


def test_an_amount_is_not_said_without_its_unit(say, wd):
    paragraph = say(P2048=wd.amount("+3", "Q999999"), P26="Q901")
    assert "3" not in paragraph.text
    assert reasons(paragraph) == ["no label"]


def test_coordinates_keep_the_digits_of_their_precision_and_their_globe(say):
    value = {
        "latitude": -8.886666666667,
        "longitude": 2.5,
        "precision": 0.001,
        "globe": "http://www.wikidata.org/entity/Q405",
    }
    text = say(P625={"type": "globecoordinate", "value": value}).text
    assert re.search(r"8\.887°? ?S.*2\.5°? ?E.*Moon", text)


@pytest.mark.parametrize(
    ("datatype", "reason"), [("external-id", "external identifier"), ("commonsMedia", "media name")]
)
def test_identifiers_and_media_are_said_only_on_request(say, wd, datatype, reason):
    assert reasons(say(P9001=wd.claim("x17", datatype=datatype))) == [reason]
    assert "x17" in say(say_all=True, P9001=wd.claim("x17", datatype=datatype)).text


def test_an_item_of_another_wikibase_is_not_read_by_wikidatas_numbers(wd):
    entity = wd.item("Q1", "Bo", P19="Q5", P20="Q5") | {"ns": 120, "title": "Item:Q1"}
    (paragraph,) = graphprose.say(Source.of(json.dumps(entity)), labels={"P19": "mentor", "Q5": "Al"})
    assert re.fullmatch("(Bo's mentor|The mentor of Bo) is Al.", paragraph.text)
    assert reasons(paragraph) == ["no label"]


def framed_properties():
    entries = built_in_tables().meanings.entries()
    return {key.removeprefix(WD): meanings[-1].sense.sort for key, meanings in entries if key.startswith(WD)}


def test_every_frame_says_each_kind_of_value_with_no_label_file(wd):
    def value(sort):
        return {"date": wd.year(1950), "amount": wd.amount("+1950")}.get(sort, "Q901")

    frames = framed_properties()
    assert len(frames) > 300
    cases = [(key, each) for key, frame in frames.items() for each in (value(frame), "somevalue", "novalue")]
    entities = [wd.item("Q900", "Bo", **{key: each}) for key, each in cases]
    paragraphs = graphprose.say(Source.of(wd.dump(*entities, wd.item("Q901", "Al"))), say_all=True)
    for (key, _), paragraph in zip(cases, paragraphs, strict=True):
        assert key in [said.fact.predicate.term for said in paragraph.facts]
        assert not re.search(r"[PQ]\d|[{}]|somevalue|novalue", paragraph.text)


def test_built_in_property_names_agree_with_wikidatas(shared):
    rows = (shared / "data" / "wikidata" / "labels.en.tsv").read_text(encoding="utf-8").splitlines()
    known = dict(row.split("\t", 1) for row in rows if row.startswith("P"))
    names = tomllib.loads(ENGLISH.joinpath("wikidata_names.toml").read_text(encoding="utf-8"))
    assert framed_properties().keys() <= names.keys() & known.keys()
    assert [key for key in names.keys() & known.keys() if known[key] not in names[key].split("|")] == []


def test_an_absent_value_gives_way_to_a_real_one(say):
    paragraph = say(P47=["novalue", "Q903"])
    assert paragraph.text == "Bo borders Oslo."
    assert reasons(paragraph) == ["contradicted by another statement"]


def test_a_country_is_not_said_to_be_in_itself_nor_a_town_to_be_in_its_country_twice(say):
    assert reasons(say(P31="Q6256", P17="Q900")) == ["the subject itself"]
    assert say(P31="Q3957", P17="Q903", P131="Q903").text.count("Oslo") == 1


def test_aliases_that_are_only_for_searching_are_left_out(wd):
    aliases = ["Hongkong", "hk", "🇭🇰", "Hong Kong, China", "Fragrant Harbour"]
    entity = wd.item("Q900", "Hong Kong", P31="Q515") | {"aliases": {"en": [{"value": each} for each in aliases]}}
    (paragraph,) = graphprose.say(Source.of(wd.dump(entity)))
    assert {each.fact.object.term for each in paragraph.skipped} == set(aliases[:-1])
    assert "Fragrant Harbour" in paragraph.text


@pytest.mark.parametrize(("count", "words"), [("+1", "one child"), ("+20", "20 children")])
def test_a_count_has_its_noun(say, wd, count, words):
    assert say(P1971=wd.amount(count)).text == f"Bo has {words}."


def test_an_end_that_is_still_to_come_leaves_a_statement_in_the_present(say, wd):
    text = say(P26=wd.claim("Q901", P582=wd.year(2999), P1366="Q902")).text
    assert text.startswith("Bo is married to Al")
    assert "2999" in text


def test_circa_does_not_make_a_person_approximate(say, wd):
    text = say(P26=wd.claim("Q901", P580=wd.year(1450), P1480="Q5727902")).text
    assert "married to Al" in text
    assert "circa" in text


def test_no_pronoun_comes_from_one_gender_of_several(say):
    text = say(P21=["Q6581097", "Q999999"], P19="Q903", P26="Q901", P69="Q904", P108="Q904", P40="Q902").text
    assert not re.search(r"\b(he|his|male)\b", text, re.IGNORECASE)


@pytest.mark.parametrize(
    ("key", "date", "precision", "verb"),
    [
        ("P569", "-0500-00-00", 7, "was"),
        ("P569", "+1900-00-00", 7, "was"),
        ("P1317", "+1300-00-00", 9, "was"),
        ("P569", "+1901-00-00", 7, "is"),
        ("P569", "+1900-00-00", 8, "is"),
        ("P569", "+1500-00-00", 6, "is"),
        ("P569", "+1920-00-00", 9, "is"),
    ],
)
def test_nobody_outlives_the_longest_life(say, wd, key, date, precision, verb):
    claims = {key: wd.time(date, precision), "P26": "Q901"}
    text = say(P31="Q5", **claims).text
    assert "married to Al" in text
    assert (" is " in text) == (verb == "is")
    assert "died" not in text
    assert "is married to Al" in say(**claims).text


def test_the_dead_stay_dead_when_the_death_is_not_included(wd):
    as_json = wd.dump(wd.item("Q900", "Bo", P31="Q5", P26="Q901", P570=wd.year(1990)))
    as_rdf = """@prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
        wd:Q900 <http://www.w3.org/2000/01/rdf-schema#label> "Bo"@en ; wdt:P31 wd:Q5 ; wdt:P26 wd:Q901 ;
        wdt:P570 "1990-01-01T00:00:00Z"^^<http://www.w3.org/2001/XMLSchema#dateTime> ."""
    for source in (Source.of(as_json), Source.of(as_rdf, "turtle")):
        assert [each.text for each in graphprose.say(source, labels=LABELS, include="P26")] == ["Bo was married to Al."]


@pytest.mark.parametrize("qualifier", ["P12506", "P8554", "P2032"])
def test_a_date_that_bounds_the_end_is_an_end_once_it_is_past(say, wd, qualifier):
    assert say(P26=wd.claim("Q901", **{qualifier: wd.year(1990)})).text.startswith("Bo was married to Al")
    assert say(P26=wd.claim("Q901", **{qualifier: wd.year(2950)})).text.startswith("Bo is married to Al")


def test_children_are_not_unknown_beside_a_known_one(say):
    paragraph = say(P40=["somevalue", "Q901"])
    assert "unknown" not in paragraph.text
    assert reasons(paragraph) == ["an unknown value beside a known one"]


def test_a_country_is_not_repeated_after_its_dated_self(say, wd):
    assert say(P17="Q903", P131=wd.claim("Q903", P580=wd.year(1997))).text == "Bo has been part of Oslo since 1997."


def test_no_relative_clause_hangs_on_a_date(say, wd):
    assert "until 1950. It is in" in say(P31=wd.claim("Q515", P582=wd.year(1950)), P17="Q903").text


def test_a_frame_that_does_not_fit_gives_way_to_its_noun(say, wd):
    assert "date of dissolution is 2050" in say(P576=wd.year(2050)).text
    position = {"type": "globecoordinate", "value": {"latitude": 1.5, "longitude": 2.5}}
    assert "coordinates are" in say(P31="Q5", P625=position).text
