"""Which wordings count as a value, and which do not."""

import pytest

from graphprose import check


def verdict(value, words, **options):
    return check([("Bo", "has", value)], f"Bo has {words}.", **options)


def cases(table):
    return [(value, words) for value, wordings in table.items() for words in wordings.split(" | ")]


SAME = {
    "1932-03-15": "15 March 1932 | March 15, 1932 | Mar. 15th, 1932 | the fifteenth of March, 1932 | 15/03/1932"
    " | 3/15/1932 | 15.03.1932 | 1932-03-15 | 15-Mar-1932 | March the 15th in 1932",
    "1815/12/10": "10 December 1815 | 1815/12/10",
    "25.12.1815": "December 25, 1815",
    "0014-08-19": "19 August AD 14",
    "-0043-03-15": "15 March 44 BC",
    "2020-05-01T14:30:00Z": "1 May 2020 at 14:30 UTC | 2:30 p.m. on May 1, 2020",
    "2020-05-01T00:00:00Z": "1 May 2020 | 1 May 2020 at 00:00 UTC",
    "PT1H30M": "1 hour and 30 minutes",
    "285273": "285,273 | 285 273 | 285\u202f273 | 2,85,273 | ٢٨٥٢٧٣",
    "3500.0": "3,500 metres | 3500",
    "21": "twenty-one | the 21st",
    "2500": "two thousand five hundred",
    "105": "one hundred and five",
    "1500000000": "1.5 billion | $1.5bn",
    "1000000": "a million",
    "1.2E7": "12,000,000",
    "0.5": "0.50 | .5 | 0,5",
    "-8": "-8 | −8 | minus 8 | UTC-8",
    "1.8 (metres)": "1.8 m | 1.80m | 1.8 meters",
    "55.4 (squareKilometres)": "55.4 km² | 55.4 km2 | 55.4 sq km",
    "20 (celsius)": "20 °C",
    "110 million (dollars)": "$110,000,000",
    '"0-439-92550-9"': "0439925509",
    "São_Paulo": "Sao Paulo | SÃO PAULO | Sa\u0303o Paulo",
    "München": "Muenchen",
    "Denmark": "Danish roots | Danes",
    "United_States": "the U.S. | the USA | an American",
    "American": "the United States",
    "Prime_Minister_of_Italy": "the Italian prime minister",
    "Massachusetts_Institute_of_Technology": "MIT",
    "NASA": "the National Aeronautics and Space Administration",
    "St._Louis": "Saint Louis",
    "Wheeler,_Texas": "Wheeler | Wheeler, TX | Wheeler in Texas",
    "Alien_(film)": "Alien | the film Alien",
    "John_Fitzgerald_Kennedy": "John Kennedy | J. F. Kennedy | President Kennedy | JFK",
    "Tomato": "tomatoes",
    "English_language": "English",
    "Manchester_United_F.C.": "Manchester United",
    "University_of_Oxford": "Oxford University",
    "Procter_&_Gamble": "Procter and Gamble",
    "O'Hare": "O’Hare",
    '"salt, pepper and oil"': "oil, salt and pepper",
    "http://example.org/TestPilot": "a test pilot",
    "https://example.org/about/team.html": "example.org/about/team.html",
    "東京": "東京",
    "The_Who": "The Who",
    "!!!": "!!!",
}
DIFFERENT = {
    "1932-03-15": "16 March 1932 | 15 May 1932 | March 1932 | 15 March | 1932-15-03 | 15 March 1932 BC",
    "2020-05-01T14:30:00Z": "1 May 2020 | 1 May 2020 at 14:31 | 2:30 a.m. on May 1, 2020",
    "1815/12/10": "12 October 1815",
    "PT1H30M": "1 hour | 30 hours and 1 minute",
    "285273": "285,274 | 285.273 | about 285,000",
    "1.905": "1.9 | 1905",
    "12": "1.2 | 120 | thirteen | 12 million | 1 and 2 | -12",
    "-8": "8",
    '"01234"': "1234",
    "1.8 (metres)": "1.8 feet | 1.8 km",
    "50 (kilometres)": "50 square kilometres",
    "110 million (dollars)": "110 million euros | 110 billion dollars",
    "Apollo_12": "Apollo 11 | Apollo",
    "Atlas_II": "Atlas III",
    "Serie_B": "Serie A",
    "Austria": "Australia",
    "Niger": "Nigeria | Nigerian roots",
    "Columbia": "Colombia",
    "Robert": "Roberta",
    "New_Mexico": "Mexico",
    "North_Carolina": "South Carolina",
    "Alan_Bean": "Alan Shepard | John Bean",
    "Test_pilot": "a fighter pilot | a pilot",
    "Wheeler,_Texas": "Texas",
    "Manchester_United_F.C.": "Manchester City",
    "United_States": "us | the United Kingdom",
    "Spanish_language": "Spain",
    '"salt, pepper and oil"': "salt and pepper",
    "https://example.org/about/our/team.html": "https://example.org/about/our/board.html",
    "東京": "京都",
    "C++": "C | C#",
    "!!!": "nothing",
}


@pytest.mark.parametrize(("value", "words"), cases(SAME))
def test_ordinary_variation_is_no_fault(value, words):
    found = verdict(value, words)
    assert found.faithful is not False, found.to_record()
    assert found.findings[0].span[0] >= len("Bo has ")


@pytest.mark.parametrize(("value", "words"), cases(DIFFERENT))
def test_another_value_is_never_a_match(value, words):
    assert verdict(value, words).missing


@pytest.mark.parametrize(
    ("added", "unsupported"),
    [
        ("Paris is far.", ["Paris"]),
        ("Beijing is far, and Alfred agrees.", ["Beijing", "Alfred"]),
        ("Italy is far.", ["Italy"]),
        ("It met Grace B. Hopper in 1950.", ["Grace B. Hopper", "1950"]),
        ("It has three cats and a million fleas.", ["three", "a million"]),
        ("It visits the National Museum in May.", ["National Museum", "May"]),
        ("It knows 東京 and the iPhone.", ["東京", "iPhone"]),
        ("However, it is one of the first. Nestled in hills, it thrives. Vegetables are sold.", []),
    ],
)
def test_new_names_and_numbers_are_unsupported(added, unsupported):
    found = verdict("Oslo", f"Oslo. {added[:-1]}")
    assert [words.text for words in found.unsupported] == unsupported
    assert all(found.text[slice(*words.span)] == words.text for words in found.unsupported)


def test_a_wrong_year_is_the_only_unsupported_part_of_its_date():
    assert verdict("1932-03-15", "15 March 1933").to_record()["unsupported"] == ["1933"]


@pytest.mark.parametrize(
    ("value", "words"),
    cases({"São_Paulo": "Sao Paulo", "Alan_Bean": "Bean", "Wheeler,_Texas": "Wheeler", "1.8 (metres)": "1.8"}),
)
def test_exact_takes_no_clipped_name_or_dropped_unit(value, words):
    assert verdict(value, words).faithful
    assert verdict(value, words, exact=True).missing


@pytest.mark.parametrize(
    ("value", "words"),
    cases({"Denmark": "Danish roots", "Alien_(film)": "Alien", "Tomato": "tomatoes", "1932-03-15": "March 15, 1932"}),
)
def test_exact_still_takes_what_loses_nothing(value, words):
    assert verdict(value, words, exact=True).faithful is not False


def test_part_of_a_longer_name_does_not_say_a_fact():
    facts = [("Aarhus_Airport", "cityServed", "Aarhus"), ("Aarhus_Airport", "elevation", "25")]
    assert check(facts, "Aarhus Airport is 25 metres up.").to_record()["missing"] == [list(facts[0])]
    assert check(facts, "Aarhus Airport, 25 metres up, serves Aarhus.").findings[0].span == (37, 43)


def test_a_fact_with_no_subject_counts_half():
    found = check([("Alan_Bean", "birthPlace", "Wheeler")], "He was born in Wheeler.")
    assert (found.faithful, found.coverage) == (False, 0.5)


def test_values_may_be_counted_in_words():
    facts = [("Bo", "child", "Al"), ("Bo", "child", "Mia")]
    assert check(facts, "Bo has two children, Al and Mia.").faithful
    assert not check(facts, "Bo has three children, Al and Mia.").faithful


def test_the_unit_in_a_predicate_holds():
    facts = [("Runway", "lengthInFeet", "3678")]
    assert check(facts, "The runway is 3,678 ft long.").faithful is not False
    assert check(facts, "The runway is 3,678 metres long.").missing


@pytest.mark.parametrize(("text", "holds"), [("Bo is retired.", True), ("Bo isn't retired.", False)])
def test_a_flag_is_asserted_or_denied(text, holds):
    assert check([("Bo", "isRetired", str(holds).lower())], text).faithful
    assert check([("Bo", "isRetired", str(not holds).lower())], text).missing


@pytest.mark.parametrize("amount", ["3k", "three dozen", "three and a half", "3-and-a-quarter"])
def test_a_number_that_the_next_words_change_is_another_number(amount):
    assert check([("Bo", "wins", "3")], "Bo has 3 wins.").faithful
    assert not check([("Bo", "wins", "3")], f"Bo has {amount} wins.").faithful


@pytest.mark.parametrize("title", ["Red_Harbour_(1952_film)", "Tides_(1982–90_TV_series)", "1st_(The_Gulls_EP)"])
def test_the_grammars_words_for_a_titles_bracket_are_supported(run, title):
    said = run("say", "-", "--format", "jsonl", stdin=f'{{"triples": [["{title}", "producer", "Ines_Duarte"]]}}')

    assert "The The" not in said.stdout
    assert run("check", "-", stdin=said.stdout).returncode == 0
