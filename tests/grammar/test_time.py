"""Tenses are told from one day, and every spelling of a date is compared with it in the same way."""

from datetime import date

import pytest

from graphprose.grammar import GrammarEngine
from graphprose.readers.dispatch import describe
from graphprose.readers.source import Source
from tests.conftest import HEADER

WDT = "@prefix wdt: <http://www.wikidata.org/prop/direct/> ."


def on(day, turtle):
    engine = GrammarEngine(as_of=date.fromisoformat(day))
    return " ".join(each.text for each in engine.say(describe(Source.of(HEADER + turtle, "turtle"))))


def role(**dates):
    dated = "; ".join(f'schema:{name} "{value}"' for name, value in dates.items())
    return f":Bo schema:worksFor [ a schema:Role ; schema:worksFor :Acme ; {dated} ] ."


SPELLINGS = [
    '"2015-05-13"^^xsd:date',
    '"2015-05-13T10:00:00Z"^^xsd:dateTime',
    '"2015-05"^^xsd:gYearMonth',
    '"2015-05-13"',
    '"13 May 2015"',
    '"May 13, 2015"@en',
    '"13/05/2015"',
    '"2015/05/13"',
    '"20150513"',
]


@pytest.mark.parametrize("day", SPELLINGS)
def test_a_death_has_happened_only_once_its_day_has_come(day):
    turtle = f":Bo :occupation :Cook ; :deathPlace :Oslo ; :deathDate {day} . :Al :spouse :Bo ."
    before, after = on("2015-04-30", turtle), on("2015-06-01", turtle)
    assert "Al is married to Bo. Bo is a cook" in before
    assert "died" not in before
    assert "Al was married to Bo. Bo was a cook" in after


@pytest.mark.parametrize("day", SPELLINGS)
def test_an_annotation_ends_its_fact_only_once_its_day_has_come(day):
    turtle = f":Bo :worksFor :Acme {{| :until {day} |}} ."
    assert "Bo works for Acme until" in on("2015-04-30", turtle)
    assert "Bo worked for Acme until" in on("2015-06-01", turtle)


@pytest.mark.parametrize(
    ("day", "text"),
    [
        ("2000-01-01", "Bo will work for Acme from 2005 until 2010."),
        ("2005-06-01", "Bo works for Acme from 2005 until 2010."),
        ("2010-06-01", "Bo works for Acme from 2005 until 2010."),
        ("2011-01-01", "Bo worked for Acme from 2005 until 2010."),
    ],
)
def test_a_role_takes_its_tense_from_the_day(day, text):
    assert on(day, role(startDate="2005", endDate="2010")) == text


@pytest.mark.parametrize("end", ["present", "N/A", "9999-12-31"])
def test_an_end_that_stands_for_none_ends_nothing(end):
    assert on("2020-01-01", role(startDate="2005", endDate=end)).startswith("Bo has worked for Acme since 2005")


def test_a_frame_in_the_past_follows_an_end_that_is_still_to_come():
    turtle = ':Bo schema:alumniOf [ a schema:Role ; schema:alumniOf :Yale ; schema:endDate "2030" ] .'
    assert on("2028-01-01", turtle) == "Bo studies at Yale until 2030."


def test_an_event_in_the_present_year_may_be_still_to_come():
    assert on("2020-06-01", ":Mill :foundingYear 2020 .") == "Mill's founding date is 2020."
    assert on("2021-01-01", ":Mill :foundingYear 2020 .") == "Mill was founded in 2020."
    assert on("2020-06-01", ":Bo :occupation :Cook ; :deathYear 2020 .") == "Bo was a cook who died in 2020."


def test_tenses_are_told_from_today_by_default(say):
    year = date.today().year
    assert say(role(endDate=year - 1)).startswith("Bo worked")
    assert say(role(endDate=year + 2)).startswith("Bo works")


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("wdt:P26 wd:Q901", "Bo has been married to Al."),
        ("wdt:P102 wd:Q901", "Bo has been a member of Al."),
        ('wdt:P585 "1066-10-20T00:00:00Z"^^xsd:dateTime', "20 October 1066 (Gregorian calendar)"),
        ('wdt:P585 "1815-06-18T00:00:00Z"^^xsd:dateTime', "18 June 1815."),
        ('wdt:P571 "-0752-01-01T00:00:00Z"^^xsd:dateTime', "753 BC"),
        ('wdt:P571 "-3000-01-01T00:00:00Z"^^xsd:dateTime', "around 3000 BC"),
        ('wdt:P571 "-4540000000-01-01T00:00:00Z"^^xsd:dateTime', "around 4.54 billion years ago"),
    ],
)
def test_truthy_data_is_said_no_more_surely_than_it_is_known(say, statement, words):
    assert words in say(f'{WDT} wd:Q900 rdfs:label "Bo"@en ; {statement} . wd:Q901 rdfs:label "Al"@en .')
