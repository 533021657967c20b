"""Values that look like something that they are not."""

import pytest


@pytest.mark.parametrize("code", ["48213377-04", "48213377-04-12", "4821-07-15", "2014-05", "P3M"])
def test_a_code_is_not_a_date_or_a_duration(say, code):
    assert say(f':Crate :batch "{code}" .') == f"Crate's batch is {code}."


def test_a_duration_with_no_datatype_is_read_where_one_is_expected(say):
    assert "3 months" in say(':Lease :noticePeriod "P3M" .')


@pytest.mark.parametrize(
    ("predicate", "text"),
    [
        ("rdf:value", "Probe's value is false."),
        (":hasSimpleResult", "Probe's simple result is false."),
        (":testOutcome", "Probe's test outcome is false."),
        (":valueBoolean", "Probe's value is false."),
        (":parity", 'Probe\'s "parity" value is false.'),
        (":isDefault", "Probe is not default."),
        (":hasGarden", "Probe does not have a garden."),
    ],
)
def test_false_denies_only_what_its_predicate_states(say, predicate, text):
    assert say(f":Probe {predicate} false .") == text


@pytest.mark.parametrize(
    ("salary", "words"),
    [
        ('schema:currency "USD" ; schema:value [ schema:value 40 ; schema:unitText "HOUR" ]', "40 USD per hour"),
        ('schema:currency "USD" ; schema:value 40 ; schema:unitText "HOUR"', "40 USD per hour"),
        ('schema:value 52000 ; schema:unitCode "ANN"', "52,000 per year"),
        (
            'schema:currency "EUR" ; schema:value [ schema:minValue 4 ; schema:maxValue 5 ; schema:unitText "DAY" ]',
            "between 4 EUR per day and 5 EUR per day",
        ),
    ],
)
def test_the_unit_of_a_sum_of_money_is_what_it_pays_for(say, salary, words):
    assert say(f":Job schema:baseSalary [ {salary} ] .") == f"Job has a base salary of {words}."


def test_the_unit_of_a_length_of_time_is_no_rate(say):
    assert "40 hours" in say(':Job :workload [ schema:value 40 ; schema:unitText "HOUR" ] .')


def test_only_dbpedia_has_no_year_zero(say):
    death = 'dbo:deathDate "-0044-03-15"^^xsd:date .'
    assert "15 March 44 BC" in say(f"<http://dbpedia.org/resource/Gaius> {death}")
    assert "15 March 45 BC" in say(f":Gaius {death}")
