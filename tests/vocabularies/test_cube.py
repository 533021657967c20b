import re

import pytest

SDMX = "http://purl.org/linked-data/sdmx/2009/"
CUBE = "@prefix qb: <http://purl.org/linked-data/cube#> . " + "".join(
    f"@prefix {name}: <{SDMX}{name}#> . " for name in ("dimension", "attribute", "measure", "code")
)
PERIOD = "dimension:refPeriod <http://reference.data.gov.uk/id/{}>"


@pytest.mark.parametrize(
    ("period", "words"),
    [
        ("year/2012", "in 2012"),
        ("month/2012-02", "in February 2012"),
        ("quarter/2012-Q4", "from October 2012 to December 2012"),
        ("government-year/2012-2013", "from April 2012 to March 2013"),
        ("government-quarter/2012-2013/Q4", "from January 2013 to March 2013"),
        ("gregorian-interval/2004-01-01T00:00:00/P3Y", "from 2004 to 2006"),
        ("gregorian-interval/2004-04-06T00:00:00/P1Y", "from 6 April 2004 to 5 April 2005"),
    ],
)
def test_reference_intervals_are_periods(say, period, words):
    turtle = f":o a qb:Observation ; dimension:refArea :Oslo ; {PERIOD.format(period)} ; :rainfall 12 ."
    assert say(CUBE + turtle) == f"{words[0].upper()}{words[1:]}, the rainfall in Oslo was 12."


def test_an_observation_takes_the_dimensions_and_unit_of_its_slice(say):
    turtle = f""":s a qb:Slice ; {PERIOD.format("year/2012")} ; dimension:sex code:sex-F ; attribute:unitMeasure :year ;
        qb:observation [ dimension:refArea :Oslo ; :ageBand "young" ; :lifespan 81 ] ."""
    assert say(CUBE + turtle) == "In 2012, the lifespan for females in Oslo was 81 years (age band: young)."


def test_a_projection_is_not_told_as_past_and_keeps_its_attributes(say):
    turtle = ":o a qb:Observation ; :year 2999 ; measure:obsValue 5 ; attribute:unitMult code:unitMult-3 ."
    assert say(CUBE + turtle) == "The figure in 2999 is 5 (unit multiplier: thousands)."


def test_each_declared_measure_gets_a_sentence(say):
    turtle = """:yield a qb:MeasureProperty . :price a qb:MeasureProperty .
        :o a qb:Observation ; :year 2012 ; :field 7 ; :yield 5 ; :price 9 ."""
    text = say(CUBE + turtle)
    assert "In 2012, the yield was 5 (field: 7)." in text
    assert "In 2012, the price was 9 (field: 7)." in text


def test_a_measure_is_not_guessed_among_several_numbers(say):
    text = say(CUBE + ":o a qb:Observation ; :year 2012 ; :field 7 ; :yield 5 .")
    assert " was " not in text
    assert all(number in text for number in ("2012", "7", "5"))


def test_an_area_has_a_proper_name(say):
    turtle = ":o a qb:Observation ; :year 2012 ; dimension:refArea :upper_dale_07ab ; :rainfall 12 ."
    assert say(CUBE + turtle) == "In 2012, the rainfall in Upper Dale was 12."


def figures(*areas):
    return ", ".join(f"[ qb:dataSet :d ; dimension:refArea :{each} ; :yield {at} ]" for at, each in enumerate(areas, 5))


def test_figures_that_differ_in_one_dimension_share_a_sentence(paragraphs):
    turtle = f":s a qb:Slice ; {PERIOD.format('year/2012')} ; qb:observation {figures('Oslo', 'Bergen')} ."
    [paragraph] = paragraphs(CUBE + turtle)
    assert re.fullmatch(
        r"In 2012, the yield was (5 in Oslo|6 in Bergen) and (5 in Oslo|6 in Bergen),.*", paragraph.text
    )
    assert all(each.reason == "evident from the rest" for each in paragraph.skipped)


def test_a_figure_with_its_own_status_stands_apart(say):
    doubtful = "[ dimension:refArea :Alta ; :yield 9 ; attribute:obsStatus code:obsStatus-E ]"
    text = say(CUBE + f":s a qb:Slice ; qb:observation {figures('Oslo', 'Bergen')}, {doubtful} .")
    assert "in Alta is 9 (status: estimated)." in text
    assert text.count("estimated") == 1


def test_areas_of_one_name_keep_their_codes(say):
    text = say(CUBE + f":s a qb:Slice ; qb:observation {figures('dale_07ab', 'dale_08cd')} .")
    assert "5 in Dale (07ab)" in text
    assert "6 in Dale (08cd)" in text


@pytest.mark.parametrize(
    ("more", "options", "has_unit"),
    [
        ("", {}, True),
        ("; attribute:unitMult code:unitMult-3", {}, False),
        ("; attribute:unitMult 3", {}, False),
        ("", {"exclude": [SDMX + "attribute#unitMeasure"]}, False),
    ],
)
def test_a_figure_takes_the_unit_of_its_data_set(say, more, options, has_unit):
    turtle = (
        f":d a qb:DataSet ; attribute:unitMeasure :year {more} . :o a qb:Observation ; qb:dataSet :d ; :lifespan 81 ."
    )
    assert ("81 years" in say(CUBE + turtle, **options)) is has_unit


def test_a_figure_in_two_slices_is_told_once_with_a_name_for_them_to_point_at(say):
    text = say(f"""{CUBE} :s1 a qb:Slice ; {PERIOD.format("year/2012")} ; qb:observation :o7 .
        :s2 a qb:Slice ; dimension:sex code:sex-F ; qb:observation :o7 . :o7 a qb:Observation ; :lifespan 81 .""")
    assert text.count("81") == 1
    assert text.count("o7") == 3


def test_a_series_runs_in_order_of_time(say):
    years = ", ".join(f"[ :year {year} ; :yield {figure} ]" for year, figure in [(2012, 1), (2010, 3), (2011, 2)])
    assert (
        say(f"{CUBE} :s a qb:Slice ; qb:observation {years} .") == "The yield was 3 in 2010, 2 in 2011 and 1 in 2012."
    )


@pytest.mark.parametrize("staged", [False, True])
def test_a_dated_figure_in_two_slices_is_not_told_as_if_one_fixed_everything(say, staged):
    turtle = f"""{CUBE} :s1 a qb:Slice ; dimension:refArea :Oslo ; qb:observation :o7 .
        :s2 a qb:Slice ; dimension:sex code:sex-F ; qb:observation :o7 .
        :o7 a qb:Observation ; :year 2012 ; :lifespan 81 ."""
    figure, *slices = say(turtle, staged=staged).split("\n")
    assert figure == "In 2012, the lifespan was 81 (observation o7)."
    assert [("o7" in each, "81" in each) for each in slices] == [(True, False)] * 2


@pytest.mark.parametrize(("day", "more"), [("01", ""), ("02", " (result time: 2 May 2020)")])
def test_an_observation_that_is_also_sosas(say, day, more):
    turtle = f"""{CUBE} @prefix sosa: <http://www.w3.org/ns/sosa/> .
        :o a qb:Observation, sosa:Observation ; sosa:observedProperty :rainfall ; sosa:hasSimpleResult 12 ;
        :date "2020-05-01"^^xsd:date ; sosa:resultTime "2020-05-{day}"^^xsd:date ."""
    assert say(turtle) == f"On 1 May 2020, the rainfall was 12{more}."
